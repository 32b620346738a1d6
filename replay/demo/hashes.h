/* hashes.bin: a header, then one entry a tick. */
#ifndef RP_DEMO_HASHES_H
#define RP_DEMO_HASHES_H

#include "core/record.h"
#include "os/file.h"

enum { RP_HASH_ENTRY_SIZE = 18 };

typedef struct rp_hashes {
    uint64_t state, frame;
} rp_hashes;

/* An entry ends in a check that ties it to its tick and to the digest of the input so far. That
 * tells damage from divergence even in a demo that was never sealed. */
void rp_hashes_encode(rp_hashes hashes, uint32_t tick, uint64_t inputs_digest, uint8_t *entry);
bool rp_hashes_entry_holds(const uint8_t *entry, uint32_t tick, uint64_t inputs_digest);

/* Borrows the entry of a tick that the file has. */
bool rp_hashes_entry(rp_file *file, uint32_t tick, const uint8_t **entry, rp_error *error);

bool rp_hashes_read(rp_file *file, uint32_t tick, rp_hashes *hashes, rp_error *error);

#endif
