#include "demo/hashes.h"

#include "core/checksum.h"

enum { HASH_SIZE = 8, CHECK_AT = 2 * HASH_SIZE, CHECK_SIZE = 2 };

/* A sum rather than a hash, since no change to one byte can leave a sum as it was. */
static uint16_t check_of(const uint8_t *entry, uint32_t tick, uint64_t inputs_digest) {
    uint64_t sum = tick;
    for (size_t at = 0; at < CHECK_AT; at += CHECK_SIZE) {
        sum += rp_get_number(entry + at, CHECK_SIZE);
    }
    return (uint16_t)(sum ^ inputs_digest);
}

void rp_hashes_encode(rp_hashes hashes, uint32_t tick, uint64_t inputs_digest, uint8_t *entry) {
    rp_put_number(entry, hashes.state, HASH_SIZE);
    rp_put_number(entry + HASH_SIZE, hashes.frame, HASH_SIZE);
    rp_put_number(entry + CHECK_AT, check_of(entry, tick, inputs_digest), CHECK_SIZE);
}

bool rp_hashes_entry_holds(const uint8_t *entry, uint32_t tick, uint64_t inputs_digest) {
    return rp_get_number(entry, HASH_SIZE) != 0 &&
           rp_checksums_agree(rp_get_number(entry + CHECK_AT, CHECK_SIZE),
                              check_of(entry, tick, inputs_digest));
}

bool rp_hashes_entry(rp_file *file, uint32_t tick, const uint8_t **entry, rp_error *error) {
    rp_span bytes;
    if (!rp_file_read(file, RP_HEADER_SIZE + (uint64_t)tick * RP_HASH_ENTRY_SIZE,
                      RP_HASH_ENTRY_SIZE, &bytes, error)) {
        return false;
    }
    *entry = bytes.bytes;
    return bytes.size == RP_HASH_ENTRY_SIZE ||
           RP_FAIL(error, RP_BAD_INPUT, "%s: it is cut short at tick %u", rp_file_path(file), tick);
}

bool rp_hashes_read(rp_file *file, uint32_t tick, rp_hashes *hashes, rp_error *error) {
    const uint8_t *entry = NULL;
    if (!rp_hashes_entry(file, tick, &entry, error)) {
        return false;
    }
    *hashes =
        (rp_hashes){rp_get_number(entry, HASH_SIZE), rp_get_number(entry + HASH_SIZE, HASH_SIZE)};
    return true;
}
