/* What money buys: tools, standing at the casino, and furniture. */
#pragma once

#include "scene/words.h"

/* In the order of the catalogue's pictures. */
typedef enum ware {
    WARE_PICKLOCK,
    WARE_GRAPPLE,
    WARE_LANTERN,
    WARE_MEMBER,
    WARE_PATRON,
    WARE_GOLD_CARD,
    WARE_RUG,
    WARE_ARMCHAIR,
    WARE_CAT,
    WARE_GRAMOPHONE,
    WARE_SAFE,
    WARE_PAINTING,
    WARE_CHANDELIER,
    WARE_PIANO,
    WARE_COUNT,
    FIRST_CARD = WARE_MEMBER,
    FIRST_FURNITURE = WARE_RUG,
} ware;

extern const char *const ware_names[];

typedef struct listing {
    int32_t price;
    uint8_t first_night; /* on which it is sold */
    phrase name, blurb;
} listing;

extern const listing listings[WARE_COUNT];
