#include "check/bless.h"
#include "check/batch.h"
#include "cli/console.h"
#include "format/layout.h"

typedef struct blessing {
    const rp_case *golden;
    const rp_finding *worst; /* the finding that best says what changed, or NULL if all are ok */
    char *draft;             /* NULL if it is refused, or verifies and is up to date */
    rp_verdict *repeated;    /* of the draft, if that does not verify */
    rp_error error;
} blessing;

typedef struct blesser {
    rp_cli *cli;
    blessing *items;
    blessing **drafted; /* those with a draft to record */
    size_t drafted_count;
    bool dry;
} blesser;

static bool is_recorded(const blessing *one) {
    return one->draft != NULL && one->error.status == RP_OK;
}

static void describe(void *context, size_t job, rp_buffer *input) {
    const blessing *one = ((const blesser *)context)->drafted[job];
    const rp_path draft = rp_path_of(one->draft);
    rp_buffer_add(input, &draft, sizeof draft);
    rp_case_write(one->golden, input);
}

static void note(void *context, size_t job, const rp_worker_exit *end, void *error) {
    ((const blesser *)context)->drafted[job]->error =
        end->kind != RP_WORKER_DONE ? end->error : *(const rp_error *)error;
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

static void prepare(blesser *all, const rp_batch *batch) {
    rp_cli *cli = all->cli;
    for (size_t i = 0; i < batch->count; i++) {
        const rp_finding *finding = &batch->findings[i];
        blessing *one = &all->items[finding->owner - cli->corpus.cases];
        one->worst = rank(finding) > rank(one->worst) ? finding : one->worst;
    }
    for (size_t i = 0; i < cli->corpus.count; i++) {
        blessing *one = &all->items[i];
        const rp_case *golden = one->golden = &cli->corpus.cases[i];
        if (golden->fault != NULL) {
            one->error = *golden->fault;
        } else if (rp_corpus_is_extracted(&cli->corpus, golden->path) && !all->dry) {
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
            all->drafted[all->drafted_count++] = one;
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
                      kinds[rp_verdict_kind(verdict)],
                      rp_word_tick(verdict->first_tick, cli->runtime->game.tick_rate).text,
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
    free(one->repeated);
    return one->error.status;
}

static void refuse(blessing *one, const rp_verdict *verdict) {
    const rp_status status = rp_result_status(verdict->result);
    if (rp_status_worse(one->error.status, status) != one->error.status) {
        one->repeated = rp_resize(one->repeated, sizeof *verdict);
        *one->repeated = *verdict;
        rp_error_set(&one->error, status, "%s: %s", one->golden->path,
                     verdict->unmet
                         ? "a golden must pass every check, on every tick"
                         : "its new recording does not repeat in a fresh process; run audit");
    }
}

/* Refuses each draft that does not verify. */
static bool repeat(const blesser *all, rp_backend backend, rp_error *error) {
    rp_corpus drafts = {.scratch = all->cli->corpus.scratch};
    size_t *ends = rp_allocate(all->drafted_count, sizeof *ends); /* of each draft's cases */
    for (size_t i = 0; i < all->drafted_count; i++) {
        if (is_recorded(all->drafted[i])) {
            rp_corpus_add(&drafts, all->drafted[i]->draft);
        }
        ends[i] = drafts.count;
    }
    rp_batch batch = {all->cli->workers, &drafts, {.checking = RP_CHECK_EVERY_TICK}};
    batch.workers.backend = backend;
    const bool ran = rp_batch_run(&batch, error);
    for (size_t i = 0, draft = 0; ran && i < batch.count; i++) {
        while (batch.findings[i].owner >= drafts.cases + ends[draft]) {
            draft++;
        }
        refuse(all->drafted[draft], &batch.findings[i].verdict);
    }
    free(batch.findings);
    free(ends);
    rp_corpus_free(&drafts);
    return ran;
}

/* A fork has the same addresses as the worker that recorded, and would pass a state that holds one.
 * It must do where the program cannot start itself: under an emulator, or if it made up its own
 * arguments. */
static bool record_and_repeat(blesser *all, rp_error *error) {
    const rp_pool pool = {&all->cli->workers, &rp_bless_job, all->drafted_count, all,
                          describe,           note};
    return rp_pool_run(&pool, error) &&
           (repeat(all, RP_SPAWNED, error) || repeat(all, RP_FORKED, error));
}

static rp_status run(rp_cli *cli, rp_error *error) {
    if (cli->runtime->missing_packs != 0) {
        rp_error_set(error, RP_BAD_INPUT, "nothing was blessed, as an asset pack did not load");
        return RP_BAD_INPUT;
    }
    rp_cli_gather(cli);
    rp_batch batch = {cli->workers, &cli->corpus, {.checking = RP_CHECK_EVERY_TICK}};
    blesser all = {cli, rp_allocate(cli->corpus.count, sizeof(blessing)),
                   rp_allocate(cli->corpus.count, sizeof(blessing *)),
                   .dry = rp_given(&cli->request, RP_OPTION_DRY_RUN)};
    rp_status status = RP_ENVIRONMENT;
    if ((!all.dry || rp_folder_make_private(cli->corpus.scratch.text, error)) &&
        rp_batch_run(&batch, error)) {
        prepare(&all, &batch);
        const bool ran = record_and_repeat(&all, error);
        status = RP_OK;
        for (size_t i = 0; i < cli->corpus.count; i++) {
            all.items[i].error = ran ? all.items[i].error : *error;
            status = rp_status_worse(status, conclude(&all, &all.items[i]));
        }
    }
    free(all.drafted);
    free(all.items);
    free(batch.findings);
    return status;
}

const rp_command rp_bless_command = {
    .name = "bless",
    .usage = "PATH...",
    .operands = RP_OPERANDS,
    .options = RP_WITH(DRY_RUN) | RP_WITH(JOBS),
    .summary = "Make golden cases anew from their inputs",
    .details =
        "It says what changed in each, and refuses one that fails a check or does not repeat.",
    .example = "goldens --dry-run",
    .run = run,
};
