/* The table as a player meets it. */
#include "rig/rig.h"
#include "shisen/effects.h"
#include "shisen/layout.h"

/* A game just dealt, with the moves that solve it. */
typedef struct sitting {
    rig *bench;
    shisen *table;
    shisen_move solution[MOST_MOVES];
} sitting;

static void click_item(const sitting *at, int32_t item) {
    rig_click(at->bench, rect_centre(item_area(item)));
}

static void click_cell(const sitting *at, int32_t cell) {
    const shisen_grid grid = grid_of(&at->table->board);
    rig_click(at->bench, rect_centre(cell_area(&grid, place_of(&at->table->board, cell))));
}

/* A second dealer on a copy of the stream tells the solution. */
static void deal(sitting *at) {
    rp_random dice = at->bench->world->streams.of[SCENE_shisen];
    shisen_dealer dealer;
    shisen_begin_deal(&dealer, at->table->saved.options, &dice);
    for (int32_t i = 0; dealer.bag_count > 0; i++) {
        at->solution[i] = shisen_deal_pair(&dealer, &dice);
    }
    click_item(at, ITEM_DEAL);
    rig_run(at->bench, DEAL_TICKS);
    assert_int_equal(at->table->phase, SHISEN_PLAY);
}

static sitting sit_down(int32_t size, shisen_rules rules, language tongue) {
    sitting at = {.bench = rig_open((rig_setup){"shisen", 7, 0, tongue})};
    at.table = rig_scene(at.bench, "shisen");
    rig_click(at.bench, rect_centre(size_card(size)));
    const bool wanted[] = {rules.gravity, rules.chinese, rules.sliding};
    for (int32_t i = 0; i < (int32_t)COUNT(wanted); i++) {
        if (wanted[i]) {
            click_item(&at, ITEM_GRAVITY + i);
        }
    }
    deal(&at);
    return at;
}

static void play(const sitting *at, shisen_move move) {
    click_cell(at, move.first);
    click_cell(at, move.second);
    if (at->table->phase == SHISEN_CHOOSE) {
        rig_draw(at->bench);
        click_cell(at, cell_at(&at->table->board, shisen_landing(&at->table->board, move)));
    }
}

static void play_until(const sitting *at, int32_t played) {
    for (int32_t i = at->table->saved.game.played; i < played; i++) {
        play(at, at->solution[i]);
        assert_int_equal(at->table->saved.game.played, i + 1);
    }
}

static void finish(const sitting *at) {
    play_until(at, at->table->saved.game.face_count / 2);
    assert_int_equal(at->table->phase, SHISEN_CLEARED);
}

/* Quits, and starts at this table again on what was saved. */
static void come_back(sitting *at) {
    rig_next_demo_in(at->bench, "shisen");
    at->table = rig_scene(at->bench, "shisen");
}

static uint32_t best_of(const sitting *at) {
    return at->table->saved.best_ticks[best_slot(at->table->saved.game.options)];
}

TEST(the_mouse_clears_a_board_under_every_set_of_rules) {
    for (uint32_t mode = 0; mode < RULE_SETS; mode++) {
        const shisen_rules rules = {(mode & 1) != 0, (mode & 2) != 0, (mode & 4) != 0};
        const sitting at = sit_down((int32_t)mode % SIZE_COUNT, rules, mode % LANGUAGE_COUNT);
        const uint32_t began = at.bench->session->ticks;
        finish(&at);
        assert_int_equal(best_of(&at), at.bench->session->ticks - began);
        assert_int_equal(at.bench->world->matches, 1);
        assert_int_equal(at.bench->world->wallet.staked, 0);
        rig_run(at.bench, BANNER_DELAY);
        rig_draw(at.bench);
        rig_close(at.bench);
    }
}

static void walk_to(const sitting *at, int32_t cell) {
    const shisen_board *board = &at->table->board;
    for (int32_t i = 0; i < MOST_COLUMNS + MOST_ROWS && at->table->cursor != cell; i++) {
        const bool in_column = place_of(board, at->table->cursor).x == place_of(board, cell).x;
        rig_tap(at->bench, in_column ? CONTROL_UP : CONTROL_RIGHT);
    }
}

TEST(arrows_and_one_button_clear_a_sliding_board) {
    const sitting at = sit_down(0, (shisen_rules){.sliding = true}, ENGLISH);
    int32_t choices = 0;
    for (int32_t i = 0; i < 14 * 6 / 2; i++) {
        walk_to(&at, at.solution[i].first);
        rig_tap(at.bench, CONTROL_CONFIRM);
        walk_to(&at, at.solution[i].second);
        rig_tap(at.bench, CONTROL_CONFIRM);
        if (at.table->phase == SHISEN_CHOOSE) {
            rig_tap(at.bench, at.solution[i].slide == SLIDE_ALONG_ROW ? CONTROL_LEFT : CONTROL_UP);
            rig_tap(at.bench, CONTROL_CONFIRM);
            choices++;
        }
        assert_int_equal(at.table->saved.game.moves[i].slide, at.solution[i].slide);
    }
    assert_int_equal(at.table->phase, SHISEN_CLEARED);
    assert_true(choices > 0);
    rig_close(at.bench);
}

TEST(a_board_counts_once_however_often_it_is_undone) {
    sitting at = sit_down(0, (shisen_rules){0}, ENGLISH);
    finish(&at);
    const uint32_t best = best_of(&at);
    rig_tap(at.bench, CONTROL_UNDO);
    rig_tap(at.bench, CONTROL_REDO);
    assert_int_equal(at.table->phase, SHISEN_CLEARED);
    rig_tap(at.bench, CONTROL_CONFIRM);
    click_item(&at, ITEM_RESTART);
    assert_int_equal(at.table->saved.game.played, 0);
    finish(&at);
    rig_tap(at.bench, CONTROL_UNDO);
    assert_int_equal(at.bench->world->matches, 1);

    come_back(&at);
    rig_tap(at.bench, CONTROL_CONFIRM);
    finish(&at);
    assert_int_equal(at.bench->world->matches, 0);
    assert_int_equal(best_of(&at), best);
    rig_close(at.bench);
}

TEST(a_hint_or_an_undo_forgoes_the_best_time_and_the_feat) {
    const control aids[] = {CONTROL_HINT, CONTROL_UNDO, CONTROL_REDO};
    for (size_t i = 0; i < COUNT(aids); i++) {
        const bool helped = aids[i] != CONTROL_REDO; /* with nothing to redo */
        const sitting at = sit_down(0, (shisen_rules){0}, ENGLISH);
        play_until(&at, 3);
        rig_tap(at.bench, aids[i]);
        rig_tap(at.bench, CONTROL_REMOVE);
        play_until(&at, 41);
        click_cell(&at, at.solution[41].first);
        at.table->cursor = at.solution[41].second;

        const rp_event press = {.kind = RP_EVENT_PRESS, .index = CONTROL_CONFIRM};
        rp_cues cues = {0};
        stage on = {.input = &(rp_input){&press, 1}, .cues = &cues};
        scenes[SCENE_shisen]->tick(at.table, &on);
        assert_int_equal(on.match.feats, FEAT_PLAYED | FEAT_WON | (helped ? 0 : FEAT_SPECIAL));
        assert_int_equal(best_of(&at) == 0, helped);
        rig_close(at.bench);
    }
}

TEST(only_a_faster_game_replaces_the_best_time) {
    sitting at = sit_down(0, (shisen_rules){0}, RUSSIAN);
    const uint32_t delays[] = {50, 90, 20};
    const uint32_t best_delays[] = {50, 50, 20};
    for (size_t i = 0; i < COUNT(delays); i++) {
        rig_run(at.bench, delays[i]);
        finish(&at);
        assert_int_equal(best_of(&at), best_delays[i] + 14 * 6); /* a tick a click */
        rig_run(at.bench, BANNER_DELAY);
        rig_draw(at.bench);
        rig_tap(at.bench, CONTROL_MAP);
        deal(&at);
    }
    rig_close(at.bench);
}

TEST(a_game_survives_a_save_with_its_history_and_clock) {
    sitting at = sit_down(1, (shisen_rules){true, true, true}, ENGLISH);
    play_until(&at, 30);
    const shisen_board later = at.table->board;
    rig_tap(at.bench, CONTROL_UNDO);
    const shisen_board left = at.table->board;
    rig_tap(at.bench, CONTROL_MAP);
    const uint32_t ticks = at.table->saved.game.ticks;

    /* Neither other options nor half a deal disturb it. */
    rig_click(at.bench, rect_centre(size_card(5)));
    click_item(&at, ITEM_DEAL);
    rig_draw(at.bench);
    assert_int_equal(at.table->phase, SHISEN_MENU); /* it asks first */
    click_item(&at, ITEM_DEAL);
    rig_run(at.bench, DEAL_TICKS / 2);
    assert_int_equal(at.table->phase, SHISEN_DEAL);
    come_back(&at);
    assert_int_equal(at.table->saved.options.size, 5);
    rig_tap(at.bench, CONTROL_CONFIRM);
    assert_int_equal(at.table->phase, SHISEN_PLAY);
    assert_true(shisen_boards_equal(&at.table->board, &left));
    assert_int_equal(at.table->saved.game.ticks, ticks);
    rig_tap(at.bench, CONTROL_REDO);
    assert_true(shisen_boards_equal(&at.table->board, &later));
    finish(&at);
    rig_close(at.bench);
}

TEST(hints_lead_on_until_no_move_is_left) {
    sitting at = sit_down(0, (shisen_rules){.sliding = true}, RUSSIAN);
    for (int32_t deals = 0; deals < 20 && at.table->phase != SHISEN_STUCK; deals++) {
        rig_tap(at.bench, CONTROL_MAP);
        deal(&at);
        for (int32_t played = 1; at.table->phase == SHISEN_PLAY; played++) {
            rig_tap(at.bench, CONTROL_HINT);
            rig_draw(at.bench);
            rig_tap(at.bench, CONTROL_CONFIRM);
            if (at.table->phase == SHISEN_CHOOSE) {
                rig_tap(at.bench, CONTROL_CONFIRM);
            }
            assert_int_equal(at.table->saved.game.played, played);
        }
    }
    assert_int_equal(at.table->phase, SHISEN_STUCK);
    rig_run(at.bench, BANNER_DELAY);
    rig_draw(at.bench);
    rig_tap(at.bench, CONTROL_UNDO);
    assert_int_equal(at.table->phase, SHISEN_PLAY);
    rig_close(at.bench);
}

TEST(a_hinted_pair_can_be_clicked_like_any_other) {
    const sitting at = sit_down(0, (shisen_rules){0}, ENGLISH);
    rig_tap(at.bench, CONTROL_HINT);
    const shisen_move first_hint = at.table->offered;
    rig_tap(at.bench, CONTROL_HINT);
    assert_int_not_equal(at.table->offered.first, first_hint.first);
    play(&at, at.table->offered);
    assert_int_equal(at.table->saved.game.played, 1);
    rig_close(at.bench);
}

TEST(escape_puts_a_tile_down_before_it_leaves) {
    const sitting at = sit_down(0, (shisen_rules){0}, ENGLISH);
    click_cell(&at, 5);
    rig_tap(at.bench, CONTROL_CANCEL);
    assert_int_equal(at.bench->world->scene, SCENE_shisen);
    assert_int_equal(at.table->picked, NO_CELL);
    rig_tap(at.bench, CONTROL_CANCEL);
    assert_int_not_equal(at.bench->world->scene, SCENE_shisen);
    rig_close(at.bench);
}

TEST(every_text_fits_with_the_longest_times) {
    for (language tongue = ENGLISH; tongue < LANGUAGE_COUNT; tongue++) {
        const sitting at = sit_down(5, (shisen_rules){.sliding = tongue == ENGLISH}, tongue);
        at.table->saved.game.ticks = LONGEST_GAME - 1;
        at.table->saved.best_ticks[best_slot(at.table->saved.options)] = LONGEST_GAME;
        play_until(&at, 1);
        click_cell(&at, 200);
        for (int32_t remark = REMARK_NONE; remark <= REMARK_HINT; remark++) {
            at.table->remark = (uint8_t)remark;
            rig_draw(at.bench);
        }
        rig_tap(at.bench, CONTROL_MAP);
        for (int32_t item = 0; item < ITEM_COUNT; item++) {
            rig_tap(at.bench, CONTROL_DOWN);
            rig_draw(at.bench);
        }
        rig_close(at.bench);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mouse_clears_a_board_under_every_set_of_rules),
        cmocka_unit_test(arrows_and_one_button_clear_a_sliding_board),
        cmocka_unit_test(a_board_counts_once_however_often_it_is_undone),
        cmocka_unit_test(a_hint_or_an_undo_forgoes_the_best_time_and_the_feat),
        cmocka_unit_test(only_a_faster_game_replaces_the_best_time),
        cmocka_unit_test(a_game_survives_a_save_with_its_history_and_clock),
        cmocka_unit_test(hints_lead_on_until_no_move_is_left),
        cmocka_unit_test(a_hinted_pair_can_be_clicked_like_any_other),
        cmocka_unit_test(escape_puts_a_tile_down_before_it_leaves),
        cmocka_unit_test(every_text_fits_with_the_longest_times),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
