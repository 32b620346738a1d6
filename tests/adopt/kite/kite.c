#include "kite/kite.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

kite_fault kite_has_fault;
uint32_t kite_ticks_run;

static kite flying;
static uint32_t shade;

typedef struct logbook {
    uint8_t landings;
} logbook;
static const rp_field logbook_fields[] = {RP_FIELD(logbook, landings)};
static const rp_type logbook_type = RP_TYPE(logbook, logbook_fields);
static const rp_key logbook_key = {"logbook", &logbook_type};

typedef struct weather {
    int32_t bird;
} weather;
static const rp_field weather_fields[] = {RP_FIELD(weather, bird, .max = KITE_WIDTH - 1)};
static const rp_type weather_type = RP_TYPE(weather, weather_fields);

static void cut_tail(kite *self) {
    while (self->tail != NULL) {
        bow *next = self->tail->next;
        free(self->tail);
        self->tail = next;
    }
}

static void tie_bow(kite *self, uint8_t colour) {
    bow **end = &self->tail;
    uint32_t count = 0;
    for (; *end != NULL; end = &(*end)->next) {
        count++;
    }
    if (count < KITE_MOST_BOWS && (*end = malloc(sizeof **end)) != NULL) {
        **end = (bow){colour};
    }
}

static void start(void *state, uint64_t seed, const rp_input *input, rp_store *store) {
    logbook kept;
    rp_store_read(store, &logbook_key, &kept);
    cut_tail(state);
    shade = 0;
    *(kite *)state = (kite){(uint8_t)(seed % KITE_WIDTH),
                            (uint8_t)input->settings[KITE_HEIGHT_AT_START], 0, kept.landings};
}

static uint8_t blown(uint8_t at, int32_t axis, int32_t side) {
    return (uint8_t)((at + side + axis / KITE_PUSH) % side);
}

static rp_outcome tick(void *state, const rp_input *input, rp_store *store, rp_cues *cues) {
    (void)store, (void)cues;
    kite *self = state;
    kite_ticks_run++;
    self->x = blown(self->x, input->axes[KITE_WIND], KITE_WIDTH);
    self->y = blown(self->y, input->axes[KITE_LIFT], KITE_HEIGHT);
    if (self->gust == KITE_FAULT_TICK && kite_has_fault == KITE_HEAVY) {
        self->y = blown(self->y, KITE_PUSH, KITE_HEIGHT);
    }
    if (self->gust == KITE_FAULT_TICK && kite_has_fault == KITE_CRASHING) {
        abort();
    }
    shade |= kite_has_fault == KITE_SHADY && self->gust == 0;
    if (rp_pressed(input, KITE_TIE)) {
        tie_bow(self, self->gust);
    }
    self->gust++;
    return rp_pressed(input, KITE_LEAVE)  ? RP_QUIT
           : rp_pressed(input, KITE_LAND) ? RP_SAVED
                                          : RP_PLAYING;
}

/* It wrecks the state, which nothing may notice. */
static void finish(void *state, rp_outcome ending, rp_store *store) {
    kite *self = state;
    self->landings = (uint8_t)(self->landings + (ending == RP_SAVED));
    self->x = self->y = 0;
    cut_tail(self);
    rp_store_write(store, &logbook_key, &(logbook){self->landings});
}

static void animate(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic) {
    (void)cues;
    ((weather *)effects)->bird = rp_cosmetic_between(cosmetic, 0, ((const kite *)state)->x);
}

static void draw(const rp_frame *frame, const void *state, const void *effects,
                 const void *const *packs) {
    (void)packs;
    const kite *self = state;
    uint32_t *pixels = frame->pixels;
    for (uint32_t at = 0; at < KITE_WIDTH * KITE_HEIGHT; at++) {
        pixels[at] = 0x4080C0 + at / KITE_WIDTH / 2 + shade;
    }
    pixels[((const weather *)effects)->bird] = 0;
    uint32_t y = self->y;
    pixels[y * KITE_WIDTH + self->x] = KITE_COLOUR;
    for (const bow *at = self->tail; at != NULL; at = at->next) {
        pixels[++y % KITE_HEIGHT * KITE_WIDTH + self->x] = at->colour * 0x010101U;
    }
}

static size_t save(const void *state, uint8_t *bytes, size_t room) {
    const kite *self = state;
    const uint8_t gust = kite_has_fault == KITE_FORGETFUL ? 0 : self->gust;
    memcpy(bytes, (uint8_t[]){self->x, self->y, gust, self->landings}, KITE_BOWS_AT);
    size_t size = KITE_BOWS_AT;
    for (const bow *at = self->tail; at != NULL; at = at->next, size++) {
        if (size < room) {
            bytes[size] = at->colour;
        }
    }
    return size;
}

static bool load(void *state, const uint8_t *bytes, size_t size) {
    kite *self = state;
    if (size < KITE_BOWS_AT || bytes[KITE_X_AT] >= KITE_WIDTH || bytes[KITE_Y_AT] >= KITE_HEIGHT) {
        return false;
    }
    cut_tail(self);
    const uint8_t gust = kite_has_fault == KITE_FORGETFUL ? self->gust : bytes[KITE_GUST_AT];
    *self = (kite){bytes[KITE_X_AT], bytes[KITE_Y_AT], gust, bytes[KITE_LANDINGS_AT]};
    for (size_t at = KITE_BOWS_AT; at < size; at++) {
        tie_bow(self, kite_has_fault == KITE_LOSSY ? UINT8_MAX : bytes[at]);
    }
    return true;
}

static size_t save_with_noise(const void *state, uint8_t *bytes, size_t room) {
    static uint32_t calls;
    const uint32_t noise = (uint32_t)getpid() << 8 ^ calls++;
    memcpy(bytes, &noise, sizeof noise);
    return sizeof noise + save(state, bytes + sizeof noise, room - sizeof noise);
}

static bool load_with_noise(void *state, const uint8_t *bytes, size_t size) {
    return size > sizeof(uint32_t) &&
           load(state, bytes + sizeof(uint32_t), size - sizeof(uint32_t));
}

rp_game kite_game(bool noisy) {
    enum { ROOM = KITE_BOWS_AT + KITE_MOST_BOWS };
    static const rp_opaque plain = {&flying, save, ROOM, load};
    static const rp_opaque cramped = {&flying, save, KITE_BOWS_AT + 1, load};
    static const rp_opaque with_noise = {
        &flying, save_with_noise, ROOM + sizeof(uint32_t), load_with_noise, save, ROOM};
    static const rp_control controls[] = {{"tie"}, {"land"}, {"leave"}, {0}};
    static const rp_control axes[] = {{"wind"}, {"lift"}, {0}};
    static const char *const skies[] = {"clear", "cloudy", NULL};
    static const rp_setting settings[] = {
        {"sky", RP_SETTING_CHOICE, skies},
        {"height", .max = KITE_HEIGHT - 1, .initial = 30, .shortcut = true},
        {0}};
    static const rp_key *const keys[] = {&logbook_key, NULL};
    return (rp_game){
        .id = "kite",
        .width = KITE_WIDTH,
        .height = KITE_HEIGHT,
        .pixel_format = RP_XRGB8888,
        .tick_rate = KITE_RATE,
        .controls = controls,
        .axes = axes,
        .settings = settings,
        .opaque = noisy                            ? &with_noise
                  : kite_has_fault == KITE_CRAMPED ? &cramped
                                                   : &plain,
        .effects = &weather_type,
        .keys = keys,
        .start = start,
        .tick = tick,
        .finish = finish,
        .animate = animate,
        .draw = draw,
    };
}
