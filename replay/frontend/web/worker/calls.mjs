/* What the page may ask of a worker. */
import { Machine, Refusal } from "./machine.mjs";
/** @import { Listener } from "./machine.mjs" */
/** @import { Calls } from "../protocol.mjs" */

/**
 * @param {Listener} listener
 * @returns {Calls}
 */
export function makeCalls(listener) {
  /** @type {Machine} */
  let machine;

  /** @param {any} answer */
  const withPicture = (answer) => ({
    ...answer,
    pixels: machine.copy(answer.pixels),
    sound: machine.copy(answer.sound),
  });

  return {
    open(files, zip, timeout) {
      machine = new Machine(files.module, listener);
      machine.calls._initialize();
      const game = machine.ask("start", timeout);
      files.packs.forEach((pack) => machine.ask("add_pack", pack.name, pack.hash, pack.bytes));
      return { game, demos: machine.ask("open", zip.name, zip.bytes) };
    },
    verify(demo) {
      const copy = machine.fork();
      try {
        return copy.ask("verify", demo);
      } catch (trap) {
        throw new Refusal(copy.explain(trap));
      }
    },
    outline: (language) => machine.ask("outline", language),
    show: (position, beats, flags) => withPicture(machine.ask("show", position, beats, flags)),
    distrust: (demo, tick) => void machine.calls.rp_module_distrust(demo, tick),
    takeOver: (demo, tick) => machine.ask("take_over", demo, tick),
    play(events, time) {
      events.forEach((event) => machine.calls.rp_module_queue(...event));
      return withPicture(machine.ask("play", time));
    },
    finish() {
      const { zip, failure } = machine.ask("finish");
      return { zip: machine.copy(zip), failure };
    },
    inRussian: (message) => machine.ask("in_russian", message).text,
    encode(bytes) {
      const text = machine.copy(machine.ask("encode", bytes));
      return new TextDecoder("utf-16le", { ignoreBOM: true }).decode(text);
    },
  };
}
