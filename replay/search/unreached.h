/* What a search never came to. */
#pragma once

#include "search/archive.h"

/* Adds lines that list the values of each enum that no state had, and then the moments. An enum in
 * a union's arm that was never entered is left to the union's tag. */
void rp_tell_unreached(const rp_archive *archive, rp_strings *lines);
