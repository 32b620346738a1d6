/* A keyframe on its own, to try many more impossible states than whole demos would let through. */
#include "fuzz/harness.h"

#include "capture/hash.h"

#include <string.h>

static rp_view *current_view(void) {
    static rp_view *view;
    view = view != NULL ? view : rp_view_current(night_owl_runtime());
    return view;
}

static rp_session *load(rp_span keyframe) {
    static rp_saves saves;
    const rp_runtime *runtime = night_owl_runtime();
    const rp_start_params params = rp_start_params_new(runtime, 0);
    rp_saves_clear(&saves, runtime);
    rp_session *session = rp_session_new(runtime, &params, (rp_store_source){&saves});
    rp_error error;
    session->ticks = 1;
    if (rp_view_load_keyframe(current_view(), keyframe, session, &error)) {
        return session;
    }
    require_refusal(&error, "");
    rp_session_free(session);
    return NULL;
}

static void add_keyframe(rp_run *run) {
    rp_buffer keyframe = {0};
    rp_view_keyframe(current_view(), run->session, &keyframe);
    add_seed(NULL, 0, rp_span_of(&keyframe));
    rp_buffer_free(&keyframe);
}

void add_seeds(void) {
    play_goldens(add_keyframe);
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned int seed) {
    rp_random dice = rp_random_seeded(seed, 0);
    rp_session *session = rp_random_below(&dice, 8) > 0 ? load((rp_span){bytes, size}) : NULL;
    if (session == NULL) {
        return LLVMFuzzerMutate(bytes, size, room);
    }
    const rp_game *game = &session->runtime->game;
    for (uint32_t left = 1 + rp_random_below(&dice, 3); left > 0; left--) {
        const bool cosmetic = rp_random_below(&dice, 4) == 0;
        disturb(cosmetic ? game->effects : game->state,
                cosmetic ? session->effects : session->state, &dice);
    }
    rp_buffer keyframe = {0};
    rp_view_keyframe(current_view(), session, &keyframe);
    size = keyframe.size < room ? keyframe.size : room;
    memcpy(bytes, keyframe.bytes, size);
    rp_buffer_free(&keyframe);
    rp_session_free(session);
    return size;
}

void try_input(rp_span input) {
    rp_session *session = load(input);
    if (session != NULL) {
        play_on(session, rp_hash(input.bytes, input.size, 0));
        rp_session_free(session);
    }
}
