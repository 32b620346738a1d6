/* The hidden deals on which the player's live game still depends. No replay may give one away. */
#pragma once

#include "jobs/guard.h"
#include "playback/playback.h"

typedef struct rp_secrets {
    uint64_t of_state;
    uint64_t of_keys[RP_MAX_KEYS];
    bool is_playing;
    uint64_t seed; /* of the demo that is being recorded */
} rp_secrets;

/* Those of the profile's save, and of the last tick of its newest demo if that is unfinished, as it
 * is while this or another process plays. */
rp_secrets rp_secrets_of_profile(rp_guard guard, const char *profile);

/* Whether the session holds one, in its state or in a key that it has written. */
bool rp_secrets_are_in(const rp_secrets *secrets, const rp_session *session);

/* Whether the demo's streams could draw what the live game has drawn, or will. */
bool rp_secrets_may_follow_from(const rp_secrets *secrets, const rp_demo *demo);

/* Looks through every tick of a demo, a few at a time. Its owner frees `playback`. */
typedef struct rp_secret_search {
    rp_guard guard;
    rp_secrets secrets;
    const rp_demo *demo;
    rp_playback *playback;
    uint32_t ticks; /* so far */
} rp_secret_search;

/* Fails with RP_USAGE if it comes to one. A demo can show no more than the game can play of it. */
rp_progress rp_secret_search_on(rp_secret_search *search, rp_error *error);
