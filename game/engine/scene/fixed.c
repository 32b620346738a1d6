#include "scene/fixed.h"

enum { QUARTER = TURN / 4 };

int32_t ease_in(int32_t fraction) {
    return scaled(fraction, fraction);
}

int32_t ease_out(int32_t fraction) {
    return UNIT - ease_in(UNIT - fraction);
}

int32_t ease_in_out(int32_t fraction) {
    const int64_t t = fraction;
    return (int32_t)(t * t * (3 * (int64_t)UNIT - 2 * t) / UNIT / UNIT);
}

/* Taylor's series for sin(x * pi / 2), its last term set so that a quarter turn gives UNIT. */
static int32_t quarter_sine(int32_t angle) {
    static const int32_t terms[] = {-297, 5223, -42334, 102944};
    const int32_t x = angle * (UNIT / QUARTER);
    int32_t sum = 0;
    for (size_t i = 0; i < COUNT(terms); i++) {
        sum = scaled(sum, scaled(x, x)) + terms[i];
    }
    return least(scaled(sum, x), UNIT);
}

int32_t sine(int32_t angle) {
    const int32_t turned = (int32_t)((uint32_t)angle % TURN);
    const int32_t half = turned % (2 * QUARTER);
    const int32_t height = quarter_sine(half <= QUARTER ? half : 2 * QUARTER - half);
    return turned < 2 * QUARTER ? height : -height;
}

int32_t cosine(int32_t angle) {
    return sine(angle % TURN + QUARTER);
}

int32_t square_root(int64_t value) {
    int64_t root = 0;
    const int32_t highest = value > 0 ? least((63 - __builtin_clzll((uint64_t)value)) / 2, 30) : 0;
    for (int64_t bit = INT64_C(1) << highest; bit > 0; bit /= 2) {
        root += (root + bit) * (root + bit) <= value ? bit : 0;
    }
    return (int32_t)root;
}

int32_t square_root_near(int64_t value, int32_t guess) {
    int64_t root = guess;
    while ((root + 1) * (root + 1) <= value) {
        root++;
    }
    while (root > 0 && root * root > value) {
        root--;
    }
    return (int32_t)root;
}
