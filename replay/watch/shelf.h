/* What the replay browser lists, apart from any window. Listing reads only names; a demo is looked
 * into when it is first asked about. */
#ifndef RP_WATCH_SHELF_H
#define RP_WATCH_SHELF_H

#include "demo/corpus.h"
#include "watch/reel.h"

enum { RP_THUMBNAIL_WIDTH = 214, RP_THUMBNAIL_HEIGHT = 120 };

typedef struct rp_shelved {
    char *path;

    bool read; /* the following are known */
    rp_digest digest, parent;
    uint32_t ticks;
    rp_outcome ended;
    bool kept;
    char *fault; /* why it cannot be watched, or NULL */

    bool pictured;      /* so are these, and the length of an unfinished one */
    rp_image thumbnail; /* true colour; no pixels if the demo gives none */
    bool other_version;
    uint32_t mark_count;
} rp_shelved;

typedef struct rp_shelf {
    rp_guard guard;
    rp_path path;
    const rp_corpus *corpus; /* NULL for a profile's own demos, which alone can be deleted */
    rp_shelved *items;       /* newest first */
    size_t count;
} rp_shelf;

/* What was played on a profile, and the copies kept in it. The folder need not exist. */
rp_shelf *rp_shelf_of_profile(rp_guard guard, const char *profile);

/* A demo, or a folder or zip of them. It fails if there is none. The corpus must outlive it. */
rp_shelf *rp_shelf_of_path(rp_guard guard, rp_corpus *corpus, const char *path, rp_error *error);

void rp_shelf_free(rp_shelf *shelf);

const rp_shelved *rp_shelf_read(rp_shelf *shelf, size_t index);

/* Shows the middle of the demo, or another tick if that is dark. Thumbnails far from it in the list
 * are let go. */
void rp_shelf_picture(rp_shelf *shelf, size_t index);

/* A true-colour copy, shrunk by the least whole number that makes it fit. The caller frees it. */
rp_image rp_thumbnail(const rp_image *image, uint32_t width, uint32_t height);

/* "2026-03-14 21:05", from its name or else its files; empty for one out of a zip. */
rp_word rp_shelf_date(const rp_shelf *shelf, size_t index);

/* Its path below the shelf's. */
rp_path rp_shelf_name(const rp_shelf *shelf, size_t index);

/* Adds the demos that led to this one, itself and those that followed from it, oldest first. */
void rp_shelf_playthrough(rp_shelf *shelf, size_t index, rp_strings *paths);

/* A kept demo cannot be deleted. */
bool rp_shelf_set_kept(rp_shelf *shelf, size_t index, bool kept, rp_error *error);

/* Copies a demo into a profile, apart from the demos played there so that it can never be taken for
 * lost progress. */
bool rp_shelf_keep_copy(const rp_shelf *shelf, size_t index, const char *profile, rp_path *copy,
                        rp_error *error);

bool rp_shelf_may_delete(rp_shelf *shelf, size_t index, rp_error *error);
bool rp_shelf_delete(rp_shelf *shelf, size_t index, rp_error *error);

#endif
