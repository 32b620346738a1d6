/* A core's options: the ones it declares, and the values chosen for them. */
#pragma once

#include "libretro/file.h"

#include <libretro.h>

enum { MOST_CHOICES = 64 };

typedef struct options {
    const char *choices[MOST_CHOICES]; /* each KEY=VALUE, in the order of their bytes */
    size_t choice_count;
    /* Side by side: each declared key, its values separated by '|', and the first of those. */
    rp_strings keys, values, defaults;
} options;

/* Borrows `choice`. */
bool options_choose(options *all, const char *choice, rp_error *error);

/* Copies a list as RETRO_ENVIRONMENT_SET_VARIABLES gives it. A known key stays as it is. */
void options_declare(options *all, const struct retro_variable *variables);

/* The chosen value, or else the default, or else NULL. */
const char *options_value(const options *all, const char *key);

/* Fails, naming the valid ones, for a chosen key or value that the core did not declare. */
bool options_check(const options *all, rp_error *error);

/* Adds the choices to `text`, on one line that ends in a zero. */
void options_text(const options *all, rp_buffer *text);

void options_free(options *all);
