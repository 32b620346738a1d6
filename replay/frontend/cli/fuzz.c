#include "cli/console.h"
#include "search/keep.h"
#include "search/unreached.h"
#include "sim/save.h"

/* What the kept demos add up to. */
typedef struct tally {
    const rp_cli *cli;
    rp_status worst;
    uint32_t news, failures;
    bool reached;
} tally;

static void say_progress(const rp_search *search) {
    rp_say_progress("fuzzing: %" PRIu64 " ticks, %u features, %zu failure%s", search->ticks,
                    search->archive.entry_count, search->failure_count,
                    rp_plural(search->failure_count));
}

static void say_kept(void *context, const rp_kept *demo) {
    tally *sum = context;
    const rp_cli *cli = sum->cli;
    if (demo->kind == RP_KEPT_NEWS) {
        sum->news++;
        return;
    }
    const char *until = demo->result->reached ? cli->request.text[RP_OPTION_UNTIL] : NULL;
    const rp_status status = demo->kind == RP_KEPT_GOAL ? RP_OK
                             : until != NULL
                                 ? RP_DIVERGED
                                 : rp_trial_tell(&cli->runtime->game, demo->result).status;
    const rp_shrink *shrunk = demo->shrunk;
    rp_say_result(cli,
                  status == RP_OK        ? "reached"
                  : status == RP_CRASHED ? "crashed"
                                         : "failed",
                  status, "%s%s", demo->path,
                  shrunk != NULL
                      ? rp_word_format(" (%zu event%s in %u tick%s%s)", shrunk->events_after,
                                       rp_plural(shrunk->events_after), shrunk->inputs->ticks,
                                       rp_plural(shrunk->inputs->ticks),
                                       shrunk->is_least ? "" : "; shrink may cut more")
                            .text
                      : "");
    rp_say_trial(cli, demo->result, until);
    if (demo->kind == RP_KEPT_UNREPEATED) {
        rp_say(cli, "    that was after a snapshot, and the same input from the start does not do "
                    "it; run audit");
    }
    sum->worst = rp_status_worse(sum->worst, status);
    sum->failures += status != RP_OK;
    sum->reached = sum->reached || status == RP_OK;
}

static void say_unreached(const rp_cli *cli, const rp_search *search) {
    rp_strings lines = {0};
    rp_tell_unreached(&search->archive, &lines);
    rp_say(cli, lines.count > 0 ? "never reached:" : "every enum value and moment was reached");
    for (size_t i = 0; i < lines.count; i++) {
        rp_say(cli, "    %s", lines.items[i]);
    }
    rp_strings_free(&lines);
}

static rp_status conclude(const rp_cli *cli, rp_search *search, rp_error *error) {
    const char *folder = cli->request.text[RP_OPTION_OUTPUT];
    tally sum = {cli};
    if (!rp_keep_finds(&(rp_keeping){search, folder, rp_say_shrinking, say_kept, &sum}, error)) {
        return error->status;
    }
    *error = (rp_error){RP_OK};
    rp_path line = rp_path_format("%s failure%s in %" PRIu64 " ticks",
                                  sum.failures > 0 ? rp_word_format("%u", sum.failures).text : "no",
                                  sum.failures > 1 ? "s" : "", search->ticks);
    if (search->failure_count == RP_MOST_FAILURES) {
        RP_APPEND(line.text, ", which is the most that are kept");
    }
    if (search->until != NULL && !sum.reached) {
        RP_APPEND(line.text, "; '%s' was not reached", search->until);
    }
    if (sum.news > 0) {
        RP_APPEND(line.text, "; %s has %u demo%s of what was new", folder, sum.news,
                  rp_plural(sum.news));
    }
    rp_say(cli, "%s", line.text);
    if (!sum.reached) {
        say_unreached(cli, search);
    }
    return search->until == NULL ? sum.worst : sum.reached ? RP_OK : RP_DIVERGED;
}

/* A demo has only the keys that it touched, and other input may touch the rest. */
static bool add_demo(rp_cli *cli, rp_search *search, const char *path, rp_error *error) {
    rp_demo *demo = rp_demo_open(cli->runtime, path, error);
    if (demo == NULL) {
        return false;
    }
    rp_cli_warn_of_demo(cli, demo);
    for (uint32_t key = 0; key < cli->runtime->key_count; key++) {
        if (demo->saves.files[key].size == 0) {
            rp_save_encode_absent(&demo->saves.files[key]);
        }
    }
    const bool added = rp_inputs_of_demo(demo, RP_PUSH(search->starts, search->start_count), error);
    rp_demo_close(demo);
    return added;
}

static bool add_starts(rp_cli *cli, rp_search *search, rp_error *error) {
    const rp_request *request = &cli->request;
    if (request->sources.count == 0 || request->settings.count > 0) {
        rp_inputs *fresh = RP_PUSH(search->starts, search->start_count);
        rp_saves empty = {0};
        rp_saves_clear(&empty, cli->runtime);
        rp_saves_encode(&empty, &fresh->saves);
        rp_saves_free(&empty);
        fresh->params = rp_start_params_new(cli->runtime, search->seed);
        if (!rp_request_apply_settings(request, cli->runtime, &fresh->params, error)) {
            return false;
        }
        search->fixed_settings = fresh->params.given;
    }
    cli->corpus.demos_only = true;
    for (size_t i = 0; i < request->sources.count; i++) {
        rp_corpus_add(&cli->corpus, request->sources.items[i]);
    }
    bool going = true;
    for (size_t i = 0; going && i < cli->corpus.count; i++) {
        const rp_case *found = &cli->corpus.cases[i];
        going = rp_case_has_demos(found, error);
        for (size_t demo = 0; going && demo < found->demos.count; demo++) {
            going = add_demo(cli, search, found->demos.items[demo], error);
        }
    }
    return going;
}

static rp_status run(rp_cli *cli, rp_error *error) {
    const rp_request *request = &cli->request;
    const bool has_ticks = rp_given(request, RP_OPTION_TICKS);
    const bool has_seconds =
        rp_given(request, RP_OPTION_SECONDS) || (!has_ticks && rp_given(request, RP_OPTION_UNTIL));
    rp_search search = {cli->workers,
                        request->number[RP_OPTION_SEED],
                        has_ticks || !has_seconds ? request->number[RP_OPTION_TICKS] : 0,
                        has_seconds ? request->number[RP_OPTION_SECONDS] : 0,
                        request->text[RP_OPTION_UNTIL],
                        .progress = say_progress};
    bool made_folder = false;
    const bool searched =
        rp_cli_check_condition(cli, RP_OPTION_UNTIL, error) && add_starts(cli, &search, error) &&
        rp_cli_claim_folder(cli, &made_folder, error) && rp_search_run(&search, error);
    const rp_status status = searched ? conclude(cli, &search, error) : error->status;
    if (made_folder) {
        rp_remove_if_empty(request->text[RP_OPTION_OUTPUT]);
    }
    rp_search_free(&search);
    return status;
}

const rp_command rp_fuzz_command = {
    .name = "fuzz",
    .usage = "-o DIR",
    .operands = RP_NO_OPERAND,
    .options = RP_WITH(SEED) | RP_WITH(TICKS) | RP_WITH(SECONDS) | RP_WITH(SET) |
               RP_WITH(FROM_DEMOS) | RP_WITH(UNTIL) | RP_WITH(JOBS),
    .required = RP_WITH(OUTPUT),
    .summary = "Search for failures, or for a goal, by playing on from each state that is new",
    .details = "DIR gets the demos that show the most, and last one of each failure, shrunk. With\n"
               "--ticks, one seed always gives the same demos.",
    .example = "-o out --from goldens --seconds 60",
    .packs = RP_PACKS_AT_ONCE,
    .run = run,
};
