#include "history/debuggee.h"

#include "history/history.h"

volatile uint32_t rp_debuggee_has_arrived, rp_debuggee_tick;
const void *volatile rp_debuggee_state, *volatile rp_debuggee_watched;
volatile uintptr_t rp_debuggee_entry;

bool rp_is_debuggee(void) {
    return getenv(RP_DEBUGGEE_VARIABLE) != NULL;
}

void rp_debuggee_arrived(void) {
    rp_debuggee_has_arrived = 1;
}

static void arrive(const rp_session *session, const rp_spot *watched) {
    const rp_game *game = &session->runtime->game;
    rp_debuggee_state = game->opaque != NULL ? game->opaque->instance : session->state;
    rp_debuggee_entry = (uintptr_t)game->tick;
    rp_debuggee_watched = watched != NULL ? rp_spot_bytes(*watched, session).bytes : NULL;

    void (*volatile never_inlined)(void) = rp_debuggee_arrived;
    never_inlined();
}

static bool run_start(const rp_demo *demo, const rp_spot *watched, rp_error *error) {
    const rp_start_params *params = &demo->head.params;
    rp_session *session = rp_session_new(demo->runtime, params, (rp_store_source){&demo->saves});
    arrive(session, watched);
    const bool started = rp_session_start(session, params->seed, error);
    arrive(session, watched);
    rp_session_free(session);
    return started;
}

/* Outputs are made from `tick` on, so that a breakpoint in drawing is met too. */
static bool run_ticks(const rp_demo *demo, uint32_t tick, const rp_spot *watched, rp_error *error) {
    rp_warnings warnings = {0};
    rp_history history = {rp_playback_new(demo, NULL, error),
                          watched != NULL ? tick + 1 : demo->ticks, &warnings};
    if (history.playback == NULL) {
        return false;
    }
    rp_session *session = history.playback->session;
    rp_progress progress = RP_GOT;
    for (uint32_t told = 0; progress == RP_GOT;) {
        rp_debuggee_tick = session->ticks;
        if (session->ticks == tick && rp_playback_has_more(history.playback)) {
            arrive(session, watched);
        }
        progress = rp_history_step(&history, error);
        for (; told < warnings.count; told++) {
            rp_complain("warning: %s", warnings.items[told]);
        }
        if (progress == RP_GOT && watched == NULL && session->ticks > tick) {
            rp_session_listen(session);
            rp_session_draw(session);
        }
    }
    if (watched != NULL) {
        arrive(session, watched);
    }
    rp_playback_free(history.playback);
    return progress == RP_ENDED;
}

bool rp_debuggee_run(const rp_demo *demo, rp_error *error) {
    char *text = getenv(RP_DEBUGGEE_VARIABLE);
    assert(text != NULL);
    const int64_t tick = strtoll(text, &text, 10);
    const bool watches = *text != '\0';
    rp_spot spot = {(int32_t)strtol(text, &text, 10)};
    spot.offset = (size_t)strtoull(text, &text, 10);
    spot.size = (size_t)strtoull(text, &text, 10);

    return tick < 0 ? run_start(demo, &spot, error)
                    : run_ticks(demo, (uint32_t)tick, watches ? &spot : NULL, error);
}
