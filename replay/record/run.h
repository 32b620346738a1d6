/* A playthrough being recorded: one demo after another, each starting from what the last stored. */
#pragma once

#include "record/recorder.h"

typedef struct rp_run rp_run;

typedef struct rp_run_plan {
    rp_start_params params;
    const rp_saves *saves; /* which it copies; NULL is an empty profile */
    rp_digest parent;
    bool trace;
    bool undrawn;  /* and unheard; only for a run that writes no demo */
    bool unhashed; /* the same, and it has no digests either: it is run for its state alone */
    bool tolerant; /* a failed write stops that demo's recording, and not the run */
    uint64_t (*fresh_seed)(void); /* if set, a demo's seeds do not follow from the last one's */

    /* Demos go to folder/0001, folder/0002 and so on, or where `place` says, or nowhere. */
    const char *folder;
    rp_path (*place)(void *context);

    /* Takes each finished demo, and must publish its seal. Optional. */
    bool (*ended)(void *context, const rp_run *run, const rp_seal *seal, rp_error *error);
    void *context;

    rp_live_files live;
} rp_run_plan;

struct rp_run {
    const rp_runtime *runtime;
    rp_run_plan plan; /* its parameters and parent are those of the demo in hand */
    rp_saves saves;
    rp_session *session;   /* NULL before the first tick; it outlasts its demo until the next one */
    rp_recorder *recorder; /* NULL between demos */
    rp_path path;          /* of that demo */
    bool unplaced;         /* nothing could be put there, so whatever is there is not this run's */
    uint32_t demos;        /* begun so far, plus any that the numbering should skip */
    uint32_t ticks;        /* across all of them */
    size_t moments;        /* in the demo in hand */
    rp_error trouble;      /* the last failed write of a tolerant run, for its owner to clear */
    rp_events first_events;
    rp_events next; /* for whoever drives it to gather a tick in, as that is large for a stack */
};

rp_run *rp_run_new(const rp_runtime *runtime, const rp_run_plan *plan);

/* A demo that was not ended stays unfinished. */
void rp_run_free(rp_run *run);

/* Begins the next demo, where a step would. */
bool rp_run_begin(rp_run *run, rp_error *error);

/* Begins the first demo as a copy of another's opening ticks, without running them. It takes over
 * `session`, which has played those ticks back, and reads their input from the start of `log`. */
bool rp_run_resume(rp_run *run, const rp_demo *demo, rp_session *session, rp_log *log,
                   rp_error *error);

/* Logs the events, then runs the tick and hashes its outputs. Begins and ends demos as needed. */
bool rp_run_step(rp_run *run, const rp_events *events, rp_error *error);

/* Ends the demo in hand, if there is one. */
bool rp_run_quit(rp_run *run, rp_error *error);

static inline bool rp_run_has_quit(const rp_run *run) {
    return run->session != NULL && run->session->outcome == RP_QUIT;
}

/* The folder of the numbered demo, counted from 1. */
rp_path rp_run_demo_path(const char *folder, uint32_t number);
