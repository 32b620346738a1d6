#include "contracts/journal.h"

#include "scene/fixed.h"
#include "scene/shelf.h"
#include "scene/stage.h"

#include <string.h>

const char *const regular_names[] = {"vesper", "brandt", "quill", NULL};

static const char *contract_check(const void *value) {
    const contract *terms = value;
    if (terms->scene[SCENE_NAME_ROOM - 1] != '\0') {
        return "a scene's name must end within its room";
    }
    return terms->done <= terms->needed ? NULL : "no more can be done than is needed";
}

static const rp_field contract_fields[] = {
    RP_FIELD(contract, date, .max = LAST_DATE),
    RP_ARRAY(contract, scene),
    RP_FIELD(contract, errand),
    RP_FIELD(contract, feats),
    RP_FIELD(contract, needed),
    RP_FIELD(contract, done),
    RP_FIELD(contract, reward),
};
const rp_type contract_type = RP_TYPE(contract, contract_fields, .check = contract_check);

static const rp_field account_fields[] = {
    RP_FIELD(account, latest, .type = &contract_type),
    RP_FIELD(account, open),
    RP_FIELD(account, fulfilled),
};
static const rp_type account_type = RP_TYPE(account, account_fields);

static const rp_field dealing_fields[] = {
    RP_FIELD(dealing, regular, .names = regular_names),
    RP_FIELD(dealing, date, .max = LAST_DATE),
    RP_FIELD(dealing, paid),
    RP_FIELD(dealing, terms, .type = &contract_type),
};
static const rp_type dealing_type = RP_TYPE(dealing, dealing_fields);

static const rp_field journal_fields[] = {
    RP_ARRAY(journal, accounts, .type = &account_type),
    RP_LIST(journal, dealings, dealing_count, .type = &dealing_type),
};
const rp_type journal_type = RP_TYPE(journal, journal_fields);

const rp_key journal_key = {.name = "journal", .type = &journal_type, .extension = "npc"};
SHELF_KEY(journal, journal, journal_type, NULL);

standing journal_standing(const journal *book, regular who, uint32_t today) {
    const account *with = &book->accounts[who];
    if (with->open) {
        return with->latest.done == with->latest.needed ? STANDING_OWED : STANDING_WORKING;
    }
    return today > with->latest.date ? STANDING_OFFER : STANDING_CLOSED;
}

bool journal_accept(journal *book, regular who, const contract *offer) {
    if (offer->needed == 0 || journal_standing(book, who, offer->date) != STANDING_OFFER) {
        return false;
    }
    book->accounts[who].latest = *offer;
    book->accounts[who].open = true;
    return true;
}

uint32_t journal_close(journal *book, regular who, uint32_t today) {
    account *with = &book->accounts[who];
    if (!with->open) {
        return 0;
    }
    const bool paid = journal_standing(book, who, today) == STANDING_OWED;
    with->open = false;
    with->fulfilled += paid;
    book->dealing_count = (uint8_t)least(book->dealing_count + 1, MOST_DEALINGS);
    memmove(&book->dealings[1], &book->dealings[0], (book->dealing_count - 1U) * sizeof(dealing));
    book->dealings[0] = (dealing){(uint8_t)who, today, paid, with->latest};
    return paid ? with->latest.reward : 0;
}

void journal_hear(rp_store *store, const char *scene_name, uint8_t feats) {
    journal book;
    rp_store_read(store, &journal_key, &book);
    for (size_t who = 0; who < REGULAR_COUNT; who++) {
        contract *terms = &book.accounts[who].latest;
        const uint8_t wanted = terms->feats | FEAT_PLAYED;
        if (book.accounts[who].open && terms->done < terms->needed && (feats & wanted) == wanted &&
            strcmp(terms->scene, scene_name) == 0) {
            terms->done++;
            rp_store_write(store, &journal_key, &book);
        }
    }
}

void journal_renew(rp_store *store) {
    journal book;
    rp_store_read(store, &journal_key, &book);
    for (size_t who = 0; who < REGULAR_COUNT; who++) {
        book.accounts[who].latest.date = 0;
    }
    rp_store_write(store, &journal_key, &book);
}

void journal_copy_open(rp_store *store, contract open[REGULAR_COUNT]) {
    journal book;
    rp_store_read(store, &journal_key, &book);
    for (size_t who = 0; who < REGULAR_COUNT; who++) {
        open[who] = book.accounts[who].open ? book.accounts[who].latest : (contract){0};
    }
}
