#include "os/pool.h"

#include "core/memory.h"
#include "os/children.h"
#include "os/folder.h"
#include "os/stall.h"
#include "os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <time.h>
#include <unistd.h>

enum { SECOND = 1000000 };

typedef struct mailbox {
    rp_pulse pulse;
    volatile bool returned;
    max_align_t result[];
} mailbox;

typedef struct worker {
    pid_t process; /* 0 while idle */
    size_t job;
    mailbox *shared;
    rp_stall stall;
} worker;

static size_t mailbox_size(const rp_pool *pool) {
    return sizeof(mailbox) + pool->result_size;
}

static _Noreturn void work(const rp_pool *pool, const worker *self, pid_t parent) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() == parent) {
        pool->runtime->pulse = &self->shared->pulse;
        pool->work(pool->context, self->job, self->shared->result);
        fflush(NULL);
        self->shared->returned = true;
    }
    _exit(0);
}

/* The worker holds the other end of `watch`, which therefore hangs up when it ends. */
static bool start(const rp_pool *pool, worker *idle, struct pollfd *watch, size_t job,
                  rp_error *error) {
    void *shared =
        mmap(NULL, mailbox_size(pool), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    int ends[2] = {-1, -1};
    const pid_t parent = getpid();
    fflush(NULL);
    *idle = (worker){.job = job, .shared = shared};
    const pid_t process = shared != MAP_FAILED && pipe(ends) == 0 ? fork() : -1;
    if (process == 0) {
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
        work(pool, idle, parent);
    }
    if (process < 0) {
        rp_error_set(error, RP_ENVIRONMENT, "cannot start a worker process: %s", strerror(errno));
        munmap(shared, mailbox_size(pool));
        close(ends[0]);
    }
    close(ends[1]);
    idle->process = process > 0 ? process : 0;
    *watch = (struct pollfd){.fd = process > 0 ? ends[0] : -1, .events = POLLIN};
    return process > 0;
}

static void collect(const rp_pool *pool, worker *ended, struct pollfd *watch, bool hung) {
    if (hung) {
        kill(ended->process, SIGKILL);
    }
    const rp_child_end end = rp_child_wait(ended->process);
    const rp_pulse *pulse = &ended->shared->pulse;
    rp_fate fate = rp_fate_at(pool->runtime, pulse);
    if (hung) {
        fate.kind = RP_FATE_HUNG;
        fate.cause = rp_word_format("no answer in %u s", pool->patience);
    } else if (!ended->shared->returned) {
        fate.kind = RP_FATE_CRASHED;
        fate.cause = end.exited ? rp_word_format("it called exit(%d)", end.code)
                                : rp_word_format("%s", strsignal(end.code));
    }
    close(watch->fd);
    watch->fd = -1;
    ended->process = 0;
    pool->done(pool->context, ended->job, &fate, ended->shared->result);
    munmap(ended->shared, mailbox_size(pool));
}

/* Whether no thread of it wants a core, and none is stopped. */
static bool is_asleep(pid_t process) {
    const rp_word folder = rp_word_format("/proc/%d/task", (int)process);
    rp_strings threads;
    rp_error ignored; /* without /proc, all time counts */
    rp_folder_list(folder.text, &threads, &ignored);
    bool asleep = true;
    for (size_t i = 0; asleep && i < threads.count; i++) {
        const rp_word facts =
            rp_system_line(rp_word_format("%s/%s/stat", folder.text, threads.items[i]).text);
        const char *name_end = strrchr(facts.text, ')');
        asleep = name_end == NULL || strchr("RTt", name_end[2]) == NULL;
    }
    rp_strings_free(&threads);
    return asleep;
}

static bool has_hung(const rp_pool *pool, worker *busy) {
    clockid_t clock = 0;
    struct timespec used = {0};
    if (clock_getcpuclockid(busy->process, &clock) == 0) {
        clock_gettime(clock, &used);
    }
    const uint32_t calls = busy->shared->pulse.calls;
    const rp_look look = {calls, (uint64_t)used.tv_sec * SECOND + (uint64_t)used.tv_nsec / 1000,
                          calls == busy->stall.last.calls && is_asleep(busy->process)};
    return rp_stall_measure(&busy->stall, look) >= (uint64_t)pool->patience * SECOND;
}

/* Returns how many workers ended. */
static uint32_t attend(const rp_pool *pool, worker *workers, struct pollfd *watches, bool look) {
    uint32_t ended = 0;
    uint64_t ticks = 0;
    for (uint32_t i = 0; i < pool->workers; i++) {
        if (workers[i].process == 0) {
            continue;
        }
        const bool gone = watches[i].revents != 0;
        if (gone || (look && has_hung(pool, &workers[i]))) {
            collect(pool, &workers[i], &watches[i], !gone);
            ended++;
        } else {
            ticks += workers[i].shared->pulse.tick;
        }
    }
    if (look && pool->waiting != NULL) {
        pool->waiting(pool->context, ticks);
    }
    return ended;
}

bool rp_pool_run(const rp_pool *pool, rp_error *error) {
    worker *workers = rp_allocate(pool->workers, sizeof *workers);
    struct pollfd *watches = rp_allocate(pool->workers, sizeof *watches);
    for (uint32_t i = 0; i < pool->workers; i++) {
        watches[i].fd = -1;
    }
    rp_children_keep_status();
    bool sound = true;
    size_t next = 0;
    uint64_t last_look = rp_microseconds();
    for (uint32_t busy = 0; busy > 0 || (sound && next < pool->job_count);) {
        for (uint32_t i = 0; sound && i < pool->workers && next < pool->job_count; i++) {
            if (workers[i].process == 0) {
                sound = start(pool, &workers[i], &watches[i], next++, error);
                busy += sound;
            }
        }
        poll(watches, pool->workers, RP_LOOK_MICROSECONDS / 1000);
        const uint64_t now = rp_microseconds();
        const bool look = now - last_look >= RP_LOOK_MICROSECONDS;
        last_look = look ? now : last_look;
        busy -= attend(pool, workers, watches, look);
    }
    free(watches);
    free(workers);
    return sound;
}

typedef struct single {
    rp_pool asked;
    rp_fate *fate;
    void *result;
} single;

static void work_single(void *context, size_t job, void *result) {
    const single *one = context;
    one->asked.work(one->asked.context, job, result);
}

static void keep_single(void *context, size_t job, const rp_fate *fate, void *result) {
    (void)job;
    const single *one = context;
    *one->fate = *fate;
    memcpy(one->result, result, one->asked.result_size);
}

bool rp_pool_run_one(rp_pool pool, rp_fate *fate, void *result, rp_error *error) {
    single one = {pool, fate, result};
    pool.job_count = pool.workers = 1;
    pool.context = &one;
    pool.work = work_single;
    pool.done = keep_single;
    return rp_pool_run(&pool, error);
}

rp_fate rp_fate_at(const rp_runtime *runtime, const rp_pulse *pulse) {
    const uint32_t pack = pulse->pack;
    return (rp_fate){.tick = pulse->tick,
                     .in_game = pulse->calls % 2 == 1,
                     .pack = pack > 0 && pack <= runtime->pack_count ? runtime->pack_names[pack - 1]
                                                                     : NULL};
}

bool rp_fate_report(const rp_fate *fate, uint32_t tick_rate, rp_error *error) {
    const rp_word place =
        fate->pack != NULL
            ? rp_word_format("the asset pack '%s'", fate->pack)
            : rp_word_format("tick %u (%s)", fate->tick, rp_word_clock(fate->tick, tick_rate).text);
    return RP_FAIL(error, RP_CRASHED, "%s: %s %s (%s)", place.text,
                   fate->in_game ? "the game" : "the run",
                   fate->kind == RP_FATE_HUNG ? "hung" : "crashed", fate->cause.text);
}
