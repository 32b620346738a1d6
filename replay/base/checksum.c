#include "base/checksum.h"

bool rp_checksums_agree(uint64_t stored, uint64_t computed) {
    return stored == computed;
}
