/* How long the story takes three kinds of player. docs/story.md has the method and the figures.
 *
 * The story's rules, prices and last game are the game's own. A heist or a round is one step, with
 * its chances and with the time that a person is assumed to take. */
#include "contracts/offers.h"
#include "rig/rig.h"
#include "stranger/rules.h"

#include <string.h>

enum { MINUTE = 60, HOUR = 3600, LEAST_STAKE = 50, MOST_PLAYERS = 2000 };

/* In seconds. */
enum { WALK = 40, READING = 60, LAST_HAND = 25, DEATH = 20 };

/* The quickest way in and out, as the long form of the burglar's test measures it. */
static const int32_t quickest[][STORY_LIBRARIES] = {[PRIZE_WANTED_BOOK] = {20, 20, 20},
                                                    [PRIZE_RARE_BOOK] = {30, 30, 30},
                                                    [PRIZE_LEDGER] = {0, 0, 50}};

typedef struct temper {
    const char *name;
    int32_t slowness;       /* times the quickest way */
    uint32_t caught, clean; /* in a hundred heists, on the first night */
    bool takes_contracts;
    bool gambles; /* for what he lacks, at the table limit */
} temper;

static const temper careful = {"careful", 8, 10, 50, .takes_contracts = true};
static const temper reckless = {"reckless", 5, 30, 10, .gambles = true};
static const temper thieving = {"thieving", 4, 5, 70};

typedef struct table_model {
    furniture furniture;
    int32_t seconds;
    uint32_t wins, evens; /* in a thousand; a win doubles the stake */
} table_model;

static const table_model tables[] = {
    {FURNITURE_WHEEL_TABLE, 20, 486, 0},
    {FURNITURE_CARD_TABLE, 25, 455, 85},
    {FURNITURE_PODIUM, 10, 500, 0},
    {FURNITURE_ROUND_TABLE, 45, 500, 0},
    {FURNITURE_PARLOUR_TABLE, 8 * MINUTE, 700, 0},
};

typedef struct player {
    temper is;
    story tale;
    wallet purse;
    rp_random dice;
    rp_cues cues;
    stage on;
    int32_t seconds, contracts_until;
    uint32_t times_broke;
    bool is_in_casino, knows[PRIZE_LEDGER + 1][STORY_LIBRARIES];
} player;

static bool chance(player *he, uint32_t in_hundred) {
    return rp_random_below(&he->dice, 100) < in_hundred;
}

static void go(player *he, bool to_casino) {
    he->seconds += he->is_in_casino != to_casino ? WALK : 0;
    he->is_in_casino = to_casino;
}

static void die(player *he) {
    story_die(&he->on);
    he->seconds += DEATH;
    he->is_in_casino = false;
}

/* A place takes twice as long the first time. Being caught comes halfway, on average. */
static void steal(player *he, uint8_t library, prize book) {
    const uint32_t alert = (uint32_t)story_alert(&he->tale);
    const int32_t seconds =
        he->is.slowness * quickest[book][library] * (he->knows[book][library] ? 1 : 2);
    go(he, false);
    he->knows[book][library] = true;
    if (chance(he, he->is.caught + 3 * alert + 15 * (book - PRIZE_WANTED_BOOK))) {
        he->seconds += seconds / 2;
        die(he);
        return;
    }
    const bool clean = chance(he, he->is.clean * (10 - alert) / 10);
    const int32_t paid =
        story_book_price(library, book) + (clean ? story_clean_bonus(&he->tale, library, book) : 0);
    he->seconds += seconds;
    wallet_earn(&he->purse, paid);
    story_hear_heist(&he->on, (heist){library, book, clean, 1, paid});
}

static void play(player *he, const table_model *table, int64_t stake) {
    const uint32_t roll = rp_random_below(&he->dice, 1000);
    const bool won = roll < table->wins;
    ticket issued;
    go(he, true);
    he->seconds += table->seconds;
    he->purse.limit = story_table_limit(&he->tale);
    if (table->furniture == FURNITURE_PARLOUR_TABLE) {
        stage_report(&he->on, won ? FEAT_WON : 0);
    } else {
        assert_true(stage_stake(&he->on, stake, &issued));
        stage_settle(&he->on, &issued,
                     won                                 ? 2 * stake
                     : roll < table->wins + table->evens ? stake
                                                         : 0,
                     0);
    }
    story_hear_match(&he->on, table->furniture);
    he->times_broke += stake > 0 && he->purse.bank < LEAST_STAKE;
    if (table->furniture == FURNITURE_ROUND_TABLE && !won) {
        die(he);
    }
}

/* The day's real offers. Each is taken to need eight minutes, and to break even at the table. */
static void do_contracts(player *he) {
    const uint32_t date = rp_random_below(&he->dice, LAST_DATE);
    go(he, true);
    for (regular who = 0; who < REGULAR_COUNT; who++) {
        const uint32_t reward = contract_offered(scenes, 1, date, who, 0).reward;
        wallet_earn(&he->purse, reward);
        story_hear_contract(&he->on, who, reward);
        he->seconds += 8 * MINUTE;
    }
    he->contracts_until = he->seconds + HOUR; /* an evening */
}

/* He robs the richest library that he knows. */
static void earn(player *he) {
    const int64_t limit = story_table_limit(&he->tale);
    if (he->is.takes_contracts && he->seconds >= he->contracts_until) {
        do_contracts(he);
    } else if (he->is.gambles && he->purse.bank >= LEAST_STAKE) {
        play(he, &tables[0], he->purse.bank < limit ? he->purse.bank : limit);
    } else {
        steal(he, (uint8_t)least(he->tale.night - 1, STORY_LIBRARIES - 1), PRIZE_WANTED_BOOK);
    }
}

static void play_for(player *he, const aim *goal) {
    const table_model *table = tables;
    while ((goal->among >> table->furniture & 1) == 0) {
        table++;
    }
    const int32_t stake =
        table->furniture == FURNITURE_PARLOUR_TABLE ? 0 : most(goal->least_stake, LEAST_STAKE);
    if (he->purse.bank >= stake) {
        play(he, table, stake);
    } else {
        steal(he, STORY_LIBRARIES - 1, PRIZE_WANTED_BOOK);
    }
}

/* He stands on 15, and asks each friend as soon as it could help. */
static side play_hand(last_game *game, rp_random *dice) {
    last_game_deal(game, dice);
    while (held_total(&game->hands[THIEF]) < 15) {
        held ahead = game->hands[THIEF];
        if (held_total(&ahead) > 11 && last_game_may_ask(game, REGULAR_VESPER)) {
            last_game_ask(game, REGULAR_VESPER, dice);
            ahead.cards[ahead.count++] = game->glimpsed;
        }
        if (held_total(&ahead) > BEST_TOTAL) {
            break;
        }
        last_game_draw(game, THIEF, dice);
    }
    if (held_total(&game->hands[THIEF]) > BEST_TOTAL && last_game_may_ask(game, REGULAR_BRANDT)) {
        last_game_ask(game, REGULAR_BRANDT, dice);
    }
    while (last_game_he_draws(game)) {
        last_game_draw(game, STRANGER, dice);
    }
    return last_game_taker(game);
}

static void play_the_stranger(player *he) {
    last_game game = {0};
    int32_t won[SIDES + 1] = {0};
    memcpy(game.favours, he->tale.friends, sizeof game.favours);
    go(he, true);
    while (won[THIEF] < HANDS_TO_WIN && won[STRANGER] < HANDS_TO_WIN) {
        won[play_hand(&game, &he->dice)]++;
        he->seconds += LAST_HAND;
    }
    if (won[THIEF] == HANDS_TO_WIN) {
        story_end(&he->on, story_ending_for(&he->tale, false));
    } else {
        die(he);
    }
}

static void pursue(player *he, const aim *goal) {
    const uint8_t first = (uint8_t)__builtin_ctz(goal->among);
    if (goal->deed == DEED_WIN) {
        play_for(he, goal);
    } else if (goal->deed == DEED_TALK) {
        go(he, true);
        he->seconds += READING;
        story_hear(&he->on, DEED_TALK, first, 0);
    } else if (goal->deed == DEED_PURCHASE && he->purse.bank < listings[first].price) {
        earn(he);
    } else if (goal->deed == DEED_PURCHASE) {
        go(he, false);
        assert_true(story_buy(&he->on, first));
    } else if (goal->deed == DEED_LAST_GAME) {
        play_the_stranger(he);
    } else if (goal->deed == DEED_LEDGER) {
        steal(he, STORY_LIBRARIES - 1, PRIZE_LEDGER);
    } else {
        steal(he, first, goal->deed == DEED_RARE_BOOK ? PRIZE_RARE_BOOK : PRIZE_WANTED_BOOK);
    }
}

static void play_story(player *he, rp_store *store) {
    he->on = (stage){.store = store, .cues = &he->cues, .wallet = &he->purse, .story = &he->tale};
    story_begin(&he->on);
    while (he->tale.night != NIGHT_FREE) {
        size_t place = 0;
        while (place < MOST_AIMS && !story_aim_is_open(&he->tale, place)) {
            place++;
        }
        assert_true(he->seconds < 100 * HOUR);
        store->moments.count = 0;
        if (place < MOST_AIMS) {
            pursue(he, &nights[he->tale.night].aims[place]);
        } else if (story_sleep(&he->on)) {
            go(he, false);
            he->seconds += 2 * READING;
        } else {
            earn(he);
        }
    }
}

static int by_size(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

typedef struct pace {
    int32_t quick, median, slow; /* a tenth are quicker, and a tenth slower */
} pace;

static pace pace_of(temper is, int64_t bank) {
    static int32_t seconds[MOST_PLAYERS];
    rig *bench = rig_open((rig_setup){"home"});
    double heists = 0, deaths = 0, broke = 0, endings[ENDING_COUNT] = {0};
    for (size_t i = 0; i < MOST_PLAYERS; i++) {
        player he = {is, .purse = wallet_opened(bank, 0), .dice = rp_random_named(i, is.name)};
        play_story(&he, &bench->session->store);
        seconds[i] = he.seconds;
        heists += he.tale.record.heists;
        deaths += he.tale.record.deaths;
        broke += he.times_broke;
        endings[he.tale.ending] += 100.0 / MOST_PLAYERS;
    }
    rig_close(bench);
    qsort(seconds, MOST_PLAYERS, sizeof *seconds, by_size);
    const pace found = {seconds[MOST_PLAYERS / 10], seconds[MOST_PLAYERS / 2],
                        seconds[MOST_PLAYERS * 9 / 10]};
    print_message(
        "%s, with $%lld: %.1f h (%.1f to %.1f), %.0f heists, %.0f deaths, broke %.1f times; "
        "paid %.0f%%, company %.0f%%, house %.0f%%\n",
        is.name, (long long)bank, found.median / (double)HOUR, found.quick / (double)HOUR,
        found.slow / (double)HOUR, heists / MOST_PLAYERS, deaths / MOST_PLAYERS,
        broke / MOST_PLAYERS, endings[ENDING_PAID], endings[ENDING_COMPANY], endings[ENDING_HOUSE]);
    return found;
}

TEST(a_careful_player_needs_three_to_six_hours) {
    const pace found = pace_of(careful, STARTING_BANK);
    assert_in_range(found.quick, 3 * HOUR, 6 * HOUR);
    assert_in_range(found.slow, 3 * HOUR, 6 * HOUR);
}

TEST(a_good_thief_is_usually_quicker_than_a_reckless_gambler) {
    assert_true(pace_of(thieving, STARTING_BANK).median < pace_of(reckless, STARTING_BANK).median);
}

TEST(no_bank_is_too_small_to_finish_or_large_enough_to_skip) {
    assert_true(pace_of(careful, 0).slow < 6 * HOUR);
    assert_true(pace_of(careful, 10000000).quick > HOUR);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_careful_player_needs_three_to_six_hours),
        cmocka_unit_test(a_good_thief_is_usually_quicker_than_a_reckless_gambler),
        cmocka_unit_test(no_bank_is_too_small_to_finish_or_large_enough_to_skip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
