#include "game/listening.h"
#include "library/scene.h"
#include "music/band.h"
#include "music/data.h"
#include "music/instruments.h"
#include "music/music.h"
#include "support/rig/rig.h"

#include <math.h>
#include <string.h>

enum { SECOND = TICKS_A_SECOND, WINDOW = 10 * SECOND };

/* The peak of a cue's note at full volume. */
enum { CUE_PEAK = 1 << 14 };

static int16_t sound[WINDOW * TICK_SAMPLES][2];

static void hear(music *playing, soundscape asked, int32_t first, int32_t ticks) {
    for (int32_t tick = first; tick < first + ticks; tick++) {
        music_follow(playing, &asked);
        music_play(playing, &(rp_samples){sound + tick * TICK_SAMPLES});
    }
}

static double product(int32_t side, int32_t other, int32_t ticks) {
    double sum = 0;
    for (int32_t at = 0; at < ticks * TICK_SAMPLES; at++) {
        sum += sound[at][side] * sound[at][other];
    }
    return sum / (ticks * TICK_SAMPLES);
}

static int32_t peak(int32_t side, int32_t ticks) {
    int32_t found = 0;
    for (int32_t at = 0; at < ticks * TICK_SAMPLES; at++) {
        found = most(found, magnitude(sound[at][side]));
    }
    return found;
}

TEST(every_piece_has_a_band_and_lasts_over_three_minutes) {
    for (piece_id each = PIECE_TITLE; each < PIECE_COUNT; each++) {
        assert_true(scores[each].length > 200 * SAMPLE_RATE);
        for (size_t part = 0; part < PART_COUNT; part++) {
            assert_true(scores[each].parts[part].count > 150);
        }
    }
}

/* A win is a triangle at 45%, and the press of a button one at 35%. */
TEST(music_is_heard_and_sits_under_the_cues) {
    for (piece_id each = PIECE_TITLE; each < PIECE_COUNT; each++) {
        const uint32_t length = (uint32_t)scores[each].length / TICK_SAMPLES;
        for (uint32_t from = 0; from < length; from += (uint32_t)short_or_long(4001, WINDOW)) {
            music playing = {0};
            playing.places[each] = from;
            playing.pieces[each] = (fader){100, 100};
            hear(&playing, (soundscape){each, .tension = from % 2 ? MOST_TENSION : 0}, 0, WINDOW);
            for (int32_t side = 0; side < SIDES; side++) {
                assert_in_range(sqrt(product(side, side, WINDOW)), 400,
                                CUE_PEAK * 0.35 / sqrt(3) / 2);
                assert_true(peak(side, WINDOW) < INT16_MAX / 2);
            }
        }
    }
}

static void play_alone(instrument_id who, int32_t pitch, int32_t *mono, int32_t ticks) {
    const score_note note = {0, 40, (uint8_t)who, (uint8_t)pitch, 100};
    memset(mono, 0, (size_t)ticks * TICK_SAMPLES * sizeof *mono);
    for (int32_t at = 0; at < ticks * TICK_SAMPLES; at += TICK_SAMPLES) {
        instrument_play(mono + at, &note, at - 123, (ramp){UNIT / 8, UNIT / 8});
    }
}

static double strength_at(const int32_t *mono, int32_t count, double hertz) {
    const double twice_cosine = 2 * cos(2 * M_PI * hertz / SAMPLE_RATE);
    double last = 0;
    double before = 0;
    for (int32_t at = 0; at < count; at++) {
        const double next = mono[at] + twice_cosine * last - before;
        before = last;
        last = next;
    }
    return last * last + before * before - twice_cosine * last * before;
}

#define RANGE(name, lowest, highest) {lowest, highest},
static const int32_t ranges[][2] = {INSTRUMENTS(RANGE)};

TEST(every_instrument_is_within_five_cents_of_concert_pitch) {
    static int32_t mono[SAMPLE_RATE + WORD_LANES];
    for (instrument_id who = 0; who < INSTRUMENT_COUNT; who++) {
        for (int32_t pitch = ranges[who][0]; pitch <= ranges[who][1]; pitch++) {
            play_alone(who, pitch, mono, SECOND);
            double strengths[3];
            for (int32_t i = 0; i < 3; i++) {
                strengths[i] = strength_at(mono + 2400, SAMPLE_RATE - 2400,
                                           440 * pow(2, (pitch - 69 + (i - 1) * 0.1) / 12));
            }
            assert_true(strengths[1] > strengths[0] && strengths[1] > strengths[2]);
        }
    }
}

/* A low note bends slowly, so any break in it stands out. It runs through a fade, a rise in
 * tension, and the end of its piece. */
TEST(nothing_clicks_at_the_border_of_a_tick_or_of_a_piece) {
    for (instrument_id who = 0; who < INSTRUMENT_COUNT; who++) {
        const score_note notes[] = {{30, 12, (uint8_t)who, 33, 120},
                                    {9001, 20, (uint8_t)who, 36, 120}};
        const score piece = {12345, {[PART_tune] = {notes, 2, 20 * LENGTH_UNIT}}};
        for (int32_t tick = 0; tick < 2 * SECOND; tick++) {
            mix sum = {0};
            const ramp fade = {UNIT - progress(tick, 2 * SECOND),
                               UNIT - progress(tick + 1, 2 * SECOND)};
            band_play(&sum, &piece, tick * TICK_SAMPLES, fade,
                      (ramp){UNIT - fade.from, UNIT - fade.to});
            mix_write(&sum, sound + tick * TICK_SAMPLES);
        }
        int32_t sharpest = 0;
        for (int32_t at = 2; at < 2 * SAMPLE_RATE; at++) {
            sharpest =
                most(sharpest, magnitude(sound[at][0] - 2 * sound[at - 1][0] + sound[at - 2][0]));
        }
        assert_in_range(sharpest, 1, peak(LEFT, 2 * SECOND) / 25);
    }
}

TEST(a_piece_fades_out_and_later_goes_on_from_where_it_was) {
    music playing = {0};
    hear(&playing, (soundscape){PIECE_HALL}, 0, 2 * SECOND);
    hear(&playing, (soundscape){PIECE_NONE}, 0, 1);
    assert_true(peak(LEFT, 1) > 100);
    hear(&playing, (soundscape){PIECE_NONE}, 0, 40);
    hear(&playing, (soundscape){PIECE_NONE}, 0, 2 * SECOND);
    assert_int_equal(peak(LEFT, 2 * SECOND), 0);
    hear(&playing, (soundscape){PIECE_HALL}, 0, 1);
    assert_true(peak(LEFT, 1) < 100);
    assert_in_range(playing.places[PIECE_HALL], 2 * SECOND, 3 * SECOND);
}

TEST(each_ambience_is_heard_and_differs_between_the_ears) {
    for (ambience each = AMBIENCE_RAIN; each < AMBIENCE_COUNT; each++) {
        hear(&(music){0}, (soundscape){PIECE_NONE, each}, 0, WINDOW);
        assert_in_range(sqrt(product(LEFT, LEFT, WINDOW)), 50, 400);
        assert_true(fabs(product(LEFT, RIGHT, WINDOW)) < product(RIGHT, RIGHT, WINDOW) / 5);
    }
}

TEST(a_step_sounds_once_and_on_its_own_side) {
    music playing = {0};
    hear(&playing, (soundscape){PIECE_NONE, .treads[3] = {FOOT_LEFT, 100, -80}}, 0, 20);
    assert_int_equal(peak(LEFT, 20), 0);
    const soundscape stepped = {PIECE_NONE, .treads[3] = {FOOT_RIGHT, 100, -80}};
    hear(&playing, stepped, 0, 20);
    assert_true(peak(RIGHT, 20) > 0 && peak(LEFT, 20) > 4 * peak(RIGHT, 20));
    hear(&playing, stepped, 0, 20);
    assert_int_equal(peak(LEFT, 20), 0);
}

TEST(every_scene_has_its_music) {
    static const piece_id own[SCENE_COUNT] = {
        [SCENE_title] = PIECE_TITLE,       [SCENE_home] = PIECE_HOME,
        [SCENE_library] = PIECE_LIBRARY,   [SCENE_street] = PIECE_STREET,
        [SCENE_hall] = PIECE_HALL,         [SCENE_roulette] = PIECE_HALL,
        [SCENE_shisen] = PIECE_PARLOUR,    [SCENE_poker] = PIECE_BACK_ROOM,
        [SCENE_buckshot] = PIECE_BACK_ROOM};
    for (scene_id id = 0; id < SCENE_COUNT; id++) {
        rig *bench = rig_open((rig_setup){scene_names[id], 1, 1000});
        const soundscape heard = world_listen(bench->world);
        assert_true(own[id] != PIECE_USUAL ? heard.piece == own[id] : heard.piece >= PIECE_TITLE);
        assert_int_equal(heard.tension, 0);
        rig_close(bench);
    }
}

TEST(a_hunting_owl_raises_the_tension_and_a_catch_ends_the_music) {
    rig *bench = rig_open((rig_setup){"library", 1, 1000});
    library *job = rig_scene(bench, "library");
    job->owls[0].mood = OWL_CHASING;
    assert_int_equal(world_listen(bench->world).tension, MOST_TENSION);
    job->visit.phase = PHASE_CAUGHT;
    assert_int_equal(world_listen(bench->world).piece, PIECE_NONE);
    rig_close(bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_piece_has_a_band_and_lasts_over_three_minutes),
        cmocka_unit_test(music_is_heard_and_sits_under_the_cues),
        cmocka_unit_test(every_instrument_is_within_five_cents_of_concert_pitch),
        cmocka_unit_test(nothing_clicks_at_the_border_of_a_tick_or_of_a_piece),
        cmocka_unit_test(a_piece_fades_out_and_later_goes_on_from_where_it_was),
        cmocka_unit_test(each_ambience_is_heard_and_differs_between_the_ears),
        cmocka_unit_test(a_step_sounds_once_and_on_its_own_side),
        cmocka_unit_test(every_scene_has_its_music),
        cmocka_unit_test(a_hunting_owl_raises_the_tension_and_a_catch_ends_the_music),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
