#include "check/relay.h"

#include "demo/produce.h"

#include <string.h>

/* Processes are dear, so a long demo has longer legs rather than more. */
enum { MOST_LEGS = 200 };

/* Where a leg ended. */
typedef struct baton {
    uint32_t ticks;
    rp_input input;
    rp_log_place place;
    rp_error error;
} baton;

typedef struct handover {
    baton passed;
    rp_verdict verdict;
    size_t size;
    uint8_t keyframe[RP_LIMIT_SNAPSHOT_SIZE];
} handover;

typedef struct relay {
    const rp_demo *demo; /* the one that was asked for, and then its straight run */
    rp_path folder;
    baton last;
    rp_buffer keyframe;
    rp_fate fate;
    rp_verdict *verdict;
} relay;

static void run_straight(void *context, size_t job, void *result) {
    (void)job;
    const relay *race = context;
    rp_error error;
    rp_produced produced = {0};
    rp_run_plan plan = rp_plan_from_demo(race->demo);
    plan.folder = race->folder.text;
    plan.trace = true;
    if (!rp_produce_from_demo(race->demo, race->demo->hashed, plan, &produced, &error)) {
        ((handover *)result)->passed.error = error;
    }
    rp_strings_free(&produced.paths);
}

static bool take_over(const relay *race, rp_playback *playback, rp_error *error) {
    return race->last.ticks == 0 ||
           (rp_playback_restore(playback, rp_span_of(&race->keyframe), race->last.ticks - 1,
                                &race->last.input, error) &&
            rp_log_seek(&playback->log, race->last.place, error));
}

static bool run_ticks(rp_playback *playback, rp_verdict *verdict, rp_error *error) {
    const uint32_t end = playback->session->ticks + playback->demo->hashed / MOST_LEGS + 1;
    rp_mismatch found = {0};
    while (playback->session->ticks < end && rp_playback_has_more(playback) &&
           found.differing == 0) {
        if (!rp_playback_step(playback, error) ||
            !rp_compare_tick(playback, RP_ALL_CHANNELS, RP_CHECK_NEVER, &found, error)) {
            return false;
        }
    }
    rp_verdict_add(verdict, playback, &found);
    return true;
}

static void run_leg(void *context, size_t job, void *result) {
    (void)job;
    relay *race = context;
    handover *out = result;
    rp_error error;
    rp_playback *playback = rp_playback_new(race->demo, NULL, &error);
    if (playback != NULL && take_over(race, playback, &error) &&
        run_ticks(playback, &out->verdict, &error)) {
        out->passed =
            (baton){playback->session->ticks, playback->session->input, playback->log.place};
        rp_view_keyframe(playback->view, playback->session, &race->keyframe);
        out->size = race->keyframe.size;
        memcpy(out->keyframe, race->keyframe.bytes, out->size);
    } else {
        out->passed.error = error;
    }
    rp_playback_free(playback);
}

static void pass_baton(void *context, size_t job, const rp_fate *fate, void *result) {
    (void)job;
    relay *race = context;
    const handover *in = result;
    race->fate = *fate;
    race->last = in->passed;
    if (in->verdict.result == RP_RESULT_DIVERGED) {
        *race->verdict = in->verdict;
    }
    rp_buffer_assign(&race->keyframe, in->keyframe, in->size);
}

static bool run_worker(const rp_pool *pool, rp_error *error) {
    const relay *race = pool->context;
    if (!rp_pool_run(pool, error)) {
        return false;
    }
    if (race->fate.kind != RP_FATE_DONE) {
        race->verdict->first_tick = race->fate.tick;
        return rp_fate_report(&race->fate, pool->runtime->game.tick_rate, error);
    }
    *error = race->last.error;
    return error->status == RP_OK;
}

bool rp_relay_run(rp_runtime *runtime, const rp_demo *demo, uint32_t patience, rp_verdict *verdict,
                  rp_error *error) {
    if (demo->hashed == 0) {
        return true;
    }
    relay race = {demo, rp_folder_temporary_name(), .verdict = verdict};
    rp_pool pool = {.job_count = 1,
                    .workers = 1,
                    .patience = patience,
                    .context = &race,
                    .runtime = runtime,
                    .work = run_straight,
                    .result_size = sizeof(handover),
                    .done = pass_baton};
    rp_demo *straight =
        rp_folder_make_private(race.folder.text, error) && run_worker(&pool, error)
            ? rp_demo_open(runtime, rp_run_demo_path(race.folder.text, 1).text, error)
            : NULL;
    race.demo = straight;
    pool.work = run_leg;
    bool going = straight != NULL;
    while (going && race.last.ticks < straight->hashed && verdict->result != RP_RESULT_DIVERGED) {
        going = run_worker(&pool, error);
    }
    rp_buffer_free(&race.keyframe);
    rp_demo_close(straight);
    rp_remove(race.folder.text);
    return going;
}
