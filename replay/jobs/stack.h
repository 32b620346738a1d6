/* The game's call stack in words: a line a call, innermost first, as "FUNCTION FILE:LINE". */
#pragma once

#include "platform/platform.h"

typedef struct rp_stack {
    char text[1024]; /* each line ends in a newline */
    bool is_whole;   /* it has come to the library's own calls, which are left out */
} rp_stack;

/* Adds the next call outwards. `place` is "FILE:LINE", or whatever is known instead. */
void rp_stack_add(rp_stack *stack, const char *function, const char *place);

/* Names the calls with addr2line. Without that, they are modules and addresses. */
rp_stack rp_stack_of(const rp_backtrace *trace);

/* Adds its lines, each after `indent`. */
void rp_stack_tell(const rp_stack *stack, const char *indent, rp_strings *lines);

/* The same for two crashes in one place, whatever led there. */
uint64_t rp_backtrace_signature(const rp_backtrace *trace);
