#include "os/program.h"

#include "core/memory.h"
#include "os/children.h"
#include "os/folder.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CHUNK = 16 << 10, MOST_OUTPUT = 256 << 20 };

static void read_all(int descriptor, rp_buffer *output) {
    output->size = 0;
    for (ssize_t got = 1; (got > 0 || (got < 0 && errno == EINTR)) && output->size < MOST_OUTPUT;) {
        got = read(descriptor, rp_buffer_extend(output, CHUNK), CHUNK);
        output->size -= CHUNK - (got > 0 ? (size_t)got : 0);
    }
}

/* Returns an errno value. */
static int spawn(pid_t *process, const char *program, const char *const *arguments,
                 posix_spawn_file_actions_t *actions) {
    const bool is_path = strchr(program, '/') != NULL;
    rp_children_keep_status();
    return posix_spawnp(process, is_path ? rp_path_pinned(program).text : program, actions, NULL,
                        (char *const *)arguments, environ);
}

static bool run(const char *program, const char *const *arguments, rp_buffer *output,
                rp_error *error) {
    int ends[2];
    if (pipe(ends) != 0) {
        return RP_FAIL(error, RP_ENVIRONMENT, "%s: cannot run: %s", arguments[0], strerror(errno));
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addclose(&actions, ends[0]);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t process = 0;
    const int cause = spawn(&process, program, arguments, &actions);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    read_all(ends[0], output);
    close(ends[0]);
    if (cause != 0) {
        return RP_FAIL(error, RP_ENVIRONMENT, "%s: cannot run: %s", arguments[0], strerror(cause));
    }
    const rp_child_end end = rp_child_wait(process);
    return end.succeeded || RP_FAIL(error, RP_BAD_INPUT, "'%s %s' failed with %s %d", arguments[0],
                                    arguments[1], end.exited ? "exit code" : "signal", end.code);
}

bool rp_program_run(const char *const *arguments, rp_buffer *output, rp_error *error) {
    return run(arguments[0], arguments, output, error);
}

static rp_strings own_command_line(void) {
    rp_strings words = {0};
    rp_buffer line = {0};
    const int descriptor = open("/proc/self/cmdline", O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        read_all(descriptor, &line);
        close(descriptor);
    }
    const size_t size = line.size;
    rp_buffer_add(&line, "", 1);
    for (size_t at = 0; at < size; at += strlen((const char *)line.bytes + at) + 1) {
        rp_strings_add(&words, (const char *)line.bytes + at);
    }
    rp_buffer_free(&line);
    return words;
}

bool rp_program_run_again(char *const *ending, size_t count, const char *variable,
                          const char *value) {
    rp_strings words = own_command_line();
    bool ran = words.count > count && count > 0;
    for (size_t i = 0; ran && i < count; i++) {
        ran = strcmp(words.items[words.count - count + i], ending[i]) == 0;
    }
    if (ran) {
        rp_buffer output = {0};
        rp_error ignored;
        *RP_PUSH(words.items, words.count) = NULL;
        setenv(variable, value, 1);
        ran = run(rp_path_of_program().text, (const char *const *)words.items, &output, &ignored);
        unsetenv(variable);
        rp_buffer_free(&output);
    }
    rp_strings_free(&words);
    return ran;
}

typedef struct fed_program {
    pid_t process;
    size_t count;
    struct pollfd pipes[RP_MOST_FEEDS + 1]; /* the feeds, then its standard error */
    rp_span pending[RP_MOST_FEEDS];
    char complaint[RP_MESSAGE_SIZE / 2];
} fed_program;

/* Both ends lie above the descriptors that the program is to get, and no program inherits them. */
static bool open_pipe(int ends[2]) {
    int low[2];
    if (pipe(low) != 0) {
        return false;
    }
    for (size_t i = 0; i < 2; i++) {
        ends[i] = fcntl(low[i], F_DUPFD_CLOEXEC, RP_FIRST_FEED + RP_MOST_FEEDS);
        close(low[i]);
    }
    return ends[0] >= 0 && ends[1] >= 0;
}

static void hang_up(struct pollfd *line) {
    if (line->fd >= 0) {
        close(line->fd);
    }
    line->fd = -1;
}

/* Returns an errno value. */
static int start_fed(fed_program *program, const char *const *arguments) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    struct pollfd theirs[RP_MOST_FEEDS + 1] = {{0}};
    int cause = 0;
    for (size_t i = 0; i <= program->count; i++) {
        const bool is_feed = i < program->count;
        int ends[2] = {-1, -1};
        cause = open_pipe(ends) ? cause : errno;
        theirs[i].fd = ends[!is_feed];
        program->pipes[i] = (struct pollfd){ends[is_feed], is_feed ? POLLOUT : POLLIN};
        if (cause == 0) {
            fcntl(ends[is_feed], F_SETFL, O_NONBLOCK);
            posix_spawn_file_actions_adddup2(&actions, theirs[i].fd,
                                             is_feed ? RP_FIRST_FEED + (int)i : STDERR_FILENO);
        }
    }
    if (cause == 0) {
        cause = spawn(&program->process, arguments[0], arguments, &actions);
    }
    posix_spawn_file_actions_destroy(&actions);
    for (size_t i = 0; i <= program->count; i++) {
        hang_up(&theirs[i]);
    }
    return cause;
}

static void hear_complaint(fed_program *program) {
    struct pollfd *line = &program->pipes[program->count];
    char text[sizeof program->complaint];
    const ssize_t got = read(line->fd, text, sizeof text);
    if (got > 0) {
        rp_text_append(program->complaint, sizeof program->complaint, "%.*s", (int)got, text);
    } else if (got == 0 || (errno != EINTR && errno != EAGAIN)) {
        hang_up(line);
    }
}

/* Sets `spurned` if the program has closed its end. */
static bool serve(struct pollfd *line, rp_span *pending, const rp_feed *feed, bool *spurned,
                  rp_error *error) {
    if (pending->size == 0 && !feed->next(feed->context, pending, error)) {
        return false;
    }
    const ssize_t put = pending->size > 0 ? write(line->fd, pending->bytes, pending->size) : 0;
    if (put > 0) {
        rp_span_take(pending, (size_t)put);
    } else if (put == 0 || (errno != EINTR && errno != EAGAIN)) {
        *spurned = *spurned || put < 0;
        hang_up(line);
    }
    return true;
}

static bool has_open_pipe(const fed_program *program) {
    bool open = false;
    for (size_t i = 0; i <= program->count; i++) {
        open = open || program->pipes[i].fd >= 0;
    }
    return open;
}

bool rp_program_feed(const char *const *arguments, const rp_feed *feeds, size_t count,
                     bool *missing, rp_error *error) {
    assert(count <= RP_MOST_FEEDS);
    fed_program program = {.count = count};
    const int cause = start_fed(&program, arguments);
    *missing = cause == ENOENT;
    bool going = cause == 0 || RP_FAIL(error, RP_ENVIRONMENT, "%s: cannot run: %s", arguments[0],
                                       strerror(cause));
    bool spurned = false;
    while (going && has_open_pipe(&program)) {
        if (poll(program.pipes, count + 1, -1) <= 0) {
            continue;
        }
        for (size_t i = 0; going && i < count; i++) {
            going = program.pipes[i].revents == 0 ||
                    serve(&program.pipes[i], &program.pending[i], &feeds[i], &spurned, error);
        }
        if (program.pipes[count].revents != 0) {
            hear_complaint(&program);
        }
    }
    if (!going && cause == 0) {
        kill(program.process, SIGKILL);
    }
    for (size_t i = 0; i <= count; i++) {
        hang_up(&program.pipes[i]);
    }
    const bool succeeded = cause == 0 && rp_child_wait(program.process).succeeded;
    const int first_line = (int)strcspn(program.complaint, "\r\n");
    return going && ((succeeded && !spurned) ||
                     RP_FAIL(error, RP_ENVIRONMENT, "%s %s%s%.*s", arguments[0],
                             succeeded ? "stopped reading" : "failed", first_line > 0 ? ": " : "",
                             first_line, program.complaint));
}
