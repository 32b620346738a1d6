/* Writing and reading little-endian bytes. */
#pragma once

#include "base/error.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Owned, growing bytes. Zero is an empty buffer. */
typedef struct rp_buffer {
    uint8_t *bytes;
    size_t size, room;
} rp_buffer;

void rp_buffer_free(rp_buffer *buffer);

/* Adds `size` bytes for the caller to fill. */
uint8_t *rp_buffer_extend(rp_buffer *buffer, size_t size);

void rp_buffer_add(rp_buffer *buffer, const void *bytes, size_t size);
void rp_buffer_add_number(rp_buffer *buffer, uint64_t value, size_t size);
void rp_buffer_add_text(rp_buffer *buffer, const char *format, ...) RP_PRINTF(2);
void rp_buffer_assign(rp_buffer *buffer, const void *bytes, size_t size);

/* Borrowed bytes, read from the front. Reading past the end gives zeros and sets `overrun`. */
typedef struct rp_span {
    const uint8_t *bytes;
    size_t size;
    bool overrun;
} rp_span;

static inline rp_span rp_span_of(const rp_buffer *buffer) {
    return (rp_span){.bytes = buffer->bytes, .size = buffer->size};
}

rp_span rp_span_take(rp_span *span, size_t size);
uint64_t rp_span_take_number(rp_span *span, size_t size);

/* Copies the next bytes, which must be there, into a variable. */
#define RP_TAKE_INTO(span, variable)                                                               \
    memcpy(&(variable), rp_span_take(span, sizeof(variable)).bytes, sizeof(variable))

/* A piece is a 32-bit size and that many bytes. */
rp_span rp_span_take_piece(rp_span *span);
void rp_buffer_add_piece(rp_buffer *buffer, rp_span piece);

rp_span rp_span_of_text(const char *text);
bool rp_span_equal(rp_span a, rp_span b);
bool rp_span_contains(rp_span span, const char *text);

/* Inline, as each line of a log is asked for several constants. */
static inline bool rp_span_starts(rp_span span, const char *text) {
    const size_t size = strlen(text);
    return size == 0 || (span.size >= size && memcmp(span.bytes, text, size) == 0);
}

/* Whether exactly all of it was read. */
static inline bool rp_span_spent(const rp_span *span) {
    return span->size == 0 && !span->overrun;
}

static inline void rp_put_number(uint8_t *at, uint64_t value, size_t size) {
    for (size_t i = 0; i < size; i++) {
        at[i] = (uint8_t)(value >> (8 * i));
    }
}

static inline uint64_t rp_get_number(const uint8_t *at, size_t size) {
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++) {
        value |= (uint64_t)at[i] << (8 * i);
    }
    return value;
}

/* Adds the bytes to `text` in Base64. */
void rp_base64(rp_span bytes, rp_buffer *text);
