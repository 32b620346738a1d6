/* node verdicts.mjs PAGE [ZIP]: prints, as JSON, the verdicts that the page's own module and packs
 * give on its demos, or on those of the zip. */
import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { bytesIn } from "../../../../replay/frontend/web/page/dense.mjs";
import { makeCalls } from "../../../../replay/frontend/web/worker/calls.mjs";

const [page, zip] = process.argv.slice(2);
const text = readFileSync(page, "utf16le");
const holders = text.matchAll(/<script ([^>]* data-size="(\d+)")>([^<]*)/g);
const held = [...holders].map(([, attributes, size, textContent]) => ({
  ...Object.fromEntries([...attributes.matchAll(/(\w+)="(.*?)"/g)].map((pair) => pair.slice(1))),
  bytes: bytesIn({ textContent, dataset: { size } }),
}));
const bytesOf = (id) => held.find((file) => file.id === id).bytes;
const files = {
  module: new WebAssembly.Module(inflateSync(bytesOf("module"))),
  packs: held.filter(({ pack }) => pack).map((file) => ({ ...file, name: file.pack })),
};

const calls = makeCalls({ beat() {}, loads() {}, busy() {} });
const bytes = zip === undefined ? bytesOf("demos") : readFileSync(zip);
const { demos } = calls.open(files, { name: "demos.zip", bytes }, 10);
const rest = calls.verify(demos.length);
const verdicts = demos.map((_, demo) => calls.verify(demo));
console.log(JSON.stringify(rest.result === "ok" ? verdicts : [...verdicts, rest]));
