/* The files that a game in another process opens for itself, each as the game first found it. */
#pragma once

#include "base/base.h"

/* A name starts with one of these places. The first two are the player's own. */
#define RP_PLACE_HOME "home"
#define RP_PLACE_SCORES "scores"
#define RP_PLACE_HERE "here"
#define RP_PLACE_PROGRAM "program"
#define RP_PLACE_USER "user"
#define RP_PLACE_ROOT "root"

typedef enum rp_opened_kind {
    RP_OPENED_ABSENT,
    RP_OPENED_FOLDER,
    RP_OPENED_SIZED,  /* it was listed or measured, and not read */
    RP_OPENED_COPIED, /* a save or settings */
    RP_OPENED_HASHED, /* read-only data */
} rp_opened_kind;

/* In a list, a later entry replaces an earlier one of the same name. */
typedef struct rp_opened {
    rp_opened_kind kind;
    const char *name; /* a path that stays below any folder that it is joined to */
    uint64_t size, hash;
    rp_span contents;
} rp_opened;

void rp_opened_add(rp_buffer *list, const rp_opened *file);

/* Borrows the next entry of a list. Fails at its end, and at an impossible entry. */
bool rp_opened_take(rp_span *list, rp_opened *file);

bool rp_opened_is_name(const char *name);
bool rp_opened_is_personal(const char *name);

/* Whether it is one of the folders that a new profile has. */
bool rp_opened_is_in_every_home(const char *name);

/* Whether a game that found the first list would find the same in a new profile with the second. */
bool rp_opened_start_alike(rp_span found, rp_span given);
