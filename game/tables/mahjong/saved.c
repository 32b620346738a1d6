/* The fields of what is saved, and what must be true of them. */
#include "mahjong/game.h"

#include "scene/shelf.h"
#include <reprise/game.h>

// clang-format off
#define SUIT_NAMES(suit) \
    suit "_1", suit "_2", suit "_3", suit "_4", suit "_5", suit "_6", suit "_7", suit "_8", suit "_9"
static const char *const face_names[] = {
    "none", SUIT_NAMES("circles"), SUIT_NAMES("bamboos"), SUIT_NAMES("characters"),
    "east", "south", "west", "north", "red", "green", "white",
    "plum", "orchid", "chrysanthemum", "bamboo", "spring", "summer", "autumn", "winter", NULL};
// clang-format on

static const char *const set_names[] = {"chow", "pung", "kong", "pair", NULL};
static const char *const move_names[] = {"draw", "bonus", "discard", "call", "pass",
                                         "chow", "pung",  "kong",    "win",  NULL};
static const char *const step_names[] = {"turn", "draw",       "loose", "claims",
                                         "won",  "washed_out", NULL};
static const char *const source_names[] = {"wall", "loose", "discard", "kong", NULL};
static const char *const length_names[] = {"one_hand", "one_round", "four_rounds", NULL};
static const char *const rivals_names[] = {"novices", "regulars", "masters", "mixed", NULL};
static const char *const pace_names[] = {"calm", "brisk", NULL};

static const rp_field tally_fields[] = {RP_ARRAY(tally, of, .max = COPIES, .hint = RP_HINT_NOISE)};
const rp_type tally_type = RP_TYPE(tally, tally_fields);

static const char *set_check(const void *value) {
    const mahjong_set *set = value;
    return set->kind == SET_CHOW && !starts_chow(set->tile) ? "no chow starts there" : NULL;
}

static const rp_field set_fields[] = {
    RP_FIELD(mahjong_set, kind, .names = set_names),
    RP_FIELD(mahjong_set, tile, .min = CIRCLES, .max = FLOWERS - 1, .initial = CIRCLES,
             .hint = RP_HINT_NOISE),
    RP_FIELD(mahjong_set, concealed),
};
const rp_type mahjong_set_type = RP_TYPE(mahjong_set, set_fields, .check = set_check);

static const rp_field move_fields[] = {
    RP_FIELD(mahjong_move, kind, .names = move_names),
    RP_FIELD(mahjong_move, tile, .max = LAST_FACE, .hint = RP_HINT_NOISE),
};
const rp_type mahjong_move_type = RP_TYPE(mahjong_move, move_fields);

static const rp_field seat_fields[] = {
    RP_LIST(mahjong_seat, sets, set_count, .type = &mahjong_set_type),
    RP_FIELD(mahjong_seat, bonuses, .hint = RP_HINT_NOISE),
    RP_LIST(mahjong_seat, discards, discard_count, .min = CIRCLES, .max = FLOWERS - 1,
            .initial = CIRCLES, .hint = RP_HINT_NOISE),
    RP_FIELD(mahjong_seat, has_discarded),
    RP_FIELD(mahjong_seat, calling),
    RP_FIELD(mahjong_seat, feeder, .max = SEATS - 1),
    RP_FIELD(mahjong_seat, fed_to),
};
static const rp_type seat_type = RP_TYPE(mahjong_seat, seat_fields);

static const rp_field deal_fields[] = {
    RP_FIELD(mahjong_deal, east, .max = SEATS - 1),
    RP_FIELD(mahjong_deal, prevailing, .max = SEATS - 1),
    RP_FIELD(mahjong_deal, east_wins, .max = LONGEST_REIGN - 1),
};
static const rp_type deal_type = RP_TYPE(mahjong_deal, deal_fields);

static const rp_field board_fields[] = {
    RP_FIELD(mahjong_board, deal, .type = &deal_type),
    RP_FIELD(mahjong_board, step, .names = step_names),
    RP_FIELD(mahjong_board, opening),
    RP_FIELD(mahjong_board, turn, .max = SEATS - 1),
    RP_FIELD(mahjong_board, asked, .max = SEATS - 1),
    RP_FIELD(mahjong_board, tile, .names = face_names, .hint = RP_HINT_NOISE),
    RP_FIELD(mahjong_board, source, .names = source_names),
    RP_FIELD(mahjong_board, kongs, .max = MOST_SETS),
    RP_FIELD(mahjong_board, drawn, .max = WALL_TILES - DEAD_TILES, .hint = RP_HINT_GOAL),
    RP_FIELD(mahjong_board, loose, .max = SEATS * MOST_SETS),
    RP_FIELD(mahjong_board, thrown, .type = &tally_type),
    RP_ARRAY(mahjong_board, seats, .type = &seat_type),
};
static const rp_type board_type = RP_TYPE(mahjong_board, board_fields);

static const rp_field hand_fields[] = {
    RP_FIELD(mahjong_hand, board, .type = &board_type),
    RP_ARRAY(mahjong_hand, wall, .max = LAST_FACE, .hint = RP_HINT_NOISE),
    RP_ARRAY(mahjong_hand, held, .type = &tally_type),
    RP_FIELD(mahjong_hand, newest, .names = face_names, .hint = RP_HINT_NOISE),
    RP_FIELD(mahjong_hand, claimant, .max = SEATS - 1),
    RP_FIELD(mahjong_hand, claim, .type = &mahjong_move_type),
};
static const rp_type hand_type = RP_TYPE(mahjong_hand, hand_fields);

static const char *game_check(const void *value) {
    const mahjong_game *game = value;
    return game->going ? mahjong_hand_fault(&game->hand) : NULL;
}

static const rp_field game_fields[] = {
    RP_FIELD(mahjong_game, going),
    RP_FIELD(mahjong_game, stake, .max = HIGHEST_STAKE),
    RP_FIELD(mahjong_game, first_east, .max = SEATS - 1),
    RP_FIELD(mahjong_game, hands, .max = MOST_HANDS),
    RP_ARRAY(mahjong_game, points, .min = -MOST_POINTS, .max = MOST_POINTS),
    RP_FIELD(mahjong_game, has_fine_hand),
    RP_FIELD(mahjong_game, secret, .hint = RP_HINT_NOISE),
    RP_FIELD(mahjong_game, hand, .type = &hand_type),
};
static const rp_type game_type = RP_TYPE(mahjong_game, game_fields, .check = game_check);

static const rp_field options_fields[] = {
    RP_FIELD(mahjong_options, length, .names = length_names),
    RP_FIELD(mahjong_options, rivals, .names = rivals_names),
    RP_FIELD(mahjong_options, stake, .max = STAKES - 1),
    RP_FIELD(mahjong_options, pace, .names = pace_names),
};
static const rp_type options_type = RP_TYPE(mahjong_options, options_fields);

static const char *saved_check(const void *value) {
    const mahjong_saved *saved = value;
    return saved->game.going && saved->game.stake > saved->purse ? "the purse must cover the stake"
                                                                 : NULL;
}

static const rp_field saved_fields[] = {
    RP_FIELD(mahjong_saved, options, .type = &options_type),
    RP_FIELD(mahjong_saved, game, .type = &game_type),
    RP_FIELD(mahjong_saved, purse, .max = FULLEST_PURSE, .initial = NIGHTLY_PURSE),
    RP_FIELD(mahjong_saved, night),
};
const rp_type mahjong_saved_type = RP_TYPE(mahjong_saved, saved_fields, .check = saved_check);

const rp_key mahjong_key = {"mahjong", &mahjong_saved_type, .secret = mahjong_secret};

static uint64_t shelved_secret(const void *places) {
    uint64_t secret = 0;
    for (size_t place = 0; place < PLAYTHROUGHS && secret == 0; place++) {
        secret = mahjong_secret((const mahjong_saved *)places + place);
    }
    return secret;
}

SHELF_KEY(mahjong, mahjong_saved, mahjong_saved_type, shelved_secret);
