/* Proofreading a frame. The linker sends the game's calls of text_draw and panel_draw through here.
 */
#ifndef READER_PROOF_H
#define READER_PROOF_H

#include "gfx/canvas.h"

/* Forgets the last frame. */
void proof_begin(void);

/* The first text since proof_begin that overflowed its box or lacked a glyph, or NULL. */
const char *proof_misfit(void);

/* The same, or else the first that is clipped, out of its panel or in the way of another. */
const char *proof_fault(const canvas *screen);

/* The texts drawn since proof_begin, in order, and then NULL. */
const char *proof_text(size_t index);

#endif
