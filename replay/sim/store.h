/* The store during one demo: saves underneath, which never change, and the game's writes on top. */
#pragma once

#include "sim/moments.h"

#include "sim/opened.h"

/* The save file of each key, in the game's order. An empty buffer means that it is not known. */
typedef struct rp_saves {
    rp_buffer files[RP_MAX_KEYS];
    bool may_be_torn; /* a key that is not known is then RP_UNFINISHED, and not bad input */
    rp_buffer opened; /* a list of rp_opened, for a game that opens files itself */
} rp_saves;

/* Makes every key absent, as in a new profile. */
void rp_saves_clear(rp_saves *saves, const rp_runtime *runtime);
void rp_saves_copy(rp_saves *to, const rp_saves *from);
void rp_saves_free(rp_saves *saves);

/* Where live play keeps the files that a game opens itself. A replay has no such place. */
typedef struct rp_live_files {
    const char *profile;
    bool uses_home; /* the player's own home folder, where the game would keep them by itself */
} rp_live_files;

/* Where a store's values come from, and who hears of each key's first touch. */
typedef struct rp_store_source {
    const rp_saves *saves;
    bool (*touched)(void *context, uint32_t key, rp_span file, rp_error *error); /* optional */
    void *context;

    /* For a game that opens files itself. Each is optional. */
    void (*opened)(void *context, const rp_opened *file);
    rp_live_files live;
} rp_store_source;

typedef struct rp_slot {
    void *value;
    bool touched, present, written;
} rp_slot;

struct rp_store {
    const rp_runtime *runtime;
    rp_store_source source;
    rp_slot slots[RP_MAX_KEYS];
    rp_moments moments; /* of the tick in hand, and then of `finish` */
    bool failed;        /* the game cannot handle errors, so the session reports the first one */
    rp_error error;
    rp_warnings warnings; /* of data files that are not as they were recorded */
};

void rp_store_open(rp_store *store, const rp_runtime *runtime, rp_store_source source);
void rp_store_close(rp_store *store);

/* A store that has what this one has, and can be written without changing it. */
rp_store rp_store_copy(const rp_store *store);

/* Replaces the file of each written key. If a value is impossible, it replaces none. */
bool rp_store_commit(const rp_store *store, rp_saves *saves, rp_error *error);
