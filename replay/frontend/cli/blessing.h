/* What `bless` and `promote` share: taking each case from its verdict, by way of a draft, to its
 * new files. */
#pragma once

#include "check/batch.h"
#include "check/bless.h"
#include "check/merge.h"
#include "cli/command.h"

typedef struct rp_blessing {
    const rp_case *golden;
    const rp_finding *worst; /* the finding that best says what changed, or NULL if all are ok */
    char *draft;             /* NULL if it is refused, or verifies and is up to date */
    rp_merge *merge;         /* if a merge has left it in conflict */
    rp_verdict *repeated;    /* of the draft, if that does not verify */
    rp_bless_result result;
    rp_strings notes; /* to be said below its result */
    const char *advice;
    uint32_t changes;
} rp_blessing;

/* Blesses each case as the request's options say, and prints what became of it. */
rp_status rp_cli_bless(rp_cli *cli, const rp_corpus *corpus, rp_error *error);

void rp_say_blessing(const rp_cli *cli, const rp_blessing *one);
