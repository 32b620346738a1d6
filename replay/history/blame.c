#include "history/blame.h"

static void note(rp_blame *blame, rp_reading *last, rp_reading now, rp_changer by, uint32_t tick) {
    if (rp_readings_differ(last, &now)) {
        *blame = (rp_blame){by, tick, *last, now};
    }
    *last = now;
}

bool rp_blame_find(rp_history *history, const rp_field_path *path, rp_blame *blame,
                   rp_error *error) {
    const rp_playback *playback = history->playback;
    const rp_session *session = playback->session;
    rp_session *unstarted =
        rp_session_new(session->runtime, &playback->params, (rp_store_source){0});
    rp_reading last = rp_reading_take(path, unstarted);
    rp_session_free(unstarted);

    *blame = (rp_blame){RP_NEVER_CHANGED, .before = last, .after = last};
    note(blame, &last, rp_reading_take(path, session), RP_CHANGED_BY_START, 0);
    rp_progress progress = RP_GOT;
    while ((progress = rp_history_step(history, error)) == RP_GOT) {
        note(blame, &last, rp_reading_take(path, session), RP_CHANGED_BY_TICK, session->ticks - 1);
    }
    return progress == RP_ENDED;
}

rp_spot rp_blame_spot(const rp_blame *blame) {
    if (!blame->after.is_there) {
        return blame->after.gate;
    }
    /* A field can come into use with the value that its bytes already held. */
    return blame->before.bits != blame->after.bits ? blame->after.spot : blame->before.gate;
}
