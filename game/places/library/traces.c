#include "library/traces.h"

enum { PATCH_BITS = 2 };

_Static_assert(DUST_IN_PATCH == (1 << PATCH_BITS) - 1 && ROOM_COLUMNS * PATCH_BITS == 64,
               "every value of a word is a valid row of patches");

static const rp_field traces_fields[] = {RP_ARRAY(traces, lit), RP_ARRAY(traces, swept)};
const rp_type traces_type = RP_TYPE(traces, traces_fields);

static int32_t word_of(const map *plan, point at) {
    return map_room(plan, at) * ROOM_ROWS + at.y % ROOM_ROWS;
}

static int32_t shift_of(point at) {
    return at.x % ROOM_COLUMNS * PATCH_BITS;
}

static inline bool is_patch(const map *plan, point at) {
    return !plan->dustless && map_is_floor(plan, at.x, at.y) &&
           map_at(plan, at.x, at.y) != MARK_BED;
}

int32_t dust_on(const traces *left, const map *plan, point at) {
    if (!is_patch(plan, at)) {
        return 0;
    }
    return DUST_IN_PATCH -
           (int32_t)(left->swept[word_of(plan, at)] >> shift_of(at) & DUST_IN_PATCH);
}

bool dust_kick(traces *left, const map *plan, point at) {
    if (dust_on(left, plan, at) == 0) {
        return false;
    }
    left->swept[word_of(plan, at)] += UINT64_C(1) << shift_of(at);
    return true;
}

int32_t dust_swept(const traces *left, const map *plan, point at) {
    const point corner = room_corner(at);
    int32_t whole = 0;
    int32_t remaining = 0;
    for (int32_t i = 0; i < ROOM_COLUMNS * ROOM_ROWS; i++) {
        const point patch = {corner.x + i % ROOM_COLUMNS, corner.y + i / ROOM_COLUMNS};
        if (is_patch(plan, patch)) {
            whole += DUST_IN_PATCH;
            remaining += dust_on(left, plan, patch);
        }
    }
    return 100 * (whole - remaining) / most(whole, 1);
}

grade grade_of(int32_t percent_swept) {
    static const int32_t needed[GRADE_COUNT] = {90, 65, 40, 15, 0};
    grade earned = GRADE_A;
    while (earned < GRADE_F && percent_swept < needed[earned]) {
        earned++;
    }
    return earned;
}

bool is_lit(const traces *left, const map *plan, point at) {
    const int32_t reach = CANDLE_REACH / TILE;
    const rect near = rect_overlap(rect_inset((rect){at.x, at.y, 1, 1}, -reach),
                                   (rect){0, 0, plan->columns, plan->rows});
    for (int32_t row = near.y; row < near.y + near.height; row++) {
        const char *marks = plan->lines[row];
        for (int32_t column = near.x; column < near.x + near.width; column++) {
            const int32_t fire = mark_fire((uint8_t)marks[column]);
            const bool burns = fire != NONE ? left->lit[fire] : marks[column] == MARK_LAMP;
            if (burns && is_within(at, (point){column, row}, reach)) {
                return true;
            }
        }
    }
    return false;
}
