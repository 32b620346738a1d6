#include "hall/talk.h"

#include "contracts/pages.h"
#include "hall/art.h"
#include "ui/widgets.h"

enum { FIRST_ANSWER, SECOND_ANSWER, MOST_ANSWERS, TOPICS = TOPIC_TOMORROW + 1 };

static const rect panel = {56, 204, 528, 146};
static const rect portrait = {68, 216, 104, 122};
static const rect name_box = {184, 212, 388, LARGE_LINE};
static const rect speech_box = {184, 235, 388, 3 * SMALL_LINE};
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
};

static const phrase speeches[REGULAR_COUNT][TOPICS] = {
    [REGULAR_VESPER] =
        {[TOPIC_OFFER] = {{"My own luck has gone to bed early, darling. Lend me yours for the "
                           "night, and I shall make it worth your while.",
                           "Моя удача сегодня рано легла спать, голубчик. Одолжите мне свою на эту "
                           "ночь, и я в долгу не останусь."}},
         [TOPIC_PROGRESS] = {{"Back so soon? Fortune likes to be courted. Off you go.",
                              "Уже вернулись? Фортуна любит, чтобы за ней ухаживали. Ступайте."}},
         [TOPIC_REWARD] =
             {{"I knew it from your eyes. Here, and do spend it unwisely.",
               "Я поняла это по вашим глазам. Держите и потратьте как можно безрассуднее."}},
         [TOPIC_TOMORROW] = {{"One favour a night, darling. Find me tomorrow.",
                              "Одна просьба за ночь, голубчик. Найдите меня завтра."}}},
    [REGULAR_BRANDT] =
        {[TOPIC_OFFER] = {{"You there! I have wagered the barman that one person in this house "
                           "still has nerve. Prove me right.",
                           "Эй, вы! Я поспорил с барменом, что хоть у кого-то в этом заведении "
                           "есть выдержка. Докажите, что я прав."}},
         [TOPIC_PROGRESS] =
             {{"A report is made after the battle, not during it. Back to your post.",
               "Докладывают после боя, а не во время. Вернитесь на позицию."}},
         [TOPIC_REWARD] = {{"Ha! The barman is ruined. Your share of the spoils, soldier.",
                            "Ха! Бармен разорён. Вот ваша доля трофеев, боец."}},
         [TOPIC_TOMORROW] = {{"Dismissed. Fresh orders at midnight.",
                              "Вольно. Новый приказ будет в полночь."}}},
    [REGULAR_QUILL] =
        {[TOPIC_OFFER] = {{"Ah, the very person. My treatise lacks one small piece of field work, "
                           "and my knees are not what they were.",
                           "А, вы-то мне и нужны. Моему трактату не хватает небольшого полевого "
                           "опыта, а колени у меня уже не те."}},
         [TOPIC_PROGRESS] =
             {{"Promising, but not yet conclusive. Science can wait; I am less sure that I can.",
               "Любопытно, но выводы делать рано. Наука подождёт, а вот за себя не ручаюсь."}},
         [TOPIC_REWARD] = {{"Splendid! You shall have a footnote. And this, of course.",
                            "Превосходно! Я упомяну вас в сноске. Ну и вот это, разумеется."}},
         [TOPIC_TOMORROW] = {{"I must write up my notes. Do call again tomorrow.",
                              "Мне пора привести записи в порядок. Заходите завтра."}}},
};

static const char *const topic_names[] = {"none", "offer", "progress", "reward", "tomorrow", NULL};

static const rp_field talk_fields[] = {
    RP_FIELD(talk, topic, .names = topic_names),
    RP_FIELD(talk, regular, .names = regular_names),
    RP_FIELD(talk, focus, .max = MOST_ANSWERS - 1),
    RP_FIELD(talk, terms, .type = &contract_type),
};
const rp_type talk_type = RP_TYPE(talk, talk_fields);

static uint8_t answer_count(topic about) {
    return about == TOPIC_OFFER || about == TOPIC_PROGRESS ? MOST_ANSWERS : 1;
}

static void close_contract(regular who, stroll *player, stage *on) {
    const uint32_t reward = journal_close(&player->journal, who, player->today);
    wallet_earn(on->wallet, reward);
    stage_moment(on, reward > 0 ? MOMENT_CONTRACT_PAID : MOMENT_CONTRACT_DROPPED, reward);
    rp_store_write(on->store, &journal_key, &player->journal);
}

void talk_begin(talk *word, regular who, stroll *player, stage *on) {
    const standing now = journal_standing(&player->journal, who, player->today);
    *word = (talk){TOPIC_TOMORROW, (uint8_t)who, .terms = player->journal.accounts[who].latest};
    if (now == STANDING_OFFER) {
        word->terms = contract_offered(on->scenes, on->luck, player->today, who);
        word->topic = word->terms.needed > 0 ? TOPIC_OFFER : TOPIC_TOMORROW;
    } else if (now == STANDING_WORKING) {
        word->topic = TOPIC_PROGRESS;
    } else if (now == STANDING_OWED) {
        word->topic = TOPIC_REWARD;
        close_contract(who, player, on);
    }
    stage_cue(on, now == STANDING_OWED ? CUE_WIN : CUE_PRESS);
}

void talk_tick(talk *word, stroll *player, stage *on) {
    const int32_t choice = menu_tick(on, buttons, answer_count(word->topic), &word->focus);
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
    text_draw(screen, speech_box, say(seen, &speeches[word->regular][word->topic]),
              (pen){INK, .from_top = true});
    if (word->topic != TOPIC_TOMORROW) {
        const line reward = line_money(word->terms.reward, seen->language);
        readout_draw(screen, terms_box, contract_wording(&word->terms, seen).text,
                     line_fill(word->topic == TOPIC_REWARD ? "+{}" : "{}", reward.text).text);
        progress_draw(screen, progress_bar, &word->terms, WOOD + 4);
        text_draw(screen, progress_box, contract_progress(&word->terms).text,
                  (pen){INK, .align = ALIGN_RIGHT});
    }
    menu_draw(screen, seen, buttons, answers[word->topic], answer_count(word->topic), word->focus);
}
