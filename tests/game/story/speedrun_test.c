/* The story can be played to its end by input alone.
 *
 * With REPRISE_SCRIPT set to a path, the run is written there. That is how goldens/story/script.txt
 * is made. */
#include "rig/speedrun.h"

#include <string.h>

/* With this one he does not die, which keeps the golden short. */
enum { SEED = 11 };

static void look(rig *bench, const char *name) {
    static const char *const captured[] = {"1-letter",    "1-talk",   "1-picklock", "2-dream",
                                           "5-last-game", "6-ending", "6-figures"};
    rig_draw(bench);
    for (size_t i = 0; i < COUNT(captured); i++) {
        if (strcmp(name, captured[i]) == 0) {
            rig_script_line(bench, rp_word_format("capture night-%s", name).text);
        }
    }
}

TEST(the_story_is_finished_from_the_title_with_no_shortcut) {
    const char *path = getenv("REPRISE_SCRIPT");

    rig *bench = rig_open((rig_setup){NULL, SEED});
    if (path != NULL) {
        bench->script = fopen(path, "w");
        assert_non_null(bench->script);
        fprintf(bench->script,
                "# The whole story, as tests/game/story/speedrun_test.c plays and writes it.\nseed "
                "%d\n",
                SEED);
    }
    speedrun_story(bench, look);
    assert_false(bench->world->open_house);
    assert_int_not_equal(bench->world->story.ending, ENDING_NONE);
    print_message("%u ticks, with %u deaths\n", bench->run->ticks,
                  bench->world->story.record.deaths);
    rig_script_line(bench, "end");
    assert_true(path == NULL || fclose(bench->script) == 0);
    rig_close(bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_story_is_finished_from_the_title_with_no_shortcut)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
