/* A break-in at one of the three libraries. */
#pragma once

#include "library/owl.h"
#include "library/stock.h"
#include "library/toss.h"
#include "scene/scene.h"

typedef struct library {
    visit visit;
    stock stock;
    owl owls[MOST_OWLS];
    uint8_t owl_count;
    int8_t ladder, inkwell, book; /* which of each he has taken, or NONE */
    bool thrown;                  /* his inkwell is in the air */
    toss toss;                    /* where the last throw is, or ended */
} library;

extern const scene library_scene;

use library_use(const library *job);

/* The ladders that stand go into `standing`, which has room for MOST_LADDERS. */
terrain library_terrain(const library *job, cell *standing);

/* Whether there is light enough to make out the emblem of the book that stands here. */
bool library_can_read(const library *job, point foot);
