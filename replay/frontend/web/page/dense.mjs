/* Bytes that the page holds as text. dense.h is the other side. */

/** @typedef {Pick<HTMLElement, "textContent" | "dataset">} Holder */

const FIRST_FIT = 64;
const FIRST_PAIR = 0x10000;
const FIRST_SURROGATE = 0xd800;
const MOST_PADDING = 2;

/** @param {Holder} holder */
export function bytesIn(holder) {
  const text = holder.textContent ?? "";
  const bytes = new Uint8Array(2 * text.length);
  let size = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.codePointAt(at) ?? 0;
    const place = (code - FIRST_PAIR) >> 8;
    const unit = place < 0 ? code : place < FIRST_FIT ? place : place - FIRST_FIT + FIRST_SURROGATE;
    bytes[size++] = unit;
    bytes[size++] = unit >> 8;
    if (place >= 0) {
      bytes[size++] = code;
      at++;
    }
  }
  const padding = size - Number(holder.dataset.size);
  if (!(padding >= 0 && padding <= MOST_PADDING)) throw new Error("a file in it is damaged");
  return bytes.slice(0, size - padding);
}

/** @param {Holder} holder */
export function inflated(holder) {
  const deflated = new Blob([bytesIn(holder)]).stream();
  return new Response(deflated.pipeThrough(new DecompressionStream("deflate")));
}
