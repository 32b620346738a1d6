#include "playback/playback.h"

#include "format/layout.h"
#include "playback/compare.h"

static rp_session *new_session(const rp_playback *playback) {
    return rp_session_new(playback->demo->runtime, &playback->params,
                          (rp_store_source){.saves = &playback->demo->saves});
}

static bool restart(rp_playback *playback, rp_error *error) {
    rp_session_free(playback->session);
    playback->session = new_session(playback);
    playback->anchored = 0;
    playback->on_trust = false;
    playback->spoiled = false;
    if (!rp_log_open(&playback->log, &playback->demo->head, error)) {
        return false;
    }
    if (!rp_session_start(playback->session, playback->params.seed, error)) {
        return RP_FAIL_AT(error, "%s", playback->demo->path.text);
    }
    return true;
}

rp_playback *rp_playback_new(const rp_demo *demo, const rp_start_params *params, rp_error *error) {
    rp_playback *playback = rp_allocate(1, sizeof *playback);
    playback->demo = demo;
    playback->params = params != NULL ? *params : demo->head.params;
    playback->own_keyframes =
        !rp_view_is_current(demo->view) || rp_runtime_is_process(demo->runtime);
    playback->view = rp_view_current(demo->runtime);
    if (!rp_demo_has_its_packs(demo, error) || !restart(playback, error)) {
        rp_playback_free(playback);
        return NULL;
    }
    return playback;
}

void rp_playback_free(rp_playback *playback) {
    if (playback == NULL) {
        return;
    }
    for (size_t i = 0; playback->made != NULL && i < playback->demo->keyframe_count; i++) {
        rp_buffer_free(&playback->made[i]);
    }
    free(playback->made);
    rp_view_free(playback->view);
    rp_session_free(playback->session);
    free(playback);
}

bool rp_playback_has_more(const rp_playback *playback) {
    return playback->session->ticks < playback->demo->ticks &&
           playback->session->outcome == RP_PLAYING;
}

/* A save that is only for seeking may leave something out, which can show on any later tick. Where
 * the run then leaves the recording, one from the start takes its place. */
static bool confirm(rp_playback *playback, rp_error *error) {
    rp_mismatch found;
    const rp_channels channels = RP_STATE_BIT | (playback->draws_otherwise ? 0 : RP_FRAME_BIT);
    if (!rp_compare_tick(playback, channels, RP_CHECK_NEVER, &found, error)) {
        return false;
    }
    if (found.differing == 0) {
        return true;
    }
    if (!restart(playback, error) || !rp_playback_advance(playback, found.tick, error) ||
        !rp_compare_tick(playback, RP_FRAME_BIT, RP_CHECK_NEVER, &found, error)) {
        return false;
    }
    playback->draws_otherwise = playback->draws_otherwise || found.differing != 0;
    return true;
}

bool rp_playback_step(rp_playback *playback, rp_error *error) {
    const uint32_t tick = playback->session->ticks;
    if (!rp_log_read(&playback->log, tick, &playback->events, error)) {
        return false;
    }
    if (!rp_session_step(playback->session, playback->events.items, playback->events.count,
                         error)) {
        return RP_FAIL_AT(error, "%s: tick %u", playback->demo->path.text, tick);
    }
    return !playback->on_trust || confirm(playback, error);
}

bool rp_playback_advance(rp_playback *playback, uint32_t tick, rp_error *error) {
    while (playback->session->ticks <= tick) {
        if (!rp_playback_has_more(playback)) {
            return RP_FAIL(error, RP_DIVERGED, "%s: the game now ends this demo on tick %u",
                           playback->demo->path.text, playback->session->ticks - 1);
        }
        if (!rp_playback_step(playback, error)) {
            return false;
        }
    }
    return true;
}

static bool restore(rp_playback *playback, const rp_view *view, rp_span keyframe, uint32_t tick,
                    const rp_input *input, rp_error *error) {
    rp_session *fresh = new_session(playback);
    const uint64_t missing_packs = fresh->input.missing_packs;
    fresh->ticks = tick + 1;
    fresh->input = *input;
    fresh->input.missing_packs = missing_packs;
    rp_input_begin_tick(&fresh->input);
    if (!rp_view_load_keyframe(view, keyframe, fresh, error)) {
        rp_session_free(fresh);
        return false;
    }
    rp_session_free(playback->session);
    playback->session = fresh;
    playback->anchored = tick + 1;
    playback->on_trust = false;
    playback->spoiled = false;
    return true;
}

bool rp_playback_restore(rp_playback *playback, rp_span keyframe, uint32_t tick,
                         const rp_input *input, rp_error *error) {
    return restore(playback, playback->view, keyframe, tick, input, error);
}

static bool uses_own_keyframes(const rp_playback *playback) {
    return playback->own_keyframes && !playback->reanchored;
}

static bool jump(rp_playback *playback, size_t index, rp_error *error) {
    const rp_demo *demo = playback->demo;
    const rp_keyframe_entry *entry = &demo->keyframe_index[index];
    const bool own = uses_own_keyframes(playback);
    rp_buffer stored = {0};
    bool jumped = own || rp_demo_keyframe(demo, index, &stored, error);
    if (jumped && !restore(playback, own ? playback->view : demo->view,
                           rp_span_of(own ? &playback->made[index] : &stored), entry->tick,
                           &entry->input, error)) {
        jumped = RP_FAIL_AT(error, "%s: tick %u", rp_file_path(demo->keyframes), entry->tick);
    }
    rp_buffer_free(&stored);
    playback->on_trust =
        jumped && !playback->reanchored && rp_session_has_seek_saves(playback->session);
    return jumped && rp_log_seek(&playback->log, entry->place, error);
}

/* Runs on through the keyframes before `tick`, keeping a keyframe of each. */
static bool make_keyframes(rp_playback *playback, uint32_t tick, rp_error *error) {
    const rp_demo *demo = playback->demo;
    const uint32_t ran = playback->session->ticks;
    for (size_t index = rp_demo_keyframe_from(demo, ran > 0 ? ran - 1 : 0);
         index < demo->keyframe_count && demo->keyframe_index[index].tick < tick; index++) {
        if (!rp_playback_advance(playback, demo->keyframe_index[index].tick, error)) {
            return false;
        }
        if (playback->session->outcome == RP_PLAYING) {
            rp_view_keyframe(playback->view, playback->session, &playback->made[index]);
        }
    }
    return true;
}

/* A process has checkpoints of its own, which its driver finds from the input. */
static bool run_again(rp_playback *playback, uint32_t tick, rp_error *error) {
    if ((playback->spoiled || playback->session->ticks > tick) && !restart(playback, error)) {
        return false;
    }
    rp_session *session = playback->session;
    while (session->ticks + 1 < tick && rp_playback_has_more(playback)) {
        if (!rp_log_read(&playback->log, session->ticks, &playback->events, error) ||
            !rp_session_skip(session, playback->events.items, playback->events.count, error)) {
            return false;
        }
    }
    return tick == 0 || rp_playback_advance(playback, tick - 1, error);
}

bool rp_playback_seek_before(rp_playback *playback, uint32_t tick, rp_error *error) {
    const rp_demo *demo = playback->demo;
    if (rp_runtime_is_process(demo->runtime)) {
        return run_again(playback, tick, error);
    }
    const bool own = uses_own_keyframes(playback);
    if (own && playback->made == NULL) {
        playback->made = rp_allocate(demo->keyframe_count, sizeof *playback->made);
    }
    size_t usable = rp_demo_keyframe_from(demo, tick);
    while (own && usable > 0 && playback->made[usable - 1].size == 0) {
        usable--;
    }
    const uint32_t start = usable > 0 ? demo->keyframe_index[usable - 1].tick + 1 : 0;
    const uint32_t done = playback->session->ticks;
    const bool on_the_way = !playback->spoiled && done <= tick &&
                            (playback->reanchored ? playback->anchored == start : done >= start);
    if (!on_the_way &&
        !(usable > 0 ? jump(playback, usable - 1, error) : restart(playback, error))) {
        return false;
    }
    return (!own || make_keyframes(playback, tick, error)) &&
           (tick == 0 || rp_playback_advance(playback, tick - 1, error));
}

/* The tick itself is always run, so that its cues and outcome are real. */
bool rp_playback_seek(rp_playback *playback, uint32_t tick, rp_error *error) {
    return (!playback->spoiled && playback->session->ticks == tick + 1) ||
           (rp_playback_seek_before(playback, tick, error) &&
            rp_playback_advance(playback, tick, error));
}
