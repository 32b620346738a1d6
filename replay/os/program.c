#include "os/program.h"

#include <errno.h>
#include <fcntl.h>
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
    int status = 0;
    while (waitpid(process, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0 || RP_FAIL(error, RP_BAD_INPUT, "'%s %s' failed with %s %d", arguments[0],
                                  arguments[1], WIFEXITED(status) ? "exit code" : "signal",
                                  WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status));
}
