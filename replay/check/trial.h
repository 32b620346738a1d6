/* One demo's input in memory, and a job that plays it to see how it ends. */
#pragma once

#include "format/demo.h"
#include "jobs/job.h"

typedef struct rp_tick_event {
    rp_event event;
    uint32_t tick;
} rp_tick_event;

/* Events are in the order of their ticks. */
typedef struct rp_inputs {
    rp_start_params params;
    rp_digest parent;
    rp_buffer saves;  /* a piece a key */
    rp_buffer events; /* of rp_tick_event */
    uint32_t ticks;
} rp_inputs;

/* The caller frees `inputs` in either case. */
bool rp_inputs_of_demo(const rp_demo *demo, rp_inputs *inputs, rp_error *error);
void rp_inputs_free(rp_inputs *inputs);

void rp_saves_encode(const rp_saves *saves, rp_buffer *pieces);
void rp_saves_decode(rp_span pieces, rp_saves *saves);

/* Takes the events up to `tick` off the front of `left`, and replaces `events` with them. */
void rp_take_events(rp_span *left, uint32_t tick, rp_events *events);

/* How some input ended. With neither a goal nor a failure, it simply ran out. */
typedef struct rp_trial_result {
    rp_worker_exit end;
    bool reached, flawed;
    rp_flaw flaw;
    uint32_t tick;
    rp_error error; /* of a step, or of writing the demo */
} rp_trial_result;

/* Adds a worker's end to what it had found by then. */
void rp_trial_settle(rp_trial_result *result, const rp_worker_exit *end);

/* One number for all failures that seem to have one cause, or 0 for no failure. */
uint64_t rp_trial_failure(const rp_trial_result *result);

/* A failure in words, with its exit code. */
rp_error rp_trial_tell(const rp_game *game, const rp_trial_result *result);

typedef struct rp_trial {
    const rp_inputs *inputs;
    const char
        *until; /* a condition to stop at, instead of a broken range or invariant; optional */
    const char *folder; /* gets the demo 0001; optional */
    bool drawn;         /* it must be, for a folder */
} rp_trial;

/* As the input of the job, whose result is an rp_trial_result. */
void rp_trial_describe(const rp_trial *trial, rp_buffer *input);
extern const rp_job_type rp_trial_job;

rp_trial_result rp_trial_run(const rp_workers *workers, const rp_trial *trial);
