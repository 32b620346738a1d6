/* What the rules of both scenes tell their effects. Places are in pixels of the map. */
#pragma once

#include "scene/stage.h"

typedef enum thief_cue {
    CUE_DUST = FIRST_SCENE_CUE, /* amount: how many puffs */
    CUE_JUMP,
    CUE_LAND,
    CUE_BOUNCE,
    CUE_HIGH_BOUNCE,
    CUE_NEW_ROOM, /* x, y: how far the view moved */
    CUE_KINDLE,
    CUE_SNUFF,
    CUE_DOOR,
    CUE_LULLABY,
    CUE_LIFT,
    CUE_SET_DOWN,
    CUE_BOOK,
    CUE_THROW,
    CUE_CLINK,
    CUE_BELL,
    CUE_CRY,
    CUE_FLAP,
    CUE_CAUGHT,
    CUE_REMARK, /* amount: which */
    CUE_GRAPPLE,
    CUE_PICK,
    CUE_UNLOCK,
    CUE_NOISE,
    CUE_SMASH,
    CUE_ALARM,
    CUE_RECORD,
    THIEF_CUE_END,
} thief_cue;

typedef enum remark {
    REMARK_NONE,
    REMARK_SAVED,
    REMARK_WOKE,
    REMARK_TIDIED,
    REMARK_NO_ROOM,
    REMARK_NOTHING_TO_THROW,
    REMARK_RIGHT_BOOK,
    REMARK_WRONG_BOOK,
    REMARK_UNREAD_BOOK,
    REMARK_WELCOME,
    REMARK_RESTOCKED,
    REMARK_RARE_BOOK,
    REMARK_LEDGER,
    REMARK_NOISE,
    REMARK_CRYPT, /* one for each vault */
    REMARK_ATTIC,
    REMARK_HIDDEN_ROOM,
    REMARK_STACKS,
    REMARK_COUNT,
} remark;

extern const rp_sound thief_sounds[THIEF_CUE_END];

static inline void cue_at(stage *on, thief_cue kind, point at, int32_t amount) {
    rp_cue_raise(on->cues, (rp_cue){kind, at.x, at.y, amount});
}

static inline void cue_remark(stage *on, remark made) {
    cue_at(on, CUE_REMARK, (point){0, 0}, (int32_t)made);
}
