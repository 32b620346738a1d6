/* Copies of the game that stand still, each known by a digest of all that led to it. */
#pragma once

#include "process/process.h"

enum { CHECKPOINT_GAP = 2 * LINK_TICK_RATE, MOST_CHECKPOINTS = 24 };

typedef struct checkpoint {
    process *copy;
    uint64_t digest, last_use;
} checkpoint;

typedef struct checkpoints {
    checkpoint items[MOST_CHECKPOINTS + 1];
    size_t count;
    uint64_t uses;
    pid_t owner; /* a forked worker cannot use its parent's */
} checkpoints;

/* Unless there is one already. With too many, those that are left stay spread out. */
void checkpoints_add(checkpoints *kept, process *game, uint64_t digest);

/* A process that goes on from there, or NULL. */
process *checkpoints_resume(checkpoints *kept, uint64_t digest);

void checkpoints_free(checkpoints *kept);
