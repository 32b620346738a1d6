/* Choosing the next episode: which cell to return to, and how to go on from it. */
#pragma once

#include "search/archive.h"

/* Adds one to a job's input, and gives about how many ticks it will take. */
uint32_t rp_choose_episode(rp_archive *archive, rp_random *dice, rp_buffer *input);

/* Adds the episode that plays all of some input, whose opening is the cell `opening`. */
void rp_describe_replay(const rp_archive *archive, uint32_t opening, const rp_inputs *inputs,
                        rp_buffer *input);
