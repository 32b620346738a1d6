/* What the replay browser lists, apart from any window. Listing reads only names; a demo is looked
 * into when it is first asked about. An item keeps its index for the life of the list. */
#pragma once

#include "format/corpus.h"
#include "format/notes.h"
#include "format/outline.h"
#include "jobs/guard.h"

#define RP_NO_ITEM SIZE_MAX

enum { RP_THUMBNAIL_WIDTH = 214, RP_THUMBNAIL_HEIGHT = 120 };

typedef enum rp_demo_origin { RP_PLAYED, RP_BRANCH, RP_KEPT_COPY, RP_ELSEWHERE } rp_demo_origin;

typedef struct rp_listed_demo {
    char *path;
    rp_demo_origin origin;
    size_t original; /* of a branch, or RP_NO_ITEM */
    bool has_branches;
    bool gone;

    bool read;          /* the following are known */
    rp_outline outline; /* with only its best few moments of each kind, the best first */
    rp_notes notes;
    uint64_t bytes;
    bool kept;
    bool quiet;  /* nothing happened in it, and nobody has done anything with it */
    char *fault; /* why it cannot be watched, or NULL */
    char *words; /* that a search looks through, or NULL until one does */

    bool pictured;      /* so are these */
    rp_image thumbnail; /* true colour; no pixels if the demo gives none */
    bool other_version;
    uint32_t mark_count;
} rp_listed_demo;

typedef struct rp_demo_list {
    rp_guard guard;
    rp_path path;
    const rp_corpus *corpus; /* NULL for a profile's own demos, which alone can be changed */
    rp_listed_demo *items;   /* those that were played or sent come first, newest first */
    size_t count;
    size_t read_count;
    uint64_t bytes;           /* of those that have been read */
    const rp_strings *in_use; /* optional: absolute paths of demos, which are not to be deleted */
} rp_demo_list;

/* What was played on a profile, its branches, and the copies kept in it. The folder need not exist.
 */
rp_demo_list *rp_demo_list_of_profile(rp_guard guard, const char *profile);

/* A demo, or a folder or zip of them. It fails if there is none. The corpus must outlive it. */
rp_demo_list *rp_demo_list_of_path(rp_guard guard, rp_corpus *corpus, const char *path,
                                   rp_error *error);

void rp_demo_list_free(rp_demo_list *listing);

/* Takes in the branches and copies that a profile has gained since. */
void rp_demo_list_refresh(rp_demo_list *listing);

/* Whether the game recorded it there and it still has that name, and the newest of those. */
bool rp_has_own_name(const rp_listed_demo *item);
size_t rp_demo_list_newest(const rp_demo_list *listing);

const rp_listed_demo *rp_demo_list_read(rp_demo_list *listing, size_t index);

/* Reads it anew, after a change on disk. */
const rp_listed_demo *rp_demo_list_reread(rp_demo_list *listing, size_t index);

/* Reads one more. Returns false if all have been. */
bool rp_demo_list_read_on(rp_demo_list *listing);

/* Shows its best moment, or else its middle, or another tick if that is dark. Thumbnails that were
 * made long ago are let go. */
void rp_demo_list_picture(rp_demo_list *listing, size_t index);

/* "2026-03-14 21:05", from its name or else its files; empty for one out of a zip. */
rp_word rp_demo_list_date(const rp_demo_list *listing, size_t index);

/* Its path below the demo list's. */
rp_path rp_demo_list_name(const rp_demo_list *listing, size_t index);

/* Whether it begins a playthrough, which goes on to the next that does. Parents are not followed,
 * so a playthrough stays whole when some of its demos are deleted. */
static inline bool rp_begins_playthrough(const rp_listed_demo *item) {
    return item->fault == NULL && item->outline.parent == 0;
}

/* Gives the indices of its playthrough's demos, oldest first, for the caller to free. One that was
 * cut short is left out if play went on from the save before it. A branch or a copy stands alone.
 */
size_t *rp_demo_list_playthrough(rp_demo_list *listing, size_t index, size_t *count);
