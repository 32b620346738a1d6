/* The cut to the guns: the player's flagship fires on a fleet on the horizon. */
#include "salvo/picture.h"

#include "salvo/timing.h"
#include "ui/widgets.h"

enum {
    TURRETS = 3,
    MOST_FOES = 5,
    SEASCAPE_PAN = 64,
    FLAGSHIP_PAN = 96, /* more, as it is nearer */
    PAN_START = 44,
    PAN_TICKS = 70,
    ROLL_TICKS = 200,
    RECOIL = 8,
    RECOIL_TICKS = 22,
    ARC_HEIGHT = 100,
    TRAIL = 7,
    PUFF_TICKS = 64,
    PLUME_PUFFS = 4,
    SINK_DELAY = 10,
    SINK_TICKS = 64,
    STRIP_WIDTH = 4,
    TALLY_DELAY = 18,
    SWELL_TOP = 296,
    LETTERBOX_TOP = 336,
};

/* These are places on the flagship's sheet. */
static const point trunnions[TURRETS] = {{176, 152}, {222, 166}, {286, 182}};
static const point funnel_top = {40, 76};
static const point masthead = {107, 5};

static const point flagship_corner = {0, 78};
static const point muzzle = {52, -27}; /* from a trunnion */
static const point tally_centre = {SCREEN_WIDTH / 2, 66};

/* Waterlines on the seascape, farthest first, and the order in which a fleet takes them. */
static const point anchorages[MOST_FOES] = {
    {446, 195}, {664, 196}, {548, 201}, {466, 220}, {610, 225}};
static const int32_t anchorage_order[MOST_FOES] = {3, 4, 2, 1, 0};

static const phrase all_missed = {{"All missed", "Мимо"}};
static const phrase one_missed = {{"A miss", "Мимо"}};
static const phrase struck = {{"A hit!", "Попадание!"}};
static const phrase sank = {{"Sunk!", "Потоплен!"}};

/* The ships on the horizon stand for the enemy fleet, and for no ship of it in particular: which
 * of them is hit tells the player nothing. */
typedef struct broadside {
    const volley *fired;
    int32_t ticks;
    int32_t foes, sinking;
    int32_t victims[MOST_SHIPS]; /* the foe that each shell hits, or NO_SHIP */
    point far, near;             /* where the seascape and the flagship are drawn */
} broadside;

static broadside stage_broadside(const easel *at) {
    const waters *sea = &at->table->enemy;
    const int32_t sunk = waters_damage(sea).sunk;
    const int32_t afloat = waters_afloat(sea);
    broadside shot = {.fired = &sea->latest, .ticks = at->table->phase_ticks};
    shot.foes = clamp(afloat + sunk, 1, MOST_FOES);
    shot.sinking = least(sunk, shot.foes - (afloat > 0));
    squares decks = {{0}};
    for (int32_t i = 0; i < sea->ship_count; i++) {
        squares_add_ship(&decks, sea->ships[i]);
    }
    for (int32_t i = 0, hits = 0; i < shot.fired->count; i++) {
        const bool hit = squares_hold(&decks, shot.fired->shots[i]);
        shot.victims[i] = hit ? hits++ % shot.foes : NO_SHIP;
    }
    const int32_t pan = ease_in_out(progress(shot.ticks - PAN_START, PAN_TICKS));
    const int32_t roll = scaled(3, sine(at->effects->clock % ROLL_TICKS * TURN / ROLL_TICKS));
    const int32_t jolt = at->effects->shake % 2 * at->effects->shake / 2;
    shot.far = (point){-scaled(SEASCAPE_PAN, pan), 0};
    shot.near = (point){flagship_corner.x - scaled(FLAGSHIP_PAN, pan) - at->effects->shake / 2,
                        flagship_corner.y + roll + jolt};
    return shot;
}

static point offset(point from, point by) {
    return (point){from.x + by.x, from.y + by.y};
}

static int32_t shell_age(const broadside *shot, int32_t shell) {
    return shot->ticks - FIRST_GUN - shell_delay(shot->fired, shell);
}

static point impact_of(const easel *at, const broadside *shot, int32_t shell) {
    const int32_t stray = at->effects->strays[shell];
    if (shot->victims[shell] != NO_SHIP) {
        int32_t place = 0;
        while (anchorage_order[place] != shot->victims[shell]) {
            place++;
        }
        return offset(offset(anchorages[place], shot->far), (point){stray / 3 - SCATTER / 6, -3});
    }
    /* Misses fall short, spread out by the golden ratio so that they do not bunch. */
    const int32_t across = (shell * 62 + at->effects->strays[0]) % SCATTER;
    return offset(shot->far, (point){410 + 27 * across / 10, 232 + stray / 4});
}

static void draw_once(const easel *at, salvo_picture picture, int32_t age, point where) {
    const animation *strip = &at->seen->art[picture];
    if (age >= 0 && (uint32_t)age / strip->frame_ticks < strip->frame_count) {
        sprite_draw(at->screen, animation_once(strip, (uint32_t)age), where.x, where.y);
    }
}

static void draw_puff(const easel *at, point from, point drift, int32_t age, int32_t shade) {
    if (age >= 0 && age < PUFF_TICKS) {
        const int32_t life = progress(age, PUFF_TICKS);
        const point where = point_between(from, offset(from, drift), ease_out(life));
        sprite_draw_styled(at->screen, animation_once(&at->seen->art[ART_SMOKE], (uint32_t)age),
                           where.x, where.y,
                           (sprite_style){.shade = shade, .faded = scaled(SHADES, ease_in(life))});
    }
}

static void draw_foe(const easel *at, const broadside *shot, int32_t place) {
    const int32_t foe = anchorage_order[place];
    const point waterline = offset(anchorages[place], shot->far);
    const sprite *picture = easel_frame(at, ART_FOES, place < 2 ? 0 : place == 4 ? 2 : 1);
    const int32_t since = shot->ticks - FIRST_IMPACT - volley_ripple(shot->fired) - SINK_DELAY;
    const int32_t depth = foe < shot->sinking ? ease_in(progress(since, SINK_TICKS)) : 0;
    canvas_shade_ellipse(at->screen, (point){waterline.x, waterline.y + 1},
                         (point){scaled(picture->width / 5, UNIT - depth), 2}, -3);
    /* Drawn in strips, so that a sinking ship goes down by the bow. */
    const int32_t strip = depth > 0 ? STRIP_WIDTH : picture->width;
    for (int32_t x = 0; x < picture->width; x += strip) {
        const int32_t left = waterline.x - picture->anchor.x + x;
        at->screen->clip = rect_overlap((rect){left, 0, strip, waterline.y}, WHOLE_SCREEN);
        sprite_draw(at->screen, picture, waterline.x,
                    waterline.y + scaled(picture->height + (picture->width - x) / 3, depth));
    }
    at->screen->clip = WHOLE_SCREEN;
}

static void draw_impacts(const easel *at, const broadside *shot, bool hits) {
    for (int32_t i = 0; i < shot->fired->count; i++) {
        const int32_t age = shell_age(shot, i) - FLIGHT_TICKS;
        const point where = impact_of(at, shot, i);
        if (hits && shot->victims[i] != NO_SHIP) {
            for (int32_t puff = 1; puff <= PLUME_PUFFS; puff++) {
                draw_puff(at, offset(where, (point){0, -12}), (point){10 + 4 * puff, -54},
                          age - 14 * puff, -4);
            }
            draw_once(at, ART_BLAST, age, where);
        } else if (!hits && shot->victims[i] == NO_SHIP) {
            draw_once(at, ART_SPLASH, age, where);
        }
    }
}

static point muzzle_of(const broadside *shot, int32_t shell) {
    return offset(offset(shot->near, trunnions[shell % TURRETS]), muzzle);
}

static point shell_at(point from, point to, int32_t age) {
    const int32_t flown = progress(age, FLIGHT_TICKS);
    /* It slows across the picture as it draws away. */
    point where = point_between(from, to, (flown + ease_out(flown)) / 2);
    where.y -= scaled(4 * ARC_HEIGHT, scaled(flown, UNIT - flown));
    return where;
}

static void draw_shells(const easel *at, const broadside *shot) {
    for (int32_t i = 0; i < shot->fired->count; i++) {
        const int32_t age = shell_age(shot, i);
        if (age <= 0 || age >= FLIGHT_TICKS) {
            continue;
        }
        const point from = muzzle_of(shot, i);
        const point to = impact_of(at, shot, i);
        for (int32_t back = least(TRAIL, age); back > 0; back--) {
            canvas_line(at->screen, shell_at(from, to, age - back),
                        shell_at(from, to, age - back + 1), (uint8_t)(AMBER + BRIGHTEST - back));
        }
        const point head = shell_at(from, to, age);
        canvas_shade_ellipse(at->screen, head, (point){3, 3}, 2);
        canvas_fill_ellipse(at->screen, head, (point){1, 1}, GOLD + BRIGHTEST);
    }
}

static void draw_flagship(const easel *at, const broadside *shot) {
    const int32_t gone = shells_by(shot->fired, shot->ticks - FIRST_GUN);
    for (int32_t puff = 0; puff < PLUME_PUFFS; puff++) {
        draw_puff(at, offset(shot->near, funnel_top), (point){-44, -58},
                  (at->effects->clock + puff * PUFF_TICKS / PLUME_PUFFS) % PUFF_TICKS, -3);
    }
    for (int32_t turret = 0; turret < TURRETS; turret++) {
        const int32_t latest = gone - 1 - wrap(gone - 1 - turret, TURRETS);
        const int32_t since = latest >= 0 ? shell_age(shot, latest) : RECOIL_TICKS;
        const int32_t recoil = between(RECOIL, 0, ease_in_out(progress(since, RECOIL_TICKS)));
        const point pivot = offset(shot->near, trunnions[turret]);
        sprite_draw(at->screen, easel_frame(at, ART_BARRELS, 0), pivot.x - recoil,
                    pivot.y + recoil / 2);
    }
    const bool lit = gone > 0 && shell_age(shot, gone - 1) < 4;
    sprite_draw_styled(at->screen, easel_frame(at, ART_FLAGSHIP, 0), shot->near.x, shot->near.y,
                       (sprite_style){.shade = lit ? 2 : 0});
    const point flag = offset(shot->near, masthead);
    sprite_draw(at->screen, animation_looped(&at->seen->art[ART_ENSIGN], at->effects->clock),
                flag.x, flag.y);
    for (int32_t i = 0; i < gone; i++) {
        draw_puff(at, offset(muzzle_of(shot, i), (point){10, -5}),
                  (point){20 + at->effects->strays[i] / 4, -26}, shell_age(shot, i) - 4, 1);
    }
    for (int32_t i = 0; i < gone; i++) {
        draw_once(at, ART_FLASH, shell_age(shot, i), muzzle_of(shot, i));
    }
}

static void draw_swell(const easel *at, const broadside *shot) {
    const sprite *wave = easel_frame(at, ART_SWELL, 0);
    for (int32_t row = 0; row < 2; row++) {
        const int32_t clock = at->effects->clock + row * ROLL_TICKS / 3;
        const int32_t heave = scaled(3, cosine(clock % ROLL_TICKS * TURN / ROLL_TICKS));
        const int32_t drift = clock * (row + 1) / 2 - shot->far.x * (row + 3);
        for (int32_t x = -wrap(drift, wave->width); x < SCREEN_WIDTH; x += wave->width) {
            sprite_draw(at->screen, wave, x, SWELL_TOP + 16 * row + heave);
        }
    }
}

static void draw_tally(const easel *at, const broadside *shot) {
    const damage done = waters_damage(&at->table->enemy);
    const phrase *missed = shot->fired->count > 1 ? &all_missed : &one_missed;
    const phrase *headline = done.sunk > 0 ? &sank : done.hits > 0 ? &struck : missed;
    banner_draw(at->screen, tally_centre, say(at->seen, headline),
                salvo_tell_damage(at, &at->table->enemy).text, done.hits > 0 ? INK_GOLD : INK);
}

void salvo_draw_broadside(const easel *at) {
    const broadside shot = stage_broadside(at);
    const sprite *seascape = easel_frame(at, ART_SEASCAPE, 0);
    if (!sprite_covers(seascape, shot.far, (rect){0, 0, SCREEN_WIDTH, LETTERBOX_TOP})) {
        canvas_fill(at->screen, WHOLE_SCREEN, NIGHT);
    }
    sprite_draw(at->screen, seascape, shot.far.x, shot.far.y);
    for (int32_t place = 0; place < MOST_FOES; place++) {
        if (anchorage_order[place] < shot.foes) {
            draw_foe(at, &shot, place);
        }
    }
    draw_impacts(at, &shot, true);
    draw_impacts(at, &shot, false);
    draw_shells(at, &shot);
    draw_flagship(at, &shot);
    draw_swell(at, &shot);
    canvas_fill(at->screen, (rect){0, LETTERBOX_TOP, SCREEN_WIDTH, SCREEN_HEIGHT}, NIGHT);
    if (shot.ticks >= FIRST_IMPACT + volley_ripple(shot.fired) + TALLY_DELAY) {
        draw_tally(at, &shot);
    }
}
