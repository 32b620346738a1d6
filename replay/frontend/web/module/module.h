/* The game as a page's worker sees it. worker/machine.mjs is the other side.
 *
 * A text answer is JSON, and {"error": MESSAGE} on failure. Whatever a call gives is lent until the
 * next call. A position is a tick counted through all of the open demos. Positions and times, which
 * are in milliseconds, are doubles, as a script's numbers are. */
#pragma once

#include "base/json.h"
#include "format/corpus.h"
#include "viewer/timeline.h"
#include "wasm/host.h"

/* Runs the game's `main` as far as rp_main, and describes the game. */
RP_EXPORT const char *rp_module_start(uint32_t timeout);

/* `hash` is that of the pack before the game shrank it. */
RP_EXPORT const char *rp_module_add_pack(const char *name, const char *hash, const void *bytes,
                                         size_t size);

/* Loads the packs, and unpacks the zip. Once only. */
RP_EXPORT const char *rp_module_open(const char *name, const void *zip, size_t size);

/* Each demo's notes, warnings, marks and moments. */
RP_EXPORT const char *rp_module_outline(const char *language);

/* The verdict on one demo. The number after the last stands for all else that the zip holds. */
RP_EXPORT const char *rp_module_verify(uint32_t demo);

enum { RP_SHOW_REANCHORED = 1, RP_SHOW_SPECTATOR = 2, RP_SHOW_STATE = 4, RP_SHOW_CHANGES = 8 };

/* Goes to a position. With `beats`, it plays there, and gives that many ticks' worth of sound. */
RP_EXPORT const char *rp_module_show(double position, uint32_t beats, uint32_t flags);

/* Tells it that a demo's state parts from the recording, so that its keyframes are no short cut. */
RP_EXPORT void rp_module_distrust(uint32_t demo, uint32_t tick);

/* A new recording: begun with a demo's input, given events, run up to a time, and ended as a zip.
 */
RP_EXPORT const char *rp_module_take_over(uint32_t demo, uint32_t tick);
RP_EXPORT void rp_module_queue(double time, uint32_t kind, uint32_t index, int32_t x, int32_t y,
                               int32_t value);
RP_EXPORT const char *rp_module_play(double time);
RP_EXPORT const char *rp_module_finish(void);

/* One of the library's messages, as {"text": WORDS}. */
RP_EXPORT const char *rp_module_in_russian(const char *message);

/* As web/dense.h has it. */
RP_EXPORT const char *rp_module_encode(const void *bytes, size_t size);

/* ---- What the files of this folder share ---- */

typedef struct rp_module {
    rp_guard guard;
    rp_corpus corpus;
    rp_strings demos;
    rp_timeline *timeline;
    rp_mixer mixer;
} rp_module;

extern rp_module rp_the_module;

/* Takes over the reference. */
const char *rp_module_answer(json_t *answer);
const char *rp_module_refuse(const rp_error *error);

/* A message, with the zip's name for the folder that it was unpacked to. */
json_t *rp_module_text(const char *text);

/* [ADDRESS, SIZE] */
json_t *rp_module_bytes(const rp_buffer *buffer);

/* Mixes one tick's worth of sound, for the next picture to carry. `own` may be NULL. */
void rp_module_mix(const rp_samples *own);

/* An object with the picture as red, green, blue and alpha, and the sound since the last one. */
json_t *rp_module_picture(const rp_image *image);
