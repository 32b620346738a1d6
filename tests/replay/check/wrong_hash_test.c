/* Demos that are whole, and were recorded by a build that was wrong on exactly one tick. */
#include "check/verify.h"
#include "drivers/drivers.h"
#include "record/run.h"
#include "support/check.h"

#include <string.h>

enum { SIDE = 8, TICKS = 1300, NEVER = -1 };

typedef struct counter {
    int32_t tick, shown;
} counter;

static const rp_field counter_fields[] = {RP_FIELD(counter, tick, .initial = -1),
                                          RP_FIELD(counter, shown)};
static const rp_type counter_type = RP_TYPE(counter, counter_fields);

static int32_t wrong_state_at = NEVER;
static int32_t wrong_pixel_at = NEVER;

static void start(void *state, uint64_t seed, const rp_input *input, rp_store *store) {
    (void)state, (void)seed, (void)input, (void)store;
}

static rp_outcome tick(void *state, const rp_input *input, rp_store *store, rp_cues *cues) {
    (void)input, (void)store, (void)cues;
    counter *now = state;
    now->shown = ++now->tick == wrong_state_at;
    return RP_PLAYING;
}

static void draw(const rp_frame *frame, const void *state, const void *effects,
                 const void *const *packs) {
    (void)effects, (void)packs;
    memset(frame->pixels, 0, (size_t)SIDE * SIDE);
    ((uint8_t *)frame->pixels)[SIDE * SIDE - 1] = ((const counter *)state)->tick == wrong_pixel_at;
}

static const rp_game game = {.id = "counter",
                             .width = SIDE,
                             .height = SIDE,
                             .state = &counter_type,
                             .start = start,
                             .tick = tick,
                             .draw = draw};

static rp_verdict verdict_on(int32_t wrong_state, int32_t wrong_pixel) {
    static const rp_events none;
    rp_error error;
    const rp_path folder = rp_folder_temporary_name();
    rp_runtime *runtime = rp_runtime_new(&game, &error);
    wrong_state_at = wrong_state;
    wrong_pixel_at = wrong_pixel;
    rp_run *run = rp_run_new(runtime, &(rp_run_plan){rp_start_params_new(runtime, 0), .trace = true,
                                                     .folder = folder.text});
    while (run->ticks < TICKS) {
        assert_true(rp_run_step(run, &none, &error));
    }
    assert_true(rp_run_quit(run, &error));

    wrong_state_at = wrong_pixel_at = NEVER;
    rp_verdict verdict = {0};
    rp_verify_demo(runtime, run->path.text, &(rp_verify_options){0}, &verdict);
    rp_run_free(run);
    rp_runtime_free(runtime);
    rp_remove(folder.text);
    return verdict;
}

static const int32_t places[] = {0, 599, 600, 601, TICKS - 1};

TEST(with_no_wrong_hash_it_passes) {
    const rp_verdict verdict = verdict_on(NEVER, NEVER);
    assert_int_equal(verdict.result, RP_RESULT_OK);
    assert_int_equal(verdict.ticks, TICKS);
}

TEST(a_wrong_state_hash_on_any_one_tick_is_named) {
    for (size_t i = 0; i < sizeof places / sizeof places[0]; i++) {
        const rp_verdict verdict = verdict_on(places[i], NEVER);
        assert_int_equal(verdict.result, RP_RESULT_DIVERGED);
        assert_true(verdict.state_differs);
        assert_int_equal(verdict.first_tick, places[i]);
        assert_int_equal(verdict.fields.total, 1);
        assert_string_equal(verdict.fields.items[0].path.text, "shown");
        assert_string_equal(verdict.fields.items[0].expected.text, "1");
    }
}

TEST(a_wrong_frame_hash_on_any_one_tick_is_named) {
    for (size_t i = 0; i < sizeof places / sizeof places[0]; i++) {
        const rp_verdict verdict = verdict_on(NEVER, places[i]);
        assert_int_equal(verdict.result, RP_RESULT_DIVERGED);
        assert_false(verdict.state_differs);
        assert_int_equal(verdict.first_tick, places[i]);
        assert_int_equal(verdict.frames.ticks, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_wrong_hash_it_passes),
        cmocka_unit_test(a_wrong_state_hash_on_any_one_tick_is_named),
        cmocka_unit_test(a_wrong_frame_hash_on_any_one_tick_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
