/* What an output flag may replace: an empty file, or an earlier output of the same kind. */
#pragma once

#include "cli/command.h"

typedef enum rp_output_kind {
    RP_OUTPUT_JSON,
    RP_OUTPUT_JUNIT,
    RP_OUTPUT_REPORT,
    RP_OUTPUT_PICTURE,
    RP_OUTPUT_VIDEO, /* or sound, by its name */
} rp_output_kind;

/* Fails for an input, a file of a demo or a golden case, or a file of another kind. NULL and "-"
 * pass. */
bool rp_output_check(const rp_cli *cli, const char *path, rp_output_kind kind, rp_error *error);
