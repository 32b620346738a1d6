/* The one dialog, and messages that pass. */
import { byId, make } from "./dom.mjs";
import { makeCause, tr } from "./words.mjs";

/** @typedef {{label: string, run?: () => void, stays?: boolean, id?: string}} Choice */

const TOAST_TIME = 2200; // milliseconds

let toastTimer = 0;

export const theDialog = () => /** @type {HTMLDialogElement} */ (byId("dialog"));

/**
 * Replaces whatever the dialog shows. The first choice has the focus.
 * @param {string} title
 * @param {Node[]} body
 * @param {Choice[]} choices
 */
export function tell(title, body, choices = [{ label: tr("Close") }]) {
  const dialog = theDialog();
  const buttons = choices.map(({ label, run, stays, id }, index) => {
    const button = make("button", index === 0 ? "main" : "plain", label);
    if (id !== undefined) button.id = id;
    button.onclick = () => {
      if (!stays) dialog.close();
      run?.();
    };
    return button;
  });
  byId("dialog-title").textContent = title;
  byId("dialog-body").replaceChildren(...body);
  byId("dialog-choices").replaceChildren(...buttons);
  dialog.oncancel = null;
  if (!dialog.open) dialog.showModal();
  buttons[0]?.focus();
}

/**
 * @param {string} title
 * @param {string} cause as the library words it
 */
export function tellFailure(title, cause) {
  tell(title, [makeCause(cause)]);
}

/** @param {string} text */
export function toast(text) {
  const element = byId("toast");
  element.textContent = text;
  element.classList.add("shown");
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.classList.remove("shown"), TOAST_TIME);
}
