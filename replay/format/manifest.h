/* demo.json: what a demo is, and a digest of each of its files. */
#pragma once

#include "sim/session.h"

/* Zero is no demo, as for the parent of the first one. */
typedef uint64_t rp_digest;

typedef struct rp_manifest {
    json_t *json;
    uint32_t format, tick_rate;
    rp_word frame; /* "640x360 indexed"; empty in format 1 */
    rp_digest digest, parent;
    uint32_t ticks;   /* 0 while it is unfinished */
    rp_outcome ended; /* RP_PLAYING while it is unfinished */
    bool by_game;     /* a tick ended it, rather than the window or a script */
} rp_manifest;

/* As a manifest has it. */
rp_word rp_frame_shape(const rp_game *game);

/* An unfinished one, without its digest. */
rp_manifest rp_manifest_new(const rp_runtime *runtime, const rp_start_params *params,
                            rp_digest parent);
void rp_manifest_free(rp_manifest *manifest);

void rp_manifest_note_file(rp_manifest *manifest, const char *name, uint64_t digest);

/* Sets the digest from all the rest, and replaces `text` with the file. */
void rp_manifest_encode(rp_manifest *manifest, rp_buffer *text);

/* Reads the one in the demo directory `folder`, which must be this game's. */
bool rp_manifest_load(const rp_runtime *runtime, const char *folder, rp_manifest *manifest,
                      rp_error *error);

/* Each returns whether the manifest has such an entry. */
bool rp_manifest_file(const rp_manifest *manifest, const char *name, uint64_t *digest);
bool rp_manifest_asset(const rp_manifest *manifest, const char *pack, uint64_t *hash);

/* Whether the build that recorded it had a control, axis or setting of that name, or may have. */
bool rp_manifest_may_have_input(const rp_manifest *manifest, const char *name);

/* The file of a demo that holds a key as it first was. */
rp_word rp_snapshot_file(const rp_runtime *runtime, uint32_t key);
