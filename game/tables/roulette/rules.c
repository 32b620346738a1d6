#include "roulette/rules.h"

#include "scene/fixed.h"

#define BIT(number) (UINT64_C(1) << (number))
#define RUN(first, count) ((BIT(count) - 1) << (first))

#define ALL_BUT_ZERO RUN(1, 36)
#define EVEN_NUMBERS (ALL_BUT_ZERO & UINT64_C(0x5555555555555555))
#define FIRST_COLUMN (ALL_BUT_ZERO & UINT64_C(0x2492492492492492))
#define RED_NUMBERS                                                                                \
    (BIT(1) | BIT(3) | BIT(5) | BIT(7) | BIT(9) | BIT(12) | BIT(14) | BIT(16) | BIT(18) |          \
     BIT(19) | BIT(21) | BIT(23) | BIT(25) | BIT(27) | BIT(30) | BIT(32) | BIT(34) | BIT(36))

const uint8_t wheel_order[POCKETS] = {0,  32, 15, 19, 4,  21, 2,  25, 17, 34, 6, 27, 13,
                                      36, 11, 30, 8,  23, 10, 5,  24, 16, 33, 1, 20, 14,
                                      31, 9,  22, 18, 29, 7,  28, 12, 35, 3,  26};

/* `count` bets of one shape, each `step` numbers on from the last. */
typedef struct series {
    bet_kind kind;
    uint32_t count, step;
    uint64_t first;
} series;

static const series all_bets[] = {
    {BET_STRAIGHT, POCKETS, 1, BIT(0)},
    {BET_SPLIT, 1, 0, BIT(0) | BIT(1)},
    {BET_SPLIT, 1, 0, BIT(0) | BIT(2)},
    {BET_SPLIT, 34, 1, BIT(0) | BIT(3)},
    {BET_SPLIT, STREETS, STREET_SIZE, RUN(1, 2)},
    {BET_SPLIT, STREETS, STREET_SIZE, RUN(2, 2)},
    {BET_STREET, STREETS, STREET_SIZE, RUN(1, 3)},
    {BET_TRIO, 1, 0, BIT(0) | RUN(1, 2)},
    {BET_TRIO, 1, 0, BIT(0) | RUN(2, 2)},
    {BET_CORNER, STREETS - 1, STREET_SIZE, RUN(1, 2) | RUN(4, 2)},
    {BET_CORNER, STREETS - 1, STREET_SIZE, RUN(2, 2) | RUN(5, 2)},
    {BET_FIRST_FOUR, 1, 0, RUN(0, 4)},
    {BET_SIX_LINE, STREETS - 1, STREET_SIZE, RUN(1, 6)},
    {BET_DOZEN, 3, 12, RUN(1, 12)},
    {BET_COLUMN, 3, 1, FIRST_COLUMN},
    {BET_LOW, 1, 0, RUN(1, 18)},
    {BET_EVEN, 1, 0, EVEN_NUMBERS},
    {BET_RED, 1, 0, RED_NUMBERS},
    {BET_BLACK, 1, 0, ALL_BUT_ZERO ^ RED_NUMBERS},
    {BET_ODD, 1, 0, ALL_BUT_ZERO ^ EVEN_NUMBERS},
    {BET_HIGH, 1, 0, RUN(19, 18)},
};

pocket_colour colour_of(uint32_t number) {
    if (number == 0) {
        return POCKET_GREEN;
    }
    return (RED_NUMBERS & BIT(number)) != 0 ? POCKET_RED : POCKET_BLACK;
}

uint32_t lowest_number(uint64_t numbers) {
    return (uint32_t)__builtin_ctzll(numbers);
}

uint32_t highest_number(uint64_t numbers) {
    return 63U - (uint32_t)__builtin_clzll(numbers);
}

bet bet_at(uint32_t index) {
    const series *found = all_bets;
    for (; index >= found->count; found++) {
        index -= found->count;
    }
    return (bet){found->kind, found->first << index * found->step};
}

bool bet_covers(bet placed, uint32_t number) {
    return (placed.numbers & BIT(number)) != 0;
}

int32_t bet_breadth(bet placed) {
    int32_t count = 0;
    for (uint64_t left = placed.numbers; left != 0; left &= left - 1) {
        count++;
    }
    return count;
}

int32_t bet_odds(bet_kind kind) {
    static const uint8_t odds[] = {
        [BET_STRAIGHT] = 36, [BET_SPLIT] = 18, [BET_STREET] = 12,
        [BET_TRIO] = 12,     [BET_CORNER] = 9, [BET_FIRST_FOUR] = 9,
        [BET_SIX_LINE] = 6,  [BET_DOZEN] = 3,  [BET_COLUMN] = 3,
    };
    return kind < COUNT(odds) ? odds[kind] : 2;
}

int64_t stakes_total(const int64_t *stakes) {
    int64_t total = 0;
    for (uint32_t i = 0; i < BET_COUNT; i++) {
        total += stakes[i];
    }
    return total;
}

int64_t stakes_return(const int64_t *stakes, uint32_t number) {
    int64_t total = 0;
    for (uint32_t i = 0; i < BET_COUNT; i++) {
        const bet placed = bet_at(i);
        total += bet_covers(placed, number) ? stakes[i] * bet_odds(placed.kind) : 0;
    }
    return total;
}

int64_t stakes_best_return(const int64_t *stakes) {
    int64_t returns[POCKETS] = {0};
    int64_t best = 0;
    for (uint32_t i = 0; i < BET_COUNT; i++) {
        const bet placed = stakes[i] > 0 ? bet_at(i) : (bet){0};
        for (uint64_t left = placed.numbers; left != 0; left &= left - 1) {
            int64_t *total = &returns[lowest_number(left)];
            *total += stakes[i] * bet_odds(placed.kind);
            best = *total > best ? *total : best;
        }
    }
    return best;
}
