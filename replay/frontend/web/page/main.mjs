/* Starts the page. */
import { App } from "./app.mjs";
import { listen } from "./controls.mjs";
import { showFailure } from "./failure.mjs";
import { readDemos, readGame } from "./files.mjs";
import { Replay } from "./replay.mjs";
import { setLanguage } from "./words.mjs";

async function start() {
  const blank = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
  setLanguage(navigator.language.startsWith("ru") ? "ru" : "en");
  const files = readGame();
  const { zip, clip } = readDemos();
  const app = new App(blank, await Replay.open(await files, zip), clip);
  listen(app);
  app.begin();
  document.body.classList.remove("loading");
}

start().catch(showFailure);
