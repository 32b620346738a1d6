#include "ui/chrome.h"

#include "ui/help.h"
#include "ui/pause.h"
#include "ui/widgets.h"

enum { NOTICE_TICKS = 150, LINGER_TICKS = 120, STAY = 0, LEAVE = 1, DIMMED = -4 };

static const rect bar = {0, 0, SCREEN_WIDTH, BAR_HEIGHT};
static const rect title_box = {8, 0, 280, BAR_HEIGHT - 1};
static const rect notice_box = {2, 0, 321, BAR_HEIGHT - 1};
static const rect bank_box = {326, 2, 160, 17};
static const rect help_button = {492, 2, 76, 17};
static const rect exit_button = {571, 2, 66, 17};
static const rect dialog = {170, 124, 300, 112};
static const rect pause_warning = {100, 54, 440, 18};
static const rect dialog_buttons[] = {
    [STAY] = {194, 202, 118, BUTTON_HEIGHT}, [LEAVE] = {328, 202, 118, BUTTON_HEIGHT}};

static const phrase bank_label = {{"BANK", "БАНК"}};
static const phrase help_label = {{"HELP [help]", "СПРАВКА [help]"}};
static const phrase exit_label = {{"EXIT", "ВЫХОД"}};
static const phrase leave_title = {{"Leave the table?", "Уйти из-за стола?"}};
static const phrase leave_text = {
    {"The round is not over. If you leave, you lose your stake of {}.",
     "Раунд не окончен. Если уйти, ставка {} пропадёт."}};
static const phrase dialog_labels[] = {
    [STAY] = {{"CONTINUE", "ПРОДОЛЖИТЬ"}}, [LEAVE] = {{"LEAVE", "УЙТИ"}}};
static const phrase no_art_title = {{"The art is missing", "Графика не найдена"}};
static const phrase no_art_text = {
    {"This scene's art pack did not load, so nothing can be played or staked here. "
     "Reinstall the game to restore it. [cancel] leaves.",
     "Пакет графики этой сцены не загрузился, поэтому играть и делать ставки здесь нельзя. "
     "Переустановите игру. [cancel] — выход."}};
static const phrase notices[] = {
    [NOTICE_BANK_SHORT] = {{"Not enough money. Books from the libraries sell well.",
                            "Не хватает денег. За книги из библиотек хорошо платят."}},
    [NOTICE_NO_BET] = {{"Place a bet first.", "Сначала сделайте ставку."}},
    [NOTICE_LEAVING] = {{"You will leave when this round is paid.",
                         "Вы уйдёте после расчёта за этот раунд."}},
    [NOTICE_OVER_LIMIT] = {{"Your limit is {}. A club card would raise it.",
                            "Ваш предел — {}. Его поднимет клубная карта."}},
    [NOTICE_PATRONS_ONLY] = {{"The back room's tables are for patrons only.",
                              "В задней комнате играют только почётные гости."}},
};

static const char *const overlay_names[] = {"none", "help", "leave", "pause", NULL};
static const char *const notice_names[] = {"none",       "bank_short",   "no_bet", "leaving",
                                           "over_limit", "patrons_only", NULL};

static const rp_field chrome_fields[] = {
    RP_FIELD(chrome, overlay, .names = overlay_names),
    RP_FIELD(chrome, page),
    RP_FIELD(chrome, focus, .max = PAUSE_ENTRIES - 1),
    RP_FIELD(chrome, exit_queued),
    RP_FIELD(chrome, lingered, .max = LINGER_TICKS),
    RP_FIELD(chrome, frozen),
    RP_FIELD(chrome, notice, .names = notice_names),
    RP_FIELD(chrome, notice_ticks, .max = NOTICE_TICKS),
};
const rp_type chrome_type = RP_TYPE(chrome, chrome_fields);

void chrome_hear(chrome *around, stage *on) {
    if (on->notice != NOTICE_NONE) {
        around->notice = (uint8_t)on->notice;
        around->notice_ticks = NOTICE_TICKS;
    }
    if (on->pauses) {
        around->overlay = OVERLAY_PAUSE;
        around->focus = PAUSE_RESUME;
        stage_cue(on, CUE_PRESS);
    }
}

static void open_help(chrome *around) {
    around->overlay = OVERLAY_HELP;
    around->page = 0;
}

static bool tick_pause(chrome *around, stage *on) {
    const int32_t choice = pause_tick(on, &around->focus);
    if (choice == PAUSE_RESUME) {
        around->overlay = OVERLAY_NONE;
    } else if (choice == PAUSE_HELP) {
        open_help(around);
    } else if (choice == PAUSE_OPTIONS) {
        stage_cue(on, RP_CUE_OPTIONS);
    } else if (choice == PAUSE_REPLAYS) {
        stage_cue(on, RP_CUE_REPLAYS);
    } else if (choice == PAUSE_REPORT) {
        stage_cue(on, RP_CUE_REPORT);
    } else if (choice == PAUSE_QUIT) {
        on->outcome = RP_QUIT;
    }
    return choice == PAUSE_TITLE;
}

static bool tick_dialog(chrome *around, stage *on) {
    const int32_t choice = menu_tick(on, dialog_buttons, COUNT(dialog_buttons), &around->focus);
    if (choice != NO_CHOICE || rp_pressed(on->input, CONTROL_CANCEL)) {
        around->overlay = OVERLAY_NONE;
    }
    return choice == LEAVE;
}

/* The result of the round that was waited for stays on show a moment, or until any press. */
static bool has_lingered(chrome *around, const stage *on) {
    around->lingered = (uint8_t)least(around->lingered + 1, LINGER_TICKS);
    return around->lingered == LINGER_TICKS || on->input->pressed != 0;
}

static bool tick_exit(chrome *around, leaving way, stage *on) {
    const bool asked =
        button_pressed(on, exit_button, way == LEAVING_BACKS_UP ? CONTROL_POINTER : CONTROL_CANCEL);
    if (way == LEAVING_IS_FREE || way == LEAVING_BACKS_UP) {
        return asked || (around->exit_queued && has_lingered(around, on));
    }
    if (asked && way == LEAVING_FORFEITS) {
        around->overlay = OVERLAY_LEAVE;
        around->focus = STAY;
    } else if (asked) {
        around->exit_queued = true;
        on->notice = NOTICE_LEAVING;
    }
    return false;
}

bool chrome_tick(chrome *around, const scene *current, const void *state, bool has_art, stage *on) {
    if (around->notice_ticks > 0 && --around->notice_ticks == 0) {
        around->notice = NOTICE_NONE;
    }
    /* The press that closes an overlay is not the scene's either. */
    around->frozen = true;
    if (!has_art) {
        return button_pressed(on, exit_button, CONTROL_CANCEL);
    }
    if (around->overlay == OVERLAY_LEAVE) {
        return tick_dialog(around, on);
    }
    if (around->overlay == OVERLAY_PAUSE) {
        return tick_pause(around, on);
    }
    if (around->overlay == OVERLAY_HELP) {
        around->overlay = help_tick(on, current, &around->page) ? OVERLAY_HELP : OVERLAY_NONE;
        return false;
    }
    const bool is_table = current->leaving != NULL;
    if (current->help_pages > 0 &&
        button_pressed(on, is_table ? help_button : (rect){0}, CONTROL_HELP)) {
        open_help(around);
        return false;
    }
    const bool leaves = is_table && tick_exit(around, current->leaving(state), on);
    around->frozen = leaves || around->overlay != OVERLAY_NONE;
    return leaves;
}

static void draw_bar(canvas *screen, const scene *current, const view *seen) {
    canvas_fill(screen, bar, CRIMSON + 3);
    canvas_fill(screen, (rect){0, 0, SCREEN_WIDTH, BAR_HEIGHT / 2}, CRIMSON + 4);
    canvas_fill(screen, (rect){0, BAR_HEIGHT - 1, SCREEN_WIDTH, 1}, GOLD + 8);
    canvas_shade(screen, (rect){0, BAR_HEIGHT, SCREEN_WIDTH, 2}, -3);
    text_draw(screen, title_box, say(seen, &current->title),
              (pen){INK_GOLD, FONT_LARGE, .shadow = true});
    readout_draw(screen, bank_box, say(seen, &bank_label),
                 line_money(seen->wallet->bank, seen->language).text);
    button_draw(screen, seen, help_button, say_keys(seen, &help_label).text,
                current->help_pages > 0 ? BUTTON_PLAIN : BUTTON_DISABLED);
    button_draw(screen, seen, exit_button, say(seen, &exit_label), BUTTON_PLAIN);
}

static void draw_message(canvas *screen, const char *title, const char *text, int32_t lines) {
    const rect inner = rect_inset(dialog, 12);
    panel_draw(screen, dialog);
    text_draw(screen, (rect){inner.x, inner.y, inner.width, LARGE_LINE}, title,
              (pen){INK_GOLD, FONT_LARGE, ALIGN_CENTRE, true});
    text_draw(screen, (rect){inner.x, inner.y + LARGE_LINE + 4, inner.width, lines * SMALL_LINE},
              text, (pen){INK, .align = ALIGN_CENTRE});
}

static void draw_dialog(canvas *screen, const chrome *around, const scene *current,
                        const void *state, const view *seen) {
    const line warning =
        current->leave_warning != NULL
            ? current->leave_warning(state, seen)
            : line_with_amount(say(seen, &leave_text), seen->wallet->at_stake, seen->language);
    draw_message(screen, say(seen, &leave_title), warning.text, 3);
    menu_draw(screen, seen, dialog_buttons, dialog_labels, COUNT(dialog_buttons), around->focus);
}

static void draw_pause_warning(canvas *screen, const scene *current, const void *state,
                               const view *seen) {
    const line warning =
        current->leave_warning != NULL ? current->leave_warning(state, seen) : (line){""};
    if (warning.text[0] != '\0') {
        tag_draw(screen, pause_warning);
        text_draw(screen, pause_warning, warning.text, (pen){INK_BAD, .align = ALIGN_CENTRE});
    }
}

/* In place of the title, where it can hide nothing that the table shows. */
static void draw_notice(canvas *screen, const char *text) {
    canvas_fill(screen, notice_box, AMBER + 13);
    canvas_outline(screen, notice_box, AMBER + 8);
    text_draw(screen, rect_inset(notice_box, 2), text, (pen){CRIMSON + 3, .align = ALIGN_CENTRE});
}

void chrome_draw(canvas *screen, const chrome *around, const scene *current, const void *state,
                 bool has_art, const view *seen) {
    if (!has_art) {
        canvas_fill(screen, WHOLE_SCREEN, NIGHT + 1);
        draw_message(screen, say(seen, &no_art_title), say_keys(seen, &no_art_text).text, 5);
    }
    if (!has_art || current->leaving != NULL) {
        draw_bar(screen, current, seen);
    }
    if (around->overlay != OVERLAY_NONE) {
        canvas_shade(screen, WHOLE_SCREEN, DIMMED);
    }
    if (around->overlay == OVERLAY_HELP) {
        help_draw(screen, current, around->page, seen);
    } else if (around->overlay == OVERLAY_LEAVE) {
        draw_dialog(screen, around, current, state, seen);
    } else if (around->overlay == OVERLAY_PAUSE) {
        pause_draw(screen, around->focus, seen);
        draw_pause_warning(screen, current, state, seen);
    } else if (around->notice != NOTICE_NONE) {
        draw_notice(screen, line_with_amount(say(seen, &notices[around->notice]),
                                             seen->wallet->limit, seen->language)
                                .text);
    }
}
