/* Paths, passed by value. One too long to hold is also too long for the system, which refuses it.
 */
#ifndef RP_OS_PATH_H
#define RP_OS_PATH_H

#include "core/error.h"

typedef struct rp_path {
    char text[4200];
} rp_path;

rp_path rp_path_format(const char *format, ...) RP_PRINTF(1);

/* The same path without slashes at its end. */
rp_path rp_path_of(const char *text);

rp_path rp_path_join(const char *folder, const char *name);

/* The folder that holds it: "." for a bare name. */
rp_path rp_path_parent(const char *path);

/* The part after the last slash. */
const char *rp_path_name(const char *path);

/* From here on a relative path starts in today's working folder, wherever a game moves that. */
void rp_path_pin_working_folder(void);
void rp_path_unpin_working_folder(void);

/* The path as the system must be given it, with the pinned folder in front if need be. */
rp_path rp_path_pinned(const char *path);

/* From the root, with links followed as far as the path exists. */
rp_path rp_path_absolute(const char *path);

/* Whether the absolute `path` is `folder`, or lies below it. */
bool rp_path_is_within(const char *path, const char *folder);

/* The running program's file. */
rp_path rp_path_of_program(void);

#endif
