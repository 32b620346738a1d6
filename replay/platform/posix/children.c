#include "children.h"

#include <errno.h>
#include <signal.h>
#include <sys/wait.h>

void rp_children_keep_status(void) {
    struct sigaction action;
    sigaction(SIGCHLD, NULL, &action);
    if (action.sa_handler == SIG_IGN) {
        action.sa_handler = SIG_DFL;
    }
    action.sa_flags &= ~SA_NOCLDWAIT;
    sigaction(SIGCHLD, &action, NULL);
}

rp_child_end rp_child_wait(pid_t process) {
    int status = 0;
    while (waitpid(process, &status, 0) < 0) {
        if (errno != EINTR) {
            return (rp_child_end){.exited = true, .code = -1};
        }
    }
    const bool exited = WIFEXITED(status);
    return (rp_child_end){status == 0, exited, exited ? WEXITSTATUS(status) : WTERMSIG(status)};
}
