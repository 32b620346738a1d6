#include "russian/picture.h"
#include "russian/script.h"

enum { FADE_DELAY = 14, FADE_PACE = 4, GLITCH_PACE = 4 };

static const rp_field effects_fields[] = {
    RP_FIELD(russian_effects, clock),
    RP_ARRAY(russian_effects, presence, .max = SHADES),
    RP_ARRAY(russian_effects, eyes, .type = &eyes_type),
    RP_ARRAY(russian_effects, remarks, .max = REMARKS - 1),
    RP_FIELD(russian_effects, visit, .max = VISITS - 1),
    RP_FIELD(russian_effects, noise),
};
const rp_type russian_effects_type = RP_TYPE(russian_effects, effects_fields);

static int32_t next_presence(const russian *table, seat place, int32_t presence) {
    if (table->phase == RUSSIAN_SHOT && table->bout.turn == place) {
        return SHADES - (table->phase_ticks - FADE_DELAY) / FADE_PACE;
    }
    return presence + (bout_seats(&table->bout, place) ? 1 : -1);
}

static void hear(russian_effects *shown, uint32_t cue, rp_cosmetic *cosmetic) {
    if (cue >= CUE_VOICE && cue < RUSSIAN_CUES_END) {
        /* Never the same remark twice running. */
        uint8_t *remark = &shown->remarks[cue - CUE_VOICE];
        *remark = (uint8_t)((*remark + rp_cosmetic_between(cosmetic, 1, REMARKS - 1)) % REMARKS);
    } else if (cue == CUE_GLITCH) {
        shown->visit = (uint8_t)rp_cosmetic_between(cosmetic, 0, VISITS - 1);
    }
}

void russian_animate(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic) {
    russian_effects *shown = effects;
    const russian *table = state;
    shown->clock++;
    for (seat place = 0; place < SEATS; place++) {
        shown->presence[place] =
            (uint8_t)clamp(next_presence(table, place, shown->presence[place]), 0, SHADES);
        eyes_animate(&shown->eyes[place], cosmetic);
    }
    for (uint32_t i = 0; i < cues->count; i++) {
        hear(shown, cues->items[i].kind, cosmetic);
    }
    if (table->phase == RUSSIAN_GLITCH && table->phase_ticks % GLITCH_PACE == 0) {
        shown->noise = (uint16_t)rp_cosmetic_between(cosmetic, 0, UINT16_MAX);
    }
}
