/* Whole matches, played through the pacer as the window plays them, and watched by a referee that
 * has its own account of the rules. */
#include "rig/rig.h"

#include "russian/scene.h"
#include "sim/pacer.h"

#include <string.h>

enum { BANK = 1000, STAKE = 50, MILLISECOND = 1000, SECOND = 1000000, LONGEST_MATCH = 10000 };

typedef struct referee {
    uint8_t ring[SEATS]; /* who is still seated, starting with whose turn it is */
    size_t seated;
    char ahead[CHAMBERS + 1]; /* the chambers to come: X is live */
    uint8_t fallen[SEATS];
    size_t fallen_count;
    uint32_t pulls, loadings;
    bool player_shot;
} referee;

static void rotate(referee *judge) {
    const uint8_t first = judge->ring[0];
    memmove(judge->ring, judge->ring + 1, judge->seated - 1);
    judge->ring[judge->seated - 1] = first;
}

static void seat_players(referee *judge, const bout *game) {
    static const uint8_t rings[MOST_OPPONENTS][SEATS] = {
        {SEAT_PLAYER, SEAT_MIDDLE},
        {SEAT_PLAYER, SEAT_LEFT, SEAT_MIDDLE},
        {SEAT_PLAYER, SEAT_LEFT, SEAT_MIDDLE, SEAT_RIGHT}};
    memcpy(judge->ring, rings[game->opponents - 1], SEATS);
    judge->seated = game->opponents + 1U;
    for (size_t i = 0; i < SEATS && judge->ring[0] != game->turn; i++) {
        rotate(judge);
    }
}

static void watch_loading(referee *judge, const bout *game) {
    assert_null(strchr(judge->ahead, 'X'));
    if (judge->loadings++ == 0) {
        seat_players(judge, game);
    }
    int32_t cartridges = 0;
    for (size_t i = 0; i < CHAMBERS; i++) {
        const bool live = game->cylinder.live[(game->cylinder.next + i) % CHAMBERS];
        judge->ahead[i] = live ? 'X' : '.';
        cartridges += live;
    }
    assert_int_equal(cartridges, game->cartridges);
}

static void watch_pull(referee *judge, const russian *table) {
    const uint8_t puller = judge->ring[0];
    const bool fires = judge->ahead[0] == 'X';
    assert_non_null(strchr(judge->ahead, 'X'));
    assert_int_equal(table->bout.turn, puller);
    assert_int_equal(table->phase != RUSSIAN_CLICK, fires);
    memmove(judge->ahead, judge->ahead + 1, CHAMBERS);
    judge->pulls++;
    rotate(judge);
    if (fires) {
        judge->seated--;
        judge->fallen[judge->fallen_count++] = puller;
        judge->player_shot = puller == SEAT_PLAYER;
    }
}

static void watch_tick(referee *judge, rig *bench) {
    const russian *table = rig_scene(bench, "russian");
    const uint8_t before = table->phase;
    rp_error error;
    rp_flaw flaw;
    assert_true(rp_run_step(bench->run, &bench->events, &error));
    /* Unlike rig_run, this checks invariants only as phases change, which is ten times quicker. */
    assert_true(table->phase == before || rp_session_check(bench->session, &flaw));
    if (table->phase != before && table->phase == RUSSIAN_LOAD) {
        watch_loading(judge, &table->bout);
    } else if (table->phase != before && before == RUSSIAN_AIM) {
        watch_pull(judge, table);
    }
    if (is_at_stake(table)) {
        assert_int_equal(bench->world->wallet.bank, BANK - STAKE);
        assert_int_equal(bench->world->matches, 0);
    }
}

static void queue_tap(rp_pacer *pacer, control tapped, uint64_t time) {
    rp_pacer_queue(pacer, (rp_event){.kind = RP_EVENT_PRESS, .index = tapped}, time);
    rp_pacer_queue(pacer, (rp_event){.kind = RP_EVENT_RELEASE, .index = tapped}, time);
}

static void check_result(const referee *judge, const rig *bench, int32_t opponents) {
    const russian *table = rig_scene(bench, "russian");
    assert_true(judge->player_shot || judge->seated == 1);
    assert_int_equal(bench->session->outcome, judge->player_shot ? RP_DIED : RP_PLAYING);
    assert_int_equal(bench->world->wallet.staked, STAKE);
    assert_int_equal(bench->world->wallet.bank,
                     BANK + (judge->player_shot ? -1 : opponents) * STAKE);
    assert_int_equal(bench->world->wallet.rounds, 1);
    assert_int_equal(bench->world->matches, 1);
    assert_int_equal(table->bout.fallen_count, judge->fallen_count);
    assert_memory_equal(table->bout.fallen, judge->fallen, judge->fallen_count);
}

/* The player sees the game only once a host frame, and answers what was on it. */
static referee play_match(uint64_t seed, int32_t opponents, int32_t cartridges, uint64_t frame) {
    rig *bench = rig_open((rig_setup){.scene = "russian", .seed = seed, .bank = BANK});
    const russian *table = rig_scene(bench, "russian");
    for (int32_t more = 1; more < opponents; more++) {
        rig_tap(bench, CONTROL_RIGHT);
    }
    rig_tap(bench, (control)(CONTROL_ONE + cartridges - 1));
    referee judge = {0};
    rp_pacer pacer = rp_pacer_for(&(rp_game){.tick_rate = TICKS_A_SECOND}, 0);
    queue_tap(&pacer, CONTROL_CONFIRM, 0);
    for (uint64_t now = 0; table->phase != RUSSIAN_WON && bench->session->outcome == RP_PLAYING;
         now += frame) {
        while (rp_pacer_take(&pacer, now, &bench->events) &&
               bench->session->outcome == RP_PLAYING) {
            watch_tick(&judge, bench);
        }
        assert_true(pacer.ticks < LONGEST_MATCH);
        assert_true(bench->session->outcome != RP_PLAYING ||
                    pacer.ticks >= now * TICKS_A_SECOND / SECOND);
        if (awaits_player(table) && table->phase_ticks >= DEAF_TICKS) {
            queue_tap(&pacer, CONTROL_CONFIRM, now);
        }
    }
    check_result(&judge, bench, opponents);
    rp_pacer_free(&pacer);
    rig_close(bench);
    return judge;
}

TEST(party_matches_end_alike_at_any_host_frame) {
    const uint64_t matches = short_or_long(600, 30000);
    const uint64_t slower[] = {50 * MILLISECOND, 250 * MILLISECOND};
    uint64_t wins = 0;
    uint64_t reloads = 0;
    for (uint64_t seed = 0; seed < matches; seed++) {
        const int32_t opponents = 2 + (int32_t)(seed % 2);
        const int32_t cartridges = 1 + (int32_t)(seed % 3);
        const referee smooth = play_match(seed, opponents, cartridges, 16 * MILLISECOND);
        for (size_t i = 0; i < COUNT(slower); i++) {
            const referee jerky = play_match(seed, opponents, cartridges, slower[i]);
            assert_int_equal(jerky.pulls, smooth.pulls);
            assert_int_equal(jerky.fallen_count, smooth.fallen_count);
            assert_memory_equal(jerky.fallen, smooth.fallen, SEATS);
        }
        wins += !smooth.player_shot;
        reloads += smooth.loadings - 1;
    }
    /* Half are one chance in three and half one in four: 29%. */
    assert_in_range(wins, matches * 22 / 100, matches * 36 / 100);
    assert_true(reloads > 0);
}

TEST(solo_rounds_take_one_loading_and_are_an_even_chance) {
    const uint64_t rounds = short_or_long(2000, 100000);
    uint64_t wins = 0;
    for (uint64_t seed = 0; seed < rounds; seed++) {
        const referee judge = play_match(seed, 1, 1 + (int32_t)(seed % 3), 16 * MILLISECOND);
        assert_int_equal(judge.loadings, 1);
        wins += !judge.player_shot;
    }
    assert_in_range(wins, rounds * 46 / 100, rounds * 54 / 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(party_matches_end_alike_at_any_host_frame),
        cmocka_unit_test(solo_rounds_take_one_loading_and_are_an_even_chance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
