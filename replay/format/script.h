/* Reading a script or an input log, one line at a time. */
#pragma once

#include "format/lines.h"
#include "format/script_line.h"

typedef enum rp_script_kind {
    RP_SCRIPT,
    RP_LOG,            /* a demo's, which may have names that this build has lost */
    RP_UNFINISHED_LOG, /* whose last line is dropped if it has no newline */
} rp_script_kind;

/* A copy of this goes on reading from the same place. */
typedef struct rp_script {
    const rp_runtime *runtime;
    rp_start_params params;
    rp_lines lines;
    uint32_t tick; /* of the last line; whoever runs an `until` moves it on */
    bool observed; /* a line has looked at that tick */
    bool ended;    /* by `end` */
    rp_script_kind kind;

    /* Of a log. */
    rp_word lost;      /* the first name so far that this build lacks: "control 'jump'" */
    rp_word lost_name; /* "jump" */
    uint32_t lost_line;
    uint64_t respelling; /* what its own names add to the digest of this build's opening lines */
} rp_script;

/* Reads the lines before the first tick. The file stays the caller's. */
bool rp_script_open(rp_script *script, const rp_runtime *runtime, rp_file *file,
                    rp_script_kind kind, rp_error *error);

/* The line's tick is absolute, and follows the lines before it. */
rp_progress rp_script_next(rp_script *script, rp_script_line *line, rp_error *error);

/* Reads a copy to the end, so that a mistake is found before anything is run or written. */
bool rp_script_check(rp_script script, rp_error *error);

/* The same for a script that is to be recorded, whose captures any system must be able to store. */
bool rp_script_check_to_record(rp_script script, rp_error *error);
