/* The libraries' guards. An owl hunts only in the room of its perch. Nothing stops its flight. */
#pragma once

#include "library/visit.h"

enum { MOST_OWLS = 12, CRY_TICKS = 50, CHASE_TICKS = 270, LURE_TICKS = 330 };

/* A patrol flies there and back in one watch, and an owl that dozes takes two naps. */
enum { WATCH_TICKS = 512, NAP_PERIOD = WATCH_TICKS / 2, NAP_TICKS = 190 };

typedef enum mood { OWL_PERCHED, OWL_CRYING, OWL_CHASING, OWL_LURED, OWL_RETURNING } mood;

/* What it does while it counts as perched. */
typedef enum habit { HABIT_WATCHES, HABIT_DOZES, HABIT_PATROLS, HABIT_SLEEPS } habit;

typedef struct owl {
    cell perch;
    int32_t x, y; /* of its breast */
    int16_t speed_x, speed_y;
    uint8_t mood;
    uint16_t mood_ticks;
    uint8_t habit;
    uint8_t beat; /* how many columns a patrol flies to the right of its perch */
    uint16_t watch_ticks;
} owl;

/* How things stand for all the owls of a place. */
typedef struct vigil {
    int32_t alert;
    bool roused; /* by the ledger's theft: they see through walls and never give up */
} vigil;

extern const rp_type owl_type;

owl owl_on(cell perch);

/* Seats the owls that a place has at an alert, and gives their number. */
uint8_t owls_roost(owl *birds, place where, int32_t alert);

/* Whether the mark is that of an owl which has a perch at this alert. */
bool mark_is_perch(uint8_t found, int32_t alert);

/* Whether the thief is in the room of its perch. */
bool owl_shares_room(const owl *bird, const visit *here);

/* How long its eyes stay shut: 0 if they are open. */
int32_t owl_sleep_left(const owl *bird);

/* Whether it would see a thief whose chest was there, were its eyes open. */
bool owl_covers(const owl *bird, const map *plan, point chest, int32_t range);
int32_t owl_range(int32_t alert, bool in_light);

static inline bool owl_patrols_left(const owl *bird) {
    return bird->watch_ticks >= WATCH_TICKS / 2;
}

/* One tick, in which a lured owl makes for `lure`. Gives whether it has caught the thief. */
bool owl_tick(owl *bird, const visit *here, vigil night_watch, point lure, stage *on);

/* Something was thrown: an owl in the thief's room, or at his heels, goes after it. */
void owl_distract(owl *bird, const visit *here, vigil night_watch);

/* Something was heard: a perched owl in the thief's room cries. Gives whether this one did. */
bool owl_startle(owl *bird, const visit *here, stage *on);
