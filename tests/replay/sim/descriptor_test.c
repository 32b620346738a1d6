/* A mistake in a descriptor is named at start-up, before anything is recorded with it. */
#include "drivers/drivers.h"
#include "kite/kite.h"
#include "sim/runtime.h"
#include "support/check.h"

#include <string.h>

static void assert_refused(const rp_game *game, const char *words) {
    rp_error error;
    assert_null(rp_runtime_new(game, &error));
    if (strstr(error.message, words) == NULL) {
        fail_msg("'%s' is not in: %s", words, error.message);
    }
}

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

TEST(a_setting_that_no_log_could_hold_is_refused) {
    const struct {
        rp_setting setting;
        const char *words;
    } cases[] = {
        {{"level", RP_SETTING_CHOICE, NAMES("easy", "very hard")}, "'very hard' must be one word"},
        {{"level", RP_SETTING_CHOICE, NAMES("#1")}, "'#1' must be one word"},
        {{"level", RP_SETTING_CHOICE, NAMES("")}, "must be one word"},
        {{"level", RP_SETTING_CHOICE, NAMES("Easy", "easy")}, "'easy' is repeated"},
        {{"level", RP_SETTING_CHOICE}, "the setting 'level': it needs .choices"},
        {{"level", RP_SETTING_CHOICE, NAMES("easy"), .initial = 1}, "none of its 1 choices"},
        {{"level", RP_SETTING_CHOICE, NAMES("a"), .choice_aliases = (rp_alias[]){{"b", "c"}, {0}}},
         "'b' has an alias, and is no choice"},
        {{"level", RP_SETTING_CHOICE, NAMES("a", "b"),
          .choice_aliases = (rp_alias[]){{"b", "a"}, {0}}},
         "the alias of 'b' is repeated"},
        {{"lives", .min = 1, .max = 9}, ".initial of 0 is outside its range of 1 to 9"},
        {{"lives", .min = 1, .initial = 1}, ".min is above its .max"},
        {{"day", RP_SETTING_DATE, .initial = 20230229}, "20230229 is no day"},
        {{"day", RP_SETTING_DATE, .initial = -5}, "-5 is no day"},
        {{"day", RP_SETTING_DATE + 1}, ".kind is unknown"},
        {{"lives", .alias = "Lives"}, "'Lives' among its settings is repeated"},
    };
    rp_game game = kite_game(false);
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        game.settings = (const rp_setting[]){cases[i].setting, {0}};
        assert_refused(&game, cases[i].words);
    }
}

TEST(unusual_settings_that_a_log_can_hold_are_taken) {
    rp_game game = kite_game(false);
    game.settings = (const rp_setting[]){{"zoom", RP_SETTING_CHOICE, NAMES("1.5x", "вдвое")},
                                         {"day", RP_SETTING_DATE, .initial = 20240229},
                                         {"start", .min = 1, .max = 9, .shortcut = true},
                                         {0}};
    rp_error error;
    rp_runtime *runtime = rp_runtime_new(&game, &error);
    assert_non_null(runtime);
    rp_runtime_free(runtime);
}

TEST(keys_names_and_the_rest_are_checked_too) {
    const rp_game whole = kite_game(false);
    rp_game game = whole;
    rp_key key = {"logbook"};
    game.keys = (const rp_key *[]){&key, NULL};
    assert_refused(&game, "'logbook' needs a .type");
    key = (rp_key){"logbook", whole.effects, "../sav"};
    assert_refused(&game, ".extension");
    key = (rp_key){NULL, whole.effects};
    assert_refused(&game, "one of its keys has no name");

    game = whole;
    game.controls = (const rp_control[]){{"fire"}, {"shoot", .alias = "fire"}, {0}};
    assert_refused(&game, "'fire' among its controls is repeated");
    game.controls = (const rp_control[]){{"minus", .alias = "-"}, {"dash", .alias = "-"}, {0}};
    assert_refused(&game, "'-' among its controls is repeated");
    game.controls =
        (const rp_control[]){{"plus", .alias = "keypad_+"}, {"hash", .alias = "#"}, {0}};
    assert_refused(&game, "'#' among its controls is repeated, or is not one word");
    game = whole;
    game.version = "1\n2";
    assert_refused(&game, "one line");
    game = whole;
    game.pixel_format = RP_XRGB8888 + 1;
    assert_refused(&game, ".pixel_format");
    game = whole;
    game.no_globals = true;
    assert_refused(&game, ".no_globals");

    game = whole;
    rp_type type = *whole.effects;
    rp_field field = type.fields[0];
    type.fields = &field;
    game.effects = &type;
    field.names = NAMES("calm", "calm");
    assert_refused(&game, "listed once");
    field.name = NULL;
    assert_refused(&game, "is empty");
}

TEST(opaque_state_must_be_described_whole) {
    rp_game game = kite_game(true);
    const rp_opaque whole = *game.opaque;
    rp_opaque opaque = whole;
    game.opaque = &opaque;
    opaque.load = NULL;
    assert_refused(&game, ".load");
    opaque = whole;
    opaque.free_instance = free;
    assert_refused(&game, ".new_instance");
    opaque = whole;
    game.exact_rate = (game.tick_rate + 1) * RP_RATE_UNIT;
    assert_refused(&game, ".exact_rate");
    game.exact_rate = 0;
    opaque.hashed_room = 0;
    assert_refused(&game, ".hashed_room");
    opaque.hashed_room = opaque.save_room = 9 << 20;
    assert_refused(&game, "size limit");
    opaque.save_room = SIZE_MAX;
    assert_refused(&game, "size limit");
    game.state = game.effects;
    assert_refused(&game, "either .state or .opaque");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_setting_that_no_log_could_hold_is_refused),
        cmocka_unit_test(unusual_settings_that_a_log_can_hold_are_taken),
        cmocka_unit_test(keys_names_and_the_rest_are_checked_too),
        cmocka_unit_test(opaque_state_must_be_described_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
