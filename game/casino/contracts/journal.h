/* The journal of daily contracts: the `.npc` file beside the save, and the rules that change it. */
#pragma once

#include <reprise/game.h>

typedef enum regular { REGULAR_VESPER, REGULAR_BRANDT, REGULAR_QUILL, REGULAR_COUNT } regular;

enum { SCENE_NAME_ROOM = 16, MOST_DEALINGS = 24, LAST_DATE = 99991231 };

extern const char *const regular_names[];

/* It holds its own terms, so that a later build cannot change a bargain already struck. */
typedef struct contract {
    uint32_t date;               /* of the offer, as YYYYMMDD */
    char scene[SCENE_NAME_ROOM]; /* by name, wherever its station may move */
    uint8_t errand;              /* among that scene's, for the wording alone */
    uint8_t feats;
    uint8_t needed, done;
    uint32_t reward;
} contract;

/* How things stand with one regular. */
typedef struct account {
    contract latest; /* the last one taken; no offer of its date or before is made again */
    bool open;
    uint32_t fulfilled;
} account;

typedef struct dealing {
    uint8_t regular;
    uint32_t date; /* when it was closed */
    bool paid;     /* rather than given up */
    contract terms;
} dealing;

typedef struct journal {
    account accounts[REGULAR_COUNT];
    dealing dealings[MOST_DEALINGS]; /* the newest first */
    uint8_t dealing_count;
} journal;

extern const rp_type contract_type, journal_type;
extern const rp_key journal_key;

typedef enum standing {
    STANDING_OFFER, /* today's contract can be taken */
    STANDING_WORKING,
    STANDING_OWED,
    STANDING_CLOSED, /* nothing more until a later day */
} standing;

standing journal_standing(const journal *book, regular who, uint32_t today);

/* Takes an offer, unless a contract is open or one as late has been taken. */
bool journal_accept(journal *book, regular who, const contract *offer);

/* Closes the open contract, and gives what it pays: nothing if it is unfinished, or none is open.
 */
uint32_t journal_close(journal *book, regular who, uint32_t today);

/* Counts a finished match towards the stored journal's open contracts. */
void journal_hear(rp_store *store, const char *scene_name, uint8_t feats);

/* Has each regular make another offer today. */
void journal_renew(rp_store *store);

/* Copies the stored journal's open contracts, by regular. One that is not open is all zero. */
void journal_copy_open(rp_store *store, contract open[REGULAR_COUNT]);
