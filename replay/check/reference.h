/* Asking an older build what a demo was like on some tick. Its answer counts only if it
 * reproduces the recorded hash. */
#pragma once

#include "check/verdict.h"

/* Whether the program runs, and is this game. */
bool rp_reference_check(const char *program, const rp_runtime *runtime, rp_error *error);

json_t *rp_reference_state(const char *program, const rp_demo *demo, uint32_t tick,
                           rp_error *error);

bool rp_reference_frame(const char *program, const rp_demo *demo, uint32_t tick, rp_image *frame,
                        rp_error *error);

/* Has it write the sound of those ticks to the file `wav`. */
bool rp_reference_sound(const char *program, const rp_demo *demo, rp_stretch ticks, const char *wav,
                        rp_error *error);
