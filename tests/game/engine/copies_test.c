/* The goldens' frames and samples, made by the copy of the loops for AVX2 and by the other. */
#include "capture/processor.h"
#include "format/corpus.h"
#include "gfx/canvas.h"
#include "music/score.h"
#include "playback/playback.h"
#include "rig/rig.h"

#include <string.h>

enum { PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT };

static uint8_t frames[2][PIXELS];
static int16_t sounds[2][TICK_SAMPLES][2];

static void compare_ticks(const char *path, uint32_t interval, bool *scenes_seen) {
    rp_error error;
    rp_demo *demo = rp_demo_open(rig_runtime(), path, &error);
    assert_non_null(demo);
    rp_playback *playback = rp_playback_new(demo, NULL, &error);
    assert_non_null(playback);
    for (uint32_t tick = 0; rp_playback_has_more(playback); tick++) {
        assert_true(rp_playback_step(playback, &error));
        if (tick % interval != 0) {
            continue;
        }
        const rp_session *session = playback->session;
        for (size_t i = 0; i < 2; i++) {
            static _Alignas(64) uint8_t scratch[SCRATCH_SIZE];
            const rp_frame frame = {SCREEN_WIDTH, SCREEN_HEIGHT,
                                    frames[i],    playback->session->frame.palette,
                                    i == 1,       scratch};
            session->runtime->game.draw(&frame, session->state, session->effects, session->packs);
            session->runtime->game.samples(&(rp_samples){sounds[i], .wide_vectors = i == 1},
                                           session->state, session->effects, session->packs);
        }
        if (memcmp(frames[0], frames[1], PIXELS) != 0 ||
            memcmp(sounds[0], sounds[1], sizeof *sounds) != 0) {
            fail_msg("%s: the two copies differ on tick %u", path, tick);
        }
        scenes_seen[((const world *)session->state)->scene] = true;
    }
    rp_playback_free(playback);
    rp_demo_close(demo);
}

TEST(every_scene_looks_and_sounds_the_same) {
    if (!rp_has_avx2()) {
        skip();
    }
    rp_corpus corpus = {0};
    rp_corpus_add(&corpus, SOURCE_FOLDER "/goldens");
    bool scenes_seen[SCENE_COUNT] = {false};
    for (size_t i = 0; i < corpus.count; i++) {
        for (size_t demo = 0; demo < corpus.cases[i].demos.count; demo++) {
            compare_ticks(corpus.cases[i].demos.items[demo], (uint32_t)short_or_long(37, 1),
                          scenes_seen);
        }
    }
    rp_corpus_free(&corpus);
    for (size_t i = 0; i < SCENE_COUNT; i++) {
        if (!scenes_seen[i]) {
            fail_msg("no golden shows %s", scene_names[i]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scene_looks_and_sounds_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
