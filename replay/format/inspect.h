/* The steps of opening a demo, in this order. Each checks some of its files and fills in the demo.
 * An unfinished demo may have a torn tail, which is dropped with a warning. */
#pragma once

#include "format/demo.h"

bool rp_inspect_keyframes(rp_demo *demo, rp_error *error);
bool rp_inspect_ticks(rp_demo *demo, rp_error *error); /* the log and the hashes, side by side */
bool rp_inspect_moments(rp_demo *demo, rp_error *error);
bool rp_inspect_trace(rp_demo *demo, rp_error *error);
bool rp_inspect_saves(rp_demo *demo, rp_error *error);

/* Whether demo.json lists the file with this digest. */
bool rp_inspect_digest(const rp_demo *demo, const char *name, uint64_t digest, rp_error *error);
