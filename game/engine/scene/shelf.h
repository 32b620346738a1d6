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

/* Puts the key's value in one place of its shelf, and takes that of another. */
void shelf_exchange(rp_store *store, const rp_key *key, const rp_key *shelf, size_t put,
                    size_t taken);
