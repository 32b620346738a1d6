#include "base/bytes.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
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

void rp_buffer_add_text(rp_buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const size_t room = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    va_start(arguments, format);
    vsnprintf((char *)rp_buffer_extend(buffer, room), room, format, arguments);
    va_end(arguments);
    buffer->size--;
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

rp_span rp_span_of_text(const char *text) {
    return (rp_span){.bytes = (const uint8_t *)text, .size = strlen(text)};
}

bool rp_span_contains(rp_span span, const char *text) {
    while (span.size > 0 && (span.bytes[0] != (uint8_t)text[0] || !rp_span_starts(span, text))) {
        rp_span_take(&span, 1);
    }
    return span.size > 0;
}

void rp_base64(rp_span bytes, rp_buffer *text) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < bytes.size; at += 3) {
        const size_t left = bytes.size - at;
        const uint32_t bits = (uint32_t)bytes.bytes[at] << 16 |
                              (left > 1 ? (uint32_t)bytes.bytes[at + 1] << 8 : 0) |
                              (left > 2 ? bytes.bytes[at + 2] : 0);
        uint8_t *out = rp_buffer_extend(text, 4);
        for (size_t i = 0; i < 4; i++) {
            out[i] = (uint8_t)(i <= left ? digits[bits >> (18 - 6 * i) & 63] : '=');
        }
    }
}
