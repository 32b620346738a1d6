#include "rig/speedrun.h"

#include "rig/burglar.h"
#include "rig/travel.h"
#include "roulette/layout.h"
#include "stranger/scene.h"

enum { BEAT = 30, MOST_STEPS = 200 };
enum { MARK_DESK = 'E', MARK_BED = 'B', MARK_FIRST_TUNNEL = 'X', MARK_FIRST_REGULAR = '1' };

static void pause_and_tap(rig *bench, control which) {
    rig_run(bench, BEAT);
    rig_tap(bench, which);
}

static void show(rig *bench, speedrun_onlooker *look, const char *name) {
    rig_run(bench, 2 * BEAT);
    look(bench, rp_word_format("%u-%s", bench->world->story.night, name).text);
}

static uint32_t lowest_of(uint32_t among) {
    return (uint32_t)__builtin_ctz(among);
}

static void sit_at(rig *bench, scene_id table) {
    if (bench->world->scene != table) {
        travel_in_hall(bench, (uint8_t)scenes[table]->station.mark);
        rig_tap(bench, CONTROL_ACTION);
    }
}

static void get_up(rig *bench) {
    if (scene_is_table(bench->world->scene)) {
        pause_and_tap(bench, CONTROL_CANCEL);
        rig_scene(bench, "hall");
    }
}

static void steal(rig *bench, uint32_t library, prize wanted, bool clean) {
    get_up(bench);
    travel_at_home(bench, (uint8_t)(MARK_FIRST_TUNNEL + library));
    rig_tap(bench, CONTROL_ACTION);
    rig_until(bench, "scene == library");
    assert_true((clean && burglar_steal(bench, wanted, true) > 0) ||
                burglar_steal(bench, wanted, false) > 0);
}

static void win_a_spin(rig *bench) {
    const int64_t stake = least(1000, (int32_t)story_table_limit(&bench->world->story));
    sit_at(bench, SCENE_roulette);
    rp_random foreseen = bench->world->streams.of[SCENE_roulette];
    const point number = rect_centre(bet_target(rp_random_below(&foreseen, POCKETS)));
    if (rig_holds(bench, "table.roulette.phase == result")) {
        pause_and_tap(bench, CONTROL_CONFIRM);
    }
    while (stake > 250 && rig_holds(bench, "table.roulette.chip < 3")) {
        rig_tap(bench, CONTROL_MORE);
    }
    for (int32_t chip = 0; chip < (stake > 250 ? 1 : 5); chip++) {
        rig_run(bench, 6);
        rig_click(bench, number);
    }
    pause_and_tap(bench, CONTROL_CONFIRM);
    rig_until(bench, "table.roulette.phase == result");
}

/* Presses on through a round, whose first press stakes the least. */
static void play_a_round(rig *bench, scene_id table) {
    sit_at(bench, table);
    const uint32_t before = bench->world->matches;
    for (int32_t step = 0; bench->world->matches == before; step++) {
        assert_true(step < MOST_STEPS);
        if (rig_holds(bench, "table.blackjack.phase == turn")) {
            rig_tap(bench, CONTROL_HINT);
        }
        rig_tap(bench,
                rig_holds(bench, "table.coin.phase == won") ? CONTROL_ACTION : CONTROL_CONFIRM);
        for (int32_t tick = 0; tick < BEAT && bench->world->matches == before; tick++) {
            rig_run(bench, 1);
        }
    }
    while (rig_holds(bench, "table.russian.phase >= glitch") &&
           bench->session->outcome == RP_PLAYING) {
        pause_and_tap(bench, CONTROL_CONFIRM);
    }
}

static void clear_shisen(rig *bench) {
    sit_at(bench, SCENE_shisen);
    rig_run(bench, BEAT);
    rig_click(bench, (point){354, 94});  /* the smallest board */
    rig_click(bench, (point){474, 285}); /* deal */
    rig_until(bench, "table.shisen.phase == play");
    while (rig_holds(bench, "table.shisen.phase == play")) {
        rig_tap(bench, CONTROL_HINT);
        rig_run(bench, 4);
        rig_tap(bench, CONTROL_CONFIRM);
        rig_run(bench, 4);
    }
    assert_true(rig_holds(bench, "table.shisen.phase == cleared"));
}

static void win_at(rig *bench, uint32_t among) {
    const scene_id table = (among >> FURNITURE_WHEEL_TABLE & 1) != 0  ? SCENE_roulette
                           : (among >> FURNITURE_CARD_TABLE & 1) != 0 ? SCENE_blackjack
                           : (among >> FURNITURE_PODIUM & 1) != 0     ? SCENE_coin
                           : (among & BACK_ROOM_TABLES) != 0          ? SCENE_russian
                                                                      : SCENE_shisen;
    if (bench->world->scene != table) {
        get_up(bench);
    }
    if (table == SCENE_roulette) {
        win_a_spin(bench);
    } else if (table == SCENE_shisen) {
        clear_shisen(bench);
    } else {
        play_a_round(bench, table);
    }
}

static void talk_to(rig *bench, uint32_t who, speedrun_onlooker *look) {
    get_up(bench);
    travel_in_hall(bench, (uint8_t)(MARK_FIRST_REGULAR + who));
    rig_tap(bench, CONTROL_ACTION);
    show(bench, look, "talk");
    pause_and_tap(bench, CONTROL_CONFIRM);
    pause_and_tap(bench, CONTROL_CONFIRM);
    pause_and_tap(bench, CONTROL_CANCEL);
}

static void sit_at_desk(rig *bench) {
    get_up(bench);
    travel_at_home(bench, MARK_DESK);
    rig_tap(bench, CONTROL_ACTION);
}

static void buy(rig *bench, uint32_t item, speedrun_onlooker *look) {
    sit_at_desk(bench);
    if (item >= FIRST_CARD) {
        pause_and_tap(bench, CONTROL_RIGHT);
        for (uint32_t row = 0; row < item; row++) {
            rig_tap(bench, CONTROL_DOWN);
        }
    }
    show(bench, look, ware_names[item]);
    rig_tap(bench, CONTROL_CONFIRM);
    assert_true(bench->world->story.owned[item]);
    pause_and_tap(bench, CONTROL_CANCEL);
}

static void sleep_through(rig *bench, speedrun_onlooker *look) {
    get_up(bench);
    travel_at_home(bench, MARK_BED);
    rig_tap(bench, CONTROL_ACTION);
    rig_until(bench, "scene == stranger");
    show(bench, look, "dream");
    while (bench->session->outcome == RP_PLAYING) {
        pause_and_tap(bench, CONTROL_CONFIRM);
    }
}

static void play_the_stranger(rig *bench, speedrun_onlooker *look) {
    get_up(bench);
    travel_in_hall(bench, (uint8_t)scenes[SCENE_russian]->station.mark);
    rig_tap(bench, CONTROL_ACTION);
    for (int32_t step = 0; bench->session->outcome == RP_PLAYING; step++) {
        assert_true(step < MOST_STEPS);
        rig_run(bench, BEAT);
        if (rig_holds(bench, "table.stranger.phase == turn")) {
            const meeting *now = rig_scene(bench, "stranger");
            if (held_total(&now->game.hands[THIEF]) >= 15) {
                rig_tap(bench, CONTROL_DOWN);
            }
        }
        if (rig_holds(bench,
                      "table.stranger.phase == result and table.stranger.game.won[0] == 3")) {
            show(bench, look, "last-game");
        } else if (rig_holds(bench,
                             "table.stranger.phase == epilogue and table.stranger.sentence == 2")) {
            show(bench, look, "ending");
        } else if (rig_holds(bench, "table.stranger.phase == figures")) {
            show(bench, look, "figures");
        }
        rig_tap(bench, CONTROL_CONFIRM);
        if (rig_holds(bench, "moment story.ending")) {
            rig_script_line(bench, "expect moment story.ending");
        }
    }
}

static void pursue(rig *bench, const aim *goal, speedrun_onlooker *look) {
    const bool wants_clean = story_awaits(&bench->world->story, DEED_CLEAN_HEIST, 0);
    switch (goal->deed) {
    case DEED_WANTED_BOOK:
    case DEED_CLEAN_HEIST:
        steal(bench, lowest_of(goal->among), PRIZE_WANTED_BOOK, wants_clean);
        break;
    case DEED_RARE_BOOK:
        steal(bench, lowest_of(goal->among), PRIZE_RARE_BOOK, false);
        break;
    case DEED_LEDGER:
        steal(bench, STORY_LIBRARIES - 1, PRIZE_LEDGER, false);
        break;
    case DEED_WIN:
        win_at(bench, goal->among);
        break;
    case DEED_TALK:
        talk_to(bench, lowest_of(goal->among), look);
        break;
    case DEED_PURCHASE:
        buy(bench, lowest_of(goal->among), look);
        break;
    case DEED_LAST_GAME:
        play_the_stranger(bench, look);
        break;
    }
}

/* What the rest of tonight and the start of tomorrow will cost. */
static int64_t money_needed(const story *tale) {
    int64_t needed = 3000 + nights[tale->night].due + nights[tale->night + 1].due;
    for (size_t item = 0; item < FIRST_FURNITURE; item++) {
        needed +=
            !tale->owned[item] && listings[item].first_night <= least(tale->night + 1, LAST_NIGHT)
                ? listings[item].price
                : 0;
    }
    return needed;
}

static void take_a_step(rig *bench, speedrun_onlooker *look) {
    const story *tale = &bench->world->story;
    size_t place = 0;
    while (place < MOST_AIMS && !story_aim_is_open(tale, place)) {
        place++;
    }
    const aim *goal = place < MOST_AIMS ? &nights[tale->night].aims[place] : NULL;
    const bool is_in_casino = bench->world->scene != SCENE_home;
    if (is_in_casino && (goal == NULL || goal->deed != DEED_WIN) &&
        bench->world->wallet.bank < money_needed(tale)) {
        win_at(bench, 1U << FURNITURE_WHEEL_TABLE);
    } else if (goal != NULL) {
        pursue(bench, goal, look);
    } else {
        sleep_through(bench, look);
    }
}

void speedrun_story(rig *bench, speedrun_onlooker *look) {
    pause_and_tap(bench, CONTROL_CONFIRM);
    sit_at_desk(bench);
    show(bench, look, "letter");
    rig_tap(bench, CONTROL_CANCEL);
    for (int32_t step = 0; bench->world->story.night != NIGHT_FREE; step++) {
        assert_true(step < MOST_STEPS);
        const uint8_t tonight = bench->world->story.night;
        take_a_step(bench, look);
        if (bench->session->outcome != RP_PLAYING) {
            rig_next_demo(bench);
            rig_run(bench, 1);
        }
        if (bench->world->story.night != tonight) {
            rig_script_line(bench, rp_word_format("expect story.night == %u", tonight + 1U).text);
        }
    }
    rig_until(bench, "table.home.visit.phase == roaming");
}
