#include "rig/survey.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

typedef enum load { EMPTY_HANDED, CARRYING_LADDER, AT_LADDER, LOAD_COUNT } load;

enum { CELLS = MOST_ROOMS * ROOM_COLUMNS * ROOM_ROWS, FOOTINGS = LOAD_COUNT * PLACE_COUNT * CELLS };

typedef struct edge {
    int32_t from, to, ticks;
} edge;

struct survey {
    library blank;
    bool clean;
    owl watchers[PLACE_COUNT][MOST_OWLS];
    uint8_t watcher_count[PLACE_COUNT];
    bool known[FOOTINGS];
    int32_t found[FOOTINGS], found_count;
    edge *edges;
    size_t edge_count;
    int32_t outward[FOOTINGS], homeward[FOOTINGS];
};

static int32_t footing_at(load held, place where, cell at) {
    return ((int32_t)held * PLACE_COUNT + (int32_t)where) * CELLS +
           at.row * map_of(where)->columns + at.column;
}

static load load_at(int32_t footing) {
    return (load)(footing / CELLS / PLACE_COUNT);
}

static cell cell_of(const visit *here) {
    const point at = body_cell(&here->thief);
    const int32_t column = body_footing(&here->thief, map_of(here->place));
    return (cell){(int16_t)(column != NONE ? column : at.x), (int16_t)at.y};
}

static int32_t footing_of(const library *job, load held) {
    return footing_at(held, job->visit.place, cell_of(&job->visit));
}

static bool is_at_ladder(const stock *held, const visit *here) {
    const cell at = cell_of(here);
    for (size_t i = 0; !is_vault(here->place) && i < held->ladder_count; i++) {
        if (held->ladders[i].column == at.column && held->ladders[i].row == at.row) {
            return true;
        }
    }
    return false;
}

static void find(survey *graph, int32_t footing) {
    if (!graph->known[footing]) {
        graph->known[footing] = true;
        graph->found[graph->found_count++] = footing;
    }
}

static void join(survey *graph, edge way) {
    if (way.from != way.to) {
        find(graph, way.to);
        *RP_PUSH(graph->edges, graph->edge_count) = way;
    }
}

/* No ladder is there but the one in hand or at his feet. */
static void stand_on(const survey *graph, int32_t footing, library *job) {
    const place where = (place)(footing / CELLS % PLACE_COUNT);
    const map *plan = map_of(where);
    const cell at = {(int16_t)(footing % CELLS % plan->columns),
                     (int16_t)(footing % CELLS / plan->columns)};
    memcpy(job, &graph->blank, RULES_SIZE);
    job->visit.place = (uint8_t)where;
    job->visit.thief = map_is_floor(plan, at.column, at.row + 1)
                           ? body_standing_in(at)
                           : body_hanging_from((cell){at.column, (int16_t)(at.row - 1)});
    job->stock.ladders[0] = at;
    job->stock.ladder_count = load_at(footing) != EMPTY_HANDED;
    job->stock.inkwell_count = 0;
    job->ladder = load_at(footing) == CARRYING_LADDER ? 0 : NONE;
    job->owl_count = graph->watcher_count[where];
    memcpy(job->owls, graph->watchers[where], sizeof job->owls);
}

static void try_move(survey *graph, int32_t from, move tried, bool at_a_run) {
    static library job;
    stand_on(graph, from, &job);
    job.visit.thief.speed_x = (int16_t)(at_a_run ? tried.way * RUN_SPEED : 0);
    player hands = {&job};
    if (!move_play(&hands, tried) || (graph->clean && job.cried)) {
        return;
    }
    const bool set_down = load_at(from) == CARRYING_LADDER && job.ladder == NONE;
    const load held = set_down ? AT_LADDER : job.ladder != NONE ? CARRYING_LADDER : EMPTY_HANDED;
    join(graph, (edge){from, footing_of(&job, held), hands.ticks});
}

static void explore(survey *graph, int32_t from) {
    static library job;
    move moves[MOST_MOVES];
    stand_on(graph, from, &job);
    if (load_at(from) == EMPTY_HANDED && is_at_ladder(&graph->blank.stock, &job.visit)) {
        join(graph, (edge){from, footing_of(&job, AT_LADDER), 0});
        join(graph, (edge){from, footing_of(&job, CARRYING_LADDER), 1});
    }
    const size_t count = moves_list(&job, moves);
    for (const move *tried = moves; tried < moves + count; tried++) {
        if (tried->kind == MOVE_WAIT || (load_at(from) == AT_LADDER && !tried->climbs)) {
            continue;
        }
        try_move(graph, from, *tried, false);
        if (tried->steer_until > TILE * 2 && !tried->climbs && tried->way != 0 &&
            job.visit.thief.stance == STANCE_GROUND) {
            try_move(graph, from, *tried, true);
        }
    }
}

/* The other owls are put to sleep, and so still hear what he treads on. */
static void post_watchers(survey *graph, place where) {
    owl *birds = graph->watchers[where];
    graph->watcher_count[where] =
        graph->clean ? owls_roost(birds, where, graph->blank.kit.alert) : 0;
    for (size_t i = 0; i < graph->watcher_count[where]; i++) {
        birds[i].habit = birds[i].habit == HABIT_WATCHES ? HABIT_WATCHES : HABIT_SLEEPS;
    }
}

survey *survey_new(const library *job, bool clean) {
    survey *graph = rp_allocate(1, sizeof *graph);
    graph->blank = *job;
    graph->blank.race.clock = 1;
    graph->clean = clean;
    for (place where = 0; where < PLACE_COUNT; where++) {
        post_watchers(graph, where);
    }
    find(graph, footing_of(job, EMPTY_HANDED));
    for (int32_t i = 0; i < graph->found_count; i++) {
        explore(graph, graph->found[i]);
    }
    return graph;
}

void survey_free(survey *graph) {
    free(graph->edges);
    free(graph);
}

static int32_t footing_on(place where, uint8_t wanted) {
    cell at;
    assert_int_equal(map_find(map_of(where), wanted, &at, 1), 1);
    return footing_at(EMPTY_HANDED, where, at);
}

static void measure(const survey *graph, int32_t *ticks, int32_t goal, int32_t beyond,
                    bool with_ladders) {
    for (size_t i = 0; i < FOOTINGS; i++) {
        ticks[i] = UNREACHABLE;
    }
    ticks[goal] = beyond;
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = graph->edge_count; i-- > 0;) {
            const edge *way = &graph->edges[i];
            if ((with_ladders || load_at(way->to) == EMPTY_HANDED) &&
                ticks[way->to] + way->ticks < ticks[way->from]) {
                ticks[way->from] = ticks[way->to] + way->ticks;
                changed = true;
            }
        }
    }
}

/* By the time that he turns for home the ladders may be anywhere, but that way needs none. */
void survey_aim(survey *graph, place where, uint8_t goal) {
    const place entered = library_of(where);
    const int32_t target = footing_on(where, goal);
    measure(graph, graph->homeward, footing_on(entered, (uint8_t)(MARK_FIRST_TUNNEL + entered)), 0,
            false);
    measure(graph, graph->outward, target, graph->homeward[target], true);
}

int32_t survey_estimate(const survey *graph, const library *job, bool homeward) {
    const int32_t *ticks = homeward ? graph->homeward : graph->outward;
    if (job->ladder != NONE) {
        return homeward ? UNREACHABLE : ticks[footing_of(job, CARRYING_LADDER)];
    }
    const int32_t afoot = ticks[footing_of(job, EMPTY_HANDED)];
    return is_at_ladder(&job->stock, &job->visit) ? least(afoot, ticks[footing_of(job, AT_LADDER)])
                                                  : afoot;
}
