#include "schema/table.h"
#include "schema/value.h"
#include "sim/save.h"
#include "support/check.h"

#include <string.h>

typedef struct card {
    uint8_t rank;
    int32_t worth;
} card;

static const rp_field card_fields[] = {RP_FIELD(card, rank, .min = 1, .max = 13, .initial = 1),
                                       RP_FIELD(card, worth)};
static const rp_type card_type = RP_TYPE(card, card_fields);

typedef union prize {
    uint16_t coins;
    card card;
} prize;

static const rp_field prize_arms[] = {RP_FIELD(prize, coins),
                                      RP_FIELD(prize, card, .type = &card_type)};
static const rp_type prize_type = RP_TYPE(prize, prize_arms);

typedef struct hand {
    bool open;
    int16_t scores[2];
    uint8_t held;
    card cards[3];
    uint8_t kind;
    prize prize;
    float luck;
} hand;

static const char *hand_check(const void *value) {
    return ((const hand *)value)->scores[0] == 99 ? "the first score is never 99" : NULL;
}

static const char *const kinds[] = {"nothing", "coins", "card", NULL};
static const rp_field hand_fields[] = {
    RP_FIELD(hand, open),
    RP_ARRAY(hand, scores),
    RP_LIST(hand, cards, held, .type = &card_type),
    RP_FIELD(hand, kind, .names = kinds),
    RP_UNION(hand, prize, kind, .type = &prize_type),
    RP_FIELD(hand, luck),
};
static const rp_type hand_type = RP_TYPE(hand, hand_fields, .check = hand_check);

static const hand sample = {true, {-2, 0x0102}, 1, {{12, 0x01020304}}, 1, {0x0A0B}, 1.0F};

static void assert_encodes_to(const hand *value, const uint8_t *expected, size_t size) {
    rp_buffer file = {0};
    rp_save save;
    rp_error error;
    rp_save_encode(&hand_type, value, &file);
    assert_true(rp_save_parse(rp_span_of(&file), &save, &error));
    assert_int_equal(save.encoded.size, size);
    assert_memory_equal(save.encoded.bytes, expected, size);
    rp_save_free(&save);
    rp_buffer_free(&file);
}

TEST(values_pack_little_endian_without_padding_tails_or_idle_arms) {
    static const uint8_t expected[] = {
        1,                            /* open */
        0xFE, 0xFF, 2,    1,          /* scores */
        1,    0,    0,    0,          /* the list's length */
        12,   4,    3,    2,    1,    /* its card */
        1,    1,    0,    0x0B, 0x0A, /* the tag, the arm and the coins */
        0,    0,    0x80, 0x3F,       /* 1.0 */
    };
    hand littered = sample;
    rp_value_fill_slack(&hand_type, &littered, 0xEE);
    assert_int_equal(littered.cards[2].rank, 0xEE);
    assert_encodes_to(&sample, expected, sizeof expected);
    assert_encodes_to(&littered, expected, sizeof expected);
}

static bool reload(const hand *value, hand *loaded, rp_error *error) {
    rp_buffer file = {0};
    bool present = false;
    rp_save_encode(&hand_type, value, &file);
    const bool done =
        rp_save_load(rp_span_of(&file), &hand_type, RP_UNKNOWN_REFUSE, loaded, &present, error);
    rp_buffer_free(&file);
    return done;
}

TEST(a_value_loads_as_it_was_saved) {
    hand loaded;
    rp_error error;
    assert_true(reload(&sample, &loaded, &error));
    assert_true(loaded.open && loaded.luck > 0.99F);
    assert_int_equal(loaded.scores[0], -2);
    assert_int_equal(loaded.held, 1);
    assert_int_equal(loaded.cards[0].worth, 0x01020304);
    assert_int_equal(loaded.prize.coins, 0x0A0B);
}

static void assert_refused(hand value, const char *cause) {
    hand loaded = {.held = 77};
    rp_error error;
    assert_false(reload(&value, &loaded, &error));
    assert_non_null(strstr(error.message, cause));
    assert_int_equal(loaded.held, 77);
}

TEST(an_impossible_value_is_refused_by_name_and_changes_nothing) {
    assert_refused((hand){.held = 2, .cards = {{1}, {14}}}, "cards[1].rank is 14");
    assert_refused((hand){.kind = 2}, "prize.card.rank is 0");
    assert_refused((hand){.kind = 3}, "kind");
    assert_refused((hand){.scores = {99}}, "the first score is never 99");
}

TEST(a_table_that_leaves_out_a_member_is_refused) {
    static const rp_field rank_only[] = {RP_FIELD(card, rank)};
    const rp_type partial = RP_TYPE(card, rank_only);
    rp_error error;
    assert_true(rp_table_check(&hand_type, &error));
    assert_false(rp_table_check(&partial, &error));
    assert_non_null(strstr(error.message, "leaves out a member after 'rank'"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_pack_little_endian_without_padding_tails_or_idle_arms),
        cmocka_unit_test(a_value_loads_as_it_was_saved),
        cmocka_unit_test(an_impossible_value_is_refused_by_name_and_changes_nothing),
        cmocka_unit_test(a_table_that_leaves_out_a_member_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
