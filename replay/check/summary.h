/* moments.txt: a case's moments and endings in words, with no ticks, for a pull request's diff. */
#pragma once

#include "format/corpus.h"

/* Each takes a case whose demos open. */
bool rp_summary_write(const rp_runtime *runtime, const rp_case *golden, rp_error *error);

/* Whether the case has the file, and that says what its demos hold. */
bool rp_summary_is_current(const rp_runtime *runtime, const rp_case *golden);

/* Fails for one that bless wrote and that says anything else. */
bool rp_summary_check(const rp_runtime *runtime, const rp_case *golden, rp_error *error);
