/* What passes between the page and its workers. module/module.h has the C side. Types only. */

/**
 * @typedef {object} Files What the page carries of the game.
 * @property {WebAssembly.Module} module
 * @property {{name: string, hash: string, bytes: Uint8Array}[]} packs
 * @property {string} worker the URL of its script
 */
/** @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>}} Zip */
/** @typedef {{name: string, bindings: string, labels: string[]}} Control */
/**
 * @typedef {object} Descriptor
 * @property {string} id
 * @property {string} title
 * @property {string} version
 * @property {number} tickRate
 * @property {number} exactRate
 * @property {number} sampleRate
 * @property {number} channels
 * @property {Control[]} controls
 * @property {Control[]} axes
 * @property {string[]} languages
 * @property {boolean} takesWheel
 * @property {boolean} spectates
 */
/** @typedef {{path: string, start: number, ticks: number}} Demo */
/** @typedef {{game: Descriptor, demos: Demo[]}} Opened */

/** @typedef {"moment" | "bookmark" | "reported" | "saved" | "died" | "diverged" | "crashed"} MarkKind */
/** @typedef {{position: number, kind: MarkKind, text: string, rank: number}} Mark */
/** @typedef {{name: string, description: string, note: string}} Notes */
/** @typedef {{notes: Notes[], marks: Mark[], leftOut: number}} Outline */

/** @typedef {"crashed" | "diverged" | "damaged" | "incomparable" | "unfinished" | "ok"} Result */
/**
 * @typedef {object} Verdict
 * @property {Result} result
 * @property {string[]} lines
 * @property {string[]} channels
 * @property {number} ticks
 * @property {number} firstTick
 * @property {boolean} inState
 * @property {number} [divergence] the first in any channel
 */

/**
 * @typedef {object} Picture
 * @property {number} width
 * @property {number} height
 * @property {ArrayBuffer} pixels
 * @property {ArrayBuffer} sound 16-bit samples, channel by channel within each
 */
/**
 * @typedef {object} Input Controls and axes go by their places in the descriptor.
 * @property {number[]} held
 * @property {number[]} pressed
 * @property {number[]} axes
 * @property {[number, number]} pointer
 * @property {[number, number]} move
 * @property {number} wheel
 * @property {string} text
 */
/** @typedef {[depth: number, name: string, value: string, was: string, changed: boolean]} Row */
/** @typedef {{from: number, until: number, crashed: boolean, why: string}} Gap */
/**
 * @typedef {object} Showing
 * @property {number} position
 * @property {Input} [input] unless no tick could be run
 * @property {boolean} [quit]
 * @property {Row[]} [rows]
 * @property {Gap} [gap] if the position cannot be played
 * @property {number} [divergence] the first that is known in this demo
 * @property {string} [failure] of the spectator's overlay
 */
/** @typedef {Picture & Showing} Shown */

/** @typedef {[time: number, kind: number, index: number, x: number, y: number, value: number]} GameEvent */
/** @typedef {Picture & {ticks: number, over: boolean, capturesMouse: boolean, takesText: boolean}} Played */

/**
 * @typedef {object} Calls
 * @property {(files: Files, zip: Zip, timeout: number) => Opened} open
 * @property {(language: string) => Outline} outline
 * @property {(demo: number) => Verdict} verify
 * @property {(position: number, beats: number, flags: number) => Shown} show
 * @property {(demo: number, tick: number) => void} distrust
 * @property {(demo: number, tick: number) => void} takeOver
 * @property {(events: GameEvent[], time: number) => Played} play
 * @property {() => {zip: ArrayBuffer, failure: string}} finish
 * @property {(message: string) => string} inRussian
 * @property {(bytes: Uint8Array) => string} encode
 */
/**
 * @typedef {object} Request
 * @property {keyof Calls} call
 * @property {unknown[]} args
 * @property {number[]} hangs ticks on which the game is to be stopped, as it is known to hang
 * @property {number} exactFrom the tick from which every one is reported, and not only some
 */
/** @typedef {{tick: number, isLoading: boolean} | {value: unknown} | {refusal: string} | {breakdown: string}} Reply */

export {};
