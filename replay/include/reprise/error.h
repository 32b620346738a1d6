/* A call that can fail returns false or NULL, and leaves a sentence in an rp_error. */
#ifndef REPRISE_ERROR_H
#define REPRISE_ERROR_H

/* These are the program's exit codes. */
typedef enum rp_status {
    RP_OK = 0,
    RP_DIVERGED = 1,
    RP_USAGE = 2,
    RP_BAD_INPUT = 3,
    RP_UNFINISHED = 4,
    RP_CRASHED = 5,
    RP_ENVIRONMENT = 6,
} rp_status;

enum { RP_MESSAGE_SIZE = 1024 };

typedef struct rp_error {
    rp_status status;
    char message[RP_MESSAGE_SIZE];
} rp_error;

#endif
