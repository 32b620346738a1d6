/* Setting the story up for a heist. */
#pragma once

#include "library/scene.h"
#include "rig/rig.h"

enum { PICKLOCK = 1 << WARE_PICKLOCK, GRAPPLE = 1 << WARE_GRAPPLE, LANTERN = 1 << WARE_LANTERN };
enum { ALL_TOOLS = PICKLOCK | GRAPPLE | LANTERN };

typedef struct heist_setup {
    place library;
    int32_t alert;
    uint32_t tools;
    bool for_ledger; /* at the highest alert */
    uint64_t seed;
    language language;
} heist_setup;

/* A rig that has just come through the library's tunnel. */
rig *heist_open(heist_setup setup);

/* Comes through it again, from home. */
library *heist_enter(rig *bench, place where);

/* Puts the thief on a mark of some place in his library, with that place's owls. */
void heist_stand(rig *bench, place where, uint8_t on_mark);
