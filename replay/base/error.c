#include "base/error.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

void rp_error_set(rp_error *error, rp_status status, const char *format, ...) {
    rp_error made = {.status = status}; /* apart, since an argument may be the old message */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.message, sizeof made.message, format, arguments);
    va_end(arguments);
    *error = made;
}

void rp_error_place(rp_error *error, const char *format, ...) {
    rp_error placed = {.status = error->status};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(placed.message, sizeof placed.message, format, arguments);
    va_end(arguments);
    rp_text_append(placed.message, sizeof placed.message, ": %s", error->message);
    *error = placed;
}

const char *rp_error_cause(const rp_error *error) {
    const char *colon = strrchr(error->message, ':');
    return colon != NULL && colon[1] == ' ' ? colon + 2 : error->message;
}

rp_status rp_status_worse(rp_status a, rp_status b) {
    static const uint8_t gravity[] = {
        [RP_OK] = 0,      [RP_UNFINISHED] = 1,  [RP_BAD_INPUT] = 2, [RP_DIVERGED] = 3,
        [RP_CRASHED] = 4, [RP_ENVIRONMENT] = 5, [RP_USAGE] = 6,
    };
    return gravity[b] > gravity[a] ? b : a;
}
