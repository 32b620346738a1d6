/* What every slot machine has: a stake, a spin whose reels stop in turn, and a row of buttons. */
#pragma once

#include "scene/scene.h"

/* Longer than any spin, so that reels drawn at this tick are at rest. */
enum { CABINET_AT_REST = 600 };

typedef enum cabinet_phase {
    CABINET_READY,
    CABINET_SPIN,
    CABINET_TALLY, /* paid already, and showing why */
    CABINET_RESULT,
} cabinet_phase;

/* Each machine gives these its own sounds. */
typedef enum cabinet_cue {
    CABINET_CUE_START = FIRST_SCENE_CUE,
    CABINET_CUE_RATCHET,
    CABINET_CUE_STOP, /* `amount` is the reel */
    FIRST_MACHINE_CUE,
} cabinet_cue;

typedef struct cabinet {
    uint8_t phase;
    uint16_t ticks; /* into the spin, and CABINET_AT_REST outside one */
    bool hurried;
    uint8_t chip;
    ticket ticket;
    int32_t stake; /* of the latest spin */
    int64_t payout;
} cabinet;

extern const rp_type cabinet_type;

#define IDLE_CABINET ((cabinet){.ticks = CABINET_AT_REST})

/* Whether the player pressed the big button, or clicked `handle`, a part of the machine. */
bool cabinet_pressed(stage *on, rect handle);

/* A tick between spins. True if a stake was taken: the machine then draws its outcome. */
bool cabinet_start(cabinet *play, stage *on, rect handle);

/* A tick of a spin, given each reel's stop tick in rising order. True once all are at rest. */
bool cabinet_turn(cabinet *play, stage *on, rect handle, const int32_t *stop_ticks, size_t reels);

/* Pays so many stakes, and moves on to the result. */
void cabinet_pay(cabinet *play, stage *on, int32_t stakes, uint8_t feats);

leaving cabinet_way_out(const cabinet *play);

/* Whether `leave` must pay. A spin that the demo's end cuts off is paid as it would have been;
 * one that the player walks away from is forfeited. */
bool cabinet_is_cut_off(const cabinet *play, const stage *on);

/* "Win $500", "Stake returned" or "No win". */
line cabinet_verdict(const cabinet *play, const view *seen);

/* A machine's message, in large letters if they fit. */
void cabinet_display(canvas *screen, rect area, const char *text, uint8_t colour);

/* The buttons along the foot of the screen. `won` is as much of the payout as has been shown. */
void cabinet_draw(canvas *screen, const cabinet *play, int64_t won, const view *seen);
