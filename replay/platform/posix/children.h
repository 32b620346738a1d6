/* Learning how a child process ended. */
#pragma once

#include <sys/types.h>

#include "base/base.h"

/* Call before starting a child. With SIGCHLD ignored, which a process inherits, the system would
 * throw its exit status away. */
void rp_children_keep_status(void);

typedef struct rp_child_end {
    bool succeeded;
    bool exited;  /* rather than being ended by a signal */
    int32_t code; /* of the exit, or the signal's number; -1 if someone else took the status */
} rp_child_end;

rp_child_end rp_child_wait(pid_t process);
