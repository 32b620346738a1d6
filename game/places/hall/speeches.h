/* All that the regulars say. */
#pragma once

#include "hall/talk.h"

/* What is being said just now. */
const phrase *speech_of(const talk *word, const story *tale);
