/* Finding another seed for a script whose checks no longer hold. */
#pragma once

#include "format/script.h"

/* The search is bounded by work and not by time, so it finds the same seed everywhere. */
enum { RP_MOST_SEEDS_TRIED = 100000, RP_MOST_TICKS_TRIED = 30000000 };

/* The lowest seed from 1 up under which every check holds. Adds to `error`'s message if there is
 * none, and replaces it for any other failure. */
bool rp_reseed_search(const rp_script *script, const rp_saves *start, uint64_t *seed,
                      rp_error *error);

/* Gives the script's text with that seed, and with every other byte as it was. */
bool rp_reseed_text(const rp_script *script, uint64_t seed, rp_buffer *text, rp_error *error);
