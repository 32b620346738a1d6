/* A tableau that holds what a test asks for. */
#pragma once

#include "pyramid/rules.h"

#include <string.h>

/* Ranks such as "A6T9": the pyramid's from the apex down, with a dot or nothing for a card that is
 * gone, and the stock's from its top. */
static inline tableau laid_out(const char *pyramid_ranks, const char *stock_ranks) {
    static const char order[] = "A23456789TJQK";
    tableau laid = {.talon_count = (uint8_t)strlen(stock_ranks)};
    for (size_t i = 0; pyramid_ranks[i] != '\0'; i++) {
        laid.present[i] = pyramid_ranks[i] != '.';
        laid.cards[i] = laid.present[i] ? (card)(strchr(order, pyramid_ranks[i]) - order) : 0;
    }
    for (size_t i = 0; i < laid.talon_count; i++) {
        laid.talon[i] = (card)(strchr(order, stock_ranks[i]) - order);
    }
    return laid;
}
