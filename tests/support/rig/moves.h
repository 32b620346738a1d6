/* What the burglar can do between one footing and the next, on a copy of the scene or on the rig.
 */
#pragma once

#include "library/scene.h"
#include "rig/rig.h"

typedef enum move_kind {
    MOVE_RUN,
    MOVE_JUMP,
    MOVE_DROP,
    MOVE_WAIT,
    MOVE_GRAPPLE,
    MOVE_USE
} move_kind;

typedef struct move {
    move_kind kind;
    int32_t way;
    int32_t length; /* of a run in pixels; of a wait or of a jump's press in ticks */
    int32_t steer_from, steer_until; /* ticks in the air */
    bool climbs;                     /* first, as far as the rungs go */
} move;

enum { MOST_MOVES = 48 };

/* Those that make sense where he is. Gives their number. */
size_t moves_list(const library *job, move *listed);

/* With no bench it plays on `job` alone; with one, `job` is the bench's own scene. */
typedef struct player {
    library *job;
    rig *bench;
    uint64_t held;
    int32_t ticks;
} player;

/* Gives whether it ended with him free, on a floor or a ring. */
bool move_play(player *hands, move chosen);

/* Holds these controls and no others for a tick. */
void player_hold(player *hands, uint64_t held, uint64_t pressed);

/* All of the scene that its rules read: the footprints are left out. */
enum { RULES_SIZE = offsetof(library, race.run.prints) };
