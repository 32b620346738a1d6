/* cmocka, with the headers that it needs before it. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#define TEST(name) static void name(__attribute__((unused)) void **unused)

/* A test file that calls this is registered twice: short, and with the label `long`. */
static inline uint64_t short_or_long(uint64_t short_count, uint64_t long_count) {
    return getenv("REPRISE_LONG") != NULL ? long_count : short_count;
}
