/* Asking an older build what a demo was like on some tick. Its answer counts only if it
 * reproduces the recorded hash. */
#pragma once

#include "check/verdict.h"
#include "platform/platform.h"

/* Starts it on `command`, which ends in NULL. */
rp_program *rp_reference_open(const char *program, const rp_runtime *runtime,
                              const char *const *command, rp_error *error);

/* Whether the program runs, and is this game. */
bool rp_reference_check(const char *program, const rp_runtime *runtime, rp_error *error);

/* Whether it verifies the case's rules, and so its script. */
bool rp_reference_passes(const char *program, const rp_runtime *runtime, const char *golden);

json_t *rp_reference_state(const char *program, const rp_demo *demo, uint32_t tick,
                           rp_error *error);

bool rp_reference_frame(const char *program, const rp_demo *demo, uint32_t tick, rp_image *frame,
                        rp_error *error);

/* Has it write the sound of those ticks to the file `wav`. */
bool rp_reference_sound(const char *program, const rp_demo *demo, rp_stretch ticks, const char *wav,
                        rp_error *error);
