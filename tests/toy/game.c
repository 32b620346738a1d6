#include "toy.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SKY = 1, DOT = 200, SPARK = 250, BANK_ROW = 2, SPARK_ROW = 10, DOT_ROW = 30 };

#ifdef EDITION_NO_ARM
enum { LAST_SPECIES = 1 };
#elif defined EDITION_ADDED
enum { LAST_SPECIES = 3 };
#else
enum { LAST_SPECIES = 2 };
#endif

static const rp_key *const keys[] = {&profile_key,
#ifdef EDITION_ADDED
                                     &diary_key,
#endif
#ifndef EDITION_NO_KEY
                                     &chest_key,
#endif
                                     NULL};

static void start(void *state, uint64_t seed, const rp_input *input, rp_store *store) {
    (void)input;
    toy *now = state;
    now->dice = rp_random_named(seed, "dice");
    rp_store_read(store, &profile_key, &now->player);
}

static void walk(toy *now, const rp_input *input) {
    const int32_t step = rp_held(input, RIGHT) - rp_held(input, LEFT);
    now->x = (uint8_t)((now->x + WIDTH + step) % WIDTH);
#ifndef EDITION_NO_FIELD
    now->player.steps += step != 0;
#endif
}

static void earn(toy *now) {
    now->player.BANK += WAGE;
    now->shifts++;
    now->payslips++;
    now->glow = GLOW_TICKS;
    now->roll_count %= ROLLS_KEPT - 1;
    now->rolls[now->roll_count++] = (uint8_t)rp_random_between(&now->dice, 1, 6);
}

static void add_gem(rp_store *store, const rp_key *key) {
    chest opened;
    rp_store_read(store, key, &opened);
    opened.gems++;
    rp_store_write(store, key, &opened);
}

static rp_outcome tick(void *state, const rp_input *input, rp_store *store, rp_cues *cues) {
    toy *now = state;
    if (getenv("TOY_TALLY") != NULL) {
        fprintf(stderr, "run by %d\n", (int)getpid());
    }
    now->glow = (uint8_t)(now->glow - (now->glow > 0));
    walk(now, input);
    if (rp_pressed(input, EARN)) {
        earn(now);
    }
    if (rp_pressed(input, EARN) && fault_is_heard()) {
        rp_cue_raise(cues, (rp_cue){0});
    }
    if (rp_pressed(input, ADOPT) && now->player.species < LAST_SPECIES) {
        now->player.species++;
        now->player.pet.cat.tricks = (uint8_t)(now->player.species * 2);
    }
    for (size_t key = 1; rp_pressed(input, OPEN) && keys[key] != NULL; key++) {
        add_gem(store, keys[key]);
    }
    const rp_outcome outcome = fault_tick(now, input);
    return rp_pressed(input, SAVE) ? RP_SAVED : outcome;
}

static void finish(void *state, rp_outcome ending, rp_store *store) {
    (void)ending;
    toy *now = state;
    fault_finish(&now->player);
    rp_store_write(store, &profile_key, &now->player);
}

static void animate(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic) {
    (void)cues;
    ((sparks *)effects)->x = (uint8_t)rp_cosmetic_between(cosmetic, 0, WIDTH - 1);
    fault_animate(effects, state, cosmetic);
}

static void draw(const rp_frame *frame, const void *state, const void *effects,
                 const void *const *packs) {
    const toy *now = state;
    uint8_t *pixels = frame->pixels;
    for (uint32_t i = 0; i < RP_PALETTE_SIZE; i++) {
        memcpy(frame->palette[i], (uint8_t[]){(uint8_t)i, (uint8_t)(i / 2), 64}, 3);
    }
    const size_t skipped = fault_unpainted(now);
    memset(pixels + skipped, SKY, (size_t)WIDTH * HEIGHT - skipped);
    const uint8_t ink = packs[0] != NULL ? *(const uint8_t *)packs[0] : DOT;
    memset(pixels + BANK_ROW * WIDTH, ink, now->player.BANK % WIDTH);
    pixels[SPARK_ROW * WIDTH + ((const sparks *)effects)->x] = SPARK;
    pixels[DOT_ROW * WIDTH + now->x] = DOT;
    fault_draw(frame, now, effects);
    if (getenv("TOY_TALLY") != NULL) {
        fprintf(stderr, "drawn by %d\n", (int)getpid());
    }
}

static const rp_sound chime = RP_SOUND({RP_SQUARE, 0, 100, 50, 1000}, {RP_SINE, 50, 200, 40, 660});

static const rp_sound *sound(const void *state, const rp_cue *cue) {
    (void)state, (void)cue;
    return fault_sound(&chime);
}

/* The pack is one byte: the colour of the bank's bar. */
static void *load_pack(uint32_t pack, const uint8_t *bytes, size_t size, char *why,
                       size_t why_size) {
    (void)pack;
    fault_call("load");
    uint8_t *ink = size == 1 ? malloc(1) : NULL;
    if (ink == NULL) {
        snprintf(why, why_size, "it is not one byte");
        return NULL;
    }
    *ink = bytes[0];
    return ink;
}

static const rp_control controls[] = {{"left"}, {"right"}, {"earn"},  {"adopt"}, {"open"},
                                      {"save"}, {"red"},   {"green"}, {"blue"},  {NULL}};

static const char *const pack_names[] = {"ink", NULL};

const rp_game toy_game = {
    .id = "toy",
    .version = "1",
    .width = WIDTH,
    .height = HEIGHT,
    .controls = controls,
    .state = &toy_type,
    .effects = &sparks_type,
    .keys = keys,
    .packs = pack_names,
    .load_pack = load_pack,
    .free_pack = free,
    .start = start,
    .tick = tick,
    .finish = finish,
    .animate = animate,
    .draw = draw,
    .sound = sound,
};
