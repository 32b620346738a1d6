#include "process/calls.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/uio.h>
#include <sys/utsname.h>
#include <unistd.h>

enum { MOST_RANDOM_BYTES = 1 << 20 };

static struct iovec remote(uint64_t address, size_t size) {
    return (struct iovec){(void *)(uintptr_t)address, size}; /* NOLINT(performance-no-int-to-ptr) */
}

bool memory_read(pid_t owner, uint64_t address, void *bytes, size_t size) {
    const struct iovec there = remote(address, size);
    return process_vm_readv(owner, &(struct iovec){bytes, size}, 1, &there, 1, 0) == (ssize_t)size;
}

int64_t call_write(const call *made, uint64_t address, const void *bytes, size_t size,
                   int64_t result) {
    const struct iovec there = remote(address, size);
    const struct iovec here = {(void *)bytes, size};
    return process_vm_writev(made->caller, &here, 1, &there, 1, 0) == (ssize_t)size ? result
                                                                                    : -EFAULT;
}

int64_t call_give(const call *made, int descriptor, bool closes_on_exec) {
    if (descriptor < 0) {
        return descriptor;
    }
    struct seccomp_notif_addfd gift = {made->id, 0, (uint32_t)descriptor, 0,
                                       closes_on_exec ? O_CLOEXEC : 0};
    int given = 0;
    while ((given = ioctl(made->game->calls, SECCOMP_IOCTL_NOTIF_ADDFD, &gift)) < 0 &&
           errno == EINTR) {
    }
    const int64_t result = given >= 0 ? given : -errno;
    close(descriptor);
    return result;
}

void call_random_bytes(process *game, rp_buffer *bytes, size_t size) {
    while (bytes->size < size) {
        rp_buffer_add_number(bytes, rp_random_next(&game->random), sizeof(uint32_t));
    }
    bytes->size = size;
}

static int64_t get_random(const call *made) {
    rp_buffer bytes = {0};
    call_random_bytes(made->game, &bytes,
                      made->arguments[1] < MOST_RANDOM_BYTES ? made->arguments[1]
                                                             : MOST_RANDOM_BYTES);
    const int64_t result =
        call_write(made, made->arguments[0], bytes.bytes, bytes.size, (int64_t)bytes.size);
    rp_buffer_free(&bytes);
    return result;
}

static int64_t name_machine(const call *made) {
    struct utsname real;
    struct utsname told = {"Linux", "localhost", "6.1.0", "#1"};
    uname(&real);
    memcpy(told.machine, real.machine, sizeof told.machine);
    return call_write(made, made->arguments[0], &told, sizeof told, 0);
}

static int64_t refuse(const call *made, const char *cause) {
    rp_error_set(&made->game->refusal, RP_BAD_INPUT, "%s", cause);
    return -EPERM;
}

/* Libraries try the desktop's local sockets, and do without. */
static int64_t open_socket(const call *made) {
    if (made->arguments[0] == AF_UNIX || made->arguments[0] == AF_NETLINK) {
        return -EACCES;
    }
    return refuse(made, "it opens a network socket, and what comes over that is not recorded");
}

static int64_t set_timer(const call *made) {
    return refuse(made, "it sets a timer of the system's, whose signals would come in real time");
}

static int64_t set_alarm(const call *made) {
    return made->arguments[0] == 0 ? 0 : set_timer(made);
}

/* A script may start the game. But nothing that a demo holds may choose what is run. */
static int64_t start_program(const call *made) {
    if (made->game->memory->process != 0) {
        return -EPERM;
    }
    if (made->game->files->has_read_a_save) {
        return refuse(made, "it starts a program after reading its settings; name that program");
    }
    return CALL_GOES_ON;
}

static int64_t replace_program(const call *made) {
    const int64_t answer = start_program(made);
    if (answer == CALL_GOES_ON && made->game->memory->is_loaded) {
        call_name_program(made);
    }
    return answer;
}

static int64_t start_task(const call *made) {
    if ((made->arguments[0] & CLONE_THREAD) == 0) {
        return made->game->is_being_copied ? CALL_GOES_ON : start_program(made);
    }
    return made->game->memory->is_starting_thread
               ? CALL_GOES_ON
               : refuse(made, "it starts a thread without pthread_create, which would race");
}

static int64_t send_signal(const call *made) {
    const rp_word own = rp_word_format("/proc/%d/task/%d", (int)made->arguments[0], made->caller);
    return access(own.text, F_OK) == 0 ? CALL_GOES_ON : -EPERM;
}

/* Where an old call lacks the folder of its "at" form: a bit for each such argument. */
enum { FIRST = 1, FIRST_AND_THIRD = 5 };

static const struct {
    const char *name;
    call_handler *handle;
    uint32_t lacks, count; /* `count` is given where the "at" form has more */
} handlers[] = {
    {"openat", call_open},
    {"open", call_open, FIRST},
    {"creat", call_create, FIRST},
    {"newfstatat", call_stat},
    {"stat", call_stat, FIRST, 3},
    {"lstat", call_stat, FIRST, 3},
    {"fstat", call_stat_descriptor},
    {"faccessat", call_access},
    {"faccessat2", call_access},
    {"access", call_access, FIRST},
    {"readlinkat", call_read_link},
    {"readlink", call_read_link, FIRST},
    {"mkdirat", call_make_folder},
    {"mkdir", call_make_folder, FIRST},
    {"unlinkat", call_remove},
    {"unlink", call_remove, FIRST, 2},
    {"rmdir", call_remove_folder, FIRST},
    {"renameat2", call_rename},
    {"renameat", call_rename, 0, 4},
    {"rename", call_rename, FIRST_AND_THIRD, 4},
    {"truncate", call_truncate, FIRST},
    {"getdents64", call_list},
    {"chdir", call_change_folder, FIRST},
    {"fchdir", call_change_to_descriptor},
    {"getcwd", call_get_folder},
    {"statfs", call_measure_disk},
    {"fstatfs", call_measure_disk},
    {"getrandom", get_random},
    {"uname", name_machine},
    {"socket", open_socket},
    {"alarm", set_alarm},
    {"setitimer", set_timer},
    {"timer_settime", set_timer},
    {"timerfd_create", set_timer},
    {"execve", replace_program},
    {"fork", start_program},
    {"vfork", start_program},
    {"clone", start_task},
    {"kill", send_signal},
    {"tgkill", send_signal},
};

const char *call_name(size_t index) {
    return index < RP_COUNT(handlers) ? handlers[index].name : NULL;
}

static int64_t handle(process *game, const struct seccomp_notif *notice) {
    static int numbers[RP_COUNT(handlers)];
    for (size_t i = 0; i < RP_COUNT(handlers); i++) {
        numbers[i] = numbers[i] != 0 ? numbers[i] : seccomp_syscall_resolve_name(handlers[i].name);
        if (numbers[i] != notice->data.nr) {
            continue;
        }
        call made = {game, notice->id, (pid_t)notice->pid};
        const size_t count = handlers[i].count > 0 ? handlers[i].count : RP_COUNT(made.arguments);
        for (size_t to = 0, from = 0; to < count; to++) {
            made.arguments[to] = (handlers[i].lacks >> to & 1U) != 0 ? (uint64_t)AT_FDCWD
                                                                     : notice->data.args[from++];
        }
        return handlers[i].handle(&made);
    }
    return -ENOSYS;
}

void call_serve(process *game) {
    struct seccomp_notif notice = {0};
    if (ioctl(game->calls, SECCOMP_IOCTL_NOTIF_RECV, &notice) != 0) {
        return;
    }
    const int64_t result = handle(game, &notice);
    struct seccomp_notif_resp answer = {notice.id};
    if (result == CALL_GOES_ON) {
        answer.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    } else if (result < 0) {
        answer.error = (int32_t)result;
    } else {
        answer.val = result;
    }
    while (ioctl(game->calls, SECCOMP_IOCTL_NOTIF_SEND, &answer) != 0 && errno == EINTR) {
    }
}
