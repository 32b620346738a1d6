/* The page as a whole: which demos are open, and what goes in and out as files and links. */
import { drawButtons, labelButtons } from "./controls.mjs";
import { tell, tellFailure, toast } from "./dialogs.mjs";
import { make, messageOf } from "./dom.mjs";
import { download, pageWith } from "./files.mjs";
import { Replay } from "./replay.mjs";
import { GameScreen } from "./screen.mjs";
import { Speaker } from "./speaker.mjs";
import { Takeover } from "./takeover.mjs";
import { Viewer } from "./viewer.mjs";
import { language, makeCause, setLanguage, setTranslator, tr } from "./words.mjs";
/** @import { Zip } from "../protocol.mjs" */
/** @import { Span } from "./files.mjs" */

const LARGEST_ZIP_MIB = 512;

export class App {
  screen = new GameScreen();
  isTakenOver = false;
  hasUnsavedPlay = false;
  /** The last takeover's. @type {{zip: Zip, failure: string, tick: number} | undefined} */
  played;
  /** The key or click in hand is the first, and has turned the sound on. */
  wasSilent = false;

  /**
   * @param {HTMLElement} blank a copy of the document's root, from before anything ran
   * @param {Replay} replay of the page's own demos
   * @param {Span} [clip]
   */
  constructor(blank, replay, clip) {
    this.blank = blank;
    this.own = { zip: replay.watcher.zip, clip };
    this.speaker = new Speaker(replay.game);
    this.viewer = this.#view(replay, clip);
    labelButtons();
  }

  get transport() {
    return this.viewer.transport;
  }

  get zip() {
    return this.viewer.replay.watcher.zip;
  }

  get isOwn() {
    return this.zip === this.own.zip;
  }

  /** An upright phone has room for the moments below the picture. */
  begin() {
    const { transport } = this;
    if (matchMedia("(max-width: 700px) and (orientation: portrait)").matches) {
      this.viewer.panel = "moments";
    }
    if (this.isOwn && this.followLink()) return;
    transport.seek(transport.range.from);
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) transport.play();
  }

  unlockSound() {
    this.wasSilent = !this.speaker.isUnlocked;
    this.speaker.unlock();
    drawButtons(this);
  }

  /** Returns whether the address names a tick. */
  followLink() {
    const text = new URLSearchParams(location.hash.slice(1)).get("t") ?? "";
    if (!/^\d+$/.test(text) || this.isTakenOver) return false;
    if (!this.isOwn) {
      this.openOwn();
      return true;
    }
    const { transport } = this;
    const tick = Number(text);
    if (tick < transport.range.from || tick > transport.range.to) transport.range = transport.whole;
    if (tick > transport.whole.to) toast(tr("The last tick is {}", transport.whole.to));
    transport.pause();
    transport.seek(tick);
    this.viewer.drawMarks();
    return true;
  }

  async link() {
    history.replaceState(null, "", `#t=${this.transport.position}`);
    try {
      await navigator.clipboard.writeText(location.href);
      toast(tr("The link is copied"));
    } catch {
      toast(tr("The link is in the address bar"));
    }
  }

  showWhole() {
    this.transport.set({ range: this.transport.whole });
    this.viewer.drawMarks();
  }

  switchLanguage() {
    setLanguage(language === "en" ? "ru" : "en");
    labelButtons();
    this.viewer.readOutline();
    this.transport.refresh();
  }

  /** @param {Zip} zip */
  download(zip = this.zip) {
    download(zip === this.own.zip ? `${this.viewer.replay.game.id}.zip` : zip.name, zip.bytes);
    if (zip === this.played?.zip) this.hasUnsavedPlay = false;
  }

  /** @param {Span} clip */
  async saveClip(clip) {
    const { game, watcher } = this.viewer.replay;
    const { bytes } = watcher.zip;
    const demos = { text: await watcher.ask("encode", [bytes]), size: bytes.length };
    download(`${game.id}-${clip.from}-${clip.to}.html`, pageWith(this.blank, demos, clip));
    toast(tr("The clip is saved as a page"));
  }

  openOwn() {
    return this.#open(this.own.zip, this.own.clip);
  }

  /** @param {File} [file] */
  async openFile(file) {
    if (file === undefined || this.isTakenOver) return;
    try {
      if (file.size > LARGEST_ZIP_MIB * 2 ** 20) {
        throw new Error(`it is past the page's limit of ${LARGEST_ZIP_MIB} MiB`);
      }
      await this.#open({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    } catch (error) {
      tellFailure(tr("This file cannot be opened"), `${file.name}: ${messageOf(error)}`);
    }
  }

  async takeOver() {
    const { transport, viewer } = this;
    const { shown } = transport;
    if (shown?.input === undefined || shown.quit) {
      return toast(tr("The game is not running on this tick. Take over from an earlier one."));
    }
    const position = shown.gap ? shown.gap.from - 1 : transport.position;
    transport.pause();
    this.isTakenOver = this.hasUnsavedPlay = true;
    const made = await new Takeover(viewer.replay, this.screen, this.speaker).run(position);
    this.isTakenOver = false;
    this.hasUnsavedPlay = made !== undefined;
    transport.refresh();
    if (made === undefined) return;
    const { start } = viewer.replay.demos[viewer.replay.demoAt(position)];
    this.played = { ...made, tick: position - start };
    this.offerPlayed();
  }

  offerPlayed() {
    if (this.played === undefined) return;
    const { zip, failure, tick } = this.played;
    const text = tr("It has the recorded input up to where you took over, and then yours.");
    const title = tr(failure ? "The game failed, and the demo shows how" : "Your demo is ready");
    const choices = [
      { id: "keep", label: tr("Download the demo"), run: () => this.download(zip), stays: true },
      { id: "watch", label: tr("Watch it"), run: () => this.#open(zip, undefined, tick) },
      { label: tr("Close"), run: () => (this.hasUnsavedPlay = false) },
    ];
    tell(title, [make("p", "", text), ...(failure ? [makeCause(failure)] : [])], choices);
  }

  /**
   * What is open stays so if this fails.
   * @param {Zip} zip
   * @param {Span} [clip]
   * @param {number} [position]
   */
  async #open(zip, clip, position) {
    try {
      const replay = await Replay.open(this.viewer.replay.watcher.files, zip);
      this.viewer.close();
      this.viewer = this.#view(replay, clip);
      if (!this.isOwn && location.hash !== "") history.replaceState(null, "", "#");
      this.begin();
      if (position !== undefined) this.transport.seek(position);
    } catch (error) {
      tellFailure(tr("This file cannot be opened"), messageOf(error));
    }
  }

  /**
   * @param {Replay} replay
   * @param {Span} [clip]
   */
  #view(replay, clip) {
    setTranslator((message) => replay.watcher.ask("inRussian", [message]));
    const viewer = new Viewer(replay, this.screen, this.speaker, clip);
    viewer.addEventListener("change", () => drawButtons(this));
    return viewer;
  }
}
