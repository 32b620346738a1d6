/* What a command is, and what it is handed. */
#pragma once

#include "cli/request.h"
#include "format/demo.h"
#include "jobs/job.h"

typedef struct rp_cli {
    const char *program; /* its name, for messages */
    const char *invoked; /* and as it was typed */
    rp_runtime *runtime;
    rp_request request;
    rp_corpus corpus; /* whose scratch folder is removed when the command ends */
    FILE *results;    /* standard output, unless a file of '-' has taken that */
    rp_workers workers;

    const rp_error *breakdown; /* the game crashed or hung while its packs were loaded */
} rp_cli;

typedef enum rp_operands {
    RP_ONE_OPERAND,
    RP_TWO_OPERANDS,
    RP_NO_OPERAND,
    RP_OPERANDS,
    RP_TWO_OR_MORE_OPERANDS,
    RP_OPTIONAL_OPERAND
} rp_operands;

/* Loading a pack when it is first shown is quickest, unless a command cannot pause for that, or
 * forks a great many short jobs. */
typedef enum rp_pack_use { RP_PACKS_WHEN_SHOWN, RP_PACKS_AT_ONCE, RP_NO_PACKS } rp_pack_use;

typedef struct rp_command {
    const char *name;
    const char *usage; /* what its usage line has after its name */
    rp_operands operands;
    rp_option_set options, required;
    const char *summary;
    const char *details;
    const char *example;
    rp_pack_use packs;
    bool unsupervised;    /* otherwise all of it goes in a worker, as the game may crash */
    bool tells_breakdown; /* after one it runs again, to put that in its results */
    bool keeps_demos;     /* in the folder of -o, even after a crash */

    /* The status is the exit code. A message left in `error` is printed. */
    rp_status (*run)(rp_cli *cli, rp_error *error);
} rp_command;

extern const rp_command rp_record_command, rp_verify_command, rp_bless_command, rp_info_command,
    rp_state_command, rp_shot_command, rp_hashes_command, rp_diff_command, rp_audit_command,
    rp_fuzz_command, rp_shrink_command, rp_pack_command, rp_export_command, rp_describe_command,
    rp_promote_command, rp_frames_command, rp_find_command, rp_log_command, rp_blame_command,
    rp_debug_command;

/* `windowed` are more commands, ending in NULL. The first is the default one. */
int rp_cli_main(const rp_game *game, int argc, char **argv, const rp_command *const *windowed);

/* Opens the demo that an operand names, and prints its warnings. */
rp_demo *rp_cli_open_demo(rp_cli *cli, size_t operand, rp_error *error);

void rp_cli_warn_of_demo(const rp_cli *cli, const rp_demo *demo);

/* Adds every operand to the corpus. */
void rp_cli_gather(rp_cli *cli);

/* Makes the folder of -o, which must hold no demo. */
bool rp_cli_claim_folder(const rp_cli *cli, bool *made, rp_error *error);

/* Fails if that option is given, and is not a valid condition. */
bool rp_cli_check_condition(const rp_cli *cli, rp_option option, rp_error *error);

/* The ticks of --tick, or --from and --to, which the demo must have. */
bool rp_cli_tick_range(const rp_cli *cli, const rp_demo *demo, uint32_t *first, uint32_t *last,
                       rp_error *error);

static inline rp_status rp_status_of(bool done, const rp_error *error) {
    return done ? RP_OK : error->status;
}
