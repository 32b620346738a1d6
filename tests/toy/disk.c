/* The system calls that TOY_DISK breaks, as the linker has wrapped them. */
#include "toy.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>

int __real_close(int descriptor);
int __wrap_close(int descriptor);
int __real_rename(const char *from, const char *to);
int __wrap_rename(const char *from, const char *to);
int __real_unlink(const char *path);
int __wrap_unlink(const char *path);
int __real_rmdir(const char *path);
int __wrap_rmdir(const char *path);
long __real_syscall(long number, ...);
long __wrap_syscall(long number, int here, const char *from, int there, const char *to, int flags);

static bool closes_badly, cannot_swap;
static int64_t *calls_left; /* shared with the workers */

void disk_break(const char *how) {
    closes_badly = how != NULL && strcmp(how, "close") == 0;
    if (how != NULL && !closes_badly) {
        cannot_swap = how[0] == 'p';
        calls_left = mmap(NULL, sizeof *calls_left, PROT_READ | PROT_WRITE,
                          MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        *calls_left = strtol(strchr(how, ' '), NULL, 10);
    }
}

static void count_call(void) {
    if (calls_left != NULL && --*calls_left == 0) {
        raise(SIGKILL);
    }
}

int __wrap_close(int descriptor) {
    struct stat facts;
    const bool fails = closes_badly && fstat(descriptor, &facts) == 0 && S_ISREG(facts.st_mode) &&
                       (fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_WRONLY;
    const int result = __real_close(descriptor);
    errno = fails ? EDQUOT : errno;
    return fails ? -1 : result;
}

int __wrap_rename(const char *from, const char *to) {
    count_call();
    return __real_rename(from, to);
}

int __wrap_unlink(const char *path) {
    count_call();
    return __real_unlink(path);
}

int __wrap_rmdir(const char *path) {
    count_call();
    return __real_rmdir(path);
}

/* The library makes only one such call, which swaps two folders. */
long __wrap_syscall(long number, int here, const char *from, int there, const char *to, int flags) {
    count_call();
    errno = EINVAL;
    return cannot_swap ? -1 : __real_syscall(number, here, from, there, to, flags);
}
