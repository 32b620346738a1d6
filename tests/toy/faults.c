/* Every mistake in this file is meant. */
#include "toy.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { WRONG_X = 20, WRONG_Y = 15, FUSE_TICKS = 5, LOCK_LENGTH = 3, SCRATCH_SIZE = 4096 };
enum { HEAP_BLOCK_SIZE = 40, LATE_X = 33 };

static const char *const names[] = {
    "none",        "rule",        "blip",           "pixel",      "palette",      "death",
    "rule-death",  "save",        "drift",          "crash",      "exit",         "hang",
    "draw-crash",  "clock",       "unlisted",       "counter",    "memo",         "latch",
    "list-tail",   "stack",       "unpainted",      "draw-state", "draw-effects", "cosmetic",
    "range",       "invariant",   "lock",           "late-pixel", "note",         "mute",
    "sound-crash", "sample",      "sound-memo",     "pid",        "address",      "heap",
    "draw-memo",   "brief-range", "chdir",          "slow",       "hang-load",    "hang-check",
    "hang-shown",  "exit-load",   "hang-invariant",
};

static const char *planted = "none";
static bool latch, primed, heard_before, drawn_earning;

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

static __attribute__((noinline)) uint8_t read_heap(void) {
    uint8_t *block = malloc(HEAP_BLOCK_SIZE);
    __asm__ volatile("" : "=m"(*block)); /* as for the stack */
    const uint8_t first = *block;
    free(block);
    return first;
}

/* In processor time, so that it takes longer on a busy machine. */
static void work_slowly(void) {
    for (const clock_t start = clock(); clock() - start < CLOCKS_PER_SEC * 3 / 10;) {
    }
}

static void disturb_on_earning(toy *now) {
    now->luck += is("heap") ? read_heap() : 0;
    now->luck += is("address") ? (uint32_t)((uintptr_t)&latch >> 12) : 0;
#ifdef EDITION_ADDED
    now->player.rank = is("pid") ? (uint32_t)getpid() : now->player.rank;
#endif
    if (is("chdir") && chdir("/") != 0) {
        abort();
    }
    if (is("slow")) {
        work_slowly();
    }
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
        disturb_on_earning(now);
    }
    if (is("brief-range")) {
        now->lives = just_earned(now) ? MOST_LIVES + 1 : MOST_LIVES;
    }
    heard_before = heard_before || (is("sound-memo") && now->glow == 1);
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

bool fault_is_heard(void) {
    return !is("mute");
}

static const rp_sound flat = RP_SOUND({RP_SQUARE, 0, 100, 50, 1000}, {RP_SINE, 50, 200, 40, 659});

const rp_sound *fault_sound(const rp_sound *right) {
    if (is("sound-crash")) {
        abort();
    }
    return is("note") || heard_before ? &flat : right;
}

int16_t fault_sample(const toy *now, int16_t right) {
    return (int16_t)(right + (is("sample") && now->glow == 1));
}

void fault_call(const char *callback) {
    while (strncmp(planted, "hang-", strlen("hang-")) == 0 &&
           strcmp(planted + strlen("hang-"), callback) == 0) {
        pause();
    }
    if (is("exit-load")) {
        _exit(0);
    }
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
    /* What one frame leaves behind shows only much later, once the dot has walked there. */
    ((uint8_t *)frame->pixels)[0] += (uint8_t)(drawn_earning && now->x == LATE_X);
    if (!just_earned(now)) {
        return;
    }
    drawn_earning = is("draw-memo");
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
