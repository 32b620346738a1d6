/* The page's own words and the library's messages, in English or Russian. */
import { all, make } from "./dom.mjs";
import { RUSSIAN } from "./russian.mjs";
/** @import { Control, Descriptor, Mark, MarkKind } from "../protocol.mjs" */
/** @import { Phrase } from "./russian.mjs" */

/** @type {"en" | "ru"} */
export let language = "en";

/** @type {Record<MarkKind, Phrase>} */
export const MARK_NAMES = {
  moment: "Moment",
  bookmark: "Bookmark",
  reported: "Marked by the player",
  saved: "Saved",
  died: "Died",
  diverged: "First divergence",
  crashed: "Crash or hang",
};

/**
 * Each {} is the next of the values.
 * @param {Phrase} phrase
 * @param {(string | number)[]} values
 */
export function tr(phrase, ...values) {
  return (language === "ru" ? RUSSIAN[phrase] : phrase).replace(/\{\}/g, () => `${values.shift()}`);
}

/** @param {"en" | "ru"} chosen */
export function setLanguage(chosen) {
  language = document.documentElement.lang = chosen;
  for (const element of all("[data-say]")) {
    element.dataset.say ||= element.textContent?.trim();
    element.textContent = tr(/** @type {Phrase} */ (element.dataset.say));
  }
  for (const element of all("[data-label]")) {
    element.setAttribute("aria-label", tr(/** @type {Phrase} */ (element.dataset.label)));
  }
}

/** @type {(message: string) => Promise<string>} */
let inRussian = async (message) => message;
/** What each element was last asked to tell, and in which language. @type {WeakMap<Element, string>} */
const causesAsked = new WeakMap();

/** The library's translations are in its module. @param {typeof inRussian} translator */
export function setTranslator(translator) {
  inRussian = translator;
}

/**
 * Shows a message of the library's at once, and its translation when a worker has answered.
 * @param {Element} element
 * @param {string} cause
 */
export async function setCause(element, cause) {
  const asked = `${language} ${cause}`;
  if (causesAsked.get(element) === asked) return;
  causesAsked.set(element, asked);
  element.textContent = cause;
  if (language === "en" || cause === "") return;
  const lines = await Promise.all(cause.split("\n").map(inRussian)).catch(() => [cause]);
  if (causesAsked.get(element) === asked) element.textContent = lines.join("\n");
}

/** @param {string} cause */
export function makeCause(cause) {
  const element = make("pre", "");
  setCause(element, cause);
  return element;
}

/**
 * Minutes, seconds and hundredths, as the commands print a tick: "0:21.87".
 * @param {number} position
 * @param {Descriptor} game
 */
export function clock(position, { tickRate }) {
  const hundredths = Math.round((position * 100) / tickRate);
  const seconds = ((hundredths % 6000) / 100).toFixed(2).padStart(5, "0");
  return `${Math.floor(hundredths / 6000)}:${seconds}`;
}

/** @param {number} speed */
export const speedText = (speed) => (speed < 1 ? `1/${1 / speed}×` : `${speed}×`);

/** @param {Mark} mark */
export const markText = ({ text, kind }) => text || tr(MARK_NAMES[kind]);

/** @type {(game: Descriptor, control: Control) => string} */
export const controlLabel = ({ languages }, { labels, name }) =>
  labels[languages.indexOf(language)] ?? labels[0] ?? name;
