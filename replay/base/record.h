/* The shape shared by every binary file: a header, then records that each check themselves. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum { RP_HEADER_SIZE = 8, RP_RECORD_HEAD_SIZE = 24 };

/* Each kind of file has a format version of its own. A build reads every one from 1 up to that
 * which it writes. */
typedef enum rp_file_kind {
    RP_FILE_MANIFEST,
    RP_FILE_HASHES,
    RP_FILE_KEYFRAMES,
    RP_FILE_TRACE,
    RP_FILE_MOMENTS,
    RP_FILE_SAVE,
    RP_FILE_HEAD,
    RP_FILE_FRAMES,
    RP_FILE_OPENED,
} rp_file_kind;

uint32_t rp_format_of(rp_file_kind kind);
bool rp_format_check(rp_file_kind kind, int64_t format, rp_error *error);

/* The four letters that a binary file starts with. */
const char *rp_magic_of(rp_file_kind kind);

void rp_header_add(rp_buffer *out, rp_file_kind kind);

/* Gives the format, or 0 on failure. */
uint32_t rp_header_check(rp_span header, rp_file_kind kind, rp_error *error);

/* What a binary file's digest starts from, so that it covers the format too. */
static inline uint64_t rp_digest_start(uint32_t format) {
    return format - 1;
}

typedef enum rp_record_kind {
    RP_RECORD_SCHEMA = 1,
    RP_RECORD_VALUE,
    RP_RECORD_ABSENT,
    RP_RECORD_KEYFRAME,
    RP_RECORD_ENDING,
    RP_RECORD_CHANGES,
    RP_RECORD_SOUNDS,
    RP_RECORD_MOMENTS,
    RP_RECORD_OPENED,
} rp_record_kind;

typedef struct rp_record {
    uint32_t kind;
    uint32_t tick;
    uint32_t size;        /* of the payload */
    uint32_t stored_size; /* less than `size` when the payload is deflated */
    uint32_t payload_check;
} rp_record;

void rp_record_add(rp_buffer *out, rp_record_kind kind, uint32_t tick, rp_span payload,
                   bool deflate);

/* Reads RP_RECORD_HEAD_SIZE bytes. The sizes it gives are within the limits. */
bool rp_record_read_head(rp_span head, rp_record *record, rp_error *error);

/* Checks the `stored_size` bytes after the head, and replaces `payload` with their content. */
bool rp_record_read_payload(const rp_record *record, rp_span stored, rp_buffer *payload,
                            rp_error *error);

/* Adds a record to a file's digest. It covers the content, so it is the same for any zlib. */
uint64_t rp_record_digest(uint64_t digest, uint32_t kind, uint32_t tick, rp_span payload);
