/* trace.bin: the snapshot of every tick, each as its changes from the one before. A record holds a
 * batch of ticks and starts from nothing, so it can be read alone. The sounds of that batch follow
 * in a record of their own. */
#pragma once

#include "format/records.h"

typedef struct rp_trace_batch {
    rp_buffer changes, last, sounds;
    uint32_t first_tick;
} rp_trace_batch;

/* Returns false, and adds nothing, if the batch is full. To start a new one, which takes any tick,
 * set `changes.size` and `sounds.size` to 0. */
bool rp_trace_add(rp_trace_batch *batch, uint32_t tick, rp_span snapshot, rp_span sound);
void rp_trace_batch_free(rp_trace_batch *batch);

/* Replaces `snapshot` with that of `tick`. Returns whether the file could give it. */
bool rp_trace_find(rp_file *file, uint32_t tick, rp_buffer *snapshot);

/* Replaces `sound` with the encoded one of `tick`, which is empty if the file has none. */
void rp_trace_find_sound(rp_file *file, uint32_t tick, rp_buffer *sound);
