#include "game/listening.h"

static piece_id piece_around(furniture table) {
    return table == FURNITURE_NONE                ? PIECE_NONE
           : (PARLOUR_TABLES >> table & 1) != 0   ? PIECE_PARLOUR
           : (BACK_ROOM_TABLES >> table & 1) != 0 ? PIECE_BACK_ROOM
                                                  : PIECE_HALL;
}

/* To stake half of all that one has is as tense as it gets. */
static int32_t tension_of(const wallet *money) {
    if (money->at_stake == 0) {
        return 0;
    }
    return money->at_stake >= money->bank ? MOST_TENSION
                                          : (int32_t)(MOST_TENSION * money->at_stake / money->bank);
}

soundscape world_listen(const world *now) {
    const scene *current = scenes[now->scene];
    soundscape heard = {current->music != PIECE_USUAL ? current->music
                                                      : piece_around(current->station.furniture),
                        current->ambience, tension_of(&now->wallet)};
    if (current->listen != NULL) {
        current->listen(&now->table, &heard);
    }
    return heard;
}
