/* The real verify, with a stopwatch in the game's descriptor. All that happens between the start of
 * one tick and the start of the next is charged to the scene that the first one drew.
 *
 * A shared machine changes speed from one second to the next, so the stopwatch is stopped every few
 * ticks to take the floor again, and a scene is held against the floor of its own moments. */
#include "benchmark/probes.h"
#include "check/verify.h"
#include "game/world.h"

enum { TICKS_A_FLOOR = 128, FLOOR_FRAMES = 16, READINGS = 32 };

typedef struct tally {
    double microseconds, floor_microseconds;
    uint32_t ticks;
} tally;

/* A descriptor's callbacks have no context to keep this in. */
static struct {
    tally scenes[UINT8_MAX + 1];
    tally *running; /* NULL before a demo's first tick */
    double since, slowest, floor;
    double reading; /* what it takes to read the clock, which verify does not do */
    uint32_t laps;
} stopwatch;

static void lap(void) {
    const double now = microseconds_used();
    const double took = now - stopwatch.since - stopwatch.reading;
    stopwatch.slowest = took > stopwatch.slowest ? took : stopwatch.slowest;
    stopwatch.since = now;
    if (stopwatch.laps++ % TICKS_A_FLOOR == 0) {
        stopwatch.floor = floor_over(FLOOR_FRAMES);
        const double before = microseconds_used();
        for (int32_t i = 0; i < READINGS; i++) {
            stopwatch.since = microseconds_used();
        }
        stopwatch.reading = (stopwatch.since - before) / READINGS;
    }
    if (stopwatch.running != NULL) {
        stopwatch.running->floor_microseconds += stopwatch.floor;
        stopwatch.running->microseconds += took;
        stopwatch.running->ticks++;
    }
}

static void timed_start(void *state, uint64_t seed, const rp_input *input, rp_store *store) {
    stopwatch.running = NULL;
    stopwatch.since = microseconds_used();
    world_start(state, seed, input, store);
}

static rp_outcome timed_tick(void *state, const rp_input *input, rp_store *store, rp_cues *cues) {
    lap();
    const rp_outcome outcome = world_tick(state, input, store, cues);
    stopwatch.running = &stopwatch.scenes[((const world *)state)->scene];
    return outcome;
}

static void timed_finish(void *state, rp_outcome ending, rp_store *store) {
    lap();
    world_finish(state, ending, store);
}

bool verify_wholly(const rp_runtime *runtime, const char *demo, rp_error *error) {
    rp_verdict *verdict = rp_allocate(1, sizeof *verdict);
    rp_verify_demo(runtime, demo, &(rp_verify_options){.state_only = false}, verdict);
    const rp_result result = verdict->result;
    free(verdict);
    if (result != RP_RESULT_OK) {
        return RP_FAIL(error, rp_result_status(result), "%s: %s; verify tells more", demo,
                       rp_result_names[result]);
    }
    return true;
}

bool probe_scenes(rp_runtime *runtime, char *const *operands, rp_error *error) {
    runtime->game.start = timed_start;
    runtime->game.tick = timed_tick;
    runtime->game.finish = timed_finish;
    for (; *operands != NULL; operands++) {
        if (!verify_wholly(runtime, *operands, error)) {
            return false;
        }
    }
    for (size_t i = 0; scene_names[i] != NULL; i++) {
        const tally *spent = &stopwatch.scenes[i];
        if (spent->ticks > 0) {
            printf("scene.%s %f\n", scene_names[i], spent->microseconds / spent->ticks);
            printf("floors.scene.%s %f\n", scene_names[i],
                   spent->microseconds / spent->floor_microseconds);
        }
    }
    printf("slowest %f\n", stopwatch.slowest);
    return true;
}
