/* Bars in a box: colouring arguments to refuse a fleet, and a backtracking search to place it. */
#include "salvo/fleet.h"

enum {
    STEPS_A_SWEEP = 60000,
    /* At a square the search tries each length across and down, and then leaves it empty. */
    LEAVE_EMPTY = 2 * LONGEST_SHIP,
};

typedef struct move {
    square at;
    uint8_t choice;
} move;

typedef struct search {
    scenario left;
    int32_t spare; /* squares that may still be left empty */
    /* Squares fill in reading order, so each column is full down to some depth. */
    uint8_t depths[LARGEST_SIDE];
    move moves[LARGEST_SIDE * LARGEST_SIDE];
    int32_t move_count;
} search;

/* Colour the diagonals with `period` colours in turn: a ship covers every colour once for each
 * `period` of its length, so the rarest colour limits the fleet. A ship too long to lie across is
 * limited further, by what one lane along the sea can hold. */
static bool colours_forbid(const scenario *plan, int32_t period) {
    const int32_t narrow = least(plan->width, plan->height);
    const int32_t lane = most(plan->width, plan->height);
    const int32_t over_x = plan->width % period;
    const int32_t over_y = plan->height % period;
    const int32_t rarest =
        (narrow * lane - over_x * over_y) / period + most(over_x + over_y - period, 0);
    int32_t needed = 0;
    int32_t needed_in_lanes = 0;
    for (int32_t length = period; length <= LONGEST_SHIP; length++) {
        const int32_t covered = plan->counts[length - 1] * (length / period);
        needed += covered;
        needed_in_lanes += length > narrow ? covered : 0;
    }
    return needed > rarest || needed_in_lanes > narrow * (lane / period);
}

static fit judge_by_counting(const scenario *plan) {
    const int32_t ships = scenario_ships(plan);
    if (ships == 0 || ships > MOST_SHIPS) {
        return ships == 0 ? FIT_NO_SHIPS : FIT_TOO_MANY;
    }
    for (int32_t length = most(plan->width, plan->height) + 1; length <= LONGEST_SHIP; length++) {
        if (plan->counts[length - 1] > 0) {
            return FIT_TOO_LONG;
        }
    }
    if (scenario_decks(plan) > plan->width * plan->height) {
        return FIT_TOO_LARGE;
    }
    for (int32_t period = 2; period <= LONGEST_SHIP; period++) {
        if (colours_forbid(plan, period)) {
            return FIT_IMPOSSIBLE;
        }
    }
    return FIT_GOOD;
}

/* An empty square is a ship of one deck that belongs to no fleet. */
static ship ship_of(move made) {
    const int32_t length = made.choice == LEAVE_EMPTY ? 1 : LONGEST_SHIP - made.choice / 2;
    return (ship){made.at, (uint8_t)length, made.choice % 2 == 1};
}

/* Plays a move, or with a `way` of -1 takes it back. */
static void apply(search *hunt, move made, int32_t way) {
    const ship hull = ship_of(made);
    const rect area = ship_area(hull);
    for (int32_t x = area.x; x < area.x + area.width; x++) {
        hunt->depths[x] = (uint8_t)(hunt->depths[x] + way * area.height);
    }
    if (made.choice == LEAVE_EMPTY) {
        hunt->spare -= way;
    } else {
        hunt->left.counts[hull.length - 1] = (uint8_t)(hunt->left.counts[hull.length - 1] - way);
    }
}

/* Advances to the first choice, from its present one, that can be played. */
static bool find_choice(const search *hunt, move *next) {
    int32_t across = 1;
    while (across < LONGEST_SHIP && next->at.x + across < hunt->left.width &&
           hunt->depths[next->at.x + across] == next->at.y) {
        across++;
    }
    const int32_t down = hunt->left.height - next->at.y;
    for (; next->choice < LEAVE_EMPTY; next->choice++) {
        const ship hull = ship_of(*next);
        const bool fits =
            hull.down ? hull.length > 1 && hull.length <= down : hull.length <= across;
        if (fits && hunt->left.counts[hull.length - 1] > 0) {
            return true;
        }
    }
    /* While a one-deck ship is left, it serves as well as a gap. */
    return next->choice == LEAVE_EMPTY && hunt->spare > 0 && hunt->left.counts[0] == 0;
}

/* There is one as long as a ship is left, since decks and spare squares add up to the room. */
static square first_gap(const search *hunt, square from) {
    while (hunt->depths[from.x] > from.y) {
        from = from.x + 1 < hunt->left.width ? square_at(from.x + 1, from.y)
                                             : square_at(0, from.y + 1);
    }
    return from;
}

static fit sweep(search *hunt) {
    move next = {{0, 0}, 0};
    for (int32_t step = 0; step < STEPS_A_SWEEP; step++) {
        if (find_choice(hunt, &next)) {
            apply(hunt, next, 1);
            hunt->moves[hunt->move_count++] = next;
            if (scenario_ships(&hunt->left) == 0) {
                return FIT_GOOD;
            }
            next = (move){first_gap(hunt, next.at), 0};
        } else if (hunt->move_count > 0) {
            next = hunt->moves[--hunt->move_count];
            apply(hunt, next, -1);
            next.choice++;
        } else {
            return FIT_IMPOSSIBLE;
        }
    }
    return FIT_TOO_TIGHT;
}

static fit sweep_into(const scenario *plan, bool turned, waters *sea) {
    search hunt = {.left = *plan, .spare = plan->width * plan->height - scenario_decks(plan)};
    if (turned) {
        hunt.left.width = plan->height;
        hunt.left.height = plan->width;
    }
    const fit verdict = sweep(&hunt);
    for (int32_t i = 0; verdict == FIT_GOOD && i < hunt.move_count; i++) {
        const ship hull = ship_of(hunt.moves[i]);
        if (hunt.moves[i].choice != LEAVE_EMPTY) {
            sea->ships[sea->ship_count++] =
                turned ? (ship){{hull.stern.y, hull.stern.x}, hull.length, !hull.down} : hull;
        }
    }
    return verdict;
}

fit fleet_fit(const scenario *plan, waters *sea) {
    *sea = (waters){0};
    const fit counted = judge_by_counting(plan);
    if (counted != FIT_GOOD) {
        return counted;
    }
    /* A fleet that is hard to pack by rows is often easy by columns. */
    const fit by_rows = sweep_into(plan, false, sea);
    return by_rows == FIT_TOO_TIGHT ? sweep_into(plan, true, sea) : by_rows;
}
