#include "salvo/rules.h"

int32_t squares_in_row(uint64_t row) {
    row -= row >> 1 & UINT64_C(0x5555555555555555);
    row = (row & UINT64_C(0x3333333333333333)) + (row >> 2 & UINT64_C(0x3333333333333333));
    row = (row + (row >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (int32_t)(row * UINT64_C(0x0101010101010101) >> 56);
}

int32_t squares_under(const squares *set, ship hull) {
    int32_t count = 0;
    for (int32_t deck = 0; deck < hull.length; deck++) {
        count += squares_hold(set, ship_deck(hull, deck));
    }
    return count;
}

void squares_add_ship(squares *set, ship hull) {
    for (int32_t deck = 0; deck < hull.length; deck++) {
        squares_add(set, ship_deck(hull, deck));
    }
}

int32_t scenario_ships(const scenario *layout) {
    int32_t ships = 0;
    for (int32_t length = 1; length <= LONGEST_SHIP; length++) {
        ships += layout->counts[length - 1];
    }
    return ships;
}

int32_t scenario_decks(const scenario *layout) {
    int32_t decks = 0;
    for (int32_t length = 1; length <= LONGEST_SHIP; length++) {
        decks += layout->counts[length - 1] * length;
    }
    return decks;
}

int32_t volley_find(const volley *aimed, square at) {
    for (int32_t i = 0; i < aimed->count; i++) {
        if (aimed->shots[i].x == at.x && aimed->shots[i].y == at.y) {
            return i;
        }
    }
    return NO_SHOT;
}

int32_t waters_ship_at(const waters *sea, square at) {
    for (int32_t i = 0; i < sea->ship_count; i++) {
        if (rect_holds(ship_area(sea->ships[i]), (point){at.x, at.y})) {
            return i;
        }
    }
    return NO_SHIP;
}

bool waters_have_room(const waters *sea, const scenario *layout, ship hull) {
    for (int32_t i = 0; i < sea->ship_count; i++) {
        if (rect_overlap(ship_area(sea->ships[i]), ship_area(hull)).width > 0) {
            return false;
        }
    }
    return scenario_holds(layout, ship_deck(hull, hull.length - 1));
}

int32_t waters_lack(const waters *sea, const scenario *layout, int32_t length) {
    int32_t lacking = layout->counts[length - 1];
    for (int32_t i = 0; i < sea->ship_count; i++) {
        lacking -= sea->ships[i].length == length;
    }
    return lacking;
}

bool waters_sank(const waters *sea, ship hull) {
    int32_t deck = 0;
    while (deck < hull.length && squares_hold(&sea->shelled, ship_deck(hull, deck))) {
        deck++;
    }
    return deck == hull.length;
}

int32_t waters_afloat(const waters *sea) {
    int32_t afloat = 0;
    for (int32_t i = 0; i < sea->ship_count; i++) {
        afloat += !waters_sank(sea, sea->ships[i]);
    }
    return afloat;
}

int32_t waters_allowance(const waters *shooter, const waters *target, const scenario *layout,
                         bool one_shot) {
    int32_t open = layout->width * layout->height;
    for (int32_t y = 0; y < layout->height; y++) {
        open -= squares_in_row(target->shelled.rows[y]);
    }
    return least(open, one_shot ? 1 : waters_afloat(shooter));
}

void waters_shell(waters *sea, const volley *fired) {
    sea->latest = *fired;
    for (int32_t i = 0; i < fired->count; i++) {
        squares_add(&sea->shelled, fired->shots[i]);
    }
}

waters waters_rewound(const waters *sea, int32_t landed) {
    waters before = *sea;
    while (before.latest.count > landed) {
        squares_remove(&before.shelled, before.latest.shots[--before.latest.count]);
    }
    return before;
}

damage waters_damage(const waters *sea) {
    squares struck = {{0}};
    for (int32_t i = 0; i < sea->latest.count; i++) {
        squares_add(&struck, sea->latest.shots[i]);
    }
    damage done = {0};
    for (int32_t i = 0; i < sea->ship_count; i++) {
        const int32_t hits = squares_under(&struck, sea->ships[i]);
        done.hits += hits;
        done.sunk += hits > 0 && waters_sank(sea, sea->ships[i]);
    }
    return done;
}

chart waters_chart(const waters *sea, const scenario *layout) {
    chart known = {.left = {layout->width, layout->height}, .shelled = sea->shelled};
    for (int32_t i = 0; i < sea->ship_count; i++) {
        const ship hull = sea->ships[i];
        const bool sunk = waters_sank(sea, hull);
        squares_add_ship(sunk ? &known.wrecked : &known.burning, hull);
        known.left.counts[hull.length - 1] += !sunk;
    }
    for (int32_t y = 0; y < layout->height; y++) {
        known.burning.rows[y] &= sea->shelled.rows[y];
    }
    return known;
}
