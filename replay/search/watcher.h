/* Reading the features of each tick off a running game. */
#pragma once

#include "search/features.h"

/* Follows one session after another, and gives only the features of what changes. */
typedef struct rp_watcher rp_watcher;

/* It borrows `goal`, which may be NULL. */
rp_watcher *rp_watcher_new(const rp_probes *probes, const rp_condition *goal);
void rp_watcher_free(rp_watcher *watcher);

/* Takes the session's state as known, or with NULL, none. */
void rp_watcher_begin(rp_watcher *watcher, const rp_session *session);

/* Borrows those of the last tick, with the moments of `finish` if that has run. */
const rp_features *rp_watcher_look(rp_watcher *watcher, const rp_session *session);
