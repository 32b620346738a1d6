/* A core or its content, mapped rather than read, as a disc image is large. */
#pragma once

#include "base/base.h"

typedef struct file {
    const char *path;
    const char *name; /* the last part of the path */
    rp_path folder;   /* from the root */
    const uint8_t *bytes;
    size_t size;
} file;

/* Maps a file to read. `opened` starts as zeros, and is closed in either case. */
bool file_open(file *opened, const char *path, rp_error *error);
void file_close(file *opened);
