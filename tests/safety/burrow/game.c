#include "burrow/game.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = 4 };

void (*burrow_on_tick)(void);

static const rp_field hoard_fields[] = {RP_FIELD(hoard, coins), RP_FIELD(hoard, age)};
const rp_type hoard_type = RP_TYPE(hoard, hoard_fields);

static const rp_key keys[] = {{"profile", &hoard_type},
                              {"ledger", &hoard_type},
                              {"pantry", &hoard_type},
                              {"map", &hoard_type}};

static void start(void *state, uint64_t seed, const rp_input *input, rp_store *store) {
    (void)seed;
    (void)input;
    rp_store_read(store, &keys[MAP], state);
    rp_store_read(store, &keys[PROFILE], state);
}

static rp_outcome tick(void *state, const rp_input *input, rp_store *store, rp_cues *cues) {
    (void)cues;
    hoard *now = state;
    if (burrow_on_tick != NULL) {
        burrow_on_tick();
    }
    if (rp_pressed(input, COLLAPSE)) {
        abort();
    }
    now->age++;
    now->coins += rp_pressed(input, DIG);
    if (rp_pressed(input, STASH)) {
        rp_store_write(store, &keys[PANTRY], now);
    }
    return rp_pressed(input, SLEEP) ? RP_SAVED : RP_PLAYING;
}

static void finish(void *state, rp_outcome ending, rp_store *store) {
    (void)ending;
    rp_store_write(store, &keys[PROFILE], state);
    rp_store_write(store, &keys[LEDGER], state);
}

static void draw(const rp_frame *frame, const void *state, const void *effects,
                 const void *const *packs) {
    (void)effects;
    (void)packs;
    memset(frame->pixels, (uint8_t)((const hoard *)state)->coins, SIDE * SIDE * sizeof(uint32_t));
}

const rp_game burrow = {
    .id = "burrow",
    .version = "1.0",
    .width = SIDE,
    .height = SIDE,
    .pixel_format = RP_XRGB8888,
    .tick_rate = BURROW_TICK_RATE,
    .controls = (const rp_control[]){{"dig"}, {"stash"}, {"sleep"}, {"collapse"}, {NULL}},
    .state = &hoard_type,
    .keys = (const rp_key *const[]){&keys[PROFILE], &keys[LEDGER], &keys[PANTRY], &keys[MAP], NULL},
    .start = start,
    .tick = tick,
    .finish = finish,
    .draw = draw,
};
