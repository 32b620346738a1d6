#include "playback/compare.h"

/* A power cut may take the end of moments.bin, and leave the hashes. */
static bool may_have_lost_moments(const rp_demo *demo, uint32_t tick) {
    const rp_moments *kept = &demo->moments;
    return rp_demo_may_be_torn_at(demo, tick) &&
           (kept->count == 0 || kept->items[kept->count - 1].tick < tick);
}

bool rp_compare_moments(const rp_demo *demo, uint32_t tick, rp_named_moments actual,
                        rp_moment_change *change) {
    const rp_moments recorded = rp_demo_moments_at(demo, tick);
    for (size_t next = 0, live = 0; next < recorded.count || live < actual.moments.count; live++) {
        change->expected.text[0] = change->actual.text[0] = '\0';
        if (live < actual.moments.count) {
            const rp_raised *moment = &actual.moments.items[live];
            if (!rp_demo_knows_moment(demo, actual.names[moment->kind])) {
                continue;
            }
            change->actual = rp_moment_word(actual.names[moment->kind], moment->amount);
        }
        if (next < recorded.count) {
            const rp_raised *moment = &recorded.items[next++];
            change->expected =
                rp_moment_word(demo->moment_names.items[moment->kind], moment->amount);
        }
        if (strcmp(change->expected.text, change->actual.text) != 0) {
            return !may_have_lost_moments(demo, tick);
        }
    }
    return false;
}

static void compare_moments(const rp_playback *playback, bool of_finish, rp_mismatch *found) {
    const rp_named_moments raised = {rp_session_moments(playback->session, of_finish),
                                     playback->demo->runtime->moment_names};
    if (!rp_channels_have(found->differing, RP_CHANNEL_MOMENT) &&
        rp_compare_moments(playback->demo, found->tick + of_finish, raised, &found->moment)) {
        found->differing |= RP_MOMENT_BIT;
    }
}

static void compare_outcome(const rp_playback *playback, rp_mismatch *found) {
    const rp_demo *demo = playback->demo;
    const bool is_last = found->tick + 1 == demo->hashed;
    found->expected_outcome = is_last && demo->manifest.by_game ? demo->manifest.ended : RP_PLAYING;
    /* Nothing says how the last tick of an unfinished demo came out. */
    found->in_outcome = playback->session->outcome != found->expected_outcome &&
                        (!is_last || rp_demo_is_finished(demo));
}

static void compare_stored(const rp_playback *playback, rp_checking checking, rp_mismatch *found) {
    const rp_demo *demo = playback->demo;
    const rp_span recorded = rp_span_of(&demo->ending);
    found->in_ending = rp_view_lost(demo->view) == NULL &&
                       rp_view_hash(demo->view, playback->session) != rp_state_hash(recorded);
    if (!found->in_ending) {
        found->flawed =
            checking != RP_CHECK_NEVER && !rp_session_check(playback->session, &found->flaw);
        return;
    }
    rp_view_compare_session(demo->view, recorded, playback->session, &found->fields);
}

/* `finish` writes to a copy of the store, so that a viewer still shows the last tick itself. */
static bool compare_ending(const rp_playback *playback, rp_checking checking, rp_mismatch *found,
                           rp_error *error) {
    rp_session *session = playback->session;
    const rp_store store = session->store;
    const rp_outcome outcome = session->outcome;
    session->store = rp_store_copy(&store);
    const bool finished = rp_session_finish(session, error);
    if (finished) {
        compare_stored(playback, checking, found);
        compare_moments(playback, true, found);
    }
    rp_store_close(&session->store);
    session->store = store;
    session->outcome = outcome;
    if (!finished) {
        return RP_FAIL_AT(error, "%s", playback->demo->path.text);
    }
    return true;
}

static bool compare_state(const rp_playback *playback, bool is_keyframe, rp_checking checking,
                          rp_mismatch *found, rp_error *error) {
    const rp_demo *demo = playback->demo;
    const bool is_last = found->tick + 1 == demo->hashed;
    found->in_state = rp_channels_have(found->differing, RP_CHANNEL_STATE);
    compare_outcome(playback, found);
    if (found->in_state || found->in_outcome) {
        return true;
    }
    if (checking == RP_CHECK_EVERY_TICK ||
        (checking == RP_CHECK_KEYFRAMES && (is_keyframe || is_last))) {
        found->flawed = !rp_session_check(playback->session, &found->flaw);
    }
    return found->flawed || !is_last || !rp_demo_is_finished(demo) ||
           compare_ending(playback, checking, found, error);
}

/* Effects that drift out of sight would show after a seek, which restores the recorded ones. */
static bool compare_effects(const rp_playback *playback, size_t entry, rp_mismatch *found,
                            rp_error *error) {
    rp_buffer keyframe = {0};
    const bool read = rp_demo_keyframe(playback->demo, entry, &keyframe, error);
    if (read) {
        rp_view_compare_effects(playback->demo->view, rp_span_of(&keyframe), playback->session,
                                &found->fields);
    }
    rp_buffer_free(&keyframe);
    found->in_effects_alone =
        found->fields.total > 0 && !rp_channels_have(found->differing, RP_CHANNEL_FRAME);
    return read;
}

bool rp_compare_tick(rp_playback *playback, rp_channels channels, rp_checking checking,
                     rp_mismatch *found, rp_error *error) {
    const rp_demo *demo = playback->demo;
    const uint32_t tick = playback->session->ticks - 1;
    memset(found, 0, offsetof(rp_mismatch, flaw)); /* the rest is large, and this is a hot path */
    found->fields.count = found->fields.total = 0;
    found->tick = tick;
    const rp_hashes actual = rp_channels_hash(playback->session, demo->view, channels);
    rp_hashes recorded;
    if (tick >= demo->hashed) {
        return true;
    }
    if (!rp_hashes_read(&demo->hashes, tick, &recorded, error)) {
        return false;
    }
    found->differing = rp_hashes_differ(&recorded, &actual);
    /* The same bytes can make frames of two shapes. */
    found->differing |= demo->has_another_frame ? channels & RP_FRAME_BIT : 0;

    if (rp_channels_have(channels, RP_CHANNEL_MOMENT)) {
        compare_moments(playback, false, found);
    }
    const size_t entry = rp_demo_keyframe_from(demo, tick);
    const bool is_keyframe =
        entry < demo->keyframe_count && demo->keyframe_index[entry].tick == tick;
    if (is_keyframe && rp_channels_have(channels, RP_CHANNEL_FRAME) &&
        !compare_effects(playback, entry, found, error)) {
        return false;
    }
    if (rp_channels_have(channels, RP_CHANNEL_STATE) &&
        !compare_state(playback, is_keyframe, checking, found, error)) {
        return false;
    }
    found->differing |= found->in_outcome || found->flawed || found->in_ending ? RP_STATE_BIT : 0;
    found->differing |= found->in_effects_alone ? RP_FRAME_BIT : 0;
    return true;
}
