/* The brush once more, for AVX2. */
#include "gfx/avx2.h"

#ifdef HAS_AVX2_COPY
#include <immintrin.h>
#include <string.h>

#define IN_AVX2_COPY
#define the_brush the_brush_avx2

AVX2_BEGIN
#include "brush.c" // NOLINT(bugprone-suspicious-include)
AVX2_END
#endif
