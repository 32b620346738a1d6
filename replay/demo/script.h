/* Reading a script or an input log, one line at a time. */
#ifndef RP_DEMO_SCRIPT_H
#define RP_DEMO_SCRIPT_H

#include "demo/order.h"
#include "os/lines.h"

/* A copy of this goes on reading from the same place. */
typedef struct rp_script {
    const rp_runtime *runtime;
    rp_opening opening;
    rp_lines lines;
    uint32_t tick;    /* of the last line; whoever runs an `until` moves it on */
    bool observed;    /* a line has looked at that tick */
    bool ended;       /* by `end` */
    bool may_be_torn; /* a last line without its newline was cut off, and is dropped */
} rp_script;

/* Reads the lines before the first tick. The file stays the caller's. */
bool rp_script_open(rp_script *script, const rp_runtime *runtime, rp_file *file, bool may_be_torn,
                    rp_error *error);

/* The order's tick is absolute, and follows the lines before it. */
rp_progress rp_script_next(rp_script *script, rp_order *order, rp_error *error);

/* Reads a copy to the end, so that a mistake is found before anything is run or written. */
bool rp_script_check(rp_script script, rp_error *error);

#endif
