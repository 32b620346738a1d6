/* What home and the libraries share: the thief in a place, its fires, dust and doors. */
#pragma once

#include "library/body.h"
#include "library/cues.h"
#include "library/traces.h"
#include "scene/soundscape.h"

/* The doors of both scenes from here up are the tunnels, one a library. */
enum { FIRST_TUNNEL_DOOR = 8 };

typedef enum phase {
    PHASE_ENTERING, /* he can move already */
    PHASE_ROAMING,
    PHASE_SELLING,
    PHASE_LEAVING,
    PHASE_CAUGHT,
    PHASE_SLEEPING,
    PHASE_WAKING,
    PHASE_COMING_ROUND, /* in bed, after being caught */
} phase;

typedef struct visit {
    uint8_t place;
    uint8_t phase;
    uint8_t phase_ticks;
    uint16_t clock; /* for flames and breathing, which must run on through a save */
    body thief;
    traces traces;
    uint8_t swept; /* of this room, in percent */
    int8_t tunnel; /* that he is leaving by, or NONE for the street */
} visit;

extern const rp_type visit_type;

typedef enum use_kind {
    USE_NOTHING,
    USE_FIRE,
    USE_STREET_DOOR,
    USE_TUNNEL,
    USE_BED,
    USE_DESK,
    USE_BELL,
    USE_BOOK,
    USE_INKWELL,
    USE_LADDER,
    USE_SET_DOWN,
} use_kind;

/* What the action key would do. The rules and the prompt ask the same function. */
typedef struct use {
    use_kind kind;
    int32_t which;
    point at; /* where it stands, in pixels */
} use;

static inline bool visit_is_free(const visit *here) {
    return here->phase == PHASE_ENTERING || here->phase == PHASE_ROAMING;
}

/* Stands the thief on a mark. The place and its traces are set already. */
void visit_arrive(visit *here, uint8_t on_mark);

void visit_begin(visit *here, phase next);

/* How far the phase has run, as a fraction. Roaming has no end, and gives 0. */
int32_t visit_progress(const visit *here);

/* Lets a tick pass, and gives whether the phase has run its time. */
bool visit_advance(visit *here);

void visit_move(visit *here, const terrain *around, stage *on);

/* His steps, and silence as he is caught or falls asleep. */
void visit_listen(const visit *here, soundscape *heard);

/* The nearest thing on the map that is within reach. */
use visit_use(const visit *here);

void visit_toggle_fire(visit *here, use fire, stage *on);

/* Begins to leave by a door or a tunnel. */
void visit_step_out(visit *here, use door, stage *on);
