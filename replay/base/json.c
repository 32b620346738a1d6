#include "base/json.h"

#include "base/limits.h"
#include "base/text.h"

#include <string.h>

json_t *rp_json_parse(rp_span text, rp_error *error) {
    if (rp_span_starts(text, "\xEF\xBB\xBF")) {
        rp_span_take(&text, 3);
    }
    json_error_t fault;
    json_t *value = json_loadb(text.size > 0 ? (const char *)text.bytes : "", text.size,
                               JSON_REJECT_DUPLICATES, &fault);
    if (value == NULL && (rp_span_starts(text, RP_CONFLICT_MARKER) ||
                          rp_span_contains(text, "\n" RP_CONFLICT_MARKER))) {
        rp_error_set(error, RP_BAD_INPUT, RP_CONFLICT_MESSAGE);
    } else if (value == NULL) {
        rp_error_set(error, RP_BAD_INPUT, "it is damaged: line %d is not JSON (%s)", fault.line,
                     fault.text);
    }
    return value;
}

json_t *rp_json_parse_schema(rp_span text, rp_error *error) {
    if (text.size > RP_LIMIT_SCHEMA_SIZE) {
        rp_error_set(error, RP_BAD_INPUT, "its schema is past the schema size limit of %d bytes",
                     RP_LIMIT_SCHEMA_SIZE);
        return NULL;
    }
    return rp_json_parse(text, error);
}

static int add_text(const char *text, size_t size, void *out) {
    rp_buffer_add(out, text, size);
    return 0;
}

void rp_json_add_canonical(rp_buffer *out, const json_t *value) {
    json_dump_callback(value, add_text, out, JSON_COMPACT | JSON_SORT_KEYS);
}

void rp_json_add_readable(rp_buffer *out, const json_t *value) {
    json_dump_callback(value, add_text, out, JSON_INDENT(2));
    rp_buffer_add(out, "\n", 1);
}

json_t *rp_json_text(const char *text) {
    rp_buffer clean = {0};
    while (*text != '\0') {
        const char *start = text;
        if (rp_text_take_character(&text) == 0xFFFD) {
            rp_buffer_add(&clean, "\xEF\xBF\xBD", 3);
        } else {
            rp_buffer_add(&clean, start, (size_t)(text - start));
        }
    }
    rp_buffer_add(&clean, "", 1);
    json_t *string = json_string((const char *)clean.bytes);
    rp_buffer_free(&clean);
    return string;
}

json_t *rp_json_names(const char *const *names) {
    json_t *array = json_array();
    for (; *names != NULL; names++) {
        json_array_append_new(array, json_string(*names));
    }
    return array;
}
