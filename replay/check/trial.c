#include "check/trial.h"

#include "capture/hash.h"
#include "jobs/stack.h"
#include "record/run.h"

bool rp_inputs_of_demo(const rp_demo *demo, rp_inputs *inputs, rp_error *error) {
    *inputs = (rp_inputs){demo->head.params, demo->manifest.parent, .ticks = demo->ticks};
    rp_saves_encode(&demo->saves, &inputs->saves);
    rp_log log;
    rp_events events;
    bool going = rp_demo_has_its_packs(demo, error) && rp_log_open(&log, &demo->head, error);
    while (going && rp_log_has_input(&log)) {
        const uint32_t tick = log.ahead.tick;
        going = rp_log_read(&log, tick, &events, error);
        for (uint32_t i = 0; i < events.count; i++) {
            rp_buffer_add(&inputs->events, &(rp_tick_event){events.items[i], tick},
                          sizeof(rp_tick_event));
        }
    }
    return going;
}

void rp_inputs_free(rp_inputs *inputs) {
    rp_buffer_free(&inputs->saves);
    rp_buffer_free(&inputs->events);
}

void rp_saves_encode(const rp_saves *saves, rp_buffer *pieces) {
    for (uint32_t key = 0; key < RP_MAX_KEYS; key++) {
        rp_buffer_add_piece(pieces, rp_span_of(&saves->files[key]));
    }
    rp_buffer_add_piece(pieces, rp_span_of(&saves->opened));
}

void rp_saves_decode(rp_span pieces, rp_saves *saves) {
    for (uint32_t key = 0; key < RP_MAX_KEYS; key++) {
        const rp_span file = rp_span_take_piece(&pieces);
        rp_buffer_assign(&saves->files[key], file.bytes, file.size);
    }
    const rp_span opened = rp_span_take_piece(&pieces);
    rp_buffer_assign(&saves->opened, opened.bytes, opened.size);
}

void rp_take_events(rp_span *left, uint32_t tick, rp_events *events) {
    for (events->count = 0; events->count < RP_LIMIT_EVENTS_IN_TICK && left->size > 0;) {
        rp_tick_event next;
        memcpy(&next, left->bytes, sizeof next);
        if (next.tick > tick) {
            return;
        }
        events->items[events->count++] = next.event;
        rp_span_take(left, sizeof next);
    }
}

void rp_trial_settle(rp_trial_result *result, const rp_worker_exit *end) {
    result->end = *end;
    if (end->kind != RP_WORKER_DONE && !result->reached && !result->flawed) {
        result->tick = end->tick;
    }
}

/* Without its digits, so that it stands for every index and amount. */
static uint64_t hash_words(const char *text, uint64_t hash) {
    for (; *text != '\0'; text++) {
        hash = *text >= '0' && *text <= '9' ? hash : rp_hash_pair(hash, (uint8_t)*text);
    }
    return hash | 1;
}

uint64_t rp_trial_failure(const rp_trial_result *result) {
    const rp_worker_exit *end = &result->end;
    if (result->flawed) {
        return hash_words(result->flaw.path.text,
                          rp_hash(result->flaw.rule.text, strlen(result->flaw.rule.text), 0));
    }
    if (end->kind == RP_WORKER_CRASHED || end->kind == RP_WORKER_HUNG) {
        return rp_hash(end->cause.text, strlen(end->cause.text),
                       rp_backtrace_signature(&end->backtrace)) |
               1;
    }
    return result->error.status == RP_CRASHED ? hash_words(result->error.message, 0) : 0;
}

rp_error rp_trial_tell(const rp_game *game, const rp_trial_result *result) {
    if (!result->flawed && result->end.kind != RP_WORKER_DONE) {
        return result->end.error;
    }
    rp_error told = result->error;
    if (result->flawed) {
        rp_flaw_report(&result->flaw, RP_DIVERGED, &told);
    }
    rp_error_place(&told, "%s", rp_word_tick(result->tick, game->tick_rate).text);
    return told;
}

/* The saves follow it as a piece, and then the events. */
typedef struct trial_input {
    rp_start_params params;
    rp_digest parent;
    rp_path folder, until; /* either may be empty */
    uint32_t ticks;
    bool drawn;
} trial_input;

void rp_trial_describe(const rp_trial *trial, rp_buffer *input) {
    const rp_inputs *inputs = trial->inputs;
    const trial_input head = {inputs->params,
                              inputs->parent,
                              rp_path_of(trial->folder != NULL ? trial->folder : ""),
                              rp_path_format("%s", trial->until != NULL ? trial->until : ""),
                              inputs->ticks,
                              trial->drawn};
    rp_buffer_add(input, &head, sizeof head);
    rp_buffer_add_piece(input, rp_span_of(&inputs->saves));
    rp_buffer_add(input, inputs->events.bytes, inputs->events.size);
}

static bool has_arrived(const rp_condition *until, const rp_session *session,
                        rp_trial_result *found) {
    found->reached = until != NULL && rp_condition_holds(until, session);
    found->flawed = until == NULL && !rp_session_check(session, &found->flaw);
    return found->reached || found->flawed;
}

static void play(rp_run *run, uint32_t ticks, const rp_condition *until, rp_span left,
                 rp_trial_result *found) {
    bool going = true;
    for (uint32_t tick = 0; going && tick < ticks; tick++) {
        found->tick = tick;
        rp_take_events(&left, tick, &run->next);
        /* A save that would not load again fails the step, and is a flaw like any other. */
        const bool stepped = rp_run_step(run, &run->next, &found->error);
        going = run->ticks > tick && !has_arrived(until, run->session, found) && stepped &&
                run->recorder != NULL;
    }
    if (found->error.status != RP_OK) {
        return;
    }
    rp_run_quit(run, &found->error);
    if (going) {
        has_arrived(until, run->session, found);
    }
}

static void run_job(const rp_workers *workers, rp_span input, void *result) {
    const trial_input *job = RP_JOB_TAKE(&input, trial_input);
    rp_trial_result *found = result;
    const bool has_goal = job->until.text[0] != '\0';
    rp_condition until;
    if (has_goal && !rp_condition_parse_option(workers->runtime, "--until", job->until.text, &until,
                                               &found->error)) {
        return;
    }
    rp_saves saves = {0};
    rp_saves_decode(rp_span_take_piece(&input), &saves);
    const rp_run_plan plan = {job->params,
                              &saves,
                              job->parent,
                              .undrawn = !job->drawn,
                              .unhashed = !job->drawn,
                              .folder = job->folder.text[0] != '\0' ? job->folder.text : NULL};
    rp_run *run = rp_run_new(workers->runtime, &plan);
    play(run, job->ticks, has_goal ? &until : NULL, input, found);
    rp_run_free(run);
    rp_saves_free(&saves);
}

const rp_job_type rp_trial_job = {"trial", sizeof(rp_trial_result), run_job};

rp_trial_result rp_trial_run(const rp_workers *workers, const rp_trial *trial) {
    rp_buffer input = {0};
    rp_trial_describe(trial, &input);
    rp_trial_result found;
    const rp_worker_exit end = rp_job_run(workers, &rp_trial_job, rp_span_of(&input), &found);
    rp_buffer_free(&input);
    rp_trial_settle(&found, &end);
    return found;
}
