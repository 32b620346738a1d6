/* The session calls, as a game with its own main loop uses them. */
#include "kite/kite.h"
#include "platform/platform.h"
#include "support/check.h"

#include <reprise/session.h>

#include <string.h>

enum { SEED = 7, START_Y = 30, FLIGHT = 600, KEYFRAME_TICKS = 10 * KITE_RATE };

static rp_path profile;
static rp_error error;

static int set_up(void **unused) {
    (void)unused;
    kite_has_fault = KITE_SOUND;
    profile = rp_folder_temporary_name();
    return 0;
}

static int tear_down(void **unused) {
    (void)unused;
    return !rp_remove(profile.text);
}

static void assert_failure(bool done, rp_status status, const char *words) {
    assert_false(done);
    assert_int_equal(error.status, status);
    if (strstr(error.message, words) == NULL) {
        fail_msg("'%s' is not in: %s", words, error.message);
    }
}

static rp_loop *record(bool noisy) {
    const rp_game game = kite_game(noisy);
    rp_loop *loop = rp_loop_record(&game, &(rp_loop_options){profile.text, SEED}, &error);
    assert_non_null(loop);
    return loop;
}

static void step_with(rp_loop *loop, rp_event event) {
    assert_true(rp_loop_step(loop, &event, 1, &error));
}

/* A steady wind of one pixel a tick. Gives the demo. */
static rp_path record_flight(bool noisy) {
    rp_loop *loop = record(noisy);
    step_with(loop, (rp_event){RP_EVENT_AXIS, KITE_WIND, .value = KITE_PUSH});
    step_with(loop, (rp_event){RP_EVENT_PRESS, KITE_TIE});
    while (rp_loop_now(loop)->ticks < FLIGHT) {
        assert_true(rp_loop_step(loop, NULL, 0, &error));
    }
    const rp_path demo = rp_path_of(rp_loop_now(loop)->demo);
    assert_true(rp_loop_close(loop, &error));
    return demo;
}

static void assert_flown_to(const rp_loop *loop, uint32_t tick) {
    const rp_moment *now = rp_loop_now(loop);
    const uint32_t x = (SEED + tick + 1) % KITE_WIDTH;
    assert_int_equal(now->ticks, tick + 1);
    assert_int_equal(((const kite *)now->state)->x, x);
    assert_int_equal(((const uint32_t *)now->frame.pixels)[START_Y * KITE_WIDTH + x], KITE_COLOUR);
}

static bool verify(const char *path) {
    const rp_game game = kite_game(false);
    return rp_verify(&game, path, &error);
}

TEST(a_recording_verifies_until_the_game_changes) {
    const rp_path demo = record_flight(false);
    assert_true(verify(demo.text));
    kite_has_fault = KITE_HEAVY;
    assert_failure(verify(demo.text), RP_DIVERGED, "the state differs from tick 100");
    assert_failure(false, RP_DIVERGED, "bytes[1]");
    kite_has_fault = KITE_CRASHING;
    assert_failure(verify(demo.text), RP_CRASHED, "tick 100");
}

TEST(verifying_nothing_fails) {
    assert_failure(verify(profile.text), RP_BAD_INPUT, profile.text);
    assert_true(rp_folder_make(profile.text, &error));
    assert_failure(verify(profile.text), RP_BAD_INPUT, "no demo");
}

TEST(a_demo_in_hand_is_unfinished_and_verifying_leaves_it_alone) {
    rp_loop *loop = record(false);
    step_with(loop, (rp_event){RP_EVENT_AXIS, KITE_WIND, .value = KITE_PUSH});
    assert_failure(verify(rp_loop_now(loop)->demo), RP_UNFINISHED, "cut short");
    assert_true(rp_loop_step(loop, NULL, 0, &error));
    assert_flown_to(loop, 1);
    assert_true(rp_loop_close(loop, &error));
    assert_true(verify(profile.text));
}

TEST(saves_carry_from_demo_to_demo_and_from_loop_to_loop) {
    for (uint32_t landings = 0; landings < 2; landings++) {
        rp_loop *loop = record(false);
        const rp_moment *now = rp_loop_now(loop);
        step_with(loop, (rp_event){RP_EVENT_PRESS, KITE_LAND});
        assert_int_equal(now->outcome, RP_SAVED);
        assert_int_equal(((const kite *)now->state)->x, SEED);
        assert_int_equal(((const kite *)now->state)->landings, landings);
        assert_false(now->over);
        step_with(loop, (rp_event){RP_EVENT_PRESS, KITE_LEAVE});
        assert_int_equal(now->ticks, 1);
        assert_int_equal(((const kite *)now->state)->landings, landings + 1);
        assert_true(now->over);
        assert_failure(rp_loop_step(loop, NULL, 0, &error), RP_USAGE, "over");
        assert_true(rp_loop_close(loop, &error));
    }
    assert_true(verify(profile.text));
}

TEST(a_replay_seeks_exactly_by_its_keyframes) {
    static const uint32_t ticks[] = {599, 0, 481, 480, 479, 241, 3, 240, 598, 1};
    for (uint32_t noisy = 0; noisy < 2; noisy++) {
        const rp_game game = kite_game(noisy);
        rp_loop *loop = rp_loop_replay(&game, record_flight(noisy).text, &error);
        assert_non_null(loop);
        for (size_t i = 0; i < sizeof ticks / sizeof ticks[0]; i++) {
            kite_ticks_run = 0;
            assert_true(rp_loop_seek(loop, ticks[i], &error));
            assert_in_range(kite_ticks_run, 1, KEYFRAME_TICKS);
            assert_flown_to(loop, ticks[i]);
        }
        assert_failure(rp_loop_seek(loop, FLIGHT, &error), RP_USAGE, "no tick 600");
        while (!rp_loop_now(loop)->over) {
            assert_true(rp_loop_step(loop, NULL, 0, &error));
        }
        assert_flown_to(loop, FLIGHT - 1);
        assert_true(rp_loop_close(loop, &error));
    }
}

TEST(a_replay_tells_where_it_strays_and_refuses_a_lossy_keyframe) {
    const rp_game game = kite_game(true);
    rp_loop *loop = rp_loop_replay(&game, record_flight(true).text, &error);
    kite_has_fault = KITE_HEAVY;
    assert_true(rp_loop_seek(loop, KITE_FAULT_TICK - 1, &error));
    assert_failure(rp_loop_step(loop, NULL, 0, &error), RP_DIVERGED,
                   "the state differs from tick 100");
    kite_has_fault = KITE_LOSSY;
    assert_failure(rp_loop_seek(loop, 500, &error), RP_BAD_INPUT, "bytes[4] is not as it was");
    assert_true(rp_loop_close(loop, &error));
}

TEST(an_event_that_no_log_could_hold_is_refused) {
    static const rp_event wrong[] = {
        {RP_EVENT_PRESS, KITE_LEAVE + 1},
        {RP_EVENT_AXIS, KITE_LIFT + 1},
        {RP_EVENT_AXIS, KITE_LIFT, .value = 32768},
        {RP_EVENT_POINT, .y = -32769},
        {RP_EVENT_SET, KITE_SKY, .value = 2},
        {RP_EVENT_SET, KITE_HEIGHT_AT_START},
        {RP_EVENT_SET, KITE_HEIGHT_AT_START + 1},
        {RP_EVENT_WHEEL + 1},
        {RP_EVENT_WHEEL, .value = 32768},
        {RP_EVENT_TEXT, .value = '\n'},
        {RP_EVENT_TEXT, .value = 0xD800},
        {RP_EVENT_TEXT, .value = INT64_C(1) << 32 | 'a'},
    };
    rp_loop *loop = record(false);
    for (size_t i = 0; i < sizeof wrong / sizeof wrong[0]; i++) {
        const rp_event events[] = {{RP_EVENT_PRESS, KITE_TIE}, wrong[i]};
        assert_failure(rp_loop_step(loop, events, 2, &error), RP_USAGE, "events[1]");
    }
    step_with(loop, (rp_event){RP_EVENT_SET, KITE_SKY, .value = 1});
    assert_int_equal(rp_loop_now(loop)->ticks, 1);
    step_with(loop, (rp_event){RP_EVENT_TEXT, UINT32_MAX, .value = 0x10FFFF});
    step_with(loop, (rp_event){RP_EVENT_WHEEL, UINT32_MAX, .value = -32768});
    assert_null(((const kite *)rp_loop_now(loop)->state)->tail);
    assert_true(rp_loop_close(loop, &error));
    assert_true(verify(profile.text));
}

TEST(settings_are_taken_or_refused) {
    const rp_game game = kite_game(false);
    rp_loop_options options = {profile.text, .settings = (const char *[]){"sky=green", NULL}};
    assert_failure(rp_loop_record(&game, &options, &error), RP_USAGE, "cloudy");
    options.settings = (const char *[]){"height=12", NULL};
    rp_loop *loop = rp_loop_record(&game, &options, &error);
    assert_true(rp_loop_step(loop, NULL, 0, &error));
    assert_int_equal(((const kite *)rp_loop_now(loop)->state)->y, 12);
    assert_true(rp_loop_close(loop, &error));
}

TEST(play_goes_on_when_the_demo_cannot_be_written) {
    assert_true(rp_folder_make(profile.text, &error));
    assert_true(rp_file_store(rp_path_join(profile.text, "demos").text, (rp_span){0}, &error));
    rp_loop *loop = record(false);
    step_with(loop, (rp_event){RP_EVENT_AXIS, KITE_WIND, .value = KITE_PUSH});
    assert_flown_to(loop, 0);
    assert_non_null(rp_loop_now(loop)->news);
    assert_failure(rp_loop_close(loop, &error), RP_ENVIRONMENT, "cannot write");
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_recording_verifies_until_the_game_changes),
        CASE(verifying_nothing_fails),
        CASE(a_demo_in_hand_is_unfinished_and_verifying_leaves_it_alone),
        CASE(saves_carry_from_demo_to_demo_and_from_loop_to_loop),
        CASE(a_replay_seeks_exactly_by_its_keyframes),
        CASE(a_replay_tells_where_it_strays_and_refuses_a_lossy_keyframe),
        CASE(an_event_that_no_log_could_hold_is_refused),
        CASE(settings_are_taken_or_refused),
        CASE(play_goes_on_when_the_demo_cannot_be_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
