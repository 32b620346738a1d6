/* hashes.bin: a header, then one entry a tick, with the hash of each channel but the moments,
 * which are kept whole in a file of their own. */
#pragma once

#include "base/record.h"
#include "platform/platform.h"
#include "sim/channel.h"

enum {
    RP_HASHED_COUNT = 3,
    RP_HASH_SIZE = 8,
    RP_HASH_CHECK_SIZE = 2,
    RP_HASH_ENTRY_SIZE = RP_HASHED_COUNT * RP_HASH_SIZE + RP_HASH_CHECK_SIZE, /* as it is written */
};

/* In the order of an entry. Format 1 lacks the last. */
extern const rp_channel rp_hashed_channels[RP_HASHED_COUNT];

/* An entry ends in a check that ties it to its tick and to the digest of the input so far. That
 * tells damage from divergence even in a demo that was never sealed. */
void rp_hashes_encode(const rp_hashes *hashes, uint32_t tick, uint64_t inputs_digest,
                      uint8_t *entry);
bool rp_hashes_entry_holds(rp_span entry, uint32_t tick, uint64_t inputs_digest);

typedef struct rp_hash_file {
    rp_file *file; /* for the owner to close */
    uint32_t format;
    rp_channels channels;
    uint32_t entry_size;
    uint32_t entries; /* whole ones */
} rp_hash_file;

/* Opens the one in the demo directory `folder`. */
bool rp_hashes_open(rp_hash_file *opened, const char *folder, rp_error *error);

/* Borrows the entry of a tick that the file has. */
bool rp_hashes_entry(const rp_hash_file *from, uint32_t tick, rp_span *entry, rp_error *error);

bool rp_hashes_read(const rp_hash_file *from, uint32_t tick, rp_hashes *hashes, rp_error *error);
