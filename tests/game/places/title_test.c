#include "rig/rig.h"

TEST(replays_and_options_only_raise_their_cues_and_quit_quits) {
    rig *bench = rig_open((rig_setup){NULL, 1});
    const uint32_t cues[] = {RP_CUE_REPLAYS, RP_CUE_OPTIONS};
    for (size_t i = 0; i < COUNT(cues); i++) {
        rig_tap(bench, CONTROL_DOWN);
        rig_tap(bench, CONTROL_CONFIRM);
        const rp_cues *raised = &bench->session->cues;
        assert_int_equal(raised->items[raised->count - 1].kind, cues[i]);
        assert_int_equal(bench->session->outcome, RP_PLAYING);
        rig_scene(bench, "title");
    }
    rig_tap(bench, CONTROL_DOWN);
    rig_tap(bench, CONTROL_CONFIRM);
    assert_int_equal(bench->session->outcome, RP_QUIT);
    rig_close(bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replays_and_options_only_raise_their_cues_and_quit_quits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
