/* On x86-64 the loops over pixels and samples are compiled twice: as they stand, and within a file
 * named avx2.c for processors with longer vectors. Reprise says which copy may run. */
#pragma once

/* There is no second copy where the compiler may not use vector registers. */
#if defined(__x86_64__) && defined(__SSE2__)
#define HAS_AVX2_COPY
#define BEST_COPY(has_avx2, name) ((has_avx2) ? name##_avx2 : (name))
#else
#define BEST_COPY(has_avx2, name) ((void)(has_avx2), (name))
#endif

/* What lies between these is compiled for AVX2. */
#ifdef __clang__
#define AVX2_BEGIN                                                                                 \
    _Pragma("clang attribute push(__attribute__((target(\"avx2,bmi,bmi2\"))), apply_to=function)")
#define AVX2_END _Pragma("clang attribute pop")
#else
#define AVX2_BEGIN _Pragma("GCC target(\"avx2,bmi,bmi2\")")
#define AVX2_END
#endif
