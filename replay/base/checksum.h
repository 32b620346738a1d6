/* The one place where a stored checksum or digest is compared with a computed one. The fuzz
 * targets replace this function when they link, to reach the code behind the checks. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

bool rp_checksums_agree(uint64_t stored, uint64_t computed);
