/* The quoted string of a `text` line. */
#pragma once

#include "sim/input.h"

typedef struct rp_typed_text {
    uint32_t characters[RP_LIMIT_EVENTS_IN_TICK];
    uint32_t count;
} rp_typed_text;

/* `rest` is all of the line after the word `text`, with any comment. */
bool rp_typed_text_parse(const char *rest, rp_typed_text *typed, rp_error *error);

/* A character as it stands between the quotes. Digests cover this spelling, so it cannot change. */
rp_word rp_typed_spelling(uint32_t character);

/* Spells the text events that `events` starts with, as many as make a short line, without the
 * quotes. Returns how many it took. */
uint32_t rp_typed_run(const rp_event *events, uint32_t count, rp_word *spelling);
