/* Demos end to end on one timeline, and the tick of them that is on show. One is open at a time.
 * Nothing that a demo or the game does makes a reel fail: ticks that cannot be played are a gap,
 * which has a reason. */
#ifndef RP_WATCH_REEL_H
#define RP_WATCH_REEL_H

#include "demo/compare.h"
#include "os/folder.h"
#include "os/guard.h"
#include "watch/mixer.h"

#define RP_NO_TICK UINT32_MAX

typedef struct rp_gap {
    uint32_t from, until; /* `until` is past it */
    rp_error why;
} rp_gap;

typedef struct rp_part {
    char *path;
    uint64_t start; /* its place on the timeline */
    uint32_t ticks;
    rp_outcome ended;

    /* What has been found so far. Each tick is the first one known, or RP_NO_TICK. */
    uint32_t parts_at[RP_CHANNEL_COUNT];
    uint32_t *marks;
    uint32_t mark_count;
    rp_gap *gap; /* the one that was met last, or NULL */
    bool scouted;
} rp_part;

/* A part, opened. */
typedef struct rp_deck {
    rp_part *part;
    rp_demo *demo; /* NULL if it would not open */
    rp_playback *playback;
} rp_deck;

typedef struct rp_reel {
    rp_guard guard;
    rp_part *parts;
    size_t part_count;
    uint64_t length;
    bool reanchored;

    uint64_t position;
    rp_deck deck;
    /* The session and its frame. In a gap they are those of the tick before it, or else NULL and
     * the last picture that there was. */
    const rp_session *session;
    rp_image picture;
    rp_buffer before;  /* the snapshot of the tick before the session's, in this build's schema */
    uint64_t showings; /* goes up whenever these change */

    rp_deck scout;
} rp_reel;

/* `paths` has at least one. Nothing is on show until the first rp_reel_go. */
rp_reel *rp_reel_new(rp_guard guard, const rp_strings *paths);
void rp_reel_free(rp_reel *reel);

/* Shows a position, or the last one, and compares it with the recording. A mixer, if one is given,
 * hears that tick. */
void rp_reel_go(rp_reel *reel, uint64_t position, rp_mixer *mixer);

void rp_reel_set_reanchored(rp_reel *reel, bool reanchored);

/* Checks a little more of the state and sound of every tick, from the start of each demo, so that
 * marks and the first divergence are known before they are reached. Returns whether there is more
 * to do. */
bool rp_reel_scout(rp_reel *reel);

static inline uint32_t rp_reel_tick(const rp_reel *reel) {
    return (uint32_t)(reel->position - reel->deck.part->start);
}

/* The gap that the position is in, or NULL. */
const rp_gap *rp_reel_gap(const rp_reel *reel);

/* The channels that have parted from the recording by that tick. */
rp_channels rp_part_parted(const rp_part *part, uint32_t tick);

/* The first tick on which any did. */
uint32_t rp_part_divergence(const rp_part *part);

typedef enum rp_mark_kind {
    RP_MARK_SAVE,
    RP_MARK_DEATH,
    RP_MARK_REPORTED,
    RP_MARK_DIVERGENCE,
    RP_MARK_GAP,
    RP_MARK_KINDS,
} rp_mark_kind;

typedef void rp_mark_visitor(void *context, rp_mark_kind kind, uint64_t position);

void rp_reel_visit_marks(const rp_reel *reel, rp_mark_visitor *visit, void *context);

#endif
