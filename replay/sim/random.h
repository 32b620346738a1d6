/* The parts of randomness that games do not see. */
#ifndef RP_SIM_RANDOM_H
#define RP_SIM_RANDOM_H

#include <reprise/random.h>

struct rp_cosmetic {
    rp_random stream;
};

/* A new seed for the named purpose. */
uint64_t rp_seed_derive(uint64_t seed, const char *purpose);

#endif
