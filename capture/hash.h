/* XXH3-64, the one hash behind frames, state and file digests. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Passing the last result as `seed` chains pieces into one digest. */
uint64_t rp_hash(const void *bytes, size_t size, uint64_t seed);

/* A quick hash of two numbers, for keys that are never stored. Unlike the above, it may change. */
static inline uint64_t rp_hash_pair(uint64_t a, uint64_t b) {
    uint64_t mixed = (a ^ (a >> 31)) * UINT64_C(0x9E3779B97F4A7C15) + b + 1;
    mixed = (mixed ^ (mixed >> 29)) * UINT64_C(0xD1B54A32D192ED03);
    return mixed ^ (mixed >> 32);
}
