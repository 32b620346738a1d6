#include "cli/blessing.h"

#include "check/meaning.h"
#include "cli/console.h"
#include "record/run.h"
#include "review/changes.h"

typedef struct blesser {
    rp_cli *cli;
    const rp_corpus *corpus;
    rp_blessing *items;
    rp_blessing **drafted; /* those with a draft to record */
    size_t drafted_count;
    bool dry;
} blesser;

static bool is_recorded(const rp_blessing *one) {
    return one->draft != NULL && one->result.error.status == RP_OK;
}

static void describe(void *context, size_t job, rp_buffer *input) {
    const blesser *all = context;
    const rp_blessing *one = all->drafted[job];
    const rp_bless_input head = {rp_path_of(one->draft),
                                 rp_given(&all->cli->request, RP_OPTION_RESEED)};
    rp_case source = *one->golden;
    if (one->merge != NULL && !source.scripted) {
        source.path = one->merge->parents[0].folder.text;
    }
    rp_buffer_add(input, &head, sizeof head);
    rp_case_write(&source, input);
}

static void note(void *context, size_t job, const rp_worker_exit *end, void *result) {
    rp_blessing *one = ((const blesser *)context)->drafted[job];
    one->result = *(const rp_bless_result *)result;
    one->result.error = end->kind != RP_WORKER_DONE ? end->error : one->result.error;
    if (one->result.error.status == RP_DIVERGED && one->golden->scripted) {
        one->advice = rp_given(&((const blesser *)context)->cli->request, RP_OPTION_RESEED)
                          ? "if the game is right, correct " RP_SCRIPT_FILE " and bless again"
                          : "if the game is right, correct " RP_SCRIPT_FILE " and bless again; if "
                            "only its luck has changed, add --reseed";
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

static bool may_be_blessed(const blesser *all, rp_blessing *one, rp_error *error) {
    const rp_case *golden = one->golden;
    if (golden->fault != NULL) {
        *error = *golden->fault;
        return false;
    }
    if (rp_corpus_is_extracted(all->corpus, golden->path) && !all->dry) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "it is in a zip, which bless does not rewrite; "
                       "'record DEMO -o DIR' makes a folder of it");
    }
    if (belongs_to_a_script(golden)) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "%s: it is made by the " RP_SCRIPT_FILE " beside it; bless that folder",
                       golden->path);
    }
    if (one->worst != NULL && rp_folder_make_private(all->corpus->scratch.text, RP_UNTOLD)) {
        one->merge = rp_merge_fetch(
            golden,
            rp_path_format("%s/merge-%td", all->corpus->scratch.text, one - all->items).text);
    }
    if (one->merge != NULL && !golden->scripted &&
        !rp_merge_has_one_input(all->cli->runtime, one->merge, error)) {
        return RP_FAIL_AT(error, "%s", golden->path);
    }
    return true;
}

static void prepare(blesser *all, const rp_batch *batch, const rp_review *review) {
    const char *only = all->cli->request.text[RP_OPTION_ONLY];
    for (size_t i = 0; i < batch->count; i++) {
        const rp_finding *finding = &batch->findings[i];
        rp_blessing *one = &all->items[finding->owner - all->corpus->cases];
        one->worst = rank(finding) > rank(one->worst) ? finding : one->worst;
    }
    for (size_t i = 0; i < all->corpus->count; i++) {
        rp_blessing *one = &all->items[i];
        const rp_case *golden = one->golden = &all->corpus->cases[i];
        if (may_be_blessed(all, one, &one->result.error) &&
            (only == NULL || one->worst == NULL ||
             rp_review_allows(review, one->worst, &one->result.error)) &&
            (one->worst != NULL || !rp_bless_is_current(all->cli->runtime, golden))) {
            const rp_path aside = rp_path_format("%s/draft-%zu", all->corpus->scratch.text, i);
            one->draft = rp_duplicate(all->dry ? aside.text : rp_bless_draft_name(golden).text);
            all->drafted[all->drafted_count++] = one;
        }
    }
}

/* A script's checks say what it must do. A plain demo has only its recording to say so. After a
 * merge, the meaning of either side will do. */
static bool keeps_its_meaning(const blesser *all, rp_blessing *one) {
    const rp_runtime *runtime = all->cli->runtime;
    const rp_path fresh = rp_run_demo_path(one->draft, 1);
    const char *old = one->merge != NULL ? one->merge->parents[0].folder.text : one->golden->path;
    rp_error how;
    if (one->golden->scripted || one->worst == NULL ||
        !rp_meaning_has_changed(runtime, old, fresh.text, &how) ||
        (one->merge != NULL && !rp_meaning_has_changed(runtime, one->merge->parents[1].folder.text,
                                                       fresh.text, RP_UNTOLD))) {
        return true;
    }
    if (rp_given(&all->cli->request, RP_OPTION_FORCE)) {
        rp_strings_add(&one->notes,
                       rp_path_format("its outcome has changed: %s", how.message).text);
        return true;
    }
    one->advice = "if that outcome is meant, add --force. 'promote', run with the build that "
                  "recorded it, makes a case that outlasts a change of pace";
    return RP_FAIL(&one->result.error, RP_DIVERGED, "%s: its outcome has changed: %s",
                   one->golden->path, how.message);
}

static void adopt(const blesser *all, rp_blessing *one) {
    const rp_runtime *runtime = all->cli->runtime;
    rp_error *error = &one->result.error;
    for (size_t side = 0; one->merge != NULL && side < RP_COUNT(one->merge->parents); side++) {
        rp_merge_tell(runtime, &one->merge->parents[side], one->draft, &one->notes);
    }
    const rp_draft draft = {one->draft, one->result.reseeded, all->dry};
    if (!keeps_its_meaning(all, one) ||
        !rp_bless_adopt(runtime, one->golden, &draft, &one->changes, error)) {
        return;
    }
    error->status = RP_OK;
    if (one->changes == 0 && one->worst != NULL) {
        const rp_verdict *verdict = &one->worst->verdict;
        rp_error_set(error, rp_result_status(verdict->result),
                     "%s: making it anew changes nothing, and it still fails to verify: %s",
                     one->worst->path,
                     verdict->message[0] != '\0' ? verdict->message : "run audit");
    }
}

static rp_status conclude(const blesser *all, rp_blessing *one) {
    if (is_recorded(one)) {
        adopt(all, one);
    }
    if (one->draft != NULL) {
        rp_remove(one->draft);
    }
    rp_say_blessing(all->cli, one);
    free(one->draft);
    free(one->merge);
    free(one->repeated);
    rp_strings_free(&one->notes);
    return one->result.error.status;
}

static void refuse(rp_blessing *one, const rp_verdict *verdict) {
    const rp_status status = rp_result_status(verdict->result);
    if (rp_status_worse(one->result.error.status, status) != one->result.error.status) {
        one->repeated = rp_resize(one->repeated, sizeof *verdict);
        *one->repeated = *verdict;
        rp_error_set(&one->result.error, status, "%s: %s", one->golden->path,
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
    rp_batch_free(&batch);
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

static rp_status bless_verified(rp_cli *cli, const rp_batch *batch, const rp_review *review,
                                rp_error *error) {
    const size_t count = batch->corpus->count;
    blesser all = {cli, batch->corpus, rp_allocate(count, sizeof(rp_blessing)),
                   rp_allocate(count, sizeof(rp_blessing *)),
                   .dry = rp_given(&cli->request, RP_OPTION_DRY_RUN)};
    prepare(&all, batch, review);
    const bool ran = record_and_repeat(&all, error);
    rp_status status = RP_OK;
    bool resolved = false;
    for (rp_blessing *one = all.items; one < all.items + count; one++) {
        one->result.error = ran ? one->result.error : *error;
        const bool was_merged = one->merge != NULL;
        const rp_status own = conclude(&all, one);
        resolved = resolved || (was_merged && own == RP_OK && !all.dry);
        status = rp_status_worse(status, own);
    }
    if (resolved) {
        rp_say_advice(cli, "'git add' the blessed cases, and go on with the merge");
    }
    free(all.drafted);
    free(all.items);
    error->message[0] = '\0'; /* each case has told its own */
    return status;
}

static void accept(const rp_cli *cli, rp_review *review, const char *ids) {
    rp_strings unknown = {0};
    rp_review_accept(review, ids, &unknown);
    for (size_t i = 0; i < unknown.count; i++) {
        rp_say_warning(cli, "no change here has the id %s", unknown.items[i]);
    }
    rp_strings_free(&unknown);
}

rp_status rp_cli_bless(rp_cli *cli, const rp_corpus *corpus, rp_error *error) {
    const char *only = cli->request.text[RP_OPTION_ONLY];
    const char *reference = cli->request.text[RP_OPTION_REFERENCE];
    if (cli->runtime->missing_packs != 0) {
        rp_error_set(error, RP_BAD_INPUT, "nothing was blessed, as an asset pack did not load");
        return RP_BAD_INPUT;
    }
    rp_batch batch = {cli->workers,
                      corpus,
                      {.checking = RP_CHECK_EVERY_TICK,
                       .reference = rp_path_of(reference != NULL ? reference : "")}};
    rp_review review = {0};
    const bool verified = (!rp_given(&cli->request, RP_OPTION_DRY_RUN) ||
                           rp_folder_make_private(corpus->scratch.text, error)) &&
                          rp_batch_run(&batch, error) &&
                          (only == NULL || rp_review_make(&batch, &review, error));
    if (verified && only != NULL) {
        accept(cli, &review, only);
    }
    const rp_status status =
        verified ? bless_verified(cli, &batch, &review, error) : RP_ENVIRONMENT;
    rp_review_free(&review);
    rp_batch_free(&batch);
    return status;
}
