#include "contracts/offers.h"
#include "story/endings.h"
#include "story/spreads.h"
#include "stranger/scene.h"
#include "ui/paper.h"
#include "ui/widgets.h"

enum { ART_STACKS, ART_BODY, ART_FACE, ART_WATCH, ART_TABLE, ART_CARDS, ART_CAMEOS, ART_ENDINGS };
enum { FACE_STILL, FACE_SPEAKING, FACE_BLINK, FACE_TILTED };
enum {
    APPEAR_TICKS = 48,
    SPEAKING_TICKS = 80,
    BLINK_PERIOD = 256,
    BLINK_TICKS = 7,
    CHAIN = 58,
    LINKS = 16
};
enum { TABLE_TOP = 230, PICTURE_HEIGHT = 240, CARD_STEP = 24, PIP = 9 };

const char *const meeting_art[] = {"stacks", "body",   "face",    "watch", "table",
                                   "cards",  "cameos", "endings", NULL};

static const rp_field effects_fields[] = {
    RP_FIELD(meeting_effects, clock),
    RP_FIELD(meeting_effects, arrived, .max = APPEAR_TICKS),
    RP_ARRAY(meeting_effects, shown, .max = MOST_CARDS),
    RP_ARRAY(meeting_effects, sliding, .max = CARD_TICKS),
};
const rp_type stranger_effects_type = RP_TYPE(meeting_effects, effects_fields);

static const point feet = {320, 360}, head = {320, 112}, fingers = {408, 172}, deck = {446, 246};
static const int32_t hand_tops[SIDES] = {[THIEF] = 295, [STRANGER] = 228};
static const rect caption = {90, 294, 460, 62};
static const rect scoreboard = {508, 12, 124, 72};

static const phrase names[SIDES] = {{{"YOU", "ВЫ"}}, {{"THE STRANGER", "НЕЗНАКОМЕЦ"}}};
static const phrase move_labels[MOVES] = {{{"ANOTHER CARD", "ЕЩЁ КАРТУ"}},
                                          {{"ENOUGH", "ХВАТИТ"}},
                                          {{"THE TOP CARD?", "ЧТО СВЕРХУ?"}},
                                          {{"TAKE IT BACK", "УБРАТЬ ЛИШНЮЮ"}},
                                          {{"HIS CARD?", "ЧТО У НЕГО?"}}};
static const phrase answer_labels[ANSWERS] = {{{"HAND IT BACK", "ВЕРНУТЬ"}},
                                              {{"KEEP IT", "ОСТАВИТЬ СЕБЕ"}}};
static const phrase results[] = {[THIEF] = {{"You take the hand", "Партия за вами"}},
                                 [STRANGER] = {{"He takes the hand", "Партия за ним"}},
                                 [NEITHER] = {{"A tie", "Ничья"}}};
static const phrase question = {
    {"The ledger is still under your hand. Every life in the town is in it.",
     "Гроссбух всё ещё у вас под рукой. В нём все жизни этого города."}};
static const phrase stayed_away = {{"stayed away", "в стороне"}};
static const phrase go_on = {{"[confirm] →", "[confirm] →"}};
static const phrase the_end = {{"The end", "Конец"}};
static const phrase play_on = {{"The night goes on, and so may you · [confirm]",
                                "Ночь продолжается, и игра тоже · [confirm]"}};

typedef struct picture {
    canvas *screen;
    const meeting *now;
    const meeting_effects *shown;
    const view *seen;
} picture;

/* They are dealt in turn, and his second card lies face down from the start. */
static int32_t cards_out(const meeting *now, side who) {
    if (now->phase == MEETING_DEAL) {
        return least((now->phase_ticks / CARD_TICKS + 2 - (int32_t)who) / 2, 2);
    }
    return now->game.hands[who].count > 0 ? most(now->game.hands[who].count, 2) : 0;
}

void meeting_animate(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic) {
    (void)cues;
    (void)cosmetic;
    meeting_effects *shown = effects;
    shown->clock++;
    shown->arrived = (uint8_t)least(shown->arrived + 1, APPEAR_TICKS);
    for (side who = 0; who < SIDES; who++) {
        const uint8_t out = (uint8_t)cards_out(state, who);
        count_down(&shown->sliding[who]);
        shown->sliding[who] = out > shown->shown[who] ? CARD_TICKS : shown->sliding[who];
        shown->shown[who] = out;
    }
}

static void draw_art(const picture *frame, int32_t art, int32_t index, point at, int32_t faded) {
    const sprite *part = animation_frame(&frame->seen->art[art], (uint32_t)index);
    if (faded == 0) {
        sprite_draw(frame->screen, part, at.x, at.y);
    } else {
        sprite_draw_styled(frame->screen, part, at.x, at.y, (sprite_style){.faded = faded});
    }
}

static int32_t face_of(const picture *frame) {
    const meeting *now = frame->now;
    if (now->phase == MEETING_SPEECH && now->phase_ticks < SPEAKING_TICKS) {
        return now->phase_ticks / 8 % 2 == 0 ? FACE_STILL : FACE_SPEAKING;
    }
    if (now->phase == MEETING_CHOICE ||
        (now->phase == MEETING_RESULT && last_game_taker(&now->game) == THIEF)) {
        return FACE_TILTED;
    }
    return frame->shown->clock % BLINK_PERIOD < BLINK_TICKS ? FACE_BLINK : FACE_STILL;
}

static void draw_stranger(const picture *frame) {
    const int32_t faded = between(SHADES, 0, progress(frame->shown->arrived, APPEAR_TICKS));
    const int32_t swing = scaled(TURN / 14, sine(frame->shown->clock % 128 * (TURN / 128)));
    const point watch = {fingers.x + scaled(CHAIN, sine(swing)),
                         fingers.y + scaled(CHAIN, cosine(swing))};
    draw_art(frame, ART_STACKS, 0, (point){0, 0}, 0);
    draw_art(frame, ART_BODY, 0, feet, faded);
    draw_art(frame, ART_FACE, face_of(frame), head, faded);
    if (frame->now->speech >= SPEECH_CHALLENGE) {
        draw_art(frame, ART_TABLE, 0, (point){0, TABLE_TOP}, 0);
    }
    for (int32_t link = 0; link < LINKS - faded; link++) {
        const point at = point_between(fingers, watch, progress(link, LINKS));
        canvas_fill(frame->screen, (rect){at.x, at.y, 2, 3}, link % 2 == 0 ? GOLD + 12 : GOLD + 8);
    }
    draw_art(frame, ART_WATCH, frame->shown->clock / 16, watch, faded);
}

static void draw_go_on(const picture *frame, rect within) {
    text_draw(frame->screen,
              (rect){within.x, within.y + within.height - SMALL_LINE, within.width, SMALL_LINE},
              say_keys(frame->seen, &go_on).text, (pen){INK_DIM, .align = ALIGN_RIGHT});
}

static void draw_caption(const picture *frame) {
    const meeting *now = frame->now;
    const view *seen = frame->seen;
    const rect text = rect_inset(caption, 8);
    const rect top_line = {text.x, text.y, text.width, SMALL_LINE};
    panel_draw(frame->screen, caption);
    if (now->phase == MEETING_CHOICE) {
        text_draw(frame->screen, rect_moved(top_line, 0, 4), say(seen, &question),
                  (pen){INK, .align = ALIGN_CENTRE});
        menu_draw(frame->screen, seen, answer_buttons, answer_labels, ANSWERS, now->focus);
        return;
    }
    text_draw(frame->screen, top_line, say(seen, &names[STRANGER]), (pen){INK_GOLD});
    draw_go_on(frame, top_line);
    text_draw(
        frame->screen, (rect){text.x, text.y + SMALL_LINE + 4, text.width, 2 * SMALL_LINE + 4},
        say(seen, &stranger_speeches[now->speech][now->sentence]), (pen){INK, .from_top = true});
}

static void draw_hand(const picture *frame, side who) {
    const held *hand = &frame->now->game.hands[who];
    const int32_t count = frame->shown->shown[who];
    const int32_t step = least(CARD_WIDTH + 3, 7 * CARD_STEP / most(count - 1, 1));
    const int32_t left = (SCREEN_WIDTH - CARD_WIDTH - most(count - 1, 1) * step) / 2;
    for (int32_t i = 0; i < count; i++) {
        const int32_t flown =
            i < count - 1 ? UNIT : UNIT - progress(frame->shown->sliding[who], CARD_TICKS);
        const bool is_hidden = i >= hand->count;
        card_draw(frame->screen, &frame->seen->art[ART_CARDS], is_hidden ? 0 : hand->cards[i],
                  point_between(deck, (point){left + i * step, hand_tops[who]}, ease_out(flown)),
                  (card_pose){.turned = is_hidden ? UNIT : UNIT - flown});
    }
    if (frame->now->phase != MEETING_DEAL && count > 0) {
        const int32_t total = held_total(hand);
        const rect tag = {left - 34, hand_tops[who] + 18, 28, 24};
        tag_draw(frame->screen, tag);
        text_draw(frame->screen, tag, line_number(total).text,
                  (pen){total > BEST_TOTAL ? INK_BAD : INK_GOLD, FONT_LARGE, ALIGN_CENTRE});
    }
}

static void draw_score(const picture *frame) {
    panel_draw(frame->screen, scoreboard);
    for (side who = 0; who < SIDES; who++) {
        const rect row = {scoreboard.x, scoreboard.y + 8 + 29 * (STRANGER - (int32_t)who),
                          scoreboard.width, SMALL_LINE};
        text_draw(frame->screen, row, say(frame->seen, &names[who]),
                  (pen){INK, .align = ALIGN_CENTRE});
        for (int32_t hand = 0; hand < HANDS_TO_WIN; hand++) {
            const point pip = {rect_centre(row).x + (hand - 1) * 2 * PIP, row.y + SMALL_LINE + 7};
            canvas_fill_ellipse(frame->screen, pip, (point){6, 6}, GOLD + 7);
            canvas_fill_ellipse(frame->screen, pip, (point){4, 4},
                                hand < frame->now->game.won[who] ? GOLD + 14 : CRIMSON);
        }
    }
}

static void draw_move(const picture *frame, move which) {
    const bool is_open = meeting_allows(frame->now, which);
    button_draw(frame->screen, frame->seen, move_buttons[which],
                say(frame->seen, &move_labels[which]),
                !is_open                     ? BUTTON_DISABLED
                : frame->now->focus == which ? BUTTON_FOCUSED
                                             : BUTTON_PLAIN);
}

static void draw_regular(const picture *frame, regular who) {
    const rect button = move_buttons[FIRST_FAVOUR + who];
    const sprite *face = animation_frame(&frame->seen->art[ART_CAMEOS], who);
    const rect mount = {8, button.y - 22, face->width + 2, face->height + 2};
    const bool came = frame->now->friends[who];
    canvas_shade(frame->screen,
                 (rect){mount.x + mount.width, mount.y, button.width + 8, mount.height}, -6);
    sprite_draw_styled(frame->screen, face, mount.x + 1, mount.y + 1,
                       (sprite_style){.shade = came ? 0 : -7});
    canvas_outline(frame->screen, mount, came ? GOLD + 9 : STONE + 4);
    text_draw(frame->screen, rect_moved(button, 0, -20), say(frame->seen, &regular_titles[who]),
              (pen){came ? INK_GOLD : INK_DIM, .shadow = true});
    if (!came) {
        text_draw(frame->screen, rect_moved(button, 0, -4), say(frame->seen, &stayed_away),
                  (pen){INK_DIM, .shadow = true});
    } else if (frame->now->game.favours[who]) {
        draw_move(frame, FIRST_FAVOUR + who);
    }
}

static void draw_game(const picture *frame) {
    const last_game *game = &frame->now->game;
    const animation *cards = &frame->seen->art[ART_CARDS];
    card_draw(frame->screen, cards, 0, deck, (card_pose){.turned = UNIT});
    if (game->glimpsed != NO_CARD) {
        card_draw(frame->screen, cards, game->glimpsed, deck, (card_pose){.lift = 5});
    }
    draw_hand(frame, STRANGER);
    draw_hand(frame, THIEF);
    draw_score(frame);
    draw_move(frame, MOVE_DRAW);
    draw_move(frame, MOVE_STAND);
    for (regular who = 0; who < REGULAR_COUNT; who++) {
        draw_regular(frame, who);
    }
    if (frame->now->phase == MEETING_RESULT) {
        const side taker = last_game_taker(game);
        banner_draw(frame->screen, (point){SCREEN_WIDTH / 2, TABLE_TOP - 26},
                    say(frame->seen, &results[taker]), "", taker == STRANGER ? INK_BAD : INK_GOLD);
    }
}

static void draw_epilogue(const picture *frame) {
    const meeting *now = frame->now;
    const epilogue *last = &epilogues[now->ending];
    const rect below = {0, PICTURE_HEIGHT, SCREEN_WIDTH, SCREEN_HEIGHT - PICTURE_HEIGHT};
    const rect text = {90, below.y + 12, SCREEN_WIDTH - 180, below.height - 22};
    draw_art(frame, ART_ENDINGS, now->ending - ENDING_PAID, (point){0, 0}, 0);
    if (now->sentence == 0) {
        canvas_shade(frame->screen, (rect){0, 0, SCREEN_WIDTH, PICTURE_HEIGHT},
                     between(-BRIGHTEST, 0, progress(now->phase_ticks, FADE_TICKS)));
    }
    canvas_fill(frame->screen, below, CRIMSON + 1);
    canvas_fill(frame->screen, (rect){0, below.y, SCREEN_WIDTH, 1}, GOLD + 8);
    text_draw(frame->screen, (rect){text.x, text.y, text.width, LARGE_LINE},
              say(frame->seen, &last->title), (pen){INK_GOLD, FONT_LARGE, ALIGN_CENTRE, true});
    rule_draw(frame->screen, (point){text.x + 130, text.y + LARGE_LINE + 5}, text.width - 260,
              GOLD + 8);
    text_draw(frame->screen, (rect){text.x, text.y + LARGE_LINE + 14, text.width, 4 * SMALL_LINE},
              say(frame->seen, &last->pages[now->sentence]),
              (pen){INK, .align = ALIGN_CENTRE, .from_top = true});
    draw_go_on(frame, text);
}

static void draw_figures(const picture *frame) {
    draw_art(frame, ART_STACKS, 0, (point){0, 0}, 0);
    book_draw(frame->screen, frame->seen, (const phrase *const[]){&the_end}, 1, 0);
    record_spread_draw(frame->screen, frame->seen);
    hint_draw(frame->screen, say_keys(frame->seen, &play_on).text);
}

void meeting_draw(canvas *screen, const void *state, const void *effects, const view *seen) {
    const meeting *now = state;
    const picture frame = {screen, now, effects, seen};
    if (now->phase == MEETING_EPILOGUE) {
        draw_epilogue(&frame);
    } else if (now->phase >= MEETING_FIGURES && now->ending != ENDING_NONE) {
        draw_figures(&frame);
    } else {
        draw_stranger(&frame);
    }
    if (now->phase == MEETING_SPEECH || now->phase == MEETING_CHOICE) {
        draw_caption(&frame);
    } else if (now->phase < MEETING_CHOICE) {
        draw_game(&frame);
    } else if (now->phase == MEETING_FADE) {
        canvas_shade(screen, WHOLE_SCREEN,
                     between(0, -BRIGHTEST, progress(now->phase_ticks, FADE_TICKS)));
    }
}
