/* Every phrase of the game, read from its source, since a scene keeps its own to itself. */
#ifndef READER_PHRASES_H
#define READER_PHRASES_H

#include "common/words.h"
#include "os/folder.h"

/* Phrase `i` is `in[language].items[i]`, and is written in `files.items[i]`. */
typedef struct phrase_book {
    rp_strings files, in[LANGUAGE_COUNT];
} phrase_book;

/* Adds the phrases of each C file in and below `path`. */
void phrases_gather(phrase_book *book, const char *path);
void phrases_free(phrase_book *book);

/* Whether `text` holds the pattern, with anything in its gaps. Of a pattern that has several lines
 * or columns, which may be drawn one by one, only the first is looked for. */
bool phrase_is_in(const char *pattern, const char *text);

#endif
