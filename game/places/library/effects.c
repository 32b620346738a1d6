#include "library/effects.h"

enum {
    CROUCH_TICKS = 6,
    REACH_TICKS = 10,
    SPRING_TICKS = 12,
    RING_TICKS = 40,
    MOTE_RANGE = 2 * FARTHEST_X,
    FLAME_HEIGHT = 28,
    LAG_KEPT = UNIT * 3 / 4,
};

static const char *const mote_names[] = {"dust", "spark", "smoke", "feather", NULL};

static const rp_field mote_fields[] = {
    RP_FIELD(mote, kind, .names = mote_names),
    RP_FIELD(mote, age, .max = MOTE_TICKS - 1),
    RP_FIELD(mote, x, .min = -MOTE_RANGE, .max = MOTE_RANGE),
    RP_FIELD(mote, y, .min = -MOTE_RANGE, .max = MOTE_RANGE),
    RP_FIELD(mote, speed_x),
    RP_FIELD(mote, speed_y),
};
static const rp_type mote_type = RP_TYPE(mote, mote_fields);

static const rp_field effects_fields[] = {
    RP_LIST(thief_effects, motes, mote_count, .type = &mote_type),
    RP_FIELD(thief_effects, lag_x, .min = -ROOM_WIDTH, .max = ROOM_WIDTH),
    RP_FIELD(thief_effects, lag_y, .min = -ROOM_HEIGHT, .max = ROOM_HEIGHT),
    RP_ARRAY(thief_effects, kindling, .max = KINDLE_TICKS),
    RP_FIELD(thief_effects, crouching, .max = CROUCH_TICKS),
    RP_FIELD(thief_effects, reaching, .max = REACH_TICKS),
    RP_FIELD(thief_effects, springing, .max = SPRING_TICKS),
    RP_FIELD(thief_effects, ringing, .max = RING_TICKS),
    RP_FIELD(thief_effects, remark, .max = REMARK_COUNT - 1),
    RP_FIELD(thief_effects, remark_ticks, .max = REMARK_TICKS),
};
const rp_type home_effects_type = RP_TYPE(thief_effects, effects_fields);
const rp_type library_effects_type = RP_TYPE(thief_effects, effects_fields);

static void scatter(thief_effects *shown, mote_kind kind, point at, int32_t count,
                    rp_cosmetic *cosmetic) {
    static const int32_t vigour[] = {
        [MOTE_DUST] = 14, [MOTE_SPARK] = 70, [MOTE_SMOKE] = 8, [MOTE_FEATHER] = 110};
    const int32_t spread = kind == MOTE_DUST ? vigour[kind] * count : vigour[kind];
    for (int32_t i = 0; i < count && shown->mote_count < MOST_MOTES; i++) {
        mote *made = &shown->motes[shown->mote_count++];
        *made = (mote){.kind = (uint8_t)kind, .x = at.x * FINE, .y = at.y * FINE};
        made->age = (uint8_t)rp_cosmetic_between(cosmetic, 0, MOTE_TICKS / 4);
        made->speed_x = (int8_t)rp_cosmetic_between(cosmetic, -spread, spread);
        made->speed_y = (int8_t)-rp_cosmetic_between(cosmetic, 10, 25 + vigour[kind]);
    }
}

static void drift(thief_effects *shown) {
    static const int32_t weight[] = {[MOTE_SPARK] = 3, [MOTE_SMOKE] = -1, [MOTE_FEATHER] = 4};
    uint8_t kept = 0;
    for (uint8_t i = 0; i < shown->mote_count; i++) {
        mote moved = shown->motes[i];
        moved.x = clamp(moved.x + moved.speed_x, -MOTE_RANGE, MOTE_RANGE);
        moved.y = clamp(moved.y + moved.speed_y, -MOTE_RANGE, MOTE_RANGE);
        moved.speed_x = (int8_t)(moved.speed_x - sign(moved.speed_x));
        moved.speed_y = (int8_t)clamp(moved.speed_y + weight[moved.kind], INT8_MIN, INT8_MAX);
        if (++moved.age < MOTE_TICKS) {
            shown->motes[kept++] = moved;
        }
    }
    shown->mote_count = kept;
}

static void react(thief_effects *shown, const rp_cue *cue, rp_cosmetic *cosmetic) {
    const point at = {cue->x, cue->y};
    const point wick = {at.x, at.y - FLAME_HEIGHT};
    switch (cue->kind) {
    case CUE_DUST:
        scatter(shown, MOTE_DUST, at, cue->amount, cosmetic);
        break;
    case CUE_LAND:
        shown->crouching = CROUCH_TICKS;
        break;
    case CUE_BOUNCE:
    case CUE_HIGH_BOUNCE:
        shown->springing = SPRING_TICKS;
        break;
    case CUE_NEW_ROOM:
        shown->lag_x = (int16_t)clamp(shown->lag_x - at.x, -ROOM_WIDTH, ROOM_WIDTH);
        shown->lag_y = (int16_t)clamp(shown->lag_y - at.y, -ROOM_HEIGHT, ROOM_HEIGHT);
        break;
    case CUE_KINDLE:
    case CUE_SNUFF:
        shown->kindling[cue->amount] = KINDLE_TICKS;
        shown->reaching = REACH_TICKS;
        scatter(shown, cue->kind == CUE_KINDLE ? MOTE_SPARK : MOTE_SMOKE, wick, 5, cosmetic);
        break;
    case CUE_BELL:
        shown->ringing = RING_TICKS;
        shown->reaching = REACH_TICKS;
        break;
    case CUE_BOOK:
    case CUE_THROW:
    case CUE_SET_DOWN:
        shown->reaching = REACH_TICKS;
        break;
    case CUE_CLINK:
        scatter(shown, MOTE_SPARK, at, 3, cosmetic);
        break;
    case CUE_GRAPPLE:
    case CUE_UNLOCK:
    case CUE_SMASH:
        scatter(shown, MOTE_SPARK, at, 5, cosmetic);
        break;
    case CUE_NOISE:
        scatter(shown, MOTE_DUST, at, 5, cosmetic);
        break;
    case CUE_ALARM:
    case CUE_CAUGHT:
        scatter(shown, MOTE_FEATHER, at, 12, cosmetic);
        break;
    case CUE_LULLABY: /* effects do not outlast the save that is coming */
        shown->remark_ticks = 0;
        break;
    case CUE_REMARK:
        shown->remark = (uint8_t)cue->amount;
        shown->remark_ticks = REMARK_TICKS;
        break;
    default:
        break;
    }
}

void thief_animate(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic) {
    (void)state;
    thief_effects *shown = effects;
    drift(shown);
    for (size_t fire = 0; fire < FIRE_COUNT; fire++) {
        count_down(&shown->kindling[fire]);
    }
    count_down(&shown->crouching);
    count_down(&shown->reaching);
    count_down(&shown->springing);
    count_down(&shown->ringing);
    count_down(&shown->remark_ticks);
    for (uint32_t i = 0; i < cues->count; i++) {
        react(shown, &cues->items[i], cosmetic);
    }
    shown->lag_x = (int16_t)scaled(shown->lag_x, LAG_KEPT);
    shown->lag_y = (int16_t)scaled(shown->lag_y, LAG_KEPT);
}
