/* The parts of randomness that games do not see. */
#pragma once

#include <reprise/random.h>

struct rp_cosmetic {
    rp_random stream;
};

/* A new seed for the named purpose. */
uint64_t rp_seed_derive(uint64_t seed, const char *purpose);
