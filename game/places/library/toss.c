#include "library/toss.h"

enum { THROW_SPEED = 430, THROW_LIFT = 330, GRAVITY = 22, FASTEST_FALL = 700, SOFT_LANDING = 200 };

static const rp_field toss_fields[] = {
    RP_FIELD(toss, x, .max = FARTHEST_X),
    RP_FIELD(toss, y, .max = FARTHEST_Y),
    RP_FIELD(toss, speed_x, .min = -THROW_SPEED, .max = THROW_SPEED),
    RP_FIELD(toss, speed_y, .min = -FASTEST_FALL, .max = FASTEST_FALL),
};
const rp_type toss_type = RP_TYPE(toss, toss_fields);

toss toss_from(const body *thief) {
    const point hand = body_chest(thief);
    return (toss){hand.x, hand.y, thief->faces_left ? -THROW_SPEED : THROW_SPEED, -THROW_LIFT};
}

static bool is_open(const map *plan, int32_t x, int32_t y) {
    return x >= 0 && y >= 0 && map_at(plan, x / FINE_TILE, y / FINE_TILE) != MARK_WALL;
}

flight toss_move(toss *flying, const map *plan) {
    flight result = FLIGHT_GOES_ON;
    if (is_open(plan, flying->x + flying->speed_x, flying->y)) {
        flying->x += flying->speed_x;
    } else {
        flying->speed_x = (int16_t)(-flying->speed_x / 3);
        result = FLIGHT_STRUCK;
    }
    flying->speed_y = (int16_t)least(flying->speed_y + GRAVITY, FASTEST_FALL);
    const point under = cell_at((point){flying->x, flying->y + FINE_TILE});
    const int32_t next = flying->y + flying->speed_y;
    if (next >= under.y * FINE_TILE && map_is_floor(plan, under.x, under.y)) {
        const bool rests = flying->speed_y < SOFT_LANDING;
        flying->y = under.y * FINE_TILE - !rests;
        flying->speed_x = (int16_t)(flying->speed_x / 2);
        flying->speed_y = (int16_t)(-flying->speed_y / 3);
        return rests ? FLIGHT_ENDED : FLIGHT_STRUCK;
    }
    if (!is_open(plan, flying->x, next)) {
        flying->speed_y = 0;
        return FLIGHT_STRUCK;
    }
    flying->y = next;
    return result;
}
