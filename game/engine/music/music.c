#include "music/music.h"

#include "gfx/avx2.h"
#include "music/ensemble.h"
#include "music/score.h"
#include "scene/fixed.h"

enum { FADE_IN = 2, FADE_OUT = 3 };

/* Tension comes within half a second, and takes five to go. */
enum { TENSION_RISE = 4, TENSION_FALL_TICKS = 3 };

static const rp_field fader_fields[] = {RP_FIELD(fader, from, .max = FULL),
                                        RP_FIELD(fader, to, .max = FULL)};
static const rp_type fader_type = RP_TYPE(fader, fader_fields);

static const rp_field tread_fields[] = {
    RP_FIELD(tread, foot, .max = FOOT_RIGHT),
    RP_FIELD(tread, loudness, .max = MOST_LOUDNESS),
    RP_FIELD(tread, pan, .min = -FAR_RIGHT, .max = FAR_RIGHT),
};
static const rp_type tread_type = RP_TYPE(tread, tread_fields);

static const rp_field footfall_fields[] = {
    RP_FIELD(footfall, ticks_left, .max = FOOTFALL_TICKS),
    RP_FIELD(footfall, footing, .max = FOOTING_COUNT - 1),
    RP_FIELD(footfall, tread, .type = &tread_type),
};
static const rp_type footfall_type = RP_TYPE(footfall, footfall_fields);

static const rp_field music_fields[] = {
    RP_FIELD(music, clock),
    RP_ARRAY(music, places),
    RP_ARRAY(music, pieces, .type = &fader_type),
    RP_FIELD(music, tension, .type = &fader_type),
    RP_ARRAY(music, beds, .max = FULL),
    RP_ARRAY(music, feet, .max = FOOT_RIGHT),
    RP_ARRAY(music, footfalls, .type = &footfall_type),
};
const rp_type music_type = RP_TYPE(music, music_fields);

static const struct {
    ambience ambience;
    bool starts_afresh;
} habits[PIECE_COUNT] = {
    [PIECE_TITLE] = {AMBIENCE_RAIN_OUTSIDE, true},
    [PIECE_HOME] = {AMBIENCE_RAIN_OUTSIDE},
    [PIECE_LIBRARY] = {AMBIENCE_RAIN_OUTSIDE},
    [PIECE_STREET] = {AMBIENCE_RAIN},
    [PIECE_HALL] = {AMBIENCE_CROWD},
    [PIECE_PARLOUR] = {AMBIENCE_CROWD_NEXT_DOOR},
    [PIECE_BACK_ROOM] = {AMBIENCE_CROWD_NEXT_DOOR},
    [PIECE_ENDING] = {AMBIENCE_NONE, true},
};

static const uint8_t bed_levels[AMBIENCE_COUNT][BED_COUNT] = {
    [AMBIENCE_RAIN] = {[BED_RAIN] = 100},
    [AMBIENCE_RAIN_OUTSIDE] = {[BED_ROOF] = 50},
    [AMBIENCE_CROWD] = {[BED_MURMUR] = 100},
    [AMBIENCE_CROWD_NEXT_DOOR] = {[BED_MURMUR] = 36},
};

static uint8_t moved(uint8_t level, int32_t goal, int32_t rise, int32_t fall) {
    return (uint8_t)clamp(goal, level - fall, level + rise);
}

static void follow_pieces(music *playing, piece_id wanted) {
    for (piece_id each = PIECE_TITLE; each < PIECE_COUNT; each++) {
        fader *level = &playing->pieces[each];
        if (each != wanted && level->from + level->to == 0) {
            continue;
        }
        if (level->to > 0) {
            playing->places[each]++;
        } else if (habits[each].starts_afresh) {
            playing->places[each] = 0;
        }
        *level = (fader){level->to, moved(level->to, each == wanted ? FULL : 0, FADE_IN, FADE_OUT)};
    }
}

/* With no room for it, a step goes unheard: to cut another short would click. */
static void add_footfall(music *playing, footing_id ground, tread step) {
    for (footfall *slot = playing->footfalls; slot < playing->footfalls + MOST_FOOTFALLS; slot++) {
        if (slot->ticks_left == 0) {
            /* No two steps weigh the same. */
            step.loudness -= (uint8_t)(step.loudness * (jumbled(playing->clock) % 30) / 100);
            *slot = (footfall){FOOTFALL_TICKS, (uint8_t)ground, step};
            return;
        }
    }
}

static void follow_feet(music *playing, const soundscape *asked) {
    for (size_t i = 0; i < MOST_FOOTFALLS; i++) {
        count_down(&playing->footfalls[i].ticks_left);
    }
    for (size_t i = 0; i < MOST_TREADS; i++) {
        const tread *now = &asked->treads[i];
        if (playing->feet[i] + now->foot == FOOT_LEFT + FOOT_RIGHT) {
            add_footfall(playing, asked->footing, *now);
        }
        playing->feet[i] = now->foot;
    }
}

void music_follow(music *playing, const soundscape *asked) {
    playing->clock++;
    follow_pieces(playing, asked->piece);
    const uint8_t tension = playing->tension.to;
    playing->tension =
        (fader){tension, moved(tension, clamp(asked->tension, 0, MOST_TENSION), TENSION_RISE,
                               playing->clock % TENSION_FALL_TICKS == 0)};
    const ambience around =
        asked->ambience != AMBIENCE_USUAL ? asked->ambience : habits[asked->piece].ambience;
    for (size_t i = 0; i < BED_COUNT; i++) {
        playing->beds[i] = moved(playing->beds[i], bed_levels[around][i], FADE_IN, FADE_OUT);
    }
    follow_feet(playing, asked);
}

uint32_t music_play(const music *playing, const rp_samples *out) {
    BEST_COPY(out->wide_vectors, ensemble_play)(playing, out->items);
    return TICK_SAMPLES;
}
