/* Choosing the few demos that show the most of what a search found. */
#pragma once

#include "search/archive.h"

/* The cells that those demos end on, for the caller to free. They take about 4 MB at most. What
 * the search's own starts show does not count. */
rp_indices rp_choose_cover(const rp_archive *archive);
