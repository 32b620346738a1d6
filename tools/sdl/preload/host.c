/* Taking turns with reprise-sdl, and copying the process for it. */
#include "preload.h"

#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <sched.h>
#include <signal.h>
#include <stdarg.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static link_memory *memory;

static void map_memory(void) {
    memory = mmap(memory, sizeof *memory, PROT_READ | PROT_WRITE,
                  MAP_SHARED | (memory != NULL ? MAP_FIXED : 0), LINK_MEMORY, 0);
    if (memory == MAP_FAILED) {
        _exit(RP_ENVIRONMENT);
    }
}

/* Another library's constructor may call in before ours has run. */
link_memory *host_memory(void) {
    if (memory == NULL) {
        map_memory();
    }
    return memory;
}

/* An error's exit counts as a crash. Making it one here gives it a stack. */
static void crash_on_failure(int code, void *context) {
    (void)context;
    if (code != 0 && memory->width > 0 && memory->process == syscall(SYS_getpid)) {
        fprintf(stderr, "exit code %d\n", code);
        fflush(NULL);
        abort();
    }
}

static __attribute__((constructor)) void report_in(void) {
    host_memory()->is_loaded = true;
    srand((unsigned)memory->seed + 1); /* NOLINT(cert-msc32-c,cert-msc51-cpp): 0 means 1 */
    rp_backtrace_on_fault(&memory->backtrace);
    on_exit(crash_on_failure, NULL);
}

static int note_bias(struct dl_phdr_info *program, size_t size, void *context) {
    (void)size, (void)context;
    memory->bias = program->dlpi_addr;
    return 1;
}

void host_claim(void) {
    if (host_memory()->process != 0) {
        host_refuse("it uses SDL in two processes, and only one can be followed");
    }
    memory->process = (int32_t)syscall(SYS_getpid);
    dl_iterate_phdr(note_bias, NULL);
    clock_start_ticks();
}

void host_refuse(const char *format, ...) {
    RP_PRINT_ARGUMENTS(host_memory()->refusal, sizeof memory->refusal, format);
    _exit(RP_BAD_INPUT);
}

static void answer(link_message message) {
    send(LINK_SOCKET, &(uint8_t){(uint8_t)message}, 1, MSG_NOSIGNAL);
}

/* A copy would share each file's offset with the original. A pipe cannot be copied at all. */
static bool reopen(int descriptor) {
    const int flags = fcntl(descriptor, F_GETFL);
    struct stat facts;
    if (flags < 0) {
        return true;
    }
    if (fstat(descriptor, &facts) != 0 || S_ISCHR(facts.st_mode)) {
        return S_ISCHR(facts.st_mode);
    }
    if (!S_ISREG(facts.st_mode) && !S_ISDIR(facts.st_mode)) {
        return false;
    }
    const int again =
        open(rp_word_format("/proc/self/fd/%d", descriptor).text, flags & (O_ACCMODE | O_APPEND));
    const bool reopened =
        again >= 0 && lseek(again, lseek(descriptor, 0, SEEK_CUR), SEEK_SET) >= 0 &&
        dup3(again, descriptor, fcntl(descriptor, F_GETFD) > 0 ? O_CLOEXEC : 0) >= 0;
    close(again);
    return reopened;
}

static void become_copy(const int descriptors[2]) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setsid();
    dup2(descriptors[0], LINK_SOCKET);
    dup2(descriptors[1], LINK_MEMORY);
    close(descriptors[0]);
    close(descriptors[1]);
    map_memory();
    memory->process = (int32_t)syscall(SYS_getpid);
    bool is_whole = true;
    for (int descriptor = STDERR_FILENO + 1; is_whole && descriptor < LINK_SOCKET; descriptor++) {
        is_whole = reopen(descriptor);
    }
    answer(is_whole ? LINK_READY : LINK_CANNOT);
}

/* Not `fork`, which would change the thread's id under the mutexes that it holds. */
static void copy(const int descriptors[2]) {
    if (syscall(SYS_clone, CLONE_PARENT | SIGCHLD, 0, 0, 0, 0) == 0) {
        become_copy(descriptors);
    } else {
        close(descriptors[0]);
        close(descriptors[1]);
    }
}

void host_end_tick(void) {
    const int game_errno = errno;
    answer(LINK_READY);
    for (uint8_t order = LINK_READY; order != LINK_RUN;) {
        int descriptors[2];
        _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof descriptors)];
        struct msghdr message = {.msg_iov = &(struct iovec){&order, 1},
                                 .msg_iovlen = 1,
                                 .msg_control = control,
                                 .msg_controllen = sizeof control};
        const ssize_t size = recvmsg(LINK_SOCKET, &message, 0);
        if (size == 0 || (size < 0 && errno != EINTR)) {
            _exit(0);
        }
        if (size > 0 && order == LINK_COPY && message.msg_controllen > 0) {
            memcpy(descriptors, CMSG_DATA((struct cmsghdr *)control), sizeof descriptors);
            copy(descriptors);
        }
    }
    errno = game_errno;
}
