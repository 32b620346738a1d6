#include "check/survey.h"
#include "loop/loop.h"
#include "os/system.h"

#include <stdlib.h>

enum { PATIENCE_SECONDS = 10 };

typedef struct task {
    rp_runtime *runtime;
    const char *path;
    rp_corpus corpus;
} task;

void rp_loop_add_details(const rp_verdict *verdict, rp_error *error) {
    if (verdict->result == RP_RESULT_DIVERGED && verdict->fields.count > 0) {
        const rp_change *change = &verdict->fields.items[0];
        rp_text_append(error->message, sizeof error->message, "; on tick %u %s was %s and is %s",
                       verdict->fields_tick, change->path.text, change->expected.text,
                       change->actual.text);
    }
    if (verdict->message[0] != '\0') {
        rp_text_append(error->message, sizeof error->message, ": %s", verdict->message);
    }
}

static void tell(const rp_corpus *corpus, const rp_finding *finding, rp_error *error) {
    const rp_verdict *verdict = &finding->verdict;
    rp_error told;
    rp_error_set(&told, RP_OK, "%s: %s", finding->path, rp_result_names[verdict->result]);
    if (verdict->result == RP_RESULT_DIVERGED) {
        rp_text_append(told.message, sizeof told.message, " in its %s on tick %u",
                       rp_channel_names[rp_verdict_kind(verdict)], verdict->first_tick);
    }
    rp_loop_add_details(verdict, &told);
    rp_error_set(error, rp_finding_status(finding), "%s",
                 rp_corpus_shown(corpus, told.message).text);
}

/* In a worker, since even loading the packs runs the game's code. */
static void survey_all(void *context, size_t job, void *result) {
    (void)job;
    task *asked = context;
    rp_error *gravest = result;
    rp_error ignored; /* a demo that needs the missing pack says so */
    rp_path_pin_working_folder();
    rp_loop_load_packs(asked->runtime, &ignored);
    rp_corpus_add(&asked->corpus, asked->path);
    rp_survey survey = {.runtime = asked->runtime,
                        .corpus = &asked->corpus,
                        .workers = rp_core_count(),
                        .patience = PATIENCE_SECONDS};
    const bool ran = rp_survey_run(&survey, gravest);
    for (const rp_finding *at = survey.findings; ran && at < survey.findings + survey.count; at++) {
        if (rp_status_worse(gravest->status, rp_finding_status(at)) != gravest->status) {
            tell(&asked->corpus, at, gravest);
        }
    }
    free(survey.findings);
}

bool rp_verify(const rp_game *game, const char *path, rp_error *error) {
    task asked = {rp_runtime_new(game, error), path, {.scratch = rp_folder_temporary_name()}};
    if (asked.runtime == NULL) {
        return false;
    }
    const rp_pool pool = {.patience = PATIENCE_SECONDS,
                          .context = &asked,
                          .runtime = asked.runtime,
                          .work = survey_all,
                          .result_size = sizeof(rp_error)};
    rp_fate fate;
    rp_error gravest;
    if (rp_pool_run_one(pool, &fate, &gravest, &gravest) && fate.kind != RP_FATE_DONE) {
        rp_fate_report(&fate, asked.runtime->game.tick_rate, &gravest);
    }
    rp_remove(asked.corpus.scratch.text);
    rp_runtime_free(asked.runtime);
    if (gravest.status != RP_OK) {
        *error = gravest;
    }
    return gravest.status == RP_OK;
}
