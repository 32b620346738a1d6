#include "capture/hash.h"

#ifdef RP_XXH_DISPATCH
/* Replaces the XXH3 calls with ones that pick the widest vector unit at run time. */
#include <xxh_x86dispatch.h>
#else
#define XXH_INLINE_ALL
#include <xxhash.h>
#endif

uint64_t rp_hash(const void *bytes, size_t size, uint64_t seed) {
    return XXH3_64bits_withSeed(bytes, size, seed);
}
