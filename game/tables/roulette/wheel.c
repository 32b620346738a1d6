/* The parts of the wheel that move. The bowl belongs to the table's picture. */
#include "roulette/picture.h"

#include "ui/widgets.h"

enum {
    SQUASH = 2, /* the bowl's ellipse is this many times as wide as it is deep */
    DIGIT_WIDTH = 3,
    DIGIT_HEIGHT = 5,
    LARGE_DOT = 2,
    LARGE_NUMERAL_ZOOM = UNIT * 15 / 8,
    ARMS = 4,
    ARM_LENGTH = 21,
    ARM_HEIGHT = 13,
    BALL_TRAIL = 3,
    MEDAL_TICKS = 10,
    COIN_GRAVITY = 4,
};

static const point spindle = {160, 102};

/* Where a point over the wheel is on the screen. `radius` and `height` are in FINE units. */
static point wheel_point(camera lens, int32_t angle, int32_t radius, int32_t height) {
    const point centre = camera_point(lens, spindle);
    const int32_t across = scaled(radius, sine(angle));
    const int32_t up = scaled(radius, cosine(angle)) / SQUASH + height;
    return (point){(centre.x * FINE + scaled(across, lens.zoom) + FINE / 2) / FINE,
                   (centre.y * FINE - scaled(up, lens.zoom) + FINE / 2) / FINE};
}

/* Each pixel of the ellipse looks up the texel that lies under it on the turned disc. */
static void draw_rotor(canvas *screen, const sprite *disc, camera lens, int32_t angle) {
    const point centre = camera_point(lens, spindle);
    const int32_t radius = scaled(ROTOR_RADIUS, lens.zoom);
    const int32_t texels = least(disc->width, disc->height) / 2;
    /* A texel short of the edge, so that rounding cannot leave the sheet. */
    const int32_t step = most(texels - 1, 0) * UNIT / radius;
    const point along = {scaled(step, cosine(angle)), -scaled(step, sine(angle))};
    int32_t reach = 0;
    for (int32_t y = -radius / SQUASH; y <= radius / SQUASH; y++) {
        const int32_t depth = y * SQUASH;
        reach = square_root_near(radius * radius - depth * depth, reach);
        const point texel = {texels * UNIT - reach * along.x - depth * along.y,
                             texels * UNIT - reach * along.y + depth * along.x};
        sprite_trace(screen, (rect){centre.x - reach, centre.y + y, 2 * reach + 1, 1}, disc, texel,
                     along);
    }
}

/* The lamp's light stays put while the cone turns under it. */
static void light_cone(canvas *screen, camera lens) {
    static const struct {
        point offset, radius;
        int32_t steps;
    } pools[] = {
        {{-8, -3}, {34, 17}, 1},
        {{-14, -5}, {22, 11}, 1},
        {{-19, -7}, {11, 5}, 1},
        {{9, 4}, {15, 6}, -2},
    };
    for (size_t i = 0; i < COUNT(pools); i++) {
        const rect pool =
            camera_rect(lens, (rect){spindle.x + pools[i].offset.x, spindle.y + pools[i].offset.y,
                                     pools[i].radius.x, pools[i].radius.y});
        canvas_shade_ellipse(screen, (point){pool.x, pool.y}, (point){pool.width, pool.height},
                             pools[i].steps);
    }
}

/* Adds a digit to a stencil, `left` pixels in. */
static void add_digit(uint64_t *rows, uint32_t digit, int32_t left, int32_t size) {
    /* One octal digit a row, from the top. */
    static const uint16_t shapes[] = {075557, 026227, 071747, 071317, 055711,
                                      074717, 074757, 071122, 075757, 075717};
    /* Those three bits, from the left, as dots one and two pixels wide. */
    static const uint8_t dots[LARGE_DOT][8] = {{0, 4, 2, 6, 1, 5, 3, 7},
                                               {000, 060, 014, 074, 003, 063, 017, 077}};
    for (int32_t y = 0; y < DIGIT_HEIGHT; y++) {
        const uint32_t bits = (uint32_t)shapes[digit] >> DIGIT_WIDTH * (DIGIT_HEIGHT - 1 - y) & 7;
        rows[y * size] |= (uint64_t)dots[size - 1][bits] << left;
        rows[y * size + size - 1] = rows[y * size];
    }
}

/* Upright and in whole pixels, wherever the pocket is. */
static void draw_numerals(canvas *screen, camera lens, int32_t rotor) {
    const int32_t size = lens.zoom < LARGE_NUMERAL_ZOOM ? 1 : LARGE_DOT;
    const int32_t advance = (DIGIT_WIDTH + 1) * size;
    for (int32_t place = 0; place < POCKETS; place++) {
        const uint32_t number = wheel_order[place];
        const point centre =
            wheel_point(lens, rotor + place * TURN / POCKETS, NUMERAL_RADIUS * FINE, 0);
        const int32_t tens = number >= 10 ? advance : 0;
        uint64_t rows[DIGIT_HEIGHT * LARGE_DOT] = {0};
        if (tens > 0) {
            add_digit(rows, number / 10, 0, size);
        }
        add_digit(rows, number % 10, tens, size);
        canvas_stencil(screen,
                       (rect){centre.x - DIGIT_WIDTH * size / 2 - tens / 2,
                              centre.y - DIGIT_HEIGHT * size / 2, 2 * advance, DIGIT_HEIGHT * size},
                       rows, PAPER + 14);
    }
}

/* With a square brush that reaches `brush` pixels to each side. */
static void outline_pocket(canvas *screen, camera lens, int32_t angle, int32_t brush,
                           uint8_t colour) {
    const int32_t half = TURN / POCKETS * 3 / 5;
    const int32_t inner = CONE_RADIUS * FINE;
    const int32_t outer = ROTOR_RADIUS * FINE;
    const point corners[] = {
        wheel_point(lens, angle - half, inner, 0), wheel_point(lens, angle - half, outer, 0),
        wheel_point(lens, angle + half, outer, 0), wheel_point(lens, angle + half, inner, 0)};
    for (size_t i = 0; i < COUNT(corners); i++) {
        const point next = corners[(i + 1) % COUNT(corners)];
        const int32_t steps =
            1 + most(magnitude(next.x - corners[i].x), magnitude(next.y - corners[i].y));
        for (int32_t step = 0; step < steps; step++) {
            const point at = point_between(corners[i], next, progress(step, steps));
            canvas_fill(screen, rect_inset((rect){at.x, at.y, 1, 1}, -brush), colour);
        }
    }
}

static void draw_arms(canvas *screen, camera lens, int32_t rotor, bool far_side) {
    const point hub = wheel_point(lens, 0, 0, ARM_HEIGHT * FINE);
    const int32_t knob = scaled(2, lens.zoom);
    for (int32_t angle = rotor; angle < rotor + TURN; angle += TURN / ARMS) {
        if ((cosine(angle) > 0) != far_side) {
            continue;
        }
        const point tip = wheel_point(lens, angle, ARM_LENGTH * FINE, ARM_HEIGHT * FINE);
        const point across =
            magnitude(tip.x - hub.x) > magnitude(tip.y - hub.y) ? (point){0, 1} : (point){1, 0};
        for (int32_t i = 0; i < knob; i++) {
            const point shift = {across.x * (i - knob / 2), across.y * (i - knob / 2)};
            canvas_line(screen, (point){hub.x + shift.x, hub.y + shift.y},
                        (point){tip.x + shift.x, tip.y + shift.y},
                        shaded(GOLD + 14, -11 * i / (knob - 1)));
        }
        canvas_fill_ellipse(screen, tip, (point){knob, knob}, GOLD + 4);
        canvas_fill_ellipse(screen, (point){tip.x, tip.y - 1}, (point){knob - 1, knob - 1},
                            GOLD + 11);
        canvas_fill(screen, (rect){tip.x - knob / 2, tip.y - knob + 1, knob / 2, knob / 2},
                    GOLD + 15);
    }
}

static void draw_ball(canvas *screen, const sight *now, spin_pose pose) {
    const camera lens = now->lens;
    const roulette *table = now->table;
    const int32_t size = scaled(2, lens.zoom);
    if (table->phase == ROULETTE_SPIN && table->phase_ticks > 0) {
        const int32_t before = spin_at(table->rotor, table->number, table->phase_ticks - 1).ball;
        for (int32_t i = 1; i <= BALL_TRAIL; i++) {
            const int32_t angle = pose.ball + (before - pose.ball) * i / BALL_TRAIL;
            canvas_shade_ellipse(screen,
                                 wheel_point(lens, angle, pose.ball_radius, pose.ball_height),
                                 (point){size, size - 1}, 1 + BALL_TRAIL - i);
        }
    }
    const point ground = wheel_point(lens, pose.ball, pose.ball_radius, -FINE);
    canvas_shade_ellipse(screen, (point){ground.x + size / 2, ground.y}, (point){size, size / 2},
                         -4);
    const point at = wheel_point(lens, pose.ball, pose.ball_radius, pose.ball_height);
    sprite_draw(screen, now->seen->art[ART_BALL + (lens.zoom >= LARGE_NUMERAL_ZOOM)].frames, at.x,
                at.y);
}

static void draw_coins(canvas *screen, const sight *now, point source) {
    for (uint32_t i = 0; i < now->shown->coin_count; i++) {
        const coin *thrown = &now->shown->coins[i];
        const int32_t age = now->table->phase_ticks - thrown->delay;
        if (age > 0) {
            sprite_draw(screen, animation_looped(&now->seen->art[ART_COIN], (uint32_t)age + i * 5),
                        source.x + thrown->speed_x * age / FINE,
                        source.y + (thrown->speed_y + COIN_GRAVITY * age / 2) * age / FINE);
        }
    }
}

/* The number, on a medal of its colour that opens over the turret. */
static void draw_medal(canvas *screen, const sight *now) {
    const uint32_t number = now->table->number;
    const point centre = wheel_point(now->lens, 0, 0, 4 * FINE);
    const sprite *medal = animation_frame(&now->seen->art[ART_MEDAL], colour_of(number));
    const int32_t open = ease_out(progress(now->table->phase_ticks, MEDAL_TICKS));
    draw_coins(screen, now, centre);
    sprite_draw_styled(screen, medal, centre.x, centre.y,
                       (sprite_style){.width = between(medal->width / 2, medal->width, open),
                                      .height = between(medal->height / 2, medal->height, open)});
    text_draw(screen, rect_inset((rect){centre.x, centre.y, 0, 0}, -LARGE_LINE),
              line_number(number).text, (pen){PAPER + 15, FONT_LARGE, ALIGN_CENTRE, true});
}

void roulette_draw_wheel(canvas *screen, const sight *now) {
    const roulette *table = now->table;
    const spin_pose pose = roulette_pose(table);
    draw_rotor(screen, now->seen->art[ART_ROTOR].frames, now->lens, pose.rotor);
    light_cone(screen, now->lens);
    if (table->phase == ROULETTE_RESULT) {
        const int32_t glow = scaled(2, sine(now->shown->clock * (TURN / 64)));
        outline_pocket(screen, now->lens, pose.ball, 2, GOLD + 2);
        outline_pocket(screen, now->lens, pose.ball, 1, shaded(GOLD + 13, glow));
    }
    draw_numerals(screen, now->lens, pose.rotor);
    if (table->phase != ROULETTE_DRAFT) {
        draw_ball(screen, now, pose);
    }
    if (table->phase == ROULETTE_RESULT) {
        draw_medal(screen, now);
    } else {
        draw_arms(screen, now->lens, pose.rotor, true);
        camera_draw(screen, now->lens, &now->seen->art[ART_TURRET], 0, spindle);
        draw_arms(screen, now->lens, pose.rotor, false);
    }
}
