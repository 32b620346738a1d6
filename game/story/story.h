/* The thief's account with the Stranger: how far the story has got, and what moves it on.
 *
 * Scenes tell it what happened, and ask it what is open. Until the letter is read it only keeps
 * the record. */
#pragma once

#include "contracts/journal.h"
#include "story/nights.h"
#include "story/record.h"
#include "story/wares.h"

/* The doors of the Stranger's scene. */
enum { DOOR_OF_LAST_GAME, DOOR_OF_DREAMS };

typedef enum story_ending {
    ENDING_NONE,
    ENDING_PAID,
    ENDING_COMPANY,
    ENDING_HOUSE,
    ENDING_LIBRARIAN,
    ENDING_COUNT,
} story_ending;

/* What the regulars have heard of the thief. Each passes on the latest once. */
typedef enum gossip {
    GOSSIP_NONE,
    GOSSIP_DEATH,
    GOSSIP_CLEAN_HEIST,
    GOSSIP_BIG_WIN,
    GOSSIP_BROKE,
    GOSSIP_FURNITURE,
    GOSSIP_LET_DOWN, /* only to the one whose contract it was */
    GOSSIP_ENDING,
    GOSSIP_COUNT,
} gossip;

/* What has just happened, shown for a while in place of the next aim. */
typedef enum news_kind { NEWS_NONE, NEWS_AIM, NEWS_FEE } news_kind;

typedef struct news {
    uint8_t kind;
    uint8_t ticks_left;
    int64_t amount; /* the aim's place, or the fee */
} news;

typedef struct story {
    uint8_t night;
    bool note_unread;        /* of this night */
    uint8_t done[MOST_AIMS]; /* of each of tonight's aims */
    uint8_t ending;
    bool owned[WARE_COUNT];
    uint32_t deliveries;         /* times that the libraries have been restocked */
    bool friends[REGULAR_COUNT]; /* their last contract was seen through */
    uint8_t gossip[REGULAR_COUNT];
    news news;
    story_record record;
} story;

extern const char *const story_ending_names[];
extern const char *const gossip_names[];
extern const rp_type story_type;

static inline bool story_begun(const story *tale) {
    return tale->night != NIGHT_BEFORE;
}

/* Whether tonight's aim at that place can be worked on now. */
bool story_aim_is_open(const story *tale, size_t place);

/* Whether an open aim would count the deed. */
bool story_awaits(const story *tale, aim_deed what, uint32_t number);

/* All aims are done, and the Stranger will collect when the thief next sleeps with enough. */
bool story_is_due(const story *tale);

/* The most that a round may open with, or 0 for no limit. */
int64_t story_table_limit(const story *tale);

/* A set of furniture. With no table limit the whole house is open. */
uint32_t story_barred_tables(const story *tale, const wallet *money);

/* How watchful the libraries are, from 0 to MOST_ALERT. */
enum { MOST_ALERT = LAST_NIGHT - 1 };
int32_t story_alert(const story *tale);

/* Lets a tick pass. */
void story_tick(story *tale);

void story_begin(stage *on);

/* Counts towards the open aims. Gives whether any took it. */
bool story_hear(stage *on, aim_deed what, uint32_t number, int64_t stake);

void story_hear_match(stage *on, furniture table);
void story_hear_contract(stage *on, regular who, int64_t paid);

typedef enum prize { PRIZE_ANY_BOOK, PRIZE_WANTED_BOOK, PRIZE_RARE_BOOK, PRIZE_LEDGER } prize;

typedef struct heist {
    uint8_t library;
    prize prize;
    bool clean; /* no owl cried */
    uint32_t ticks;
    int64_t paid; /* all told, by the library's scene */
} heist;

void story_hear_heist(stage *on, heist job);

/* What a book sells for. A clean heist adds half, once the story has begun. */
int32_t story_book_price(uint8_t library, prize book);
int32_t story_clean_bonus(const story *tale, uint8_t library, prize book);

/* Charges for it, unless it is owned, not yet sold or too dear. */
bool story_buy(stage *on, ware wanted);

/* Takes the instalment and begins the next night, if it is due and the bank has it. */
bool story_sleep(stage *on);

/* Takes the late fee. */
void story_die(stage *on);

/* How the story would end, now that the ledger is won. */
story_ending story_ending_for(const story *tale, bool keeps_ledger);
void story_end(stage *on, story_ending how);
