/* Translating the library's messages, part by part, for the window and the page.
 *
 * Parts are divided by ": ", "; ", ". " or a newline. An entry matches one or several whole parts,
 * and the one that matches most wins. It may hold:
 *
 *   %u   a whole number
 *   %s   a path or a name, which stays as it is
 *   %m   a message, which is translated in turn
 *
 * Its translation has the same in the same order, or %.0s to leave one out. */
#pragma once

#include "base/base.h"

typedef struct rp_translation {
    const char *english, *translated;
} rp_translation;

/* Each list ends in an empty entry. */
typedef struct rp_dictionary {
    const rp_translation *messages;
    const rp_translation
        *phrases; /* of a viewer's own screens, which a message may have; optional */
} rp_dictionary;

/* What no entry matches stays as it is. */
rp_path rp_translate(rp_dictionary words, const char *message);

extern const rp_translation rp_russian_messages[];
