#include "blackjack/picture.h"

static const point confetti_from = {SCREEN_WIDTH / 2, 250};
static const rect motto_box = {200, 208, 240, 2 * SMALL_LINE};
static const phrase motto = {{"BLACKJACK PAYS 3 TO 2\nDealer stands on all 17s",
                              "БЛЭКДЖЕК ПЛАТИТ 3 К 2\nДилер стоит на любых 17"}};

const char *const blackjack_art[] = {"room",   "cards",   "small_cards", "cut_card", "shoe",
                                     "dealer", "captain", "vera",        "felix",    NULL};

static const rp_field effects_fields[] = {
    RP_FIELD(blackjack_effects, clock),
    RP_ARRAY(blackjack_effects, eyes, .type = &eyes_type),
    RP_ARRAY(blackjack_effects, away, .max = SHADES),
    RP_FIELD(blackjack_effects, confetti, .type = &confetti_type),
};
const rp_type blackjack_effects_type = RP_TYPE(blackjack_effects, effects_fields);

void blackjack_animate(void *effects, const void *state, const rp_cues *cues,
                       rp_cosmetic *cosmetic) {
    blackjack_effects *shown = effects;
    const blackjack *table = state;
    shown->clock++;
    for (size_t i = 0; i < COUNT(shown->eyes); i++) {
        eyes_animate(&shown->eyes[i], cosmetic);
    }
    for (int32_t i = 0; i < BOXES; i++) {
        const int32_t drift = guest_number(i) <= table->guests ? -1 : 1;
        shown->away[i] = (uint8_t)clamp(shown->away[i] + drift, 0, SHADES);
    }
    bool won = false;
    for (uint32_t i = 0; i < cues->count; i++) {
        won = won || cues->items[i].kind == CUE_WIN;
    }
    confetti_animate(&shown->confetti, won, cosmetic);
}

void blackjack_draw(canvas *screen, const void *state, const void *effects, const view *seen) {
    const blackjack_effects *shown = effects;
    sprite_draw(screen, animation_frame(&seen->art[BLACKJACK_ART_ROOM], 0), 0, 0);
    text_draw(screen, motto_box, say(seen, &motto), (pen){MOSS + 12, .align = ALIGN_CENTRE});
    blackjack_draw_people(screen, state, shown, seen);
    blackjack_draw_felt(screen, state, shown, seen);
    confetti_draw(screen, &shown->confetti, confetti_from);
    blackjack_draw_console(screen, state, seen);
}
