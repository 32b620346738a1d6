/* Reading a text file as people save it: with any line ending, a byte-order mark or none, and a
 * last newline or none. */
#pragma once

#include "platform/platform.h"

typedef struct rp_lines {
    rp_file *file;   /* borrowed */
    uint64_t offset; /* of the next line */
    uint32_t number; /* of the last line read, from 1 */
    bool whole;      /* whether that line had its ending */
    char text[RP_LIMIT_LINE_LENGTH + 1];
} rp_lines;

/* Start with a zeroed rp_lines that has its file. */
rp_progress rp_lines_next(rp_lines *lines, rp_error *error);

/* Puts "file:line: " before an error's message. Returns false. */
bool rp_lines_blame(const rp_lines *lines, rp_error *error);

/* How many bytes of spaces `text` starts with. */
size_t rp_spaces_length(const char *text);

/* Cuts `text` into words, in place. Returns how many there are, of which it stores `room`. */
uint32_t rp_split_words(char *text, char **words, uint32_t room);
