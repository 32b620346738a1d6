#include "review/diff_images.h"

#include "check/reference.h"
#include "format/pictures.h"

/* Draws every tick on the way, as verifying does, in case drawing is not pure. */
static rp_playback *play_to(const rp_demo *demo, uint32_t tick, rp_diff_images *images,
                            rp_error *error) {
    rp_playback *playback = rp_playback_new(demo, NULL, error);
    for (uint32_t at = 0; playback != NULL && at <= tick; at++) {
        if (!rp_playback_advance(playback, at, error)) {
            rp_playback_free(playback);
            return NULL;
        }
        rp_session_draw(playback->session);
    }
    if (playback != NULL) {
        rp_image_free(&images->actual);
        images->actual = rp_image_copy(&playback->session->frame);
        images->tick = tick;
    }
    return playback;
}

static bool draws_as_recorded(rp_playback *playback) {
    rp_mismatch found;
    return rp_compare_tick(playback, RP_FRAME_BIT, RP_CHECK_NEVER, &found, RP_UNTOLD) &&
           (found.differing == 0 || found.in_effects_alone);
}

static bool redraw_recorded(rp_playback *playback, rp_diff_images *images) {
    const rp_demo *demo = playback->demo;
    rp_buffer encoded = {0};
    const bool redrawn =
        rp_view_lost(demo->view) == NULL && images->tick < demo->hashed &&
        (draws_as_recorded(playback) ||
         (rp_demo_state(demo, images->tick, &encoded) &&
          rp_view_load_state(demo->view, rp_span_of(&encoded), playback->session, RP_UNTOLD) &&
          draws_as_recorded(playback)));
    if (redrawn) {
        images->expected = rp_image_copy(&playback->session->frame);
    }
    rp_buffer_free(&encoded);
    return redrawn;
}

static bool use_capture(const rp_demo *demo, const rp_finding *finding, rp_diff_images *images) {
    const rp_verdict *verdict = &finding->verdict;
    rp_image stored;
    if (verdict->capture.text[0] == '\0' ||
        !rp_picture_load(rp_capture_path(finding->owner->path, verdict->capture.text).text,
                         RP_LINKS_REFUSED, &stored, RP_UNTOLD)) {
        return false;
    }
    rp_playback *playback = play_to(demo, verdict->capture_tick, images, RP_UNTOLD);
    if (playback == NULL) {
        rp_image_free(&stored);
        return false;
    }
    rp_playback_free(playback);
    rp_image_free(&images->expected);
    images->expected = stored;
    return true;
}

static void find_expected(rp_playback *playback, const rp_finding *finding, const char *reference,
                          rp_diff_images *images) {
    const rp_demo *demo = playback->demo;
    if (reference != NULL &&
        rp_reference_frame(reference, demo, images->tick, &images->expected, RP_UNTOLD)) {
        images->provenance = RP_FROM_REFERENCE;
    } else if (redraw_recorded(playback, images)) {
        images->provenance = RP_FROM_STATE;
    }
    const bool shows_nothing = images->provenance == RP_FROM_NOWHERE ||
                               rp_pictures_match(&images->expected, &images->actual);
    if (shows_nothing && use_capture(demo, finding, images)) {
        images->provenance = RP_FROM_CAPTURE;
    }
}

bool rp_diff_images_make(const rp_runtime *runtime, const rp_finding *finding,
                         const char *reference, rp_diff_images *images, rp_error *error) {
    const rp_verdict *verdict = &finding->verdict;
    *images = (rp_diff_images){0};
    rp_demo *demo = rp_demo_open(runtime, finding->path, error);
    const bool crashed = verdict->result == RP_RESULT_CRASHED;
    rp_playback *playback =
        demo != NULL ? play_to(demo, verdict->first_tick - crashed, images, error) : NULL;
    const bool played = playback != NULL;
    if (played && !crashed) {
        find_expected(playback, finding, reference, images);
    }
    rp_playback_free(playback);
    rp_demo_close(demo);
    return played;
}
