/* The search's job: episodes, each of which returns to a state and plays on from there. */
#pragma once

#include "check/trial.h"
#include "search/features.h"

enum { RP_MOST_FEATURES = 1 << 20 }; /* after which only major ones count */

/* The job's input is this, the slots of what has been seen, and then each episode. */
typedef struct rp_episodes {
    rp_path until; /* a condition, or empty */
    size_t seen_size;
    uint64_t
        ticks; /* to play; it goes round the episodes until they are spent. 0 plays each once */
    uint64_t deadline; /* by rp_microseconds, or 0 */
    uint64_t dice;
    uint32_t fixed_settings;
    bool is_full; /* RP_MOST_FEATURES have been seen */
} rp_episodes;

/* Three pieces follow it: an opening, a snapshot or nothing, and the events of its script. Each
 * member from `restored` to `script_end` is a count of the demo's ticks, and none is less than the
 * one before. */
typedef struct rp_episode {
    uint64_t seed;
    uint32_t cell;
    uint32_t restored;   /* the snapshot's; earlier events only suggest what input to generate */
    uint32_t arrived;    /* the cell's, which the script leads to */
    uint32_t fork;       /* here comes the detour */
    uint32_t script_end; /* and here generated input takes over */
    uint32_t detour;     /* ticks of generated input */
    bool overlays;       /* the detour replaces that much of the script, and does not delay it */
    bool recalls;        /* the script past its end gives habits too */
    uint32_t patience;   /* ticks of generated input with nothing new, after which it ends */
    bool keeps_all;      /* all along it are cells, new or not */
} rp_episode;

/* A state that an episode came to. Four pieces follow it: the events since its parent, its
 * features, a snapshot or nothing, and the next opening if the demo has ended. */
typedef struct rp_discovery {
    uint64_t seed;
    uint32_t parent; /* a cell */
    bool follows;    /* its parent is the discovery before it instead */
    bool is_kept;    /* whatever its features */
    uint32_t ticks;
} rp_discovery;

/* How many of the job's episodes showed a feature. */
typedef struct rp_showing {
    uint64_t key;
    uint32_t episodes, last_episode;
} rp_showing;

enum {
    RP_PENDING_EVENTS = 4 * RP_LIMIT_EVENTS_IN_TICK,
    RP_EPISODES_ROOM = 4 * RP_LIMIT_STATE_SIZE
};

typedef struct rp_episodes_result {
    rp_trial_result stop; /* a goal, a failure or an error, with which the job ended */
    uint64_t ticks;
    /* Where it stands. Events are here before they are played, so they outlive a crash. */
    rp_discovery pending;
    uint32_t event_count;
    rp_tick_event events[RP_PENDING_EVENTS];
    size_t discoveries_size, showings_size;
    uint8_t bytes[RP_EPISODES_ROOM]; /* the discoveries, and then the showings */
} rp_episodes_result;

extern const rp_job_type rp_episodes_job;
