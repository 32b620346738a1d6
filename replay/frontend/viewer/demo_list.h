/* What the replay browser lists, apart from any window. Listing reads only names; a demo is looked
 * into when it is first asked about. */
#pragma once

#include "format/corpus.h"
#include "viewer/timeline.h"

enum { RP_THUMBNAIL_WIDTH = 214, RP_THUMBNAIL_HEIGHT = 120 };

typedef struct rp_listed_demo {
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
} rp_listed_demo;

typedef struct rp_demo_list {
    rp_guard guard;
    rp_path path;
    const rp_corpus *corpus; /* NULL for a profile's own demos, which alone can be deleted */
    rp_listed_demo *items;   /* newest first */
    size_t count;
} rp_demo_list;

/* What was played on a profile, and the copies kept in it. The folder need not exist. */
rp_demo_list *rp_demo_list_of_profile(rp_guard guard, const char *profile);

/* A demo, or a folder or zip of them. It fails if there is none. The corpus must outlive it. */
rp_demo_list *rp_demo_list_of_path(rp_guard guard, rp_corpus *corpus, const char *path,
                                   rp_error *error);

void rp_demo_list_free(rp_demo_list *listing);

const rp_listed_demo *rp_demo_list_read(rp_demo_list *listing, size_t index);

/* Shows the middle of the demo, or another tick if that is dark. Thumbnails far from it in the list
 * are let go. */
void rp_demo_list_picture(rp_demo_list *listing, size_t index);

/* A true-colour copy, shrunk by the least whole number that makes it fit. The caller frees it. */
rp_image rp_thumbnail(const rp_image *image, uint32_t width, uint32_t height);

/* "2026-03-14 21:05", from its name or else its files; empty for one out of a zip. */
rp_word rp_demo_list_date(const rp_demo_list *listing, size_t index);

/* Its path below the demo list's. */
rp_path rp_demo_list_name(const rp_demo_list *listing, size_t index);

/* Adds the demos that led to this one, itself and those that followed from it, oldest first. */
void rp_demo_list_playthrough(rp_demo_list *listing, size_t index, rp_strings *paths);

/* A kept demo cannot be deleted. */
bool rp_demo_list_set_kept(rp_demo_list *listing, size_t index, bool kept, rp_error *error);

/* Copies a demo into a profile, apart from the demos played there so that it can never be taken for
 * lost progress. */
bool rp_demo_list_keep_copy(const rp_demo_list *listing, size_t index, const char *profile,
                            rp_path *copy, rp_error *error);

bool rp_demo_list_may_delete(rp_demo_list *listing, size_t index, rp_error *error);
bool rp_demo_list_delete(rp_demo_list *listing, size_t index, rp_error *error);
