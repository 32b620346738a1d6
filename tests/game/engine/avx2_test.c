/* Each vector loop against its plain twin, and whole frames of the goldens drawn both ways. */
#include "capture/processor.h"
#include "format/corpus.h"
#include "gfx/brush.h"
#include "playback/playback.h"
#include "rig/rig.h"

#include <string.h>

enum { PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT, MOST_ROWS = 6, ROUNDS = 3000 };

/* The rows that a stroke may touch, and one on either side. */
enum { WATCHED = (MOST_ROWS + 2) * SCREEN_WIDTH };

static uint8_t frames[2][PIXELS];

static void need_avx2(void) {
#ifdef HAS_AVX2
    if (rp_has_avx2()) {
        return;
    }
#endif
    skip();
}

/* A quarter of them are CLEAR. */
static void scatter(uint8_t *pixels, size_t count, rp_random *dice) {
    for (size_t i = 0; i < count; i++) {
        const uint32_t bits = rp_random_next(dice);
        pixels[i] = bits % 4 == 0 ? CLEAR : (uint8_t)(bits >> 8);
    }
}

/* Each length of row has its own code, and the short ones have the most. */
static int32_t some_width(rp_random *dice) {
    const int32_t widest[] = {9, 40, 140, SCREEN_WIDTH};
    const int32_t width = rp_random_between(dice, 1, widest[rp_random_below(dice, 4)]);
    return rp_random_below(dice, 50) == 0 ? SCREEN_WIDTH : width;
}

/* Draws something that only the dice decide, within rows 1 to MOST_ROWS. */
typedef void stroke(canvas *screen, rect area, const sprite *art, rp_random *dice);

static void hold_twins_equal(stroke *draw, uint64_t seed) {
    need_avx2();
    rp_random dice = rp_random_seeded(seed, 0);
    static uint8_t ground[WATCHED], noise[WATCHED];
    scatter(ground, WATCHED, &dice);
    scatter(noise, WATCHED, &dice);
    int32_t changed = 0;
    for (int32_t round = 0; round < ROUNDS; round++) {
        rect area = {.y = 1, .width = some_width(&dice)};
        area.x = rp_random_between(&dice, 0, SCREEN_WIDTH - area.width);
        area.height = rp_random_between(&dice, 1, MOST_ROWS);
        /* Of its exact size, so that the sanitizer sees any read beyond it. */
        const size_t size = (size_t)area.width * (size_t)area.height;
        uint8_t *pixels = malloc(size);
        assert_non_null(pixels);
        memcpy(pixels, noise + round % SCREEN_WIDTH, size);
        const sprite art = {pixels, area.width, area.height, .opaque = round % 4 == 0};
        rp_random same_dice = dice;
        for (size_t i = 0; i < 2; i++) {
            memcpy(frames[i], ground, WATCHED);
            canvas screen = {frames[i], {0, 1, SCREEN_WIDTH, MOST_ROWS}, .avx2 = i == 1};
            draw(&screen, area, &art, i == 1 ? &dice : &same_dice);
        }
        free(pixels);
        assert_int_equal(memcmp(frames[0], frames[1], WATCHED), 0);
        changed += memcmp(frames[0], ground, WATCHED) != 0;
    }
    assert_true(changed > ROUNDS / 2);
}

static void fill_or_shade(canvas *screen, rect area, const sprite *art, rp_random *dice) {
    const int32_t steps = rp_random_between(dice, -17, 17);
    const point radius = {area.width / 2, area.height};
    switch (rp_random_below(dice, 4)) {
    case 0:
        canvas_fill(screen, area, art->pixels[0]);
        break;
    case 1:
        canvas_shade(screen, area, steps);
        break;
    case 2:
        canvas_fill_ellipse(screen, (point){area.x, area.y}, radius, art->pixels[0]);
        break;
    default:
        canvas_shade_ellipse(screen, (point){area.x, area.y}, radius, steps);
    }
}

static void draw_or_light(canvas *screen, rect area, const sprite *art, rp_random *dice) {
    const int32_t dimmed = rp_random_between(dice, 0, BRIGHTEST);
    const uint32_t kind = rp_random_below(dice, 3);
    if (kind == 0) {
        sprite_draw(screen, art, area.x, area.y);
    } else {
        sprite_light(screen, art, (point){area.x, area.y}, dimmed, kind == 1);
    }
}

static void draw_styled(canvas *screen, rect area, const sprite *art, rp_random *dice) {
    const uint32_t choices = rp_random_next(dice);
    sprite_style style = {.mirrored = (choices & 1) != 0};
    style.shade = (choices & 2) != 0 ? rp_random_between(dice, -17, 17) : 0;
    style.faded = (choices & 4) != 0 ? rp_random_between(dice, 1, BRIGHTEST) : 0;
    style.width = (choices & 8) != 0 ? some_width(dice) : 0;
    style.height = (choices & 16) != 0 ? rp_random_between(dice, 1, MOST_ROWS) : 0;
    sprite_draw_styled(screen, art, area.x, area.y, style);
}

static point somewhere_on(const sprite *art, rp_random *dice) {
    const int32_t x = rp_random_between(dice, 0, art->width * UNIT - 1);
    return (point){x, rp_random_between(dice, 0, art->height * UNIT - 1)};
}

static void trace(canvas *screen, rect area, const sprite *art, rp_random *dice) {
    const point from = somewhere_on(art, dice);
    const point to = somewhere_on(art, dice);
    sprite_trace(screen, (rect){area.x, area.y, area.width, 1}, art, from,
                 (point){(to.x - from.x) / area.width, (to.y - from.y) / area.width});
}

static void letter(canvas *screen, rect area, const sprite *art, rp_random *dice) {
    const rect box = {area.x - rp_random_between(dice, 0, 20), -7, SCREEN_WIDTH, LARGE_LINE};
    const uint32_t choices = rp_random_next(dice);
    screen->clip = area;
    text_draw(screen, box, "The quick owl takes 48 books. Съешь же ещё этих булок!",
              (pen){art->pixels[0], (font_size)(choices % 2), .shadow = (choices & 2) != 0});
}

TEST(fills_and_shades_are_the_same) {
    hold_twins_equal(fill_or_shade, 1);
}

TEST(sprites_and_lights_are_the_same) {
    hold_twins_equal(draw_or_light, 2);
}

TEST(styled_sprites_are_the_same) {
    hold_twins_equal(draw_styled, 3);
}

TEST(traces_are_the_same) {
    hold_twins_equal(trace, 4);
}

TEST(text_is_the_same) {
    hold_twins_equal(letter, 5);
}

static void compare_frames(const char *path, uint32_t interval, bool *scenes_seen) {
    rp_error error;
    rp_demo *demo = rp_demo_open(rig_runtime(), path, &error);
    assert_non_null(demo);
    rp_playback *playback = rp_playback_new(demo, NULL, &error);
    assert_non_null(playback);
    for (uint32_t tick = 0; rp_playback_has_more(playback); tick++) {
        assert_true(rp_playback_step(playback, &error));
        if (tick % interval != 0) {
            continue;
        }
        const rp_session *session = playback->session;
        for (size_t i = 0; i < 2; i++) {
            static _Alignas(64) uint8_t scratch[SCRATCH_SIZE];
            const rp_frame frame = {SCREEN_WIDTH, SCREEN_HEIGHT,
                                    frames[i],    playback->session->frame.palette,
                                    i == 1,       scratch};
            session->runtime->game.draw(&frame, session->state, session->effects, session->packs);
        }
        if (memcmp(frames[0], frames[1], PIXELS) != 0) {
            fail_msg("%s: the two frames of tick %u differ", path, tick);
        }
        scenes_seen[((const world *)session->state)->scene] = true;
    }
    rp_playback_free(playback);
    rp_demo_close(demo);
}

TEST(whole_frames_of_every_scene_are_the_same) {
    need_avx2();
    rp_corpus corpus = {0};
    rp_corpus_add(&corpus, SOURCE_FOLDER "/goldens");
    bool scenes_seen[SCENE_COUNT] = {false};
    for (size_t i = 0; i < corpus.count; i++) {
        for (size_t demo = 0; demo < corpus.cases[i].demos.count; demo++) {
            compare_frames(corpus.cases[i].demos.items[demo], (uint32_t)short_or_long(37, 1),
                           scenes_seen);
        }
    }
    rp_corpus_free(&corpus);
    for (size_t i = 0; i < SCENE_COUNT; i++) {
        if (!scenes_seen[i]) {
            fail_msg("no golden shows %s", scene_names[i]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fills_and_shades_are_the_same),
        cmocka_unit_test(sprites_and_lights_are_the_same),
        cmocka_unit_test(styled_sprites_are_the_same),
        cmocka_unit_test(traces_are_the_same),
        cmocka_unit_test(text_is_the_same),
        cmocka_unit_test(whole_frames_of_every_scene_are_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
