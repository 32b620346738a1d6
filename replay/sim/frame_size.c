#include "sim/frame_size.h"

rp_size rp_next_frame_size(const rp_session *session) {
    const rp_runtime *runtime = session->runtime;
    const rp_size last = rp_size_of(&session->frame);
    if (runtime->game.frame_size == NULL) {
        return last;
    }
    rp_size size = last;
    const void *shown = NULL;
    rp_runtime_beat(runtime);
    if (runtime->driver->begin_outputs(session->state, &shown)) {
        size = runtime->game.frame_size(shown);
        runtime->driver->end_outputs(session->state);
    }
    rp_runtime_beat(runtime);
    return rp_image_size_is_possible((uint32_t)size.width, (uint32_t)size.height) ? size : last;
}
