/* From a path as the game writes it to the name that a demo knows it by, on any machine. */
#pragma once

#include "base/base.h"

/* The game sees its working folder and its own by these paths, so that where they are cannot reach
 * it. Each "_" is there for a ".." to climb out of, which in a name is a "^". */
#define PLACE_LEVELS "/_/_/_/_"
#define SEEN_HERE "/here" PLACE_LEVELS
#define SEEN_PROGRAM "/program" PLACE_LEVELS
#define PLACE_UP "^"

/* Each is absolute. */
typedef struct places {
    rp_path here;               /* the working folder that the game starts in */
    rp_path program;            /* the folder of its file */
    rp_path home, config, data; /* the player's own: HOME, and the two of XDG */
} places;

places places_find(const char *program);

typedef struct place {
    rp_path seen; /* the absolute path in the game's eyes */
    rp_path real; /* on this machine */
    rp_path name; /* empty for what belongs to the machine, and not to the game */
} place;

/* `folder` is what a relative path starts from, as the game sees it. */
place place_of(const places *known, const char *folder, const char *path);
place place_within(const place *folder, const char *name);

/* A package put it there, so it is never a save. */
bool place_is_installed(const place *at);

/* Keys, passwords and caches, which no demo takes and no game changes. */
bool place_is_private(const place *at);

/* For a file outside the home folder, where only the name can tell. */
bool place_looks_like_a_save(const place *at);
