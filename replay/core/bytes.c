#include "core/bytes.h"

#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

void rp_buffer_free(rp_buffer *buffer) {
    free(buffer->bytes);
    *buffer = (rp_buffer){0};
}

uint8_t *rp_buffer_extend(rp_buffer *buffer, size_t size) {
    const size_t needed = buffer->size + size;
    if (needed > buffer->room || buffer->bytes == NULL) {
        buffer->room = needed + needed / 2 + 64;
        buffer->bytes = rp_resize(buffer->bytes, buffer->room);
    }
    buffer->size = needed;
    return buffer->bytes + needed - size;
}

void rp_buffer_add(rp_buffer *buffer, const void *bytes, size_t size) {
    if (size > 0) {
        memcpy(rp_buffer_extend(buffer, size), bytes, size);
    }
}

void rp_buffer_add_number(rp_buffer *buffer, uint64_t value, size_t size) {
    rp_put_number(rp_buffer_extend(buffer, size), value, size);
}

void rp_buffer_assign(rp_buffer *buffer, const void *bytes, size_t size) {
    buffer->size = 0;
    rp_buffer_add(buffer, bytes, size);
}

void rp_buffer_add_piece(rp_buffer *buffer, rp_span piece) {
    rp_buffer_add_number(buffer, piece.size, sizeof(uint32_t));
    rp_buffer_add(buffer, piece.bytes, piece.size);
}

rp_span rp_span_take(rp_span *span, size_t size) {
    if (size > span->size) {
        *span = (rp_span){.overrun = true};
        return *span;
    }
    const rp_span taken = {.bytes = span->bytes, .size = size};
    if (size > 0) {
        span->bytes += size;
        span->size -= size;
    }
    return taken;
}

uint64_t rp_span_take_number(rp_span *span, size_t size) {
    const rp_span taken = rp_span_take(span, size);
    return rp_get_number(taken.bytes, taken.size);
}

rp_span rp_span_take_piece(rp_span *span) {
    const size_t size = (size_t)rp_span_take_number(span, sizeof(uint32_t));
    return rp_span_take(span, size);
}

bool rp_span_equal(rp_span a, rp_span b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.bytes, b.bytes, a.size) == 0);
}
