#include "os/guard.h"

#include "core/memory.h"
#include "os/stall.h"

#include <assert.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>

enum {
    SECOND = 1000000,
    HEAD_START = 3 * RP_LOOK_MICROSECONDS, /* on a supervisor of equal patience */
    RESCUE_STACK_SIZE = 256 << 10,
};

static const int signals[] = {SIGALRM, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};

/* A signal handler takes no context. */
static struct {
    sigjmp_buf escape;
    pthread_t thread;
    rp_pulse *pulse, own_pulse;
    uint64_t longest_stall;
    rp_stall stall;
    int64_t sleeps;
    volatile int cause;
    struct sigaction before[RP_COUNT(signals)];
    stack_t stack_before;
    char stack[RESCUE_STACK_SIZE]; /* for when the game has overflowed its own */
} watch;

/* A game that is asleep has gone back to sleep since the last alarm woke it. */
static bool has_hung(uint32_t calls) {
    struct rusage used;
    getrusage(RUSAGE_THREAD, &used);
    const int64_t microseconds = (int64_t)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * SECOND +
                                 used.ru_utime.tv_usec + used.ru_stime.tv_usec;
    const rp_look look = {calls, (uint64_t)microseconds, used.ru_nvcsw != watch.sleeps};
    watch.sleeps = used.ru_nvcsw;
    return rp_stall_measure(&watch.stall, look) >= watch.longest_stall;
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
    const struct timeval look = {.tv_usec = RP_LOOK_MICROSECONDS};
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
    rp_fate fate = rp_fate_at(guard.runtime, watch.pulse);
    fate.kind = hung ? RP_FATE_HUNG : RP_FATE_CRASHED;
    fate.cause = hung ? rp_word_format("no answer in %u s", guard.patience)
                      : rp_word_format("%s", strsignal(watch.cause));
    *watch.pulse = (rp_pulse){.calls = watch.pulse->calls + 1, .tick = fate.tick};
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
    watch.longest_stall = (uint64_t)guard.patience * SECOND - HEAD_START;
    watch.stall = (rp_stall){0};
    arm();
    const bool done = attempt(guard, work, context, error);
    disarm();
    watch.pulse = &watch.own_pulse;
    return done;
}
