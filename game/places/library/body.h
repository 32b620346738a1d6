/* How the thief runs, jumps, climbs and hangs. Nothing here knows of books, owls or keys. */
#pragma once

#include "library/map.h"

enum {
    BODY_HEIGHT = 34 * FINE,
    LADDER_ROWS = 4,
    GRACE_TICKS = 6,  /* after running off a ledge, in which a jump still works */
    BUFFER_TICKS = 7, /* for which a jump pressed in the air is remembered */
    MOST_BOUNCES = 5,
    RUN_SPEED = 250,
    STRIDE = 64 * FINE, /* the ground covered by two steps */
};

typedef enum stance {
    STANCE_GROUND,
    STANCE_AIR,
    STANCE_CLIMBING,
    STANCE_HAULING, /* himself up the grapple's rope */
    STANCE_HANGING, /* from its ring */
} stance;

typedef struct body {
    int32_t x, y; /* between the feet */
    int16_t speed_x, speed_y;
    uint8_t stance;
    bool faces_left;
    uint8_t grace, buffered;
    uint8_t bounces; /* on the bed, in a row */
    uint16_t stride;
    cell ring; /* that the grapple last caught */
} body;

extern const rp_type body_type;

/* What the player asks of one tick. */
typedef struct intent {
    int32_t x, y; /* -1, 0 or 1 */
    bool jump_pressed, jump_held;
} intent;

typedef struct terrain {
    const map *plan;
    const cell *ladders; /* the foot of each that stands */
    uint8_t ladder_count;
    bool laden; /* with a ladder, which slows him and leaves no hand for climbing */
} terrain;

typedef enum motion {
    MOTION_SCUFFED = 1 << 0, /* twice a step */
    MOTION_JUMPED = 1 << 1,
    MOTION_LANDED = 1 << 2,
    MOTION_BOUNCED = 1 << 3,
} motion;

body body_standing_in(cell at);

/* His feet are in the cell below the ring's. */
body body_hanging_from(cell ring);

static inline bool body_is_roped(const body *thief) {
    return thief->stance == STANCE_HAULING || thief->stance == STANCE_HANGING;
}

void body_grapple(body *thief, cell ring);

/* One tick. Gives the motions that happened in it. */
uint32_t body_move(body *thief, intent wish, const terrain *around);

bool terrain_has_rung(const terrain *around, int32_t column, int32_t row);

/* The cell that his feet are in. */
static inline point body_cell(const body *thief) {
    return cell_at((point){thief->x, thief->y - 1});
}

static inline point body_chest(const body *thief) {
    return (point){thief->x, most(thief->y - BODY_HEIGHT / 2, 0)};
}

/* The column that bears him, which at a ledge may be beside his own; NONE in the air. */
int32_t body_footing(const body *thief, const map *plan);
