/* Other programs. They are started from an argument vector, never through a shell. */
#ifndef RP_OS_PROGRAM_H
#define RP_OS_PROGRAM_H

#include "core/bytes.h"
#include "core/error.h"

/* Runs `arguments` (ending in NULL) to its end, and replaces `output` with what it printed. Fails
 * with RP_ENVIRONMENT if it cannot start, and with RP_BAD_INPUT unless it exits with 0. */
bool rp_program_run(const char *const *arguments, rp_buffer *output, rp_error *error);

/* Runs this process's own command line again, silently and with one more environment variable.
 * Unlike a fork, that shares no memory and no addresses with this process. False unless the line
 * ends in the words of `ending`, and the program then starts and exits with 0. */
bool rp_program_run_again(char *const *ending, size_t count, const char *variable,
                          const char *value);

/* What a program reads from one of its pipes. */
typedef struct rp_feed {
    /* Lends the next bytes until it is called again. None is the end. */
    bool (*next)(void *context, rp_span *bytes, rp_error *error);
    void *context;
} rp_feed;

enum { RP_MOST_FEEDS = 2, RP_FIRST_FEED = 3 };

/* Runs a program to its end, with the feeds as its descriptors from RP_FIRST_FEED up. Each is asked
 * for more when the program wants it, so the program may read them in any order. If a feed fails,
 * the program is killed. If the program fails, that is RP_ENVIRONMENT, in its own words. */
bool rp_program_feed(const char *const *arguments, const rp_feed *feeds, size_t count,
                     bool *missing, rp_error *error);

#endif
