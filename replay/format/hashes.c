#include "format/hashes.h"

#include "base/checksum.h"
#include "format/layout.h"
#include "format/records.h"

const rp_channel rp_hashed_channels[] = {RP_CHANNEL_STATE, RP_CHANNEL_FRAME, RP_CHANNEL_SOUND};

/* A sum rather than a hash, since no change to one byte can leave a sum as it was. */
static uint16_t check_of(rp_span hashes, uint32_t tick, uint64_t inputs_digest) {
    uint64_t sum = tick;
    for (size_t at = 0; at < hashes.size; at += RP_HASH_CHECK_SIZE) {
        sum += rp_get_number(hashes.bytes + at, RP_HASH_CHECK_SIZE);
    }
    return (uint16_t)(sum ^ inputs_digest);
}

void rp_hashes_encode(const rp_hashes *hashes, uint32_t tick, uint64_t inputs_digest,
                      uint8_t *entry) {
    const rp_span written = {entry, RP_HASH_ENTRY_SIZE - RP_HASH_CHECK_SIZE};
    for (size_t i = 0; i < RP_HASHED_COUNT; i++) {
        rp_put_number(entry + i * RP_HASH_SIZE, hashes->of[rp_hashed_channels[i]], RP_HASH_SIZE);
    }
    rp_put_number(entry + written.size, check_of(written, tick, inputs_digest), RP_HASH_CHECK_SIZE);
}

bool rp_hashes_entry_holds(rp_span entry, uint32_t tick, uint64_t inputs_digest) {
    const rp_span hashes = rp_span_take(&entry, entry.size - RP_HASH_CHECK_SIZE);
    return rp_get_number(hashes.bytes, RP_HASH_SIZE) != 0 &&
           rp_checksums_agree(rp_span_take_number(&entry, RP_HASH_CHECK_SIZE),
                              check_of(hashes, tick, inputs_digest));
}

bool rp_hashes_open(rp_hash_file *opened, const char *folder, rp_error *error) {
    *opened = (rp_hash_file){0};
    opened->file = rp_records_open(folder, RP_HASHES_FILE, RP_FILE_HASHES, &opened->format, error);
    if (opened->file == NULL) {
        return false;
    }
    const uint32_t count = RP_HASHED_COUNT - (opened->format == 1);
    for (uint32_t i = 0; i < count; i++) {
        opened->channels |= 1U << rp_hashed_channels[i];
    }
    opened->entry_size = count * RP_HASH_SIZE + RP_HASH_CHECK_SIZE;
    const uint64_t entries = (rp_file_size(opened->file) - RP_HEADER_SIZE) / opened->entry_size;
    if (entries > RP_LIMIT_TICKS) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s: it is past the limit of %d ticks",
                       rp_file_path(opened->file), RP_LIMIT_TICKS);
    }
    opened->entries = (uint32_t)entries;
    return true;
}

bool rp_hashes_entry(const rp_hash_file *from, uint32_t tick, rp_span *entry, rp_error *error) {
    if (!rp_file_read(from->file, RP_HEADER_SIZE + (uint64_t)tick * from->entry_size,
                      from->entry_size, entry, error)) {
        return false;
    }
    if (entry->size != from->entry_size) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s: it is cut short at tick %u",
                       rp_file_path(from->file), tick);
    }
    return true;
}

bool rp_hashes_read(const rp_hash_file *from, uint32_t tick, rp_hashes *hashes, rp_error *error) {
    rp_span entry;
    if (!rp_hashes_entry(from, tick, &entry, error)) {
        return false;
    }
    *hashes = (rp_hashes){.known = from->channels};
    for (size_t i = 0; i < RP_HASHED_COUNT && entry.size > RP_HASH_CHECK_SIZE; i++) {
        hashes->of[rp_hashed_channels[i]] = rp_span_take_number(&entry, RP_HASH_SIZE);
    }
    return true;
}
