#include "cli/repeat.h"

#include "check/survey.h"
#include "core/memory.h"
#include "os/program.h"

#include <stdlib.h>
#include <string.h>

/* It names a file. The drafts' paths are there, each ending in a zero, until their verdicts are. */
#define VARIABLE "REPRISE_REPEAT"

static bool verify_drafts(const rp_cli *cli, const rp_strings *drafts, rp_verdict *verdicts,
                          rp_error *error) {
    rp_corpus corpus = {.scratch = cli->corpus.scratch};
    size_t *cases_through = rp_allocate(drafts->count, sizeof *cases_through);
    for (size_t i = 0; i < drafts->count; i++) {
        rp_corpus_add(&corpus, drafts->items[i]);
        verdicts[i].result = RP_RESULT_OK;
        cases_through[i] = corpus.count;
    }
    rp_survey survey = {cli->runtime,
                        &corpus,
                        {.checking = RP_CHECK_EVERY_TICK},
                        .workers = (uint32_t)cli->request.number[RP_OPTION_JOBS],
                        .patience = rp_cli_patience(cli)};
    const bool ran = rp_survey_run(&survey, error);
    for (const rp_finding *at = survey.findings; at < survey.findings + survey.count; at++) {
        size_t draft = 0;
        while (at->owner >= corpus.cases + cases_through[draft]) {
            draft++;
        }
        rp_verdict *gravest = &verdicts[draft];
        const rp_status so_far = rp_result_status(gravest->result);
        if (rp_status_worse(so_far, rp_result_status(at->verdict.result)) != so_far) {
            *gravest = at->verdict;
        }
    }
    free(survey.findings);
    free(cases_through);
    rp_corpus_free(&corpus);
    return ran;
}

bool rp_repeat_is_asked(void) {
    return getenv(VARIABLE) != NULL;
}

bool rp_repeat_serve(const rp_cli *cli, rp_error *error) {
    const char *path = getenv(VARIABLE);
    rp_buffer asked = {0};
    rp_strings drafts = {0};
    bool served = rp_file_load(path, RP_LINKS_REFUSED, SIZE_MAX, "", &asked, error);
    for (size_t at = 0; at < asked.size; at += strlen((const char *)asked.bytes + at) + 1) {
        rp_strings_add(&drafts, (const char *)asked.bytes + at);
    }
    rp_verdict *verdicts = rp_allocate(drafts.count, sizeof *verdicts);
    served =
        served && verify_drafts(cli, &drafts, verdicts, error) &&
        rp_file_replace(path, (rp_span){(const uint8_t *)verdicts, drafts.count * sizeof *verdicts},
                        RP_CACHED, error);
    free(verdicts);
    rp_strings_free(&drafts);
    rp_buffer_free(&asked);
    return served;
}

static bool ask_new_program(const rp_cli *cli, const rp_strings *drafts, rp_verdict *verdicts) {
    const rp_path path = rp_path_absolute(rp_path_join(cli->corpus.scratch.text, "drafts").text);
    rp_buffer bytes = {0};
    rp_error ignored;
    for (size_t i = 0; i < drafts->count; i++) {
        const rp_path draft = rp_path_absolute(drafts->items[i]);
        rp_buffer_add(&bytes, draft.text, strlen(draft.text) + 1);
    }
    const bool answered =
        rp_folder_make_private(cli->corpus.scratch.text, &ignored) &&
        rp_file_store(path.text, rp_span_of(&bytes), &ignored) &&
        rp_program_run_again(cli->arguments, cli->argument_count, VARIABLE, path.text) &&
        rp_file_load(path.text, RP_LINKS_REFUSED, SIZE_MAX, "", &bytes, &ignored) &&
        bytes.size == drafts->count * sizeof *verdicts;
    if (answered) {
        memcpy(verdicts, bytes.bytes, bytes.size);
    }
    rp_buffer_free(&bytes);
    return answered;
}

/* A fork has the same addresses as the worker that recorded, and would pass a state that holds one.
 * It must do where the program cannot start itself: under an emulator, or if it made up its own
 * arguments. */
bool rp_repeat_drafts(const rp_cli *cli, const rp_strings *drafts, rp_verdict *verdicts,
                      rp_error *error) {
    return drafts->count == 0 || ask_new_program(cli, drafts, verdicts) ||
           verify_drafts(cli, drafts, verdicts, error);
}
