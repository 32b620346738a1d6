/* An A* search over moves, on copies of the scene with all its owls. */
#include "rig/burglar.h"

#include "base/memory.h"
#include "rig/survey.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NODES = 1 << 16, SLOTS = 4 * MOST_NODES, LONGEST_WAY_OUT = 600 };

/* The estimate counts for this much, in percent, which trades a little pace for far less search. */
enum { GREED = 130 };

/* A ladder is moved only where the survey thinks it at most this many ticks' loss. */
enum { LADDER_SLACK = 12 };

typedef struct node {
    uint8_t state[RULES_SIZE];
    int32_t parent, ticks, rank;
    move made;
} node;

typedef struct search {
    survey *graph;
    int32_t book;
    bool clean;
    node nodes[MOST_NODES];
    int32_t node_count;
    int32_t heap[MOST_NODES], heap_count;
    uint64_t keys[SLOTS];
    int32_t soonest[SLOTS];
} search;

static bool ranks_before(const search *plan, int32_t a, int32_t b) {
    return plan->nodes[a].rank < plan->nodes[b].rank;
}

static void heap_push(search *plan, int32_t index) {
    int32_t at = plan->heap_count++;
    for (; at > 0 && ranks_before(plan, index, plan->heap[(at - 1) / 2]); at = (at - 1) / 2) {
        plan->heap[at] = plan->heap[(at - 1) / 2];
    }
    plan->heap[at] = index;
}

static int32_t heap_pop(search *plan) {
    const int32_t first = plan->heap[0];
    const int32_t last = plan->heap[--plan->heap_count];
    int32_t at = 0;
    for (int32_t child = 1; child < plan->heap_count; child = 2 * at + 1) {
        child += child + 1 < plan->heap_count &&
                 ranks_before(plan, plan->heap[child + 1], plan->heap[child]);
        if (!ranks_before(plan, plan->heap[child], last)) {
            break;
        }
        plan->heap[at] = plan->heap[child];
        at = child;
    }
    plan->heap[at] = last;
    return first;
}

static uint64_t mixed(uint64_t key, int32_t value) {
    key = (key ^ (uint32_t)value) * UINT64_C(0x9E3779B97F4A7C15);
    return key ^ key >> 29;
}

/* States that are much alike share a key. */
static uint64_t key_of(const library *job) {
    const body *thief = &job->visit.thief;
    const map *plan = map_of(job->visit.place);
    const int32_t traits[] = {job->visit.place, thief->x / (FINE_TILE / 2),
                              thief->y,         thief->speed_x / (RUN_SPEED / 2 + 1),
                              job->book,        job->ladder};
    uint64_t key = 1;
    for (size_t i = 0; i < COUNT(traits); i++) {
        key = mixed(key, traits[i]);
    }
    for (size_t i = 0; job->book == NONE && i < job->stock.ladder_count; i++) {
        key = mixed(mixed(key, job->stock.ladders[i].column), job->stock.ladders[i].row);
    }
    for (const owl *bird = job->owls; bird < job->owls + job->owl_count; bird++) {
        const bool is_near = map_room(plan, cell_at((point){bird->x, bird->y})) ==
                             map_room(plan, cell_at(body_chest(thief)));
        if (is_near) {
            key = mixed(mixed(key, bird->mood),
                        bird->mood == OWL_CRYING ? bird->mood_ticks / 24 : bird->watch_ticks / 16);
            key = mixed(mixed(key, bird->x / (3 * FINE_TILE)), bird->y / (3 * FINE_TILE));
        }
    }
    return key | 1;
}

/* Gives whether no state like it has been reached as soon. */
static bool is_news(search *plan, const library *job, int32_t ticks) {
    const uint64_t key = key_of(job);
    size_t slot = (size_t)(key >> 1) % SLOTS;
    while (plan->keys[slot] != 0 && plan->keys[slot] != key) {
        slot = (slot + 1) % SLOTS;
    }
    if (plan->keys[slot] == key && plan->soonest[slot] <= ticks) {
        return false;
    }
    plan->keys[slot] = key;
    plan->soonest[slot] = ticks;
    return true;
}

static int32_t estimate(const search *plan, const library *job) {
    if ((job->book != NONE && job->book != plan->book) || (plan->clean && job->cried)) {
        return UNREACHABLE;
    }
    return survey_estimate(plan->graph, job, job->book != NONE);
}

static void offer(search *plan, const library *job, int32_t parent, move made, int32_t ticks) {
    const int32_t left = estimate(plan, job);
    if (left >= UNREACHABLE || plan->node_count == MOST_NODES || !is_news(plan, job, ticks)) {
        return;
    }
    node *added = &plan->nodes[plan->node_count];
    memcpy(added->state, job, RULES_SIZE);
    added->parent = parent;
    added->ticks = ticks;
    added->rank = ticks + left * GREED / 100;
    added->made = made;
    heap_push(plan, plan->node_count++);
}

static void expand(search *plan, int32_t index, const library *from) {
    static library job;
    move moves[MOST_MOVES];
    const size_t count = moves_list(from, moves);
    for (size_t i = 0; i < count; i++) {
        memcpy(&job, from, RULES_SIZE);
        player hands = {&job};
        if (move_play(&hands, moves[i]) &&
            (job.ladder == from->ladder ||
             estimate(plan, &job) <= estimate(plan, from) + LADDER_SLACK)) {
            offer(plan, &job, index, moves[i], plan->nodes[index].ticks + hands.ticks);
        }
    }
}

static bool is_at_tunnel(const library *job) {
    static library ahead;
    memcpy(&ahead, job, RULES_SIZE);
    player_hold(&(player){&ahead}, 0, 0);
    return library_use(&ahead).kind == USE_TUNNEL;
}

/* Gives the last node of a way, or NONE. */
static int32_t find_way(search *plan, const library *start) {
    static library job;
    uint8_t reached = start->visit.place;
    offer(plan, start, NONE, (move){0}, 0);
    while (plan->heap_count > 0 && plan->node_count < MOST_NODES) {
        const int32_t index = heap_pop(plan);
        memcpy(&job, plan->nodes[index].state, RULES_SIZE);
        if (job.book == plan->book && is_at_tunnel(&job)) {
            return index;
        }
        /* A place's owls start afresh as he enters it, so no later arrival could do better. */
        if (job.book == NONE ? job.visit.place > reached : job.visit.place < reached) {
            reached = job.visit.place;
            plan->heap_count = 0;
        }
        expand(plan, index, &job);
    }
    return NONE;
}

static void play_to(const search *plan, int32_t index, player *hands) {
    const node *step = &plan->nodes[index];
    if (step->parent != NONE) {
        play_to(plan, step->parent, hands);
        assert_true(move_play(hands, step->made));
    }
}

/* The bell stands where the porch ends, on the floor that he comes in by. */
static void ring_bell(player *hands) {
    while (body_cell(&hands->job->visit.thief).x < PORCH_COLUMNS) {
        player_hold(hands, UINT64_C(1) << CONTROL_RIGHT, 0);
    }
    move_play(hands, (move){MOVE_USE});
}

static void leave_by_tunnel(player *hands) {
    player_hold(hands, 0, UINT64_C(1) << CONTROL_ACTION);
    for (int32_t tick = 0; hands->bench->world->scene != SCENE_home; tick++) {
        assert_true(tick < LONGEST_WAY_OUT);
        player_hold(hands, 0, 0);
    }
}

static uint32_t attempt(rig *bench, int32_t book, bool clean, bool rings_first) {
    library *real = rig_scene(bench, "library");
    library start = *real;
    /* Dust hinders nobody, and measuring it is slow. */
    memset(start.visit.traces.swept, UINT8_MAX, sizeof start.visit.traces.swept);
    if (rings_first) {
        ring_bell(&(player){&start});
    }
    search *plan = rp_allocate(1, sizeof *plan);
    plan->book = book;
    plan->clean = clean;
    plan->graph = survey_new(&start, clean);
    const place entered = start.visit.place;
    survey_aim(plan->graph,
               book == LEDGER      ? PLACE_STACKS
               : book == RARE_BOOK ? PLACE_CRYPT + entered
                                   : entered,
               (uint8_t)(MARK_FIRST_BOOK + book));
    const int32_t last = find_way(plan, &start);
    player hands = {real, bench, bench->session->input.held};
    if (last != NONE) {
        if (rings_first) {
            ring_bell(&hands);
        }
        play_to(plan, last, &hands);
        leave_by_tunnel(&hands);
    }
    survey_free(plan->graph);
    free(plan);
    return (uint32_t)hands.ticks;
}

static bool is_tidy(const library *job) {
    stock tidied = job->stock;
    stock_tidy(&tidied, map_of(job->visit.place));
    return memcmp(tidied.ladders, job->stock.ladders, tidied.ladder_count * sizeof(cell)) == 0;
}

uint32_t burglar_steal(rig *bench, prize wanted, bool clean) {
    const library *job = rig_scene(bench, "library");
    const int32_t book = wanted == PRIZE_LEDGER      ? LEDGER
                         : wanted == PRIZE_RARE_BOOK ? RARE_BOOK
                                                     : job->stock.wanted;
    assert_int_not_equal(wanted, PRIZE_ANY_BOOK);
    if (!stock_has(&job->stock, book) ||
        (book == LEDGER && (clean || job->visit.place != PLACE_TOWER))) {
        return 0;
    }
    const uint32_t ticks = attempt(bench, book, clean, false);
    return ticks > 0 || is_tidy(job) ? ticks : attempt(bench, book, clean, true);
}
