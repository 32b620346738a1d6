/* Replaying a demo's rules to look at them, and not to judge them. If this build strays from the
 * recording, that is a warning, and the replay goes on. */
#pragma once

#include "playback/playback.h"

typedef struct rp_history {
    rp_playback *playback;
    uint32_t ticks; /* how many to run at most */
    rp_warnings *warnings;
    bool has_strayed;
} rp_history;

/* Runs a tick, and after the demo's last, `finish` too. */
rp_progress rp_history_step(rp_history *history, rp_error *error);

/* The comparison alone, of a tick that the caller has run. */
bool rp_history_compare(rp_history *history, rp_error *error);
