/* The game in a worker of its own, where a crash or a hang cannot take the tab down. */
/** @import { Calls, Files, Opened, Reply, Request, Zip } from "../protocol.mjs" */

const WATCHDOG_PERIOD = 250; // milliseconds
const WATCHING_TIMEOUT = 3; // seconds, as in the window
const LOADING_TIMEOUT = 30; // a slow phone may take seconds over a pack

/**
 * @typedef {object} Supervision
 * @property {number} [scope] names what the ticks are of, such as a demo, for a hang to be known by
 * @property {number} [exactFrom]
 * @property {number} [timeout] seconds
 * @property {(tick: number) => void} [progress]
 */

/** `tick` is the last that the worker reported. */
export class Hang extends Error {
  /** @param {number} tick */
  constructor(tick) {
    super("the game hung");
    this.tick = tick;
  }
}

export class Game {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {{scope: number, tick: number}[]} */
  #hangs = [];
  /** What a new worker is told, to stand where the last one did. @type {Request[]} */
  #history = [];
  /** @type {Opened | undefined} */
  #opened;
  #watchdog = 0;
  #isClosed = false;

  /**
   * @param {Files} files
   * @param {Zip} zip
   * @param {number} timeout
   */
  constructor(files, zip, timeout = WATCHING_TIMEOUT) {
    this.files = files;
    this.zip = zip;
    this.timeout = timeout;
  }

  /** @returns {Promise<Opened>} */
  open() {
    return this.#inTurn(async () => /** @type {Opened} */ (this.#opened));
  }

  /** Whatever is still asked is never answered. */
  close() {
    this.#isClosed = true;
    this.#stop();
  }

  /**
   * After a hang on a known tick it asks a new worker, which stops the game there and goes on as
   * after a crash. It throws any other hang.
   * @template {keyof Calls} Call
   * @param {Call} call
   * @param {Parameters<Calls[Call]>} args
   * @param {Supervision} [supervision]
   * @returns {Promise<ReturnType<Calls[Call]>>}
   */
  async ask(call, args, supervision = {}) {
    const { scope = -1, exactFrom = 0 } = supervision;
    for (;;) {
      const hangs = this.#hangs.filter((hang) => hang.scope === scope).map((hang) => hang.tick);
      const request = { call, args, hangs, exactFrom };
      try {
        return await this.#inTurn(async () => {
          const value = await this.#send(request, supervision);
          if (["distrust", "takeOver", "play"].includes(call)) this.#history.push(request);
          return value;
        });
      } catch (error) {
        if (!(error instanceof Hang) || error.tick < exactFrom || hangs.includes(error.tick)) {
          throw error;
        }
        this.#hangs.push({ scope, tick: error.tick });
      }
    }
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    const done = this.#queue.then(async () => {
      if (this.#isClosed) await new Promise(() => {});
      if (this.#worker === undefined) await this.#start();
      return work();
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  async #start() {
    this.#worker = new Worker(this.files.worker);
    const args = [this.files, this.zip, this.timeout];
    try {
      const request = { call: /** @type {const} */ ("open"), args, hangs: [], exactFrom: Infinity };
      this.#opened = await this.#send(request, { timeout: LOADING_TIMEOUT });
      for (const earlier of this.#history) await this.#send(earlier, {});
    } catch (error) {
      this.#stop();
      throw error;
    }
  }

  #stop() {
    clearInterval(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /**
   * The watchdog counts its own turns and not the time, which runs on while a machine sleeps.
   * @param {Request} request
   * @param {Supervision} supervision
   * @returns {Promise<any>}
   */
  #send(request, { timeout = this.timeout, progress }) {
    const worker = /** @type {Worker} */ (this.#worker);
    return new Promise((resolve, reject) => {
      let left = timeout * 1000;
      let tick = -1;
      /** @param {Error} error */
      const giveUp = (error) => {
        this.#stop();
        reject(error);
      };
      this.#watchdog = setInterval(() => {
        left -= WATCHDOG_PERIOD;
        if (left < 0) giveUp(new Hang(tick));
      }, WATCHDOG_PERIOD);
      worker.onerror = (event) => giveUp(new Error(event.message || "a worker did not start"));
      worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
        if ("tick" in data) {
          left = (data.isLoading ? LOADING_TIMEOUT : timeout) * 1000;
          tick = data.tick;
          progress?.(tick);
          return;
        }
        clearInterval(this.#watchdog);
        if ("value" in data) resolve(data.value);
        else if ("refusal" in data) reject(new Error(data.refusal));
        else giveUp(new Error(data.breakdown));
      };
      worker.postMessage(request);
    });
  }
}
