#include "history/history.h"

#include "playback/compare.h"

bool rp_history_compare(rp_history *history, rp_error *error) {
    if (history->has_strayed) {
        return true;
    }
    rp_mismatch found;
    if (!rp_compare_tick(history->playback, RP_RULE_CHANNELS, RP_CHECK_KEYFRAMES, &found, error)) {
        return false;
    }
    history->has_strayed = found.differing != 0;
    if (history->has_strayed) {
        rp_warn(history->warnings, "from tick %u this build's %s; run verify", found.tick,
                rp_channels_have(found.differing, RP_CHANNEL_STATE)
                    ? "state is not the recorded one"
                    : "moments are not the recorded ones");
    }
    return true;
}

rp_progress rp_history_step(rp_history *history, rp_error *error) {
    rp_playback *playback = history->playback;
    rp_session *session = playback->session;
    if (session->ticks >= history->ticks) {
        return RP_ENDED;
    }
    if (!rp_playback_has_more(playback)) {
        rp_warn(history->warnings, "this build ends the demo on tick %u, before the recording does",
                session->ticks - 1);
        return RP_ENDED;
    }
    if (!rp_playback_step(playback, error) || !rp_history_compare(history, error)) {
        return RP_FAILED;
    }
    const bool ends = session->outcome != RP_PLAYING ||
                      (session->ticks == playback->demo->ticks && playback->demo->has_end);
    if (ends && !rp_session_finish(session, error)) {
        rp_error_place(error, "%s", playback->demo->path.text);
        return RP_FAILED;
    }
    return RP_GOT;
}
