/* Reading a file of checked records, one at a time. Errors name the file. */
#pragma once

#include "base/record.h"
#include "format/lines.h"

/* Opens one of a demo's binary files, and reads the format from its header. */
rp_file *rp_records_open(const char *folder, const char *name, rp_file_kind kind, uint32_t *format,
                         rp_error *error);

/* Reads the record at `offset` and moves that past it. A NULL `payload` is skipped unchecked. */
rp_progress rp_records_next(rp_file *file, uint64_t *offset, rp_record *record, rp_buffer *payload,
                            rp_error *error);
