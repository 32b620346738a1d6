/* The turns of a battle. */
#include "salvo/layout.h"
#include "salvo/phases.h"
#include "salvo/timing.h"
#include "ui/widgets.h"

#include <string.h>

enum {
    SOUND_PERIOD = 4, /* shells closer together than this share a sound */
    /* In a fuller sea the first to fire wins by weight of shot, which is no feat. */
    SQUARES_A_DECK_FOR_FEAT = 3,
};

static void unmark(volley *aimed, int32_t shot) {
    aimed->count--;
    memmove(&aimed->shots[shot], &aimed->shots[shot + 1],
            (size_t)(aimed->count - shot) * sizeof(square));
}

static objection mark(salvo *table, stage *on) {
    const int32_t allowance = salvo_allowance(table);
    if (squares_hold(&table->enemy.shelled, table->cursor)) {
        return OBJECTION_SHELLED;
    }
    if (allowance == 1) {
        table->aimed.count = 0; /* a lone shot simply moves */
    }
    if (table->aimed.count == allowance) {
        return OBJECTION_NO_SHOTS;
    }
    table->aimed.shots[table->aimed.count++] = table->cursor;
    table->objection = OBJECTION_NONE;
    table->drag = allowance > 1 ? DRAG_AIMS : DRAG_NONE;
    stage_cue(on, CUE_MARK);
    return OBJECTION_NONE;
}

static void touch_target(salvo *table, stage *on, touch how) {
    const int32_t shot = volley_find(&table->aimed, table->cursor);
    if (how == TOUCH_ENTER) {
        if (table->drag == DRAG_AIMS && shot == NO_SHOT) {
            mark(table, on);
        }
    } else if (shot != NO_SHOT) {
        unmark(&table->aimed, shot);
        table->objection = OBJECTION_NONE;
        stage_cue(on, CUE_LIFT);
    } else if (how == TOUCH_PRESS) {
        const objection why = mark(table, on);
        if (why != OBJECTION_NONE) {
            salvo_object(table, on, why);
        }
    }
}

static void only_look(salvo *table, stage *on, touch how) {
    (void)table, (void)on, (void)how;
}

static void choose_pane(salvo *table, stage *on) {
    const rect other_tab = table->shows_own ? overview_tab : own_tab;
    if (salvo_scrolls(&table->plan) && button_pressed(on, other_tab, CONTROL_MAP)) {
        table->shows_own = !table->shows_own;
    }
}

static void aim_the_rest(salvo *table, stage *on) {
    const chart known = waters_chart(&table->enemy, &table->plan);
    for (const int32_t allowance = salvo_allowance(table); table->aimed.count < allowance;) {
        gunner_aim(GUNNER_RANDOM, &known, &table->aimed, on->random);
    }
    table->objection = OBJECTION_NONE;
}

static void fire(salvo *table, waters *target, salvo_phase shown) {
    waters_shell(target, &table->aimed);
    table->aimed.count = 0;
    salvo_begin(table, shown);
}

static void tick_aim(salvo *table, stage *on) {
    salvo_steer(table, on, touch_target);
    choose_pane(table, on);
    if (button_pressed(on, auto_button, CONTROL_HINT)) {
        aim_the_rest(table, on);
    } else if (button_pressed(on, clear_button, CONTROL_UNDO)) {
        table->aimed.count = 0;
    }
    if (button_pressed(on, third_button, CONTROL_LESS)) {
        table->focus = FIGHT_ON;
        salvo_begin(table, SALVO_SURRENDER);
    } else if (rp_pressed(on->input, CONTROL_ACTION) || clicked(on->input, main_button)) {
        if (table->aimed.count < salvo_allowance(table)) {
            salvo_object(table, on, OBJECTION_SHOTS_LEFT);
        } else {
            fire(table, &table->enemy, SALVO_FIRE);
            stage_cue(on, CUE_BELL);
        }
    }
}

static void count_up(uint16_t *count) {
    *count = (uint16_t)least(*count + 1, UINT16_MAX);
}

static void return_to_setup(salvo *table) {
    salvo_clear(table);
    salvo_begin(table, SALVO_SETUP);
    table->focus = ROW_PRESET;
}

/* A surrender is a loss on the score sheet, but not a game played to its end. */
static void tick_surrender(salvo *table, stage *on) {
    const int32_t choice = menu_tick(on, surrender_buttons, SURRENDER_CHOICES, &table->focus);
    if (choice == GIVE_UP) {
        count_up(&table->losses[table->rival]);
        return_to_setup(table);
    } else if (choice == FIGHT_ON || rp_pressed(on->input, CONTROL_CANCEL)) {
        salvo_begin(table, SALVO_AIM);
    }
}

void salvo_conclude(salvo *table, stage *on) {
    if (table->phase == SALVO_OVER || !salvo_decided(table)) {
        return;
    }
    const scenario *plan = &table->plan;
    const bool won = waters_afloat(&table->enemy) == 0;
    const bool notable =
        table->rival == GUNNER_DENSITY &&
        scenario_decks(plan) * SQUARES_A_DECK_FOR_FEAT <= plan->width * plan->height;
    count_up(won ? &table->wins[table->rival] : &table->losses[table->rival]);
    stage_report(on, won ? FEAT_WON | (notable ? FEAT_SPECIAL : 0) : 0);
    stage_cue(on, won ? CUE_WIN : CUE_LOSE);
    salvo_begin(table, SALVO_OVER);
}

static bool skipped(const stage *on) {
    return accepted(on->input) || rp_pressed(on->input, CONTROL_CANCEL) ||
           rp_pressed(on->input, CONTROL_POINTER);
}

/* `ticks` counts from the first impact. */
static void sound_impacts(const waters *sea, int32_t ticks, stage *on) {
    const int32_t from = shells_by(&sea->latest, ticks - SOUND_PERIOD);
    const int32_t to = shells_by(&sea->latest, ticks);
    if (ticks % SOUND_PERIOD == 0 && from < to) {
        bool hit = false;
        for (int32_t i = from; i < to; i++) {
            hit = hit || waters_ship_at(sea, sea->latest.shots[i]) != NO_SHIP;
        }
        stage_cue(on, hit ? CUE_BLAST : CUE_SPLASH);
    }
    if (ticks == volley_ripple(&sea->latest) + SHELL_GAP && waters_damage(sea).sunk > 0) {
        stage_cue(on, CUE_SINK);
    }
}

static void tick_fire(salvo *table, stage *on) {
    const volley *fired = &table->enemy.latest;
    const int32_t ticks = table->phase_ticks - FIRST_GUN;
    if (ticks % SOUND_PERIOD == 0 &&
        shells_by(fired, ticks - SOUND_PERIOD) < shells_by(fired, ticks)) {
        stage_cue(on, CUE_GUN);
    }
    sound_impacts(&table->enemy, ticks - FLIGHT_TICKS, on);
    if (skipped(on) || ticks >= FLIGHT_TICKS + volley_ripple(fired) + FIRE_AFTERMATH) {
        if (salvo_decided(table)) {
            salvo_conclude(table, on);
        } else {
            salvo_begin(table, SALVO_THINK);
        }
    }
}

static void tick_think(salvo *table, stage *on) {
    if (skipped(on)) {
        table->phase_ticks = THINK_TICKS;
    }
    if (table->aimed.count < salvo_allowance(table)) {
        const chart known = waters_chart(&table->own, &table->plan);
        gunner_aim(table->rival, &known, &table->aimed, on->random);
    } else if (table->phase_ticks >= THINK_TICKS) {
        fire(table, &table->own, SALVO_INCOMING);
        stage_cue(on, CUE_WHISTLE);
    }
}

static void tick_incoming(salvo *table, stage *on) {
    const int32_t ticks = table->phase_ticks - FIRST_INCOMING;
    sound_impacts(&table->own, ticks, on);
    if (skipped(on) || ticks >= volley_ripple(&table->own.latest) + INCOMING_AFTERMATH) {
        if (salvo_decided(table)) {
            salvo_conclude(table, on);
        } else {
            count_up(&table->turn);
            salvo_begin(table, SALVO_AIM);
        }
    }
}

static void tick_over(salvo *table, stage *on) {
    salvo_steer(table, on, only_look);
    choose_pane(table, on);
    if (table->phase_ticks >= RESULT_PAUSE && button_pressed(on, main_button, CONTROL_ACTION)) {
        return_to_setup(table);
    }
}

void salvo_tick_battle(salvo *table, stage *on) {
    static void (*const ticks[])(salvo *, stage *) = {
        [SALVO_AIM] = tick_aim,     [SALVO_SURRENDER] = tick_surrender, [SALVO_FIRE] = tick_fire,
        [SALVO_THINK] = tick_think, [SALVO_INCOMING] = tick_incoming,   [SALVO_OVER] = tick_over,
    };
    ticks[table->phase](table, on);
}
