/* Whole files, and how this program fails: with Reprise's own error type and exit codes. */
#pragma once

#include <reprise/error.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define FAIL(error, code, ...)                                                                     \
    ((error)->status = (code), snprintf((error)->message, sizeof(error)->message, __VA_ARGS__),    \
     false)

typedef struct file {
    const char *path;
    const char *name; /* the last part of the path */
    char folder[FILENAME_MAX];
    const uint8_t *bytes;
    size_t size;
} file;

/* Maps a file to read. `opened` starts as zeros, and is closed in either case. */
bool file_open(file *opened, const char *path, rp_error *error);
void file_close(file *opened);
