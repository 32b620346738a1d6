/* trace.bin: the snapshot of every tick, each as its changes from the one before. A record holds a
 * batch of ticks and starts from nothing, so it can be read alone. */
#ifndef RP_DEMO_TRACE_H
#define RP_DEMO_TRACE_H

#include "demo/records.h"

typedef struct rp_trace_batch {
    rp_buffer changes, last;
    uint32_t first_tick;
} rp_trace_batch;

/* To start a new batch, set `changes.size` to 0. */
void rp_trace_add(rp_trace_batch *batch, uint32_t tick, rp_span snapshot);
void rp_trace_batch_free(rp_trace_batch *batch);

/* Replaces `snapshot` with that of `tick`. Returns whether the file could give it. */
bool rp_trace_find(rp_file *file, uint32_t tick, rp_buffer *snapshot);

#endif
