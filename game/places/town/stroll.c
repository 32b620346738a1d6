#include "town/stroll.h"

#include "contracts/pages.h"
#include "story/story.h"
#include "town/eye.h"
#include "town/hud.h"

enum { HEAD_BOB = CENTIMETRES(2) };
enum { EARSHOT = 7 * CELL, OTHERS_LOUDNESS = 80, OWN_LOUDNESS = 90, OWN_PAN = 22 };

const phrase stroll_help = {
    {"The top left corner says what to do next, and the journal has the whole night's list. Sleep "
     "at home to save.\n"
     "Three regulars in the casino each offer a contract a day. One that you have taken keeps "
     "until you finish it or give it up; talk to them again to be paid.\n"
     "Walk\t<[forward] [back] or >[up] [down]\n"
     "Step aside\t[step_left] [step_right]\n"
     "Turn, as the mouse or a stick also does\t[left] [right]\n"
     "Go in, play, talk\t[action]< or [confirm]>< or [pointer]>\n"
     "Map\t[map]\n"
     "Journal\t[journal]\n"
     "Menu, and free the mouse\t[cancel]",
     "Слева вверху — ближайшее дело, а в журнале — все дела этой ночи. Чтобы сохраниться, поспите "
     "дома.\n"
     "Трое завсегдатаев казино предлагают по контракту в день. Взятый контракт действует, пока "
     "вы его не выполните или не откажетесь; за наградой подойдите снова.\n"
     "Идти\t<[forward] [back] или >[up] [down]\n"
     "Шаг вбок\t[step_left] [step_right]\n"
     "Поворот; можно и мышью или стиком\t[left] [right]\n"
     "Войти, играть, говорить\t[action]< или [confirm]>< или [pointer]>\n"
     "Карта\t[map]\n"
     "Журнал\t[journal]\n"
     "Меню, отпустить мышь\t[cancel]"}};

static const char *const sheet_names[] = {"none", "map", "journal", NULL};
static const char *const section_names[] = {"story", "regulars", "record", NULL};

static const char *stroll_check(const void *value) {
    return plan_holds(cell_under(vantage_point(((const stroll *)value)->vantage)))
               ? NULL
               : "the player must be on the map";
}

static const rp_field stroll_fields[] = {
    RP_FIELD(stroll, vantage, .type = &vantage_type),
    RP_FIELD(stroll, stride, .max = STRIDE - 1),
    RP_FIELD(stroll, target, .max = LEGEND_SIZE - 1),
    RP_FIELD(stroll, sheet, .names = sheet_names),
    RP_FIELD(stroll, page, .max = MOST_PAGES - 1),
    RP_FIELD(stroll, today, .max = LAST_DATE),
    RP_FIELD(stroll, journal, .type = &journal_type),
    RP_FIELD(stroll, section, .names = section_names),
};
const rp_type stroll_type = RP_TYPE(stroll, stroll_fields, .check = stroll_check);

const rp_field stroll_effects_fields[2] = {
    RP_FIELD(stroll_effects, clock),
    RP_FIELD(stroll_effects, light, .type = &lightmap_type),
};
const rp_type stroll_effects_type = RP_TYPE(stroll_effects, stroll_effects_fields);

void stroll_begin(stroll *player, vantage start, const plan *place, stage *on) {
    player->vantage = start;
    player->target = walk_target(start, place);
    player->today = (uint32_t)on->input->settings[SETTING_DATE];
    rp_store_read(on->store, &journal_key, &player->journal);
}

/* A click turns the page of dealings or picks a tab, and one anywhere else shuts the book. */
static sheet tick_journal(stroll *player, stage *on) {
    const int32_t pages = player->section == SECTION_REGULARS ? journal_pages(&player->journal) : 1;
    const rect right = rect_overlap(book_cover, rect_moved(book_cover, book_cover.width / 2, 0));
    const int32_t turn = pages > 1 ? on->arrows.x + clicked(on->input, right) : 0;
    const int32_t section =
        book_section_wanted(on, player->section, JOURNAL_SECTIONS, pages > 1 ? 0 : on->arrows.x);
    if (turn != 0 || section != player->section) {
        player->page = (uint8_t)wrap(player->page + turn, pages);
        player->section = (uint8_t)section;
        stage_cue(on, CUE_PAGE);
        return SHEET_JOURNAL;
    }
    return accepted(on->input) || rp_pressed(on->input, CONTROL_POINTER) ? SHEET_NONE
                                                                         : SHEET_JOURNAL;
}

static sheet next_sheet(stroll *player, stage *on) {
    const sheet shown = player->sheet;
    if (rp_pressed(on->input, CONTROL_CANCEL)) {
        on->pauses = shown == SHEET_NONE;
        return SHEET_NONE;
    }
    if (rp_pressed(on->input, CONTROL_MAP)) {
        return shown == SHEET_MAP ? SHEET_NONE : SHEET_MAP;
    }
    if (rp_pressed(on->input, CONTROL_JOURNAL)) {
        return shown == SHEET_JOURNAL ? SHEET_NONE : SHEET_JOURNAL;
    }
    if (shown == SHEET_MAP) {
        return accepted(on->input) || rp_pressed(on->input, CONTROL_POINTER) ? SHEET_NONE : shown;
    }
    return shown == SHEET_JOURNAL ? tick_journal(player, on) : shown;
}

bool stroll_attend(stroll *player, stage *on) {
    const sheet before = player->sheet;
    player->today = (uint32_t)on->input->settings[SETTING_DATE];
    player->sheet = (uint8_t)next_sheet(player, on);
    if (player->sheet != before) {
        player->page = 0;
        player->section = story_begun(on->story) ? SECTION_STORY : SECTION_REGULARS;
        stage_cue(on, CUE_PAGE);
        return false;
    }
    return stroll_on_foot(player) && !on->pauses;
}

uint8_t stroll_walk(stroll *player, const plan *place, const people *others, stage *on) {
    const bool uses = accepted(on->input) || rp_pressed(on->input, CONTROL_POINTER);
    if (uses && player->target != 0) {
        return player->target;
    }
    const point from = vantage_point(player->vantage);
    walk(&player->vantage, on->input, place, others);
    const int32_t stride =
        player->stride + square_root(distance_squared(from, vantage_point(player->vantage)));
    player->stride = (uint16_t)(stride % STRIDE);
    player->target = walk_target(player->vantage, place);
    return 0;
}

static tread tread_of(const person *other, vantage ears, point ahead) {
    const point away = {other->at.x - ears.x, other->at.y - ears.y};
    /* Within an eighth of the true distance, and with no root to take. */
    const int32_t distance = most(magnitude(away.x), magnitude(away.y)) +
                             least(magnitude(away.x), magnitude(away.y)) / 2 + 1;
    if (other->posture == 0 || distance >= EARSHOT) {
        return (tread){FOOT_NEITHER};
    }
    const int32_t right = scaled(away.y, ahead.x) - scaled(away.x, ahead.y);
    return (tread){other->posture <= WALK_POSTURES / 2 ? FOOT_LEFT : FOOT_RIGHT,
                   (uint8_t)scaled(OTHERS_LOUDNESS, ease_in(UNIT - progress(distance, EARSHOT))),
                   (int8_t)clamp(right * FAR_RIGHT / distance, -FAR_RIGHT, FAR_RIGHT)};
}

void stroll_listen(const stroll *player, const people *others, soundscape *heard) {
    _Static_assert(MOST_PEOPLE + 1 <= MOST_TREADS, "everyone has a tread");
    heard->treads[0] = player->stride < STRIDE / 2 ? (tread){FOOT_RIGHT, OWN_LOUDNESS, OWN_PAN}
                                                   : (tread){FOOT_LEFT, OWN_LOUDNESS, -OWN_PAN};
    const point ahead = {cosine(player->vantage.heading), sine(player->vantage.heading)};
    for (size_t i = 0; i < others->count; i++) {
        heard->treads[1 + i] = tread_of(&others->all[i], player->vantage, ahead);
    }
}

void stroll_animate(stroll_effects *effects, const plan *place, const scenery *around) {
    effects->clock++;
    if (!effects->light.baked) {
        light_bake(&effects->light, place, around->ambient);
    }
}

void stroll_draw(canvas *screen, const stroll *player, const stroll_effects *effects,
                 outlook shot) {
    const point eye = eye_place(shot.place, vantage_point(player->vantage), shot.scenery->outdoors);
    shot.player = (vantage){(uint16_t)eye.x, (uint16_t)eye.y, player->vantage.heading};
    shot.eye_height = EYE_HEIGHT - scaled(HEAD_BOB, cosine(player->stride * 2 * TURN / STRIDE));
    shot.light = &effects->light;
    shot.clock = effects->clock;
    if (player->sheet != SHEET_NONE) {
        shot.hidden = player->sheet == SHEET_MAP ? chart_board : book_cover;
    }
    render(screen, &shot);
}
