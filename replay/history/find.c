#include "history/find.h"

#include "format/script_line.h"
#include "history/history.h"

static void scan(const rp_demo *demo, const rp_condition *where, rp_find_result *result) {
    rp_history history = {rp_playback_new(demo, NULL, &result->error), demo->hashed,
                          &result->warnings};
    bool held = false;
    while (history.playback != NULL && rp_history_step(&history, &result->error) == RP_GOT) {
        const rp_session *session = history.playback->session;
        const bool holds = rp_condition_holds(where, session);
        if (holds && !held) {
            const uint32_t tick = session->ticks - 1;
            result->found[tick / 8] |= (uint8_t)(1U << (tick % 8));
            result->ticks = session->ticks;
        }
        held = holds;
    }
    rp_playback_free(history.playback);
}

static void run_job(const rp_workers *workers, rp_span input, void *outcome) {
    const rp_find_input *job = RP_JOB_TAKE(&input, rp_find_input);
    rp_find_result *result = outcome;
    rp_condition where;
    rp_demo *demo = rp_condition_parse_option(workers->runtime, "--where", job->where.text, &where,
                                              &result->error)
                        ? rp_demo_open(workers->runtime, job->demo.text, &result->error)
                        : NULL;
    if (demo == NULL) {
        return;
    }
    rp_error misfit;
    result->error = (rp_error){RP_OK};
    result->warnings = demo->warnings;
    if (!rp_demo_input_fits(demo, &misfit)) {
        rp_warn(&result->warnings, "%s", misfit.message);
    }
    scan(demo, &where, result);
    rp_demo_close(demo);
}

static size_t result_used(const void *outcome) {
    return offsetof(rp_find_result, found) + ((const rp_find_result *)outcome)->ticks / 8 + 1;
}

const rp_job_type rp_find_job = {"find", sizeof(rp_find_result), run_job,
                                 .result_used = result_used};
