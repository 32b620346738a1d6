/* XXH3-64, the one hash behind frames, state and file digests. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Passing the last result as `seed` chains pieces into one digest. */
uint64_t rp_hash(const void *bytes, size_t size, uint64_t seed);
