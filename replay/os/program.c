#include "os/program.h"

#include "core/text.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { CHUNK = 16 << 10, MOST_OUTPUT = 256 << 20 };

static void read_all(int descriptor, rp_buffer *output) {
    output->size = 0;
    for (ssize_t got = 1; (got > 0 || (got < 0 && errno == EINTR)) && output->size < MOST_OUTPUT;) {
        got = read(descriptor, rp_buffer_extend(output, CHUNK), CHUNK);
        output->size -= CHUNK - (got > 0 ? (size_t)got : 0);
    }
}

static int wait_for(pid_t process) {
    int status = 0;
    while (waitpid(process, &status, 0) < 0 && errno == EINTR) {
    }
    return status;
}

bool rp_program_run(const char *const *arguments, rp_buffer *output, rp_error *error) {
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
    const int cause =
        posix_spawnp(&process, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    read_all(ends[0], output);
    close(ends[0]);
    if (cause != 0) {
        return RP_FAIL(error, RP_ENVIRONMENT, "%s: cannot run: %s", arguments[0], strerror(cause));
    }
    const int status = wait_for(process);
    return status == 0 || RP_FAIL(error, RP_BAD_INPUT, "'%s %s' failed with %s %d", arguments[0],
                                  arguments[1], WIFEXITED(status) ? "exit code" : "signal",
                                  WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status));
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
        cause = posix_spawnp(&program->process, arguments[0], &actions, NULL,
                             (char *const *)arguments, environ);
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
    const int status = cause == 0 ? wait_for(program.process) : 0;
    const int first_line = (int)strcspn(program.complaint, "\r\n");
    return going && ((status == 0 && !spurned) ||
                     RP_FAIL(error, RP_ENVIRONMENT, "%s %s%s%.*s", arguments[0],
                             status == 0 ? "stopped reading" : "failed", first_line > 0 ? ": " : "",
                             first_line, program.complaint));
}
