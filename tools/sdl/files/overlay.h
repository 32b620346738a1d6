/* The files that one process of the game sees. Each comes from the demo, or at first touch goes
 * into it. Whatever the game writes is held in memory. */
#pragma once

#include "files/places.h"
#include "sim/store.h"

/* How the game's descriptors of those files are named, before a node's number. */
#define OVERLAY_FILE_LABEL "file:"

typedef struct node {
    char *name;
    rp_opened_kind kind;
    uint64_t size;
    char *source;  /* the real file or folder that it stands for, if any */
    int contents;  /* a memory file, or -1 */
    bool is_noted; /* the demo has what it takes to replay without the source */
    bool is_changed;

    /* For live play. */
    char *target;
    uint64_t kept_stamp;
    bool is_unsaved; /* the last try to keep it failed */
} node;

typedef struct overlay {
    rp_store *store; /* of the session that is running it */
    rp_buffer recorded;
    json_t *entries, *numbers; /* offsets in `recorded` by name; nodes by name and by real path */
    node **nodes;
    size_t count;
    uint64_t copied_size;
    bool has_read_a_save;
} overlay;

overlay *overlay_new(rp_store *store);
overlay *overlay_copy(const overlay *original);
void overlay_free(overlay *files);

/* The first time, finds out what is there. `at` must have a name. */
node *overlay_find(overlay *files, const place *at);

/* In the order of their bytes. */
void overlay_list(overlay *files, const place *folder, rp_strings *names);

/* Like the system calls, these give a descriptor or 0, or else a negated errno. */
int overlay_open(overlay *files, const place *at, int flags);
int overlay_make_folder(overlay *files, const place *at);
int overlay_remove(overlay *files, const place *at, bool is_folder);
int overlay_rename(overlay *files, const place *from, const place *to);

uint64_t node_size(const node *file);

/* A descriptor of its own for what `descriptor` is open on. */
int descriptor_reopen(int descriptor, int flags);

/* Replaces `contents` with all of a memory file. */
void descriptor_read(int descriptor, rp_buffer *contents);

/* A memory file with those contents, or -1. */
int memory_file_new(const char *label, rp_span contents);
