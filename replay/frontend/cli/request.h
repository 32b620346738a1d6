/* A command line, parsed. */
#pragma once

#include "check/index.h"

typedef enum rp_option {
    RP_OPTION_OUTPUT,
    RP_OPTION_PROFILE,
    RP_OPTION_SEED,
    RP_OPTION_SET,
    RP_OPTION_TRACE,
    RP_OPTION_JSON,
    RP_OPTION_AS_JSON,
    RP_OPTION_JUNIT,
    RP_OPTION_MARKDOWN,
    RP_OPTION_REPORT,
    RP_OPTION_JOBS,
    RP_OPTION_SHARD,
    RP_OPTION_STATE_ONLY,
    RP_OPTION_REFERENCE,
    RP_OPTION_DRY_RUN,
    RP_OPTION_ONLY,
    RP_OPTION_FORCE,
    RP_OPTION_RESEED,
    RP_OPTION_TICK,
    RP_OPTION_FROM,
    RP_OPTION_TO,
    RP_OPTION_COSMETIC_SEED,
    RP_OPTION_SOUND,
    RP_OPTION_TICKS,
    RP_OPTION_SECONDS,
    RP_OPTION_FROM_DEMOS,
    RP_OPTION_WHERE,
    RP_OPTION_PLOT,
    RP_OPTION_UNTIL,
    RP_OPTION_SCALE,
    RP_OPTION_TIMEOUT,
    RP_OPTION_HELP,
    RP_OPTION_COUNT,
} rp_option;

/* A set of them. */
typedef uint64_t rp_option_set;
#define RP_WITH(option) (UINT64_C(1) << RP_OPTION_##option)

typedef struct rp_request {
    const char *text[RP_OPTION_COUNT]; /* NULL for an option that was not given */
    uint64_t number[RP_OPTION_COUNT];  /* of a numeric one, or its default */
    rp_shard shard;
    rp_strings settings; /* each KEY=VALUE */
    rp_strings sources;  /* each --from PATH */
    rp_strings operands;
    rp_strings paths; /* where `text` points, for the options that take one */
} rp_request;

/* `arguments[0]` is skipped. The caller frees the request. */
bool rp_request_parse(rp_request *request, int count, char **arguments, rp_option_set allowed,
                      rp_error *error);
void rp_request_free(rp_request *request);

static inline bool rp_given(const rp_request *request, rp_option option) {
    return request->text[option] != NULL;
}

/* "--tick", and "--tick N" */
rp_word rp_option_flag(rp_option option);
rp_word rp_option_usage(rp_option option);
const char *rp_option_help(rp_option option);

/* Applies --set to the start parameters. */
bool rp_request_apply_settings(const rp_request *request, const rp_runtime *runtime,
                               rp_start_params *params, rp_error *error);
