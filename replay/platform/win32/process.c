#include "win32/child.h"
#include "win32/fault.h"

/* Tells a spawned worker the handle of its memory. */
#define VARIABLE "REPRISE_SPAWNED"

enum { MILLISECOND = 1000 };

struct rp_process {
    rp_child child;
    void *memory;
    uint64_t last_time;
};

void *rp_uninherited_new(size_t size) {
    return rp_allocate(1, size);
}

void rp_uninherited_free(void *memory, size_t size) {
    (void)size;
    free(memory);
}

bool rp_process_can_fork(void) {
    return false;
}

static rp_process *fail(rp_cause cause, rp_error *error) {
    rp_error_set(error, RP_ENVIRONMENT, "cannot start a worker process: %s",
                 cause == ENOTSUP ? "the program changed its own arguments, and Windows has no fork"
                                  : rp_os_explain(cause).text);
    return NULL;
}

rp_process *rp_process_fork(rp_span head, size_t size,
                            void (*run)(void *memory, const void *context), const void *context,
                            rp_error *error) {
    (void)head, (void)size, (void)run, (void)context;
    return fail(ENOSYS, error);
}

/* It always has standard error, as a fork would, for the words of an assertion. */
static rp_cause start(rp_child *child, HANDLE mapping, bool silent) {
    const rp_path program = rp_path_of_program();
    const rp_launch launch = {
        program.text,         GetCommandLineW(), silent ? NULL : rp_handle_of(stdout),
        rp_handle_of(stderr), mapping,           .is_worker = true};
    fflush(NULL);
    SetEnvironmentVariableA(VARIABLE, rp_word_format("%" PRIdPTR, (rp_handle)mapping).text);
    const rp_cause cause = rp_child_start(&launch, child);
    SetEnvironmentVariableA(VARIABLE, NULL);
    return cause;
}

rp_process *rp_process_spawn(rp_span head, size_t size, const rp_strings *words, bool silent,
                             rp_error *error) {
    if (!rp_process_can_spawn(words)) {
        return fail(ENOTSUP, error);
    }
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    HANDLE mapping = CreateFileMappingW(INVALID_HANDLE_VALUE, &inherited, PAGE_READWRITE,
                                        (DWORD)(size >> 32), (DWORD)size, NULL);
    if (mapping == NULL) {
        return fail(rp_cause_of(GetLastError()), error);
    }
    rp_process *process = rp_allocate(1, sizeof *process);
    process->memory = MapViewOfFile(mapping, FILE_MAP_WRITE, 0, 0, 0);
    rp_cause cause = rp_cause_unless(process->memory != NULL);
    if (process->memory != NULL) {
        memcpy(process->memory, head.bytes, head.size);
        cause = start(&process->child, mapping, silent);
    }
    CloseHandle(mapping);
    if (cause != 0) {
        rp_process_free(process);
        return fail(cause, error);
    }
    return process;
}

void *rp_process_inherit(void) {
    const char *text = getenv(VARIABLE);
    if (text == NULL) {
        return NULL;
    }
    HANDLE mapping = rp_to_system(strtoll(text, NULL, 10));
    void *memory = MapViewOfFile(mapping, FILE_MAP_WRITE, 0, 0, 0);
    if (memory == NULL) {
        _Exit(RP_ENVIRONMENT); /* never 0, lest a stray variable make a check seem to pass */
    }
    CloseHandle(mapping);
    rp_environment_set(VARIABLE, "");
    return memory;
}

void *rp_process_memory(const rp_process *process) {
    return process->memory;
}

/* One wait takes 64 handles. With more, each batch gets a short turn until the time is up. */
bool rp_process_wait(rp_process *const *processes, size_t count, uint32_t microseconds) {
    const uint64_t deadline = rp_microseconds() + microseconds;
    const DWORD turn = count > MAXIMUM_WAIT_OBJECTS ? microseconds > 0 : microseconds / MILLISECOND;
    do {
        for (size_t next = 0; next < count;) {
            HANDLE batch[MAXIMUM_WAIT_OBJECTS];
            DWORD size = 0;
            for (; next < count && size < MAXIMUM_WAIT_OBJECTS; next++) {
                if (processes[next] != NULL) {
                    batch[size++] = processes[next]->child.process;
                }
            }
            if (size == 0) {
                Sleep(turn);
            } else if (WaitForMultipleObjects(size, batch, FALSE, turn) < WAIT_OBJECT_0 + size) {
                return true;
            }
        }
    } while (count > MAXIMUM_WAIT_OBJECTS && rp_microseconds() < deadline);
    return false;
}

/* Of its first thread, which calls the game. While that waits for others, it is asleep. */
rp_usage rp_process_usage(rp_process *process) {
    return rp_thread_usage(process->child.thread, &process->last_time);
}

rp_word rp_process_end(rp_process *process, bool by_force) {
    const DWORD code = rp_child_wait(&process->child, by_force);
    const rp_word fault = rp_fault_name(code);
    return fault.text[0] != '\0' ? fault : rp_word_format("it called exit(%d)", (int)code);
}

void rp_process_free(rp_process *process) {
    if (process->memory != NULL) {
        UnmapViewOfFile(process->memory);
    }
    rp_child_close(&process->child);
    free(process);
}
