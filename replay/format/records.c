#include "format/records.h"

rp_file *rp_records_open(const char *folder, const char *name, rp_file_kind kind, uint32_t *format,
                         rp_error *error) {
    rp_file *file = rp_file_open(rp_path_join(folder, name).text, RP_LINKS_REFUSED, error);
    rp_span header;
    if (file != NULL && rp_file_read(file, 0, RP_HEADER_SIZE, &header, error)) {
        *format = rp_header_check(header, kind, error);
        if (*format > 0) {
            return file;
        }
        rp_error_place(error, "%s", rp_file_path(file));
    }
    rp_file_close(file);
    return NULL;
}

rp_progress rp_records_next(rp_file *file, uint64_t *offset, rp_record *record, rp_buffer *payload,
                            rp_error *error) {
    rp_span bytes;
    if (!rp_file_read(file, *offset, RP_RECORD_HEAD_SIZE, &bytes, error)) {
        return RP_FAILED;
    }
    if (bytes.size == 0) {
        return RP_ENDED;
    }
    bool read = rp_record_read_head(bytes, record, error);
    if (read && payload != NULL) {
        if (!rp_file_read(file, *offset + RP_RECORD_HEAD_SIZE, record->stored_size, &bytes,
                          error)) {
            return RP_FAILED;
        }
        read = rp_record_read_payload(record, bytes, payload, error);
    }
    if (!read) {
        rp_error_place(error, "%s", rp_file_path(file));
        return RP_FAILED;
    }
    *offset += RP_RECORD_HEAD_SIZE + record->stored_size;
    return RP_GOT;
}
