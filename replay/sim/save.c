#include "sim/save.h"

#include "base/json.h"
#include "base/record.h"
#include "schema/encode.h"
#include "schema/table.h"
#include "schema/value.h"

void rp_save_encode(const rp_type *type, const void *value, rp_buffer *file) {
    rp_error error;
    json_t *source = rp_table_schema(type);
    rp_schema *schema = rp_schema_new(source, type, &error);
    assert(schema != NULL); /* the game's tables were checked when it was loaded */
    rp_encoder *plan = rp_encoder_new(schema);
    rp_save save = {0};
    rp_json_add_canonical(&save.schema, source);
    rp_encode(plan, value, &save.encoded);

    file->size = 0;
    rp_header_add(file, RP_FILE_SAVE);
    rp_record_add(file, RP_RECORD_SCHEMA, 0, rp_span_of(&save.schema), false);
    rp_record_add(file, RP_RECORD_VALUE, 0, rp_span_of(&save.encoded), false);

    rp_save_free(&save);
    rp_encoder_free(plan);
    rp_schema_free(schema);
    json_decref(source);
}

void rp_save_encode_absent(rp_buffer *file) {
    file->size = 0;
    rp_header_add(file, RP_FILE_SAVE);
    rp_record_add(file, RP_RECORD_ABSENT, 0, (rp_span){0}, false);
}

static bool take_record(rp_span *file, rp_record *record, rp_buffer *payload, rp_error *error) {
    return rp_record_read_head(rp_span_take(file, RP_RECORD_HEAD_SIZE), record, error) &&
           rp_record_read_payload(record, rp_span_take(file, record->stored_size), payload, error);
}

bool rp_save_parse(rp_span file, rp_save *save, rp_error *error) {
    *save = (rp_save){0};
    rp_record record;
    if (!rp_header_check(rp_span_take(&file, RP_HEADER_SIZE), RP_FILE_SAVE, error) ||
        !take_record(&file, &record, &save->schema, error)) {
        return false;
    }
    save->present = record.kind == RP_RECORD_SCHEMA;
    if (save->present && !take_record(&file, &record, &save->encoded, error)) {
        return false;
    }
    if (record.kind != (save->present ? RP_RECORD_VALUE : RP_RECORD_ABSENT) ||
        !rp_span_spent(&file)) {
        return RP_FAIL(error, RP_BAD_INPUT, "it is damaged: it holds more than a save");
    }
    return true;
}

void rp_save_free(rp_save *save) {
    rp_buffer_free(&save->schema);
    rp_buffer_free(&save->encoded);
}

static bool load_value(const rp_save *save, const rp_type *type, rp_unknown unknown, void *value,
                       rp_error *error) {
    if (!save->present) {
        rp_value_reset(type, value);
        return true;
    }
    json_t *source = rp_json_parse_schema(rp_span_of(&save->schema), error);
    rp_schema *schema = source != NULL ? rp_schema_new(source, type, error) : NULL;
    const bool loaded =
        schema != NULL && rp_decode(schema, rp_span_of(&save->encoded), unknown, value, error);
    rp_schema_free(schema);
    json_decref(source);
    return loaded;
}

bool rp_save_load(rp_span file, const rp_type *type, rp_unknown unknown, void *value, bool *present,
                  rp_error *error) {
    rp_save save;
    const bool loaded =
        rp_save_parse(file, &save, error) && load_value(&save, type, unknown, value, error);
    *present = save.present;
    rp_save_free(&save);
    return loaded;
}

bool rp_save_check(rp_span file, const rp_type *type, rp_unknown unknown, rp_error *error) {
    rp_save save;
    void *value = rp_allocate(1, type != NULL ? type->size : 0);
    const bool ok = rp_save_parse(file, &save, error) &&
                    (type == NULL || load_value(&save, type, unknown, value, error));
    free(value);
    rp_save_free(&save);
    return ok;
}

static bool encode_again(rp_span file, const rp_type *type, rp_buffer *again) {
    void *value = rp_allocate(1, type->size);
    const bool loaded = rp_save_load(file, type, RP_UNKNOWN_DROP, value, &(bool){false}, RP_UNTOLD);
    rp_save_encode(type, value, again);
    free(value);
    return loaded;
}

bool rp_saves_alike(rp_span a, rp_span b, const rp_type *type) {
    rp_buffer again[2] = {{0}};
    const bool alike = rp_span_equal(a, b) ||
                       (encode_again(a, type, &again[0]) && encode_again(b, type, &again[1]) &&
                        rp_span_equal(rp_span_of(&again[0]), rp_span_of(&again[1])));
    rp_buffer_free(&again[0]);
    rp_buffer_free(&again[1]);
    return alike;
}

bool rp_save_has_value(rp_span file) {
    rp_save save = {0};
    const bool has = file.size > 0 && rp_save_parse(file, &save, RP_UNTOLD) && save.present;
    rp_save_free(&save);
    return has;
}
