/* Writing HTML, XML and Markdown. */
#pragma once

#include "report/plain.h"
#include "report/reports.h"

typedef struct rp_markup {
    const rp_corpus *corpus;
    const rp_game *game;
    bool is_markdown;
    rp_buffer bytes;
} rp_markup;

/* Adds `pattern`, with the next argument in place of each %s or %u. A %s is always escaped, so
 * there is no way to pass a name on as markup. */
void rp_mark_up(rp_markup *out, const char *pattern, ...) RP_PRINTF(2);

/* What goes before a command for this game, which is `program` unless an adapter runs it, and what
 * goes after its arguments. The first ends in a space, and the second starts with one. */
void rp_mark_up_before_command(rp_markup *out, const rp_report *report, const char *program);
void rp_mark_up_after_command(rp_markup *out, const rp_report *report);

/* The command that blesses some changes, up to their ids. */
void rp_mark_up_bless_only(rp_markup *out, const rp_report *report);

/* "3 changes in 40 of 43 demos" */
rp_word rp_review_tally(const rp_review *review);
