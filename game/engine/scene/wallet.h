/* The one wallet. A stake yields a ticket and settling consumes it, so nothing can pay twice. */
#pragma once

#include <reprise/fields.h>

/* Winnings stop here, far enough below INT64_MAX for any stake times any odds. */
#define MOST_MONEY INT64_C(999999999999)

enum { STARTING_BANK = 1000 };

typedef struct wallet {
    int64_t bank;
    uint32_t rounds; /* settled so far */
    int64_t limit;   /* of the stake that opens a round; 0 is none */

    /* All that this demo took and gave. The totals wrap, and the invariant holds all the same. */
    int64_t opening;
    uint64_t staked, paid;

    uint32_t last_serial;
    int64_t at_stake; /* on the ticket with that serial; 0 once it is settled */
} wallet;

/* Zero is no ticket. */
typedef struct ticket {
    uint32_t serial;
} ticket;

extern const rp_type wallet_type, ticket_type;

wallet wallet_opened(int64_t bank, uint32_t rounds);

static inline bool wallet_within_limit(const wallet *purse, int64_t amount) {
    return purse->limit == 0 || amount <= purse->limit;
}

/* Charges a stake, unless it is not positive, the bank is short, or a round is still open. */
bool wallet_stake(wallet *purse, int64_t amount, ticket *issued);

/* Charges more on an open ticket, as for a double or a split. */
bool wallet_raise(wallet *purse, ticket held, int64_t amount);

/* Pays the gross return and ends the round. With any ticket but the open one it does nothing. */
bool wallet_settle(wallet *purse, ticket *held, int64_t payout);

/* Ends the ticket but not the round: the stake stays paid, for a saved game to keep. */
void wallet_set_aside(wallet *purse, ticket *held);

/* Issues a ticket, without charge, for a stake that was set aside. No round may be open. */
void wallet_take_up(wallet *purse, int64_t amount, ticket *issued);

/* Pays for something other than a wager. */
void wallet_earn(wallet *purse, int64_t amount);

/* Charges for something other than a wager, unless it is not positive or the bank is short. */
bool wallet_spend(wallet *purse, int64_t amount);
