/* The characters, what they say, and the help. */
#pragma once

#include "russian/scene.h"

enum { GUEST_COLONEL, GUEST_WIDOW, GUEST_LUCKY };

enum { REMARKS = 4, VISITS = 3, RUSSIAN_HELP_PAGES = 2 };

typedef struct guest {
    phrase name;
    phrase greeting;
    phrase remarks[REMARKS]; /* on taking the revolver */
    phrase last_chamber;     /* when it cannot be empty */
    phrase relief;
} guest;

extern const guest russian_guests[GUESTS];
extern const phrase russian_visits[VISITS][SENTENCES];
extern const phrase russian_help[RUSSIAN_HELP_PAGES];
