#include "process/sandbox.h"

#include "process/calls.h"

#include <errno.h>
#include <linux/filter.h>
#include <seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

/* These reach only the process itself, and descriptors that it was given. */
static const char allowed[] =
    "read write readv writev pread64 pwrite64 preadv pwritev lseek close close_range dup dup2 dup3 "
    "fcntl ftruncate fallocate sendfile copy_file_range fadvise64 readahead  pipe pipe2 "
    "eventfd2 memfd_create poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait "
    "epoll_pwait sendto sendmsg recvmsg mmap munmap mprotect mremap madvise mincore msync brk "
    "futex "
    "set_robust_list set_tid_address rseq arch_prctl prctl membarrier rt_sigaction rt_sigprocmask "
    "rt_sigreturn rt_sigsuspend sigaltstack restart_syscall exit exit_group wait4 waitid getpid "
    "getppid gettid getpgrp setsid getuid geteuid getgid getegid getresuid getresgid getgroups "
    "getrlimit getrusage getpriority sysinfo umask getcpu sched_yield sched_getaffinity "
    "sched_getparam sched_getscheduler sched_get_priority_min sched_get_priority_max clock_getres "
    "clock_gettime clock_nanosleep nanosleep";

/* These seem to succeed. */
static const char ignored[] =
    "chmod fchmod fchmodat chown fchown lchown fchownat utime utimes utimensat fsync fdatasync "
    "sync "
    "flock mlock munlock mlockall setuid setgid setreuid setregid setresuid setresgid setpgid "
    "setpriority sched_setscheduler sched_setparam sched_setaffinity";

static void add_all(scmp_filter_ctx filter, uint32_t action, const char *names) {
    for (; *(names += strspn(names, " ")) != '\0'; names += strcspn(names, " ")) {
        const rp_word name = rp_word_format("%.*s", (int)strcspn(names, " "), names);
        const int number = seccomp_syscall_resolve_name(name.text);
        assert(number != __NR_SCMP_ERROR);
        seccomp_rule_add(filter, action, number, 0); /* this processor may not have it */
    }
}

const sandbox *sandbox_rules(void) {
    static rp_buffer code;
    static sandbox rules;
    if (code.size == 0) {
        scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(ENOSYS));
        add_all(filter, SCMP_ACT_ALLOW, allowed);
        add_all(filter, SCMP_ACT_ERRNO(0), ignored);
        add_all(filter, SCMP_ACT_ERRNO(ENOTTY), "ioctl");
        seccomp_rule_add(filter, SCMP_ACT_ALLOW, SCMP_SYS(prlimit64), 1, SCMP_A0(SCMP_CMP_EQ, 0));
        for (size_t i = 0; call_name(i) != NULL; i++) {
            add_all(filter, SCMP_ACT_NOTIFY, call_name(i));
        }
        const int file = memory_file_new("rules", (rp_span){0});
        seccomp_export_bpf(filter, file);
        descriptor_read(file, &code);
        close(file);
        seccomp_release(filter);
        rules = (sandbox){(unsigned short)(code.size / sizeof *rules.filter), (void *)code.bytes};
    }
    return code.size > 0 ? &rules : NULL;
}

int sandbox_enter(const sandbox *rules) {
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) {
        return -1;
    }
    /* Otherwise the kernel turns off speculative stores, and the game runs slower. */
    return (int)syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                        SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_SPEC_ALLOW, rules);
}
