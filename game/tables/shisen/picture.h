/* The Shisen-Sho table's picture. */
#pragma once

#include "shisen/effects.h"
#include "shisen/layout.h"

typedef enum shisen_art_id {
    ART_TILES, /* a sheet for each tile_scale: the back, then every face */
    ART_TABLE = ART_TILES + TILES_TINY + 1,
    ART_TEA,
    ART_TRINKETS,
    ART_PARLOUR,
    ART_HOSTESS,
    ART_LANTERN,
    ART_STEAM,
    ART_SPARK,
    ART_PETAL,
    ART_COUNT,
} shisen_art_id;

extern const char *const shisen_art[ART_COUNT + 1];

static inline const sprite *tile_picture(const view *seen, tile_scale scale, uint8_t face) {
    return animation_frame(&seen->art[ART_TILES + scale], face);
}

void shisen_draw(canvas *screen, const void *state, const void *effects, const view *seen);

/* Its parts. */
void shisen_draw_menu(canvas *screen, const shisen *table, const shisen_effects *shown,
                      const view *seen);
void shisen_draw_deal(canvas *screen, const shisen *table, const view *seen);
void shisen_draw_board(canvas *screen, const shisen *table, const shisen_effects *shown,
                       const view *seen);
