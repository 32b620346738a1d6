/* A scene: one const descriptor, named in scenes.h. Zero means the default. */
#pragma once

#include "gfx/font.h"
#include "gfx/sprite.h"
#include "scene/fixed.h"
#include "scene/soundscape.h"
#include "scene/stage.h"
#include "scene/words.h"

/* The most bytes that a scene's state and effects may take. */
enum { SCENE_STATE_ROOM = 48 << 10, SCENE_EFFECTS_ROOM = 8 << 10 };

/* The bar with the title, bank, HELP and EXIT covers this much of the top of a table. */
enum { BAR_HEIGHT = 22 };

/* What drawing may read besides a scene's own state and effects. */
typedef struct view {
    const animation *art; /* in the order of the scene's names */
    language language;
    const wallet *wallet;
    const struct story *story;
    point pointer;
    const struct scene *const *scenes;
    const int64_t *labels; /* by control, as from RP_EVENT_LABEL; 0 or NULL for the default */
} view;

static inline const char *say(const view *seen, const phrase *what) {
    return what->in[seen->language];
}

/* What the player's own key or button for a control is called. */
line key_label(const view *seen, control which);

/* Puts that label for each control that is named in brackets: "[confirm]: deal" gives
 * "Space: deal", or "A: deal". A part such as "< or [pointer]>" is left out if a control in it is
 * not bound, as some are not on a pad. Help pages get this by themselves. */
line say_keys(const view *seen, const phrase *what);
void keys_fill(const view *seen, const char *text, char *filled, size_t size);

/* What Escape and EXIT do to a table just now. */
typedef enum leaving {
    LEAVING_IS_FREE,
    LEAVING_FORFEITS, /* the leave dialog opens, and freezes the scene */
    LEAVING_WAITS,    /* it is queued until leaving is free */
    LEAVING_BACKS_UP, /* the scene takes Escape, to drop a selection, say; EXIT leaves at once */
} leaving;

typedef enum furniture {
    FURNITURE_NONE,
    FURNITURE_WHEEL_TABLE,
    FURNITURE_CARD_TABLE,
    FURNITURE_ROUND_TABLE,
    FURNITURE_RED_CABINET,
    FURNITURE_GREEN_CABINET,
    FURNITURE_PODIUM,
    FURNITURE_PARLOUR_TABLE,
    FURNITURE_POKER_TABLE,
    FURNITURE_SHOTGUN_TABLE,
    FURNITURE_MAHJONG_TABLE,
} furniture;

/* Sets of furniture, a bit a kind. */
enum {
    BACK_ROOM_TABLES =
        1 << FURNITURE_ROUND_TABLE | 1 << FURNITURE_POKER_TABLE | 1 << FURNITURE_SHOTGUN_TABLE,
    PARLOUR_TABLES = 1 << FURNITURE_PARLOUR_TABLE | 1 << FURNITURE_MAHJONG_TABLE,
};

/* Where a table stands in the hall. */
typedef struct station {
    char mark; /* its letter in the hall's map, and its id for good */
    furniture furniture;
} station;

/* Something that a regular can ask for: so many matches here with these feats. */
typedef struct errand {
    phrase wording; /* for line_counted: "Win {#}{+ more} {spin|spins} at roulette" */
    uint8_t feats;
    uint8_t fewest, most;
    int32_t reward_each;
} errand;

typedef struct scene {
    const char *name; /* as in scenes.h */
    phrase title;
    const char *const *art; /* the names it needs from its pack, ending in NULL */
    size_t art_in_columns;  /* so many of them, from the first, get their sprites' `columns` */
    const rp_sound *sounds; /* by cue; the common cues have theirs already */
    size_t sound_count;
    bool has_own_fanfare; /* for a win, which the common one would clash with */
    piece_id music;
    ambience ambience;
    station station;
    bool shows_aim; /* a place that has the night's aim along its foot; a table has its own in its
                       bar */
    const errand *errands; /* add new ones last: a saved contract finds its wording by place */
    size_t errand_count;

    /* Each page is paragraphs separated by newlines. A tab starts a row's right-hand column. */
    const phrase *help;
    size_t help_pages;

    /* Sets up the state, which is all zero, as the effects are. */
    void (*enter)(void *state, stage *on);
    void (*tick)(void *state, stage *on);

    /* The player leaves or the demo ends: settle, store or let go. A ticket that is still open
     * afterwards is forfeited. */
    void (*leave)(void *state, stage *on);

    /* A scene with this is a table: it gets the bar, and Escape is handled for it. */
    leaving (*leaving)(const void *state);

    /* What the leave dialog says, at a table where leaving does not lose the whole stake. A place
     * may say it over its pause menu. */
    line (*leave_warning)(const void *state, const view *seen);

    void (*animate)(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic);

    /* Changes what is to be heard just now. `heard` comes with the scene's music and ambience, and
     * at a table with a tension that grows with the share of the bank at stake. */
    void (*listen)(const void *state, soundscape *heard);

    /* Paints every pixel. It runs only with its art, unless `runs_without_art`. */
    void (*draw)(canvas *screen, const void *state, const void *effects, const view *seen);
    bool runs_without_art;

    bool (*captures_mouse)(const void *state);

    /* Draws over the picture, for someone who watches a replay, what the player could not see. */
    void (*reveal)(canvas *screen, const void *state, const void *effects, const view *seen);

    /* While the state holds something drawn but not yet shown, on which play still depends: a
     * number that names that deal, as from stage_new_secret. Otherwise 0. No replay gives away a
     * deal that the live game still has. A key that stores one has a `secret` too. */
    uint64_t (*secret)(const void *state);
} scene;
