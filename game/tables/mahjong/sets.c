#include "mahjong/sets.h"

int32_t tally_size(const tally *tiles) {
    return tally_among(tiles, ~UINT64_C(0));
}

faces tally_faces(const tally *tiles) {
    faces found = 0;
    for (int32_t tile = CIRCLES; tile <= LAST_FACE; tile++) {
        found |= tiles->of[tile] > 0 ? FACE(tile) : 0;
    }
    return found;
}

int32_t tally_among(const tally *tiles, faces some) {
    int32_t count = 0;
    for (int32_t tile = NO_TILE; tile <= LAST_FACE; tile++) {
        count += is_among(tile, some) ? tiles->of[tile] : 0;
    }
    return count;
}

void tally_add(tally *tiles, mahjong_set set) {
    for (int32_t i = 0; i < set_size(set); i++) {
        tiles->of[set_tile(set, i)]++;
    }
}

bool tally_take(tally *tiles, mahjong_set set) {
    const uint8_t *first = &tiles->of[set.tile];
    const bool has_all = set.kind == SET_CHOW
                             ? starts_chow(set.tile) && first[0] > 0 && first[1] > 0 && first[2] > 0
                             : first[0] >= set_size(set);
    for (int32_t i = 0; has_all && i < set_size(set); i++) {
        tiles->of[set_tile(set, i)]--;
    }
    return has_all;
}

/* Three chows alike are also three pungs, so taking the pung first never misses a way. */
static bool is_all_sets(tally tiles) {
    for (int32_t tile = CIRCLES; tile <= LAST_FACE; tile++) {
        while (tiles.of[tile] > 0) {
            const uint8_t kind = tiles.of[tile] >= 3 ? SET_PUNG : SET_CHOW;
            if (!tally_take(&tiles, (mahjong_set){kind, (uint8_t)tile})) {
                return false;
            }
        }
    }
    return true;
}

bool mahjong_is_wonders(const tally *held) {
    return tally_faces(held) == MAJOR_FACES && tally_size(held) == FULL_HAND;
}

bool mahjong_is_complete(const tally *held) {
    for (int32_t tile = CIRCLES; tile < FLOWERS; tile++) {
        if (held->of[tile] >= 2) {
            tally rest = *held;
            rest.of[tile] -= 2;
            if (is_all_sets(rest)) {
                return true;
            }
        }
    }
    return mahjong_is_wonders(held);
}

/* Sets and a pair leave two over in one family of tiles, and none in the others. Only with one of
 * these faces does the hand do that. */
static faces faces_that_fit(const tally *held) {
    int32_t sizes[SUITS + 1] = {0};
    for (int32_t tile = CIRCLES; tile <= LAST_FACE; tile++) {
        sizes[least(suit_of(tile), SUITS)] += held->of[tile];
    }
    faces fitting = 0;
    for (int32_t family = 0; family <= SUITS; family++) {
        int32_t pairs = 0;
        int32_t singles = 0;
        for (int32_t other = 0; other <= SUITS; other++) {
            const int32_t over = (sizes[other] + (other == family)) % 3;
            pairs += over == 2;
            singles += over == 1;
        }
        if (pairs == 1 && singles == 0) {
            fitting |= family < SUITS ? SUIT_FACES(family) : HONOUR_FACES;
        }
    }
    return fitting;
}

faces mahjong_waits(const tally *held) {
    const faces tried =
        faces_that_fit(held) | (all_among(tally_faces(held), MAJOR_FACES) ? MAJOR_FACES : 0);
    faces waits = 0;
    tally more = *held;
    for (int32_t tile = CIRCLES; tile < FLOWERS; tile++) {
        more.of[tile]++;
        waits |= is_among(tile, tried) && mahjong_is_complete(&more) ? FACE(tile) : 0;
        more.of[tile]--;
    }
    return waits;
}
