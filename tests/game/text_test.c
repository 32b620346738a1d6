/* Every text has its glyphs and its room, in each language. A fault leaves a picture of itself. */
#include "capture/processor.h"
#include "clover/layout.h"
#include "clover/scene.h"
#include "common/widgets.h"
#include "contracts/pages.h"
#include "demo/corpus.h"
#include "demo/pictures.h"
#include "demo/playback.h"
#include "game/picture.h"
#include "hall/talk.h"
#include "reader/phrases.h"
#include "reader/proof.h"
#include "reader/variants.h"
#include "rig/rig.h"
#include "salvo/presets.h"

#include <search.h>
#include <stdio.h>
#include <string.h>

/* A text may slide in from beyond an edge, so only a fault that lasts this long is one. */
enum { REST_TICKS = 20 };

static uint8_t pixels[SCREEN_WIDTH * SCREEN_HEIGHT];
static phrase_book book;
static rp_strings faults;

/* Each text that was drawn, once: as a list, and as a tree to search. */
static rp_strings drawn[LANGUAGE_COUNT];
static void *drawn_tree[LANGUAGE_COUNT];

static canvas blank_screen(void) {
    memset(pixels, BLACK, sizeof pixels);
    proof_begin();
    return (canvas){.pixels = pixels, .clip = WHOLE_SCREEN};
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(a, b);
}

/* Returns whether any of the texts just drawn has new words, rather than new numbers. */
static bool note_texts(language tongue) {
    rp_strings *list = &drawn[tongue];
    bool news = false;
    for (size_t i = 0; proof_text(i) != NULL; i++) {
        if (tfind(proof_text(i), &drawn_tree[tongue], compare_texts) == NULL) {
            rp_strings_add(list, proof_text(i));
            assert_non_null(
                tsearch(list->items[list->count - 1], &drawn_tree[tongue], compare_texts));
            news |= strpbrk(proof_text(i), "0123456789") == NULL && strlen(proof_text(i)) > 4;
        }
    }
    return news;
}

static void report(const char *scene_name, const char *fault) {
    if (fault == NULL || rp_strings_have(&faults, fault)) {
        return;
    }
    rp_strings_add(&faults, fault);
    const rp_path path = rp_path_format("misfit-%zu.png", faults.count);
    print_error("%s: %s: see %s\n", scene_name, fault, path.text);
    rp_image frame = {SCREEN_WIDTH, SCREEN_HEIGHT, true, pixels};
    memcpy(frame.palette, palette_colours, sizeof palette_colours);
    rp_error error;
    assert_true(rp_picture_save(path.text, &frame, &error));
}

/* No rule depends on the language, so one state serves for all of them. */
static canvas paint_in(language tongue, const rp_session *session) {
    world *now = session->state;
    const uint8_t spoken = now->language;
    canvas screen = blank_screen();
    screen.wide = rp_has_wide_vectors();
    now->language = (uint8_t)tongue;
    world_paint(&screen, now, session->effects, session->packs);
    now->language = spoken;
    report(scene_names[now->scene], proof_misfit());
    return screen;
}

/* A variant may put things where play would not, so its texts need only fit their own boxes. */
static void read_variant(rp_session *session) {
    const size_t known = drawn[ENGLISH].count;
    bool news = false;
    for (language tongue = 0; tongue < LANGUAGE_COUNT; tongue++) {
        paint_in(tongue, session);
        news |= note_texts(tongue);
        if (drawn[ENGLISH].count == known) {
            return;
        }
    }
    if (news) {
        variants_visit(session, read_variant);
    }
}

/* Call it every REST_TICKS. */
static void proofread(rp_session *session) {
    static rp_path last_fault[LANGUAGE_COUNT];
    bool news = false;
    for (language tongue = 0; tongue < LANGUAGE_COUNT; tongue++) {
        const canvas screen = paint_in(tongue, session);
        const char *fault = proof_fault(&screen);
        if (fault != NULL && strcmp(fault, last_fault[tongue].text) == 0) {
            report(scene_names[((const world *)session->state)->scene], fault);
        }
        last_fault[tongue] = rp_path_format("%s", fault != NULL ? fault : "");
        news |= note_texts(tongue);
    }
    if (short_or_long(false, news || session->ticks % (50 * REST_TICKS) == 0)) {
        variants_visit(session, read_variant);
    }
}

static void proofread_at_rest(rig *bench) {
    for (int32_t look = 0; look < 2; look++) {
        rig_run(bench, REST_TICKS);
        proofread(bench->session);
    }
}

static void assert_no_faults(void) {
    static size_t told;
    const size_t fresh = faults.count - told;
    told = faults.count;
    assert_int_equal(fresh, 0);
}

static void assert_fault(const canvas *screen, const char *kind) {
    assert_non_null(proof_fault(screen));
    if (strstr(proof_fault(screen), kind) == NULL) {
        fail_msg("%s, not \"%s\"", proof_fault(screen), kind);
    }
}

TEST(the_proofreader_finds_each_kind_of_fault) {
    const rect box = {100, 100, 80, SMALL_LINE};
    canvas screen = blank_screen();
    panel_draw(&screen, rect_inset(box, -4));
    text_draw(&screen, box, "Night Owl", (pen){INK});
    assert_null(proof_fault(&screen));
    text_draw(&screen, rect_moved(box, 30, 0), "Owl", (pen){INK});
    assert_fault(&screen, "overlaps");

    screen = blank_screen();
    text_draw(&screen, box, "Night Owl", (pen){INK});
    panel_draw(&screen, (rect){125, 90, 40, 40});
    assert_fault(&screen, "under a panel");

    screen = blank_screen();
    text_draw(&screen, box, "Night Owl", (pen){INK});
    readout_draw(&screen, (rect){130, 100, 80, SMALL_LINE}, "", "Old owl");
    assert_fault(&screen, "under the tag");

    screen = blank_screen();
    panel_draw(&screen, (rect){90, 90, 40, 40});
    text_draw(&screen, box, "Night Owl", (pen){INK});
    assert_fault(&screen, "out of its panel");

    screen = blank_screen();
    text_draw(&screen, rect_moved(box, SCREEN_WIDTH - 120, 0), "Night Owl", (pen){INK});
    assert_fault(&screen, "clipped");

    screen = blank_screen();
    button_draw(&screen, &(view){0}, (rect){0, 0, 40, BUTTON_HEIGHT}, "Night Owl", BUTTON_PLAIN);
    assert_fault(&screen, "overflows");

    screen = blank_screen();
    text_draw(&screen, box, "梟", (pen){INK});
    assert_fault(&screen, "no glyph");
}

static size_t gaps_in(const char *pattern) {
    size_t count = 0;
    for (; (pattern = strstr(pattern, "{}")) != NULL; pattern++) {
        count++;
    }
    return count;
}

static bool has_glyphs(const char *text, font_size size) {
    canvas screen = {.pixels = pixels};
    while (*text != '\0') {
        char character[5] = {*text++};
        for (size_t i = 1; i < 4 && ((uint8_t)*text & 0xC0) == 0x80; i++) {
            character[i] = *text++;
        }
        if (strchr("{}\n\t", character[0]) == NULL) {
            proof_begin();
            screen.clip = (rect){0, 0, LARGE_LINE, LARGE_LINE};
            text_draw(&screen, screen.clip, character, (pen){INK, size});
        }
    }
    return screen.misfit == NULL;
}

TEST(every_phrase_is_translated_and_has_its_glyphs_in_both_fonts) {
    assert_true(rp_strings_have(&book.in[RUSSIAN], scenes[SCENE_coin]->help[0].in[RUSSIAN]));
    for (size_t i = 0; i < book.files.count; i++) {
        const char *english = book.in[ENGLISH].items[i];
        for (size_t tongue = 0; tongue < LANGUAGE_COUNT; tongue++) {
            const char *text = book.in[tongue].items[i];
            if ((text[0] == '\0') != (english[0] == '\0') || gaps_in(text) != gaps_in(english)) {
                fail_msg("%s: \"%s\" does not match \"%s\"", book.files.items[i], text, english);
            }
            if (!has_glyphs(text, FONT_SMALL) || !has_glyphs(text, FONT_LARGE)) {
                fail_msg("%s: \"%s\" lacks a glyph", book.files.items[i], text);
            }
        }
    }
}

static void proofread_demo(const char *path) {
    rp_error error;
    rp_demo *demo = rp_demo_open(rig_runtime(), path, &error);
    rp_playback *playback = demo != NULL ? rp_playback_new(demo, NULL, &error) : NULL;
    if (playback == NULL) {
        fail_msg("%s", error.message);
        return;
    }
    while (rp_playback_has_more(playback)) {
        assert_true(rp_playback_step(playback, &error));
        if (playback->session->ticks % REST_TICKS == 0) {
            proofread(playback->session);
        }
    }
    rp_playback_free(playback);
    rp_demo_close(demo);
}

TEST(all_text_fits_throughout_the_goldens) {
    rp_corpus goldens = {0};
    rp_corpus_add(&goldens, SOURCE_FOLDER "/goldens");
    for (const rp_case *each = goldens.cases; each < goldens.cases + goldens.count; each++) {
        assert_true(each->demos.count > 0);
        for (size_t i = 0; i < each->demos.count; i++) {
            proofread_demo(each->demos.items[i]);
        }
    }
    rp_corpus_free(&goldens);
    assert_no_faults();
}

static void wander(rig_setup setup, uint64_t ticks) {
    rp_random dice = rp_random_named(setup.seed, setup.scene);
    rig *bench = rig_open(setup);
    for (uint64_t tick = 0; tick < ticks; tick++) {
        rig_play_at_random(bench, &dice);
        if (bench->session->ticks % REST_TICKS == 0) {
            proofread(bench->session);
        }
        if (bench->session->outcome != RP_PLAYING ||
            strcmp(scene_names[bench->world->scene], setup.scene) != 0) {
            rig_next_demo(bench);
            rig_close(bench);
            setup.seed++;
            bench = rig_open(setup);
        }
    }
    rig_close(bench);
}

TEST(all_text_fits_in_random_play_with_any_bank) {
    const int64_t banks[] = {0, 5000, MOST_MONEY};
    for (size_t id = 0; id < SCENE_COUNT; id++) {
        for (size_t i = 0; i < COUNT(banks); i++) {
            wander((rig_setup){scene_names[id], i, banks[i]}, short_or_long(1200, 12000));
        }
    }
    assert_no_faults();
}

TEST(the_help_the_pause_menu_and_the_message_of_missing_art_fit) {
    for (size_t id = 0; id < SCENE_COUNT; id++) {
        rig *bench = rig_open((rig_setup){scene_names[id], 1, MOST_MONEY});
        rig_run(bench, 1);
        for (size_t page = 0; page < scenes[id]->help_pages; page++) {
            rig_tap(bench, page == 0 ? CONTROL_HELP : CONTROL_RIGHT);
            proofread_at_rest(bench);
        }
        /* The first closes the help, and the second pauses a place that is no table. */
        rig_tap(bench, CONTROL_CANCEL);
        rig_tap(bench, CONTROL_CANCEL);
        proofread_at_rest(bench);
        rig_close(bench);
        bench = rig_open((rig_setup){scene_names[id], 1, MOST_MONEY, .without_art = true});
        proofread_at_rest(bench);
        rig_close(bench);
    }
    assert_no_faults();
}

static void proofread_contract(contract terms, const view *seen) {
    journal kept = {.dealing_count = MOST_DEALINGS};
    for (size_t who = 0; who < REGULAR_COUNT; who++) {
        for (topic about = TOPIC_OFFER; about <= TOPIC_TOMORROW; about++) {
            canvas screen = blank_screen();
            talk_draw(&screen, &(talk){(uint8_t)about, (uint8_t)who, .terms = terms}, seen);
            report("talk", proof_fault(&screen));
            note_texts(seen->language);
        }
        kept.accounts[who] = (account){terms, who > 0, UINT32_MAX};
        kept.accounts[who].latest.done = who == 1 ? terms.needed : 0;
        kept.dealings[who] = (dealing){(uint8_t)who, LAST_DATE, who > 0, terms};
    }
    canvas screen = blank_screen();
    journal_draw(&screen, &kept, LAST_DATE, 0, seen);
    report("journal", proof_fault(&screen));
    note_texts(seen->language);
}

TEST(every_contract_fits_at_its_dearest_in_each_talk_and_in_the_journal) {
    rig *bench = rig_open((rig_setup){"hall"});
    rig_run(bench, 1);
    view seen = {.art = bench->session->packs[SCENE_hall], .scenes = scenes};
    for (; seen.language < LANGUAGE_COUNT; seen.language++) {
        proofread_contract((contract){LAST_DATE, "retired", .needed = 1}, &seen);
        for (const scene *const *place = scenes; *place != NULL; place++) {
            for (size_t i = 0; i < (*place)->errand_count; i++) {
                const errand *task = &(*place)->errands[i];
                contract terms = {LAST_DATE, .errand = (uint8_t)i, .needed = task->most,
                                  .reward = task->most * (uint32_t)task->reward_each};
                snprintf(terms.scene, sizeof terms.scene, "%s", (*place)->name);
                proofread_contract(terms, &seen);
            }
        }
    }
    rig_close(bench);
    assert_no_faults();
}

/* One row of a symbol is a row of five, and three are a full field. Play seldom brings either. */
TEST(the_rarest_shapes_of_the_clover_fit) {
    for (int32_t rows = 1; rows <= CLOVER_ROWS; rows++) {
        rig *bench = rig_open((rig_setup){"clover", 1, MOST_MONEY / 2});
        clover *machine = rig_scene(bench, "clover");
        rig_click(bench, rect_centre(clover_window()));
        for (int32_t cell = 0; cell < CLOVER_CELLS; cell++) {
            machine->grid[cell] = (uint8_t)(cell < rows * CLOVER_COLUMNS ? 0 : 1 + cell % 4);
        }
        while (machine->play.phase != CABINET_RESULT) {
            proofread_at_rest(bench);
        }
        rig_close(bench);
    }
    assert_no_faults();
}

TEST(every_ready_made_battle_fits) {
    rig *bench = rig_open((rig_setup){"salvo"});
    for (int32_t i = 0; i < PRESET_COUNT; i++) {
        rig_tap(bench, CONTROL_RIGHT);
        proofread_at_rest(bench);
    }
    rig_close(bench);
    assert_no_faults();
}

static bool was_drawn(size_t index, language tongue) {
    for (size_t i = 0; i < drawn[tongue].count; i++) {
        if (phrase_is_in(book.in[tongue].items[index], drawn[tongue].items[i])) {
            return true;
        }
    }
    return false;
}

/* This comes last, and only the long form has looked far enough. */
TEST(every_phrase_has_been_drawn) {
    if (short_or_long(true, false)) {
        skip();
    }
    size_t undrawn = 0;
    for (size_t i = 0; i < book.files.count; i++) {
        const char *english = book.in[ENGLISH].items[i];
        const bool is_alphabet = rp_text_starts(english, "ABCDE"); /* drawn a letter at a time */
        if (!is_alphabet && (!was_drawn(i, ENGLISH) || !was_drawn(i, RUSSIAN))) {
            print_error("never drawn: %s: %s\n", book.files.items[i], english);
            undrawn++;
        }
    }
    assert_int_equal(undrawn, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_proofreader_finds_each_kind_of_fault),
        cmocka_unit_test(every_phrase_is_translated_and_has_its_glyphs_in_both_fonts),
        cmocka_unit_test(all_text_fits_throughout_the_goldens),
        cmocka_unit_test(all_text_fits_in_random_play_with_any_bank),
        cmocka_unit_test(the_help_the_pause_menu_and_the_message_of_missing_art_fit),
        cmocka_unit_test(every_contract_fits_at_its_dearest_in_each_talk_and_in_the_journal),
        cmocka_unit_test(the_rarest_shapes_of_the_clover_fit),
        cmocka_unit_test(every_ready_made_battle_fits),
        cmocka_unit_test(every_phrase_has_been_drawn),
    };
    phrases_gather(&book, SOURCE_FOLDER "/game");
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    phrases_free(&book);
    return failed;
}
