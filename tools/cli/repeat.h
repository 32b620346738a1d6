/* Seeing that what bless has recorded verifies in a fresh process. */
#ifndef RP_CLI_REPEAT_H
#define RP_CLI_REPEAT_H

#include "check/verdict.h"
#include "cli/command.h"

/* Verifies each draft, with every tick's ranges and invariants, and fills in the gravest verdict of
 * each. */
bool rp_repeat_drafts(const rp_cli *cli, const rp_strings *drafts, rp_verdict *verdicts,
                      rp_error *error);

/* Whether this process was started by that call. If so, its whole task is rp_repeat_serve. */
bool rp_repeat_is_asked(void);
bool rp_repeat_serve(const rp_cli *cli, rp_error *error);

#endif
