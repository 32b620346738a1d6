/* Every phrase can be drawn, and the proofreader notices when one cannot. */
#include "rig/phrases.h"
#include "rig/proof.h"
#include "rig/rig.h"
#include "ui/widgets.h"

#include <string.h>

static uint8_t pixels[SCREEN_WIDTH * SCREEN_HEIGHT];

static canvas blank_screen(void) {
    static const rp_image blank = {SCREEN_WIDTH, SCREEN_HEIGHT, true, pixels};
    memset(pixels, BLACK, sizeof pixels);
    proof_begin(&blank, true);
    return (canvas){.pixels = pixels, .clip = WHOLE_SCREEN};
}

static void assert_fault(const char *kind) {
    assert_non_null(proof_check_places());
    if (strstr(proof_check_places(), kind) == NULL) {
        fail_msg("%s, not \"%s\"", proof_check_places(), kind);
    }
}

TEST(the_proofreader_finds_each_kind_of_fault) {
    const rect box = {100, 100, 80, SMALL_LINE};
    canvas screen = blank_screen();
    panel_draw(&screen, rect_inset(box, -4));
    text_draw(&screen, box, "Night Owl", (pen){INK});
    assert_null(proof_check_places());
    text_draw(&screen, rect_moved(box, 30, 0), "Owl", (pen){INK});
    assert_fault("overlaps");

    screen = blank_screen();
    text_draw(&screen, box, "Night Owl", (pen){INK});
    panel_draw(&screen, (rect){125, 90, 40, 40});
    assert_fault("under a panel");

    screen = blank_screen();
    text_draw(&screen, box, "Night Owl", (pen){INK});
    readout_draw(&screen, (rect){130, 100, 80, SMALL_LINE}, "", "Old owl");
    assert_fault("under the tag");

    screen = blank_screen();
    panel_draw(&screen, (rect){90, 90, 40, 40});
    text_draw(&screen, box, "Night Owl", (pen){INK});
    assert_fault("out of its panel");

    screen = blank_screen();
    text_draw(&screen, rect_moved(box, SCREEN_WIDTH - 120, 0), "Night Owl", (pen){INK});
    assert_fault("clipped");

    screen = blank_screen();
    button_draw(&screen, &(view){0}, (rect){0, 0, 40, BUTTON_HEIGHT}, "Night Owl", BUTTON_PLAIN);
    assert_fault("overflows");

    screen = blank_screen();
    text_draw(&screen, box, "梟", (pen){INK});
    assert_fault("no glyph");
}

static bool is_in_both_fonts(const char *character) {
    canvas screen = {.pixels = pixels};
    const rect box = {0, 0, LARGE_LINE, LARGE_LINE};
    proof_begin(NULL, false);
    return text_draw(&screen, box, character, (pen){INK, FONT_SMALL}) == TEXT_FITS &&
           text_draw(&screen, box, character, (pen){INK, FONT_LARGE}) == TEXT_FITS;
}

static bool has_found_a_known_phrase;

static void check_phrase(const phrase *found) {
    if (found->in[RUSSIAN] == NULL) {
        fail_msg("\"%s\" has no Russian", found->in[ENGLISH]);
    }
    has_found_a_known_phrase |= found->in[RUSSIAN] == scenes[SCENE_coin]->help[0].in[RUSSIAN];
    proof_translation(found->in[ENGLISH], found->in[RUSSIAN], is_in_both_fonts);
}

TEST(every_phrase_is_translated_and_has_its_glyphs_in_both_fonts) {
    phrases_visit(check_phrase);
    assert_true(has_found_a_known_phrase);
}

TEST(the_keys_of_other_layouts_have_their_glyphs) {
    for (const char *at = "ÄÖÜÅÑÉÈÀÙÇß"; *at != '\0';) {
        assert_true(is_in_both_fonts(rp_word_character(rp_text_take_character(&at)).text));
    }
}

TEST(a_text_that_overflows_stays_within_its_box) {
    const rect box = {100, 100, 40, SMALL_LINE + 5};
    const char *const texts[] = {"WWWWWWWW", "UNDO WWWWWWWW", "one two three four five"};
    for (size_t i = 0; i < COUNT(texts); i++) {
        canvas screen = blank_screen();
        assert_int_equal(text_draw(&screen, box, texts[i], (pen){INK, .align = ALIGN_CENTRE}),
                         TEXT_OVERFLOWS);
        assert_non_null(memchr(pixels, INK, sizeof pixels));
        canvas_fill(&screen, box, BLACK);
        assert_null(memchr(pixels, INK, sizeof pixels));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_proofreader_finds_each_kind_of_fault),
        cmocka_unit_test(every_phrase_is_translated_and_has_its_glyphs_in_both_fonts),
        cmocka_unit_test(the_keys_of_other_layouts_have_their_glyphs),
        cmocka_unit_test(a_text_that_overflows_stays_within_its_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
