/* The renderer once more, for AVX2. */
#include "gfx/avx2.h"

#ifdef HAS_AVX2_COPY
#include <immintrin.h>
#include <string.h>

#define IN_AVX2_COPY
#define passes_draw passes_draw_avx2

AVX2_BEGIN
// NOLINTBEGIN(bugprone-suspicious-include)
#include "cutouts.c"
#include "passes.c"
#include "planes.c"
#include "side_faces.c"
#include "solids.c"
#include "strips.c"
#include "top_faces.c"
#include "walls.c"
// NOLINTEND(bugprone-suspicious-include)
AVX2_END
#endif
