/* node payload.mjs MODULE: what the module writes as text, the page reads back. Changed at random,
 * that text is refused or still gives as many bytes. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { bytesIn } from "../../../../replay/frontend/web/page/dense.mjs";
import { Machine } from "../../../../replay/frontend/web/worker/machine.mjs";

const AWKWARD = [0x00, 0x0d, 0x3c, 0x3f, 0x40, 0xd7, 0xd8, 0xdc, 0xdf, 0xe0, 0xfe, 0xff];

const machine = new Machine(new WebAssembly.Module(readFileSync(process.argv[2])), {});
machine.calls._initialize();

let seed = 1;
const below = (bound) => (seed = (seed * 48271) % 0x7fffffff) % bound;

for (let round = 0; round < 5000; round++) {
  const size = below(12);
  const bytes = Uint8Array.from({ length: size }, () => AWKWARD[below(AWKWARD.length)]);
  const text = Buffer.from(machine.copy(machine.ask("encode", bytes))).toString("utf16le");
  assert.doesNotMatch(text, /[\0\r<\p{Surrogate}]/u);
  assert.deepEqual(bytesIn({ textContent: text, dataset: { size } }), bytes);

  const at = below(text.length + 1);
  const changed =
    text.slice(0, at) + String.fromCharCode(below(0x10000)) + text.slice(at + below(3));
  let read;
  try {
    read = bytesIn({ textContent: changed, dataset: { size } });
  } catch (error) {
    assert.match(error.message, /damaged/);
  }
  assert.equal(read?.length ?? size, size);
}
