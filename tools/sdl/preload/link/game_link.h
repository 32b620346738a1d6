/* What passes between reprise-sdl and its library in the game's process. The two take turns: the
 * game runs only from an order until its answer. */
#pragma once

#include "base/base.h"
#include "platform/platform.h"

/* Descriptors that the game is started with, above any that it would use itself. */
enum { LINK_SOCKET = 900, LINK_MEMORY, LINK_LIBRARY };
#define LINK_LIBRARY_PATH "/proc/self/fd/902"

/* The same for every player. */
#define LINK_USER "player"
#define LINK_HOME "/home/" LINK_USER
enum { LINK_USER_ID = 1000, LINK_PROCESS_ID = 4242 };

enum { LINK_TICK_RATE = 60, LINK_SAMPLE_RATE = 48000 };
enum { LINK_TICK_SAMPLES = LINK_SAMPLE_RATE / LINK_TICK_RATE, LINK_MOST_SIDE = 8192 };
enum { LINK_PADS = 4, LINK_PAD_BUTTONS = 15, LINK_PAD_AXES = 6, LINK_MOUSE_BUTTONS = 5 };

/* One byte each. LINK_COPY comes with a socket and memory for the copy, which answers there. */
typedef enum link_message { LINK_RUN, LINK_COPY, LINK_READY, LINK_CANNOT } link_message;

typedef enum link_event_kind {
    LINK_KEY,        /* `code` is a scancode; for these three `x` says whether it is down */
    LINK_BUTTON,     /* SDL_BUTTON_LEFT and so on */
    LINK_PAD_BUTTON, /* counted through all the controllers, as axes are */
    LINK_PAD_AXIS,
    LINK_PAD_COUNT,
    LINK_POINT,
    LINK_MOVE,
    LINK_WHEEL,
    LINK_TEXT,
    LINK_CLOSE, /* the window's button, with `x` as for a key */
} link_event_kind;

typedef struct link_event {
    link_event_kind kind;
    int32_t code, x, y;
} link_event;

typedef struct link_memory {
    /* Set by reprise-sdl. */
    uint64_t seed;
    uint32_t first_pads;
    uint32_t event_count;
    link_event events[RP_LIMIT_EVENTS_IN_TICK];

    /* Set by the library. The game could write anything here, so nothing in it is trusted. */
    uint8_t is_loaded, is_starting_thread, captures_mouse, takes_text;
    int32_t process;  /* that has called SDL, or 0 */
    uint32_t threads; /* beside the main one */
    uint64_t bias;
    char refusal[RP_MESSAGE_SIZE / 2];
    rp_backtrace backtrace;
    uint32_t sample_count;
    int16_t samples[LINK_TICK_SAMPLES][2];
    int32_t width, height; /* 0 before the first frame */
    uint32_t pixels[LINK_MOST_SIDE * LINK_MOST_SIDE];
} link_memory;
