/* A verdict in words. The terminal, JUnit, the report and the session calls all tell it so. */
#pragma once

#include "check/verdict.h"

/* A field's value without JSON's quotes. */
rp_word rp_tell_value(const rp_literal *value);

/* Adds the lines that explain a verdict; none if it is ok. The first stands for them all. */
void rp_tell(const rp_game *game, const rp_verdict *verdict, bool with_fields, rp_strings *lines);

/* What this build has and the recording does not; empty if there is nothing. */
rp_path rp_tell_unchecked(const rp_verdict *verdict);

/* That first line, of a divergence. */
rp_path rp_tell_headline(const rp_game *game, const rp_verdict *verdict);

/* The path, the result and those lines as one message. */
void rp_tell_as_error(const rp_game *game, const char *path, const rp_verdict *verdict,
                      rp_error *error);
