#include "salvo/picture.h"

enum { SHAKE_TICKS = 8, FARTHEST_VIEW = LARGEST_SIDE * 36 };

static const rp_field effects_fields[] = {
    RP_FIELD(salvo_effects, clock),
    RP_FIELD(salvo_effects, eyes, .type = &eyes_type),
    RP_FIELD(salvo_effects, view_x, .max = FARTHEST_VIEW),
    RP_FIELD(salvo_effects, view_y, .max = FARTHEST_VIEW),
    RP_ARRAY(salvo_effects, strays, .max = SCATTER),
    RP_FIELD(salvo_effects, shake, .max = SHAKE_TICKS),
};
const rp_type salvo_effects_type = RP_TYPE(salvo_effects, effects_fields);

static int16_t glide(int32_t from, int32_t to) {
    return (int16_t)(from + (to - from) / 3 + sign(to - from));
}

void salvo_animate(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic) {
    salvo_effects *shown = effects;
    const salvo *table = state;
    const bool fresh = shown->eyes.until_open == 0 && shown->clock == 0;
    shown->clock++;
    eyes_animate(&shown->eyes, cosmetic);

    const int32_t size = zoom_sizes[SCROLLING_ZOOM];
    const point goal = {table->scroll.x * size, table->scroll.y * size};
    const bool jumps = fresh || table->phase_ticks == 0;
    shown->view_x = glide(jumps ? goal.x : shown->view_x, goal.x);
    shown->view_y = glide(jumps ? goal.y : shown->view_y, goal.y);

    count_down(&shown->shake);
    for (uint32_t i = 0; i < cues->count; i++) {
        const uint32_t kind = cues->items[i].kind;
        if (kind == CUE_GUN || (kind == CUE_BLAST && table->phase == SALVO_INCOMING)) {
            shown->shake = SHAKE_TICKS;
        }
    }
    for (int32_t i = 0; jumps && table->phase == SALVO_FIRE && i < MOST_SHIPS; i++) {
        shown->strays[i] = (uint8_t)rp_cosmetic_between(cosmetic, 0, SCATTER);
    }
}
