/* Other programs. They are started from an argument vector, never through a shell. */
#ifndef RP_OS_PROGRAM_H
#define RP_OS_PROGRAM_H

#include "core/bytes.h"
#include "core/error.h"

/* Runs `arguments` (ending in NULL) to its end, and replaces `output` with what it printed. Fails
 * with RP_ENVIRONMENT if it cannot start, and with RP_BAD_INPUT unless it exits with 0. */
bool rp_program_run(const char *const *arguments, rp_buffer *output, rp_error *error);

#endif
