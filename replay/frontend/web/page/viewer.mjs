/* One replay on show: it keeps the page in step with the transport. */
import { toast } from "./dialogs.mjs";
import { byId, messageOf, setAttribute, setText } from "./dom.mjs";
import { InputDisplay } from "./inputs.mjs";
import { drawState } from "./inspector.mjs";
import { MomentList } from "./moments.mjs";
import { Timeline } from "./timeline.mjs";
import { SHOW, Transport } from "./transport.mjs";
import { drawVerdict } from "./verdict.mjs";
import { clock, setCause, tr } from "./words.mjs";
/** @import { Span } from "./files.mjs" */
/** @import { Replay } from "./replay.mjs" */
/** @import { GameScreen } from "./screen.mjs" */
/** @import { Speaker } from "./speaker.mjs" */

/** @typedef {"" | "moments" | "state" | "changes"} Panel */

const TEXT_PERIOD = 100; // milliseconds for which text stands still during play, to save layouts

/** It sends "change" whenever it has drawn. */
export class Viewer extends EventTarget {
  /** @type {Panel} */
  panel = "";
  showsInput = false;
  /** One end of a loop or a clip. @type {{what: "loop" | "clip", position: number} | undefined} */
  begun;
  #listening = new AbortController();
  #inputs = new InputDisplay();
  #stateDrawnAt = 0;
  #textDrawnAt = 0;

  /**
   * @param {Replay} replay
   * @param {GameScreen} screen
   * @param {Speaker} speaker
   * @param {Span} [clip]
   */
  constructor(replay, screen, speaker, clip) {
    super();
    const { signal } = this.#listening;
    this.replay = replay;
    this.screen = screen;
    this.transport = new Transport(replay, speaker, clip);
    this.timeline = new Timeline(this.transport, signal);
    this.moments = new MomentList(this.transport, signal);
    this.transport.addEventListener("shown", () => this.#drawShown(), { signal });
    this.transport.addEventListener("change", () => this.draw(), { signal });
    replay.addEventListener("marks", () => this.drawMarks(), { signal });
    replay.addEventListener("verdict", () => this.draw(), { signal });
    replay.addEventListener("strayed", () => this.transport.refresh(), { signal });
    // The first picture waits for nothing else.
    const goOn = () => (this.readOutline(), replay.verify());
    this.transport.addEventListener("shown", goOn, { signal, once: true });
    byId("preview").hidden = true;
    this.drawMarks();
  }

  close() {
    this.#listening.abort();
    this.transport.pause();
    this.replay.close();
  }

  /** The span from the end that was begun to the position. */
  get growing() {
    const ends = [this.begun?.position ?? NaN, this.transport.position];
    return this.begun && { from: Math.min(...ends), to: Math.max(...ends) };
  }

  readOutline() {
    this.replay.readOutline().catch((error) => toast(messageOf(error)));
  }

  /** @param {Panel} panel */
  showPanel(panel) {
    const { transport } = this;
    const flag = panel === "state" || panel === "changes" ? SHOW[panel] : 0;
    this.panel = panel;
    this.#stateDrawnAt = 0;
    transport.set({ flags: (transport.flags & ~(SHOW.state | SHOW.changes)) | flag });
  }

  drawMarks() {
    const { game, outline, watcher } = this.replay;
    const { name = "", description = "" } = outline.notes[0] ?? {};
    const build = `${game.title} ${game.version}`;
    document.title = name ? `${name} · ${game.title}` : tr("{}: a replay", game.title);
    setText(byId("title"), name || game.title);
    const file = watcher.zip.name === "demos.zip" ? "" : watcher.zip.name;
    const version = name ? build : tr("Replay, version {}", game.version);
    setText(byId("subtitle"), [description, file, version].filter(Boolean).join(" · "));
    this.timeline.drawMarks();
    this.moments.fill();
    this.draw();
  }

  draw() {
    const { replay, transport } = this;
    const { position, range, playing } = transport;
    const { classList } = document.body;
    this.timeline.movePlayhead();
    const isPlayingOn = playing && classList.contains("playing");
    if (isPlayingOn && performance.now() - this.#textDrawnAt < TEXT_PERIOD) return;
    this.#textDrawnAt = performance.now();
    classList.toggle("playing", playing);
    classList.toggle("ended", !playing && transport.isAtEnd);
    classList.toggle("seeking", transport.isBusy && !playing);
    classList.toggle("input", this.showsInput);
    setAttribute(document.body, "data-panel", this.panel);
    setText(byId("now"), clock(position, replay.game));
    setText(byId("length"), clock(range.to, replay.game));
    setText(byId("tick"), tr("tick {}", position));
    /** @type {HTMLSelectElement} */ (byId("speed")).value = String(transport.speed);
    this.timeline.draw(this.growing ?? transport.loop);
    this.moments.follow();
    this.#drawNotice();
    drawVerdict(replay);
    this.dispatchEvent(new Event("change"));
  }

  #drawShown() {
    const { shown, playing } = this.transport;
    if (shown === undefined || document.body.classList.contains("live")) return;
    this.screen.show(shown);
    setAttribute(byId("picture"), "data-tick", shown.position);
    if (this.showsInput) this.#inputs.draw(this.replay.game, shown, playing);
    if (shown.rows && (!playing || performance.now() - this.#stateDrawnAt > TEXT_PERIOD)) {
      this.#stateDrawnAt = performance.now();
      drawState(shown.rows);
    }
  }

  #drawNotice() {
    const { shown, failure, position, flags } = this.transport;
    const gap = shown?.gap;
    const divergence = this.replay.divergenceBefore(position);
    const cause = failure || (gap?.why ?? "");
    byId("notice").hidden = cause === "";
    const crashed = failure !== "" || gap?.crashed;
    setText(byId("notice-title"), tr(crashed ? "The game failed here" : "This cannot be played"));
    setCause(byId("notice-cause"), cause);
    const warnings = [
      divergence && tr("Not as recorded, since tick {}", divergence.position),
      flags & SHOW.reanchored && tr("Following the recording"),
      flags & SHOW.spectator && tr("Spectator's view"),
      this.transport.backwards && tr("Backwards"),
    ];
    setText(byId("warning"), warnings.filter(Boolean).join(" · "));
  }
}
