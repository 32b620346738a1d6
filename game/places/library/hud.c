/* The words over the picture: the bar, the prompt and the thief's remarks. */
#include "library/painter.h"
#include "library/texts.h"
#include "ui/widgets.h"

enum { PROMPT_RISE = 68, GAP = 4, ICON_WIDTH = 16 };
enum { REMARK_HEIGHT = 18, REMARK_SLIDE_TICKS = 8 };

static const rect bar = {0, 0, SCREEN_WIDTH, HUD_HEIGHT};
static const rect room_box = {6, 0, 130, HUD_HEIGHT - 1};
static const rect middle_box = {138, 0, 240, HUD_HEIGHT - 1};
static const rect grade_box = {380, 1, 84, 17};
static const rect bank_box = {467, 1, 138, 17};
static const rect help_box = {606, 0, 33, HUD_HEIGHT - 1};

static const phrase bank_label = {{"BANK", "БАНК"}};
static const phrase grade_label = {{"SWEPT", "УБОРКА"}};
static const phrase grades[GRADE_COUNT] = {
    {{"A", "5"}}, {{"B", "4"}}, {{"C", "3"}}, {{"D", "2"}}, {{"F", "1"}}};

void paint_prompt(const painter *with, use offered, const char *label) {
    if (offered.kind == USE_NOTHING) {
        return;
    }
    const point over = on_screen(with, offered.at);
    prompt_draw(with->screen, with->seen,
                (point){over.x, most(over.y - PROMPT_RISE, HUD_HEIGHT + with->headroom + GAP)},
                label);
}

static void paint_remark(const painter *with) {
    const int32_t left = with->shown->remark_ticks;
    if (left == 0 || with->shown->remark == REMARK_NONE) {
        return;
    }
    const line said = say_keys(with->seen, &remarks[with->shown->remark]);
    const int32_t width = text_width(said.text, FONT_SMALL) + 6 * GAP;
    const int32_t out = ease_out(progress(least(left, REMARK_TICKS - left), REMARK_SLIDE_TICKS));
    const rect area = {(SCREEN_WIDTH - width) / 2,
                       between(HUD_HEIGHT - REMARK_HEIGHT, HUD_HEIGHT + GAP, out), width,
                       REMARK_HEIGHT};
    tag_draw(with->screen, area);
    text_draw(with->screen, area, said.text, (pen){INK, .align = ALIGN_CENTRE});
}

point paint_hud(const painter *with, const char *middle) {
    canvas *screen = with->screen;
    const view *seen = with->seen;
    const visit *here = with->here;
    const int32_t room = map_room(with->plan, cell_at(body_chest(&here->thief)));
    paint_remark(with);
    screen->clip = WHOLE_SCREEN;
    canvas_fill(screen, bar, CRIMSON + 3);
    canvas_fill(screen, (rect){0, 0, SCREEN_WIDTH, HUD_HEIGHT / 2}, CRIMSON + 4);
    canvas_fill(screen, (rect){0, HUD_HEIGHT - 1, SCREEN_WIDTH, 1}, GOLD + 8);
    text_draw(screen, room_box, say(seen, &room_names[here->place][room]),
              (pen){INK_GOLD, .shadow = true});
    text_draw(screen,
              (rect){middle_box.x + ICON_WIDTH, 0, middle_box.width - ICON_WIDTH, HUD_HEIGHT - 1},
              middle, (pen){INK, .shadow = true});
    if (!with->plan->dustless) {
        readout_draw(screen, grade_box, say(seen, &grade_label),
                     say(seen, &grades[grade_of(here->swept)]));
        canvas_fill(screen,
                    (rect){grade_box.x + 1, grade_box.y + grade_box.height - 2,
                           (grade_box.width - 2) * here->swept / 100, 1},
                    TEAL + 11);
    }
    readout_draw(screen, bank_box, say(seen, &bank_label),
                 line_money(seen->wallet->bank, seen->language).text);
    text_draw(screen, help_box, key_label(seen, CONTROL_HELP).text,
              (pen){INK_DIM, .align = ALIGN_CENTRE});
    return (point){middle_box.x + ICON_WIDTH / 2 - 2, HUD_HEIGHT - 2};
}
