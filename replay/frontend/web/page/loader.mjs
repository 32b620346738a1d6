/* The one script that a page has as plain text. It inflates the player, and runs that. */
import { inflated } from "./dense.mjs";
import { showFailure } from "./failure.mjs";

async function load() {
  const script = Object.assign(document.createElement("script"), { type: "module" });
  const holder = /** @type {HTMLElement} */ (document.getElementById("player"));
  script.textContent = await inflated(holder).text();
  // It runs all the same, and a clip's copy of the page will not have it twice.
  document.head.appendChild(script).remove();
}

load().catch(showFailure);
