#include "history/reading.h"

#include "check/telling.h"

rp_span rp_spot_bytes(rp_spot spot, const rp_session *session) {
    if (spot.key < 0) {
        return (rp_span){(const uint8_t *)session->state + spot.offset, spot.size};
    }
    const rp_slot *slot = &session->store.slots[spot.key];
    return spot.size > 0 ? (rp_span){(const uint8_t *)slot->value + spot.offset, spot.size}
                         : (rp_span){(const uint8_t *)&slot->present, sizeof slot->present};
}

bool rp_reading_parse(const rp_runtime *runtime, const char *text, rp_field_path *path,
                      rp_error *error) {
    if (!rp_field_path_parse(runtime, text, path, error)) {
        error->status = RP_USAGE;
        return false;
    }
    for (uint32_t i = 0; i < path->hop_count; i++) {
        if (path->hops[i].index == RP_ANY_ELEMENT) {
            return RP_FAIL(error, RP_USAGE, "%s is many values; give an index in place of [*]",
                           text);
        }
    }
    return true;
}

static void shut_out(rp_reading *reading, size_t offset, size_t size) {
    if (reading->is_there) {
        reading->gate = (rp_spot){reading->spot.key, offset, size};
        reading->is_there = false;
    }
}

rp_reading rp_reading_take(const rp_field_path *path, const rp_session *session) {
    rp_reading reading = {true, .spot = {path->key, .size = 1}};
    rp_spot *at = &reading.spot;
    if (path->key >= 0 && !session->store.slots[path->key].present) {
        shut_out(&reading, 0, 0);
    }
    for (const rp_hop *hop = path->hops; hop < path->hops + path->hop_count; hop++) {
        const rp_field *field = hop->field;
        const uint8_t *owner = rp_spot_bytes(*at, session).bytes;
        if (path->of_length && hop + 1 == path->hops + path->hop_count) {
            *at = (rp_spot){at->key, at->offset + field->length_offset, field->length_size};
            break;
        }
        if (field->kind == RP_KIND_UNION &&
            rp_union_arm(hop->owner, field, owner) != hop[1].field) {
            const rp_field *tag = rp_type_field(hop->owner, field->tag);
            shut_out(&reading, at->offset + tag->offset, tag->size);
        }
        if (hop->index >= rp_field_length(field, owner)) {
            shut_out(&reading, at->offset + field->length_offset, field->length_size);
        }
        *at =
            (rp_spot){at->key, at->offset + field->offset + hop->index * field->size, field->size};
    }
    reading.bits = rp_bits_load(rp_spot_bytes(*at, session).bytes, at->size);
    return reading;
}

rp_word rp_reading_tell(const rp_field_path *path, const rp_reading *reading) {
    const rp_field *leaf = rp_field_path_leaf(path);
    if (!reading->is_there) {
        return (rp_word){""};
    }
    if (reading->bits < rp_names_count(leaf->names)) {
        return rp_word_format("%s", leaf->names[reading->bits]);
    }
    json_t *value = rp_print_number(leaf->kind, leaf->size, NULL, reading->bits);
    const rp_literal literal = rp_literal_of(value);
    json_decref(value);
    return rp_tell_value(&literal);
}
