/* The setup: the fleet in the main pane, and the options beside it. */
#include "salvo/picture.h"

#include "salvo/presets.h"
#include "ui/widgets.h"

enum { FLEET_ZOOM = 1, ABSENT_SHADE = -4, ABSENT_FADE = 8, KNOB_WIDTH = 5, BOB_TICKS = 150 };

static const rect fleet_heading = {20, 25, 288, 13};
static const point spyglass = {459, 290};

static const phrase fleet_label = {{"EACH SIDE'S FLEET", "ФЛОТ КАЖДОЙ СТОРОНЫ"}};
static const phrase custom_label = {{"Your own", "Свой вариант"}};
static const phrase row_labels[FIRST_FLEET_ROW] = {
    [ROW_PRESET] = {{"Battle", "Сражение"}},
    [ROW_WIDTH] = {{"Width of the sea", "Ширина моря"}},
    [ROW_HEIGHT] = {{"Height of the sea", "Высота моря"}},
    [ROW_SHOTS] = {{"Shots a turn", "Выстрелов за ход"}},
    [ROW_RIVAL] = {{"Rival", "Соперник"}},
};
static const phrase shot_labels[] = {{{"One for each ship afloat", "По числу кораблей"}},
                                     {{"Just one", "Только один"}}};
static const phrase rival_labels[GUNNER_COUNT] = {
    [GUNNER_RANDOM] = {{"★ Random", "★ Наугад"}},
    [GUNNER_HUNTER] = {{"★★ Hunt and target", "★★ Поиск и добивание"}},
    [GUNNER_DENSITY] = {{"★★★ Probability", "★★★ Точный расчёт"}},
};

static const char *choice_in(const easel *at, int32_t row) {
    if (row == ROW_PRESET) {
        const int32_t chosen = salvo_preset_of(&at->table->plan);
        return say(at->seen, chosen == NO_PRESET ? &custom_label : &salvo_presets[chosen].name);
    }
    return say(at->seen, row == ROW_SHOTS ? &shot_labels[at->table->one_shot]
                                          : &rival_labels[at->table->rival]);
}

static void draw_slider(canvas *screen, rect area, int32_t side) {
    const rect groove = {area.x + 3, area.y + area.height / 2 - 1, area.width - 6, 3};
    const int32_t along =
        (side - SMALLEST_SIDE) * (groove.width - KNOB_WIDTH) / (LARGEST_SIDE - SMALLEST_SIDE);
    const rect knob = {groove.x + along, area.y + 3, KNOB_WIDTH, area.height - 6};
    readout_draw(screen, area, "", "");
    canvas_fill(screen, groove, CRIMSON + 5);
    canvas_fill(screen, (rect){groove.x, groove.y, along, groove.height}, AMBER + 8);
    canvas_fill(screen, knob, GOLD + 12);
    canvas_outline(screen, knob, GOLD + 7);
}

static void draw_option(const easel *at, int32_t row, const stepper *parts) {
    const rect label = {parts->row.x + 5, parts->row.y + 3, parts->row.width - 10, SMALL_LINE};
    text_draw(at->screen, label, say(at->seen, &row_labels[row]), (pen){INK, .shadow = true});
    if (row == ROW_WIDTH || row == ROW_HEIGHT) {
        const int32_t side = row == ROW_WIDTH ? at->table->plan.width : at->table->plan.height;
        text_draw(at->screen, label, line_number(side).text,
                  (pen){INK_GOLD, .align = ALIGN_RIGHT, .shadow = true});
        draw_slider(at->screen, parts->value, side);
    } else {
        readout_draw(at->screen, parts->value, "", choice_in(at, row));
    }
}

static void draw_ship_class(const easel *at, int32_t length, const stepper *parts) {
    const int32_t count = at->table->plan.counts[length - 1];
    const int32_t size = zoom_sizes[FLEET_ZOOM];
    const sprite *picture = easel_frame(at, ART_ACROSS + FLEET_ZOOM, length - 1);
    const point stern = {parts->row.x + 3, parts->row.y + (parts->row.height - size) / 2};
    const rect margin = {parts->row.x - RULER_WIDTH, parts->row.y, RULER_WIDTH, parts->row.height};
    text_draw(at->screen, margin, line_number(length).text, (pen){GOLD + 9, .align = ALIGN_CENTRE});
    for (int32_t deck = 0; deck < length; deck++) {
        canvas_shade(at->screen, (rect){stern.x + deck * size, stern.y, size - 1, size}, 1);
    }
    if (count > 0) {
        const int32_t swell =
            sine((at->effects->clock % BOB_TICKS + 19 * length) * TURN / BOB_TICKS);
        sprite_draw(at->screen, picture, stern.x, stern.y - (swell > 0));
    } else {
        sprite_draw_styled(at->screen, picture, stern.x, stern.y,
                           (sprite_style){.shade = ABSENT_SHADE, .faded = ABSENT_FADE});
    }
    readout_draw(at->screen, parts->value, "", line_number(count).text);
}

void salvo_draw_setup(const easel *at) {
    salvo_draw_water(at, main_pane, (point){main_pane.x, main_pane.y});
    sprite_draw(at->screen, easel_frame(at, ART_SPYGLASS, 0), spyglass.x, spyglass.y);
    text_draw(at->screen, fleet_heading, say(at->seen, &fleet_label),
              (pen){INK_GOLD, .align = ALIGN_CENTRE, .shadow = true});
    for (int32_t row = 0; row < SETUP_ROWS; row++) {
        const stepper parts = salvo_stepper(row);
        const bool focused = row == at->table->focus;
        if (focused) {
            canvas_shade(at->screen, parts.row, 2);
            canvas_outline(at->screen, parts.row, GOLD + 11);
        }
        if (row < FIRST_FLEET_ROW) {
            draw_option(at, row, &parts);
        } else {
            draw_ship_class(at, length_of_row(row), &parts);
        }
        button_draw(at->screen, at->seen, parts.less, "←", focused ? BUTTON_FOCUSED : BUTTON_PLAIN);
        button_draw(at->screen, at->seen, parts.more, "→", focused ? BUTTON_FOCUSED : BUTTON_PLAIN);
    }
}
