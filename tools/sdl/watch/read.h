/* From the program's bytes to the value. */
#pragma once

#include "watch/location.h"
#include "watch/shape.h"
#include "watch/watch.h"

/* `to` is zeroed, and stays so if the variable cannot be read. */
void read_variable(const shape *variable, const location *place, const watch_memory *memory,
                   uint8_t *to);
