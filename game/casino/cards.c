#include "casino/cards.h"

enum { SHADOW = 2, SHADOW_SHADE = -2 };
enum { CONFETTI_TICKS = 140, CONFETTI_PIECES = 90, BURST_TICKS = 36 };
enum { BURST_WIDTH = 250, BURST_HEIGHT = 190, FLUTTER = 5 };

#define SUIT(suit)                                                                                 \
    suit "_ace", suit "_2", suit "_3", suit "_4", suit "_5", suit "_6", suit "_7", suit "_8",      \
        suit "_9", suit "_10", suit "_jack", suit "_queen", suit "_king"

const char *const card_names[DECK_SIZE + 1] = {SUIT("spades"), SUIT("hearts"), SUIT("diamonds"),
                                               SUIT("clubs")};

void cards_fill(card *cards, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        cards[i] = (card)(i % DECK_SIZE);
    }
}

void cards_shuffle(card *cards, uint32_t count, rp_random *random) {
    for (; count > 1; count--) {
        const uint32_t chosen = rp_random_below(random, count);
        const card last = cards[count - 1];
        cards[count - 1] = cards[chosen];
        cards[chosen] = last;
    }
}

/* Only the two strips that the card leaves in sight. */
static void draw_shadow(canvas *screen, rect area, int32_t lift) {
    const int32_t bottom = area.y + area.height;
    canvas_shade(screen, (rect){area.x + area.width, area.y + SHADOW, 1, area.height - SHADOW},
                 SHADOW_SHADE);
    canvas_shade(screen, (rect){area.x + 1, bottom - lift, area.width - 1, lift + SHADOW},
                 SHADOW_SHADE);
}

void card_draw(canvas *screen, const animation *deck, card which, point at, card_pose pose) {
    const int32_t facing = cosine(scaled(TURN / 2, pose.turned));
    const sprite *side = animation_frame(deck, facing < 0 ? CARD_BACK : which);
    const int32_t width = clamp(scaled(side->width + 1, magnitude(facing)), 1, side->width);
    at.x += (side->width - width) / 2;
    if (pose.faded == 0) {
        draw_shadow(screen, (rect){at.x, at.y, width, side->height}, pose.lift);
    }
    if (width == side->width && pose.shade == 0 && pose.faded == 0) {
        sprite_draw(screen, side, at.x, at.y - pose.lift);
    } else {
        sprite_draw_styled(
            screen, side, at.x, at.y - pose.lift,
            (sprite_style){.shade = pose.shade, .faded = pose.faded, .width = width});
    }
}

void card_rim_draw(canvas *screen, rect area, uint8_t colour) {
    const uint8_t halo = shaded(colour, -4);
    canvas_outline(screen, area, colour);
    canvas_outline(screen, rect_inset(area, -1), colour);
    canvas_fill(screen, (rect){area.x, area.y - 2, area.width, 1}, halo);
    canvas_fill(screen, (rect){area.x, area.y + area.height + 1, area.width, 1}, halo);
    canvas_fill(screen, (rect){area.x - 2, area.y, 1, area.height}, halo);
    canvas_fill(screen, (rect){area.x + area.width + 1, area.y, 1, area.height}, halo);
}

static const rp_field confetti_fields[] = {
    RP_FIELD(confetti, ticks_left, .max = CONFETTI_TICKS),
    RP_FIELD(confetti, seed),
};
const rp_type confetti_type = RP_TYPE(confetti, confetti_fields);

void confetti_animate(confetti *burst, bool thrown, rp_cosmetic *cosmetic) {
    if (thrown) {
        *burst = (confetti){CONFETTI_TICKS, (uint16_t)rp_cosmetic_between(cosmetic, 0, UINT16_MAX)};
    } else if (burst->ticks_left > 0) {
        burst->ticks_left--;
    }
}

void confetti_draw(canvas *screen, const confetti *burst, point from) {
    static const uint8_t colours[] = {GOLD + 13, RED + 11, TEAL + 12, VIOLET + 12, PAPER + 15};
    const int32_t age = CONFETTI_TICKS - burst->ticks_left;
    const int32_t spread = ease_out(progress(age, BURST_TICKS));
    rp_random scatter = rp_random_seeded(burst->seed, 0);
    for (int32_t piece = 0; piece < least(CONFETTI_PIECES, 2 * burst->ticks_left); piece++) {
        const int32_t angle = rp_random_between(&scatter, 0, TURN / 2);
        const int32_t reach = scaled(rp_random_between(&scatter, UNIT / 4, UNIT), spread);
        const int32_t weight = rp_random_between(&scatter, 90, 200);
        const int32_t spin = sine(angle * 16 + age * weight * 24);
        const rect flake = {
            from.x + scaled(scaled(BURST_WIDTH, reach), cosine(angle)) + scaled(FLUTTER, spin),
            from.y - scaled(scaled(BURST_HEIGHT, reach), sine(angle)) + age * age / weight, 3,
            1 + scaled(3, magnitude(spin))};
        canvas_fill(screen, flake,
                    shaded(colours[(size_t)piece % COUNT(colours)], -2 * (spin < 0)));
    }
}
