#include "raycast/render.h"

#include "gfx/avx2.h"
#include "raycast/passes.h"

void render(canvas *screen, const outlook *shot) {
    BEST_COPY(screen->avx2, passes_draw)(screen, shot);
}
