/* A machine's state as bytes, for seeking: the core's own save, and all that it leaves out. */
#pragma once

#include "libretro/machine.h"

/* For a core whose own state and save RAM have these sizes. */
size_t save_room(const machine *own, size_t state_size, size_t save_ram_size);

/* As rp_opaque has them. */
size_t save_write(const void *state, uint8_t *bytes, size_t room);
bool save_read(void *state, const uint8_t *bytes, size_t size);
