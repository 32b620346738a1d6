/* The layers that both pictures are made of. Places are in pixels of the map. */
#pragma once

#include "library/effects.h"
#include "scene/scene.h"

enum { HUD_HEIGHT = SCREEN_HEIGHT - ROOM_HEIGHT };

/* Both packs begin with these. */
#define SHARED_ART_NAMES                                                                           \
    "backdrop", "wall", "floor", "shelf", "rope", "door", "tunnel", "dust", "puff", "candle",      \
        "flame", "glow", "idle", "run", "jump", "crouch", "climb", "reach"

enum {
    ART_BACKDROP,
    ART_WALL,
    ART_FLOOR,
    ART_SHELF,
    ART_ROPE,
    ART_DOOR,
    ART_TUNNEL,
    ART_DUST,
    ART_PUFF,
    ART_CANDLE,
    ART_FLAME,
    ART_GLOW,
    ART_IDLE,
    ART_RUN,
    ART_JUMP,
    ART_CROUCH,
    ART_CLIMB,
    ART_REACH,
    FIRST_OWN_ART,
};

/* No prop, nor its light, shows from more cells outside the view than this. */
enum { WIDEST_MARGIN = 7 };

enum {
    NEAR_COLUMNS = ROOM_COLUMNS + 1 + 2 * WIDEST_MARGIN,
    NEAR_ROWS = ROOM_ROWS + 1 + 2 * WIDEST_MARGIN,
};

_Static_assert(NEAR_COLUMNS < 64, "a row of cells near the view is one word");

/* A prop is anything but air, building or bookcase. A cell that stands on a bookcase or between two
 * counts as one too, as it may have one behind it. */
typedef enum cell_kind { CELL_PROP, CELL_BUILDING, CELL_BOOKCASE, CELL_KINDS } cell_kind;

/* Where a place's backdrop, walls, floors and shelves are. Their art comes in that order. */
typedef struct tileset {
    int32_t first_art, row;
} tileset;

typedef struct painter {
    canvas *screen;
    const view *seen;
    const visit *here;
    const thief_effects *shown;
    const map *plan;
    point origin;                          /* where the map's corner is on the screen */
    rect near;                             /* the cells in the view or within WIDEST_MARGIN of it */
    uint64_t cells[CELL_KINDS][NEAR_ROWS]; /* a bit for each of those that is of a kind */
    tileset tiles;
    int32_t headroom; /* below the bar, which prompts keep out of */
} painter;

/* Clips the canvas to the room's part of the screen. */
painter painter_for(canvas *screen, const visit *here, const thief_effects *shown,
                    const view *seen);

static inline point on_screen(const painter *with, point at) {
    return (point){at.x + with->origin.x, at.y + with->origin.y};
}

static inline const sprite *art_frame(const painter *with, int32_t art, int32_t frame) {
    return animation_frame(&with->seen->art[art], (uint32_t)frame);
}

static inline const sprite *art_looped(const painter *with, int32_t art, int32_t lead) {
    return animation_looped(&with->seen->art[art], (uint32_t)(with->here->clock + lead));
}

void paint(const painter *with, const sprite *picture, point at);
void paint_styled(const painter *with, const sprite *picture, point at, sprite_style style);

/* Calls `draw` for each cell of a kind in view, or within `margin` cells of it, in reading order.
 */
typedef void cell_painter(const painter *with, point at, uint8_t found, const void *context);
void paint_cells(const painter *with, cell_kind kind, int32_t margin, cell_painter *draw,
                 const void *context);

/* A number that is fixed for a cell but has no pattern, to choose among tiles. */
int32_t cell_noise(point at);

/* scenery.c */
void paint_backdrop(const painter *with);
void paint_structure(const painter *with);

/* light.c: a sprite's shades say how many steps lighter each pixel becomes, less `dimmed`. */
void paint_light(const painter *with, const sprite *shape, point at, int32_t dimmed, bool warm);
void paint_fire_light(const painter *with, int32_t art, int32_t fire, point at);
void paint_candlelight(const painter *with);
void paint_transition(const painter *with);

/* figure.c */
const sprite *body_pose(const painter *with, const body *figure);
const sprite *thief_pose(const painter *with);
void paint_thief(const painter *with, const sprite *pose);
void paint_motes(const painter *with);

/* hud.c: the bar has `middle` after an indent for an icon, at which it gives the place. */
void paint_prompt(const painter *with, use offered, const char *label);
point paint_hud(const painter *with, const char *middle);
