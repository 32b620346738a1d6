/* The ways that tools open: iron rings, and the doors within a library. */
#pragma once

#include "library/visit.h"
#include "story/story.h"

enum { TOOL_COUNT = FIRST_CARD, GRAPPLE_REACH = 150, LANTERN_REACH = 110 };

/* What the story means for one visit. All zero before it has begun. */
typedef struct kit {
    bool in_story;
    uint8_t alert;
    bool tools[TOOL_COUNT]; /* by ware */
    bool stacks_open;
    uint8_t picked; /* a bit a lock; they are all locked again by his next visit */
} kit;

extern const rp_type kit_type;

kit kit_for(const story *tale, place where);

typedef enum passage { PASSAGE_BARRED, PASSAGE_LOCKED, PASSAGE_OPEN } passage;

/* For a ring or an inner door. Only with the picklock is a door locked, rather than barred. */
passage route_passage(const kit *carried, place where, use route);

/* Its bit in `picked`, or 0 for a door that has no lock. */
uint8_t lock_of(use door);

use door_in_reach(const visit *here);

/* Puts the thief on the other side of the door that is in reach. */
void door_pass(visit *here);

/* The nearest ring that he faces and has a clear throw at. */
use ring_in_reach(const visit *here);

static inline cell use_cell(use thing) {
    return (cell){(int16_t)(thing.at.x / TILE), (int16_t)(thing.at.y / TILE - 1)};
}

/* Where the grapple catches, in pixels. */
static inline point ring_point(cell ring) {
    return (point){ring.column * TILE + TILE / 2, ring.row * TILE + 2};
}
