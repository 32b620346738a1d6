/* Running gdb on a copy of this program, which replays a demo as its debuggee. */
#pragma once

#include "history/blame.h"
#include "jobs/stack.h"

typedef struct rp_gdb {
    const rp_demo *demo;
    const rp_strings *arguments; /* how this process's command line ends */
    const char *scratch;         /* a folder for gdb's script, which the caller removes */
} rp_gdb;

/* The last write that had a part in the change. */
typedef struct rp_write {
    rp_stack stack;
    bool has_lines;   /* the game was built with debug information */
    uint64_t earlier; /* how many others changed those bytes on that tick */
} rp_write;

bool rp_gdb_watch(const rp_gdb *gdb, const rp_blame *blame, rp_write *write, rp_error *error);

/* Hands the terminal to gdb, stopped as the game enters `tick`. `options` are the user's. */
bool rp_gdb_debug(const rp_gdb *gdb, uint32_t tick, const rp_strings *options, rp_error *error);
