#include "poker/dealer.h"
#include "poker/picture.h"
#include "poker/sitting.h"

/* An opponent speaks with one choice in so many, and a share of a pot this large gets confetti. */
enum { RETICENCE = 4, GREAT_POT = 50 * BIG_BLIND };

static const point confetti_from = {SCREEN_WIDTH / 2, 280};

const char *const poker_art[] = {"room", "table", "cards",  "small_cards", "button", "deacon",
                                 "dora", "ada",   "ginger", "rocco",       NULL};

static const char *const remark_names[] = {"fold", "call", "raise", "won", "lost", NULL};

static const rp_field remark_fields[] = {
    RP_FIELD(poker_remark, opponent, .max = POKER_OPPONENTS - 1),
    RP_FIELD(poker_remark, kind, .names = remark_names),
    RP_FIELD(poker_remark, ticks_left, .max = REMARK_TICKS),
};
static const rp_type remark_type = RP_TYPE(poker_remark, remark_fields);

static const rp_field effects_fields[] = {
    RP_FIELD(poker_effects, clock),
    RP_ARRAY(poker_effects, eyes, .type = &eyes_type),
    RP_ARRAY(poker_effects, away, .max = SHADES),
    RP_FIELD(poker_effects, remark, .type = &remark_type),
    RP_FIELD(poker_effects, confetti, .type = &confetti_type),
};
const rp_type poker_effects_type = RP_TYPE(poker_effects, effects_fields);

int32_t poker_phase_progress(const poker *table) {
    return progress(table->phase_ticks, poker_phase_length(table));
}

static void speak(poker_effects *shown, uint32_t seat, remark_kind kind) {
    if (seat != SEAT_PLAYER) {
        shown->remark =
            (poker_remark){(uint8_t)(seat - FIRST_OPPONENT), (uint8_t)kind, REMARK_TICKS};
    }
}

static void remark_on_choice(poker_effects *shown, const poker *table, rp_cosmetic *cosmetic) {
    const poker_seat *place = &table->hand.bets.seats[table->actor];
    const bool moved = rp_cosmetic_between(cosmetic, 1, RETICENCE) == 1;
    if (place->action != ACTION_CHECK && (place->stack == 0 || moved)) {
        speak(shown, table->actor,
              place->action == ACTION_FOLD   ? REMARK_FOLD
              : place->action == ACTION_CALL ? REMARK_CALL
                                             : REMARK_RAISE);
    }
}

/* The winner, or someone who lost to the player at the showdown. */
static void remark_on_pot(poker_effects *shown, const poker *table) {
    for (uint32_t seat = FIRST_OPPONENT; seat < SEATS; seat++) {
        if (holding_has_lost(&table->hand.holdings[seat])) {
            speak(shown, seat, REMARK_LOST);
        }
    }
    speak(shown, table->award.winner, REMARK_WON);
}

void poker_animate(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic) {
    poker_effects *shown = effects;
    const poker *table = state;
    shown->clock++;
    for (uint32_t seat = FIRST_OPPONENT; seat < SEATS; seat++) {
        const bool present = sitting_has_guest(table, (uint8_t)seat) ||
                             table->hand.bets.seats[seat].status != SEAT_EMPTY;
        shown->away[seat] = (uint8_t)clamp(shown->away[seat] + (present ? -1 : 1), 0, SHADES);
        eyes_animate(&shown->eyes[seat], cosmetic);
    }
    count_down(&shown->remark.ticks_left);
    if (table->phase == POKER_ACTING && table->phase_ticks == 0) {
        remark_on_choice(shown, table, cosmetic);
    } else if (table->phase == POKER_PAYING && table->phase_ticks == 0) {
        remark_on_pot(shown, table);
    }
    bool cheered = false;
    for (const rp_cue *cue = cues->items; cue < cues->items + cues->count; cue++) {
        cheered |= cue->kind == CUE_WIN || (cue->kind == POKER_CUE_POT_WON &&
                                            table->award.shares[SEAT_PLAYER] >= GREAT_POT);
    }
    confetti_animate(&shown->confetti, cheered, cosmetic);
}

void poker_draw(canvas *screen, const void *state, const void *effects, const view *seen) {
    const poker_effects *shown = effects;
    const sprite *table = animation_frame(&seen->art[POKER_ART_TABLE], 0);
    sprite_draw_behind(screen, animation_frame(&seen->art[POKER_ART_ROOM], 0), table, (point){0});
    poker_draw_figures(screen, state, shown, seen, LAYER_BODY);
    sprite_draw(screen, table, 0, 0);
    poker_draw_figures(screen, state, shown, seen, LAYER_ARMS);
    poker_draw_felt(screen, state, seen);
    poker_draw_labels(screen, state, shown, seen);
    poker_draw_remark(screen, shown, seen);
    poker_draw_console(screen, state, seen);
    confetti_draw(screen, &shown->confetti, confetti_from);
}
