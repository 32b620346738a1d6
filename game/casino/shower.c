#include "casino/shower.h"

enum { FINE = 16, GRAVITY = 3, FASTEST = 255, FARTHEST = 1000 * FINE };
enum { POUR_TICKS = 3, COINS_A_STAKE = 2, MOST_WAITING = 150 };

static const rp_field coin_fields[] = {
    RP_FIELD(shower_coin, x, .min = -FARTHEST, .max = FARTHEST),
    RP_FIELD(shower_coin, y, .min = -FARTHEST, .max = FARTHEST),
    RP_FIELD(shower_coin, speed_x, .min = -FASTEST, .max = FASTEST),
    RP_FIELD(shower_coin, speed_y, .min = -FASTEST, .max = FASTEST),
    RP_FIELD(shower_coin, turn),
    RP_FIELD(shower_coin, bounced),
};
static const rp_type shower_coin_type = RP_TYPE(shower_coin, coin_fields);

static const rp_field shower_fields[] = {
    RP_FIELD(shower, waiting, .max = MOST_WAITING),
    RP_FIELD(shower, delay, .max = POUR_TICKS - 1),
    RP_LIST(shower, coins, count, .type = &shower_coin_type),
};
const rp_type shower_type = RP_TYPE(shower, shower_fields);

void shower_pour(shower *rain, int32_t stakes) {
    rain->waiting = (uint8_t)least(rain->waiting + COINS_A_STAKE * stakes, MOST_WAITING);
}

static shower_coin thrown(const spout *from, rp_cosmetic *cosmetic) {
    shower_coin made = {.x = (int16_t)(from->mouth.x * FINE), .y = (int16_t)(from->mouth.y * FINE)};
    made.speed_x = (int16_t)rp_cosmetic_between(cosmetic, -from->spread, from->spread);
    made.speed_y = (int16_t)-rp_cosmetic_between(cosmetic, from->lift / 2, from->lift);
    made.turn = (uint8_t)rp_cosmetic_between(cosmetic, 0, UINT8_MAX);
    return made;
}

/* False when it has come to rest. */
static bool fly(shower_coin *piece, int32_t floor) {
    piece->turn++;
    piece->speed_y = (int16_t)least(piece->speed_y + GRAVITY, FASTEST);
    piece->x = (int16_t)clamp(piece->x + piece->speed_x, -FARTHEST, FARTHEST);
    piece->y = (int16_t)clamp(piece->y + piece->speed_y, -FARTHEST, floor * FINE);
    if (piece->y < floor * FINE) {
        return true;
    }
    const bool first_touch = !piece->bounced;
    piece->bounced = true;
    piece->speed_y = (int16_t)(-piece->speed_y / 2);
    return first_touch;
}

void shower_animate(shower *rain, const spout *from, rp_cosmetic *cosmetic) {
    uint8_t kept = 0;
    for (uint8_t i = 0; i < rain->count; i++) {
        if (fly(&rain->coins[i], from->floor)) {
            rain->coins[kept++] = rain->coins[i];
        }
    }
    rain->count = kept;
    if (rain->delay > 0) {
        rain->delay--;
    } else if (rain->waiting > 0 && rain->count < SHOWER_ROOM) {
        rain->coins[rain->count++] = thrown(from, cosmetic);
        rain->waiting--;
        rain->delay = POUR_TICKS - 1;
    }
}

void shower_draw(canvas *screen, const shower *rain, const animation *turning_coin) {
    for (uint8_t i = 0; i < rain->count; i++) {
        const shower_coin *piece = &rain->coins[i];
        sprite_draw(screen, animation_looped(turning_coin, piece->turn), piece->x / FINE,
                    piece->y / FINE);
    }
}
