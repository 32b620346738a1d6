/* Drives headless Chromium through its debugging pipe, for the tests and the benchmark of pages. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

const PATIENCE = 60000; // milliseconds
const FLAGS = [
  ...["--headless", "--remote-debugging-pipe", "--disable-gpu", "--no-first-run", "--mute-audio"],
  ...["--disable-background-networking", "--disable-component-update", "--disable-sync"],
  ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
];

export class Browser {
  #profile = mkdtempSync(join(tmpdir(), "reprise-browser-"));
  #waiting = new Map();
  #count = 0;
  /** By session: what hears its events. */
  listeners = new Map();

  constructor() {
    const stdio = ["ignore", "ignore", "ignore", "pipe", "pipe"];
    this.process = spawn("chromium", [...FLAGS, `--user-data-dir=${this.#profile}`], { stdio });
    let text = "";
    this.process.stdio[4].setEncoding("utf8").on("data", (more) => {
      const messages = (text + more).split("\0");
      text = messages.pop();
      messages.forEach((message) => this.#take(JSON.parse(message)));
    });
    this.ended = once(this.process, "exit").then(() => {
      this.#waiting.forEach(({ reject }) => reject(new Error("Chromium has ended")));
    });
  }

  #take({ id, result, error, method, params, sessionId }) {
    if (id === undefined) return this.listeners.get(sessionId)?.(method, params);
    const { resolve, reject } = this.#waiting.get(id);
    this.#waiting.delete(id);
    return error ? reject(new Error(error.message)) : resolve(result);
  }

  send(method, params = {}, sessionId = undefined) {
    const id = ++this.#count;
    this.process.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  /** A blank tab. Downloads go to the working folder. */
  async newTab({ width = 1280, height = 800, ratio = 1, touch = false, language = "en" } = {}) {
    await this.send("Browser.setDownloadBehavior", {
      behavior: "allow",
      downloadPath: resolve("."),
    });
    const { targetId } = await this.send("Target.createTarget", { url: "about:blank" });
    const { sessionId } = await this.send("Target.attachToTarget", { targetId, flatten: true });
    const tab = new Tab(this, targetId, sessionId);
    const metrics = { width, height, deviceScaleFactor: ratio, mobile: touch };
    await tab.send("Emulation.setDeviceMetricsOverride", metrics);
    await tab.send("Emulation.setTouchEmulationEnabled", { enabled: touch });
    await tab.send("Emulation.setUserAgentOverride", { userAgent: "", acceptLanguage: language });
    await Promise.all(
      ["Runtime", "Network", "Log", "Page"].map((name) => tab.send(`${name}.enable`)),
    );
    return tab;
  }

  async close() {
    this.send("Browser.close").catch(() => {}); // it may end before it answers
    await this.ended;
    rmSync(this.#profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

class Tab {
  /** Exceptions, and errors that the browser logged. */
  errors = [];
  requests = [];

  constructor(browser, targetId, session) {
    this.send = (method, params) => browser.send(method, params, session);
    this.close = () => browser.send("Target.closeTarget", { targetId });
    browser.listeners.set(session, (method, { exceptionDetails, entry, request }) => {
      if (method === "Runtime.exceptionThrown") this.errors.push(JSON.stringify(exceptionDetails));
      if (method === "Log.entryAdded" && entry.level === "error") this.errors.push(entry.text);
      if (method === "Network.requestWillBeSent") this.requests.push(request.url);
    });
  }

  navigate(path, hash = "") {
    return this.send("Page.navigate", { url: pathToFileURL(path).href + hash });
  }

  async open(path, hash = "") {
    await this.navigate(path, hash);
    await this.until(`document.querySelector("body:not(.loading) #picture[data-tick]")`);
  }

  async evaluate(expression) {
    const options = { expression, returnByValue: true, awaitPromise: true };
    const { result, exceptionDetails } = await this.send("Runtime.evaluate", options);
    if (exceptionDetails) throw new Error(`${expression}: ${result.description}`);
    return result.value;
  }

  /** Waits for an expression of the page, or for a function, to be true. */
  async until(condition) {
    const holds =
      condition instanceof Function ? condition : () => this.evaluate(`!!(${condition})`);
    for (const start = Date.now(); !(await holds()); await sleep(25)) {
      if (Date.now() - start > PATIENCE || this.errors.length > 0) {
        throw new Error(`this never came true: ${condition}\n${this.errors.join("\n")}`);
      }
    }
  }

  text(selector) {
    return this.evaluate(`document.querySelector(${JSON.stringify(selector)}).innerText`);
  }

  /** `code` is a KeyboardEvent's. */
  async key(code, types = ["keyDown", "keyUp"]) {
    const [key, text, windowsVirtualKeyCode] = {
      Space: [" ", " ", 32],
      Enter: ["Enter", "\r", 13],
      Tab: ["Tab", "", 9],
      Escape: ["Escape", "", 27],
    }[code] ?? [code];
    for (const type of types) {
      await this.send("Input.dispatchKeyEvent", { type, code, key, text, windowsVirtualKeyCode });
    }
  }

  /** A point within an element, by its shares of the width and height. */
  place(selector, across = 0.5, down = 0.5) {
    return this.evaluate(`{
      const box = document.querySelector(${JSON.stringify(selector)}).getBoundingClientRect();
      if (box.width === 0) throw new Error("it is not in sight");
      ({ x: box.x + box.width * ${across}, y: box.y + box.height * ${down} });
    }`);
  }

  async hover(...where) {
    await this.send("Input.dispatchMouseEvent", {
      type: "mouseMoved",
      ...(await this.place(...where)),
    });
  }

  async click(...where) {
    const mouse = { ...(await this.place(...where)), button: "left", clickCount: 1 };
    await this.send("Input.dispatchMouseEvent", { type: "mousePressed", buttons: 1, ...mouse });
    await this.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...mouse });
  }

  async tap(...where) {
    const touchPoints = [await this.place(...where)];
    await this.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await this.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async drop(path) {
    const data = { items: [], files: [resolve(path)], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await this.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
    }
  }

  async screenshot(path) {
    writeFileSync(path, (await this.send("Page.captureScreenshot")).data, "base64");
  }
}
