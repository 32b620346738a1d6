/* All that a scene's rules can reach during one tick. */
#pragma once

#include "scene/controls.h"
#include "scene/moments.h"
#include "scene/wallet.h"

#include <reprise/game.h>

struct scene;
struct story;
struct playthroughs;

/* Cues that every scene may raise, and that have their sounds already. */
typedef enum common_cue {
    CUE_MOVE, /* of a cursor */
    CUE_PRESS,
    CUE_REFUSE,
    CUE_CHIP,
    CUE_WIN, /* raised by settling */
    CUE_LOSE,
    CUE_ARRIVE, /* in a new scene */
    CUE_AIM_DONE,
    FIRST_SCENE_CUE,
} common_cue;

/* What a finished match can have been. Contracts count these, and know nothing else of a scene. */
typedef enum feat {
    FEAT_PLAYED = 1 << 0, /* to its end, rather than forfeited */
    FEAT_WON = 1 << 1,
    FEAT_SPECIAL = 1 << 2, /* the scene's own rarer feat */
} feat;

typedef struct match {
    bool finished;
    uint8_t feats;
    int64_t stake, payout;
} match;

/* A message that shows over any scene for a moment. */
typedef enum notice {
    NOTICE_NONE,
    NOTICE_BANK_SHORT,
    NOTICE_NO_BET,
    NOTICE_LEAVING,
    NOTICE_OVER_LIMIT,
    NOTICE_PATRONS_ONLY
} notice;

/* Where the player stands in a first-person scene, and which way they look. */
typedef struct vantage {
    uint16_t x, y, heading;
} vantage;

extern const rp_type vantage_type;

typedef struct stage {
    const rp_input *input;
    rp_store *store;
    rp_cues *cues;
    rp_random *random; /* this scene's own stream */
    wallet *wallet;
    struct story *story;
    struct playthroughs *playthroughs;
    point arrows; /* -1, 0 or 1 each way: arrows just pressed, and held ones as they repeat */

    const struct scene *const *scenes; /* all of them, ending in NULL */
    const struct scene *came_from;     /* NULL in a demo's first scene */
    uint8_t door;       /* what that scene passed to stage_go, or the profile to the first scene */
    rp_outcome resumed; /* in a demo's first scene, how the last demo ended; else RP_PLAYING */
    uint64_t luck;      /* the profile's own seed, the same in all its demos */
    vantage *way_back;  /* kept while the player is at a table; all zero until the hall sets it */
    uint32_t first_own_moment;

    /* Set by the scene, mostly through the functions below. */
    const char *next;
    uint8_t next_door;
    rp_outcome outcome; /* RP_SAVED and RP_DIED end the demo, and the next starts at home */
    int64_t bet;        /* staked since the world last looked */
    match match;
    notice notice;
    bool pauses; /* opens the pause menu, as Escape does away from the tables */
} stage;

static inline void stage_cue(stage *on, uint32_t kind) {
    rp_cue_raise(on->cues, (rp_cue){.kind = kind});
}

static inline void stage_moment(stage *on, common_moment kind, int64_t amount) {
    rp_moment_raise(on->store, kind, amount);
}

/* One of the scene's own list: see game/scenes.h. */
static inline void stage_own_moment(stage *on, uint32_t kind, int64_t amount) {
    rp_moment_raise(on->store, on->first_own_moment + kind, amount);
}

/* Names the deal that is about to be drawn, without moving the stream. It is never 0. */
static inline uint64_t stage_new_secret(const stage *on) {
    return on->random->state | 1;
}

/* Moves to the named scene when this tick ends. */
void stage_go(stage *on, const char *scene_name, uint8_t door);

/* Shows a notice, with the sound of a refusal. Returns false. */
bool stage_refuse(stage *on, notice why);

/* Whether a round could open with that much. If not, it says why. */
bool stage_allows(stage *on, int64_t amount);

/* The wallet's functions, with the notice that a refusal needs. */
bool stage_stake(stage *on, int64_t amount, ticket *issued);
bool stage_raise(stage *on, ticket held, int64_t amount);

/* Settles and reports the match: as played, as won if it paid more than its stake, and with
 * `feats`. A spent ticket pays and reports nothing. */
void stage_settle(stage *on, ticket *held, int64_t payout, uint8_t feats);

/* Gives up the stake, and reports the match as not played to its end. */
void stage_forfeit(stage *on, ticket *held);

/* Reports a match that had no stake, as played and with `feats`. */
void stage_report(stage *on, uint8_t feats);
