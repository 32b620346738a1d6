/* Making a golden case anew from its inputs. It is recorded beside the old one, and then only what
 * differs is replaced. */
#ifndef RP_CHECK_BLESS_H
#define RP_CHECK_BLESS_H

#include "demo/corpus.h"
#include "demo/demo.h"

/* Runs the game, and records the case into the new folder `draft`. */
bool rp_bless_record(const rp_runtime *runtime, const rp_case *golden, const char *draft,
                     rp_error *error);

/* Counts the demos and captures that differ from the draft's, and unless `dry`, replaces them. */
bool rp_bless_adopt(const rp_runtime *runtime, const rp_case *golden, const char *draft, bool dry,
                    uint32_t *changes, rp_error *error);

/* Whether each of its demos has this build's schema and version. */
bool rp_bless_is_current(const rp_runtime *runtime, const rp_case *golden);

#endif
