/* What both scenes say. */
#pragma once

#include "library/routes.h"
#include "library/stock.h"
#include "scene/words.h"

extern const phrase home_help[1], library_help[4];
extern const phrase remarks[REMARK_COUNT];
extern const phrase room_names[PLACE_COUNT][MOST_ROOMS];
extern const phrase colour_words[COLOUR_COUNT], emblem_words[EMBLEM_COUNT];

/* The prompt for a use. For a book it is the one for putting it back. */
const phrase *use_label(const visit *here, use offered);

/* For a ring or an inner door. If it is barred, this says what would open it. */
const phrase *route_label(place where, use route, passage way);
