/* Proofreading the window's own screens. The linker sends their drawing through here. A text must
 * lie on the screen and on one plain ground, and only a dialog, a toast or the help may cover it.
 */
#ifndef READER_PROOF_H
#define READER_PROOF_H

#include "player/overlay.h"

#define WRAPPED(name) __typeof__(name) __real_##name, __wrap_##name

/* Checks that the texts drawn since the last call are as they were drawn. */
void proof_settle(const rp_overlay *overlay);

/* The first fault since the last call, or NULL. */
const char *proof_take_fault(void);

/* Counts a text as seen, though it is not on the overlay. */
void proof_note(const char *text);

/* Whether a text like this printf format has been seen since proof_forget. */
bool proof_has_seen(const char *format);
void proof_forget(void);

#endif
