/* Bricks: a whole game on Reprise. Copy this folder to start your own. */
#include <reprise/main.h>

enum { WIDTH = 320, HEIGHT = 180, CEILING = 22, PADDLE_Y = 166, PADDLE_HALF = 20, BALL_RADIUS = 2 };
enum { COLUMNS = 10, ROWS = 5, BRICKS = COLUMNS * ROWS, BRICK_W = 32, BRICK_H = 10, WALL_Y = 42 };
enum { UNIT = 16, BALL_SPEED = 2 * UNIT, PADDLE_SPEED = 4, LIVES = 3, BRICK_POINTS = 10 };

enum { LEFT, RIGHT, SERVE };
static const rp_control controls[] = {{"left", .bindings = "Left, A, pad:dpleft, pad:leftx-"},
                                      {"right", .bindings = "Right, D, pad:dpright, pad:leftx+"},
                                      {"serve", .bindings = "Space, pad:a"},
                                      {0}};

typedef struct body {
    int32_t x, y, dx, dy; /* a pixel is UNIT of these */
} body;
static const rp_field body_fields[] = {RP_FIELD(body, x), RP_FIELD(body, y), RP_FIELD(body, dx),
                                       RP_FIELD(body, dy)};
static const rp_type body_type = RP_TYPE(body, body_fields);

/* The state, and the table from which Reprise saves, checks, hashes and prints it. */
enum { SERVING, FLYING };
static const char *const phases[] = {"serving", "flying", NULL};
typedef struct court {
    rp_random random;
    body ball;
    int32_t paddle;
    uint32_t score;
    uint8_t phase, lives;
    bool broken[BRICKS];
} court;
static const rp_field court_fields[] = {
    RP_FIELD(court, random, .type = &rp_random_type),
    RP_FIELD(court, ball, .type = &body_type),
    RP_FIELD(court, paddle, .min = PADDLE_HALF, .max = WIDTH - PADDLE_HALF, .initial = WIDTH / 2),
    RP_FIELD(court, score),
    RP_FIELD(court, phase, .names = phases),
    RP_FIELD(court, lives, .max = LIVES, .initial = LIVES),
    RP_ARRAY(court, broken),
};
static const rp_type court_type = RP_TYPE(court, court_fields);

/* Effects change pixels only. The rules cannot reach them, and tell them what happened by cues. */
enum { SPARKS = 48, BURST = 12, SMASHED = 1 /* the one kind of cue */ };
typedef struct shower {
    body sparks[SPARKS];
    uint32_t next;
} shower;
static const rp_field shower_fields[] = {RP_ARRAY(shower, sparks, .type = &body_type),
                                         RP_FIELD(shower, next, .max = SPARKS - 1)};
static const rp_type shower_type = RP_TYPE(shower, shower_fields);

static int32_t clamp(int32_t value, int32_t low, int32_t high) {
    return value < low ? low : value > high ? high : value;
}

static void start(void *state, uint64_t seed, const rp_input *input, rp_store *store) {
    (void)input, (void)store;
    ((court *)state)->random = rp_random_named(seed, "serves");
}

static void fly(court *game, rp_cues *cues) {
    body *ball = &game->ball;
    ball->x += ball->dx;
    ball->y += ball->dy;
    const int32_t x = clamp(ball->x / UNIT, 0, WIDTH - 1), y = ball->y / UNIT;
    const int32_t brick = (y - WALL_Y) / BRICK_H * COLUMNS + x / BRICK_W, off = x - game->paddle;
    if (ball->dx < 0 ? x <= BALL_RADIUS : x >= WIDTH - BALL_RADIUS) {
        ball->dx = -ball->dx;
    }
    if (y >= WALL_Y && brick < BRICKS && !game->broken[brick]) {
        game->broken[brick] = true;
        game->score += BRICK_POINTS;
        ball->dy = -ball->dy;
        rp_cue_raise(cues, (rp_cue){.kind = SMASHED, .x = ball->x, .y = ball->y});
    } else if (y <= CEILING + BALL_RADIUS) {
        ball->dy = BALL_SPEED;
    } else if (y == PADDLE_Y - BALL_RADIUS && off == clamp(off, -PADDLE_HALF, PADDLE_HALF)) {
        *ball = (body){ball->x, ball->y, off * 2, -BALL_SPEED};
    } else if (y > HEIGHT) {
        game->lives--;
        game->phase = SERVING;
    }
}

static rp_outcome tick(void *state, const rp_input *input, rp_store *store, rp_cues *cues) {
    (void)store;
    court *game = state;
    const int32_t steer = (rp_held(input, RIGHT) - rp_held(input, LEFT)) * PADDLE_SPEED;
    game->paddle = clamp(game->paddle + steer, PADDLE_HALF, WIDTH - PADDLE_HALF);
    if (game->phase == FLYING) {
        fly(game, cues);
    } else if (rp_pressed(input, SERVE)) {
        game->phase = FLYING;
        game->ball.dx = rp_random_between(&game->random, -UNIT, UNIT);
        game->ball.dy = -BALL_SPEED;
    } else {
        game->ball = (body){game->paddle * UNIT, (PADDLE_Y - BALL_RADIUS) * UNIT, 0, 0};
    }
    /* Either ending closes this demo, and the next one begins with `start`. */
    const bool cleared = game->score == BRICKS * BRICK_POINTS;
    return game->lives == 0 ? RP_DIED : cleared ? RP_SAVED : RP_PLAYING;
}

static void animate(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic) {
    (void)state;
    shower *all = effects;
    for (body *at = all->sparks; at < all->sparks + SPARKS; at++) {
        const bool falling = at->y > 0 && at->y < HEIGHT * UNIT;
        *at = falling ? (body){at->x + at->dx, at->y + at->dy, at->dx, at->dy + 2} : (body){0};
    }
    for (const rp_cue *cue = cues->items; cue < cues->items + cues->count; cue++) {
        for (int32_t i = 0; cue->kind == SMASHED && i < BURST; i++) {
            const int32_t dx = rp_cosmetic_between(cosmetic, -UNIT, UNIT);
            const int32_t dy = rp_cosmetic_between(cosmetic, -2 * UNIT, UNIT / 2);
            all->sparks[all->next] = (body){cue->x, cue->y, dx, dy};
            all->next = (all->next + 1) % SPARKS;
        }
    }
}

/* Fills a rectangle with 0xRRGGBB, which loses `fade` 256ths of its light from top to bottom. */
static void fill(const rp_frame *frame, int32_t left, int32_t top, int32_t w, int32_t h,
                 uint32_t colour, int32_t fade) {
    for (int32_t y = clamp(top, 0, HEIGHT); y < clamp(top + h, 0, HEIGHT); y++) {
        const uint32_t light = (uint32_t)(256 - fade * (y - top) / h);
        const uint32_t shade = ((colour & 0xFF00FF) * light >> 8 & 0xFF00FF) |
                               ((colour & 0x00FF00) * light >> 8 & 0x00FF00);
        for (int32_t x = clamp(left, 0, WIDTH); x < clamp(left + w, 0, WIDTH); x++) {
            ((uint32_t *)frame->pixels)[y * WIDTH + x] = shade;
        }
    }
}

/* A shaded block with its corners cut. */
static void block(const rp_frame *frame, int32_t x, int32_t y, int32_t w, int32_t h, uint32_t rgb) {
    fill(frame, x + 1, y, w - 2, h, rgb | 0x606060, 160);
    fill(frame, x, y + 1, w, h - 2, rgb, 96);
}

static void draw_score(const rp_frame *frame, uint32_t score) {
    /* One octal digit a row of three dots. */
    static const uint16_t digits[] = {075557, 026227, 071747, 071317, 055711,
                                      074717, 074757, 071122, 075757, 075717};
    for (int32_t place = 2; place >= 0; place--, score /= 10) {
        for (int32_t dot = 0; dot < 15; dot++) {
            if (digits[score % 10] >> (14 - dot) & 1) {
                fill(frame, 8 + place * 8 + dot % 3 * 2, 6 + dot / 3 * 2, 2, 2, 0xFFD98A, 0);
            }
        }
    }
}

static void draw(const rp_frame *frame, const void *state, const void *effects,
                 const void *const *packs) {
    (void)packs;
    static const uint32_t rows[ROWS] = {0xE8456B, 0xF5853F, 0xF7C948, 0x4CC38A, 0x4A9FF0};
    const court *game = state;
    fill(frame, 0, 0, WIDTH, HEIGHT, 0x35275E, 200);
    for (int32_t star = 0; star < 70; star++) {
        fill(frame, star * star * 37 % 317, star * star * star * 11 % 179, 1, 1, 0x6E64A8, 0);
    }
    for (int32_t i = 0; i < BRICKS; i++) {
        if (!game->broken[i]) {
            block(frame, i % COLUMNS * BRICK_W + 1, WALL_Y + i / COLUMNS * BRICK_H, BRICK_W - 2,
                  BRICK_H - 1, rows[i / COLUMNS]);
        }
    }
    for (int32_t i = 0; i < SPARKS; i++) {
        const body *spark = &((const shower *)effects)->sparks[i];
        fill(frame, spark->x / UNIT, spark->y / UNIT, 2, 2, 0xFFE9A8, 128);
    }
    block(frame, game->paddle - PADDLE_HALF, PADDLE_Y, 2 * PADDLE_HALF, 6, 0x9ADCF5);
    block(frame, game->ball.x / UNIT - BALL_RADIUS, game->ball.y / UNIT - BALL_RADIUS,
          2 * BALL_RADIUS + 1, 2 * BALL_RADIUS + 1, 0xFFFFFF);
    fill(frame, 0, 0, WIDTH, CEILING, 0x1C1533, 96);
    draw_score(frame, game->score);
    for (int32_t life = 1; life <= game->lives; life++) {
        block(frame, WIDTH - 4 - life * 18, 9, 14, 4, 0x9ADCF5);
    }
}

static const rp_game bricks = {
    .id = "bricks",
    .width = WIDTH,
    .height = HEIGHT,
    .pixel_format = RP_XRGB8888,
    .controls = controls,
    .state = &court_type,
    .effects = &shower_type,
    .start = start,
    .tick = tick,
    .animate = animate,
    .draw = draw,
};

int main(int argc, char **argv) {
    return rp_main(&bricks, argc, argv);
}
