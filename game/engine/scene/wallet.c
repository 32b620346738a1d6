#include "scene/wallet.h"

static const char *wallet_check(const void *value) {
    const wallet *purse = value;
    return (uint64_t)purse->bank == (uint64_t)purse->opening - purse->staked + purse->paid
               ? NULL
               : "the bank must be its start, less stakes, plus payouts";
}

static const rp_field wallet_fields[] = {
    RP_FIELD(wallet, bank, .max = MOST_MONEY),
    RP_FIELD(wallet, rounds),
    RP_FIELD(wallet, limit, .max = MOST_MONEY),
    RP_FIELD(wallet, opening, .max = MOST_MONEY),
    RP_FIELD(wallet, staked),
    RP_FIELD(wallet, paid),
    RP_FIELD(wallet, last_serial),
    RP_FIELD(wallet, at_stake, .max = MOST_MONEY),
};
const rp_type wallet_type = RP_TYPE(wallet, wallet_fields, .check = wallet_check);

static const rp_field ticket_fields[] = {RP_FIELD(ticket, serial)};
const rp_type ticket_type = RP_TYPE(ticket, ticket_fields);

wallet wallet_opened(int64_t bank, uint32_t rounds) {
    return (wallet){.bank = bank, .opening = bank, .rounds = rounds};
}

static bool charge(wallet *purse, int64_t amount) {
    if (amount <= 0 || amount > purse->bank || amount > MOST_MONEY - purse->at_stake) {
        return false;
    }
    purse->bank -= amount;
    purse->at_stake += amount;
    purse->staked += (uint64_t)amount;
    return true;
}

static bool is_open(const wallet *purse, ticket held) {
    return purse->at_stake > 0 && held.serial == purse->last_serial;
}

static void issue(wallet *purse, ticket *issued) {
    purse->last_serial = purse->last_serial % UINT32_MAX + 1;
    issued->serial = purse->last_serial;
}

bool wallet_stake(wallet *purse, int64_t amount, ticket *issued) {
    if (purse->at_stake > 0 || !charge(purse, amount)) {
        return false;
    }
    issue(purse, issued);
    return true;
}

bool wallet_raise(wallet *purse, ticket held, int64_t amount) {
    return is_open(purse, held) && charge(purse, amount);
}

bool wallet_settle(wallet *purse, ticket *held, int64_t payout) {
    if (!is_open(purse, *held)) {
        return false;
    }
    *held = (ticket){0};
    purse->at_stake = 0;
    purse->rounds += purse->rounds < UINT32_MAX;
    wallet_earn(purse, payout);
    return true;
}

void wallet_set_aside(wallet *purse, ticket *held) {
    if (is_open(purse, *held)) {
        *held = (ticket){0};
        purse->at_stake = 0;
    }
}

void wallet_take_up(wallet *purse, int64_t amount, ticket *issued) {
    if (purse->at_stake == 0 && amount > 0) {
        purse->at_stake = amount;
        issue(purse, issued);
    }
}

void wallet_earn(wallet *purse, int64_t amount) {
    const int64_t room = MOST_MONEY - purse->bank;
    const int64_t paid = amount < room ? amount : room;
    if (paid > 0) {
        purse->bank += paid;
        purse->paid += (uint64_t)paid;
    }
}

bool wallet_spend(wallet *purse, int64_t amount) {
    if (amount <= 0 || amount > purse->bank) {
        return false;
    }
    purse->bank -= amount;
    purse->staked += (uint64_t)amount;
    return true;
}
