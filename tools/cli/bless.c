#include "check/bless.h"
#include "check/survey.h"
#include "cli/console.h"
#include "cli/repeat.h"
#include "cli/telling.h"
#include "core/memory.h"
#include "demo/names.h"

#include <stdlib.h>

typedef struct blessing {
    const rp_case *golden;
    const rp_finding *worst;    /* the finding that best says what changed, or NULL if all are ok */
    char *draft;                /* NULL if it is refused, or verifies and is up to date */
    const rp_verdict *repeated; /* of the draft, if that does not verify */
    rp_error error;
} blessing;

typedef struct blesser {
    rp_cli *cli;
    blessing *items;
    bool dry;
} blesser;

static bool is_recorded(const blessing *one) {
    return one->draft != NULL && one->error.status == RP_OK;
}

static void record(void *context, size_t job, void *error) {
    const blesser *all = context;
    const blessing *one = &all->items[job];
    if (one->draft != NULL && rp_bless_record(all->cli->runtime, one->golden, one->draft, error)) {
        *(rp_error *)error = (rp_error){RP_OK};
    }
}

static void note(void *context, size_t job, const rp_fate *fate, void *error) {
    const blesser *all = context;
    blessing *one = &all->items[job];
    if (fate->kind != RP_FATE_DONE) {
        rp_fate_report(fate, all->cli->runtime->game.tick_rate, &one->error);
    } else if (one->draft != NULL) {
        one->error = *(const rp_error *)error;
    }
}

static uint32_t rank(const rp_finding *finding) {
    if (finding == NULL || finding->verdict.result == RP_RESULT_OK) {
        return 0;
    }
    return finding->verdict.result != RP_RESULT_DIVERGED ? 1
           : finding->verdict.state_differs              ? 3
                                                         : 2;
}

/* Blessing such a demo alone would pass by the script's `expect` lines. */
static bool belongs_to_a_script(const rp_case *golden) {
    const rp_path demo = rp_path_absolute(golden->path);
    return !golden->scripted && rp_is_numbered(rp_path_name(demo.text)) &&
           rp_exists(rp_path_join(rp_path_parent(demo.text).text, RP_SCRIPT_FILE).text);
}

static void prepare(const blesser *all, const rp_survey *survey) {
    rp_cli *cli = all->cli;
    for (size_t i = 0; i < survey->count; i++) {
        const rp_finding *finding = &survey->findings[i];
        blessing *one = &all->items[finding->owner - cli->corpus.cases];
        one->worst = rank(finding) > rank(one->worst) ? finding : one->worst;
    }
    for (size_t i = 0; i < cli->corpus.count; i++) {
        blessing *one = &all->items[i];
        const rp_case *golden = one->golden = &cli->corpus.cases[i];
        if (golden->fault != NULL) {
            one->error = *golden->fault;
        } else if (rp_corpus_is_unpacked(&cli->corpus, golden->path) && !all->dry) {
            rp_error_set(&one->error, RP_BAD_INPUT,
                         "it is in a zip, which bless does not rewrite; "
                         "'record DEMO -o DIR' makes a folder of it");
        } else if (belongs_to_a_script(golden)) {
            rp_error_set(&one->error, RP_BAD_INPUT,
                         "%s: it is made by the " RP_SCRIPT_FILE " beside it; bless that folder",
                         golden->path);
        } else if (one->worst != NULL || !rp_bless_is_current(cli->runtime, golden)) {
            const rp_path aside = rp_path_format("%s/draft-%zu", cli->corpus.scratch.text, i);
            one->draft = rp_duplicate(all->dry ? aside.text : rp_bless_draft_name(golden).text);
        }
    }
}

static void say_change(const blesser *all, const blessing *one, uint32_t changes) {
    const rp_cli *cli = all->cli;
    const char *done = changes == 0 ? "unchanged" : all->dry ? "would bless" : "blessed";
    const char *path = one->golden->path;
    if (one->worst == NULL) {
        rp_say_result(cli, done, RP_OK, "%s: nothing changed%s", path,
                      changes > 0 ? " but its schema or version" : "");
        return;
    }
    const rp_verdict *verdict = &one->worst->verdict;
    if (verdict->result == RP_RESULT_DIVERGED) {
        static const char *const kinds[RP_CHANNEL_COUNT] = {"state", "pixels", "sound"};
        rp_say_result(cli, done, RP_UNFINISHED, "%s: %s changed from %s of %s", path,
                      kinds[rp_verdict_kind(verdict)], rp_tell_tick(cli, verdict->first_tick).text,
                      rp_path_name(one->worst->path));
    } else if (one->golden->demos.count == 0) {
        rp_say_result(cli, done, RP_UNFINISHED, "%s: it is new", path);
        return;
    } else {
        rp_say_result(cli, done, RP_UNFINISHED, "%s: it was %s", path,
                      rp_result_names[verdict->result]);
    }
    rp_say_verdict(cli, verdict);
}

static rp_status conclude(const blesser *all, blessing *one) {
    const rp_cli *cli = all->cli;
    uint32_t changes = 0;
    if (is_recorded(one) &&
        rp_bless_adopt(cli->runtime, one->golden, one->draft, all->dry, &changes, &one->error)) {
        one->error.status = RP_OK;
        if (changes == 0 && one->worst != NULL) {
            rp_error_set(&one->error, rp_result_status(one->worst->verdict.result),
                         "%s: making it anew changes nothing, and it still fails to verify: %s",
                         one->worst->path,
                         one->worst->verdict.message[0] != '\0' ? one->worst->verdict.message
                                                                : "run audit");
        }
    }
    if (one->draft != NULL) {
        rp_remove(one->draft);
        free(one->draft);
    }
    if (one->error.status == RP_OK) {
        say_change(all, one, changes);
    } else {
        rp_say_result(cli, "refused", one->error.status, "%s", one->golden->path);
        if (one->repeated != NULL) {
            rp_say_verdict(cli, one->repeated);
        }
        rp_say_error(cli, &one->error);
        if (one->error.status == RP_DIVERGED && one->golden->scripted && one->repeated == NULL) {
            rp_say_advice(cli, "if the game is right, correct " RP_SCRIPT_FILE " and bless again");
        }
    }
    return one->error.status;
}

/* Refuses each draft that does not verify. The caller frees `verdicts`. */
static bool repeat(const blesser *all, rp_verdict **verdicts, rp_error *error) {
    blessing *end = all->items + all->cli->corpus.count;
    rp_strings drafts = {0};
    for (const blessing *one = all->items; one < end; one++) {
        if (is_recorded(one)) {
            rp_strings_add(&drafts, one->draft);
        }
    }
    const rp_verdict *verdict = *verdicts = rp_allocate(drafts.count, sizeof **verdicts);
    const bool ran = rp_repeat_drafts(all->cli, &drafts, *verdicts, error);
    for (blessing *one = all->items; ran && one < end; one++) {
        if (is_recorded(one) && verdict++->result != RP_RESULT_OK) {
            one->repeated = verdict - 1;
            rp_error_set(&one->error, rp_result_status(one->repeated->result), "%s: %s",
                         one->golden->path,
                         one->repeated->unmet
                             ? "a golden must pass every check, on every tick"
                             : "its new recording does not repeat in a fresh process; run audit");
        }
    }
    rp_strings_free(&drafts);
    return ran;
}

static rp_status run(rp_cli *cli, rp_error *error) {
    if (rp_repeat_is_asked()) {
        return rp_status_of(rp_repeat_serve(cli, error), error);
    }
    if (cli->runtime->missing_packs != 0) {
        rp_error_set(error, RP_BAD_INPUT, "nothing was blessed, as an asset pack did not load");
        return RP_BAD_INPUT;
    }
    rp_cli_gather(cli);
    const uint32_t workers = (uint32_t)cli->request.number[RP_OPTION_JOBS];
    rp_survey survey = {cli->runtime,
                        &cli->corpus,
                        {.checking = RP_CHECK_EVERY_TICK},
                        .workers = workers,
                        .patience = rp_cli_patience(cli)};
    blesser all = {cli, rp_allocate(cli->corpus.count, sizeof(blessing)),
                   rp_given(&cli->request, RP_OPTION_DRY_RUN)};
    const rp_pool pool = {cli->corpus.count, workers, survey.patience,  &all,
                          cli->runtime,      record,  sizeof(rp_error), note};
    rp_verdict *verdicts = NULL;
    rp_status status = RP_ENVIRONMENT;
    if ((!all.dry || rp_folder_make_private(cli->corpus.scratch.text, error)) &&
        rp_survey_run(&survey, error)) {
        prepare(&all, &survey);
        const bool ran = rp_pool_run(&pool, error) && repeat(&all, &verdicts, error);
        status = RP_OK;
        for (size_t i = 0; i < cli->corpus.count; i++) {
            all.items[i].error = ran ? all.items[i].error : *error;
            status = rp_status_worse(status, conclude(&all, &all.items[i]));
        }
    }
    free(verdicts);
    free(all.items);
    free(survey.findings);
    return status;
}

const rp_command rp_bless_command = {
    .name = "bless",
    .operands = "PATH...",
    .least_operands = 1,
    .most_operands = RP_ANY_NUMBER,
    .options = RP_WITH(DRY_RUN) | RP_WITH(JOBS),
    .summary = "Make golden cases anew from their inputs",
    .details =
        "It says what changed in each, and refuses one that fails a check or does not repeat.",
    .example = "goldens --dry-run",
    .needs_packs = true,
    .supervised = true,
    .run = run,
};
