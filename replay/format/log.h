/* An input log, read tick by tick. */
#pragma once

#include "format/script.h"

/* Where reading stands, small enough to keep one for every keyframe. */
typedef struct rp_log_place {
    uint64_t offset;
    uint32_t line, tick;
} rp_log_place;

typedef struct rp_log {
    rp_script script;
    rp_script_line ahead; /* the next line, while `progress` is RP_GOT */
    rp_progress progress;
    rp_log_place place; /* before that line */
    uint64_t *digest;   /* optional; takes in each line that is read, with the log's own names */
} rp_log;

/* `head` is a script that was just opened. */
bool rp_log_open(rp_log *log, const rp_script *head, rp_error *error);

bool rp_log_seek(rp_log *log, rp_log_place place, rp_error *error);

/* Replaces `events` with those of `tick`. Ticks must be asked for in order, skipping none. An
 * event whose name this build has lost is left out. */
bool rp_log_read(rp_log *log, uint32_t tick, rp_events *events, rp_error *error);

static inline bool rp_log_has_input(const rp_log *log) {
    return log->progress == RP_GOT && log->ahead.kind == RP_LINE_INPUT;
}
