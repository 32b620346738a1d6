/* All that the Stranger says. */
#pragma once

#include "scene/words.h"

typedef enum speech_id {
    /* A call opens on how the thief has been living... */
    SPEECH_PLAIN,
    SPEECH_DEATHS,
    SPEECH_CLEAN,
    SPEECH_GAMBLER,
    /* ...and goes on to the night that has ended. */
    SPEECH_FIRST_NIGHT,
    SPEECH_CHALLENGE = SPEECH_FIRST_NIGHT + 4,
    SPEECH_LOST,
    SPEECH_WON,
    SPEECH_COUNT,
} speech_id;

enum { MOST_SENTENCES = 3 };

/* Those left over are NULL. */
extern const phrase stranger_speeches[SPEECH_COUNT][MOST_SENTENCES];
extern const char *const speech_names[];
extern const phrase stranger_help;
