/* Many pixels at once, by the vector extensions of GCC and Clang. C's operators work on these
 * types, and a comparison gives all ones where it holds. The functions here are what the operators
 * lack. Each is defined in portable C, and names an instruction where compilers would miss it.
 *
 * A vector is one block of 16 bytes, or with AVX2 two. Nothing moves from one block to another. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(IN_AVX2_COPY)
#define LANES 32
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#define WITH_WASM
#define LANES 16
#elif defined(__aarch64__) && defined(__ARM_NEON)
#include <arm_neon.h>
#define WITH_NEON
#define LANES 16
#else
#define LANES 16
#endif

/* Without a vector unit, GCC warns that these are not passed in its registers. None is passed. */
#pragma GCC diagnostic ignored "-Wpsabi"

/* Even at -O0, where a call costs more than the work; and for code that is fast only once its
 * arguments are constants. */
#if defined(__x86_64__) && !defined(__SSE2__)
/* With no vector registers, as in the strict preset, GCC takes a vector result only in this ABI. */
#define INLINE __attribute__((always_inline, ms_abi)) static inline
#else
#define INLINE __attribute__((always_inline)) static inline
#endif

/* For what one file calls in another of the same avx2.c. That copy keeps its own. */
#ifdef IN_AVX2_COPY
#define INTERNAL static
#else
#define INTERNAL
#endif

/* Before a short loop that the compiler is to make vector code of. Unrolled first, it would not. */
#define VECTOR_LOOP _Pragma("GCC unroll 1")

enum { IS_BIG_ENDIAN = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ };

enum { BLOCK = 16, BLOCKS = LANES / BLOCK, SHORT_LANES = LANES / 2, WORD_LANES = LANES / 4 };

/* Whether `shuffled` is one instruction. If not, single loads are quicker. */
#if defined(IN_AVX2_COPY) || defined(WITH_WASM) || defined(WITH_NEON) || defined(__SSSE3__) ||     \
    defined(__VX__)
enum { CAN_SHUFFLE = true };
#else
enum { CAN_SHUFFLE = false };
#endif

typedef uint8_t u8s __attribute__((vector_size(LANES)));
typedef int8_t i8s __attribute__((vector_size(LANES)));
typedef uint16_t u16s __attribute__((vector_size(LANES)));
typedef int16_t i16s __attribute__((vector_size(LANES)));
typedef uint32_t u32s __attribute__((vector_size(LANES)));
typedef int32_t i32s __attribute__((vector_size(LANES)));
typedef uint64_t u64s __attribute__((vector_size(LANES)));

typedef uint8_t unaligned __attribute__((vector_size(LANES), aligned(1), may_alias));

INLINE u8s vector_at(const void *bytes) {
    return *(const unaligned *)bytes;
}

INLINE void vector_put(void *bytes, u8s values) {
    *(unaligned *)bytes = values;
}

/* Here and below, `second` is for the second block, if there is one. */
INLINE u8s blocks_at(const void *first, const void *second) {
#ifdef IN_AVX2_COPY
    return (u8s)_mm256_loadu2_m128i(second, first);
#else
    return (void)second, vector_at(first);
#endif
}

INLINE void blocks_put(void *first, void *second, u8s values) {
#ifdef IN_AVX2_COPY
    _mm256_storeu2_m128i(second, first, (__m256i)values);
#else
    (void)second, vector_put(first, values);
#endif
}

INLINE void first_block_put(void *bytes, u8s values) {
    __builtin_memcpy(bytes, &values, BLOCK);
}

INLINE u8s every_block(const void *bytes) {
#ifdef IN_AVX2_COPY
    return (u8s)_mm256_broadcastsi128_si256(_mm_loadu_si128(bytes));
#else
    return vector_at(bytes);
#endif
}

INLINE u8s every_byte(int32_t value) {
    return (u8s){0} + (uint8_t)value;
}

INLINE u16s every_short(uint32_t value) {
    return (u16s){0} + (uint16_t)value;
}

INLINE u32s every_word(uint32_t value) {
    return (u32s){0} + value;
}

INLINE u16s shorts_by_block(uint32_t first, uint32_t second) {
#ifdef IN_AVX2_COPY
    return (u16s)_mm256_blend_epi32((__m256i)every_short(first), (__m256i)every_short(second),
                                    0xF0);
#else
    return (void)second, every_short(first);
#endif
}

#define COUNT_TO_8(from)                                                                           \
    (from), (from) + 1, (from) + 2, (from) + 3, (from) + 4, (from) + 5, (from) + 6, (from) + 7

/* These three have each lane's own number. */
INLINE u8s byte_numbers(void) {
    static const uint8_t numbers[] = {COUNT_TO_8(0), COUNT_TO_8(8), COUNT_TO_8(16), COUNT_TO_8(24)};
    return vector_at(numbers);
}

INLINE u16s short_numbers(void) {
    static const uint16_t numbers[] = {COUNT_TO_8(0), COUNT_TO_8(8)};
    return (u16s)vector_at(numbers);
}

INLINE u32s word_numbers(void) {
    static const uint32_t numbers[] = {COUNT_TO_8(0)};
    return (u32s)vector_at(numbers);
}

/* `a` where a comparison holds, and otherwise `b`. */
INLINE u8s where(i8s holds, u8s a, u8s b) {
#ifdef IN_AVX2_COPY
    return (u8s)_mm256_blendv_epi8((__m256i)b, (__m256i)a, (__m256i)holds);
#else
    return b ^ ((a ^ b) & (u8s)holds);
#endif
}

/* Defines `name` as whichever of two numbers stands in that order to the other. */
#if defined(IN_AVX2_COPY)
#define EXTREME(name, type, order, avx2, neon)                                                     \
    INLINE type name(type a, type b) {                                                             \
        return (type)avx2((__m256i)a, (__m256i)b);                                                 \
    }
#elif defined(WITH_NEON)
#define EXTREME(name, type, order, avx2, neon)                                                     \
    INLINE type name(type a, type b) {                                                             \
        return neon(a, b);                                                                         \
    }
#else
#define EXTREME(name, type, order, avx2, neon)                                                     \
    INLINE type name(type a, type b) {                                                             \
        return (a & (type)(a order b)) | (b & ~(type)(a order b));                                 \
    }
#endif

EXTREME(least_u8s, u8s, <, _mm256_min_epu8, vminq_u8)
EXTREME(most_u8s, u8s, >, _mm256_max_epu8, vmaxq_u8)
EXTREME(least_i8s, i8s, <, _mm256_min_epi8, vminq_s8)
EXTREME(most_i8s, i8s, >, _mm256_max_epi8, vmaxq_s8)
EXTREME(most_i16s, i16s, >, _mm256_max_epi16, vmaxq_s16)
EXTREME(least_i32s, i32s, <, _mm256_min_epi32, vminq_s32)
EXTREME(most_i32s, i32s, >, _mm256_max_epi32, vmaxq_s32)

INLINE i32s clamped(i32s values, int32_t low, int32_t high) {
    return least_i32s(most_i32s(values, (i32s){0} + low), (i32s){0} + high);
}

/* For each index, that byte of its block of `table`. An index is below BLOCK, or is `windowed`. */
INLINE u8s shuffled(u8s table, u8s indices) {
#if defined(IN_AVX2_COPY)
    return (u8s)_mm256_shuffle_epi8((__m256i)table, (__m256i)indices);
#elif defined(WITH_WASM)
    return (u8s)wasm_i8x16_swizzle((v128_t)table, (v128_t)indices);
#elif defined(WITH_NEON)
    return vqtbl1q_u8(table, indices);
#elif defined(__clang__)
    u8s picked = {0};
    for (int32_t i = 0; i < BLOCK; i++) {
        picked[i] = table[indices[i] % BLOCK];
    }
    return picked & (u8s)(indices < BLOCK);
#else
    return __builtin_shuffle(table, indices) & (u8s)(indices < BLOCK);
#endif
}

/* Any indices, in a form with which those from BLOCK up pick zero. */
INLINE u8s windowed(u8s indices) {
#ifdef IN_AVX2_COPY
    return (u8s)_mm256_adds_epu8((__m256i)indices, (__m256i)every_byte(INT8_MAX + 1 - BLOCK));
#else
    return indices;
#endif
}

/* Bytes of `a` and then `b`, by constant numbers. */
#ifdef __clang__
#define PICKED(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define PICKED(a, b, ...) __builtin_shuffle(a, b, (u8s){__VA_ARGS__})
#endif

#define PAIRS_OF_4(from)                                                                           \
    (from), LANES + (from), (from) + 1, LANES + (from) + 1, (from) + 2, LANES + (from) + 2,        \
        (from) + 3, LANES + (from) + 3
#if LANES == 32
#define PAIRS(from)                                                                                \
    PAIRS_OF_4(from), PAIRS_OF_4((from) + 4), PAIRS_OF_4((from) + 16), PAIRS_OF_4((from) + 20)
#else
#define PAIRS(from) PAIRS_OF_4(from), PAIRS_OF_4((from) + 4)
#endif

/* Bytes of `a` and `b` in turn, from the left half of each block. */
INLINE u8s zipped_left(u8s a, u8s b) {
    return PICKED(a, b, PAIRS(0));
}

INLINE u8s zipped_right(u8s a, u8s b) {
    return PICKED(a, b, PAIRS(BLOCK / 2));
}

INLINE void zip_all(u8s *restrict to, const u8s *restrict from) {
#pragma GCC unroll 8
    for (size_t i = 0; i < BLOCK / 2; i++) {
        to[2 * i] = zipped_left(from[i], from[i + BLOCK / 2]);
        to[2 * i + 1] = zipped_right(from[i], from[i + BLOCK / 2]);
    }
}

/* Swaps rows for columns in BLOCK vectors, whose first blocks make one square, and so on. */
INLINE void transpose(u8s *rows) {
    u8s between[BLOCK];
    zip_all(between, rows);
    zip_all(rows, between);
    zip_all(between, rows);
    zip_all(rows, between);
}

/* The left and right half of each block, from numbers that fit in a byte. */
INLINE i8s narrowed(i16s left, i16s right) {
#if defined(IN_AVX2_COPY)
    return (i8s)_mm256_packs_epi16((__m256i)left, (__m256i)right);
#elif defined(WITH_WASM)
    return (i8s)wasm_i8x16_narrow_i16x8((v128_t)left, (v128_t)right);
#else
    enum { LOW = IS_BIG_ENDIAN };
    return PICKED((i8s)left, (i8s)right, LOW, LOW + 2, LOW + 4, LOW + 6, LOW + 8, LOW + 10,
                  LOW + 12, LOW + 14, LOW + 16, LOW + 18, LOW + 20, LOW + 22, LOW + 24, LOW + 26,
                  LOW + 28, LOW + 30);
#endif
}

/* Of each word's two signed halves: the product of the low ones, plus that of the high. */
INLINE i32s paired_products(u32s a, u32s b) {
#if defined(IN_AVX2_COPY)
    return (i32s)_mm256_madd_epi16((__m256i)a, (__m256i)b);
#elif defined(WITH_WASM)
    return (i32s)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b);
#else
    const i32s low = ((i32s)(a << 16) >> 16) * ((i32s)(b << 16) >> 16);
    return (i32s)((u32s)low + (u32s)(((i32s)a >> 16) * ((i32s)b >> 16)));
#endif
}

/* For each byte, its bit in a group of eight. */
INLINE u8s own_bits(void) {
    static const uint8_t bits[] = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    return every_block(bits);
}

/* A bit for each byte at which a comparison holds. */
INLINE uint32_t bits_of(i8s holds) {
#if defined(IN_AVX2_COPY)
    return (uint32_t)_mm256_movemask_epi8((__m256i)holds);
#elif defined(WITH_WASM)
    return wasm_i8x16_bitmask((v128_t)holds);
#else
    const uint64_t summing = UINT64_MAX / UINT8_MAX;
    const u64s bits = (u64s)((u8s)holds & own_bits());
    return (uint32_t)(bits[0] * summing >> 56 | bits[1] * summing >> 56 << 8);
#endif
}

/* The reverse of that. */
INLINE i8s holding_at(uint32_t bits) {
#ifdef IN_AVX2_COPY
    const u8s bytes = shuffled((u8s)every_word(bits), byte_numbers() / 8);
#else
    const uint64_t spreading = UINT64_MAX / UINT8_MAX;
    const u8s bytes = (u8s)(u64s){(uint8_t)bits * spreading, (uint8_t)(bits >> 8) * spreading};
#endif
    return (bytes & own_bits()) == own_bits();
}
