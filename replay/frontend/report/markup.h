/* Writing HTML and XML. */
#pragma once

#include "check/batch.h"
#include "report/plain.h"

typedef struct rp_markup {
    const rp_corpus *corpus;
    const rp_game *game;
    rp_buffer bytes;
} rp_markup;

/* Adds `pattern`, with the next argument in place of each %s or %u. A %s is always escaped, so
 * there is no way to pass a name on as markup. */
void rp_mark_up(rp_markup *out, const char *pattern, ...) RP_PRINTF(2);
