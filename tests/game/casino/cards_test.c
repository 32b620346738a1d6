#include "casino/cards.h"
#include "support/check.h"

TEST(a_shuffled_shoe_keeps_every_card) {
    card cards[3 * DECK_SIZE];
    rp_random random = rp_random_seeded(1, 0);
    cards_fill(cards, COUNT(cards));
    cards_shuffle(cards, COUNT(cards), &random);
    int32_t copies[DECK_SIZE] = {0};
    for (size_t i = 0; i < COUNT(cards); i++) {
        copies[cards[i]]++;
    }
    for (size_t i = 0; i < DECK_SIZE; i++) {
        assert_int_equal(copies[i], 3);
    }
}

/* Each of the 24 orders is expected 2,000 times, with a standard deviation of 44. */
TEST(every_order_of_four_cards_is_equally_likely) {
    rp_random random = rp_random_seeded(2, 0);
    int32_t seen[256] = {0};
    for (int32_t i = 0; i < 48000; i++) {
        card cards[4];
        cards_fill(cards, 4);
        cards_shuffle(cards, 4, &random);
        seen[cards[0] << 6 | cards[1] << 4 | cards[2] << 2 | cards[3]]++;
    }
    int32_t orders = 0;
    for (size_t i = 0; i < COUNT(seen); i++) {
        if (seen[i] > 0) {
            assert_in_range(seen[i], 2000 - 4 * 44, 2000 + 4 * 44);
            orders++;
        }
    }
    assert_int_equal(orders, 24);
}

TEST(names_follow_the_order_of_the_deck) {
    assert_string_equal(card_names[0], "spades_ace");
    assert_string_equal(card_names[24], "hearts_queen");
    assert_string_equal(card_names[51], "clubs_king");
    assert_null(card_names[DECK_SIZE]);
    assert_int_equal(card_rank(24), QUEEN);
    assert_int_equal(card_rank(39), ACE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shuffled_shoe_keeps_every_card),
        cmocka_unit_test(every_order_of_four_cards_is_equally_likely),
        cmocka_unit_test(names_follow_the_order_of_the_deck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
