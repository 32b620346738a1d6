/* A function that can fail returns false or NULL, and leaves a sentence in an rp_error. */
#pragma once

#include <reprise/error.h>

#include <stdbool.h>

#include "base/text.h"

void rp_error_set(rp_error *error, rp_status status, const char *format, ...) RP_PRINTF(3);

/* Puts "PLACE: " in front of the message. */
void rp_error_place(rp_error *error, const char *format, ...) RP_PRINTF(2);

/* The end of the message, after the last place in it. */
const char *rp_error_cause(const rp_error *error);

/* Setting and placing as false expressions, for `return RP_FAIL(...)`. */
#define RP_FAIL(...) (rp_error_set(__VA_ARGS__), false)
#define RP_FAIL_AT(...) (rp_error_place(__VA_ARGS__), false)

/* Ends an error's message with the valid choices. The second is a false expression. */
void rp_error_add_choices(rp_error *error, const char *const *names);
#define RP_OFFER(error, names) (rp_error_add_choices((error), (names)), false)

/* The same, but of a long list it gives only the names that are most like `word`. */
void rp_error_add_nearest(rp_error *error, const char *word, const char *const *names);
#define RP_OFFER_NEAREST(error, word, names) (rp_error_add_nearest((error), (word), (names)), false)

/* For a call whose failure needs no words: it is harmless, or will be met again and told then. */
#define RP_UNTOLD (&(rp_error){RP_OK})

/* The one of two results that decides the exit code. */
rp_status rp_status_worse(rp_status a, rp_status b);

enum { RP_MAX_WARNINGS = 6 };

typedef struct rp_warnings {
    char items[RP_MAX_WARNINGS][400];
    uint32_t count;
} rp_warnings;

void rp_warn(rp_warnings *warnings, const char *format, ...) RP_PRINTF(2);

/* Of work that goes a piece at a time. */
typedef enum rp_progress { RP_FAILED, RP_GOT, RP_ENDED } rp_progress;
