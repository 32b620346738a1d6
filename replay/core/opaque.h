/* Opaque state, made to look like any other.
 *
 * The game's one instance is the host, and each session is a guest of it. A guest's state, as the
 * rest of the library sees it, is a struct with one list, `bytes`: what the game last gave to be
 * hashed. Every callback first moves its guest into the instance, saving the one that was there. */
#ifndef RP_CORE_OPAQUE_H
#define RP_CORE_OPAQUE_H

#include "core/bytes.h"
#include "core/error.h"

#include <reprise/game.h>

typedef struct rp_host rp_host;

/* Replaces the game's `state` and callbacks with ones for guests. Released by free. */
rp_host *rp_host_new(rp_game *game);

/* Gives a guest's state, to be started or loaded. The calls below take that. */
void *rp_guest_new(rp_host *host);
void rp_guest_free(void *state);

/* Fails from the first time that the game could not save or load this guest. */
bool rp_guest_is_sound(const void *state, rp_error *error);

bool rp_guest_was_loaded(const void *state);

/* Borrows the game's save, until the guest is next used. */
rp_span rp_guest_save(void *state);

/* Loads `saved`, or with NULL the guest's `bytes`. The game must then give those `bytes` again. */
bool rp_guest_load(void *state, const rp_span *saved, rp_error *error);

#endif
