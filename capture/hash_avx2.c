/* The steps and their names are those of XXH3's specification, for long input. */
#include "capture/hash_avx2.h"

#ifdef __x86_64__

#define XXH_INLINE_ALL
#include <immintrin.h>
#include <xxhash.h>

#define AVX2 __attribute__((target("avx2")))

enum { STRIPE = 64, HALF = STRIPE / 2, STRIPES_IN_BLOCK = 16, SECRET_STEP = 8 };
enum {
    SCRAMBLING_SECRET = XXH3_SECRET_DEFAULT_SIZE - STRIPE,
    LAST_STRIPES_SECRET = SCRAMBLING_SECRET - 7,
    MERGING_SECRET = 11,
};

/* The eight accumulators. */
typedef struct lanes {
    __m256i low, high;
} lanes;

AVX2 static inline __m256i load(const void *bytes) {
    return _mm256_loadu_si256(bytes);
}

AVX2 static inline __m256i accumulate_half(__m256i sum, const uint8_t *bytes, const uint8_t *key) {
    const __m256i data = load(bytes) & _mm256_set1_epi32(0xFFFFFF);
    const __m256i keyed = data ^ load(key);
    const __m256i product = _mm256_mul_epu32(keyed, _mm256_srli_epi64(keyed, 32));
    const __m256i swapped = _mm256_shuffle_epi32(data, _MM_SHUFFLE(1, 0, 3, 2));
    return _mm256_add_epi64(sum, _mm256_add_epi64(product, swapped));
}

AVX2 static inline void accumulate(lanes *sums, const uint8_t *bytes, const uint8_t *secret,
                                   size_t stripes) {
    for (size_t i = 0; i < stripes; i++, bytes += STRIPE, secret += SECRET_STEP) {
        sums->low = accumulate_half(sums->low, bytes, secret);
        sums->high = accumulate_half(sums->high, bytes + HALF, secret + HALF);
    }
}

AVX2 static inline __m256i scramble_half(__m256i sum, const uint8_t *key) {
    const __m256i prime = _mm256_set1_epi64x(XXH_PRIME32_1);
    const __m256i mixed = sum ^ _mm256_srli_epi64(sum, 47) ^ load(key);
    const __m256i upper = _mm256_mul_epu32(_mm256_srli_epi64(mixed, 32), prime);
    return _mm256_add_epi64(_mm256_mul_epu32(mixed, prime), _mm256_slli_epi64(upper, 32));
}

AVX2 static inline uint64_t merge(const lanes *sums, const uint8_t *key, size_t size) {
    uint64_t keyed[8];
    _mm256_storeu_si256((void *)keyed, sums->low ^ load(key));
    _mm256_storeu_si256((void *)(keyed + 4), sums->high ^ load(key + HALF));
    uint64_t hash = size * XXH_PRIME64_1;
    for (size_t i = 0; i < 8; i += 2) {
        const __uint128_t product = (__uint128_t)keyed[i] * keyed[i + 1];
        hash += (uint64_t)product ^ (uint64_t)(product >> 64);
    }
    hash = (hash ^ hash >> 37) * UINT64_C(0x165667919E3779F9);
    return hash ^ hash >> 32;
}

AVX2 uint64_t rp_hash_masked_avx2(const uint32_t *pixels, size_t count, uint64_t seed) {
    static const uint64_t first_sums[] = {XXH_PRIME32_3, XXH_PRIME64_1, XXH_PRIME64_2,
                                          XXH_PRIME64_3, XXH_PRIME64_4, XXH_PRIME32_2,
                                          XXH_PRIME64_5, XXH_PRIME32_1};
    uint8_t secret[XXH3_SECRET_DEFAULT_SIZE];
    XXH3_generateSecret_fromSeed(secret, seed);
    lanes sums = {load(first_sums), load(first_sums + 4)};
    const size_t size = count * sizeof *pixels;
    const uint8_t *bytes = (const uint8_t *)pixels;
    size_t stripes = (size - 1) / STRIPE;
    for (; stripes >= STRIPES_IN_BLOCK; stripes -= STRIPES_IN_BLOCK) {
        accumulate(&sums, bytes, secret, STRIPES_IN_BLOCK);
        sums.low = scramble_half(sums.low, secret + SCRAMBLING_SECRET);
        sums.high = scramble_half(sums.high, secret + SCRAMBLING_SECRET + HALF);
        bytes += (size_t)STRIPES_IN_BLOCK * STRIPE;
    }
    accumulate(&sums, bytes, secret, stripes);
    accumulate(&sums, (const uint8_t *)pixels + size - STRIPE, secret + LAST_STRIPES_SECRET, 1);
    return merge(&sums, secret + MERGING_SECRET, size);
}

#endif
