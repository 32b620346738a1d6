/* The booth, its magpie, and the flight of the coin. */
#include "coin/picture.h"

#include "casino/chips.h"
#include "casino/figures.h"

typedef enum magpie_pose {
    MAGPIE_IDLE,
    MAGPIE_BLINK,
    MAGPIE_WATCHING,
    MAGPIE_LAUGHING,
    MAGPIE_FLAPPING,
    MAGPIE_SULKING,
} magpie_pose;

enum {
    TUMBLE_FRAMES = 24, /* a whole turn, from heads lying flat */
    TURNS = 7,
    HIGHEST = 168,
    BOUNCE = 34,
    LAST_HOP = 9,
    HAND_TICKS = 16,
    BULBS = 17,
    SPARKLES = 12,
    SPARKLE_TICKS = 48,
    SWEEP_TICKS = 36,
};

static const point cushion = {320, 226}, first_landing = {306, 222}, second_landing = {326, 227};
static const point thumb = {262, 252}, thumb_hidden = {200, 420};
static const point perch = {548, 214}, nest = {548, 258}, stake_place = {404, 232};
static const point arch_centre = {320, 190}, arch_radius = {150, 152};

static const rect plaque = {250, 295, 140, 16};

static const phrase side_calls[] = {{{"You call heads", "Вы загадали орла"}},
                                    {{"You call tails", "Вы загадали решку"}}};

typedef struct coin_effects {
    uint16_t clock;
    eyes eyes;       /* the magpie's */
    uint16_t splash; /* the angle that a win's sparkles start from */
} coin_effects;

static const rp_field effects_fields[] = {
    RP_FIELD(coin_effects, clock),
    RP_FIELD(coin_effects, eyes, .type = &eyes_type),
    RP_FIELD(coin_effects, splash),
};
const rp_type coin_effects_type = RP_TYPE(coin_effects, effects_fields);

const char *const coin_art[] = {
    [ART_BOOTH] = "booth",   [ART_COIN] = "coin", [ART_TOKEN] = "token",     [ART_THUMB] = "thumb",
    [ART_MAGPIE] = "magpie", [ART_BULB] = "bulb", [ART_SPARKLE] = "sparkle", NULL,
};

void coin_animate(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic) {
    (void)state;
    coin_effects *shown = effects;
    shown->clock++;
    eyes_animate(&shown->eyes, cosmetic);
    for (uint32_t i = 0; i < cues->count; i++) {
        if (cues->items[i].kind == CUE_WIN) {
            shown->splash = (uint16_t)rp_cosmetic_between(cosmetic, 0, TURN - 1);
        }
    }
}

static void draw_art(canvas *screen, const view *seen, int32_t art, int32_t index, point at) {
    sprite_draw(screen, animation_frame(&seen->art[art], (uint32_t)index), at.x, at.y);
}

static void draw_bulbs(canvas *screen, const coin *table, int32_t clock, const view *seen) {
    const int32_t pace = table->phase == COIN_TOSS ? 4 : 16;
    for (int32_t bulb = 0; bulb < BULBS; bulb++) {
        const int32_t angle = bulb * (TURN / 2) / (BULBS - 1);
        const bool lit = table->phase == COIN_WON ? (bulb + clock / pace) % 2 == 0
                                                  : wrap(bulb - clock / pace, 4) < 2;
        draw_art(screen, seen, ART_BULB, lit && table->phase != COIN_LOST,
                 (point){arch_centre.x - scaled(arch_radius.x, cosine(angle)),
                         arch_centre.y - scaled(arch_radius.y, sine(angle))});
    }
}

static magpie_pose pose_of(const coin *table, const coin_effects *shown) {
    if (table->phase == COIN_TOSS && table->phase_ticks > FLICK_TICK &&
        table->phase_ticks < LANDING_TICK) {
        return MAGPIE_WATCHING;
    }
    if (table->phase == COIN_LOST && table->phase_ticks < TOSS_TICKS) {
        return table->phase_ticks / 6 % 2 == 0 ? MAGPIE_LAUGHING : MAGPIE_FLAPPING;
    }
    if (table->phase == COIN_WON) {
        return MAGPIE_SULKING;
    }
    return eyes_are_shut(shown->eyes) ? MAGPIE_BLINK : MAGPIE_IDLE;
}

/* Where the coin is over the table, how high, and how far it has turned. */
typedef struct flight {
    point ground;
    int32_t height;
    int32_t frame;
} flight;

static flight hop(int32_t ticks, int32_t start, int32_t end, point from, point to, int32_t top) {
    const int32_t flown = progress(ticks - start, end - start);
    return (flight){point_between(from, to, flown), scaled(top, 4 * scaled(flown, UNIT - flown)),
                    0};
}

static flight flight_of(const coin *table) {
    const int32_t ticks = table->phase_ticks;
    const int32_t at_rest = table->side * TUMBLE_FRAMES / 2;
    if (table->phase != COIN_TOSS) {
        return (flight){cushion, 0, at_rest};
    }
    if (ticks < FLICK_TICK) {
        /* It shows the last result, and not yet the next. */
        const int32_t last = table->history_count > 0 ? table->history[0] : COIN_HEADS;
        const int32_t taken = ease_in_out(progress(ticks, HAND_TICKS));
        return (flight){point_between(cushion, thumb, taken), 0, last * TUMBLE_FRAMES / 2};
    }
    flight now = hop(ticks, FLICK_TICK, LANDING_TICK, thumb, first_landing, HIGHEST);
    if (ticks >= SECOND_LANDING_TICK) {
        now = hop(ticks, SECOND_LANDING_TICK, TOSS_TICKS, second_landing, cushion, LAST_HOP);
    } else if (ticks >= LANDING_TICK) {
        now = hop(ticks, LANDING_TICK, SECOND_LANDING_TICK, first_landing, second_landing, BOUNCE);
    }
    const int32_t through = progress(ticks - FLICK_TICK, TOSS_TICKS - FLICK_TICK);
    now.frame = scaled(TURNS * TUMBLE_FRAMES + at_rest, (through + ease_out(through)) / 2);
    return now;
}

static void draw_toss(canvas *screen, const coin *table, const view *seen) {
    const flight now = flight_of(table);
    const int32_t ticks = table->phase_ticks;
    const int32_t spread = 34 - now.height / 8;
    canvas_shade_ellipse(screen, (point){now.ground.x + 2, now.ground.y + 12},
                         (point){spread, spread * 5 / 8}, -2);
    if (table->phase == COIN_TOSS) {
        const int32_t shown = ease_out(progress(ticks, HAND_TICKS)) -
                              ease_in(progress(ticks - FLICK_TICK - HAND_TICKS, HAND_TICKS));
        draw_art(screen, seen, ART_THUMB, ticks >= FLICK_TICK,
                 point_between(thumb_hidden, thumb, shown));
    }
    draw_art(screen, seen, ART_COIN, now.frame, (point){now.ground.x, now.ground.y - now.height});
}

/* One pile a doubling. A lost pot goes to the magpie's hoard. */
static void draw_pot(canvas *screen, const coin *table) {
    enum { PILES_A_ROW = 3, ACROSS = 17, DOWN = 9 };
    for (int32_t pile = 0; pile <= table->wins; pile++) {
        const int32_t row = pile / PILES_A_ROW;
        point at = {stake_place.x + pile % PILES_A_ROW * ACROSS - row * row * ACROSS / 5,
                    stake_place.y + row * DOWN};
        const int32_t swept =
            table->phase == COIN_LOST ? progress(table->phase_ticks - 3 * pile, SWEEP_TICKS) : 0;
        at = point_between(at, nest, ease_in_out(swept));
        at.y -= scaled(30, 4 * scaled(swept, UNIT - swept));
        if (swept < UNIT) {
            chip_pile_draw(screen, at,
                           coin_pot(chip_values[table->chip], (uint32_t)most(pile - 1, 0)));
        }
    }
}

static void draw_sparkles(canvas *screen, int32_t ticks, int32_t splash, const view *seen) {
    for (int32_t i = 0; i < SPARKLES; i++) {
        const int32_t age = progress(ticks, SPARKLE_TICKS - i % 3 * 8);
        const int32_t angle = splash + i * TURN / SPARKLES;
        const int32_t reach = between(30, 96 - i % 3 * 18, ease_out(age));
        if (age < UNIT) {
            draw_art(screen, seen, ART_SPARKLE, between(0, 4, age),
                     (point){cushion.x + scaled(reach, cosine(angle)),
                             cushion.y + scaled(reach * 2 / 3, sine(angle)) - ticks / 3});
        }
    }
}

void coin_draw(canvas *screen, const void *state, const void *effects, const view *seen) {
    const coin *table = state;
    const coin_effects *shown = effects;
    draw_art(screen, seen, ART_BOOTH, 0, (point){0});
    text_draw(screen, plaque, say(seen, &side_calls[table->call]),
              (pen){INK_GOLD, .align = ALIGN_CENTRE});
    draw_bulbs(screen, table, shown->clock, seen);
    draw_art(screen, seen, ART_MAGPIE, (int32_t)pose_of(table, shown), perch);
    draw_pot(screen, table);
    draw_toss(screen, table, seen);
    if (table->phase == COIN_WON) {
        draw_sparkles(screen, table->phase_ticks, shown->splash, seen);
    }
    coin_draw_boards(screen, table, seen);
}
