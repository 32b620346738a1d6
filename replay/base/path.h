/* Paths, passed by value. One that fills its room may have been cut, and no OS call takes it. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef struct rp_path {
    char text[2048];
} rp_path;

rp_path rp_path_format(const char *format, ...) RP_PRINTF(1);

/* The same path without slashes at its end. */
rp_path rp_path_of(const char *text);

rp_path rp_path_join(const char *folder, const char *name);

/* The folder that holds it: "." for a bare name. */
rp_path rp_path_parent(const char *path);

/* The part after the last slash. */
const char *rp_path_name(const char *path);

/* Whether the absolute `path` is `folder`, or lies below it. */
bool rp_path_is_within(const char *path, const char *folder);

/* Takes a line off some text, and gives as much of it as fits, without its newline. */
rp_path rp_span_take_line(rp_span *text);
