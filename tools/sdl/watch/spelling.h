/* Names: those that are near a misspelt one, and those that a field may have. */
#pragma once

#include "base/base.h"

typedef struct near_names {
    const char *written;
    const char *items[4]; /* the nearest first */
    size_t count;
} near_names;

bool near_names_would_take(const near_names *near, const char *name);
void near_names_add(near_names *near, const char *name);

/* Colons become a '-', and other strange characters '_'. It leaves room for a number after it. */
rp_word field_name_of(const char *name);

/* Whether the last word of an identifier says that it is text. Rows of text need a plural, since
 * text[25][80] is a screen. */
bool is_named_as_text(const char *name, bool has_rows);
