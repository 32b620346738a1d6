/* A shoe that deals what a test asks for. */
#pragma once

#include "blackjack/rules.h"

#include <string.h>

/* Ranks such as "A6T9". Alone with the dealer they go: player, up card, player, hole card. */
static inline void stack_shoe(shoe *source, const char *ranks) {
    static const char order[] = "A23456789TJQK";
    for (size_t i = 0; ranks[i] != '\0'; i++) {
        source->cards[source->dealt + i] = (card)(strchr(order, ranks[i]) - order);
    }
}

/* By initial: Hit, Stand, Double, sPlit, Insure, No insurance. */
static inline decision decision_named(char initial) {
    static const char initials[] = "HSDPIN";
    return (decision)(strchr(initials, initial) - initials);
}
