/* Which system calls the game may make. It can open nothing by itself: each call that takes a path
 * waits for reprise-sdl to answer it. */
#pragma once

typedef struct sock_fprog sandbox;

/* NULL if they cannot be made. */
const sandbox *sandbox_rules(void);

/* For good, and for all that this process starts. Gives the descriptor on which the calls arrive,
 * or -1. It also keeps a setgid program from dropping the library. */
int sandbox_enter(const sandbox *rules);
