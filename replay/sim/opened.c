#include "sim/opened.h"

#include <jansson.h>

void rp_opened_add(rp_buffer *list, const rp_opened *file) {
    rp_buffer_add_number(list, file->kind, 1);
    rp_buffer_add_number(list, file->size, sizeof file->size);
    rp_buffer_add_number(list, file->hash, sizeof file->hash);
    rp_buffer_add_piece(list, (rp_span){(const uint8_t *)file->name, strlen(file->name) + 1});
    rp_buffer_add_piece(list, file->contents);
}

bool rp_opened_take(rp_span *list, rp_opened *file) {
    file->kind = (rp_opened_kind)rp_span_take_number(list, 1);
    file->size = rp_span_take_number(list, sizeof file->size);
    file->hash = rp_span_take_number(list, sizeof file->hash);
    const rp_span name = rp_span_take_piece(list);
    file->name = (const char *)name.bytes;
    file->contents = rp_span_take_piece(list);
    return !list->overrun && file->kind <= RP_OPENED_HASHED && name.size > 0 &&
           memchr(name.bytes, 0, name.size) == name.bytes + name.size - 1 &&
           rp_opened_is_name(file->name) && file->contents.size <= RP_LIMIT_COPIED_FILE_SIZE;
}

bool rp_opened_is_name(const char *name) {
    for (const char *part = name;; part++) {
        const size_t length = strcspn(part, "/");
        if (length <= 2 && strspn(part, ".") == length) {
            return false;
        }
        part += length;
        if (*part == '\0') {
            return part - name <= RP_LIMIT_FILE_NAME_LENGTH;
        }
    }
}

bool rp_opened_is_personal(const char *name) {
    return rp_path_is_within(name, RP_PLACE_HOME) || rp_path_is_within(name, RP_PLACE_SCORES);
}

bool rp_opened_is_in_every_home(const char *name) {
    return rp_path_is_within(RP_PLACE_HOME "/.config", name) ||
           rp_path_is_within(RP_PLACE_HOME "/.local/share", name) ||
           strcmp(name, RP_PLACE_SCORES) == 0;
}

bool rp_opened_start_alike(rp_span found, rp_span given) {
    json_t *copies = json_object();
    rp_opened file;
    while (rp_opened_take(&given, &file)) {
        if (file.kind == RP_OPENED_COPIED) {
            json_object_set_new_nocheck(
                copies, file.name,
                json_stringn_nocheck((const char *)file.contents.bytes, file.contents.size));
        }
    }
    bool alike = true;
    while (alike && rp_opened_take(&found, &file)) {
        const json_t *copy = json_object_get(copies, file.name);
        const rp_span contents = {(const uint8_t *)json_string_value(copy),
                                  json_string_length(copy)};
        if (copy == NULL) {
            alike = file.kind != RP_OPENED_COPIED || !rp_opened_is_personal(file.name);
        } else {
            alike = file.kind == RP_OPENED_SIZED
                        ? file.size == contents.size
                        : file.kind == RP_OPENED_COPIED && rp_span_equal(file.contents, contents);
        }
    }
    json_decref(copies);
    return alike;
}
