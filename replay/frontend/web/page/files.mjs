/* The files that the page carries, and those that it hands to the user. */
import { bytesIn, inflated } from "./dense.mjs";
import { all, byId, make } from "./dom.mjs";
/** @import { Files, Zip } from "../protocol.mjs" */

/** @typedef {{from: number, to: number}} Span Both ends included. */

const KEEP_DOWNLOAD = 60000; // milliseconds

/** @returns {Promise<Files>} */
export async function readGame() {
  const module = WebAssembly.compile(await inflated(byId("module")).arrayBuffer());
  const packs = all("[data-pack]").map((pack) => ({
    name: pack.dataset.pack ?? "",
    hash: pack.dataset.hash ?? "",
    bytes: bytesIn(pack),
  }));
  const worker = URL.createObjectURL(await inflated(byId("worker")).blob());
  return { module: await module, packs, worker };
}

/** @returns {{zip: Zip, clip?: Span}} */
export function readDemos() {
  const { from, to } = byId("demos").dataset;
  const clip = from === undefined ? undefined : { from: Number(from), to: Number(to) };
  return { zip: { name: "demos.zip", bytes: bytesIn(byId("demos")) }, clip };
}

/**
 * This page again, with other demos and a clip.
 * @param {HTMLElement} blank a copy of the document's root, from before anything ran
 * @param {{text: string, size: number}} demos
 * @param {Span} clip
 */
export function pageWith(blank, demos, clip) {
  const [holder] = all("#demos", blank);
  holder.textContent = demos.text;
  Object.assign(holder.dataset, { size: demos.size, ...clip });
  const notice = [...document.childNodes].find((node) => node instanceof Comment);
  const text = `\ufeff<!doctype html>\n<!--${notice?.textContent}-->\n${blank.outerHTML}\n`;
  return new Uint16Array(text.length).map((_, at) => text.charCodeAt(at));
}

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(make("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD);
}
