#include "os/guard.h"

#include "core/memory.h"

#include <assert.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <string.h>
#include <sys/time.h>

enum {
    LOOKS_A_SECOND = 10,
    HEAD_START = 3, /* looks by which a guard acts before a supervisor of equal patience */
    RESCUE_STACK_SIZE = 256 << 10,
};

static const int signals[] = {SIGALRM, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};

/* A signal handler takes no context. */
static struct {
    sigjmp_buf escape;
    pthread_t thread;
    rp_pulse *pulse, own_pulse;
    uint32_t most_looks;
    volatile uint32_t calls_seen, looks_unchanged;
    volatile int cause;
    struct sigaction before[RP_COUNT(signals)];
    stack_t stack_before;
    char stack[RESCUE_STACK_SIZE]; /* for when the game has overflowed its own */
} watch;

static bool has_hung(uint32_t calls) {
    watch.looks_unchanged = calls == watch.calls_seen ? watch.looks_unchanged + 1 : 0;
    watch.calls_seen = calls;
    return watch.looks_unchanged >= watch.most_looks;
}

static void on_signal(int number) {
    const bool here = pthread_equal(pthread_self(), watch.thread);
    const uint32_t calls = watch.pulse->calls;
    if (here && calls % 2 == 1 && (number != SIGALRM || has_hung(calls))) {
        watch.cause = number;
        siglongjmp(watch.escape, 1);
    }
    if (number != SIGALRM) {
        signal(number, SIG_DFL);
        raise(number);
    } else if (!here) {
        pthread_kill(watch.thread, number);
    }
}

static void arm(void) {
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK | SA_RESTART};
    sigaltstack(&(stack_t){.ss_sp = watch.stack, .ss_size = sizeof watch.stack},
                &watch.stack_before);
    for (size_t i = 0; i < RP_COUNT(signals); i++) {
        sigaction(signals[i], &action, &watch.before[i]);
    }
    const struct timeval look = {.tv_usec = 1000000 / LOOKS_A_SECOND};
    setitimer(ITIMER_REAL, &(struct itimerval){look, look}, NULL);
}

/* The alarm keeps its handler, since another thread may be about to pass one on. */
static void disarm(void) {
    setitimer(ITIMER_REAL, &(struct itimerval){{0}, {0}}, NULL);
    for (size_t i = 1; i < RP_COUNT(signals); i++) {
        sigaction(signals[i], &watch.before[i], NULL);
    }
    sigaltstack(&watch.stack_before, NULL);
}

static bool report(rp_guard guard, rp_error *error) {
    const bool hung = watch.cause == SIGALRM;
    const rp_fate fate = {.kind = hung ? RP_FATE_HUNG : RP_FATE_CRASHED,
                          .cause = hung ? rp_word_format("no answer in %u s", guard.patience)
                                        : rp_word_format("%s", strsignal(watch.cause)),
                          .tick = watch.pulse->tick,
                          .in_game = true};
    watch.pulse->calls = watch.pulse->calls + 1;
    return rp_fate_report(&fate, guard.runtime->game.tick_rate, error);
}

static bool attempt(rp_guard guard, rp_guarded *work, void *context, rp_error *error) {
    if (sigsetjmp(watch.escape, 1) != 0) {
        return report(guard, error);
    }
    return work(context, error);
}

bool rp_guard_run(rp_guard guard, rp_guarded *work, void *context, rp_error *error) {
    assert(guard.patience > 0);
    if (guard.runtime->pulse == NULL) {
        guard.runtime->pulse = &watch.own_pulse;
    }
    watch.thread = pthread_self();
    watch.pulse = guard.runtime->pulse;
    watch.most_looks = guard.patience * LOOKS_A_SECOND - HEAD_START;
    watch.looks_unchanged = 0;
    arm();
    const bool done = attempt(guard, work, context, error);
    disarm();
    watch.pulse = &watch.own_pulse;
    return done;
}
