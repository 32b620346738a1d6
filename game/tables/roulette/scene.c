#include "roulette/scene.h"

#include "casino/chips.h"
#include "roulette/layout.h"
#include "roulette/picture.h"
#include "roulette/sounds.h"
#include "roulette/wording.h"

#include <string.h>

enum { BEST_ODDS = 36, FIRST_CURSOR = 17, ROLLS_A_LAP = 3 };

static const char *const phase_names[] = {"draft", "spin", "result", NULL};

static const char *roulette_check(const void *value) {
    const roulette *table = value;
    if (stakes_total(table->stakes) > MOST_MONEY) {
        return "the stakes are more than any bank holds";
    }
    return (table->phase == ROULETTE_SPIN) == (table->ticket.serial != 0)
               ? NULL
               : "a ticket is held during a spin, and only then";
}

static const rp_field roulette_fields[] = {
    RP_FIELD(roulette, phase, .names = phase_names),
    RP_FIELD(roulette, phase_ticks, .max = SPIN_TICKS),
    RP_FIELD(roulette, chip, .max = CHIP_LEVELS - 1),
    RP_FIELD(roulette, cursor, .max = BET_COUNT - 1),
    RP_ARRAY(roulette, stakes, .max = MOST_MONEY),
    RP_ARRAY(roulette, last_stakes, .max = MOST_MONEY),
    RP_FIELD(roulette, ticket, .type = &ticket_type),
    RP_FIELD(roulette, rotor),
    RP_FIELD(roulette, number, .max = POCKETS - 1),
    RP_FIELD(roulette, payout, .max = BEST_ODDS * MOST_MONEY),
    RP_LIST(roulette, recent, recent_count, .max = POCKETS - 1),
};
const rp_type roulette_type = RP_TYPE(roulette, roulette_fields, .check = roulette_check);

static void begin_phase(roulette *table, roulette_phase phase) {
    table->phase = (uint8_t)phase;
    table->phase_ticks = 0;
}

/* A draft costs nothing, but it never grows past what could be staked. */
static void place_chip(roulette *table, stage *on) {
    if (!stage_allows(on, stakes_total(table->stakes) + chip_values[table->chip])) {
        return;
    }
    table->stakes[table->cursor] += chip_values[table->chip];
    stage_cue(on, CUE_CHIP);
}

static void take_chip(roulette *table, stage *on) {
    int64_t *stake = &table->stakes[table->cursor];
    if (*stake > 0) {
        *stake -= *stake < chip_values[table->chip] ? *stake : chip_values[table->chip];
        stage_cue(on, CUE_CHIP);
    }
}

/* In order, since a quick hand can click twice within a tick. */
static void follow_events(roulette *table, stage *on) {
    for (uint32_t i = 0; i < on->input->event_count; i++) {
        const rp_event *event = &on->input->events[i];
        const bool pressed = event->kind == RP_EVENT_PRESS;
        const bool is_click = pressed && event->index == CONTROL_POINTER;
        const int32_t under = is_click || event->kind == RP_EVENT_POINT
                                  ? bet_under((point){event->x, event->y})
                                  : NO_BET;
        table->cursor = under != NO_BET ? (uint8_t)under : table->cursor;
        if (is_click ? under != NO_BET : pressed && event->index == CONTROL_ACTION) {
            place_chip(table, on);
        } else if (pressed && event->index == CONTROL_REMOVE) {
            take_chip(table, on);
        }
    }
}

/* Lays the last spin's bets in place of whatever is there: all of them, or none. */
static bool rebet(roulette *table, stage *on) {
    if (!stage_allows(on, stakes_total(table->last_stakes))) {
        return false;
    }
    memcpy(table->stakes, table->last_stakes, sizeof table->stakes);
    stage_cue(on, CUE_CHIP);
    return true;
}

static bool asks_rebet(const roulette *table, stage *on) {
    return button_pressed(on, offers_rebet(table) ? clear_button : (rect){0}, CONTROL_REDO);
}

static void tick_draft(roulette *table, stage *on) {
    picker_tick(on, picker_place, &table->chip);
    if (on->arrows.x != 0 || on->arrows.y != 0) {
        table->cursor = bet_beside(table->cursor, on->arrows);
        stage_cue(on, CUE_MOVE);
    }
    follow_events(table, on);
    if (asks_rebet(table, on)) {
        rebet(table, on);
    } else if (button_pressed(on, clear_button, CONTROL_CLEAR)) {
        memset(table->stakes, 0, sizeof table->stakes);
    }
    if (button_pressed(on, spin_button, CONTROL_CONFIRM) &&
        stage_stake(on, stakes_total(table->stakes), &table->ticket)) {
        memcpy(table->last_stakes, table->stakes, sizeof table->stakes);
        table->number = (uint8_t)rp_random_below(on->random, POCKETS);
        stage_cue(on, CUE_LAUNCH);
        begin_phase(table, ROULETTE_SPIN);
    }
}

static void remember_number(roulette *table) {
    const size_t kept = (size_t)least(table->recent_count, RECENT_NUMBERS - 1);
    memmove(&table->recent[1], &table->recent[0], kept);
    table->recent[0] = table->number;
    table->recent_count = (uint8_t)(kept + 1);
}

static void settle(roulette *table, stage *on) {
    table->payout = stakes_return(table->stakes, table->number);
    const bool hit_straight = table->stakes[table->number] > 0;
    stage_settle(on, &table->ticket, table->payout, hit_straight ? FEAT_SPECIAL : 0);
    remember_number(table);
    begin_phase(table, ROULETTE_RESULT);
}

static void sound_ball(const roulette *table, stage *on) {
    static const roulette_cue strike_cues[] = {
        [STRIKE_DEFLECTOR] = CUE_DEFLECTOR, [STRIKE_FRET] = CUE_FRET, [STRIKE_POCKET] = CUE_POCKET};
    const strike hit = spin_strike(table->phase_ticks);
    const spin_pose pose = roulette_pose(table);
    const spin_pose before = spin_at(table->rotor, table->number, table->phase_ticks - 1);
    const int32_t stretch = TURN / ROLLS_A_LAP;
    if (hit != STRIKE_NONE) {
        stage_cue(on, strike_cues[hit]);
    } else if (pose.ball_radius > ROTOR_RADIUS * FINE &&
               wrap(pose.ball, stretch) > wrap(before.ball, stretch)) {
        stage_cue(on, CUE_ROLL);
    }
}

static void tick_spin(roulette *table, stage *on) {
    sound_ball(table, on);
    if (table->phase_ticks == SPIN_TICKS) {
        settle(table, on);
    }
}

static void begin_draft(roulette *table) {
    table->rotor = (uint16_t)wrap(roulette_pose(table).rotor, TURN);
    table->payout = 0;
    begin_phase(table, ROULETTE_DRAFT);
}

static void tick_result(roulette *table, stage *on) {
    if (asks_rebet(table, on) && rebet(table, on)) {
        begin_draft(table);
    } else if (button_pressed(on, spin_button, CONTROL_CONFIRM) ||
               button_pressed(on, spin_button, CONTROL_ACTION)) {
        memset(table->stakes, 0, sizeof table->stakes);
        begin_draft(table);
    }
}

static void tick(void *state, stage *on) {
    roulette *table = state;
    table->phase_ticks = (uint16_t)least(table->phase_ticks + 1, SPIN_TICKS);
    if (table->phase == ROULETTE_DRAFT) {
        tick_draft(table, on);
    } else if (table->phase == ROULETTE_SPIN) {
        tick_spin(table, on);
    } else {
        tick_result(table, on);
    }
}

static void enter(void *state, stage *on) {
    (void)on;
    *(roulette *)state = (roulette){.cursor = FIRST_CURSOR};
}

/* The number is already drawn, so a spin that is cut off is paid as it would have been. */
static void leave(void *state, stage *on) {
    roulette *table = state;
    if (table->phase == ROULETTE_SPIN) {
        settle(table, on);
    }
}

static leaving way_out(const void *state) {
    return ((const roulette *)state)->phase == ROULETTE_SPIN ? LEAVING_WAITS : LEAVING_IS_FREE;
}

static const errand errands[] = {
    {{{"Win {#}{+ more} {spin|spins} at roulette",
       "Выиграйте в рулетку {+ещё }{#} {раз|раза|раз}"}},
     FEAT_WON,
     2,
     5,
     150},
    {{{"Hit a number straight up at roulette", "Угадайте число в рулетке"}},
     FEAT_SPECIAL,
     1,
     1,
     900},
};

const scene roulette_scene = {
    .name = "roulette",
    .title = {{"European roulette", "Европейская рулетка"}},
    .art = roulette_art,
    .sounds = roulette_sounds,
    .sound_count = COUNT(roulette_sounds),
    .station = {'R', FURNITURE_WHEEL_TABLE},
    .errands = errands,
    .errand_count = COUNT(errands),
    .help = roulette_help,
    .help_pages = COUNT(roulette_help),
    .enter = enter,
    .tick = tick,
    .leave = leave,
    .leaving = way_out,
    .animate = roulette_animate,
    .draw = roulette_draw,
};
