/* XXH3 over 32-bit pixels, with the unused byte masked as each is loaded. Copying a row only to
 * mask it takes nearly as long as hashing it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { RP_FEWEST_MASKED_PIXELS = 61 }; /* XXH3 hashes up to 240 bytes another way */

/* What rp_hash gives for these pixels with their top bytes 0. Only if rp_has_avx2. */
uint64_t rp_hash_masked_avx2(const uint32_t *pixels, size_t count, uint64_t seed);
