/* A library as a graph of footings, found by trying every move from the middle of each. It tells
 * the burglar roughly how far he has to go. Only owls that never look away count in it. */
#pragma once

#include "rig/moves.h"

enum { UNREACHABLE = 1 << 24 };

typedef struct survey survey;

/* Of all that can be reached from where the thief is; if `clean`, without being seen or heard. */
survey *survey_new(const library *job, bool clean);
void survey_free(survey *graph);

/* Sets the errand: to a mark in a place, and from there to the tunnel. */
void survey_aim(survey *graph, place where, uint8_t goal);

/* The ticks that are left of it, or UNREACHABLE. */
int32_t survey_estimate(const survey *graph, const library *job, bool homeward);
