#include "base/error.h"

#include <stdint.h>
#include <string.h>

void rp_error_set(rp_error *error, rp_status status, const char *format, ...) {
    rp_error made = {.status = status}; /* apart, since an argument may be the old message */
    RP_PRINT_ARGUMENTS(made.message, sizeof made.message, format);
    *error = made;
}

void rp_error_place(rp_error *error, const char *format, ...) {
    rp_error placed = {.status = error->status};
    RP_PRINT_ARGUMENTS(placed.message, sizeof placed.message, format);
    RP_APPEND(placed.message, ": %s", error->message);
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

void rp_error_add_choices(rp_error *error, const char *const *names) {
    const uint32_t count = rp_names_count(names);
    RP_APPEND(error->message, "%s", count == 0 ? "; this game has none" : "; choose from");
    for (uint32_t i = 0; i < count; i++) {
        RP_APPEND(error->message, "%s %s", i > 0 ? "," : "", names[i]);
    }
}

void rp_error_add_nearest(rp_error *error, const char *word, const char *const *names) {
    enum { LONG_LIST = 64, SHOWN = 6 };
    const uint32_t count = rp_names_count(names);
    if (count <= LONG_LIST) {
        rp_error_add_choices(error, names);
        return;
    }
    RP_APPEND(error->message, "; `describe` lists all %u, and the nearest are", count);
    uint64_t last = 0; /* a rank is 1 + the unlikeness, then the place in the list */
    for (uint32_t shown = 0; shown < SHOWN; shown++) {
        uint64_t best = UINT64_MAX;
        for (uint32_t i = 0; i < count; i++) {
            const uint64_t rank = (1 + (uint64_t)rp_text_unlikeness(word, names[i])) << 32 | i;
            best = rank > last && rank < best ? rank : best;
        }
        RP_APPEND(error->message, "%s %s", shown > 0 ? "," : "", names[(uint32_t)best]);
        last = best;
    }
}

void rp_warn(rp_warnings *warnings, const char *format, ...) {
    if (warnings->count < RP_MAX_WARNINGS) {
        RP_PRINT_ARGUMENTS(warnings->items[warnings->count++], sizeof warnings->items[0], format);
    }
}
