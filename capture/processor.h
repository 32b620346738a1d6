/* What the processor offers to code that draws. */
#pragma once

#include <stdbool.h>

/* As rp_frame's `wide_vectors` has it. */
static inline bool rp_has_avx2(void) {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}
