#include "pyramid/layout.h"

enum { APEX_Y = 34, ROW_STEP = 36, COLUMN_STEP = 48, PILES_Y = 238, STOCK_X = 22, WASTE_X = 76 };

rect spot_area(int32_t spot) {
    if (spot >= PYRAMID_CARDS) {
        return (rect){spot == SPOT_STOCK ? STOCK_X : WASTE_X, PILES_Y, CARD_WIDTH, CARD_HEIGHT};
    }
    const int32_t row = row_of(spot);
    const int32_t half_steps = 2 * (spot - row_start(row)) - row;
    return (rect){SCREEN_WIDTH / 2 - CARD_WIDTH / 2 + half_steps * COLUMN_STEP / 2,
                  APEX_Y + row * ROW_STEP, CARD_WIDTH, CARD_HEIGHT};
}

int32_t spot_under(const tableau *laid, point at) {
    for (int32_t spot = SPOT_WASTE; spot >= 0; spot--) {
        const bool there = spot < PYRAMID_CARDS ? laid->present[spot]
                                                : spot == SPOT_STOCK || tableau_is_open(laid, spot);
        if (there && rect_holds(spot_area(spot), at)) {
            return spot;
        }
    }
    return NO_SPOT;
}

/* No two open cards stand one above the other, so their order across the screen is enough. */
int32_t spot_beside(const tableau *laid, int32_t spot, int32_t direction) {
    int32_t best = spot;
    int32_t shortest = INT32_MAX;
    for (int32_t other = 0; other < NO_SPOT; other++) {
        const int32_t offset = spot_area(other).x - spot_area(spot).x;
        const int32_t way =
            direction == 0 ? magnitude(offset) : wrap(offset * direction - 1, SCREEN_WIDTH);
        if (tableau_is_open(laid, other) && way < shortest) {
            best = other;
            shortest = way;
        }
    }
    return best;
}
