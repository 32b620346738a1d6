/* Playthroughs that are put by, so that New Game loses nothing.
 *
 * The one in play is in the usual keys. Each of those has a second key, its shelf, with a place for
 * every playthrough. */
#pragma once

#include <reprise/game.h>

/* The last place is never written, so it holds the defaults that a new game starts from. */
enum { PLAYTHROUGHS = 6, BLANK_PLACE = PLAYTHROUGHS, SHELF_PLACES, SHELF_ROOM = 32 << 10 };

/* Defines NAME_shelf_key for NAME_key, whose value is a `value`. The rest is its rp_key.secret. */
#define SHELF_KEY(id, value, value_type, ...)                                                      \
    typedef struct id##_shelf {                                                                    \
        value places[SHELF_PLACES];                                                                \
    } id##_shelf;                                                                                  \
    _Static_assert(sizeof(id##_shelf) <= SHELF_ROOM, "a shelf is moved on the stack");             \
    static const rp_field id##_shelf_fields[] = {                                                  \
        RP_ARRAY(id##_shelf, places, .type = &(value_type))};                                      \
    static const rp_type id##_shelf_type = RP_TYPE(id##_shelf, id##_shelf_fields);                 \
    const rp_key id##_shelf_key = {#id "_shelf", &id##_shelf_type, .secret = (__VA_ARGS__)}

/* As much of a playthrough as the title shows. */
typedef struct summary {
    bool used;
    uint8_t night, ending;
    int64_t bank;
    uint32_t ticks;
} summary;

typedef struct playthroughs {
    summary all[PLAYTHROUGHS];
    uint8_t current;
    uint8_t next; /* where play goes on when this demo ends; an unused one is a new game */
} playthroughs;

extern const rp_type playthroughs_type;

/* Puts the key's value in the current place of its shelf, and takes that of the next. */
void shelf_exchange(rp_store *store, const rp_key *key, const rp_key *shelf,
                    const playthroughs *kept);
