/* Virtual time. It passes only while the game waits, so a tick is the same on any machine. */
#include "preload.h"

#include <errno.h>
#include <poll.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/time.h>
#include <sys/timeb.h>
#include <sys/times.h>
#include <time.h>
#include <unistd.h>

/* Libraries ask the time too, each version in its own way, so asking is free until it is plainly
 * all that the game does. */
enum { FREE_POLLS = 2000, POLL_COST = 20000, SHORTEST_SLEEP = 100000 };

/* Presents in a row with no time between them. A game that has been seen to sleep may have more. */
enum { FREE_PRESENTS = 2, PACED_FREE_PRESENTS = 32 };

enum { SHORTEST_FRAME = 3 * MILLISECOND, MOST_SECONDS_BEFORE_SDL = 60 };

/* In seconds. The calendar starts between 2001 and 2020, and the other clock far below that. */
enum { FIRST_DATE = 1000000000, DATES = 600000000, FIRST_UPTIME = 1000, UPTIMES = 100000 };

static uint64_t now, first_tick_start, ticks, tick_end = FOREVER;
static uint32_t polls;          /* since the game last slept or presented */
static uint32_t hasty_presents; /* in a row */
static uint64_t last_present;
static bool is_ending_tick;

uint64_t clock_now(void) {
    return now;
}

static void begin_tick(void) {
    tick_end = first_tick_start + ++ticks * SECOND / LINK_TICK_RATE;
    input_begin_tick();
}

void clock_start_ticks(void) {
    first_tick_start = now;
    begin_tick();
}

static uint64_t sooner(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

void clock_step(uint64_t limit) {
    if (is_ending_tick) {
        now = sooner(limit, now + MILLISECOND); /* a sound callback is waiting */
        return;
    }
    const uint64_t next = sooner(sooner(limit, tick_end), timers_next());
    now = next > now ? next : now;
    if (tick_end == FOREVER && now > (uint64_t)MOST_SECONDS_BEFORE_SDL * SECOND) {
        host_refuse("it has waited %d seconds without calling SDL2", MOST_SECONDS_BEFORE_SDL);
    }
    if (now >= tick_end) {
        is_ending_tick = true;
        audio_end_tick();
        host_end_tick();
        begin_tick();
        is_ending_tick = false;
    }
    timers_run();
}

bool clock_is_in_callback(void) {
    return is_ending_tick || timers_are_running();
}

void clock_sleep(uint64_t length) {
    polls = 0;
    threads_wait(NULL, now + (length > SHORTEST_SLEEP ? length : SHORTEST_SLEEP));
}

void clock_poll(void) {
    if (++polls > FREE_POLLS) {
        threads_wait(NULL, now + POLL_COST);
    }
}

/* A game that keeps its own pace is left to it. One that would draw as fast as the machine can gets
 * a frame a tick. */
void clock_present(bool waits_for_display) {
    polls = 0;
    static uint32_t free_presents = FREE_PRESENTS;
    const bool is_hasty = now - last_present < SHORTEST_FRAME;
    hasty_presents = is_hasty ? hasty_presents + 1 : 0;
    free_presents = is_hasty ? free_presents : PACED_FREE_PRESENTS;
    threads_wait(NULL, waits_for_display || hasty_presents > free_presents ? tick_end : now);
    last_present = now;
}

void clock_pause(void) {
    hasty_presents = 0;
    clock_sleep(0);
}

static uint64_t origin(bool is_calendar) {
    const uint64_t mixed = (host_memory()->seed + 1) * UINT64_C(0x9E3779B97F4A7C15) >> 8;
    return is_calendar ? (FIRST_DATE + mixed % DATES) * SECOND + mixed / DATES % 1000 * MILLISECOND
                       : (FIRST_UPTIME + mixed % UPTIMES) * SECOND;
}

uint64_t clock_length(const struct timespec *time) {
    const uint64_t most = UINT32_MAX;
    return sooner((uint64_t)time->tv_sec, most) * SECOND + (uint64_t)time->tv_nsec;
}

uint64_t clock_deadline(const struct timespec *time) {
    const uint64_t start = origin(time->tv_sec >= FIRST_DATE);
    return clock_length(time) > start ? clock_length(time) - start : 0;
}

static struct timespec read_clock(clockid_t which) {
    clock_poll();
    const bool is_usage = which == CLOCK_PROCESS_CPUTIME_ID || which == CLOCK_THREAD_CPUTIME_ID;
    const uint64_t time =
        now + (is_usage ? 0
                        : origin(which == CLOCK_REALTIME || which == CLOCK_REALTIME_COARSE ||
                                 which == CLOCK_TAI));
    return (struct timespec){(time_t)(time / SECOND), (long)(time % SECOND)};
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved */

EXPORT int clock_gettime(clockid_t which, struct timespec *time) {
    *time = read_clock(which);
    return 0;
}

EXPORT int timespec_get(struct timespec *time, int base) {
    *time = read_clock(CLOCK_REALTIME);
    return base;
}

EXPORT int gettimeofday(struct timeval *restrict time, void *restrict zone) {
    const struct timespec exact = read_clock(CLOCK_REALTIME);
    *time = (struct timeval){exact.tv_sec, exact.tv_nsec / 1000};
    if (zone != NULL) {
        *(struct timezone *)zone = (struct timezone){0};
    }
    return 0;
}

EXPORT time_t time(time_t *copy) {
    const time_t seconds = read_clock(CLOCK_REALTIME).tv_sec;
    if (copy != NULL) {
        *copy = seconds;
    }
    return seconds;
}

EXPORT int ftime(struct timeb *time) {
    const struct timespec exact = read_clock(CLOCK_REALTIME);
    *time = (struct timeb){exact.tv_sec, (unsigned short)(exact.tv_nsec / MILLISECOND)};
    return 0;
}

EXPORT int getrusage(__rusage_who_t who, struct rusage *used) {
    (void)who;
    const struct timespec exact = read_clock(CLOCK_PROCESS_CPUTIME_ID);
    *used = (struct rusage){.ru_utime = {exact.tv_sec, exact.tv_nsec / 1000}};
    return 0;
}

EXPORT clock_t clock(void) {
    clock_poll();
    return (clock_t)(now / (SECOND / CLOCKS_PER_SEC));
}

EXPORT clock_t times(struct tms *used) {
    const clock_t hundredths = clock() / (CLOCKS_PER_SEC / 100);
    *used = (struct tms){.tms_utime = hundredths};
    return hundredths;
}

EXPORT int nanosleep(const struct timespec *length, struct timespec *left) {
    (void)left;
    if (length->tv_sec < 0 || length->tv_nsec < 0 || length->tv_nsec >= SECOND) {
        errno = EINVAL;
        return -1;
    }
    clock_sleep(clock_length(length));
    return 0;
}

EXPORT int clock_nanosleep(clockid_t which, int flags, const struct timespec *time,
                           struct timespec *left) {
    (void)which;
    if (flags != TIMER_ABSTIME) {
        return nanosleep(time, left) == 0 ? 0 : EINVAL;
    }
    clock_sleep(clock_deadline(time) > now ? clock_deadline(time) - now : 0);
    return 0;
}

EXPORT int usleep(useconds_t length) {
    clock_sleep((uint64_t)length * 1000);
    return 0;
}

EXPORT unsigned sleep(unsigned length) {
    clock_sleep((uint64_t)length * SECOND);
    return 0;
}

EXPORT int sched_yield(void) {
    clock_sleep(0);
    return 0;
}

/* Only the game's own threads can make a descriptor ready, and they run while this sleeps. */
EXPORT int poll(struct pollfd *watches, nfds_t count, int milliseconds) {
    const uint64_t deadline =
        milliseconds < 0 ? FOREVER : now + (uint64_t)milliseconds * MILLISECOND;
    int ready = 0;
    while ((ready = REAL(poll)(watches, count, 0)) == 0 && now < deadline) {
        clock_sleep(MILLISECOND);
    }
    return ready;
}

EXPORT int select(int count, fd_set *restrict reading, fd_set *restrict writing,
                  fd_set *restrict failing, struct timeval *restrict length) {
    const uint64_t deadline =
        length == NULL
            ? FOREVER
            : now + clock_length(&(struct timespec){length->tv_sec, length->tv_usec * 1000});
    fd_set *const sets[] = {reading, writing, failing};
    fd_set asked[RP_COUNT(sets)];
    for (size_t i = 0; i < RP_COUNT(sets); i++) {
        asked[i] = sets[i] != NULL ? *sets[i] : (fd_set){0};
    }
    for (;;) {
        const int ready = REAL(select)(count, reading, writing, failing, &(struct timeval){0});
        if (ready != 0 || now >= deadline) {
            return ready;
        }
        clock_sleep(sooner(MILLISECOND, deadline - now));
        for (size_t i = 0; i < RP_COUNT(sets); i++) {
            if (sets[i] != NULL) {
                *sets[i] = asked[i];
            }
        }
    }
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
