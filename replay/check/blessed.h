/* blessed.txt: the demos and captures that bless made from a case's script. It shows that a folder
 * had a script, how many checks that had, and what bless may replace. */
#pragma once

#include "format/corpus.h"

typedef struct rp_blessed {
    bool is_listed;   /* a case of format 1 has no such file */
    rp_strings paths; /* within the case: "0001", "captures/won.png" */
    uint64_t checks;  /* `expect` and `until` lines */
} rp_blessed;

/* The list that a case has. */
rp_blessed rp_blessed_read(const char *folder);

/* The demos and captures that it holds. */
rp_strings rp_blessed_find(const char *folder);

/* Gives the case a list of these. */
bool rp_blessed_write(const char *folder, const rp_strings *paths, rp_error *error);

/* Fails if the script has lost checks, which would change none of its demos. */
bool rp_blessed_has_its_checks(const char *folder, rp_error *error);

/* Whether the case's file is the list of what it holds. */
bool rp_blessed_is_current(const char *folder);
