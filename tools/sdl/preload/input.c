/* Each tick's input, given to the game as events and as the state that it can poll. */
#include "calls.h"

typedef struct queue {
    link_event *items;
    size_t count;
} queue;

static queue waiting;   /* for the game to look */
static queue fresh;     /* presses that it was given on this tick */
static queue held_back; /* their releases, or a game that only polls would miss a tap */
static bool is_in_wait, is_new_tick;

static void enqueue(queue *events, link_event event) {
    events->items = rp_resize(events->items, ++events->count * sizeof event);
    events->items[events->count - 1] = event;
}

static bool has(const queue *events, link_event like) {
    for (size_t i = 0; i < events->count; i++) {
        if (events->items[i].kind == like.kind && events->items[i].code == like.code) {
            return true;
        }
    }
    return false;
}

void input_push(SDL_Event event) {
    if (event.type != SDL_QUIT) {
        event.window.windowID = sdl.GetWindowID(window_focused()); /* each has it there */
    }
    if (sdl.EventState(event.type, SDL_QUERY) == SDL_ENABLE) {
        sdl.PushEvent(&event);
    }
}

static Uint16 modifiers_after(SDL_Scancode key, bool down) {
    static const Uint16 held[] = {KMOD_LCTRL, KMOD_LSHIFT, KMOD_LALT, KMOD_LGUI,
                                  KMOD_RCTRL, KMOD_RSHIFT, KMOD_RALT, KMOD_RGUI};
    const Uint16 before = (Uint16)sdl.GetModState();
    if (key >= SDL_SCANCODE_LCTRL && key <= SDL_SCANCODE_RGUI) {
        const Uint16 bit = held[key - SDL_SCANCODE_LCTRL];
        return (Uint16)(down ? before | bit : before & ~bit);
    }
    const Uint16 lock = key == SDL_SCANCODE_CAPSLOCK       ? KMOD_CAPS
                        : key == SDL_SCANCODE_NUMLOCKCLEAR ? KMOD_NUM
                                                           : KMOD_NONE;
    return down ? before ^ lock : before;
}

static void take_key(SDL_Scancode key, bool down) {
    const SDL_Keysym symbol = {key, sdl.GetKeyFromScancode(key), modifiers_after(key, down)};
    ((Uint8 *)sdl.GetKeyboardState(NULL))[key] = down;
    sdl.SetModState((SDL_Keymod)symbol.mod);
    input_push((SDL_Event){
        .key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym = symbol}});
}

static void take_character(uint32_t character) {
    SDL_Event event = {.text.type = SDL_TEXTINPUT};
    RP_APPEND(event.text.text, "%s", rp_word_character(character).text);
    input_push(event);
}

/* As a US keyboard would. 0 for a key that types nothing. */
static uint32_t character_of(SDL_Scancode key) {
    static const char plain[] = "`1234567890-=[]\\;',./";
    static const char shifted[] = "~!@#$%^&*()_+{}|:\"<>?";
    const SDL_Keycode code = sdl.GetKeyFromScancode(key);
    const SDL_Keymod held = sdl.GetModState();
    const bool shifts = (held & KMOD_SHIFT) != 0;
    if (code < ' ' || code > '~' || (held & (KMOD_CTRL | KMOD_ALT | KMOD_GUI)) != 0) {
        return 0;
    }
    if (code >= 'a' && code <= 'z') {
        return (uint32_t)(shifts != ((held & KMOD_CAPS) != 0) ? code - 'a' + 'A' : code);
    }
    const char *sign = strchr(plain, code);
    return (uint32_t)(shifts && sign != NULL ? shifted[sign - plain] : code);
}

static void give(link_event event) {
    if (event.kind == LINK_KEY) {
        take_key((SDL_Scancode)event.code, event.x != 0);
        const uint32_t typed =
            event.x != 0 && event.y != 0 ? character_of((SDL_Scancode)event.code) : 0;
        if (typed != 0) {
            take_character(typed);
        }
    } else if (event.kind == LINK_TEXT) {
        take_character((uint32_t)event.code);
    } else if (event.kind == LINK_CLOSE && event.x != 0) {
        window_tell(SDL_WINDOWEVENT_CLOSE);
        input_push((SDL_Event){.type = SDL_QUIT});
    } else if (event.kind >= LINK_PAD_BUTTON && event.kind <= LINK_PAD_COUNT) {
        pads_take(event);
    } else if (event.kind != LINK_CLOSE) {
        mouse_take(event);
    }
}

/* Those that must come before `next`, or with NULL all of them. */
static void let_go(const link_event *next) {
    size_t kept = 0;
    for (size_t i = 0; i < held_back.count; i++) {
        const link_event release = held_back.items[i];
        if (next == NULL || (release.kind == next->kind && release.code == next->code) ||
            (release.kind == LINK_BUTTON && next->kind == LINK_POINT)) {
            give(release);
        } else {
            held_back.items[kept++] = release;
        }
    }
    held_back.count = kept;
}

/* As with a real keyboard, nothing changes until the game pumps its events. */
static void deliver(void) {
    if (!is_new_tick || window_focused() == NULL) {
        return;
    }
    is_new_tick = false;
    fresh.count = 0;
    let_go(NULL);
    for (size_t i = 0; i < waiting.count; i++) {
        const link_event event = waiting.items[i];
        const bool is_edge = event.kind <= LINK_PAD_BUTTON;
        let_go(&event);
        if (is_edge && event.x == 0 && has(&fresh, event)) {
            enqueue(&held_back, event);
            continue;
        }
        if (is_edge && event.x != 0) {
            enqueue(&fresh, event);
        }
        give(event);
    }
    waiting.count = 0;
}

/* A key types too, unless its tick says what was typed, as one of live play does. */
void input_begin_tick(void) {
    const link_memory *memory = host_memory();
    bool keys_type = true;
    for (uint32_t i = 0; i < memory->event_count; i++) {
        keys_type = keys_type && memory->events[i].kind != LINK_TEXT;
    }
    for (uint32_t i = 0; i < memory->event_count; i++) {
        link_event event = memory->events[i];
        event.y = event.kind == LINK_KEY ? keys_type : event.y;
        enqueue(&waiting, event);
    }
    is_new_tick = true;
    if (is_in_wait) {
        deliver();
    }
}

static void look(void) {
    clock_poll();
    deliver();
    host_memory()->takes_text = sdl.IsTextInputActive() != SDL_FALSE;
}

static void pump(void) {
    look();
    sdl.PumpEvents();
}

static int poll_event(SDL_Event *event) {
    look();
    return sdl.PollEvent(event);
}

/* A game that waits keeps its own pace, even while events are queued for it. */
static int wait_for(SDL_Event *event, int milliseconds) {
    if (milliseconds != 0) {
        clock_pause();
    }
    look();
    is_in_wait = true;
    const int got = sdl.WaitEventTimeout(event, milliseconds);
    is_in_wait = false;
    return got;
}

static int wait_event(SDL_Event *event) {
    return wait_for(event, -1);
}

void input_replace(sdl_calls *calls) {
    calls->PumpEvents = pump;
    calls->PollEvent = poll_event;
    calls->WaitEvent = wait_event;
    calls->WaitEventTimeout = wait_for;
}
