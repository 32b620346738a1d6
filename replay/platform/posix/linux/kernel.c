#include "posix/linux/linux.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { SECOND = 1000000, EXCHANGE = 1 << 1 /* RENAME_EXCHANGE, which musl lacks */ };

bool rp_require_linux(const char *what, rp_error *error) {
    (void)what, (void)error;
    return true;
}

rp_word rp_system_line(const char *path) {
    rp_word line = {{0}};
    FILE *file = fopen(path, "re");
    if (file != NULL) {
        if (fgets(line.text, sizeof line.text, file) == NULL) {
            line.text[0] = '\0';
        }
        fclose(file);
    }
    return line;
}

rp_path rp_path_of_program(void) {
    return rp_path_absolute("/proc/self/exe");
}

rp_strings rp_os_command_line(void) {
    rp_strings line = {0};
    FILE *file = fopen("/proc/self/cmdline", "re");
    char *word = NULL;
    for (size_t room = 0; file != NULL && getdelim(&word, &room, '\0', file) > 0;) {
        rp_strings_add(&line, word);
    }
    free(word);
    if (file != NULL) {
        fclose(file);
    }
    return line;
}

bool rp_os_exchange(const char *first, const char *second) {
    return syscall(SYS_renameat2, AT_FDCWD, rp_path_pinned(first).text, AT_FDCWD,
                   rp_path_pinned(second).text, EXCHANGE) == 0;
}

void rp_kernel_end_with_parent(void) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

void *rp_uninherited_new(size_t size) {
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) {
        abort();
    }
    madvise(memory, size, MADV_DONTFORK);
    return memory;
}

void rp_uninherited_free(void *memory, size_t size) {
    munmap(memory, size);
}

int rp_kernel_memory_file(void) {
    return memfd_create("job", 0);
}

/* Whether no thread of it wants a core, and none is stopped. */
static bool is_asleep(pid_t process) {
    const rp_word folder = rp_word_format("/proc/%d/task", (int)process);
    rp_strings threads;
    rp_folder_list(folder.text, &threads, RP_UNTOLD);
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

rp_usage rp_usage_of(int32_t process_id) {
    clockid_t clock = 0;
    struct timespec used = {0};
    if (clock_getcpuclockid(process_id, &clock) == 0) {
        clock_gettime(clock, &used);
    }
    return (rp_usage){(uint64_t)used.tv_sec * SECOND + (uint64_t)used.tv_nsec / 1000,
                      is_asleep(process_id)};
}

rp_thread_usage rp_kernel_thread_usage(void) {
    struct rusage used;
    getrusage(RUSAGE_THREAD, &used);
    const int64_t microseconds = (int64_t)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * SECOND +
                                 used.ru_utime.tv_usec + used.ru_stime.tv_usec;
    return (rp_thread_usage){(uint64_t)microseconds, used.ru_nvcsw};
}
