#include "library/race.h"

/* A footprint's bits, from the lowest. Its place is in pixels. */
enum { X_BITS = 12, Y_BITS = 12, PLACE_BITS = 3, STANCE_BITS = 3, MOST_HALVINGS = 4 };

/* Two footprints farther apart than this, a tick, have a door between them. */
enum { FASTEST = 8 * FINE };

_Static_assert(PLACE_COUNT == 1 << PLACE_BITS, "any footprint is in some place");
_Static_assert((MOST_PRINTS * PRINT_TICKS << MOST_HALVINGS) > UINT16_MAX, "any run fits");

static const rp_field ghost_fields[] = {
    RP_FIELD(ghost, ticks),
    RP_FIELD(ghost, halvings, .max = MOST_HALVINGS),
    RP_LIST(ghost, prints, print_count),
};
static const rp_type ghost_type = RP_TYPE(ghost, ghost_fields);

static const rp_field ghosts_fields[] = {RP_ARRAY(ghosts, of, .type = &ghost_type)};
static const rp_type ghosts_type = RP_TYPE(ghosts, ghosts_fields);

const rp_key abbey_ghosts_key = {.name = "abbey_ghosts", .type = &ghosts_type};
const rp_key manor_ghosts_key = {.name = "manor_ghosts", .type = &ghosts_type};
const rp_key tower_ghosts_key = {.name = "tower_ghosts", .type = &ghosts_type};
const rp_key *const ghost_keys[LIBRARY_COUNT] = {&abbey_ghosts_key, &manor_ghosts_key,
                                                 &tower_ghosts_key};

static const rp_field race_fields[] = {
    RP_FIELD(race, clock),
    RP_FIELD(race, best),
    RP_FIELD(race, is_record),
    RP_FIELD(race, rival_place, .names = place_names, .initial = PLACE_HOME),
    RP_FIELD(race, rival, .type = &body_type),
    RP_FIELD(race, run, .type = &ghost_type),
};
const rp_type race_type = RP_TYPE(race, race_fields);

static bool is_in_porch(const visit *here) {
    const point at = body_cell(&here->thief);
    return !is_vault(here->place) && at.x < PORCH_COLUMNS &&
           at.y >= map_of(here->place)->rows - PORCH_ROWS;
}

void race_tick(race *timed, const visit *here) {
    const bool is_out = !is_in_porch(here);
    if ((is_out || timed->clock > 0) && timed->clock < UINT16_MAX) {
        timed->clock++;
    }
    if (is_out) {
        timed->run.ticks = timed->clock;
    }
}

static int32_t spacing(const ghost *run) {
    return PRINT_TICKS << run->halvings;
}

static uint32_t footprint(const visit *here) {
    const body *thief = &here->thief;
    uint32_t bits = thief->faces_left;
    bits = bits << STANCE_BITS | thief->stance;
    bits = bits << PLACE_BITS | here->place;
    bits = bits << Y_BITS | (uint32_t)(thief->y / FINE);
    return bits << X_BITS | (uint32_t)(thief->x / FINE);
}

static int32_t take_bits(uint32_t *bits, int32_t count) {
    const uint32_t taken = *bits & ((1U << count) - 1);
    *bits >>= count;
    return (int32_t)taken;
}

static body figure_at(const ghost *run, int32_t index, uint8_t *where) {
    uint32_t bits = run->prints[least(index, run->print_count - 1)];
    body figure = {0};
    figure.x = least(take_bits(&bits, X_BITS) * FINE, FARTHEST_X);
    figure.y = least(take_bits(&bits, Y_BITS) * FINE, FARTHEST_Y);
    *where = (uint8_t)take_bits(&bits, PLACE_BITS);
    figure.stance = (uint8_t)least(take_bits(&bits, STANCE_BITS), STANCE_HANGING);
    figure.faces_left = take_bits(&bits, 1) != 0;
    return figure;
}

static void leave_print(ghost *run, int32_t ticks, const visit *here) {
    if (ticks < run->print_count * spacing(run)) {
        return;
    }
    if (run->print_count == MOST_PRINTS) {
        run->print_count /= 2;
        run->halvings++;
        for (size_t i = 0; i < run->print_count; i++) {
            run->prints[i] = run->prints[2 * i];
        }
    }
    run->prints[run->print_count++] = footprint(here);
}

static void move_rival(race *timed, const ghost *best, int32_t ticks) {
    const int32_t apart = spacing(best);
    uint8_t next_place;
    body *rival = &timed->rival;
    *rival = figure_at(best, ticks / apart, &timed->rival_place);
    const body next = figure_at(best, ticks / apart + 1, &next_place);
    const point from = {rival->x, rival->y};
    const point to = {next.x, next.y};
    if (next_place != timed->rival_place || !is_within(from, to, apart * FASTEST)) {
        return;
    }
    const point now = point_between(from, to, progress(ticks % apart, apart));
    rival->x = now.x;
    rival->y = now.y;
    rival->speed_x = (int16_t)clamp((to.x - from.x) / apart, -RUN_SPEED, RUN_SPEED);
    rival->speed_y = (int16_t)clamp((to.y - from.y) / apart, -RUN_SPEED, RUN_SPEED);
    rival->stride = (uint16_t)wrap(rival->faces_left ? -now.x : now.x, STRIDE);
}

void race_follow(race *timed, const visit *here, int32_t book, rp_store *store) {
    ghosts kept;
    rp_store_read(store, ghost_keys[library_of(here->place)], &kept);
    const ghost *best = &kept.of[book];
    timed->best = best->ticks;
    timed->rival_place = PLACE_HOME;
    if (timed->clock > 0) {
        leave_print(&timed->run, timed->clock - 1, here);
    }
    if (best->print_count > 0 && timed->clock <= best->ticks) {
        move_rival(timed, best, most(timed->clock - 1, 0));
    }
}

void race_finish(race *timed, place where, int32_t book, stage *on) {
    ghosts kept;
    rp_store_read(on->store, ghost_keys[library_of(where)], &kept);
    ghost *best = &kept.of[book];
    timed->best = best->ticks;
    timed->is_record = best->ticks == 0 || timed->run.ticks < best->ticks;
    if (timed->is_record) {
        *best = timed->run;
        best->print_count = (uint16_t)least(best->print_count, best->ticks / spacing(best) + 2);
        rp_store_write(on->store, ghost_keys[library_of(where)], &kept);
        stage_moment(on, MOMENT_RECORD, 0);
    }
}
