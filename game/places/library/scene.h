/* A break-in at one of the three libraries. */
#pragma once

#include "library/owl.h"
#include "library/race.h"
#include "library/routes.h"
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
    kit kit;
    bool cried;   /* some owl has, since he came in */
    bool alarmed; /* the ledger has been lifted */
    race race;
} library;

extern const scene library_scene;

/* A tick of all the rules but the ghost's. Until he leaves it reads nothing but the input. */
void library_step(library *job, stage *on);

/* Whether the heist is still going on. */
bool library_is_timed(const library *job);

use library_use(const library *job);

/* The ladders that stand go into `upright`, which has room for MOST_LADDERS. */
terrain library_terrain(const library *job, cell *upright);

/* Whether there is light enough to make out the emblem of the book that stands here. */
bool library_can_read(const library *job, point foot);
