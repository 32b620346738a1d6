/* What `frames` prints: the frame and sound of tick after tick, by which one build shows them to
 * another. Only the rows that have changed are sent, and only one frame is ever held. */
#pragma once

#include "format/demo.h"

/* Adds the last tick, whose outputs have been made. `last` starts as zeros, for the caller to free.
 */
void rp_stream_add(rp_image *last, const rp_session *session, uint64_t frame_hash, rp_buffer *out);

typedef struct rp_stream {
    rp_program *program; /* NULL once there is no more */
    uint32_t next_tick;
    rp_image frame;
    uint64_t frame_hash;
    rp_buffer bytes;
    rp_span sound; /* encoded */
} rp_stream;

/* Asks `reference` for those ticks of the demo. An empty name gives a stream that has none. */
rp_stream rp_stream_open(const char *reference, const rp_demo *demo, uint32_t first, uint32_t last);
void rp_stream_close(rp_stream *stream);

/* Reads on to `tick`, and gives the channels on which the reference has there what was recorded. */
rp_channels rp_stream_seek(rp_stream *stream, const rp_demo *demo, uint32_t tick);
