/* Where two recordings part. */
#pragma once

#include "check/verdict.h"

/* Compares what was recorded. It runs the game only to name fields that neither demo has stored.
 * `verdict` starts as zeros. */
bool rp_diff(const rp_demo *expected, const rp_demo *actual, rp_verdict *verdict, rp_error *error);
