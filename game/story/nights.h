/* The five nights: what each asks for, and what the Stranger collects at its end. */
#pragma once

#include "scene/scene.h"

enum { NIGHT_BEFORE, LAST_NIGHT = 5, NIGHT_FREE, MOST_AIMS = 7 };

/* What an aim counts. Each comes with a number, as noted. */
typedef enum aim_deed {
    DEED_WANTED_BOOK, /* the library */
    DEED_RARE_BOOK,   /* the library */
    DEED_CLEAN_HEIST, /* the library */
    DEED_LEDGER,      /* the library */
    DEED_WIN,         /* the table's furniture */
    DEED_TALK,        /* the regular */
    DEED_PURCHASE,    /* the ware */
    DEED_LAST_GAME,   /* 0 */
} aim_deed;

typedef struct aim {
    uint8_t step; /* it opens once those of earlier steps are done */
    aim_deed deed;
    uint32_t among; /* a bit for each of the deed's numbers that counts */
    uint8_t needed;
    phrase wording; /* for line_counted */
    int32_t least_stake;
} aim;

typedef struct night_plan {
    phrase title;
    phrase note; /* in the journal */
    int32_t due;
    aim aims[MOST_AIMS]; /* in order of step; those left over need nothing */
} night_plan;

extern const night_plan nights[NIGHT_FREE + 1];
