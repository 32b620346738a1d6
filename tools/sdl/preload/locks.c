/* Whatever would block a thread gives up its turn instead. */
#include "preload.h"

#include <errno.h>
#include <linux/futex.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdarg.h>
#include <sys/syscall.h>
#include <unistd.h>

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved */

static int lock_by(pthread_mutex_t *mutex, uint64_t deadline) {
    int cause = 0;
    while ((cause = pthread_mutex_trylock(mutex)) == EBUSY) {
        if (!threads_wait(mutex, deadline)) {
            return ETIMEDOUT;
        }
    }
    return cause;
}

/* A callback runs on the main thread, so it cannot wait for that to unlock. It borrows the lock. */
static const pthread_mutex_t *borrowed;

EXPORT int pthread_mutex_lock(pthread_mutex_t *mutex) {
    if (clock_is_in_callback() && borrowed == NULL && mutex->__data.__lock != 0 &&
        mutex->__data.__owner == threads_main_id()) {
        borrowed = mutex;
        return 0;
    }

    return threads_exist() ? lock_by(mutex, FOREVER) : REAL(pthread_mutex_lock)(mutex);
}

EXPORT int pthread_mutex_timedlock(pthread_mutex_t *restrict mutex,
                                   const struct timespec *restrict time) {
    return lock_by(mutex, clock_deadline(time));
}

EXPORT int pthread_mutex_clocklock(pthread_mutex_t *restrict mutex, clockid_t which,
                                   const struct timespec *restrict time) {
    (void)which;
    return lock_by(mutex, clock_deadline(time));
}

EXPORT int pthread_mutex_unlock(pthread_mutex_t *mutex) {
    if (mutex == borrowed) {
        borrowed = NULL;
        return 0;
    }

    threads_wake(mutex, true);
    return REAL(pthread_mutex_unlock)(mutex);
}

static int lock_shared(pthread_rwlock_t *lock, int (*try_it)(pthread_rwlock_t *lock)) {
    int cause = 0;
    while ((cause = try_it(lock)) == EBUSY) {
        threads_wait(lock, FOREVER);
    }
    return cause;
}

EXPORT int pthread_rwlock_rdlock(pthread_rwlock_t *lock) {
    return lock_shared(lock, pthread_rwlock_tryrdlock);
}

EXPORT int pthread_rwlock_wrlock(pthread_rwlock_t *lock) {
    return lock_shared(lock, pthread_rwlock_trywrlock);
}

EXPORT int pthread_rwlock_unlock(pthread_rwlock_t *lock) {
    threads_wake(lock, true);
    return REAL(pthread_rwlock_unlock)(lock);
}

static int wait_by(const pthread_cond_t *condition, pthread_mutex_t *mutex, uint64_t deadline) {

    pthread_mutex_unlock(mutex);
    const bool was_woken = threads_wait(condition, deadline);
    pthread_mutex_lock(mutex);
    return was_woken ? 0 : ETIMEDOUT;
}

EXPORT int pthread_cond_wait(pthread_cond_t *restrict condition, pthread_mutex_t *restrict mutex) {
    return wait_by(condition, mutex, FOREVER);
}

EXPORT int pthread_cond_timedwait(pthread_cond_t *restrict condition,
                                  pthread_mutex_t *restrict mutex,
                                  const struct timespec *restrict time) {
    return wait_by(condition, mutex, clock_deadline(time));
}

EXPORT int pthread_cond_clockwait(pthread_cond_t *restrict condition,
                                  pthread_mutex_t *restrict mutex, clockid_t which,
                                  const struct timespec *restrict time) {
    (void)which;
    return wait_by(condition, mutex, clock_deadline(time));
}

EXPORT int pthread_cond_signal(pthread_cond_t *condition) {
    threads_wake(condition, false);
    return 0;
}

EXPORT int pthread_cond_broadcast(pthread_cond_t *condition) {
    threads_wake(condition, true);
    return 0;
}

static int take_by(sem_t *semaphore, uint64_t deadline) {
    while (sem_trywait(semaphore) != 0) {
        if (!threads_wait(semaphore, deadline)) {
            errno = ETIMEDOUT;
            return -1;
        }
    }
    return 0;
}

EXPORT int sem_wait(sem_t *semaphore) {
    return take_by(semaphore, FOREVER);
}

EXPORT int sem_timedwait(sem_t *restrict semaphore, const struct timespec *restrict time) {
    return take_by(semaphore, clock_deadline(time));
}

EXPORT int sem_clockwait(sem_t *restrict semaphore, clockid_t which,
                         const struct timespec *restrict time) {
    (void)which;
    return take_by(semaphore, clock_deadline(time));
}

EXPORT int sem_post(sem_t *semaphore) {
    threads_wake(semaphore, true);
    return REAL(sem_post)(semaphore);
}

/* The C library sets the lowest bit while the function runs. */
EXPORT int pthread_once(pthread_once_t *once, void (*run)(void)) {
    while ((*once & 1) != 0) {
        clock_sleep(0);
    }
    return REAL(pthread_once)(once, run);
}

/* In place of the C library's own. */
typedef struct barrier {
    unsigned needed, arrived;
} barrier;

EXPORT int pthread_barrier_init(pthread_barrier_t *restrict room,
                                const pthread_barrierattr_t *restrict asked, unsigned count) {
    (void)asked;
    *(barrier *)room = (barrier){count};
    return 0;
}

EXPORT int pthread_barrier_wait(pthread_barrier_t *room) {
    barrier *own = (barrier *)room;
    if (++own->arrived < own->needed) {
        threads_wait(room, FOREVER);
        return 0;
    }
    own->arrived = 0;
    threads_wake(room, true);
    return PTHREAD_BARRIER_SERIAL_THREAD;
}

EXPORT int pthread_barrier_destroy(pthread_barrier_t *room) {
    (void)room;
    return 0;
}

static long wait_on_word(const uint32_t *word, uint32_t expected, uint64_t deadline) {
    errno = *word != expected ? EAGAIN : ETIMEDOUT;
    return *word == expected && threads_wait(word, deadline) ? 0 : -1;
}

/* GLib, C++ and Rust make their locks of futexes themselves, and some ask the time this way. */
EXPORT long syscall(long number, ...) {
    va_list list;
    va_start(list, number);
    void *words[6];
    for (size_t i = 0; i < RP_COUNT(words); i++) {
        words[i] = va_arg(list, void *);
    }
    va_end(list);
    if (number == SYS_clock_gettime) {
        return clock_gettime((clockid_t)(intptr_t)words[0], words[1]);
    }
    const int operation = number == SYS_futex ? (int)(intptr_t)words[1] & FUTEX_CMD_MASK : -1;
    const uint32_t value = (uint32_t)(uintptr_t)words[2];
    const struct timespec *time = words[3];
    if (operation == FUTEX_WAKE || operation == FUTEX_WAKE_BITSET) {
        threads_wake(words[0], value > 1);
        return 0;
    }
    if (operation == FUTEX_WAIT || operation == FUTEX_WAIT_BITSET) {
        return wait_on_word(words[0], value,
                            time == NULL              ? FOREVER
                            : operation == FUTEX_WAIT ? clock_now() + clock_length(time)
                                                      : clock_deadline(time));
    }
    return REAL(syscall)(number, words[0], words[1], words[2], words[3], words[4], words[5]);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
