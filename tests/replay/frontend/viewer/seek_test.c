/* Seeking in Night Owl, against what straight playback gives. */
#include "base/memory.h"
#include "capture/hash.h"
#include "record/run.h"
#include "rig/rig.h"
#include "search/input_generator.h"
#include "viewer/timeline.h"

enum { SEEKS = 1000, TICKS_A_SCENE = 1300 };

/* The keyframe has the state, the stored keys, the effects and the cosmetic stream. */
typedef struct likeness {
    uint64_t keyframe, frame;
    uint64_t held;
    uint32_t cues;
} likeness;

static rp_runtime *runtime;
static rp_path folder;
static rp_strings demos;
static likeness *straight;
static size_t straight_count;

static likeness likeness_of(rp_view *current, const rp_session *session, const rp_image *frame) {
    rp_buffer keyframe = {0};
    rp_view_keyframe(current, session, &keyframe);
    const likeness seen = {rp_hash(keyframe.bytes, keyframe.size, 0), rp_image_hash(frame),
                           session->input.held, session->cues.count};
    rp_buffer_free(&keyframe);
    return seen;
}

static void record_scene(const char *name, uint64_t seed, rp_view *current) {
    rp_error error;
    rp_run_plan plan = {rp_start_params_new(runtime, seed), .folder = folder.text};
    assert_true(rp_start_params_set(&plan.params, runtime, "scene", name, &error));
    assert_true(rp_start_params_set(&plan.params, runtime, "bank", "50000", &error));
    rp_input_generator generator = rp_input_generator_new(runtime, seed, plan.params.given);
    rp_run *run = rp_run_new(runtime, &plan);
    run->demos = (uint32_t)demos.count;
    for (rp_events events; run->ticks < short_or_long(TICKS_A_SCENE, 20 * TICKS_A_SCENE);) {
        rp_input_generator_play(&generator, &events);
        assert_true(rp_run_step(run, &events, &error));
        *RP_PUSH(straight, straight_count) =
            likeness_of(current, run->session, &run->session->frame);
    }
    assert_true(rp_run_quit(run, &error));
    while (demos.count < run->demos) {
        rp_strings_add(&demos, rp_run_demo_path(folder.text, (uint32_t)demos.count + 1).text);
    }
    rp_run_free(run);
}

/* A run has written its save by the time that a demo's last step returns, which is after the tick.
 * So last ticks are taken from playing each demo through. */
static void retake_last_ticks(rp_view *current) {
    rp_error error;
    size_t end = 0;
    for (size_t i = 0; i < demos.count; i++) {
        rp_demo *demo = rp_demo_open(runtime, demos.items[i], &error);
        assert_non_null(demo);
        rp_playback *playback = rp_playback_new(demo, NULL, &error);
        assert_true(playback != NULL && rp_playback_advance(playback, demo->ticks - 1, &error));
        end += demo->ticks;
        straight[end - 1] =
            likeness_of(current, playback->session, rp_session_draw(playback->session));
        rp_playback_free(playback);
        rp_demo_close(demo);
    }
}

static int record_every_scene(void **unused) {
    (void)unused;
    rp_error error;
    runtime = (rp_runtime *)rig_runtime();
    folder = rp_folder_temporary_name();
    assert_true(rp_folder_make_private(folder.text, &error));
    rp_view *current = rp_view_current(runtime);
    for (uint32_t i = 0; runtime->pack_names[i] != NULL; i++) {
        record_scene(runtime->pack_names[i], 100 + i, current);
    }
    retake_last_ticks(current);
    rp_view_free(current);
    return 0;
}

static int clean_up(void **unused) {
    (void)unused;
    rp_strings_free(&demos);
    free(straight);
    return !rp_remove(folder.text);
}

/* Anywhere, close by, or within the demo in hand. */
static uint64_t next_place(const rp_timeline *timeline, rp_random *dice) {
    const uint32_t reach = rp_random_below(dice, 4);
    if (reach == 0) {
        return rp_random_below(dice, (uint32_t)timeline->length);
    }
    if (reach == 1) {
        return (timeline->position + timeline->length - 20 + rp_random_below(dice, 41)) %
               timeline->length;
    }
    return timeline->current.part->start + rp_random_below(dice, timeline->current.part->ticks);
}

static void seek_and_compare(rp_timeline *timeline, uint64_t wanted) {
    rp_timeline_go(timeline, wanted, NULL);
    assert_null(rp_timeline_gap(timeline));
    const likeness seen =
        likeness_of(timeline->current.playback->view, timeline->session, &timeline->picture);
    assert_int_equal(seen.keyframe, straight[wanted].keyframe);
    assert_int_equal(seen.frame, straight[wanted].frame);
    assert_int_equal(seen.held, straight[wanted].held);
    assert_int_equal(seen.cues, straight[wanted].cues);
    assert_int_equal(rp_part_divergence(timeline->current.part), RP_NO_TICK);
}

static void seek_about(uint64_t seeks, bool reanchored) {
    rp_timeline *timeline = rp_timeline_new((rp_guard){runtime, 60}, &demos);
    timeline->reanchored = reanchored;
    assert_int_equal(timeline->length, straight_count);
    rp_random dice = rp_random_seeded(6, 0);
    const uint64_t last = timeline->length - 1;
    uint32_t by_keyframe = 0;
    for (uint64_t i = 0; i < seeks; i++) {
        const uint64_t wanted = i == 0 || i == 3 ? last : i < 3 ? 0 : next_place(timeline, &dice);
        seek_and_compare(timeline, wanted);
        by_keyframe += timeline->current.playback->anchored > 1;
    }
    assert_true(by_keyframe > seeks / 10);
    rp_timeline_free(timeline);
}

TEST(a_thousand_seeks_land_on_straight_playback) {
    seek_about(short_or_long(SEEKS, 20 * SEEKS), false);
}

TEST(so_do_those_to_the_last_tick_of_each_demo) {
    rp_timeline *timeline = rp_timeline_new((rp_guard){runtime, 60}, &demos);
    for (size_t i = 0; i < timeline->part_count; i++) {
        seek_and_compare(timeline, timeline->parts[i].start + timeline->parts[i].ticks - 1);
    }
    rp_timeline_free(timeline);
}

TEST(so_do_reanchored_ones) {
    seek_about(SEEKS / 5, true);
}

TEST(so_do_those_of_another_version_by_keyframes_made_on_the_way) {
    runtime->game.version = "another";
    seek_about(SEEKS / 5, false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_seeks_land_on_straight_playback),
        cmocka_unit_test(so_do_those_to_the_last_tick_of_each_demo),
        cmocka_unit_test(so_do_reanchored_ones),
        cmocka_unit_test(so_do_those_of_another_version_by_keyframes_made_on_the_way),
    };
    return cmocka_run_group_tests(tests, record_every_scene, clean_up);
}
