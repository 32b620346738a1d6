#include "hall/talk.h"

#include "contracts/pages.h"
#include "hall/art.h"
#include "hall/speeches.h"
#include "ui/widgets.h"

enum { FIRST_ANSWER, SECOND_ANSWER, MOST_ANSWERS };

static const rect panel = {56, 204, 528, 146};
static const rect portrait = {68, 216, 104, 122};
static const rect name_box = {184, 212, 388, LARGE_LINE};
static const rect speech_box = {184, 235, 388, 3 * SMALL_LINE};
static const rect long_speech_box = {184, 235, 388, 6 * SMALL_LINE};
static const rect terms_box = {184, 275, 388, 17};
static const rect progress_bar = {184, 297, 350, 8};
static const rect progress_box = {534, 295, 38, SMALL_LINE};
static const rect buttons[MOST_ANSWERS] = {{184, 316, 130, BUTTON_HEIGHT},
                                           {322, 316, 130, BUTTON_HEIGHT}};

static const phrase answers[TOPICS][MOST_ANSWERS] = {
    [TOPIC_OFFER] = {{{"I'LL DO IT", "БЕРУСЬ"}}, {{"NOT NOW", "НЕ СЕЙЧАС"}}},
    [TOPIC_PROGRESS] = {{{"I'M ON IT", "Я В ДЕЛЕ"}}, {{"GIVE IT UP", "ОТКАЗАТЬСЯ"}}},
    [TOPIC_REWARD] = {{{"THANK YOU", "БЛАГОДАРЮ"}}},
    [TOPIC_TOMORROW] = {{{"GOOD NIGHT", "ДОБРОЙ НОЧИ"}}},
    [TOPIC_CONFIDENCE] = {{{"GO ON", "ДАЛЬШЕ"}}},
    [TOPIC_GOSSIP] = {{{"ABOUT BUSINESS", "О ДЕЛЕ"}}},
};

static const char *const topic_names[] = {"none",     "offer",      "progress", "reward",
                                          "tomorrow", "confidence", "gossip",   NULL};

static const char *talk_check(const void *value) {
    const talk *word = value;
    return word->topic != TOPIC_GOSSIP || word->gossip != GOSSIP_NONE ? NULL
                                                                      : "gossip is about something";
}

static const rp_field talk_fields[] = {
    RP_FIELD(talk, topic, .names = topic_names),
    RP_FIELD(talk, regular, .names = regular_names),
    RP_FIELD(talk, focus, .max = MOST_ANSWERS - 1),
    RP_FIELD(talk, terms, .type = &contract_type),
    RP_FIELD(talk, page, .max = CONFIDENCE_PAGES - 1),
    RP_FIELD(talk, gossip, .names = gossip_names),
};
const rp_type talk_type = RP_TYPE(talk, talk_fields, .check = talk_check);

static uint8_t answer_count(topic about) {
    return about == TOPIC_OFFER || about == TOPIC_PROGRESS ? MOST_ANSWERS : 1;
}

static void close_contract(regular who, stroll *player, stage *on) {
    const uint32_t reward = journal_close(&player->journal, who, player->today);
    wallet_earn(on->wallet, reward);
    story_hear_contract(on, who, reward);
    stage_moment(on, reward > 0 ? MOMENT_CONTRACT_PAID : MOMENT_CONTRACT_DROPPED, reward);
    rp_store_write(on->store, &journal_key, &player->journal);
}

static void talk_business(talk *word, regular who, stroll *player, stage *on) {
    const standing now = journal_standing(&player->journal, who, player->today);
    *word = (talk){TOPIC_TOMORROW, (uint8_t)who, .terms = player->journal.accounts[who].latest};
    if (now == STANDING_OFFER) {
        const uint32_t reserved = on->story->night == LAST_NIGHT ? 1U << FURNITURE_ROUND_TABLE : 0;
        word->terms = contract_offered(on->scenes, on->luck + on->story->night, player->today, who,
                                       story_barred_tables(on->story, on->wallet) | reserved);
        word->topic = word->terms.needed > 0 ? TOPIC_OFFER : TOPIC_TOMORROW;
    } else if (now == STANDING_WORKING) {
        word->topic = TOPIC_PROGRESS;
    } else if (now == STANDING_OWED) {
        word->topic = TOPIC_REWARD;
        close_contract(who, player, on);
    }
    stage_cue(on, now == STANDING_OWED ? CUE_WIN : CUE_PRESS);
}

void talk_begin(talk *word, regular who, stroll *player, stage *on) {
    uint8_t *heard = &on->story->gossip[who];
    if (story_hear(on, DEED_TALK, who, 0)) {
        *word = (talk){TOPIC_CONFIDENCE, (uint8_t)who};
    } else if (*heard != GOSSIP_NONE) {
        *word = (talk){TOPIC_GOSSIP, (uint8_t)who, .gossip = *heard};
        *heard = GOSSIP_NONE;
        stage_cue(on, CUE_PRESS);
    } else {
        talk_business(word, who, player, on);
    }
}

void talk_tick(talk *word, stroll *player, stage *on) {
    const int32_t choice = menu_tick(on, buttons, answer_count(word->topic), &word->focus);
    /* A confidence is told only once, so nothing cuts it short. */
    const bool goes_on = choice != NO_CHOICE ||
                         (word->topic == TOPIC_CONFIDENCE && rp_pressed(on->input, CONTROL_CANCEL));
    if (word->topic >= TOPIC_CONFIDENCE && goes_on) {
        if (word->topic == TOPIC_CONFIDENCE && word->page + 1 < CONFIDENCE_PAGES) {
            word->page++;
        } else {
            talk_business(word, word->regular, player, on);
        }
        return;
    }
    if (word->topic == TOPIC_OFFER && choice == FIRST_ANSWER &&
        journal_accept(&player->journal, word->regular, &word->terms)) {
        stage_moment(on, MOMENT_CONTRACT_TAKEN, word->terms.reward);
        rp_store_write(on->store, &journal_key, &player->journal);
    } else if (word->topic == TOPIC_PROGRESS && choice == SECOND_ANSWER) {
        close_contract(word->regular, player, on);
    }
    if (choice != NO_CHOICE || rp_pressed(on->input, CONTROL_CANCEL)) {
        *word = (talk){0};
    }
}

void talk_draw(canvas *screen, const talk *word, const view *seen) {
    panel_draw(screen, panel);
    sprite_draw(screen, animation_frame(&seen->art[ART_PORTRAITS], word->regular), portrait.x,
                portrait.y);
    canvas_outline(screen, portrait, GOLD + 8);
    text_draw(screen, name_box, say(seen, &regular_titles[word->regular]),
              (pen){INK_GOLD, FONT_LARGE, .shadow = true});
    const bool has_terms = word->topic < TOPIC_TOMORROW;
    text_draw(screen, has_terms ? speech_box : long_speech_box,
              say(seen, speech_of(word, seen->story)), (pen){INK, .from_top = true});
    if (has_terms) {
        const line reward = line_money(word->terms.reward, seen->language);
        readout_draw(screen, terms_box, contract_wording(&word->terms, seen).text,
                     line_fill(word->topic == TOPIC_REWARD ? "+{}" : "{}", reward.text).text);
        progress_draw(screen, progress_bar, &word->terms, WOOD + 4);
        text_draw(screen, progress_box, contract_progress(&word->terms).text,
                  (pen){INK, .align = ALIGN_RIGHT});
    }
    menu_draw(screen, seen, buttons, answers[word->topic], answer_count(word->topic), word->focus);
}
