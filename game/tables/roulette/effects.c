#include "roulette/effects.h"

#include "roulette/camera.h"
#include "roulette/scene.h"

enum {
    LAUNCH_TICKS = 14, /* the camera waits this long, to show the throw */
    CHIP_FALL = 4,
    FEWEST_COINS = 10,
    LATEST_COIN = 24,
};

static const rp_field coin_fields[] = {
    RP_FIELD(coin, speed_x),
    RP_FIELD(coin, speed_y),
    RP_FIELD(coin, delay, .max = LATEST_COIN),
};
static const rp_type coin_type = RP_TYPE(coin, coin_fields);

static const rp_field effects_fields[] = {
    RP_FIELD(roulette_effects, clock),
    RP_FIELD(roulette_effects, camera, .max = CAMERA_TICKS),
    RP_FIELD(roulette_effects, eyes, .type = &eyes_type),
    RP_FIELD(roulette_effects, reach, .max = REACH_TICKS),
    RP_FIELD(roulette_effects, chip_fall, .max = CHIP_FALL),
    RP_LIST(roulette_effects, coins, coin_count, .type = &coin_type),
};
const rp_type roulette_effects_type = RP_TYPE(roulette_effects, effects_fields);

/* More of them for longer odds. */
static void throw_coins(roulette_effects *shown, const roulette *table, rp_cosmetic *cosmetic) {
    const int64_t count = FEWEST_COINS + table->payout / (stakes_total(table->stakes) + 1);
    shown->coin_count = (uint8_t)(count < MOST_COINS ? count : MOST_COINS);
    for (uint32_t i = 0; i < shown->coin_count; i++) {
        shown->coins[i].speed_x = (int8_t)rp_cosmetic_between(cosmetic, -52, 52);
        shown->coins[i].speed_y = (int8_t)rp_cosmetic_between(cosmetic, -110, -55);
        shown->coins[i].delay = (uint8_t)rp_cosmetic_between(cosmetic, 0, LATEST_COIN);
    }
}

static uint8_t stepped(uint8_t value, bool upward, int32_t limit) {
    return (uint8_t)clamp(value + (upward ? 1 : -1), 0, limit);
}

void roulette_animate(void *effects, const void *state, const rp_cues *cues,
                      rp_cosmetic *cosmetic) {
    roulette_effects *shown = effects;
    const roulette *table = state;
    const bool drafting = table->phase == ROULETTE_DRAFT;
    const bool launching = table->phase == ROULETTE_SPIN && table->phase_ticks < LAUNCH_TICKS;
    const bool ready = drafting && stakes_total(table->stakes) > 0;

    shown->clock++;
    shown->camera = stepped(shown->camera, !drafting && !launching, CAMERA_TICKS);
    shown->reach = launching ? REACH_TICKS : stepped(shown->reach, ready, REACH_TICKS);
    shown->chip_fall = stepped(shown->chip_fall, false, CHIP_FALL);
    eyes_animate(&shown->eyes, cosmetic);
    if (table->phase != ROULETTE_RESULT || table->phase_ticks > COIN_TICKS) {
        shown->coin_count = 0;
    }
    for (uint32_t i = 0; i < cues->count; i++) {
        if (cues->items[i].kind == CUE_CHIP) {
            shown->chip_fall = CHIP_FALL;
        } else if (cues->items[i].kind == CUE_WIN) {
            throw_coins(shown, table, cosmetic);
        }
    }
}
