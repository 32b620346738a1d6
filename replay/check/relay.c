#include "check/relay.h"

#include "demo/playback.h"

#include <string.h>

/* Processes are dear, so a long demo has longer legs rather than more. */
enum { MOST_LEGS = 200, BATON_ROOM = 3 * RP_LIMIT_SNAPSHOT_SIZE };

/* Where a leg ended. */
typedef struct baton {
    uint32_t ticks;
    bool strayed;
    rp_input input;
    rp_log_place place;
    rp_error error;
} baton;

typedef struct handover {
    baton passed;
    size_t size;
    uint8_t keyframe[];
} handover;

typedef struct relay {
    const rp_demo *demo;
    uint32_t leg_ticks;
    baton last;
    rp_buffer keyframe;
    rp_fate fate;
} relay;

static bool take_over(const relay *race, rp_playback *playback, rp_error *error) {
    return race->last.ticks == 0 ||
           (rp_playback_restore(playback, rp_span_of(&race->keyframe), race->last.ticks - 1,
                                &race->last.input, error) &&
            rp_log_seek(&playback->log, race->last.place, error));
}

static bool run_ticks(const relay *race, rp_playback *playback, baton *next, rp_error *error) {
    const rp_demo *demo = race->demo;
    const uint32_t end = race->last.ticks + race->leg_ticks;
    for (uint32_t tick = race->last.ticks; tick < end && tick < demo->hashed && !next->strayed;
         tick++) {
        rp_hashes recorded;
        if (!rp_playback_step(playback, error) ||
            !rp_hashes_read(demo->hashes, tick, &recorded, error)) {
            return false;
        }
        next->strayed = rp_view_hash(demo->view, playback->session) != recorded.state ||
                        (playback->session->outcome != RP_PLAYING && tick + 1 < demo->hashed);
    }
    return true;
}

static void run_leg(void *context, size_t job, void *result) {
    (void)job;
    relay *race = context;
    handover *out = result;
    baton *next = &out->passed;
    rp_error error;
    rp_playback *playback = rp_playback_new(race->demo, NULL, &error);
    if (playback != NULL && take_over(race, playback, &error) &&
        run_ticks(race, playback, next, &error)) {
        next->ticks = playback->session->ticks;
        next->input = playback->session->input;
        next->place = playback->log.place;
        rp_view_keyframe(playback->view, playback->session, &race->keyframe);
        out->size = race->keyframe.size;
        memcpy(out->keyframe, race->keyframe.bytes, out->size);
    } else {
        next->error = error;
    }
    rp_playback_free(playback);
}

static void pass_baton(void *context, size_t job, const rp_fate *fate, void *result) {
    (void)job;
    relay *race = context;
    const handover *in = result;
    race->fate = *fate;
    race->last = in->passed;
    rp_buffer_assign(&race->keyframe, in->keyframe, in->size);
}

/* The race is over, so this process may now run the game itself, for the expected state. */
static bool explain(const relay *race, rp_verdict *verdict, rp_error *error) {
    const uint32_t tick = race->last.ticks - 1;
    rp_verdict_state_differs(verdict, tick);
    rp_playback *straight = rp_playback_new(race->demo, NULL, error);
    const bool played = straight != NULL && rp_playback_advance(straight, tick, error);
    if (played) {
        rp_span keyframe = rp_span_of(&race->keyframe);
        rp_verdict_compare(verdict, tick, rp_view_print_session(straight->view, straight->session),
                           rp_view_print(straight->view, rp_span_take_piece(&keyframe)));
    }
    rp_playback_free(straight);
    return played;
}

bool rp_relay_run(rp_runtime *runtime, const rp_demo *demo, uint32_t patience, rp_verdict *verdict,
                  rp_error *error) {
    relay race = {demo, demo->hashed / MOST_LEGS + 1};
    const rp_pool pool = {.job_count = 1,
                          .workers = 1,
                          .patience = patience,
                          .context = &race,
                          .runtime = runtime,
                          .work = run_leg,
                          .result_size = sizeof(handover) + BATON_ROOM,
                          .done = pass_baton};
    bool sound = true;
    while (sound && race.last.ticks < demo->hashed && !race.last.strayed &&
           race.fate.kind == RP_FATE_DONE) {
        sound = rp_pool_run(&pool, error);
        if (race.last.error.status != RP_OK) {
            *error = race.last.error;
            sound = false;
        }
    }
    if (race.fate.kind != RP_FATE_DONE) {
        verdict->first_tick = race.fate.tick;
        sound = rp_fate_report(&race.fate, runtime->game.tick_rate, error);
    }
    sound = sound && (!race.last.strayed || explain(&race, verdict, error));
    rp_buffer_free(&race.keyframe);
    return sound;
}
