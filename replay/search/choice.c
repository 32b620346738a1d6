#include "search/choice.h"

/* Of a hundred episodes. The rest play on from the cell itself, which after a moment few do: that
 * is mostly an ending, and another way to it may end otherwise. */
enum { RESEEDED = 2, DETOURED = 15, BACKED_UP = 25, WAYS = 100, WAYS_TO_A_MOMENT = 50 };
enum { FOR_GOALS = 30, FOR_MOMENTS = 30, FOR_PLACES = 15, FOR_GIVEN = 10, RECALLING = 75 };
enum { CANDIDATES = 8, FIELD_DOUBLINGS = 3, MOMENTS_DRAWN = 3, HABIT_TICKS = 400 };
enum { LEAST_PATIENCE = 20, PATIENCE_DOUBLINGS = 5, LEAST_STEP_BACK = 16, STEP_BACK_DOUBLINGS = 5 };
enum { DETOUR_BACK_DOUBLINGS = 6, LEAST_DETOUR = 4, DETOUR_DOUBLINGS = 4 };

static bool in_a_hundred(rp_random *dice, uint32_t chances) {
    return rp_random_below(dice, 100) < chances;
}

static uint32_t any_of(const rp_indices *indices, rp_random *dice) {
    return indices->items[rp_random_below(dice, indices->count)];
}

static uint32_t doubled(rp_random *dice, uint32_t least, uint32_t doublings) {
    return least << rp_random_below(dice, doublings);
}

/* The least used of a few features. Drawing the field first keeps one with very many values from
 * taking all the turns. */
static uint32_t least_used(rp_archive *archive, const rp_indices *groups, uint32_t drawn,
                           rp_random *dice) {
    rp_entry *best = NULL;
    for (; drawn > 0; drawn--) {
        const rp_indices *group = &archive->groups[any_of(groups, dice)];
        for (uint32_t i = 0; i < CANDIDATES; i++) {
            /* The later that a feature was found, the nearer it is likely to be to the frontier. */
            const uint32_t among = 1 + rp_random_below(dice, group->count);
            const uint32_t back = rp_random_below(dice, i % 2 == 0 ? group->count : among);
            rp_entry *entry = &archive->entries[group->items[group->count - 1 - back]];
            best = best == NULL || entry->uses < best->uses ? entry : best;
        }
    }
    assert(best != NULL);
    best->uses++;
    return best->cell;
}

static uint32_t choose_cell(rp_archive *archive, rp_random *dice, uint32_t *ways) {
    *ways = WAYS;
    if (archive->in_use.count == 0 ||
        in_a_hundred(dice, archive->given.count > 1 ? FOR_GIVEN : 1)) {
        return any_of(&archive->given, dice);
    }
    if (archive->goals.count > 0 && in_a_hundred(dice, FOR_GOALS)) {
        return least_used(archive, &archive->goals, 1, dice);
    }
    if (archive->moments.count > 0 && in_a_hundred(dice, FOR_MOMENTS)) {
        *ways = WAYS_TO_A_MOMENT;
        return least_used(archive, &archive->moments, MOMENTS_DRAWN, dice);
    }
    if (archive->places.count > 0 && in_a_hundred(dice, FOR_PLACES)) {
        return least_used(archive, &archive->places, 1, dice);
    }
    return least_used(archive, &archive->in_use, doubled(dice, 1, FIELD_DOUBLINGS), dice);
}

static void describe(const rp_archive *archive, const rp_episode *episode, uint32_t restored,
                     rp_span script, rp_buffer *input) {
    const rp_cell *cell = &archive->cells[restored];
    rp_buffer_add(input, episode, sizeof *episode);
    rp_buffer_add_piece(input, rp_span_of(&archive->cells[cell->opening].snapshot));
    rp_buffer_add_piece(input, cell->ticks > 0 ? rp_span_of(&cell->snapshot) : (rp_span){0});
    rp_buffer_add_piece(input, script);
}

void rp_describe_replay(const rp_archive *archive, uint32_t opening, const rp_inputs *inputs,
                        rp_buffer *input) {
    const rp_episode episode = {archive->cells[opening].seed, opening, .fork = inputs->ticks,
                                .script_end = inputs->ticks, .keeps_all = true};
    describe(archive, &episode, opening, rp_span_of(&inputs->events), input);
}

static uint32_t step_back(rp_random *dice, uint32_t ticks, uint32_t doublings) {
    const uint32_t most = doubled(dice, LEAST_STEP_BACK, doublings);
    return ticks - 1 - rp_random_below(dice, most < ticks ? most : ticks);
}

/* What led to a cell may have settled what follows, so some episodes change that. */
static rp_episode choose_way(const rp_cell *target, uint32_t way, rp_random *dice) {
    rp_episode episode = {target->seed, .fork = target->ticks, .script_end = target->ticks};
    episode.patience = doubled(dice, LEAST_PATIENCE, PATIENCE_DOUBLINGS);
    if (way < RESEEDED || (target->ticks == 0 && way < RESEEDED + DETOURED + BACKED_UP)) {
        episode.seed = rp_random_next(dice);
        episode.fork = 0;
    } else if (way < RESEEDED + DETOURED) {
        episode.fork = step_back(dice, target->ticks, DETOUR_BACK_DOUBLINGS);
        episode.detour = 2 + rp_random_below(dice, doubled(dice, LEAST_DETOUR, DETOUR_DOUBLINGS));
        episode.overlays = in_a_hundred(dice, 50);
    } else if (way < RESEEDED + DETOURED + BACKED_UP) {
        episode.fork = episode.script_end = step_back(dice, target->ticks, STEP_BACK_DOUBLINGS);
        episode.patience += target->ticks - episode.fork;
        episode.recalls = in_a_hundred(dice, RECALLING);
    }
    return episode;
}

uint32_t rp_choose_episode(rp_archive *archive, rp_random *dice, rp_buffer *input) {
    const rp_cell *cells = archive->cells;
    uint32_t ways = 0;
    uint32_t target = choose_cell(archive, dice, &ways);
    const uint32_t way = rp_random_below(dice, ways);
    if (cells[target].next != 0 && way >= RESEEDED + DETOURED + BACKED_UP) {
        target = cells[target].next;
    }
    rp_episode episode = choose_way(&cells[target], way, dice);
    for (episode.cell = target; cells[episode.cell].ticks > episode.fork;) {
        episode.cell = cells[episode.cell].parent;
    }
    uint32_t restored = episode.cell;
    while (cells[restored].snapshot.size == 0) {
        restored = cells[restored].parent;
    }
    episode.arrived = cells[episode.cell].ticks;
    episode.restored = cells[restored].ticks;
    rp_buffer script = {0};
    rp_archive_events(archive, target,
                      episode.restored > HABIT_TICKS ? episode.restored - HABIT_TICKS : 0, &script);
    describe(archive, &episode, restored, rp_span_of(&script), input);
    rp_buffer_free(&script);
    return episode.script_end - episode.arrived + episode.detour + episode.patience;
}
