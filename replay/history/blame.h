/* The last change of a field up to some tick. */
#pragma once

#include "history/history.h"
#include "history/reading.h"

typedef enum rp_changer { RP_NEVER_CHANGED, RP_CHANGED_BY_START, RP_CHANGED_BY_TICK } rp_changer;

typedef struct rp_blame {
    rp_changer by;
    uint32_t tick;
    rp_reading before, after;
} rp_blame;

/* Runs the whole history, which must not have begun. */
bool rp_blame_find(rp_history *history, const rp_field_path *path, rp_blame *blame,
                   rp_error *error);

/* The bytes whose writing made the change. */
rp_spot rp_blame_spot(const rp_blame *blame);
