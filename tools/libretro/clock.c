#include "libretro/clock.h"

#include <reprise/game.h>

#include <sys/time.h>
#include <time.h>

enum { MILLION = 1000000, BILLION = 1000000000 };

static const virtual_clock *current;

void clock_show(const virtual_clock *shown) {
    current = shown;
}

static struct timespec elapsed(const virtual_clock *running) {
    const uint64_t rate = running->exact_rate;
    const uint64_t scaled = (uint64_t)running->frames * RP_RATE_UNIT;
    if (rate == 0) {
        return (struct timespec){0};
    }
    return (struct timespec){.tv_sec = (time_t)(scaled / rate),
                             .tv_nsec = (int32_t)(scaled % rate * BILLION / rate)};
}

int64_t clock_next_second(const virtual_clock *running) {
    const struct timespec passed = elapsed(running);
    return running->start + passed.tv_sec + (passed.tv_nsec > 0);
}

int64_t clock_midnight(int64_t date) {
    return timegm(&(struct tm){.tm_year = (int)(date / 10000 - 1900),
                               .tm_mon = (int)(date / 100 % 100 - 1),
                               .tm_mday = (int)(date % 100)});
}

static struct timespec calendar(void) {
    struct timespec now = elapsed(current);
    now.tv_sec += (time_t)current->start;
    return now;
}

static time_t give_time(time_t *copy) {
    const time_t now = calendar().tv_sec;
    if (copy != NULL) {
        *copy = now;
    }
    return now;
}

static int give_time_of_day(struct timeval *time, struct timezone *zone) {
    const struct timespec now = calendar();
    if (time != NULL) {
        *time = (struct timeval){now.tv_sec, now.tv_nsec / (BILLION / MILLION)};
    }
    if (zone != NULL) {
        *zone = (struct timezone){0};
    }
    return 0;
}

/* Any clock but the calendar counts from power-on. */
static int give_clock_time(clockid_t which, struct timespec *time) {
    const bool dated = which == CLOCK_REALTIME || which == CLOCK_REALTIME_COARSE;
    *time = dated || which == CLOCK_TAI ? calendar() : elapsed(current);
    return 0;
}

static int give_timespec(struct timespec *time, int base) {
    *time = calendar();
    return base;
}

static clock_t give_processor_time(void) {
    const struct timespec passed = elapsed(current);
    return (clock_t)((int64_t)passed.tv_sec * MILLION + passed.tv_nsec / (BILLION / MILLION));
}

#if UINTPTR_MAX > UINT32_MAX
/* A time_point of C++ is returned as its count of nanoseconds is, on 64-bit processors. */
static uint64_t nanoseconds(struct timespec time) {
    return (uint64_t)time.tv_sec * BILLION + (uint64_t)time.tv_nsec;
}

static uint64_t give_system_clock(void) {
    return nanoseconds(calendar());
}

static uint64_t give_steady_clock(void) {
    return nanoseconds(elapsed(current));
}
#endif

const import clock_imports[] = {
    {"time", (any_function *)give_time},
    {"gettimeofday", (any_function *)give_time_of_day},
    {"clock_gettime", (any_function *)give_clock_time},
    {"timespec_get", (any_function *)give_timespec},
    {"clock", (any_function *)give_processor_time},
    {"localtime", (any_function *)gmtime},
    {"localtime_r", (any_function *)gmtime_r},
    {"mktime", (any_function *)timegm},
#if UINTPTR_MAX > UINT32_MAX
    {"_ZNSt6chrono3_V212system_clock3nowEv", (any_function *)give_system_clock},
    {"_ZNSt6chrono3_V212steady_clock3nowEv", (any_function *)give_steady_clock},
#endif
    {0},
};
