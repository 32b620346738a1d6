#include "check/survey.h"
#include "loop/loop.h"
#include "os/system.h"

#include <stdlib.h>

enum { PATIENCE_SECONDS = 10 };

static rp_status status_of(const rp_finding *finding) {
    return finding->owner->fault != NULL ? finding->owner->fault->status
                                         : rp_result_status(finding->verdict.result);
}

static void tell(const rp_corpus *corpus, const rp_finding *finding, rp_error *error) {
    const rp_verdict *verdict = &finding->verdict;
    rp_error told = {0};
    rp_text_append(told.message, sizeof told.message, "%s: %s", finding->path,
                   rp_result_names[verdict->result]);
    if (verdict->result == RP_RESULT_DIVERGED) {
        rp_text_append(told.message, sizeof told.message, " in its %s on tick %u",
                       verdict->state_differs ? "state" : "frame", verdict->first_tick);
    }
    if (verdict->result == RP_RESULT_DIVERGED && verdict->fields.count > 0) {
        const rp_change *change = &verdict->fields.items[0];
        rp_text_append(told.message, sizeof told.message, "; on tick %u %s was %s and is %s",
                       verdict->fields_tick, change->path.text, change->expected.text,
                       change->actual.text);
    }
    if (verdict->message[0] != '\0') {
        rp_text_append(told.message, sizeof told.message, ": %s", verdict->message);
    }
    rp_error_set(error, status_of(finding), "%s", rp_corpus_shown(corpus, told.message).text);
}

static bool survey_all(rp_runtime *runtime, const rp_corpus *corpus, rp_error *error) {
    rp_survey survey = {.runtime = runtime,
                        .corpus = corpus,
                        .workers = rp_core_count(),
                        .patience = PATIENCE_SECONDS};
    const bool ran = rp_survey_run(&survey, error);
    rp_status gravest = RP_OK;
    for (size_t i = 0; ran && i < survey.count; i++) {
        if (rp_status_worse(gravest, status_of(&survey.findings[i])) != gravest) {
            gravest = status_of(&survey.findings[i]);
            tell(corpus, &survey.findings[i], error);
        }
    }
    free(survey.findings);
    return ran && gravest == RP_OK;
}

bool rp_verify(const rp_game *game, const char *path, rp_error *error) {
    rp_error ignored; /* a demo that needs the missing pack says so */
    rp_runtime *runtime = rp_loop_runtime(game, &ignored, error);
    if (runtime == NULL) {
        return false;
    }
    rp_corpus corpus = {.scratch = rp_folder_temporary_name()};
    rp_corpus_add(&corpus, path);
    const bool verified = survey_all(runtime, &corpus, error);
    rp_remove(corpus.scratch.text);
    rp_corpus_free(&corpus);
    rp_runtime_free(runtime);
    return verified;
}
