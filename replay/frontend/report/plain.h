/* Names from users' files, made safe to show. */
#pragma once

#include "format/corpus.h"

/* With zips under their own names, and U+FFFD for control characters and broken UTF-8. */
rp_path rp_plain(const rp_corpus *corpus, const char *text);

/* An argument as a shell would need it typed. */
rp_path rp_quoted(const char *text);

/* The same for a word that need not be a path, and so may start with a dash. */
rp_path rp_quoted_word(const char *text);
