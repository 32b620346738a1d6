"use strict";

/** @typedef {[left: number, top: number, width: number, height: number]} Box */
/** @typedef {{tick: number, cell: number}} Step */
/** @typedef {{name: string, frame: HTMLImageElement, strip: HTMLImageElement | null}} Side */

const MARK = 0xffd62bff; // as pixelsOf gives it
const SLOWEST_STEP = 100; // milliseconds
const PAUSE_AT_END = 400;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
function all(selector, within = document) {
  return [...within.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {CanvasRenderingContext2D}
 */
function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
}

/**
 * One number a pixel, whose low bytes are red, green and blue.
 * @param {HTMLCanvasElement} canvas
 * @returns {Uint32Array}
 */
function pixelsOf(canvas) {
  return new Uint32Array(penOf(canvas).getImageData(0, 0, canvas.width, canvas.height).data.buffer);
}

/**
 * @param {string | undefined} text
 * @returns {Box}
 */
function boxOf(text) {
  return /** @type {Box} */ ((text ?? "").split(",").map(Number));
}

/** Shows one change: expected, actual and their difference, cropped or whole, tick by tick. */
class Viewer {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.box = boxOf(element.dataset.box);
    this.crop = boxOf(element.dataset.crop);
    this.peak = Number(element.dataset.tick);
    this.rate = Number(element.dataset.rate);
    /** @type {Step[]} */
    this.steps = (element.dataset.steps?.match(/\d+:\d+/g) ?? []).map((step) => {
      const [tick, cell] = step.split(":").map(Number);
      return { tick, cell };
    });
    /** @type {Side[]} */
    this.sides = ["expected", "actual"].flatMap((name) => {
      const [frame, strip] = [name, `${name}-ticks`].map((kind) =>
        element.querySelector(`img.${kind}`),
      );
      return frame instanceof HTMLImageElement
        ? [{ name, frame, strip: strip instanceof HTMLImageElement ? strip : null }]
        : [];
    });
    const [first, last] = [this.sides[0].frame, this.sides[this.sides.length - 1].frame];
    this.comparable =
      first !== last &&
      first.naturalWidth === last.naturalWidth &&
      first.naturalHeight === last.naturalHeight;
    this.flipped = false;
    this.whole = !this.comparable;
    this.timer = 0;

    this.panes = [...this.sides, ...(this.comparable ? [null] : [])].map(() => {
      const figure = add(element, "figure");
      return { figure, caption: add(figure, "figcaption"), canvas: add(figure, "canvas") };
    });
    const controls = add(element, "div", { className: "controls" });
    const [single, still] = [this.sides.length < 2, this.steps.length < 2];
    this.flipButton = add(controls, "button", {
      textContent: "Flip",
      hidden: single,
      onclick: () => this.flip(),
    });
    this.wholeButton = add(controls, "button", {
      textContent: "Whole frame",
      hidden: !this.comparable,
      onclick: () => this.toggleWhole(),
    });
    this.playButton = add(controls, "button", {
      textContent: "Play",
      hidden: still,
      onclick: () => this.togglePlay(),
    });
    this.slider = add(controls, "input", {
      type: "range",
      max: String(Math.max(0, this.steps.length - 1)),
      hidden: still,
      ariaLabel: "Tick",
      oninput: () => this.stepBy(0),
    });
    this.slider.valueAsNumber = this.steps.findIndex((step) => step.tick === this.peak);
    this.clock = add(controls, "output", { className: "clock" });
    this.readout = add(controls, "output", { className: "readout dim" });
    for (const { canvas } of this.panes)
      canvas.onpointermove = (event) => this.point(canvas, event);
    element.classList.add("live");
    this.paint();
  }

  /** @returns {Step | undefined} */
  get step() {
    return this.whole ? undefined : this.steps[this.slider.valueAsNumber];
  }

  /** @returns {Side[]} */
  get shown() {
    return this.flipped ? [...this.sides].reverse() : this.sides;
  }

  paint() {
    this.shown.forEach((side, place) => this.paintSide(side, place));
    if (this.comparable) this.paintDifference();
    for (const { canvas } of this.panes) {
      canvas.classList.toggle("shrunk", canvas.width > canvas.clientWidth * devicePixelRatio);
    }
    this.clock.value = `tick ${this.step?.tick ?? this.peak}`;
    this.flipButton.ariaPressed = String(this.flipped);
    this.wholeButton.ariaPressed = String(this.whole);
    this.playButton.textContent = this.timer ? "Pause" : "Play";
  }

  /**
   * @param {Side} side
   * @param {number} place
   */
  paintSide({ name, frame, strip }, place) {
    const { figure, caption, canvas } = this.panes[place];
    const [left, top, width, height] = this.whole
      ? [0, 0, frame.naturalWidth, frame.naturalHeight]
      : this.crop;
    Object.assign(canvas, { width, height });
    if (this.step && strip) penOf(canvas).drawImage(strip, 0, -this.step.cell * height);
    else penOf(canvas).drawImage(frame, -left, -top);
    figure.className = name;
    caption.textContent = this.comparable ? name : `${name}, ${width}×${height}`;
  }

  paintDifference() {
    const { figure, caption, canvas } = this.panes[2];
    const { width, height } = this.panes[0].canvas;
    const sides = [0, 1].map((place) => pixelsOf(this.panes[place].canvas));
    const [expected, actual] = this.flipped ? sides.reverse() : sides;
    let count = 0;
    const marked = actual.map((colour, at) => {
      if (colour === expected[at]) {
        const level = ((colour & 0xff) + ((colour >> 8) & 0xff) + ((colour >> 16) & 0xff)) / 7;
        return 0xff000000 | (Math.floor(level) * 0x010101);
      }
      count++;
      return MARK;
    });
    Object.assign(canvas, { width, height });
    const pen = penOf(canvas);
    pen.putImageData(new ImageData(new Uint8ClampedArray(marked.buffer), width), 0, 0);
    // Other changes may show here too, so this one is framed.
    const [left, top, wide, high] = this.box;
    const [x, y] = this.whole ? [left, top] : [left - this.crop[0], top - this.crop[1]];
    pen.lineWidth = this.whole ? 2 : 1;
    pen.strokeStyle = this.whole ? "#fff" : "#fff8";
    const gap = this.whole ? 7 : 4.5;
    pen.strokeRect(x - gap, y - gap, wide + 2 * gap, high + 2 * gap);
    figure.className = "difference";
    caption.textContent = `difference: ${count} pixel${count === 1 ? "" : "s"} in view`;
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {PointerEvent} event
   */
  point(canvas, event) {
    const scale = Math.min(canvas.clientWidth / canvas.width, canvas.clientHeight / canvas.height);
    const [x, y] = [event.offsetX, event.offsetY].map((offset) => Math.floor(offset / scale));
    const colours = this.shown.map(({ name }, place) => {
      const levels = [...penOf(this.panes[place].canvas).getImageData(x, y, 1, 1).data.slice(0, 3)];
      return `${name} #${levels.map((level) => level.toString(16).padStart(2, "0")).join("")}`;
    });
    const [left, top] = this.whole ? [0, 0] : this.crop;
    this.readout.value = x < canvas.width ? `${left + x},${top + y}: ${colours.join(", ")}` : "";
  }

  flip() {
    this.flipped = !this.flipped;
    this.paint();
  }

  toggleWhole() {
    this.pause();
    this.whole = !this.whole || !this.comparable;
    this.paint();
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = 0;
  }

  /** @param {number} steps */
  stepBy(steps) {
    if (this.steps.length < 2) return;
    this.pause();
    this.whole = false;
    this.slider.valueAsNumber =
      (this.slider.valueAsNumber + steps + this.steps.length) % this.steps.length;
    this.paint();
  }

  play() {
    this.stepBy(1);
    const at = this.slider.valueAsNumber;
    const next = this.steps.at(at + 1);
    const wait = next
      ? Math.min(SLOWEST_STEP, ((next.tick - this.steps[at].tick) * 1000) / this.rate)
      : PAUSE_AT_END;
    this.timer = setTimeout(() => this.play(), wait);
    this.playButton.textContent = "Pause";
  }

  togglePlay() {
    if (this.timer) this.stepBy(0);
    else if (this.steps.length > 1) this.play();
  }
}

/**
 * Each column shows the range of the samples that fall in it. They follow a 44-byte WAV header.
 * @param {HTMLAudioElement} audio
 */
function addWave(audio) {
  const bytes = Uint8Array.from(atob(audio.src.split(",")[1]), (letter) => letter.charCodeAt(0));
  const samples = new Int16Array(bytes.buffer, 44);
  const wave = Object.assign(document.createElement("canvas"), {
    className: "wave",
    width: 1100,
    height: 192,
  });
  const pen = penOf(wave);
  const level = (/** @type {number} */ sample) =>
    (wave.height / 2) * (1 - Math.sign(sample) * Math.sqrt(Math.abs(sample) / 32768));
  pen.fillStyle = "#6fb7ff";
  for (let x = 0; x < wave.width; x++) {
    const column = samples.subarray(
      (samples.length * x) / wave.width,
      (samples.length * (x + 1)) / wave.width + 1,
    );
    const [top, bottom] = [level(Math.max(...column)), level(Math.min(...column))];
    pen.fillRect(x, top, 1, bottom - top + 1);
  }
  audio.before(wave);
}

/** The list of changes: which are shown, which is current, and which are meant. */
class Review {
  constructor() {
    this.changes = all(".change");
    this.viewers = new Map(
      all(".viewer").map((element) => [element.parentElement, new Viewer(element)]),
    );
    /** @type {HTMLElement | undefined} */
    this.current = undefined;
    this.filter = /** @type {HTMLInputElement} */ (all("#filter")[0]);
    this.filter.oninput = () => this.applyFilter();
    for (const change of this.changes) {
      change.addEventListener("focusin", () => this.choose(change));
      change.onchange = () => this.showCommand();
    }
    for (const button of all("#copy")) button.onclick = () => this.copy();
    for (const link of all(".change li a")) {
      link.onclick = () => all(link.getAttribute("href") ?? "")[0].setAttribute("open", "");
    }
    addEventListener("keydown", (event) => this.press(event));
    this.choose(this.changes[0]);
    this.showCommand();
  }

  /** @param {HTMLElement | undefined} change */
  choose(change) {
    this.current?.classList.remove("current");
    this.current = change;
    change?.classList.add("current");
  }

  /** @param {number} places */
  move(places) {
    const shown = this.changes.filter((change) => !change.hidden);
    const next = this.current && shown[shown.indexOf(this.current) + places];
    if (!next) return;
    this.choose(next);
    next.focus({ preventScroll: true });
    next.scrollIntoView({ block: "nearest" });
  }

  applyFilter() {
    const words = this.filter.value.toLowerCase().split(" ");
    for (const row of all(".change, .demo")) {
      const parts = row.matches(".change") ? all(".badge, h2, header code, li a, td", row) : [row];
      const text = parts
        .map((part) => part.textContent)
        .join(" ")
        .toLowerCase();
      row.hidden = !words.every((word) => text.includes(word));
    }
    const shown = this.changes.filter((change) => !change.hidden);
    all("#shown")[0].textContent =
      shown.length < this.changes.length ? `${shown.length} of ${this.changes.length} changes` : "";
    if (!this.current || this.current.hidden) this.choose(shown[0]);
  }

  showCommand() {
    const [command, ids, copy, coverage] = ["command", "ids", "copy", "coverage"].map((id) =>
      document.getElementById(id),
    );
    if (!command || !ids || !copy || !coverage) return;
    const meant = this.changes.filter((change) => change.querySelector(":checked"));
    const casesOf = (/** @type {HTMLElement[]} */ changes) =>
      new Set(changes.flatMap((change) => all("li", change).map((row) => row.dataset.case))).size;
    const [total, left] = [
      this.changes,
      this.changes.filter((change) => !meant.includes(change)),
    ].map(casesOf);
    ids.textContent = meant.map((change) => change.dataset.id).join(",");
    command.hidden = copy.hidden = meant.length === 0;
    copy.textContent = "Copy";
    coverage.textContent = meant.length
      ? `Covers ${total - left} of ${total} case${total === 1 ? "" : "s"}`
      : "Tick the changes that are meant, for the command that blesses them.";
  }

  /** A page that came from a file may be refused the clipboard, so the text is selected too. */
  copy() {
    const [command, button] = [all("#command")[0], all("#copy")[0]];
    if (!command || command.hidden) return;
    getSelection()?.selectAllChildren(command);
    navigator.clipboard?.writeText(command.textContent ?? "").then(
      () => (button.textContent = "Copied"),
      () => (button.textContent = "Press Ctrl+C"),
    );
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target === this.filter) {
      if (event.key === "Enter" || event.key === "Escape") this.filter.blur();
      return;
    }
    const viewer = this.viewers.get(this.current ?? null);
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      j: () => this.move(1),
      k: () => this.move(-1),
      x: () => this.current && all("header input", this.current)[0]?.click(),
      f: () => viewer?.flip(),
      p: () => viewer?.togglePlay(),
      ",": () => viewer?.stepBy(-1),
      ".": () => viewer?.stepBy(1),
      w: () => viewer?.toggleWhole(),
      c: () => this.copy(),
      "/": () => this.filter.focus(),
    };
    const action = actions[event.key];
    if (action) {
      event.preventDefault();
      action();
    }
  }
}

addEventListener("load", () => {
  document.querySelectorAll("audio").forEach(addWave);
  new Review();
});
