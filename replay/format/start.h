/* A case's start/: the save that its script begins from, with a file a key as in a profile. */
#pragma once

#include "sim/store.h"

/* Replaces `saves`. A case without start/ has an empty profile. A file that is no key's is an
 * error, as a misnamed one would otherwise be passed over. */
bool rp_start_load(const rp_runtime *runtime, const char *case_folder, rp_saves *saves,
                   rp_error *error);

/* Writes each key that has a value. With none, it makes no folder. */
bool rp_start_write(const rp_runtime *runtime, const char *case_folder, const rp_saves *saves,
                    rp_error *error);
