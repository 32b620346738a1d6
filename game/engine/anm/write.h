/* Writing an ANM1 pack. Only the packer does. */
#pragma once

#include "anm/layout.h"
#include "base/base.h"

typedef struct anm_entry {
    int32_t frames, ticks, width, height, anchor_x, anchor_y;
} anm_entry;

/* The two halves of a pack, as they grow. An entry's pixels follow those of the one before. */
typedef struct anm_writer {
    rp_buffer entries, pixels;
} anm_writer;

void anm_add_entry(anm_writer *pack, const char *name, anm_entry facts);
bool anm_write(const anm_writer *pack, rp_buffer *out, rp_error *error);
