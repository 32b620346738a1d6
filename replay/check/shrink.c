#include "check/shrink.h"

enum { MOST_TO_HURRY = 200, SHORT_TIMEOUT = 1 };

/* Roughly what each costs, in undrawn ticks. */
enum { TRIAL_WORK = 500, HANG_WORK = 200000, DRAWN_TICK_WORK = 20 };

/* Leaves out the events from `cut` to `resume`, and makes the rest `early` ticks sooner. With
 * `like`, it leaves out only those of that control or kind. */
typedef struct edit {
    size_t cut, resume;
    uint32_t early;
    const rp_event *like;
} edit;

typedef struct shrinker {
    rp_shrink *asked;
    rp_inputs edited; /* which borrows the saves */
    bool drawn;
    uint64_t work;
    uint32_t trials;
    rp_error *error;
    bool broken; /* no worker could be started */
} shrinker;

static size_t event_count(const rp_inputs *inputs) {
    return inputs->events.size / sizeof(rp_tick_event);
}

static rp_tick_event event_at(const rp_inputs *inputs, size_t index) {
    return ((const rp_tick_event *)(const void *)inputs->events.bytes)[index];
}

static bool are_alike(rp_event a, rp_event b) {
    a.kind = a.kind == RP_EVENT_RELEASE ? RP_EVENT_PRESS : a.kind;
    b.kind = b.kind == RP_EVENT_RELEASE ? RP_EVENT_PRESS : b.kind;
    return a.kind == b.kind && a.index == b.index;
}

static bool may_go_on(const shrinker *shrinking) {
    const uint64_t most = shrinking->asked->most_work;
    return !shrinking->broken && (most == 0 || shrinking->work < most);
}

static rp_trial_result attempt(shrinker *shrinking, const rp_inputs *inputs, const char *folder) {
    const rp_shrink *asked = shrinking->asked;
    const rp_trial_result found =
        rp_trial_run(&asked->workers, &(rp_trial){inputs, asked->until, folder, shrinking->drawn});
    if (found.end.kind == RP_WORKER_NOT_STARTED) {
        shrinking->broken = true;
        *shrinking->error = found.end.error;
    }
    shrinking->work += (found.end.kind == RP_WORKER_HUNG ? HANG_WORK : TRIAL_WORK) +
                       (uint64_t)found.tick * (shrinking->drawn ? DRAWN_TICK_WORK : 1);
    if (asked->progress != NULL) {
        asked->progress(event_count(asked->inputs), ++shrinking->trials);
    }
    return found;
}

static bool is_as_wanted(const shrinker *shrinking, const rp_trial_result *found) {
    return shrinking->asked->until != NULL
               ? found->reached
               : shrinking->asked->failure != 0 &&
                     rp_trial_failure(found) == shrinking->asked->failure;
}

/* Adopts the edit if it still fails, and drops all that comes after the failure. */
static bool improves(shrinker *shrinking, edit change) {
    rp_inputs *best = shrinking->asked->inputs;
    rp_inputs *edited = &shrinking->edited;
    edited->ticks = best->ticks;
    edited->events.size = 0;
    for (size_t i = 0; i < event_count(best); i++) {
        rp_tick_event event = event_at(best, i);
        event.tick -= i >= change.resume ? change.early : 0;
        if (i < change.cut || i >= change.resume ||
            (change.like != NULL && !are_alike(event.event, *change.like))) {
            rp_buffer_add(&edited->events, &event, sizeof event);
        }
    }
    const rp_trial_result found = attempt(shrinking, edited, NULL);
    if (!is_as_wanted(shrinking, &found)) {
        return false;
    }
    size_t kept = event_count(edited);
    while (kept > 0 && event_at(edited, kept - 1).tick > found.tick) {
        kept--;
    }
    rp_buffer_assign(&best->events, edited->events.bytes, kept * sizeof(rp_tick_event));
    best->ticks = found.tick + 1;
    return true;
}

/* Most controls have no part in a failure, and one trial each gets rid of them. */
static void drop_controls(shrinker *shrinking) {
    const rp_inputs *best = shrinking->asked->inputs;
    rp_event *needed = NULL;
    size_t needed_count = 0;
    for (size_t at = 0; at < event_count(best) && may_go_on(shrinking);) {
        const rp_event event = event_at(best, at).event;
        size_t known = 0;
        while (known < needed_count && !are_alike(needed[known], event)) {
            known++;
        }
        if (known < needed_count) {
            at++;
        } else if (!improves(shrinking, (edit){at, event_count(best), .like = &event})) {
            *RP_PUSH(needed, needed_count) = event;
        }
    }
    free(needed);
}

static bool drop_events(shrinker *shrinking) {
    const rp_inputs *best = shrinking->asked->inputs;
    const size_t before = event_count(best);
    for (size_t size = before; size > 0; size = size > 1 ? (size + 1) / 2 : 0) {
        for (size_t at = 0; at < event_count(best) && may_go_on(shrinking);) {
            const size_t end = at + size < event_count(best) ? at + size : event_count(best);
            at = improves(shrinking, (edit){at, end}) ? at : end;
        }
    }
    return event_count(best) < before;
}

static bool close_gaps(shrinker *shrinking) {
    const rp_inputs *best = shrinking->asked->inputs;
    bool closed = false;
    for (size_t at = 0; at < event_count(best) && event_count(best) <= MOST_TO_HURRY; at++) {
        for (uint32_t early = UINT32_MAX; at < event_count(best) && may_go_on(shrinking);) {
            const uint32_t soonest = at > 0 ? event_at(best, at - 1).tick + 1 : 0;
            const uint32_t tick = event_at(best, at).tick;
            early = tick <= soonest ? 0 : tick - soonest < early ? tick - soonest : early;
            if (early == 0) {
                break;
            }
            const bool sooner = improves(shrinking, (edit){at, at, early});
            early = sooner ? early : early / 2;
            closed = closed || sooner;
        }
    }
    return closed;
}

static bool find_goal(shrinker *shrinking, rp_error *error) {
    rp_shrink *asked = shrinking->asked;
    /* A fault in drawing could come before the failure that is asked for, and hide it. */
    shrinking->drawn = asked->failure == 0;
    rp_trial_result found = attempt(shrinking, asked->inputs, NULL);
    if (!shrinking->drawn && !is_as_wanted(shrinking, &found)) {
        shrinking->drawn = true;
        found = attempt(shrinking, asked->inputs, NULL);
    }
    asked->result = found;
    asked->failure = asked->failure != 0 ? asked->failure : rp_trial_failure(&found);
    if (shrinking->broken) {
        return false;
    }
    if (!is_as_wanted(shrinking, &found)) {
        return RP_FAIL(
            error, RP_BAD_INPUT, "%s",
            found.error.status != RP_OK ? found.error.message
            : asked->until != NULL
                ? "it never reaches that condition"
                : "it does not crash, hang or break an invariant; name a goal with --until");
    }
    if (found.end.kind == RP_WORKER_HUNG) {
        asked->workers.timeout = SHORT_TIMEOUT;
    }
    shrinking->work = 0;
    shrinking->drawn = false; /* much faster, unless the fault is in drawing */
    shrinking->drawn = !improves(shrinking, (edit){0});
    if (shrinking->drawn) {
        improves(shrinking, (edit){0});
    }
    return !shrinking->broken;
}

/* A crash leaves no `end` in the log, which as a script would then stop at its last event. */
static void mark_the_crash(rp_inputs *inputs) {
    const uint32_t last = inputs->ticks - 1;
    const size_t count = event_count(inputs);
    if (last > 0 && (count == 0 || event_at(inputs, count - 1).tick < last)) {
        rp_buffer_add(&inputs->events, &(rp_tick_event){{.kind = RP_EVENT_MARK}, last},
                      sizeof(rp_tick_event));
    }
}

static bool record(shrinker *shrinking, rp_error *error) {
    rp_shrink *asked = shrinking->asked;
    shrinking->drawn = true;
    asked->events_after = event_count(asked->inputs);
    if (asked->until == NULL && !asked->result.flawed) {
        mark_the_crash(asked->inputs);
    }
    if (!rp_folder_make(asked->folder, error)) {
        return false;
    }
    asked->result = attempt(shrinking, asked->inputs, asked->folder);
    if (shrinking->broken || asked->result.error.status == RP_ENVIRONMENT) {
        *error = shrinking->broken ? *error : asked->result.error;
        return false;
    }
    if (!is_as_wanted(shrinking, &asked->result)) {
        return RP_FAIL(error, RP_DIVERGED,
                       "the shrunk input does not always do the same; run audit");
    }
    return true;
}

bool rp_shrink_run(rp_shrink *shrink, rp_error *error) {
    shrinker shrinking = {shrink, *shrink->inputs, .error = error};
    shrinking.edited.events = (rp_buffer){0};
    shrink->events_before = event_count(shrink->inputs);
    const bool has_goal = find_goal(&shrinking, error);
    if (has_goal) {
        drop_controls(&shrinking);
    }
    for (bool smaller = has_goal; smaller;) {
        smaller = drop_events(&shrinking);
        smaller = close_gaps(&shrinking) || smaller;
    }
    rp_buffer_free(&shrinking.edited.events);
    shrink->is_least = may_go_on(&shrinking);
    return has_goal && !shrinking.broken && record(&shrinking, error);
}
