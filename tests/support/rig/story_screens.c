#include "rig/story_screens.h"

#include "hall/scene.h"
#include "rig/tale.h"
#include "rig/travel.h"
#include "stranger/scene.h"

#include <string.h>

typedef void visitor_of_screens(rig *bench);

static void visit_desk(uint8_t tonight, int64_t bank, visitor_of_screens *visit) {
    rig *bench = rig_open_night(tonight, tonight % 2 == 0 ? MOST_AIMS : 0, bank);
    story *tale = &bench->world->story;
    tale->record =
        (story_record){UINT32_MAX, UINT32_MAX, .won = bank, .lost = 1, .quickest = {1000}};
    tale->news = (news){NEWS_FEE, 1, bank};
    visit(bench);
    travel_at_home(bench, 'E');
    visit(bench);
    rig_tap(bench, CONTROL_ACTION);
    for (int32_t section = 0; section < 4; section++) {
        for (int32_t row = 0; row < (tonight == 2 ? WARE_COUNT - FIRST_FURNITURE : 1); row++) {
            visit(bench);
            rig_tap(bench, CONTROL_DOWN);
        }
        rig_tap(bench, CONTROL_RIGHT);
    }
    rig_close(bench);
}

/* Each aim as it opens and at each count, in the street and where it is played. */
static void visit_aims(const char *scene_name, visitor_of_screens *visit) {
    rig *bench = rig_open((rig_setup){scene_name});
    story *tale = &bench->world->story;
    rig_run(bench, 1);
    for (tale->night = 1; tale->night <= LAST_NIGHT; tale->night++) {
        memset(tale->done, 0, sizeof tale->done);
        for (size_t place = 0; place < MOST_AIMS; place++) {
            const aim *goal = &nights[tale->night].aims[place];
            const bool shows =
                !scene_is_table(bench->world->scene) ||
                (goal->deed == DEED_WIN &&
                 (goal->among >> scenes[bench->world->scene]->station.furniture & 1) != 0);
            while (tale->done[place] < goal->needed) {
                tale->news = (news){NEWS_NONE};
                shows ? visit(bench) : (void)0;
                tale->done[place]++;
                tale->news = (news){NEWS_AIM, 1, (int64_t)place};
                shows ? visit(bench) : (void)0;
            }
        }
    }
    rig_close(bench);
}

static void visit_hall(visitor_of_screens *visit) {
    rig *bench = rig_open_night(NIGHT_BEFORE, 0, 0);
    story *tale = &bench->world->story;
    travel_in_hall(bench, (uint8_t)scenes[SCENE_russian]->station.mark);
    visit(bench);
    rig_tap(bench, CONTROL_ACTION);
    visit(bench);
    bench->world->chrome.notice = NOTICE_NONE;
    hall *room = rig_scene(bench, "hall");
    rig_tap(bench, CONTROL_JOURNAL);
    for (int32_t section = 0; section < JOURNAL_SECTIONS; section++) {
        rig_tap(bench, CONTROL_RIGHT);
        visit(bench);
    }
    rig_tap(bench, CONTROL_JOURNAL);
    for (uint8_t who = 0; who < (uint8_t)REGULAR_COUNT; who++) {
        tale->friends[who] = true;
        for (uint8_t word = 0; word < (uint8_t)GOSSIP_COUNT; word++) {
            room->talk = (talk){word == GOSSIP_NONE ? TOPIC_OFFER : TOPIC_GOSSIP, who,
                                .terms = {.needed = 1}, .gossip = word};
            visit(bench);
        }
    }
    for (uint8_t i = 0; i < (uint8_t)(LAST_NIGHT * CONFIDENCE_PAGES); i++) {
        tale->night = 1 + i / CONFIDENCE_PAGES;
        room->talk = (talk){TOPIC_CONFIDENCE, .page = i % CONFIDENCE_PAGES};
        visit(bench);
    }
    rig_close(bench);
}

static void visit_stranger(visitor_of_screens *visit) {
    rig *bench = rig_open((rig_setup){"stranger"});
    meeting *now = rig_scene(bench, "stranger");
    rig_run(bench, 60);
    for (uint8_t i = 0; i < (uint8_t)(SPEECH_COUNT * MOST_SENTENCES); i++) {
        *now =
            (meeting){MEETING_SPEECH, .speech = i / MOST_SENTENCES, .sentence = i % MOST_SENTENCES};
        if (stranger_speeches[now->speech][now->sentence].in[ENGLISH] != NULL) {
            visit(bench);
        }
    }
    for (card second = 7; second <= 9; second++) {
        *now = (meeting){
            MEETING_RESULT, .speech = SPEECH_CHALLENGE, .friends = {true, true, second > 7},
            .game = {{{{9, second}, 2}, {{22, 21}, 2}}, NO_CARD, {1, 2}, {true, true, true}}};
        rig_run(bench, CARD_TICKS + 1);
        visit(bench);
    }
    now->phase = MEETING_CHOICE;
    for (now->game.won[THIEF] = 0; now->game.won[THIEF] <= HANDS_TO_WIN;
         now->game.won[THIEF] += HANDS_TO_WIN) {
        bench->world->chrome.overlay = OVERLAY_PAUSE;
        visit(bench);
        bench->world->chrome.overlay = OVERLAY_NONE;
    }
    now->game.won[THIEF] = HANDS_TO_WIN;
    visit(bench);
    for (uint8_t i = MOST_SENTENCES; i < (uint8_t)(ENDING_COUNT * MOST_SENTENCES); i++) {
        *now = (meeting){MEETING_EPILOGUE, FADE_TICKS, .sentence = i % MOST_SENTENCES,
                         .ending = i / MOST_SENTENCES};
        visit(bench);
    }
    now->phase = MEETING_FIGURES;
    visit(bench);
    rig_close(bench);
}

static void visit_title(visitor_of_screens *visit) {
    for (uint8_t used = PLAYTHROUGHS - 1; used <= (uint8_t)PLAYTHROUGHS; used++) {
        rig *bench = rig_open((rig_setup){NULL});
        for (uint8_t place = 0; place < used; place++) {
            bench->world->playthroughs.all[place] =
                (summary){true, place, place % 2 * ENDING_LIBRARIAN, MOST_MONEY, UINT32_MAX};
        }
        rig_run(bench, 1);
        rig_next_demo(bench);
        rig_tap(bench, CONTROL_DOWN);
        visit(bench);
        if (used < PLAYTHROUGHS) {
            rig_tap(bench, CONTROL_DOWN);
        }
        rig_tap(bench, CONTROL_CONFIRM);
        visit(bench);
        if (used == PLAYTHROUGHS) {
            rig_tap(bench, CONTROL_UP);
            rig_tap(bench, CONTROL_CONFIRM);
            visit(bench);
        }
        rig_close(bench);
    }
}

void story_screens_visit(visitor_of_screens *visit) {
    static const char *const places[] = {"street", "home",   "roulette", "blackjack",
                                         "coin",   "shisen", "poker"};
    for (uint8_t tonight = NIGHT_BEFORE; tonight <= (uint8_t)NIGHT_FREE; tonight++) {
        visit_desk(tonight, tonight == 2 ? 2000 : tonight == 3 ? 0 : MOST_MONEY, visit);
    }
    for (size_t i = 0; i < COUNT(places); i++) {
        visit_aims(places[i], visit);
    }
    rig *bench = rig_open((rig_setup){"coin"});
    bench->world->wallet.limit = 5000;
    for (int32_t i = 0; i < 6; i++) {
        rig_tap(bench, CONTROL_MORE);
    }
    visit(bench);
    rig_close(bench);
    visit_hall(visit);
    visit_stranger(visit);
    visit_title(visit);
}
