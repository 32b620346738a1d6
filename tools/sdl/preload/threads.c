/* One thread runs at a time, until it waits. The main thread then gives each of the others its turn
 * in a fixed order, and lets time pass when none can go on. */
#include "preload.h"

#include <errno.h>
#include <linux/futex.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/syscall.h>
#include <unistd.h>

/* On the stack of a thread that waits. The main one's nest, when a callback waits too. */
typedef struct waiter {
    const void *address;
    uint64_t deadline;
    bool is_woken;
    struct waiter *next;
} waiter;

typedef struct thread {
    pthread_t id;
    long kernel_id;
    uint32_t number;
    atomic_uint has_turn;
    const waiter *waiting;
    bool has_returned, is_gone, is_detached;
    void *(*run)(void *argument);
    void *argument, *result;
    struct thread *next;
} thread;

static thread main_thread;
static thread *running = &main_thread;
static waiter *waiters;

bool threads_exist(void) {
    return main_thread.next != NULL;
}

static __attribute__((constructor)) void note_main_id(void) {
    main_thread.kernel_id = syscall(SYS_gettid);
}

uint32_t threads_number(void) {
    return running->number;
}

int32_t threads_main_id(void) {
    return (int32_t)main_thread.kernel_id;
}

static void await_turn(thread *self) {
    while (atomic_exchange(&self->has_turn, 0) == 0) {
        REAL(syscall)(SYS_futex, &self->has_turn, FUTEX_WAIT_PRIVATE, 0, NULL);
    }
}

static void give_turn(thread *to) {
    running = to;
    atomic_store(&to->has_turn, 1);
    REAL(syscall)(SYS_futex, &to->has_turn, FUTEX_WAKE_PRIVATE, 1);
}

static bool is_over(const waiter *wait) {
    return wait == NULL || wait->is_woken || clock_now() >= wait->deadline;
}

static void forget(thread *ended) {
    thread *before = &main_thread;
    while (before->next != ended) {
        before = before->next;
    }
    before->next = ended->next;
    REAL(pthread_join)(ended->id, NULL);
    free(ended);
}

/* Its destructors run after it has given up its turn, so nothing else does until it is gone. It is
 * joined only when the game is done with its id, which could otherwise be given out again. */
static void bury(thread *ended) {
    while (syscall(SYS_sched_getscheduler, ended->kernel_id) >= 0) {
        syscall(SYS_sched_yield);
    }
    ended->is_gone = true;
    host_memory()->threads--;
    threads_wake(ended, true);
}

/* Returns whether any ran. `deadline` is lowered to the first of those that still wait. */
static bool run_others(uint64_t *deadline) {
    bool ran = false;
    for (thread *other = main_thread.next, *next = NULL; other != NULL; other = next) {
        if (!other->is_gone && is_over(other->waiting)) {
            ran = true;
            give_turn(other);
            await_turn(&main_thread);
        } else if (!other->is_gone && other->waiting->deadline < *deadline) {
            *deadline = other->waiting->deadline;
        }
        if (other->has_returned && !other->is_gone) {
            bury(other);
        }
        next = other->next;
        if (other->is_gone && other->is_detached) {
            forget(other);
        }
    }
    return ran;
}

/* Or time would go on passing, and the frozen game would be a golden. */
static void crash_on_deadlock(uint64_t next_deadline) {
    if (next_deadline == FOREVER && timers_next() == FOREVER && !audio_has_callbacks()) {
        fputs("deadlock: every thread waits, and nothing can wake one\n", stderr);
        abort();
    }
}

bool threads_wait(const void *address, uint64_t deadline) {
    const int game_errno = errno;
    thread *self = running;
    waiter wait = {address, deadline};
    waiter **link = &waiters;
    while (*link != NULL) {
        link = &(*link)->next;
    }
    *link = &wait;
    if (self != &main_thread) {
        self->waiting = &wait;
        give_turn(&main_thread);
        await_turn(self);
        self->waiting = NULL;
    } else {
        do {
            uint64_t limit = deadline;
            if (!run_others(&limit) && !is_over(&wait)) {
                crash_on_deadlock(limit);
                clock_step(limit);
            }
        } while (!is_over(&wait));
    }
    for (link = &waiters; *link != &wait;) {
        link = &(*link)->next;
    }
    *link = wait.next;
    errno = game_errno;
    return wait.is_woken; /* NOLINT(clang-analyzer-core.StackAddressEscape): it is unlinked */
}

void threads_wake(const void *address, bool all) {
    for (waiter *wait = waiters; wait != NULL; wait = wait->next) {
        if (wait->address == address && !wait->is_woken) {
            wait->is_woken = true;
            if (!all) {
                return;
            }
        }
    }
}

static void leave(void *context) {
    ((thread *)context)->has_returned = true;
    give_turn(&main_thread);
}

static void *enter(void *context) {
    thread *self = context;
    await_turn(self);
    self->kernel_id = syscall(SYS_gettid);
    pthread_cleanup_push(leave, self);
    self->result = self->run(self->argument);
    pthread_cleanup_pop(true);
    return NULL;
}

static thread *find(pthread_t id) {
    thread *other = main_thread.next;
    while (other != NULL && !pthread_equal(other->id, id)) {
        other = other->next;
    }
    return other;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved */

EXPORT int pthread_create(pthread_t *restrict id, const pthread_attr_t *restrict asked,
                          void *(*run)(void *), void *restrict argument) {
    thread *made = rp_allocate(1, sizeof *made);
    pthread_attr_t joinable;
    pthread_attr_init(&joinable);
    int detach_state = PTHREAD_CREATE_JOINABLE;
    size_t stack_size = 0;
    if (asked != NULL && pthread_attr_getdetachstate(asked, &detach_state) == 0 &&
        pthread_attr_getstacksize(asked, &stack_size) == 0) {
        pthread_attr_setstacksize(&joinable, stack_size);
    }
    static uint32_t started;
    *made = (thread){.number = ++started,
                     .is_detached = detach_state == PTHREAD_CREATE_DETACHED,
                     .run = run,
                     .argument = argument};
    host_memory()->is_starting_thread = true;
    const int cause = REAL(pthread_create)(&made->id, &joinable, enter, made);
    host_memory()->is_starting_thread = false;
    pthread_attr_destroy(&joinable);
    if (cause != 0) {
        free(made);
        return cause;
    }
    thread *last = &main_thread;
    while (last->next != NULL) {
        last = last->next;
    }
    last->next = made;
    host_memory()->threads++;
    *id = made->id;
    return 0;
}

EXPORT void pthread_exit(void *result) {
    running->result = result;
    REAL(pthread_exit)(result);
    abort();
}

EXPORT int pthread_join(pthread_t id, void **result) {
    thread *other = find(id);
    if (other == NULL) {
        return ESRCH;
    }
    while (!other->is_gone) {
        threads_wait(other, FOREVER);
    }
    if (result != NULL) {
        *result = other->result;
    }
    other->is_detached = true;
    return 0;
}

EXPORT int pthread_detach(pthread_t id) {
    thread *other = find(id);
    if (other != NULL) {
        other->is_detached = true;
    }
    return other != NULL ? 0 : ESRCH;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
