/* SDL's timers, run on the main thread as virtual time reaches them. */
#include "calls.h"

typedef struct timer {
    SDL_TimerID id;
    uint64_t due;
    Uint32 interval;
    SDL_TimerCallback callback;
    void *context;
} timer;

static timer *timers;
static size_t count;
static SDL_TimerID last_id;
static bool is_in_callback;

static uint64_t due_in(Uint32 interval) {
    return clock_now() + (interval > 0 ? interval : 1) * (uint64_t)MILLISECOND;
}

static SDL_TimerID add(Uint32 interval, SDL_TimerCallback callback, void *context) {
    timers = rp_resize(timers, ++count * sizeof *timers);
    timers[count - 1] = (timer){++last_id, due_in(interval), interval, callback, context};
    return last_id;
}

static timer *find(SDL_TimerID id) {
    for (size_t i = 0; i < count; i++) {
        if (timers[i].id == id) {
            return &timers[i];
        }
    }
    return NULL;
}

static SDL_bool drop(SDL_TimerID id) {
    timer *found = find(id);
    if (found == NULL) {
        return SDL_FALSE;
    }
    memmove(found, found + 1, (size_t)(timers + --count - found) * sizeof *found);
    return SDL_TRUE;
}

static const timer *first_due(void) {
    const timer *first = NULL;
    for (size_t i = 0; !is_in_callback && i < count; i++) {
        first = first == NULL || timers[i].due < first->due ? &timers[i] : first;
    }
    return first;
}

uint64_t timers_next(void) {
    const timer *first = first_due();
    return first != NULL ? first->due : FOREVER;
}

void timers_run(void) {
    for (const timer *first; (first = first_due()) != NULL && first->due <= clock_now();) {
        const timer ran = *first;
        is_in_callback = true;
        const Uint32 interval = ran.callback(ran.interval, ran.context);
        is_in_callback = false;
        timer *again = find(ran.id);
        if (interval == 0) {
            drop(ran.id);
        } else if (again != NULL) {
            again->interval = interval;
            again->due = due_in(interval);
        }
    }
}

bool timers_are_running(void) {
    return is_in_callback;
}

void timers_quit(void) {
    count = 0;
}

void timers_replace(sdl_calls *calls) {
    calls->AddTimer = add;
    calls->RemoveTimer = drop;
}
