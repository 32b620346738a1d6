/* What makes the samples once more, for AVX2. */
#include "gfx/avx2.h"

#ifdef HAS_AVX2_COPY
#include <immintrin.h>
#include <string.h>

#define IN_AVX2_COPY
#define ensemble_play ensemble_play_avx2

AVX2_BEGIN
// NOLINTBEGIN(bugprone-suspicious-include)
#include "band.c"
#include "ensemble.c"
#include "instruments.c"
#include "mix.c"
// NOLINTEND(bugprone-suspicious-include)
AVX2_END
#endif
