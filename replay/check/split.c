#include "check/split.h"

#include "core/memory.h"
#include "demo/playback.h"
#include "demo/recorder.h"

#include <stdlib.h>

/* Several parts a worker even out cheap scenes and dear ones. Each has to open the demo anew. */
enum { PARTS_A_WORKER = 4, SHORTEST_PART_SECONDS = 3 * RP_KEYFRAME_SECONDS };

/* Part K is job K + 1. */
enum { UNBROKEN_JOB = 0 };

/* From `first` up to `end`. */
typedef struct range {
    uint32_t first, end;
} range;

typedef struct outcome {
    bool matches;
    range compared;     /* by a part */
    rp_verdict verdict; /* of the unbroken job */
} outcome;

typedef struct splitter {
    const rp_split *split;
    const char *path;
    uint32_t ticks, parts;
    uint32_t jobs_matching;
    bool failed;
    rp_verdict verdict;
    range compared[]; /* one a part */
} splitter;

static bool tick_matches(rp_playback *playback) {
    const rp_demo *demo = playback->demo;
    rp_session *session = playback->session;
    rp_hashes expected;
    rp_error ignored;
    return rp_hashes_read(demo->hashes, session->ticks - 1, &expected, &ignored) &&
           rp_image_hash(rp_session_draw(session)) == expected.frame &&
           rp_view_hash(demo->view, session) == expected.state;
}

static bool stands_on(rp_playback *playback, size_t anchor) {
    rp_buffer stored = {0};
    rp_buffer own = {0};
    rp_error ignored;
    rp_view_keyframe(playback->view, playback->session, &own);
    const bool same = rp_demo_keyframe(playback->demo, anchor, &stored, &ignored) &&
                      rp_span_equal(rp_span_of(&stored), rp_span_of(&own));
    rp_buffer_free(&own);
    rp_buffer_free(&stored);
    return same;
}

/* The first tick of a part, which follows a keyframe; past the last part, the end of the hashes. */
static uint32_t start_of(const rp_demo *demo, uint32_t part, uint32_t parts) {
    const size_t anchor =
        rp_demo_anchor_from(demo, (uint32_t)((uint64_t)demo->hashed * part / parts));
    const bool is_hashed = anchor < demo->anchor_count && demo->anchors[anchor].tick < demo->hashed;
    return part == 0 ? 0 : is_hashed ? demo->anchors[anchor].tick + 1 : demo->hashed;
}

static bool ticks_match(rp_playback *playback, uint32_t first, uint32_t end) {
    const rp_demo *demo = playback->demo;
    size_t anchor = rp_demo_anchor_from(demo, first);
    rp_error ignored;
    bool matches = first == end || rp_playback_seek(playback, first, &ignored);
    for (uint32_t tick = first; matches && tick < end; tick++) {
        matches = rp_playback_advance(playback, tick, &ignored) && tick_matches(playback);
        if (matches && anchor < demo->anchor_count && demo->anchors[anchor].tick == tick) {
            matches = stands_on(playback, anchor++);
        }
    }
    return matches;
}

static bool part_matches(const splitter *splitting, uint32_t part, range *compared) {
    rp_error ignored;
    rp_demo *demo = rp_demo_open(splitting->split->runtime, splitting->path, &ignored);
    rp_playback *playback = demo != NULL && rp_view_is_current(demo->view)
                                ? rp_playback_new(demo, NULL, &ignored)
                                : NULL;
    if (playback != NULL) {
        *compared = (range){start_of(demo, part, splitting->parts),
                            start_of(demo, part + 1, splitting->parts)};
    }
    const bool matches = playback != NULL && ticks_match(playback, compared->first, compared->end);
    rp_playback_free(playback);
    rp_demo_close(demo);
    return matches;
}

static void work(void *context, size_t job, void *result) {
    const splitter *splitting = context;
    outcome *found = result;
    if (splitting->failed) {
        return;
    }
    if (job != UNBROKEN_JOB) {
        found->matches = part_matches(splitting, (uint32_t)job - 1, &found->compared);
        return;
    }
    rp_verify_options options = *splitting->split->options;
    options.draws_keyframes_only = true;
    options.reference = NULL;
    rp_verify_demo(splitting->split->runtime, splitting->path, &options, &found->verdict);
    found->matches =
        found->verdict.result == RP_RESULT_OK || found->verdict.result == RP_RESULT_UNFINISHED;
}

static void done(void *context, size_t job, const rp_fate *fate, void *result) {
    splitter *splitting = context;
    const outcome *found = result;
    const bool matches = fate->kind == RP_FATE_DONE && found->matches;
    splitting->jobs_matching += matches;
    splitting->failed = splitting->failed || !matches;
    if (job == UNBROKEN_JOB) {
        splitting->verdict = found->verdict;
    } else {
        splitting->compared[job - 1] = found->compared;
    }
}

/* Each worker cuts the demo as it found it, and one that is still being recorded grows meanwhile.
 */
static bool parts_leave_no_gap(const splitter *splitting) {
    uint32_t covered = 0;
    for (uint32_t part = 0; part < splitting->parts; part++) {
        if (splitting->compared[part].first != covered) {
            return false;
        }
        covered = splitting->compared[part].end;
    }
    return covered == splitting->verdict.ticks;
}

static void waiting(void *context, uint64_t ticks_under_way) {
    (void)ticks_under_way; /* which counts from the start of the demo, not of a part */
    const splitter *splitting = context;
    const rp_split *split = splitting->split;
    if (split->progress != NULL) {
        split->progress(split->context, (uint64_t)splitting->ticks * splitting->jobs_matching /
                                            (splitting->parts + 1));
    }
}

/* A demo within a worker's fair share of the ticks would keep no other worker waiting. */
static uint32_t count_parts(const rp_split *split, uint32_t ticks) {
    const uint32_t room = ticks / (SHORTEST_PART_SECONDS * split->runtime->game.tick_rate);
    const uint32_t wanted = PARTS_A_WORKER * split->workers;
    if (split->options->state_only || (uint64_t)ticks * split->workers <= split->all_ticks) {
        return 1;
    }
    return room < wanted ? room : wanted;
}

bool rp_split_verify(const rp_split *split, const char *path, uint32_t ticks, rp_verdict *verdict) {
    const uint32_t parts = count_parts(split, ticks);
    if (parts < 2) {
        return false;
    }
    splitter *splitting = rp_allocate(1, sizeof *splitting + parts * sizeof(range));
    *splitting = (splitter){split, path, ticks, parts};
    const rp_pool pool = {.job_count = parts + 1,
                          .workers = split->workers,
                          .patience = split->patience,
                          .context = splitting,
                          .runtime = split->runtime,
                          .work = work,
                          .result_size = sizeof(outcome),
                          .done = done,
                          .waiting = waiting};
    rp_error ignored; /* a single worker will meet it again */
    const bool matches = rp_pool_run(&pool, &ignored) &&
                         splitting->jobs_matching == pool.job_count &&
                         parts_leave_no_gap(splitting);
    if (matches) {
        *verdict = splitting->verdict;
    }
    free(splitting);
    return matches;
}
