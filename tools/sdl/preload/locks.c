/* Whatever would block a thread gives up its turn instead. */
#include "preload.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>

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

EXPORT int pthread_mutex_lock(pthread_mutex_t *mutex) {
    return threads_exist() ? lock_by(mutex, FOREVER) : REAL(pthread_mutex_lock)(mutex);
}

EXPORT int pthread_mutex_timedlock(pthread_mutex_t *restrict mutex,
                                   const struct timespec *restrict time) {
    return lock_by(mutex, clock_deadline(time));
}

EXPORT int pthread_mutex_unlock(pthread_mutex_t *mutex) {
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

EXPORT int sem_post(sem_t *semaphore) {
    threads_wake(semaphore, true);
    return REAL(sem_post)(semaphore);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
