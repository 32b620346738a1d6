/* What the player is told to do next. */
#pragma once

#include "story/story.h"

/* A sentence, and a count to go with it unless `needed` is 0. */
typedef struct task {
    line sentence;
    uint8_t done, needed;
    bool is_met;
} task;

/* Tonight's aim at that place. */
task aim_task(size_t place, const view *seen);

/* The instalment that ends tonight. */
task instalment_task(const view *seen);

/* The news, or else the open aim that suits the scene best. At a table, only what is played there.
 * Gives false if there is nothing to say. */
bool story_task(const scene *current, const view *seen, task *next);

/* "2/5", "✓", or nothing. */
line task_progress(const task *shown);
