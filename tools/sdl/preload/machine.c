/* The same user, process and machine for every run, and memory that starts as zeros. */
#include "preload.h"

#include <malloc.h>
#include <pwd.h>
#include <signal.h>
#include <sys/random.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <unistd.h>

enum { MEMORY_PAGES = 1 << 20 };

static struct passwd player = {LINK_USER, "x",       LINK_USER_ID, LINK_USER_ID,
                               LINK_USER, LINK_HOME, "/bin/sh"};

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved */

EXPORT uid_t getuid(void) {
    return LINK_USER_ID;
}

EXPORT uid_t geteuid(void) __attribute__((alias("getuid")));
EXPORT gid_t getgid(void) __attribute__((alias("getuid")));
EXPORT gid_t getegid(void) __attribute__((alias("getuid")));

EXPORT struct passwd *getpwuid(uid_t user) {
    (void)user;
    return &player;
}

EXPORT struct passwd *getpwnam(const char *name) {
    (void)name;
    return &player;
}

/* NOLINTNEXTLINE(readability-non-const-parameter) */
EXPORT int getpwuid_r(uid_t user, struct passwd *restrict entry, char *restrict room, size_t size,
                      struct passwd **restrict found) {
    (void)user, (void)room, (void)size;
    *entry = player;
    *found = entry;
    return 0;
}

EXPORT char *getlogin(void) {
    return player.pw_name;
}

EXPORT pid_t getpid(void) {
    return LINK_PROCESS_ID;
}

EXPORT pid_t gettid(void) {
    return LINK_PROCESS_ID + (pid_t)threads_number();
}

EXPORT int sysinfo(struct sysinfo *facts) {
    *facts = (struct sysinfo){(long)(clock_now() / SECOND), .totalram = MEMORY_PAGES,
                              .freeram = MEMORY_PAGES, .procs = 1, .mem_unit = 4096};
    return 0;
}

EXPORT pid_t getppid(void) {
    return LINK_PROCESS_ID - 1;
}

EXPORT int kill(pid_t process, int number) {
    return REAL(kill)(process == LINK_PROCESS_ID ? (pid_t)syscall(SYS_getpid) : process, number);
}

EXPORT int get_nprocs(void) {
    return 1;
}

EXPORT long sysconf(int name) {
    if (name == _SC_NPROCESSORS_ONLN || name == _SC_NPROCESSORS_CONF) {
        return 1;
    }
    return name == _SC_PHYS_PAGES || name == _SC_AVPHYS_PAGES ? MEMORY_PAGES : REAL(sysconf)(name);
}

/* What was in the heap can reach pixels, and it depends on the machine's libraries. */
EXPORT void *malloc(size_t size) {
    return REAL(calloc)(1, size);
}

EXPORT void *realloc(void *block, size_t size) {
    const size_t before = malloc_usable_size(block);
    uint8_t *moved = REAL(realloc)(block, size);
    const size_t after = malloc_usable_size(moved);
    if (after > before) {
        memset(moved + before, 0, after - before);
    }
    return moved;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

/* std::random_device asks the processor itself. The system call is seeded. */
EXPORT unsigned random_device_value(void) __asm__("_ZNSt13random_device9_M_getvalEv");

unsigned random_device_value(void) {
    unsigned value = 0;
    return getrandom(&value, sizeof value, 0) > 0 ? value : 0;
}
