#include "story/story.h"

#include <string.h>

enum { NEWS_TICKS = 240, LATE_FEE_SHARE = 10, BIG_WIN = 1500, LEAST_STAKE = 50 };
enum { GUEST_LIMIT = 250, MEMBER_LIMIT = 1000, PATRON_LIMIT = 5000 };

const char *const story_ending_names[] = {"none", "paid", "company", "house", "librarian", NULL};
const char *const gossip_names[] = {"none",      "death",    "clean_heist", "big_win", "broke",
                                    "furniture", "let_down", "ending",      NULL};
static const char *const news_names[] = {"none", "aim", "fee", NULL};

static const rp_field news_fields[] = {
    RP_FIELD(news, kind, .names = news_names),
    RP_FIELD(news, ticks_left, .max = NEWS_TICKS),
    RP_FIELD(news, amount, .max = MOST_MONEY),
};
static const rp_type news_type = RP_TYPE(news, news_fields);

static const char *story_check(const void *value) {
    const story *tale = value;
    for (size_t i = 0; i < MOST_AIMS; i++) {
        if (tale->done[i] > nights[tale->night].aims[i].needed) {
            return "no more of an aim can be done than is needed";
        }
    }
    if (tale->news.kind == NEWS_AIM &&
        (tale->news.amount >= MOST_AIMS || tale->done[tale->news.amount] == 0)) {
        return "news of an aim is of one that was done";
    }
    return (tale->night == NIGHT_FREE) == (tale->ending != ENDING_NONE)
               ? NULL
               : "free play follows an ending, and nothing else";
}

static const rp_field story_fields[] = {
    RP_FIELD(story, night, .max = NIGHT_FREE, .hint = RP_HINT_GOAL),
    RP_ARRAY(story, done, .hint = RP_HINT_GOAL),
    RP_FIELD(story, note_unread),
    RP_FIELD(story, ending, .names = story_ending_names),
    RP_ARRAY(story, owned),
    RP_FIELD(story, deliveries),
    RP_ARRAY(story, friends),
    RP_ARRAY(story, gossip, .names = gossip_names),
    RP_FIELD(story, news, .type = &news_type, .hint = RP_HINT_NOISE),
    RP_FIELD(story, record, .type = &record_type, .hint = RP_HINT_NOISE),
};
const rp_type story_type = RP_TYPE(story, story_fields, .check = story_check);

/* The place of the first aim that is not done, or MOST_AIMS. */
static size_t first_undone(const story *tale) {
    size_t place = 0;
    while (place < MOST_AIMS && tale->done[place] == nights[tale->night].aims[place].needed) {
        place++;
    }
    return place;
}

bool story_aim_is_open(const story *tale, size_t place) {
    const aim *aims = nights[tale->night].aims;
    return tale->done[place] < aims[place].needed &&
           aims[place].step == aims[first_undone(tale)].step;
}

static bool takes(const story *tale, size_t place, aim_deed what, uint32_t number) {
    const aim *goal = &nights[tale->night].aims[place];
    return story_aim_is_open(tale, place) && goal->deed == what && (goal->among >> number & 1) != 0;
}

bool story_awaits(const story *tale, aim_deed what, uint32_t number) {
    for (size_t place = 0; place < MOST_AIMS; place++) {
        if (takes(tale, place, what, number)) {
            return true;
        }
    }
    return false;
}

bool story_is_due(const story *tale) {
    return nights[tale->night].due > 0 && first_undone(tale) == MOST_AIMS;
}

int64_t story_table_limit(const story *tale) {
    return tale->owned[WARE_GOLD_CARD] ? 0
           : tale->owned[WARE_PATRON]  ? PATRON_LIMIT
           : tale->owned[WARE_MEMBER]  ? MEMBER_LIMIT
                                       : GUEST_LIMIT;
}

uint32_t story_barred_tables(const story *tale, const wallet *money) {
    return money->limit == 0 || tale->owned[WARE_PATRON] ? 0 : BACK_ROOM_TABLES;
}

int32_t story_alert(const story *tale) {
    return clamp(tale->night - 1, 0, MOST_ALERT);
}

void story_tick(story *tale) {
    record_count(&tale->record.ticks);
    if (tale->news.ticks_left > 0 && --tale->news.ticks_left == 0) {
        tale->news = (news){NEWS_NONE};
    }
}

static void spread(story *tale, gossip word) {
    if (story_begun(tale)) {
        memset(tale->gossip, (int)word, sizeof tale->gossip);
    }
}

static void begin_night(stage *on) {
    story *tale = on->story;
    tale->night++;
    tale->note_unread = true;
    tale->news = (news){NEWS_NONE};
    memset(tale->done, 0, sizeof tale->done);
    record_count(&tale->deliveries);
}

void story_begin(stage *on) {
    if (!story_begun(on->story)) {
        begin_night(on);
        stage_moment(on, MOMENT_NIGHT, on->story->night);
    }
}

static void count_towards(stage *on, size_t place) {
    story *tale = on->story;
    if (++tale->done[place] == nights[tale->night].aims[place].needed) {
        tale->news = (news){NEWS_AIM, NEWS_TICKS, (int64_t)place};
        stage_moment(on, MOMENT_AIM, (int64_t)place + 1);
        stage_cue(on, CUE_AIM_DONE);
    }
}

/* What was bought before its aim opened counts as soon as it does. */
static void count_purchases(stage *on) {
    for (size_t place = 0; place < MOST_AIMS; place++) {
        for (uint32_t item = 0; item < WARE_COUNT; item++) {
            if (on->story->owned[item] && takes(on->story, place, DEED_PURCHASE, item)) {
                count_towards(on, place);
            }
        }
    }
}

bool story_hear(stage *on, aim_deed what, uint32_t number, int64_t stake) {
    for (size_t place = 0; place < MOST_AIMS; place++) {
        if (takes(on->story, place, what, number) &&
            stake >= nights[on->story->night].aims[place].least_stake) {
            count_towards(on, place);
            count_purchases(on);
            return true;
        }
    }
    return false;
}

void story_hear_match(stage *on, furniture table) {
    const match *ended = &on->match;
    record_match(&on->story->record, ended);
    if ((ended->feats & FEAT_WON) != 0) {
        story_hear(on, DEED_WIN, table, ended->stake);
    }
    if (ended->payout - ended->stake >= BIG_WIN) {
        spread(on->story, GOSSIP_BIG_WIN);
    } else if (ended->stake > 0 && on->wallet->bank < LEAST_STAKE) {
        spread(on->story, GOSSIP_BROKE);
    }
}

void story_hear_contract(stage *on, regular who, int64_t paid) {
    story *tale = on->story;
    record_add(&tale->record.wages, paid);
    tale->friends[who] = paid > 0;
    if (paid == 0 && story_begun(tale)) {
        tale->gossip[who] = GOSSIP_LET_DOWN;
    }
}

int32_t story_book_price(uint8_t library, prize book) {
    static const int32_t prices[][STORY_LIBRARIES] = {[PRIZE_ANY_BOOK] = {30, 50, 80},
                                                      [PRIZE_WANTED_BOOK] = {300, 500, 800},
                                                      [PRIZE_RARE_BOOK] = {900, 1500, 2400},
                                                      [PRIZE_LEDGER] = {0}};
    return prices[book][library];
}

int32_t story_clean_bonus(const story *tale, uint8_t library, prize book) {
    return story_begun(tale) && book != PRIZE_ANY_BOOK ? story_book_price(library, book) / 2 : 0;
}

void story_hear_heist(stage *on, heist job) {
    static const aim_deed deeds[] = {[PRIZE_WANTED_BOOK] = DEED_WANTED_BOOK,
                                     [PRIZE_RARE_BOOK] = DEED_RARE_BOOK,
                                     [PRIZE_LEDGER] = DEED_LEDGER};
    story_record *figures = &on->story->record;
    record_add(&figures->takings, job.paid);
    if (job.prize == PRIZE_ANY_BOOK) {
        return;
    }
    uint32_t *quickest = &figures->quickest[job.library];
    if (job.prize == PRIZE_WANTED_BOOK && (*quickest == 0 || job.ticks < *quickest)) {
        *quickest = job.ticks;
    }
    record_count(&figures->heists);
    story_hear(on, deeds[job.prize], job.library, 0);
    if (job.clean) {
        record_count(&figures->clean_heists);
        story_hear(on, DEED_CLEAN_HEIST, job.library, 0);
        spread(on->story, GOSSIP_CLEAN_HEIST);
    }
}

bool story_buy(stage *on, ware wanted) {
    story *tale = on->story;
    const listing *terms = &listings[wanted];
    if (tale->owned[wanted] || tale->night < terms->first_night ||
        !wallet_spend(on->wallet, terms->price)) {
        return stage_refuse(on, NOTICE_NONE);
    }
    tale->owned[wanted] = true;
    record_add(&tale->record.spent, terms->price);
    stage_moment(on, MOMENT_BOUGHT, terms->price);
    stage_cue(on, CUE_CHIP);
    count_purchases(on);
    if (wanted >= FIRST_FURNITURE) {
        spread(tale, GOSSIP_FURNITURE);
    }
    return true;
}

bool story_sleep(stage *on) {
    story *tale = on->story;
    const int32_t due = nights[tale->night].due;
    if (tale->night == NIGHT_FREE) {
        record_count(&tale->deliveries);
    }
    if (!story_is_due(tale) || !wallet_spend(on->wallet, due)) {
        return false;
    }
    record_add(&tale->record.collected, due);
    stage_moment(on, MOMENT_INSTALMENT, due);
    begin_night(on);
    stage_moment(on, MOMENT_NIGHT, tale->night);
    count_purchases(on);
    journal_renew(on->store);
    return true;
}

void story_die(stage *on) {
    story *tale = on->story;
    const int64_t fee = on->wallet->bank / LATE_FEE_SHARE / (tale->owned[WARE_SAFE] ? 2 : 1);
    record_count(&tale->record.deaths);
    spread(tale, GOSSIP_DEATH);
    if (story_begun(tale) && wallet_spend(on->wallet, fee)) {
        record_add(&tale->record.collected, fee);
        tale->news = (news){NEWS_FEE, NEWS_TICKS, fee};
        stage_moment(on, MOMENT_FINED, fee);
    }
}

story_ending story_ending_for(const story *tale, bool keeps_ledger) {
    if (keeps_ledger) {
        return ENDING_LIBRARIAN;
    }
    if (tale->friends[REGULAR_VESPER] && tale->friends[REGULAR_BRANDT] &&
        tale->friends[REGULAR_QUILL]) {
        return ENDING_COMPANY;
    }
    return record_is_a_gamblers(&tale->record) ? ENDING_HOUSE : ENDING_PAID;
}

void story_end(stage *on, story_ending how) {
    if (story_hear(on, DEED_LAST_GAME, 0, 0)) {
        begin_night(on);
        on->story->ending = (uint8_t)how;
        spread(on->story, GOSSIP_ENDING);
        stage_moment(on, MOMENT_ENDING, how);
    }
}
