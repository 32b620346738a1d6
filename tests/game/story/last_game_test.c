#include "rig/tale.h"
#include "rig/travel.h"
#include "stranger/scene.h"

/* The best of every way to count the aces, or else the least. */
static int32_t total_by_rule(const held *hand) {
    int32_t low = 0, aces = 0;
    for (size_t i = 0; i < hand->count; i++) {
        const int32_t rank = hand->cards[i] % 13 + 1;
        low += rank > 10 ? 10 : rank;
        aces += rank == 1;
    }
    while (aces > 0 && low + 10 * aces > 21) {
        aces--;
    }
    return low + 10 * aces;
}

static void assert_sound(const last_game *game) {
    bool seen[DECK_SIZE + 1] = {0};
    seen[game->glimpsed] = true;
    for (side who = 0; who < SIDES; who++) {
        assert_int_equal(held_total(&game->hands[who]), total_by_rule(&game->hands[who]));
        for (size_t i = 0; i < game->hands[who].count; i++) {
            assert_false(seen[game->hands[who].cards[i]]);
            seen[game->hands[who].cards[i]] = true;
        }
    }
}

TEST(no_card_is_out_twice_and_a_glimpsed_one_comes_next) {
    rp_random dice = rp_random_seeded(1, 1);
    for (int32_t round = 0; round < 20000; round++) {
        last_game game = {.favours = {true, true, true}};
        last_game_deal(&game, &dice);
        while (held_total(&game.hands[THIEF]) <= 21 && rp_random_below(&dice, 4) != 0) {
            const regular who = rp_random_below(&dice, REGULAR_COUNT);
            const card glimpsed = game.glimpsed;
            if (last_game_may_ask(&game, who)) {
                last_game_ask(&game, who, &dice);
                assert_false(last_game_may_ask(&game, who));
            } else {
                last_game_draw(&game, THIEF, &dice);
                assert_true(glimpsed == NO_CARD ||
                            game.hands[THIEF].cards[game.hands[THIEF].count - 1] == glimpsed);
            }
            assert_sound(&game);
        }
        while (last_game_he_draws(&game)) {
            assert_true(total_by_rule(&game.hands[STRANGER]) <= 16);
            last_game_draw(&game, STRANGER, &dice);
        }
        assert_sound(&game);
        const int32_t mine = total_by_rule(&game.hands[THIEF]);
        const int32_t his = total_by_rule(&game.hands[STRANGER]);
        assert_true(mine > 21 || his >= 17);
        assert_int_equal(last_game_taker(&game) == THIEF, mine <= 21 && (his > 21 || mine > his));
        assert_int_equal(last_game_taker(&game) == NEITHER, mine <= 21 && mine == his);
    }
}

static meeting *sit_down(rig *bench) {
    travel_in_hall(bench, (uint8_t)scenes[SCENE_russian]->station.mark);
    rig_tap(bench, CONTROL_ACTION);
    meeting *now = rig_scene(bench, "stranger");
    while (now->phase != MEETING_TURN) {
        rig_tap(bench, CONTROL_CONFIRM);
    }
    rig_run(bench, CARD_TICKS);
    return now;
}

/* With two hands won each, the thief stands on 20 or on 4 against 19. */
static void decide(rig *bench, meeting *now, bool wins) {
    now->game = (last_game){{{{wins ? 9 : 1, wins ? 10 : 14}, 2}, {{8, 11}, 2}}, NO_CARD, {2, 2}};
    rig_click(bench, rect_centre(move_buttons[MOVE_STAND]));
    rig_until(bench, "table.stranger.phase == speech");
}

static uint8_t ending_after(rig *bench, answer given) {
    meeting *now = sit_down(bench);
    decide(bench, now, true);
    while (now->phase != MEETING_CHOICE) {
        rig_tap(bench, CONTROL_CONFIRM);
    }
    rig_run(bench, 60);
    rig_click(bench, rect_centre(answer_buttons[given]));
    assert_true(rig_holds(bench, "moment story.ending"));
    while (bench->session->outcome == RP_PLAYING) {
        rig_tap(bench, CONTROL_CONFIRM);
    }
    rig_next_demo(bench);
    assert_true(rig_holds(bench, "table.home.visit.phase == waking and story.night == 6"));
    const uint8_t ending = bench->world->story.ending;
    rig_close(bench);
    return ending;
}

static rig *open_with(int64_t winnings, size_t friends) {
    rig *bench = rig_open_night(LAST_NIGHT, 3, 100);
    bench->world->story.record = (story_record){.takings = 5000, .won = winnings, .lost = 9000};
    for (size_t who = 0; who < friends; who++) {
        bench->world->story.friends[who] = true;
    }
    return bench;
}

TEST(the_ending_depends_on_how_it_was_done) {
    assert_int_equal(ending_after(open_with(5000, 2), ANSWER_RETURN), ENDING_PAID);
    assert_int_equal(ending_after(open_with(5001, 2), ANSWER_RETURN), ENDING_HOUSE);
    assert_int_equal(ending_after(open_with(5001, 3), ANSWER_RETURN), ENDING_COMPANY);
    assert_int_equal(ending_after(open_with(5001, 3), ANSWER_KEEP), ENDING_LIBRARIAN);
}

TEST(closing_the_window_changes_neither_a_win_nor_a_loss) {
    for (int32_t wins = 0; wins < 2; wins++) {
        rig *bench = open_with(0, 0);
        decide(bench, sit_down(bench), wins);
        rig_next_demo(bench);
        assert_int_equal(bench->world->story.ending, wins ? ENDING_PAID : ENDING_NONE);
        assert_int_equal(bench->world->wallet.bank, wins ? 100 : 90);
        rig_close(bench);
    }
}

TEST(the_colonel_can_save_a_hand_that_is_over_but_only_if_he_came) {
    for (size_t friends = 0; friends <= 2; friends += 2) {
        rig *bench = open_with(0, friends);
        meeting *now = sit_down(bench);
        now->game.hands[THIEF] = (held){{9, 10}, 2};
        now->game.glimpsed = 12;
        rig_click(bench, rect_centre(move_buttons[MOVE_DRAW]));
        rig_run(bench, CARD_TICKS);
        rig_tap(bench, CONTROL_CONFIRM);
        assert_int_equal(held_total(&now->game.hands[THIEF]), friends > 0 ? 20 : 30);
        assert_int_equal(now->phase, friends > 0 ? MEETING_TURN : MEETING_HIS_TURN);
        rig_close(bench);
    }
}

TEST(a_shortcut_to_the_last_game_does_not_end_the_story) {
    rig *bench = rig_open((rig_setup){"stranger"});
    meeting *now = rig_scene(bench, "stranger");
    now->game.won[THIEF] = HANDS_TO_WIN;
    rig_next_demo(bench);
    assert_true(rig_holds(bench, "story.night == 0 and story.ending == none"));
    rig_close(bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_card_is_out_twice_and_a_glimpsed_one_comes_next),
        cmocka_unit_test(the_ending_depends_on_how_it_was_done),
        cmocka_unit_test(closing_the_window_changes_neither_a_win_nor_a_loss),
        cmocka_unit_test(the_colonel_can_save_a_hand_that_is_over_but_only_if_he_came),
        cmocka_unit_test(a_shortcut_to_the_last_game_does_not_end_the_story),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
