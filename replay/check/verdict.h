/* What a check found out about one demo. It holds no pointer, so a worker can hand it back. */
#pragma once

#include "format/notes.h"
#include "jobs/pool.h"
#include "jobs/stack.h"
#include "playback/compare.h"

/* Zero is a failure, so that a verdict that nobody reached cannot pass. */
typedef enum rp_result {
    RP_RESULT_CRASHED,
    RP_RESULT_OK,
    RP_RESULT_DIVERGED,
    RP_RESULT_DAMAGED,
    RP_RESULT_INCOMPARABLE,
    RP_RESULT_UNFINISHED,
} rp_result;

extern const char *const rp_result_names[];

rp_status rp_result_status(rp_result result);

/* Whether something was found wrong, as opposed to left unchecked. */
static inline bool rp_result_is_failure(rp_result result) {
    return result == RP_RESULT_CRASHED || result == RP_RESULT_DIVERGED ||
           result == RP_RESULT_DAMAGED;
}

enum { RP_MAX_STRETCHES = 64, RP_RECENT_INPUTS = 5, RP_UNCHECKED_SIZE = 4096 };

/* Both ends included. */
typedef struct rp_stretch {
    uint32_t first, last;
} rp_stretch;

/* The ticks on which one channel differs. */
typedef struct rp_stretches {
    rp_stretch items[RP_MAX_STRETCHES]; /* the last takes in any more */
    uint32_t count;
    uint32_t ticks;
} rp_stretches;

typedef struct rp_verdict {
    rp_result result;
    uint32_t ticks;
    rp_warnings warnings;
    rp_description description;    /* the reporter's */
    char message[RP_MESSAGE_SIZE]; /* the cause, where fields and stretches do not tell it */
    rp_stack stack;                /* of a crash */
    rp_channels compared;
    bool sound_unchecked; /* the game has sound, and the recording's format has none */

    uint32_t moments_unchecked; /* kinds that this build has and the recording does not */
    /* Fields that this build has and the recording does not: each path that fits, and a space. */
    char unchecked[RP_UNCHECKED_SIZE];
    uint32_t unchecked_left_out;

    /* The rest is for a divergence, and `first_tick` for a crash too. */
    uint32_t first_tick;
    bool state_differs; /* otherwise moments, frames or sounds do */
    bool moment_differs;
    bool unmet;        /* an `expect`, a range or an invariant failed, and nothing was compared */
    rp_word old_frame; /* its size, if that has changed: "640x360" */
    rp_changes fields;
    uint32_t fields_tick; /* later than `first_tick` if only a keyframe could tell */
    bool unexplained;     /* no recorded state of `first_tick` was at hand */
    rp_stretches frames, sounds;
    rp_log_line inputs[RP_RECENT_INPUTS]; /* up to `first_tick`, without newlines */
    uint32_t input_count;
    rp_word capture; /* the first of a golden's captures to differ */
    uint32_t capture_tick;
} rp_verdict;

/* Makes an error the verdict. Its status chooses the result. */
void rp_verdict_fail(rp_verdict *verdict, const rp_error *error);

/* Makes a crash or a hang the verdict, if the worker met one. */
void rp_verdict_settle(rp_verdict *verdict, const rp_worker_exit *end);

void rp_verdict_state_differs(rp_verdict *verdict, uint32_t tick);

/* Only the first counts, and none once the state differs. `change` is optional. */
void rp_verdict_moment_differs(rp_verdict *verdict, uint32_t tick, const rp_moment_change *change);

/* Notes the frame or the sound among `channels`. Ticks must come in order. */
void rp_verdict_output_differs(rp_verdict *verdict, rp_channels channels, uint32_t tick);

/* Of a divergence: the channel that `first_tick` is of. */
rp_channel rp_verdict_kind(const rp_verdict *verdict);

/* Adds what rp_compare_tick found on the playback's last tick, with the fields that tell of it. */
void rp_verdict_add(rp_verdict *verdict, const rp_playback *playback, const rp_mismatch *found);

/* Replaces the fields with those of the last tick, if the demo has stored its state. */
bool rp_verdict_explain_state(rp_verdict *verdict, const rp_playback *playback);

/* Sets the fields to how two encoded sounds differ, unless it has some. */
void rp_verdict_explain_sound(rp_verdict *verdict, uint32_t tick, rp_span expected, rp_span actual);

/* Gives the result once a demo has been replayed and compared on those channels. */
void rp_verdict_conclude(rp_verdict *verdict, const rp_demo *demo, rp_channels channels);

/* Adds the field "(outcome)", if the two differ. */
void rp_verdict_compare_outcomes(rp_verdict *verdict, rp_outcome expected, rp_outcome actual);

/* Fills in the demo's input up to `first_tick`. */
void rp_verdict_recall_input(rp_verdict *verdict, const rp_demo *demo);
