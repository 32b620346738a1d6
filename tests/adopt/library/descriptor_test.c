/* Descriptors can gain members without breaking a caller that was built before or after. */
#include "core/runtime.h"
#include "kite/kite.h"
#include "support/check.h"

#include <reprise/session.h>

#include <string.h>

static void assert_refused(const rp_game *game, const char *words) {
    rp_error error;
    assert_null(rp_runtime_new(game, &error));
    if (strstr(error.message, words) == NULL) {
        fail_msg("'%s' is not in: %s", words, error.message);
    }
}

/* If this fails, a member was added without taking its room out of `reserved`. */
TEST(the_layout_is_frozen) {
    if (sizeof(void *) != 8) {
        skip();
    }
    assert_int_equal(sizeof(rp_game), 312);
    assert_int_equal(offsetof(rp_game, sources), 176);
    assert_int_equal(sizeof(rp_field), 144);
    assert_int_equal(offsetof(rp_field, alias), 104);
    assert_int_equal(sizeof(rp_type), 104);
    assert_int_equal(offsetof(rp_type, retired), 64);
    assert_int_equal(sizeof(rp_control), 48);
    assert_int_equal(sizeof(rp_setting), 88);
    assert_int_equal(offsetof(rp_setting, shortcut), 48);
    assert_int_equal(sizeof(rp_key), 56);
    assert_int_equal(sizeof(rp_opaque), 80);
    assert_int_equal(sizeof(rp_source), 72);
    assert_int_equal(sizeof(rp_loop_options), 88);
    assert_int_equal(sizeof(rp_event), 24);
}

/* A caller with newer headers sets a member that this library sees as reserved. */
TEST(an_option_from_a_later_version_is_refused_wherever_it_is) {
    rp_game game = kite_game(false);
    rp_opaque opaque = *game.opaque;
    rp_type type = *game.effects;
    rp_field field = type.fields[0];
    rp_key key = *game.keys[0];
    rp_control controls[] = {{"a"}, {"b"}, {0}};
    rp_control axes[] = {{"x"}, {0}};
    rp_setting settings[] = {{"s"}, {0}};
    rp_source sources[] = {{"mod"}, {0}};
    type.fields = &field;
    game.opaque = &opaque;
    game.effects = &type;
    game.keys = (const rp_key *[]){&key, NULL};
    game.controls = controls;
    game.axes = axes;
    game.settings = settings;
    game.sources = sources;
    uintptr_t *const words[] = {&game.reserved[13], opaque.reserved,      type.reserved,
                                &field.reserved[3], key.reserved,         controls[1].reserved,
                                axes[0].reserved,   settings[0].reserved, sources[0].reserved};
    for (size_t i = 0; i < sizeof words / sizeof words[0]; i++) {
        *words[i] = 1;
        assert_refused(&game, "later version");
        *words[i] = 0;
    }
    rp_error error;
    rp_runtime *runtime = rp_runtime_new(&game, &error);
    assert_non_null(runtime);
    rp_runtime_free(runtime);
}

TEST(opaque_state_must_be_described_whole) {
    rp_game game = kite_game(true);
    const rp_opaque whole = *game.opaque;
    rp_opaque opaque = whole;
    game.opaque = &opaque;
    opaque.load = NULL;
    assert_refused(&game, ".load");
    opaque = whole;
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
        cmocka_unit_test(the_layout_is_frozen),
        cmocka_unit_test(an_option_from_a_later_version_is_refused_wherever_it_is),
        cmocka_unit_test(opaque_state_must_be_described_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
