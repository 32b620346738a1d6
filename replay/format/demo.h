/* A demo directory, opened for reading. Opening checks every byte against its digests, so that what
 * differs afterwards is divergence and never damage. The files stay on disk: memory grows only by
 * an index entry for each keyframe. */
#pragma once

#include "format/hashes.h"
#include "format/log.h"
#include "format/manifest.h"
#include "sim/view.h"

enum { RP_TORN_SECONDS = 30 };

/* What it takes to go on from a keyframe. */
typedef struct rp_keyframe_entry {
    uint32_t tick;
    uint64_t state_hash;
    uint64_t offset; /* of its record */
    rp_log_place place;
    rp_input input;
} rp_keyframe_entry;

typedef struct rp_demo {
    const rp_runtime *runtime;
    rp_path path;
    rp_manifest manifest;
    rp_word version;        /* empty if it has none */
    bool has_another_frame; /* in size or pixel format, as far as its manifest tells */
    rp_warnings warnings;

    uint32_t hashed; /* ticks that have hashes */
    uint32_t
        ticks; /* to play: an unfinished demo adds the one that was running, and any with input */
    bool has_end; /* its log reached `end` */

    rp_view *view; /* through its own schema */
    rp_saves saves;
    rp_script head; /* of its log */
    rp_file *inputs, *keyframes, *trace;
    rp_hash_file hashes;
    uint64_t inputs_digest; /* that this build would give the same input, under today's names */
    rp_word lost_input;     /* as rp_script's `lost`, of the whole log */
    rp_keyframe_entry *keyframe_index;
    size_t keyframe_count;
    rp_buffer ending; /* the snapshot after the game has finished; empty in an unfinished demo */
    uint32_t *marks;
    uint32_t mark_count;
    bool has_text; /* that someone typed */

    rp_moments moments;      /* in order; those of `finish` have the tick after the last */
    rp_strings moment_names; /* by their kinds, as this build calls them; none if it kept none */
} rp_demo;

rp_demo *rp_demo_open(const rp_runtime *runtime, const char *path, rp_error *error);
void rp_demo_close(rp_demo *demo);

static inline bool rp_demo_is_finished(const rp_demo *demo) {
    return demo->manifest.ended != RP_PLAYING;
}

/* Whether the tick is among the last of an unfinished demo, whose writes may not all have been
 * made, or may have been lost in a power cut. */
bool rp_demo_may_be_torn_at(const rp_demo *demo, uint32_t tick);

/* Fails if this build has another tick rate, or has lost a name that the input has. It can then
 * play the demo only roughly. */
bool rp_demo_input_fits(const rp_demo *demo, rp_error *error);

/* Whether it has this build's formats and schema, so that it leaves nothing unchecked. */
bool rp_demo_is_current(const rp_demo *demo);

/* Fails if a pack that loaded for the recording is missing now. */
bool rp_demo_has_its_packs(const rp_demo *demo, rp_error *error);

/* The first keyframe at or after `tick`, or `keyframe_count`. */
size_t rp_demo_keyframe_from(const rp_demo *demo, uint32_t tick);

bool rp_demo_keyframe(const rp_demo *demo, size_t entry, rp_buffer *keyframe, rp_error *error);

/* The snapshot of a hashed tick, if its trace or a keyframe has it. */
bool rp_demo_state(const rp_demo *demo, uint32_t tick, rp_buffer *snapshot);

/* The encoded sound of a hashed tick, if that was silent or its trace has it. */
bool rp_demo_sound(const rp_demo *demo, uint32_t tick, rp_buffer *sound);

/* The channels that it has a record of. */
rp_channels rp_demo_channels(const rp_demo *demo);

/* Borrows those of one tick. */
rp_moments rp_demo_moments_at(const rp_demo *demo, uint32_t tick);

/* Whether the build that recorded it had a moment of that name, so that its absence is known. */
static inline bool rp_demo_knows_moment(const rp_demo *demo, const char *name) {
    return rp_strings_have(&demo->moment_names, name);
}

/* How many of this build's kinds it does not know. */
uint32_t rp_demo_newer_moments(const rp_demo *demo);
