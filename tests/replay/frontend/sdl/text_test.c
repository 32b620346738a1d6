/* Every text of the window's own screens has its room, in each language and with either hints. */
/* Heavy: it needs ffmpeg. */
#include "base/limits.h"
#include "counter/counter.h"
#include "drivers/drivers.h"
#include "record/live.h"
#include "rig/proof.h"
#include "rig/rig.h"
#include "sdl/bindings.h"
#include "sdl/commands.h"
#include "sdl/labels.h"
#include "sdl/screens.h"
#include "sdl/viewer.h"
#include "tour/overlay_proof.h"
#include "tour/tour.h"
#include "typist/typist.h"

#include "sdl/demo_actions.h"
#include <string.h>

static const counter_build good_build = {NO_FAULT};

static rp_cli cli;
static language spoken;

static void tour_with(const rp_runtime *runtime, void (*screen)(void), const char *steps) {
    cli = (rp_cli){"counter",
                   "counter",
                   (rp_runtime *)runtime,
                   .corpus = {counter_path("scratch")},
                   .results = tmpfile(),
                   .workers = {(rp_runtime *)runtime, 1, 10}};
    cli.request.text[RP_OPTION_PROFILE] = counter_folder.text;
    tour_take(screen, steps);
    rp_corpus_free(&cli.corpus);
    fclose(cli.results);
}

static void tour(counter_build build, void (*screen)(void), const char *steps) {
    tour_with(counter_rebuild(build).runtime, screen, steps);
}

static void write_options(const char *more) {
    counter_write("settings.ini",
                  rp_path_format("[options]\nwindow_size = 640x360\nlanguage = %s\n%s",
                                 language_names[spoken], more)
                      .text);
}

static void record(const char *folder, const char *script) {
    counter_rebuild(good_build);
    rp_strings demos = counter_record(folder, script);
    rp_strings_free(&demos);
}

/* It peeks at a second key on one of its ticks. Gives its path. */
static rp_path leave_unfinished_demo(uint32_t ticks, uint32_t peek_tick) {
    rp_error error;
    const rp_runtime *runtime = counter_rebuild(good_build).runtime;
    rp_profile *profile = rp_profile_open(runtime, counter_folder.text, &error);
    assert_true(profile != NULL && rp_profile_load(profile, &error));
    const rp_start_params params = rp_start_params_new(runtime, 1);
    rp_live *live = rp_live_new(profile, &params);
    static rp_events peek = {.items = {{.kind = RP_EVENT_PRESS, .index = COUNTER_PEEK}}};
    for (uint32_t tick = 0; tick < ticks; tick++) {
        peek.count = tick == peek_tick;
        assert_true(rp_live_step(live, &peek, &error));
    }
    const rp_path path = live->run->path;
    rp_live_free(live);
    rp_profile_close(profile);
    return path;
}

static void in_window(void (*show)(rp_app *app)) {
    rp_error error;
    rp_app *app = rp_app_open(&cli, rp_show_dropped, &error);
    assert_non_null(app);
    show(app);
    rp_app_run(app);
    rp_app_close(app);
}

static void browser(void) {
    in_window(rp_show_browser);
}

static void options(void) {
    in_window(rp_show_options);
}

static void game(void) {
    rp_error error;
    rp_play_command.run(&cli, &error);
}

static void show_sent(rp_app *app) {
    rp_show_dropped(app, counter_path("sent").text);
}

static void dropped(void) {
    in_window(show_sent);
}

static void browser_without_ffmpeg(void) {
    const rp_path usual = rp_path_of(SDL_getenv("PATH"));
    setenv("PATH", counter_folder.text, 1);
    browser();
    setenv("PATH", usual.text, 1);
}

static void tour_the_browser(void) {
    tour(good_build, browser, "Tab, Escape, T, ?There is nothing to tidy");
    record("demos", "2 mark\n9 tap save\n19 tap die\n25 tap peek\n29 tap save\n39 end\n");
    counter_write("demos/0004/demo.json", "{");
    tour(good_build, browser, "Return, I, I, T, Escape, Delete, Return, ?Deleted");
    tour(good_build, browser, "K, Delete, K, P, End, ?♦ Bug marks: %u");
    tour(good_build, browser,
         "N, =a, Return, C, =b, Return, F, =a, =z, Return, Escape, S, S, S, S, S, Tab, Escape, H, "
         "Escape");
    tour((counter_build){MISCOUNTS, 3, .version = "2"}, browser,
         "End, ?From another version, E, ?Exported to");
    tour(good_build, browser, "G, X, ?Stopped.");
    tour(good_build, browser, "G, Delete, ?this demo is being watched or exported, X");
    tour(good_build, browser_without_ffmpeg, "E, Down, Return");
    record("sent", "9 tap save\n19 end\n");
    tour(good_build, dropped, "Delete, N, K, Return, B");
    tour(good_build, browser, "End, ?Kept copies");
}

static void tour_quiet_sessions(void) {
    const counter_build saving = {.saves_ticks = true};
    counter_rebuild(saving);
    rp_strings demos = counter_record("demos", "9 tap save\n19 tap save\n29 end\n");
    rp_strings_free(&demos);
    for (uint32_t i = 1; i <= 3; i++) {
        assert_true(rp_file_rename(
            counter_path(rp_word_format("demos/%04u", i).text).text,
            counter_path(rp_word_format("demos/%06u-20010203-040506", i).text).text, RP_UNTOLD));
    }
    tour(saving, browser,
         "?Nothing has happened in any session yet., Q, H, T, ?Delete these?, Return, ?Tidied");
}

static void show_last_export(rp_app *app) {
    rp_action_export(app, (rp_clip){counter_path("demos/0001").text, 0, RP_NO_TICK}, ".gif");
    rp_app_finish_chores(app);
}

static void last_export(void) {
    in_window(show_last_export);
}

static void tour_branches(void) {
    record("demos", "0 press add\n5 tap peek\n9999 end\n");
    tour((counter_build){.version = "2"}, browser, "Return, End, T, ?Catching up");
    tour(good_build, last_export, "?Finishing the export");
    tour(good_build, browser,
         "B, T, Return, ?Branch. Your own, F5, F7, F6, Left, F5, Return, ?Branch. Your own, F9, "
         "Escape, ?Branch at %s, Delete, Return, ?Branches of other demos");
    tour((counter_build){.has_secrets = true}, game,
         "Up, Up, +Right, Up, Up, Up, F9, Home, Return, Space, End, ., V, T, Home, T, Return, "
         "?Branch. Your own, +Right, ?the branch has come to a deal that your own game is still "
         "playing");
}

static void tour_the_viewer(void) {
    record("demos",
           "0 press add\n5 point 3 4\n301 move 2 2\n800 tap peek\n1900 tap save\n1999 end\n");
    tour(good_build, browser,
         "A, Right, R, R, Space, Home, C, @258 315, Up, Up, I, I, Right, ., M, L, Right, L, L, E, "
         "Right, Tab, Escape, F1, F1, "
         "G, Tab, Escape, X, F8, =a, Return, B, End, T");
    tour((counter_build){.has_graph = true}, browser,
         "Q, Home, Return, Escape, Down, Return, @300 315, Up, Up");
    const struct {
        counter_build build;
        const char *brief;
    } cases[] = {
        {{MISCOUNTS, 9, .version = "2"}, "The state parted from the recording on tick %u%s"},
        {{MISDRAWS, 0, RENAMED_FIELD}, "The picture parted from the recording on tick %u%s"},
        {{MISPLAYS}, "The sound parted from the recording on tick %u%s"},
        {{MISTELLS, 9}, "The moments parted from the recording on tick %u%s"},
        {{ENDS_EARLY, 9}, "The game now ends this demo early"},
        {{CRASHES, 9, .version = "2"}, "The game failed on this demo"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        tour(cases[i].build, browser,
             rp_path_format("Return, ?%s, Space, Right, I, I, E, C, A, T, Escape", cases[i].brief)
                 .text);
    }
}

/* The longest demo that may be, on its last tick. */
static void show_longest_bars(rp_app *app) {
    rp_path path = counter_path("demos/0001");
    rp_show_viewer(app, &(rp_strings){&(char *){path.text}, 1}, RP_FROM_THE_START, 0);
    rp_viewer *viewer = (rp_viewer *)app->top;
    viewer->muted = true;
    viewer->timeline->length = viewer->timeline->parts[0].ticks = RP_LIMIT_TICKS;
    viewer->timeline->position = RP_LIMIT_TICKS - 1;
    rp_window_begin(app->window);
    rp_viewer_draw_bars(viewer, &(rp_box){0});
    rp_window_present(app->window, NULL);
}

static void longest_bars(void) {
    in_window(show_longest_bars);
}

static void tour_the_longest_demo(void) {
    record("demos", "9 end\n");
    tour(good_build, longest_bars, "");
}

static void tour_the_options(void) {
    write_options("nonsense\nmore nonsense\n");
    tour(good_build, options,
         "Down, Right, Right, Down, Down, Delete, Left, Down, Down, Left, PageDown, Return");
    write_options("[controls]\nadd = mouse:middle,pad:leftstick\n");
    tour(good_build, options, "Down, Down, Down, Down, Down, Down, Return");
}

/* A row leaves out the bindings that it has no room for, and shortens its name. */
static void tour_night_owls_options(void) {
    tour_with(rig_runtime(), options, "PageDown, PageDown");
    for (const rp_control *each = rig_runtime()->game.controls; each->name != NULL; each++) {
        assert_true(proof_has_shown(each->labels[spoken]));
        const char *list = each->bindings;
        for (rp_word name; rp_bindings_next_name(&list, &name);) {
            assert_true(proof_has_shown(rp_binding_label(name.text).text));
        }
    }
}

static void tour_a_game_with_text_and_many_controls(void) {
    const rp_game typist = typist_game(false);
    rp_runtime *runtime = rp_runtime_new(&typist, RP_UNTOLD);
    tour_with(runtime, options,
              "F, Z, ?Nothing is bound to %s, F, Return, PageUp, Home, PageDown, PageDown, "
              "PageDown, PageDown, PageDown, PageDown");
    tour_with(runtime, game,
              "Up, =a, Up, Up, F8, ?Marked. It holds the text that you typed. Attach this file to "
              "your bug report");
    tour_with(runtime, browser, "P, ?It holds the text that you typed. Packed into");

    rp_run *run = rp_run_new(runtime, &(rp_run_plan){rp_start_params_new(runtime, 1),
                                                     .folder = counter_path("sent").text});
    run->next = (rp_events){{{RP_EVENT_WHEEL, .value = -2}}, 1};
    for (uint32_t i = 0; i < RP_MAX_CONTROLS; i++) {
        rp_events_add(&run->next,
                      i == TYPIST_SAVE ? (rp_event){RP_EVENT_MARK} : (rp_event){RP_EVENT_PRESS, i},
                      RP_UNTOLD);
        rp_events_add(&run->next, (rp_event){RP_EVENT_TEXT, .value = 0x416}, RP_UNTOLD);
    }
    assert_true(rp_folder_make(counter_path("sent").text, RP_UNTOLD));
    assert_true(rp_run_step(run, &run->next, RP_UNTOLD) && rp_run_quit(run, RP_UNTOLD));
    rp_run_free(run);
    tour_with(runtime, dropped, "Return, Home, C, ?wheel %d");
    rp_runtime_free(runtime);
}

static void tour_lost_and_damaged_saves(void) {
    const counter_build saving = {.saves_ticks = true};
    tour(saving, game,
         "F8, ?Marked. Attach this file to your bug report, ^F8, ?Report a bug, Escape, F9, "
         "?Replays, Delete, "
         "?This demo is still being recorded., Escape");
    assert_true(rp_remove(counter_path("save").text));
    tour(saving, game, "?Restore the lost progress?, Return, ?Your progress was restored.");
    tour(good_build, game, "S, Up, Up, Up");
    counter_write("save/profile.sav", "?");
    tour(good_build, game, "?Use the previous save, Escape");
    assert_true(rp_remove(counter_path("previous").text));
    tour(good_build, game, "?The game cannot start, Escape");
}

static void tour_an_unfinished_demo(void) {
    const rp_path demo = leave_unfinished_demo(900, 200);
    tour((counter_build){MISCOUNTS, 3}, game, "Up, F9, End");
    assert_true(rp_remove(rp_path_join(demo.text, "snapshots/other").text));
    tour(good_build, browser, "End, Return, ?This demo cannot go on, End, Up");
}

static size_t count_unseen(void) {
    size_t unseen = 0;
    for (const rp_translation *entry = rp_russian; entry->english != NULL; entry++) {
        proof_translation(entry->english, entry->translated, overlay_has_glyph);
        if (!proof_has_shown(rp_tr(entry->english))) {
            print_error("never shown: %s\n", rp_tr(entry->english));
            unseen++;
        }
    }
    proof_forget();
    return unseen;
}

TEST(every_text_is_shown_and_fits) {
    void (*const walks[])(void) = {
        tour_the_browser,        tour_quiet_sessions,
        tour_branches,           tour_the_viewer,
        tour_the_longest_demo,   tour_the_options,
        tour_night_owls_options, tour_lost_and_damaged_saves,
        tour_an_unfinished_demo, tour_a_game_with_text_and_many_controls};
    for (spoken = ENGLISH; spoken < LANGUAGE_COUNT; spoken++) {
        for (size_t i = 0; i < 2 * COUNT(walks); i++) {
            tour_uses_pad = i >= COUNT(walks);
            assert_int_equal(counter_set_up(NULL), 0);
            write_options("");
            walks[i % COUNT(walks)]();
            assert_int_equal(counter_tear_down(NULL), 0);
        }
        assert_int_equal(count_unseen(), 0);
    }
}

static rp_overlay sheet;

static void assert_fault(const char *kind) {
    overlay_settle(&sheet);
    const char *fault = proof_fault();
    assert_non_null(strstr(fault != NULL ? fault : "none", kind));
    rp_overlay_clear(&sheet);
    proof_begin(NULL, false);
}

TEST(the_proofreader_finds_each_kind_of_fault) {
    const rp_box panel = {0, 0, 60, 40};
    sheet.width = RP_LEAST_WINDOW_WIDTH;
    sheet.height = RP_LEAST_WINDOW_HEIGHT;
    rp_overlay_set_theme(&sheet, NULL);
    rp_overlay_panel(&sheet, panel, RP_INK);
    rp_overlay_label(&sheet, 4, 4, "Replays", RP_INK);
    assert_fault("none");
    rp_overlay_panel(&sheet, panel, RP_INK);
    rp_overlay_label(&sheet, 30, 4, "Replays", RP_INK);
    assert_fault("over an edge");
    rp_overlay_panel(&sheet, panel, RP_INK);
    rp_overlay_text(&sheet, (rp_box){4, 4, 52}, "Begin a clip, and then export it again", RP_INK);
    assert_fault("over an edge");
    rp_overlay_label(&sheet, 30, 4, "Replays", RP_INK);
    rp_overlay_panel(&sheet, panel, RP_INK);
    assert_fault("drawn over");
    rp_overlay_heading(&sheet, sheet.width - 60, 4, "Replays");
    assert_fault("off the screen");
    rp_overlay_button(&sheet, panel, "F9", "Replays", RP_INK, false);
    assert_fault("overflows");

    proof_note("tick 5 of 9, stopping");
    assert_true(proof_has_shown("tick %u of %u"));
    assert_false(proof_has_shown("stop"));
    proof_forget();
}

/* Each character that font.txt names is drawn as itself, whatever order the build puts them in. */
TEST(every_glyph_of_the_font_is_found) {
    FILE *font = fopen(SOURCE_FOLDER "/replay/frontend/sdl/font.txt", "r");
    assert_non_null(font);
    uint32_t found = 0;
    for (char word[256]; fscanf(font, "%255s", word) == 1;) {
        const char *rest = word;
        if (rp_text_take_character(&rest) != 0xFFFD && *rest == '\0') {
            if (!overlay_has_glyph(word)) {
                fail_msg("'%s' is drawn as a missing glyph", word);
            }
            found++;
        }
    }
    fclose(font);
    assert_true(found > 94 + 66); /* ASCII and the Russian alphabet */
}

int main(void) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "none", 1);
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_proofreader_finds_each_kind_of_fault),
                                       cmocka_unit_test(every_glyph_of_the_font_is_found),
                                       cmocka_unit_test(every_text_is_shown_and_fits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
