/* The verdict: a badge, and the details behind it. */
import { tell } from "./dialogs.mjs";
import { byId, make, setAttribute, setText } from "./dom.mjs";
import { makeCause, tr } from "./words.mjs";
/** @import { Result } from "../protocol.mjs" */
/** @import { Replay } from "./replay.mjs" */
/** @import { Phrase } from "./russian.mjs" */

/** @type {Record<Result, [Phrase, Phrase]>} */
const RESULT_WORDS = {
  ok: ["Verified", "The game was run again in this browser, and every tick is the recorded one."],
  diverged: ["Diverged", "This build of the game does not do what was recorded."],
  crashed: ["Crashed", "The game crashed or hung while it was run again."],
  damaged: ["Damaged", "The recording is damaged, or is not of this game."],
  incomparable: ["Not comparable", "Not all of the recording could be compared."],
  unfinished: ["Unfinished", "The recording was cut short. What it holds matches."],
};

/** @param {Replay} replay */
function badgeText({ verification: { result, position }, length }) {
  if (result !== undefined) return tr(RESULT_WORDS[result][0]);
  return tr("Verifying {}%", Math.min(Math.floor((100 * position) / length), 99));
}

/** @param {Replay} replay */
export function drawVerdict(replay) {
  const badge = byId("verdict");
  const { result } = replay.verification;
  if (result === undefined) delete badge.dataset.result;
  else setAttribute(badge, "data-result", result);
  setAttribute(badge, "aria-live", result === undefined ? "off" : "polite");
  setText(badge, badgeText(replay));
}

/** @param {Replay} replay */
export function explainVerdict(replay) {
  const { result, verdicts } = replay.verification;
  const summary = result ? RESULT_WORDS[result][1] : "The game is being run again from the start.";
  const details = verdicts.flatMap((verdict, index) => {
    const path = replay.demos[index]?.path;
    if (path === undefined && verdict.result === "ok") return [];
    const word = make("b", verdict.result, tr(RESULT_WORDS[verdict.result][0]));
    const checked = tr("Ticks: {}. Compared: {}", verdict.ticks, verdict.channels.join(", "));
    const lines = verdict.channels.length > 0 ? [checked, ...verdict.lines] : verdict.lines;
    return make("li", "", word, " ", path ?? "", makeCause(lines.join("\n")));
  });
  tell(badgeText(replay), [make("p", "", tr(summary)), make("ul", "findings", ...details)]);
}
