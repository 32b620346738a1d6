/* Packs are checked at the start and inflated when first shown, and no fault may slip between. */
#include "anm/anm.h"
#include "base/limits.h"
#include "drivers/drivers.h"
#include "game/game.h"
#include "game/picture.h"
#include "platform/platform.h"
#include "rig/rig.h"

#include <zlib.h>

#include <string.h>

enum { WORD = 4, CHECKED_FROM = 2 * WORD };

static rp_buffer file_of(uint32_t pack) {
    const rp_path path = rp_path_join(BUILD_FOLDER "/share/nightowl", scene_names[pack]);
    rp_buffer file = {0};
    rp_error error;
    assert_true(
        rp_file_load(path.text, RP_LINKS_FOLLOWED, RP_LIMIT_PACK_SIZE, "pack", &file, &error));
    return file;
}

static uint32_t pack_named(const char *name) {
    const int32_t pack = rp_names_find(scene_names, name);
    assert_true(pack >= 0);
    return (uint32_t)pack;
}

static bool passes(const rp_buffer *file, size_t size, const char *const *names) {
    char why[128] = "";
    const bool passed = pack_check(file->bytes, size, names, why, sizeof why);
    assert_true(passed == (why[0] == '\0'));
    return passed;
}

TEST(the_check_alone_finds_any_flipped_bit_cut_or_lacking_animation) {
    const char *const *names = scenes[pack_named("coin")]->art;
    rp_buffer file = file_of(pack_named("coin"));
    assert_true(passes(&file, file.size, names));
    assert_false(passes(&file, file.size, (const char *[]){names[0], "unheard_of", NULL}));
    for (size_t at = 0; at < file.size; at += at < 64 || at + 256 > file.size ? 1 : 191) {
        file.bytes[at] ^= (uint8_t)(1U << at % 8);
        assert_false(passes(&file, file.size, names));
        file.bytes[at] ^= (uint8_t)(1U << at % 8);
        assert_false(passes(&file, at, names));
    }
    rp_buffer_free(&file);
}

static bool has_ink(const sprite *picture, rect area) {
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            if (sprite_pixel(picture, x, y) != CLEAR) {
                return true;
            }
        }
    }
    return false;
}

static void expect_tight_borders(const sprite *picture) {
    const int32_t width = picture->width;
    const int32_t height = picture->height;
    const rect ink = sprite_inked(picture, (rect){0, 0, width, height});
    assert_false(has_ink(picture, (rect){0, 0, ink.x, height}));
    assert_false(has_ink(picture, (rect){0, 0, width, ink.y}));
    assert_false(has_ink(picture, (rect){ink.x + ink.width, 0, width, height}));
    assert_false(has_ink(picture, (rect){0, ink.y + ink.height, width, height}));
    if (ink.width > 0) {
        assert_true(has_ink(picture, (rect){ink.x, 0, 1, height}));
        assert_true(has_ink(picture, (rect){0, ink.y, width, 1}));
        assert_true(has_ink(picture, (rect){ink.x + ink.width - 1, 0, 1, height}));
        assert_true(has_ink(picture, (rect){0, ink.y + ink.height - 1, width, 1}));
    }
}

static void expect_solid_rows(const sprite *picture) {
    int32_t last_hole = picture->width * picture->height - 1;
    while (last_hole >= 0 && picture->pixels[last_hole] != CLEAR) {
        last_hole--;
    }
    const int32_t holed_rows = last_hole < 0 ? 0 : last_hole / picture->width + 1;
    assert_int_equal(picture->solid_rows, picture->height - holed_rows);
}

TEST(the_blank_borders_and_solid_rows_of_a_sprite_could_be_no_wider) {
    const uint32_t pack = pack_named("library");
    const animation *art = rig_runtime()->packs[pack].loaded;
    for (size_t i = 0; scenes[pack]->art[i] != NULL; i++) {
        for (uint32_t frame = 0; frame < art[i].frame_count; frame++) {
            expect_tight_borders(&art[i].frames[frame]);
            expect_solid_rows(&art[i].frames[frame]);
        }
    }
}

/* Every pack is only checked. The one called `forged` loses its last byte, under a new checksum. */
static rp_runtime *checked_runtime(const char *forged) {
    rp_error error;
    rp_runtime *runtime = rp_runtime_new(&night_owl, &error);
    for (uint32_t pack = 0; pack < SCENE_COUNT; pack++) {
        rp_buffer file = file_of(pack);
        if (strcmp(scene_names[pack], forged) == 0) {
            file.size--;
            rp_put_number(file.bytes + WORD,
                          crc32_z(0, file.bytes + CHECKED_FROM, file.size - CHECKED_FROM), WORD);
        }
        assert_true(rp_runtime_check_pack(runtime, pack, rp_span_of(&file), &error));
        rp_buffer_free(&file);
    }
    return runtime;
}

static rp_session *started_in(const rp_runtime *runtime, const char *name, rp_saves *saves) {
    rp_error error;
    rp_saves_clear(saves, runtime);
    rp_start_params params = rp_start_params_new(runtime, 1);
    assert_true(rp_start_params_set(&params, runtime, "scene", name, &error));
    rp_session *session = rp_session_new(runtime, &params, (rp_store_source){saves});
    assert_true(rp_session_start(session, 1, &error));
    return session;
}

TEST(only_the_pack_that_is_shown_is_loaded_and_it_draws_the_same) {
    rp_runtime *runtime = checked_runtime("");
    const rp_runtime *const both[] = {runtime, rig_runtime()};
    uint64_t hashes[2];
    for (size_t i = 0; i < 2; i++) {
        rp_saves saves = {0};
        rp_session *session = started_in(both[i], "coin", &saves);
        /* With no step before it, as after a keyframe is restored. */
        ((world_effects *)session->effects)->scene = (uint8_t)pack_named("coin");
        hashes[i] = rp_image_hash(rp_session_draw(session));
        rp_session_free(session);
        rp_saves_free(&saves);
    }
    assert_int_equal(hashes[0], hashes[1]);
    for (uint32_t pack = 0; pack < SCENE_COUNT; pack++) {
        assert_int_equal(runtime->packs[pack].loaded != NULL, pack == pack_named("coin"));
    }
    rp_runtime_free(runtime);
}

TEST(a_forged_pack_is_bad_input_on_the_tick_that_would_show_it) {
    rp_runtime *runtime = checked_runtime("coin");
    rp_saves saves = {0};
    rp_session *session = started_in(runtime, "coin", &saves);
    rp_error error;
    assert_false(rp_session_step(session, NULL, 0, &error));
    assert_int_equal(error.status, RP_BAD_INPUT);
    assert_non_null(strstr(error.message, "'coin'"));
    assert_non_null(strstr(error.message, "does not inflate"));
    rp_session_free(session);
    rp_saves_free(&saves);
    rp_runtime_free(runtime);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_check_alone_finds_any_flipped_bit_cut_or_lacking_animation),
        cmocka_unit_test(the_blank_borders_and_solid_rows_of_a_sprite_could_be_no_wider),
        cmocka_unit_test(only_the_pack_that_is_shown_is_loaded_and_it_draws_the_same),
        cmocka_unit_test(a_forged_pack_is_bad_input_on_the_tick_that_would_show_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
