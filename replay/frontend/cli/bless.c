#include "check/reference.h"
#include "cli/blessing.h"
#include "cli/console.h"
#include "review/changes.h"

static void say_change(const rp_cli *cli, const rp_blessing *one) {
    const char *done = one->changes == 0                            ? "unchanged"
                       : rp_given(&cli->request, RP_OPTION_DRY_RUN) ? "would bless"
                                                                    : "blessed";
    const char *path = one->golden->path;
    const rp_verdict *verdict = one->worst != NULL ? &one->worst->verdict : NULL;
    if (verdict == NULL) {
        rp_say_result(cli, done, RP_OK, "%s: nothing changed%s", path,
                      one->changes > 0 ? " but its schema or version" : "");
    } else if (one->result.reseeded) {
        rp_say_result(cli, done, RP_UNFINISHED, "%s: its seed %" PRIu64 " is now %" PRIu64, path,
                      one->result.old_seed, one->result.new_seed);
    } else if (one->merge != NULL) {
        rp_say_result(cli, done, RP_UNFINISHED, "%s: it was in conflict", path);
    } else if (one->golden->demos.count == 0) {
        rp_say_result(cli, done, RP_UNFINISHED, "%s: it is new", path);
    } else if (verdict->result == RP_RESULT_DIVERGED) {
        static const char *const kinds[RP_CHANNEL_COUNT] = {"state", "moments", "pixels", "sound"};
        rp_say_result(cli, done, RP_UNFINISHED, "%s: %s changed from %s of %s", path,
                      kinds[rp_verdict_kind(verdict)],
                      rp_word_tick(verdict->first_tick, cli->runtime->game.tick_rate).text,
                      rp_path_name(one->worst->path));
        rp_say_verdict(cli, verdict);
    } else {
        rp_say_result(cli, done, RP_UNFINISHED, "%s: it was %s", path,
                      rp_result_names[verdict->result]);
        rp_say_verdict(cli, verdict);
    }
}

void rp_say_blessing(const rp_cli *cli, const rp_blessing *one) {
    const rp_error *error = &one->result.error;
    if (error->status == RP_OK) {
        say_change(cli, one);
    } else {
        rp_say_result(cli, "refused", error->status, "%s", one->golden->path);
    }
    for (size_t i = 0; i < one->notes.count; i++) {
        rp_say(cli, "    %s", one->notes.items[i]);
    }
    if (one->repeated != NULL) {
        rp_say_verdict(cli, one->repeated);
    }
    if (error->status != RP_OK) {
        rp_say_error(cli, error);
    }
    if (one->advice != NULL) {
        rp_say_advice(cli, one->advice);
    }
}

static bool check_options(const rp_cli *cli, rp_error *error) {
    const char *only = cli->request.text[RP_OPTION_ONLY];
    const char *reference = cli->request.text[RP_OPTION_REFERENCE];
    if (only != NULL && reference == NULL) {
        return RP_FAIL(error, RP_USAGE, "--only needs the --reference that verify was given");
    }
    return (only == NULL || rp_change_ids_check(only, error)) &&
           (reference == NULL || rp_reference_check(reference, cli->runtime, error));
}

static rp_status run(rp_cli *cli, rp_error *error) {
    if (!check_options(cli, error)) {
        return error->status;
    }
    rp_cli_gather(cli);
    return rp_cli_bless(cli, &cli->corpus, error);
}

const rp_command rp_bless_command = {
    .name = "bless",
    .usage = "PATH...",
    .operands = RP_OPERANDS,
    .options = RP_WITH(DRY_RUN) | RP_WITH(JOBS) | RP_WITH(REFERENCE) | RP_WITH(ONLY) |
               RP_WITH(FORCE) | RP_WITH(RESEED),
    .summary = "Record golden cases from their inputs: a new one, or after a change that is meant",
    .details =
        "It says what changed in each. It refuses one that fails a check or does not repeat,\n"
        "and a plain demo whose outcome has changed.",
    .example = "goldens --dry-run",
    .run = run,
};
