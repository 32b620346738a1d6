/* Two kinds of randomness, as two types, so that the compiler keeps them apart. */
#ifndef REPRISE_RANDOM_H
#define REPRISE_RANDOM_H

#include <reprise/fields.h>

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A deterministic stream (PCG32). It lives in game state and may decide outcomes.
 * Make one draw a statement: compilers evaluate arguments in different orders. */
typedef struct rp_random {
    uint64_t state;
    uint64_t increment;
} rp_random;

extern const rp_type rp_random_type;

rp_random rp_random_seeded(uint64_t seed, uint64_t sequence);

/* The sub-stream of `seed` that belongs to one system. Its draws never shift another name's. */
rp_random rp_random_named(uint64_t seed, const char *name);

uint32_t rp_random_next(rp_random *random);

/* Unbiased, from 0 to bound - 1. A bound of 0 gives 0. */
uint32_t rp_random_below(rp_random *random, uint32_t bound);

/* Unbiased, with both ends included. */
int32_t rp_random_between(rp_random *random, int32_t low, int32_t high);

/* The cosmetic stream. Only `animate` is handed it, so it changes pixels and never state. */
typedef struct rp_cosmetic rp_cosmetic;

int32_t rp_cosmetic_between(rp_cosmetic *cosmetic, int32_t low, int32_t high);

#ifdef __cplusplus
}
#endif

#endif
