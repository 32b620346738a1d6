/* The language of the window's own screens. Their text is written in English, and looked up. */
#pragma once

#include "viewer/translation.h"

/* A game's setting of this name, whose choices are codes such as "en", sets it. */
#define RP_LANGUAGE_SETTING "language"

/* It holds for the process, which has one window. A language with no translations is English. */
void rp_wording_choose(const char *code);

/* The text in the chosen language, or as it is. A format keeps its conversions. */
const char *rp_tr(const char *english) __attribute__((format_arg(1)));

/* The same for a message from the layers below, part by part. Paths and quoted names stay. */
rp_path rp_tr_message(const char *message);

/* What a language calls itself, or else its code. */
const char *rp_language_name(const char *code);

/* Ends in an empty entry. */
extern const rp_translation rp_russian[];
