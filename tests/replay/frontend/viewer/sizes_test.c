/* A frame that changes size, in the session calls and on the viewer's timeline. */
#include "canvas/canvas.h"
#include "drivers/drivers.h"
#include "support/check.h"
#include "viewer/timeline.h"

#include <reprise/session.h>

enum { WHITE = 0xFFFFFF };

static const struct {
    uint32_t control;
    rp_size size;
} ticks[] = {{CANVAS_SMALL, {320, 200}}, {CANVAS_LARGE, {1920, 1080}}, {CANVAS_TALL, {200, 320}}};

static void check_frame(rp_frame frame, uint32_t tick) {
    assert_int_equal(frame.width, ticks[tick].size.width);
    assert_int_equal(frame.height, ticks[tick].size.height);
    assert_int_equal(((const uint32_t *)frame.pixels)[frame.width * frame.height - 1], WHITE);
}

static rp_path record(const rp_game *game, const char *profile) {
    rp_error error;
    rp_loop *loop = rp_loop_record(game, &(rp_loop_options){profile}, &error);
    assert_non_null(loop);
    for (uint32_t tick = 0; tick < RP_COUNT(ticks); tick++) {
        assert_true(
            rp_loop_step(loop, &(rp_event){RP_EVENT_PRESS, ticks[tick].control}, 1, &error));
        check_frame(rp_loop_now(loop)->frame, tick);
    }
    const rp_path demo = rp_path_of(rp_loop_now(loop)->demo);
    assert_true(rp_loop_close(loop, &error));
    return demo;
}

TEST(each_tick_is_shown_in_its_size) {
    rp_error error;
    const rp_game game = canvas_game("plain");
    const rp_path profile = rp_folder_temporary_name();
    rp_path demo = record(&game, profile.text);

    rp_loop *loop = rp_loop_replay(&game, demo.text, &error);
    rp_runtime *runtime = rp_runtime_new(&game, &error);
    rp_timeline *timeline =
        rp_timeline_new((rp_guard){runtime, 60}, &(rp_strings){(char *[]){demo.text}, 1});
    static const uint32_t order[] = {2, 1, 0, 1};
    for (size_t i = 0; i < RP_COUNT(order); i++) {
        assert_true(rp_loop_seek(loop, order[i], &error));
        check_frame(rp_loop_now(loop)->frame, order[i]);
        rp_timeline_go(timeline, order[i], NULL);
        const rp_image *shown = &timeline->picture;
        check_frame((rp_frame){(int32_t)shown->width, (int32_t)shown->height, shown->pixels},
                    order[i]);
    }
    rp_timeline_free(timeline);
    rp_runtime_free(runtime);
    assert_true(rp_loop_close(loop, &error));
    rp_remove(profile.text);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_tick_is_shown_in_its_size)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
