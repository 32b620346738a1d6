#include "check/shrink.h"

#include "platform/platform.h"
#include "record/perform.h"

enum { MOST_TO_HURRY = 200, SHORT_TIMEOUT = 1 };

typedef struct cued_event {
    rp_event event;
    uint32_t tick;
} cued_event;

/* A trial plays the events, but for those from `cut` to `resume`, and the rest `early` ticks
 * sooner. */
typedef struct trial {
    size_t cut, resume;
    uint32_t early;
} trial;

typedef struct result {
    rp_worker_exit end; /* set by the caller */
    bool reached, flawed;
    rp_flaw flaw;
    uint32_t tick;
    rp_error error;
} result;

/* The events follow it. */
typedef struct trial_input {
    rp_path demo, folder; /* with no folder it is not recorded */
    rp_path until;        /* a condition, or empty */
    uint32_t ticks;
    bool drawn;
} trial_input;

typedef struct shrinker {
    rp_shrink *asked;
    cued_event *events;
    size_t count;
    uint32_t ticks;
    bool drawn, recorded;
    rp_condition goal;
    result wanted;
    uint32_t trials;
    rp_error *error;
    bool broken; /* no worker could be started */
} shrinker;

static void gather(rp_span *left, uint32_t tick, rp_events *events) {
    for (events->count = 0; events->count < RP_LIMIT_EVENTS_IN_TICK && left->size > 0;) {
        cued_event next;
        memcpy(&next, left->bytes, sizeof next);
        if (next.tick > tick) {
            return;
        }
        events->items[events->count++] = next.event;
        rp_span_take(left, sizeof next);
    }
}

static bool has_arrived(const rp_condition *until, const rp_session *session, result *found) {
    found->tick = session->ticks - 1;
    found->reached = until != NULL && rp_condition_holds(until, session);
    found->flawed = until == NULL && !rp_session_check(session, &found->flaw);
    return found->reached || found->flawed;
}

static void play(const rp_demo *demo, const trial_input *job, const rp_condition *until,
                 rp_span left, result *found) {
    rp_run_plan plan = rp_plan_from_demo(demo);
    plan.undrawn = !job->drawn;
    plan.folder = job->folder.text[0] != '\0' ? job->folder.text : NULL;
    rp_run *run = rp_run_new(demo->runtime, &plan);
    bool going = true;
    for (uint32_t tick = 0; going && tick < job->ticks; tick++) {
        gather(&left, tick, &run->next);
        /* A save that would not load again fails the step, and is a flaw like any other. */
        const bool stepped = rp_run_step(run, &run->next, &found->error);
        going = run->ticks > tick && !has_arrived(until, run->session, found) && stepped &&
                run->recorder != NULL;
    }
    if (found->error.status == RP_OK && !rp_run_quit(run, &found->error) && going) {
        has_arrived(until, run->session, found);
    }
    rp_run_free(run);
}

static bool parse_goal(const rp_runtime *runtime, const char *text, rp_condition *goal,
                       rp_error *error) {
    rp_path copy = rp_path_format("%s", text);
    char *words[RP_MOST_CONDITION_WORDS];
    const uint32_t count = rp_split_words(copy.text, words, RP_MOST_CONDITION_WORDS);
    if (rp_condition_parse(runtime, words, count, goal, error)) {
        return true;
    }
    error->status = RP_USAGE;
    return RP_FAIL_AT(error, "--until");
}

static void run_job(const rp_workers *workers, rp_span input, void *outcome) {
    const trial_input *job = RP_JOB_TAKE(&input, trial_input);
    result *found = outcome;
    const bool has_goal = job->until.text[0] != '\0';
    rp_condition until;
    rp_demo *demo = rp_demo_open(workers->runtime, job->demo.text, &found->error);
    if (demo != NULL &&
        (!has_goal || parse_goal(workers->runtime, job->until.text, &until, &found->error))) {
        found->error.status = RP_OK;
        play(demo, job, has_goal ? &until : NULL, input, found);
    }
    rp_demo_close(demo);
}

const rp_job_type rp_shrink_job = {"shrink", sizeof(result), run_job};

/* Whether the trial has the event, which it then gives with its new tick. */
static bool takes_part(const shrinker *shrinking, trial trying, size_t index, cued_event *event) {
    *event = shrinking->events[index];
    event->tick -= index >= trying.resume ? trying.early : 0;
    return index < trying.cut || index >= trying.resume;
}

static result attempt(shrinker *shrinking, trial trying) {
    rp_shrink *asked = shrinking->asked;
    const trial_input head = {
        asked->demo->path, rp_path_of(shrinking->recorded ? asked->folder : ""),
        rp_path_of(asked->until != NULL ? asked->until : ""), shrinking->ticks, shrinking->drawn};
    rp_buffer input = {0};
    rp_buffer_add(&input, &head, sizeof head);
    for (size_t i = 0; i < shrinking->count; i++) {
        cued_event event;
        if (takes_part(shrinking, trying, i, &event)) {
            rp_buffer_add(&input, &event, sizeof event);
        }
    }
    rp_workers workers = asked->workers;
    workers.timeout =
        shrinking->wanted.end.kind == RP_WORKER_HUNG ? SHORT_TIMEOUT : workers.timeout;
    result found;
    const rp_worker_exit end = rp_job_run(&workers, &rp_shrink_job, rp_span_of(&input), &found);
    rp_buffer_free(&input);
    if (end.kind == RP_WORKER_NOT_STARTED) {
        shrinking->broken = true;
        *shrinking->error = end.error;
    }
    found.end = end;
    found.tick =
        end.kind != RP_WORKER_DONE && !found.reached && !found.flawed ? end.tick : found.tick;
    if (asked->progress != NULL) {
        asked->progress(shrinking->count, ++shrinking->trials);
    }
    return found;
}

static bool is_as_wanted(const shrinker *shrinking, const result *found) {
    const result *wanted = &shrinking->wanted;
    if (shrinking->asked->until != NULL) {
        return found->reached;
    }
    if (wanted->flawed) {
        return found->flawed && strcmp(found->flaw.path.text, wanted->flaw.path.text) == 0 &&
               strcmp(found->flaw.rule.text, wanted->flaw.rule.text) == 0;
    }
    return !found->flawed && found->end.kind != RP_WORKER_DONE &&
           found->end.kind == wanted->end.kind &&
           strcmp(found->end.cause.text, wanted->end.cause.text) == 0;
}

/* Adopts the trial if it still fails, and drops all that comes after the failure. */
static bool improves(shrinker *shrinking, trial trying) {
    const result found = attempt(shrinking, trying);
    if (shrinking->broken || !is_as_wanted(shrinking, &found)) {
        return false;
    }
    size_t kept = 0;
    for (size_t i = 0; i < shrinking->count; i++) {
        cued_event event;
        if (takes_part(shrinking, trying, i, &event) && event.tick <= found.tick) {
            shrinking->events[kept++] = event;
        }
    }
    shrinking->count = kept;
    shrinking->ticks = found.tick + 1;
    return true;
}

static bool drop_events(shrinker *shrinking) {
    const size_t before = shrinking->count;
    for (size_t size = before; size > 0 && !shrinking->broken;
         size = size > 1 ? (size + 1) / 2 : 0) {
        for (size_t at = 0; at < shrinking->count;) {
            const size_t end = at + size < shrinking->count ? at + size : shrinking->count;
            at = improves(shrinking, (trial){at, end}) ? at : end;
        }
    }
    return shrinking->count < before;
}

static bool close_gaps(shrinker *shrinking) {
    bool closed = false;
    for (size_t at = 0; at < shrinking->count && shrinking->count <= MOST_TO_HURRY; at++) {
        for (uint32_t early = UINT32_MAX; at < shrinking->count && !shrinking->broken;) {
            const uint32_t soonest = at > 0 ? shrinking->events[at - 1].tick + 1 : 0;
            const uint32_t tick = shrinking->events[at].tick;
            early = tick <= soonest ? 0 : tick - soonest < early ? tick - soonest : early;
            if (early == 0) {
                break;
            }
            const bool sooner = improves(shrinking, (trial){at, at, early});
            early = sooner ? early : early / 2;
            closed = closed || sooner;
        }
    }
    return closed;
}

static bool load_events(shrinker *shrinking, rp_error *error) {
    rp_log log;
    rp_events events;
    bool going = rp_demo_has_its_packs(shrinking->asked->demo, error) &&
                 rp_log_open(&log, &shrinking->asked->demo->head, error);
    while (going && rp_log_has_input(&log)) {
        const uint32_t tick = log.ahead.tick;
        going = rp_log_read(&log, tick, &events, error);
        for (uint32_t i = 0; i < events.count; i++) {
            *RP_PUSH(shrinking->events, shrinking->count) = (cued_event){events.items[i], tick};
        }
    }
    return going;
}

static bool find_goal(shrinker *shrinking, rp_error *error) {
    const rp_shrink *asked = shrinking->asked;
    const result found = attempt(shrinking, (trial){0});
    shrinking->wanted = found;
    if (!shrinking->broken && !is_as_wanted(shrinking, &found)) {
        return RP_FAIL(
            error, RP_BAD_INPUT, "%s: %s", asked->demo->path.text,
            found.error.status != RP_OK ? found.error.message
            : asked->until != NULL
                ? "it never reaches that condition"
                : "it does not crash, hang or break an invariant; name a goal with --until");
    }
    shrinking->drawn = false; /* much faster, unless the fault is in drawing */
    shrinking->drawn = !improves(shrinking, (trial){0});
    return !shrinking->broken;
}

/* A crash leaves no `end` in the log, which as a script would then stop at its last event. */
static void mark_the_crash(shrinker *shrinking) {
    const uint32_t last = shrinking->ticks - 1;
    const size_t count = shrinking->count;
    if (shrinking->asked->until == NULL && !shrinking->wanted.flawed && last > 0 &&
        (count == 0 || shrinking->events[count - 1].tick < last)) {
        shrinking->events = rp_resize(shrinking->events, (count + 1) * sizeof(cued_event));
        shrinking->events[shrinking->count++] = (cued_event){{.kind = RP_EVENT_MARK}, last};
    }
}

static bool record(shrinker *shrinking, rp_error *error) {
    rp_shrink *asked = shrinking->asked;
    shrinking->drawn = shrinking->recorded = true;
    asked->events_after = shrinking->count;
    mark_the_crash(shrinking);
    if (!rp_folder_make(asked->folder, error)) {
        return false;
    }
    const result found = attempt(shrinking, (trial){0});
    if (shrinking->broken || found.error.status == RP_ENVIRONMENT) {
        *error = shrinking->broken ? *error : found.error;
        return false;
    }
    if (asked->until != NULL) {
        rp_error_set(&asked->goal, RP_OK, "tick %u: %s", found.tick, asked->until);
    } else if (found.flawed) {
        rp_flaw_report(&found.flaw, RP_OK, &asked->goal);
        rp_error_place(&asked->goal, "tick %u", found.tick);
    } else {
        asked->goal = found.end.error;
    }
    asked->ticks_after = shrinking->ticks;
    if (!is_as_wanted(shrinking, &found)) {
        return RP_FAIL(error, RP_DIVERGED,
                       "the shrunk input does not always do the same; run audit on %s",
                       asked->demo->path.text);
    }
    return true;
}

bool rp_shrink_run(rp_shrink *shrink, rp_error *error) {
    shrinker shrinking = {shrink, .ticks = shrink->demo->ticks, .drawn = true, .error = error};
    bool shrunk = (shrink->until == NULL ||
                   parse_goal(shrink->workers.runtime, shrink->until, &shrinking.goal, error)) &&
                  load_events(&shrinking, error);
    shrink->events_before = shrinking.count;
    shrunk = shrunk && find_goal(&shrinking, error);
    for (bool smaller = shrunk; smaller;) {
        smaller = drop_events(&shrinking);
        smaller = close_gaps(&shrinking) || smaller;
    }
    shrunk = shrunk && !shrinking.broken && record(&shrinking, error);
    free(shrinking.events);
    return shrunk;
}
