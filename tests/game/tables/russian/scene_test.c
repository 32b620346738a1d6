#include "rig/rig.h"

#include "game/picture.h"
#include "game/profile.h"
#include "russian/layout.h"
#include "russian/picture.h"
#include "russian/script.h"

enum { BANK = 1000, STAKE = 50, LONGEST_MATCH = 10000 };

static const point exit_button = {600, 10};

static russian *table_of(const rig *bench) {
    return rig_scene(bench, "russian");
}

static rig *sit_down(int64_t bank) {
    return rig_open((rig_setup){.scene = "russian", .seed = 1, .bank = bank});
}

/* Starts a match, and then stacks its cylinder: X is a cartridge. */
static rig *start(int32_t opponents, seat first, const char *chambers) {
    rig *bench = sit_down(BANK);
    rig_click(bench, rect_centre(choice_button(OPPONENTS_LEFT, opponents)));
    rig_tap(bench, CONTROL_THREE);
    rig_tap(bench, CONTROL_CONFIRM);
    bout *game = &table_of(bench)->bout;
    game->turn = (uint8_t)first;
    game->cylinder.next = 0;
    for (size_t i = 0; i < CHAMBERS; i++) {
        game->cylinder.live[i] = chambers[i] == 'X';
    }
    return bench;
}

static void play_tick(rig *bench) {
    assert_true(bench->session->outcome == RP_PLAYING && bench->session->ticks < LONGEST_MATCH);
    if (awaits_player(table_of(bench))) {
        rig_tap(bench, CONTROL_CONFIRM);
    } else {
        rig_run(bench, 1);
    }
}

static void play_until(rig *bench, russian_phase phase, seat turn) {
    while (table_of(bench)->phase != phase || table_of(bench)->bout.turn != turn) {
        play_tick(bench);
    }
}

/* Ends the demo, as closing the window does, and gives how the profile says that it ended. */
static rp_outcome close_with(rig *bench, int64_t bank) {
    rig_next_demo(bench);
    profile saved;
    assert_true(rp_store_read(&bench->session->store, &profile_key, &saved));
    assert_int_equal(saved.bank, bank);
    assert_int_equal(saved.rounds, 1);
    rig_close(bench);
    return saved.ending;
}

static void assert_left(const rig *bench) {
    assert_string_not_equal(scene_names[bench->world->scene], "russian");
    assert_int_equal(bench->world->matches, 1);
}

static void assert_arranged(const rig *bench, int32_t opponents, int32_t cartridges) {
    assert_int_equal(table_of(bench)->bout.opponents, opponents);
    assert_int_equal(table_of(bench)->bout.cartridges, cartridges);
}

TEST(keys_pad_and_mouse_arrange_the_table_within_its_limits) {
    static const struct {
        control pressed;
        int32_t opponents, cartridges;
    } steps[] = {{CONTROL_LEFT, 1, 1},  {CONTROL_DOWN, 1, 1},  {CONTROL_UP, 1, 2},
                 {CONTROL_UP, 1, 3},    {CONTROL_UP, 1, 3},    {CONTROL_RIGHT, 2, 3},
                 {CONTROL_RIGHT, 3, 3}, {CONTROL_RIGHT, 3, 3}, {CONTROL_ONE, 3, 1},
                 {CONTROL_THREE, 3, 3}, {CONTROL_DOWN, 3, 2},  {CONTROL_LEFT, 2, 2}};
    rig *bench = sit_down(BANK);
    assert_arranged(bench, 1, 1);
    for (size_t i = 0; i < COUNT(steps); i++) {
        rig_tap(bench, steps[i].pressed);
        assert_arranged(bench, steps[i].opponents, steps[i].cartridges);
    }
    rig_click(bench, rect_centre(choice_button(OPPONENTS_LEFT, 3)));
    rig_click(bench, rect_centre(choice_button(CARTRIDGES_LEFT, 1)));
    assert_arranged(bench, 3, 1);
    rig_click(bench, rect_centre(MAIN_BUTTON));
    assert_int_equal(bench->world->wallet.bank, BANK - STAKE);
    rig_close(bench);
}

TEST(a_snapshot_with_an_invalid_cartridge_count_is_refused) {
    rig *bench = sit_down(BANK);
    for (int32_t count = 0; count <= CHAMBERS; count++) {
        rp_flaw flaw;
        table_of(bench)->bout.cartridges = (uint8_t)count;
        assert_int_equal(rp_session_check(bench->session, &flaw), count >= 1 && count <= 3);
    }
    rig_close(bench);
}

TEST(a_short_bank_blocks_the_start_with_a_message) {
    const int64_t banks[] = {0, STAKE - 1};
    for (size_t i = 0; i < COUNT(banks); i++) {
        rig *bench = sit_down(banks[i]);
        rig_tap(bench, CONTROL_CONFIRM);
        assert_int_equal(table_of(bench)->phase, RUSSIAN_READY);
        assert_int_equal(bench->world->chrome.notice, NOTICE_BANK_SHORT);
        assert_int_equal(bench->world->wallet.bank, banks[i]);
        rig_close(bench);
    }
}

TEST(starting_locks_the_pool) {
    const control meddling[] = {CONTROL_LEFT, CONTROL_MORE, CONTROL_ONE, CONTROL_DOWN};
    rig *bench = start(3, SEAT_LEFT, "XXX...");
    for (size_t tick = 0; table_of(bench)->phase != RUSSIAN_WON; tick++) {
        assert_true(tick < LONGEST_MATCH);
        rig_tap(bench, meddling[tick % COUNT(meddling)]);
        assert_arranged(bench, 3, 3);
    }
    close_with(bench, BANK + 3 * STAKE);
}

TEST(the_table_waits_for_the_player_and_the_mouse_fires) {
    rig *bench = start(1, SEAT_PLAYER, ".X....");
    rig_run(bench, 2000);
    assert_true(awaits_player(table_of(bench)));
    rig_click(bench, rect_centre(MAIN_BUTTON));
    assert_int_equal(table_of(bench)->phase, RUSSIAN_AIM);
    rig_click(bench, exit_button);
    assert_int_equal(bench->world->chrome.overlay, OVERLAY_LEAVE);
    rig_close(bench);
}

static void freeze_continue_and_leave(rig *bench) {
    const russian before = *table_of(bench);
    rig_tap(bench, CONTROL_CANCEL);
    rig_run(bench, 300);
    assert_int_equal(bench->world->chrome.overlay, OVERLAY_LEAVE);
    rig_tap(bench, CONTROL_CONFIRM);
    assert_int_equal(bench->world->chrome.overlay, OVERLAY_NONE);
    assert_memory_equal(table_of(bench), &before, sizeof before);
    rig_tap(bench, CONTROL_CANCEL);
    rig_tap(bench, CONTROL_RIGHT);
    rig_tap(bench, CONTROL_CONFIRM);
    assert_left(bench);
}

TEST(leaving_or_closing_in_any_phase_before_the_result_forfeits_once) {
    static const struct {
        russian_phase phase;
        seat turn;
    } moments[] = {
        {RUSSIAN_LOAD, SEAT_PLAYER}, {RUSSIAN_SLIDE, SEAT_PLAYER}, {RUSSIAN_TURN, SEAT_PLAYER},
        {RUSSIAN_AIM, SEAT_PLAYER},  {RUSSIAN_CLICK, SEAT_PLAYER}, {RUSSIAN_SLIDE, SEAT_LEFT},
        {RUSSIAN_TURN, SEAT_LEFT},   {RUSSIAN_AIM, SEAT_LEFT},     {RUSSIAN_CLICK, SEAT_LEFT},
        {RUSSIAN_SHOT, SEAT_MIDDLE}, {RUSSIAN_LOAD, SEAT_RIGHT}};
    for (size_t i = 0; i < 2 * COUNT(moments); i++) {
        rig *bench = start(3, SEAT_PLAYER, "..X...");
        play_until(bench, moments[i / 2].phase, moments[i / 2].turn);
        if (i % 2 == 0) {
            freeze_continue_and_leave(bench);
        }
        assert_int_equal(close_with(bench, BANK - STAKE), RP_QUIT);
    }
}

TEST(a_decided_win_pays_once_however_the_player_goes) {
    const russian_phase phases[] = {RUSSIAN_SHOT, RUSSIAN_WON};
    for (size_t i = 0; i < 2 * COUNT(phases); i++) {
        rig *bench = start(1, SEAT_MIDDLE, "X.....");
        play_until(bench, phases[i / 2], SEAT_MIDDLE);
        if (i % 2 == 0) {
            rig_tap(bench, CONTROL_CANCEL);
            rig_run(bench, SHOT_TICKS + 120); /* the win is shown for two seconds */
            assert_left(bench);
        }
        close_with(bench, BANK + STAKE);
    }
}

TEST(elimination_runs_its_course_and_ends_the_demo) {
    rig *bench = start(3, SEAT_PLAYER, "X.....");
    for (russian_phase phase = RUSSIAN_GLITCH; phase <= RUSSIAN_RETURN; phase++) {
        play_until(bench, phase, SEAT_PLAYER);
        assert_int_equal(bench->world->matches, 1);
    }
    assert_int_equal(rig_run(bench, RETURN_TICKS), RP_DIED);
    assert_int_equal(close_with(bench, BANK - STAKE), RP_DIED);
}

TEST(neither_escape_nor_exit_dodges_a_death) {
    for (russian_phase phase = RUSSIAN_GLITCH; phase <= RUSSIAN_RETURN; phase++) {
        rig *bench = start(1, SEAT_PLAYER, "X.....");
        play_until(bench, phase, SEAT_PLAYER);
        rig_tap(bench, CONTROL_CANCEL);
        assert_true(table_of(bench)->phase >= phase);
        rig_click(bench, exit_button);
        assert_int_equal(bench->world->matches, 1);
        assert_int_equal(close_with(bench, BANK - STAKE), RP_DIED);
    }
}

TEST(closing_the_window_does_not_dodge_a_death) {
    for (russian_phase phase = RUSSIAN_GLITCH; phase <= RUSSIAN_RETURN; phase++) {
        rig *bench = start(1, SEAT_PLAYER, "X.....");
        play_until(bench, phase, SEAT_PLAYER);
        assert_int_equal(close_with(bench, BANK - STAKE), RP_DIED);
    }
}

/* Runs the rest of a phase on a bare stage, and gives what contracts would hear. */
static uint8_t feats_after(rig *bench, russian_phase phase, seat turn) {
    play_until(bench, phase, turn);
    stage on = {
        .input = &(rp_input){0}, .cues = &(rp_cues){.count = 0}, .wallet = &bench->world->wallet};
    while (table_of(bench)->phase == phase) {
        russian_scene.tick(table_of(bench), &on);
    }
    rig_close(bench);
    return on.match.feats;
}

TEST(contracts_hear_what_the_match_was) {
    assert_int_equal(feats_after(start(1, SEAT_PLAYER, "X....."), RUSSIAN_AIM, SEAT_PLAYER),
                     FEAT_PLAYED);
    assert_int_equal(feats_after(start(2, SEAT_LEFT, "XX...."), RUSSIAN_SHOT, SEAT_LEFT), 0);
    assert_int_equal(feats_after(start(2, SEAT_LEFT, "XX...."), RUSSIAN_SHOT, SEAT_MIDDLE),
                     FEAT_PLAYED | FEAT_WON);
    assert_int_equal(feats_after(start(3, SEAT_LEFT, "XXX..."), RUSSIAN_SHOT, SEAT_RIGHT),
                     FEAT_PLAYED | FEAT_WON | FEAT_SPECIAL);
}

TEST(each_guest_takes_the_solo_seat_in_turn) {
    rig *bench = sit_down(BANK);
    russian *table = table_of(bench);
    bool met[GUESTS] = {0};
    for (size_t round = 0; round < GUESTS; round++) {
        met[guest_at(table, SEAT_MIDDLE)] = true;
        rig_tap(bench, CONTROL_CONFIRM);
        table->bout.turn = SEAT_MIDDLE;
        table->bout.cylinder = (cylinder){.live = {true}};
        play_until(bench, RUSSIAN_WON, SEAT_MIDDLE);
        rig_run(bench, DEAF_TICKS);
        rig_tap(bench, CONTROL_CONFIRM);
    }
    assert_true(met[GUEST_COLONEL] && met[GUEST_WIDOW] && met[GUEST_LUCKY]);
    assert_int_equal(bench->world->wallet.bank, BANK + GUESTS * STAKE);
    rig_close(bench);
}

/* Random play seldom reaches most of the lines, so each is put on the screen here. */
TEST(every_line_fits_in_both_languages) {
    for (int32_t i = 0; i < LANGUAGE_COUNT * REMARKS; i++) {
        rig *bench = start(3, SEAT_LEFT, "...XXX");
        rig_event(bench, (rp_event){.kind = RP_EVENT_SET,
                                    .index = SETTING_LANGUAGE,
                                    .value = i % LANGUAGE_COUNT});
        russian_effects *shown = (void *)&((world_effects *)bench->session->effects)->table;
        while (bench->session->outcome == RP_PLAYING) {
            play_tick(bench);
            if (table_of(bench)->phase_ticks % 64 == DEAF_TICKS - 1) {
                for (size_t who = 0; who < GUESTS; who++) {
                    shown->remarks[who] = (uint8_t)(i / LANGUAGE_COUNT);
                }
                shown->visit = (uint8_t)(i / LANGUAGE_COUNT % VISITS);
                rig_draw(bench);
            }
        }
        rig_close(bench);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_pad_and_mouse_arrange_the_table_within_its_limits),
        cmocka_unit_test(a_snapshot_with_an_invalid_cartridge_count_is_refused),
        cmocka_unit_test(a_short_bank_blocks_the_start_with_a_message),
        cmocka_unit_test(starting_locks_the_pool),
        cmocka_unit_test(the_table_waits_for_the_player_and_the_mouse_fires),
        cmocka_unit_test(leaving_or_closing_in_any_phase_before_the_result_forfeits_once),
        cmocka_unit_test(a_decided_win_pays_once_however_the_player_goes),
        cmocka_unit_test(elimination_runs_its_course_and_ends_the_demo),
        cmocka_unit_test(neither_escape_nor_exit_dodges_a_death),
        cmocka_unit_test(closing_the_window_does_not_dodge_a_death),
        cmocka_unit_test(contracts_hear_what_the_match_was),
        cmocka_unit_test(each_guest_takes_the_solo_seat_in_turn),
        cmocka_unit_test(every_line_fits_in_both_languages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
