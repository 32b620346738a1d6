/* Every mistake in this file is meant. */
#include "toy.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { WRONG_X = 20, WRONG_Y = 15, FUSE_TICKS = 5, LOCK_LENGTH = 3, SCRATCH_SIZE = 4096 };

static const char *const names[] = {
    "none",       "rule",         "blip",     "pixel", "palette",   "death",      "rule-death",
    "save",       "drift",        "crash",    "exit",  "hang",      "draw-crash", "clock",
    "unlisted",   "counter",      "memo",     "latch", "list-tail", "stack",      "unpainted",
    "draw-state", "draw-effects", "cosmetic", "range", "invariant", "lock",       "late-pixel",
};

static const char *planted = "none";
static bool latch, primed;

bool fault_plant(const char *name) {
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        if (strcmp(name, names[i]) == 0) {
            planted = names[i];
            return true;
        }
    }
    return false;
}

static bool is(const char *name) {
    return strcmp(planted, name) == 0;
}

static bool just_earned(const toy *now) {
    return now->glow == GLOW_TICKS;
}

static __attribute__((noinline)) uint8_t read_stack(void) {
    uint8_t scratch[SCRATCH_SIZE];
    __asm__ volatile("" : "=m"(scratch)); /* the compiler must believe that it is set */
    return scratch[0];
}

static uint32_t read_clock(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (uint32_t)time.tv_nsec + 1;
}

static void break_on_earning(toy *now) {
    static uint32_t counter;
    now->player.BANK += is("rule") || is("rule-death");
    now->luck += is("counter") ? ++counter : 0;
    now->luck += is("clock") ? read_clock() : 0;
    now->luck += is("list-tail") ? now->rolls[now->roll_count] : 0;
    now->luck += is("stack") ? read_stack() : 0;
    now->lives = is("range") ? MOST_LIVES + 1 : now->lives;
    now->payslips += is("invariant");
    latch = is("latch");
    primed = is("late-pixel");
    if (is("crash")) {
        abort();
    }
    if (is("exit")) {
        _exit(0);
    }
    while (is("hang")) {
        pause();
    }
}

/* Each of these keeps a value outside the snapshot, from `earn` until the glow is almost out. */
static void remember(toy *now) {
    static uint8_t memo;
    if (just_earned(now)) {
        memo = is("memo");
        now->unlisted = is("unlisted");
    }
    if (now->glow == 1) {
        now->luck += is("unlisted") ? now->unlisted : memo;
    }
}

/* Red, green and blue, in that order and with anything between, light a fuse. */
static void turn_lock(toy *now, const rp_input *input) {
    if (now->lock >= LOCK_LENGTH || rp_pressed(input, (uint32_t)RED + now->lock)) {
        now->lock++;
    }
    if (now->lock == LOCK_LENGTH + FUSE_TICKS) {
        abort();
    }
}

rp_outcome fault_tick(toy *now, const rp_input *input) {
    if (just_earned(now)) {
        break_on_earning(now);
    }
    remember(now);
    if (is("blip")) {
        now->luck = just_earned(now);
    }
    if (is("lock")) {
        turn_lock(now, input);
    }
    const bool dies = (is("death") && just_earned(now)) || (is("rule-death") && now->glow == 1);
    return dies ? RP_DIED : RP_PLAYING;
}

void fault_finish(profile *saved) {
    saved->BANK += is("save");
}

void fault_animate(sparks *effects, const toy *now, rp_cosmetic *cosmetic) {
    if (is("drift") && just_earned(now)) {
        effects->unseen++;
    }
    if (is("cosmetic") && just_earned(now)) {
        ((toy *)now)->luck = (uint32_t)rp_cosmetic_between(cosmetic, 1, INT32_MAX);
    }
}

size_t fault_unpainted(const toy *now) {
    return is("unpainted") && just_earned(now);
}

void fault_draw(const rp_frame *frame, const toy *now, const sparks *effects) {
    if (is("palette") && now->glow > 0) {
        frame->palette[1][2]++;
    }
    ((uint8_t *)frame->pixels)[WIDTH - 1] += (uint8_t)(latch || (primed && now->glow == 1));
    if (!just_earned(now)) {
        return;
    }
    if (is("pixel")) {
        ((uint8_t *)frame->pixels)[WRONG_Y * WIDTH + WRONG_X] = UINT8_MAX;
    }
    if (is("draw-state")) {
        ((toy *)now)->luck++;
    }
    if (is("draw-effects")) {
        ((sparks *)effects)->x ^= 1;
    }
    if (is("draw-crash")) {
        abort();
    }
}
