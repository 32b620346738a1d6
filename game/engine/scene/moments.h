/* What the rules say happened. Each scene and table has its own as well: see game/scenes.h. */
#pragma once

// clang-format off
#define COMMON_MOMENTS(MOMENT) \
    MOMENT(BET, "round.bet")                    /* the stake, or a raise */ \
    MOMENT(EVEN, "round.even")                  /* the stake, which came back */ \
    MOMENT(FORFEIT, "round.forfeit")            /* the stake */ \
    MOMENT(BOOK_STOLEN, "book.stolen")          /* what it would fetch */ \
    MOMENT(BOOK_RETURNED, "book.returned") \
    MOMENT(BOOK_SOLD, "book.sold")              /* the price */ \
    MOMENT(HEIST, "library.win")                /* it was the wanted book */ \
    MOMENT(CAUGHT, "thief.caught") \
    MOMENT(DIED, "thief.died") \
    MOMENT(SLEPT, "thief.slept") \
    MOMENT(CONTRACT_TAKEN, "contract.taken")    /* the reward */ \
    MOMENT(CONTRACT_PAID, "contract.paid")      /* the reward */ \
    MOMENT(CONTRACT_DROPPED, "contract.dropped") \
    MOMENT(SAVED, "bank.saved")                 /* the bank, as each demo ends */
// clang-format on

#define MOMENT_ID(id, name) MOMENT_##id,
typedef enum common_moment { COMMON_MOMENTS(MOMENT_ID) COMMON_MOMENT_COUNT } common_moment;
