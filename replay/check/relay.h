/* Replaying a demo as a relay: each leg is run by a new process, which is handed a keyframe and
 * nothing else. Unlike a new session in the same process, it has none of the game's globals. */
#pragma once

#include "check/verdict.h"

/* Compares each tick with a straight run by yet another process, which has all of today's state
 * even if the demo does not. A difference goes
 * into `verdict`; a crash or a hang is an error. */
bool rp_relay_run(const rp_workers *workers, const rp_demo *demo, rp_verdict *verdict,
                  rp_error *error);

extern const rp_job_type rp_relay_job;
