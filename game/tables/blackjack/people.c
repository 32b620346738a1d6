/* The dealer and the guests: their poses, and what they say. */
#include "blackjack/layout.h"
#include "blackjack/picture.h"

/* The frames of each one's sheet. */
typedef enum pose { POSE_IDLE, POSE_BLINK, POSE_TALK, POSE_GESTURE, POSE_GLAD, POSE_SAD } pose;

enum { SYLLABLE_TICKS = 7, SYLLABLES = 5, REMARK_TICKS = 110 };
enum { BUBBLE_Y = 74, BUBBLE_ASIDE = 22, BUBBLE_WIDTH = 84, NAME_Y = FAR_RAIL_Y + 2 };

typedef struct guest {
    phrase name, glad, sad;
} guest;

static const guest guests[MOST_GUESTS] = {
    {{{"Captain", "Капитан"}}, {{"Fair winds!", "Попутный ветер!"}}, {{"Sunk.", "Идём ко дну."}}},
    {{{"Vera", "Вера"}}, {{"Champagne!", "Шампанского!"}}, {{"How dull.", "Какая скука."}}},
    {{{"Felix", "Феликс"}}, {{"That's jazz!", "Вот это джаз!"}}, {{"Off key…", "Мимо нот…"}}},
};

static const phrase calls[] = {
    [HIT] = {{"Card, please.", "Ещё карту."}}, [STAND] = {{"I'll stand.", "Мне хватит."}},
    [DOUBLE] = {{"Double it!", "Удваиваю!"}},  [SPLIT] = {{"Split them.", "Делю."}},
    [INSURE] = {{"Insure me.", "Страхуюсь."}}, [DECLINE] = {{"No, thanks.", "Нет, спасибо."}},
};
static const phrase invitation = {{"Place your bet.", "Делайте ставку."}};
static const phrase shuffling = {{"A fresh shoe.", "Тасую колоды."}};
static const phrase peeking = {{"Let me see…", "Посмотрим…"}};
static const phrase insurance = {{"Insurance?", "Страховка?"}};
static const phrase prompting = {{"Your move.", "Ваш ход."}};

typedef struct manner {
    pose pose;
    const phrase *words; /* or NULL */
} manner;

static manner guest_manner(const blackjack *table, int32_t index) {
    const deal *round = &table->deal;
    const box *place = &round->boxes[index];
    const guest *who = &guests[guest_number(index) - 1];
    if (showing(table, BEAT_DECISION) && round->last.box == index) {
        return (manner){round->last.decision == STAND ? POSE_TALK : POSE_GESTURE,
                        &calls[round->last.decision]};
    }
    const int32_t gain =
        table->phase == BLACKJACK_RESULT ? deal_return(round, index) - box_staked(place) : 0;
    if (gain != 0) {
        const phrase *remark = gain > 0 ? &who->glad : &who->sad;
        return (manner){gain > 0 ? POSE_GLAD : POSE_SAD,
                        table->phase_ticks < REMARK_TICKS ? remark : NULL};
    }
    const bool bust = place->hand_count == 1 && total_of(&place->hands[0]).points > TWENTY_ONE;
    return (manner){bust ? POSE_SAD : POSE_IDLE};
}

static manner dealer_manner(const blackjack *table) {
    const bool fresh = table->phase_ticks < REMARK_TICKS;
    switch (table->phase) {
    case BLACKJACK_BETTING:
        return fresh ? (manner){POSE_TALK, &invitation} : (manner){POSE_IDLE};
    case BLACKJACK_SHUFFLE:
        return (manner){POSE_TALK, &shuffling};
    case BLACKJACK_INSURANCE:
        return (manner){POSE_TALK, &insurance};
    case BLACKJACK_TURN:
        return fresh ? (manner){POSE_TALK, &prompting} : (manner){POSE_IDLE};
    case BLACKJACK_RESULT:
        return (manner){table->payout > 0 ? POSE_GLAD : POSE_SAD};
    default:
        if (showing(table, BEAT_PEEK)) {
            return (manner){POSE_BLINK, &peeking};
        }
        return (manner){showing(table, BEAT_CARD) && table->phase_ticks < FLIGHT_TICKS * 2 / 3
                            ? POSE_GESTURE
                            : POSE_IDLE};
    }
}

static manner manner_of(const blackjack *table, int32_t index) {
    return index == DEALER ? dealer_manner(table) : guest_manner(table, index);
}

static void draw_person(canvas *screen, const blackjack *table, const blackjack_effects *shown,
                        const view *seen, int32_t index) {
    pose struck = manner_of(table, index).pose;
    const int32_t syllable = table->phase_ticks / SYLLABLE_TICKS;
    if (struck == POSE_TALK && (syllable % 2 == 1 || syllable >= SYLLABLES)) {
        struck = POSE_IDLE;
    }
    if (struck == POSE_IDLE && eyes_are_shut(shown->eyes[index])) {
        struck = POSE_BLINK;
    }
    const int32_t number = index == DEALER ? 0 : guest_number(index);
    const int32_t away = index == DEALER ? 0 : shown->away[index];
    const sprite *figure = animation_frame(&seen->art[BLACKJACK_ART_DEALER + number], struck);
    if (away == 0) {
        sprite_draw(screen, figure, box_x[index], FAR_RAIL_Y);
    } else if (away < SHADES) {
        sprite_draw_styled(screen, figure, box_x[index], FAR_RAIL_Y, (sprite_style){.faded = away});
    }
    if (index != DEALER && away == 0) {
        const bool acting = table->phase == BLACKJACK_DEALING && table->deal.last.box == index &&
                            table->deal.stage != DEAL_OPENING;
        blackjack_draw_tag(screen, (point){box_x[index], NAME_Y},
                           say(seen, &guests[number - 1].name), acting ? GOLD + 11 : WOOD + 4,
                           acting ? GOLD + 1 : GOLD + 11);
    }
}

/* To the speaker's right, where the screen has room. */
static void draw_bubble(canvas *screen, int32_t speaker_x, const char *words) {
    const int32_t side = speaker_x < SCREEN_WIDTH * 3 / 4 ? 1 : -1;
    bubble_draw(screen, (bubble){{speaker_x + side * BUBBLE_ASIDE, BUBBLE_Y}, side, BUBBLE_WIDTH},
                words);
}

void blackjack_draw_people(canvas *screen, const blackjack *table, const blackjack_effects *shown,
                           const view *seen) {
    for (int32_t index = 0; index <= DEALER; index++) {
        if (index != PLAYER_BOX) {
            draw_person(screen, table, shown, seen, index);
        }
    }
    for (int32_t index = 0; index <= DEALER; index++) {
        const phrase *words = index != PLAYER_BOX ? manner_of(table, index).words : NULL;
        if (words != NULL) {
            draw_bubble(screen, box_x[index], say(seen, words));
        }
    }
}
