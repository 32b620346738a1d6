#include "title/chooser.h"

#include "story/endings.h"
#include "story/spreads.h"
#include "ui/widgets.h"

enum { BACK = PLAYTHROUGHS, ROWS, KEEP = 0, REPLACE = 1, PADDING = 8 };

#define ROW(place)                                                                                 \
    { 116, 92 + 30 * (place), 408, 26 }

static const rect panel = {100, 36, 440, 288};
static const rect heading = {100, 46, 440, LARGE_LINE};
static const rect advice = {116, 68, 408, LARGE_LINE};
static const rect rows[ROWS] = {
    ROW(0), ROW(1), ROW(2), ROW(3), ROW(4), ROW(5), {260, 288, 120, BUTTON_HEIGHT}};
static const rect answers[] = {
    [KEEP] = {186, 288, 128, BUTTON_HEIGHT}, [REPLACE] = {326, 288, 128, BUTTON_HEIGHT}};

_Static_assert(PLAYTHROUGHS == 6, "each has a row");

static const phrase title = {{"Playthroughs", "Прохождения"}};
static const phrase advices[] = {
    [CHOOSER_RESUMING] = {{"Choose one to go on with. The others are kept.",
                           "Выберите, какое продолжить. Остальные сохранятся."}},
    [CHOOSER_REPLACING] = {{"Every place is taken. Which should make way for the new game?",
                            "Все места заняты. Какое отдать новой игре?"}},
    [CHOOSER_CONFIRMING] = {{"This one will be lost for good. Its replays will stay.",
                             "Оно пропадёт навсегда. Повторы останутся."}},
};
static const phrase answer_labels[] = {
    [KEEP] = {{"KEEP IT", "ОСТАВИТЬ"}}, [REPLACE] = {{"REPLACE IT", "ЗАМЕНИТЬ"}}};
static const phrase back_label = {{"BACK", "НАЗАД"}};
static const phrase free_label = {{"A new game", "Новая игра"}};
static const phrase current_label = {{"{} (in play)", "{} (текущее)"}};

static const char *const mode_names[] = {"shut", "resuming", "replacing", "confirming", NULL};

static const char *chooser_check(const void *value) {
    const chooser *list = value;
    return list->mode != CHOOSER_CONFIRMING || list->row != BACK
               ? NULL
               : "the question is about a playthrough";
}

static const rp_field chooser_fields[] = {
    RP_FIELD(chooser, mode, .names = mode_names),
    RP_FIELD(chooser, row, .max = BACK),
    RP_FIELD(chooser, answer, .max = REPLACE),
};
const rp_type chooser_type = RP_TYPE(chooser, chooser_fields, .check = chooser_check);

/* The world makes the change as the demo ends. */
static void take_up(size_t place, stage *on) {
    on->playthroughs->next = (uint8_t)place;
    on->outcome = RP_SAVED;
}

void chooser_new_game(chooser *list, stage *on) {
    for (size_t place = 0; place < PLAYTHROUGHS; place++) {
        if (!on->playthroughs->all[place].used) {
            take_up(place, on);
            return;
        }
    }
    *list = (chooser){CHOOSER_REPLACING, BACK};
}

static void tick_question(chooser *list, stage *on) {
    const int32_t answer = menu_tick(on, answers, COUNT(answers), &list->answer);
    if (answer == REPLACE) {
        on->playthroughs->all[list->row] = (summary){0};
        take_up(list->row, on);
    } else if (answer == KEEP) {
        list->mode = CHOOSER_REPLACING;
    }
}

static void choose(chooser *list, stage *on) {
    const bool is_current = list->row == on->playthroughs->current;
    if (list->row == BACK) {
        *list = (chooser){CHOOSER_SHUT};
    } else if (list->mode == CHOOSER_REPLACING && is_current) {
        stage_refuse(on, NOTICE_NONE);
    } else if (list->mode == CHOOSER_REPLACING) {
        *list = (chooser){CHOOSER_CONFIRMING, list->row, KEEP};
    } else if (is_current) {
        stage_go(on, "home", 0);
    } else {
        take_up(list->row, on);
    }
}

void chooser_tick(chooser *list, stage *on) {
    if (rp_pressed(on->input, CONTROL_CANCEL)) {
        *list = (chooser){CHOOSER_SHUT};
    } else if (list->mode == CHOOSER_CONFIRMING) {
        tick_question(list, on);
    } else if (menu_tick(on, rows, ROWS, &list->row) != NO_CHOICE) {
        choose(list, on);
    }
}

static void draw_summary(canvas *screen, rect row, const summary *shown, bool is_current,
                         const view *seen) {
    const rect words = {row.x + PADDING, row.y, row.width - 2 * PADDING, row.height};
    const phrase *name = !shown->used                   ? &free_label
                         : shown->ending != ENDING_NONE ? &epilogues[shown->ending].title
                                                        : &nights[shown->night].title;
    text_draw(screen, words,
              line_fill(is_current ? say(seen, &current_label) : "{}", say(seen, name)).text,
              (pen){shown->used ? INK : INK_DIM, .shadow = true});
    if (shown->used) {
        const line figures =
            line_fill(line_with_amount("{} · {}", shown->bank, seen->language).text,
                      line_hours(shown->ticks, seen).text);
        text_draw(screen, words, figures.text,
                  (pen){INK_GOLD, .align = ALIGN_RIGHT, .shadow = true});
    }
}

void chooser_draw(canvas *screen, const chooser *list, const playthroughs *kept, const view *seen) {
    const bool asks = list->mode == CHOOSER_CONFIRMING;
    canvas_shade(screen, WHOLE_SCREEN, -3);
    panel_draw(screen, panel);
    text_draw(screen, heading, say(seen, &title), (pen){INK_GOLD, FONT_LARGE, ALIGN_CENTRE, true});
    text_draw(screen, advice, say(seen, &advices[list->mode]),
              (pen){asks ? INK_BAD : INK, .align = ALIGN_CENTRE});
    for (size_t place = 0; place < PLAYTHROUGHS; place++) {
        const bool is_barred = asks || (list->mode == CHOOSER_REPLACING && place == kept->current);
        button_draw(screen, seen, rows[place], "",
                    place == list->row ? BUTTON_FOCUSED
                    : is_barred        ? BUTTON_DISABLED
                                       : BUTTON_PLAIN);
        draw_summary(screen, rows[place], &kept->all[place], place == kept->current, seen);
    }
    if (asks) {
        menu_draw(screen, seen, answers, answer_labels, COUNT(answers), list->answer);
    } else {
        button_draw(screen, seen, rows[BACK], say(seen, &back_label),
                    list->row == BACK ? BUTTON_FOCUSED : BUTTON_PLAIN);
    }
}
