/* Choosing between a plain loop and its twin for processors with AVX2. */
#pragma once

/* The twins are left out wherever the compiler may not use x86 vector registers. */
#if defined(__x86_64__) && defined(__SSE2__)
#define HAS_AVX2
#define AVX2_CODE __attribute__((target("avx2,bmi,bmi2,popcnt")))
/* Even at -O0, where a call that passes vectors costs more than the work. */
#define AVX2_INLINE AVX2_CODE __attribute__((always_inline)) static inline
#define PLAIN_OR_AVX2(screen, plain, twin) ((screen)->avx2 ? (twin) : (plain))
#else
#define PLAIN_OR_AVX2(screen, plain, twin) ((void)(screen), (plain))
#endif
