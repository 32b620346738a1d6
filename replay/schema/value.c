#include "schema/value.h"

rp_integer rp_integer_of(int64_t value) {
    return (rp_integer){(uint64_t)value, value < 0};
}

rp_integer rp_integer_widen(uint64_t bits, rp_kind kind, size_t size) {
    const uint64_t sign = UINT64_C(1) << (size * 8 - 1);
    if (kind == RP_KIND_SIGNED && (bits & sign) != 0) {
        return (rp_integer){bits | ~(sign - 1), true};
    }
    return (rp_integer){bits, false};
}

bool rp_integer_fits(rp_integer value, rp_kind kind, size_t size) {
    const uint64_t kept = value.bits & (UINT64_MAX >> (64 - size * 8));
    return rp_integer_compare(rp_integer_widen(kept, kind, size), value) == 0;
}

int32_t rp_integer_compare(rp_integer a, rp_integer b) {
    if (a.negative != b.negative) {
        return a.negative ? -1 : 1;
    }
    return (a.bits > b.bits) - (a.bits < b.bits);
}

rp_word rp_integer_word(rp_integer value) {
    return rp_word_format("%s%" PRIu64, value.negative ? "-" : "",
                          value.negative ? 0 - value.bits : value.bits);
}

typedef union scalar {
    uint8_t u8;
    uint16_t u16;
    uint32_t u32;
    uint64_t u64;
    float f32;
    double f64;
} scalar;

double rp_float_from_bits(uint64_t bits, size_t size) {
    return size == sizeof(float) ? (double)(scalar){.u32 = (uint32_t)bits}.f32
                                 : (scalar){.u64 = bits}.f64;
}

uint64_t rp_bits_load(const void *at, size_t size) {
    scalar value;
    switch (size) {
    case 1:
        return *(const uint8_t *)at;
    case 2:
        memcpy(&value, at, 2);
        return value.u16;
    case 4:
        memcpy(&value, at, 4);
        return value.u32;
    default:
        memcpy(&value, at, 8);
        return value.u64;
    }
}

void rp_bits_store(void *at, size_t size, uint64_t bits) {
    scalar value = {.u64 = bits};
    if (size == 1) {
        value.u8 = (uint8_t)bits;
    } else if (size == 2) {
        value.u16 = (uint16_t)bits;
    } else if (size == 4) {
        value.u32 = (uint32_t)bits;
    }
    memcpy(at, &value, size);
}

static uint64_t stated_length(const rp_field *field, const uint8_t *owner) {
    return rp_bits_load(owner + field->length_offset, field->length_size);
}

size_t rp_field_length(const rp_field *field, const void *owner) {
    if (field->length_size == 0) {
        return field->count > 0 ? field->count : 1;
    }
    const uint64_t length = stated_length(field, owner);
    return length < field->count ? (size_t)length : field->count;
}

const rp_field *rp_type_field(const rp_type *type, const char *name) {
    for (size_t i = 0; i < type->field_count; i++) {
        if (strcmp(type->fields[i].name, name) == 0) {
            return &type->fields[i];
        }
    }
    return NULL;
}

const rp_field *rp_type_field_once_named(const rp_type *type, const char *name) {
    const rp_field *field = rp_type_field(type, name);
    for (size_t i = 0; field == NULL && i < type->field_count; i++) {
        if (type->fields[i].alias != NULL && strcmp(type->fields[i].alias, name) == 0) {
            field = &type->fields[i];
        }
    }
    return field;
}

const rp_field *rp_type_wrapped(const rp_type *type) {
    if (type->field_count == 0 || type->field_count > 2) {
        return NULL;
    }
    const rp_field *last = &type->fields[type->field_count - 1];
    return strcmp(last->name, RP_WRAPPED) == 0 ? last : NULL;
}

const char *rp_written_name(const char *name) {
    return strcmp(name, RP_WRAPPED) == 0 || strcmp(name, RP_WRAPPER_TAG) == 0 ? "" : name;
}

rp_word rp_member_path(const char *parent, const char *name) {
    const char *written = rp_written_name(name);
    return rp_word_format("%s%s%s", parent, parent[0] != '\0' && written[0] != '\0' ? "." : "",
                          written);
}

const rp_field *rp_union_arm(const rp_type *owner_type, const rp_field *field, const void *owner) {
    const rp_field *tag = rp_type_field(owner_type, field->tag);
    const uint64_t chosen = rp_bits_load((const uint8_t *)owner + tag->offset, tag->size);
    return chosen < rp_names_count(tag->names) ? rp_type_field(field->type, tag->names[chosen])
                                               : NULL;
}

/* The field that holds the values of `field`, and the struct it is counted from: for a union its
 * arm in use, if any, and otherwise the field itself. */
static const rp_field *in_use(const rp_type *type, const rp_field *field, const void *owner,
                              size_t *base) {
    const bool is_union = field->kind == RP_KIND_UNION;
    *base = is_union ? field->offset : 0;
    return is_union ? rp_union_arm(type, field, owner) : field;
}

static uint64_t initial_bits(const rp_field *field) {
    if (field->kind != RP_KIND_FLOAT) {
        return (uint64_t)field->initial;
    }
    return field->size == sizeof(float) ? (scalar){.f32 = (float)field->initial}.u32
                                        : (scalar){.f64 = (double)field->initial}.u64;
}

void rp_field_reset(const rp_field *field, void *owner) {
    if (field->type == NULL && field->initial == 0) {
        return;
    }
    uint8_t *at = (uint8_t *)owner + field->offset;
    for (size_t left = rp_field_length(field, owner); left > 0; left--, at += field->size) {
        if (field->type != NULL) {
            rp_value_reset(field->type, at);
        } else {
            rp_bits_store(at, field->size, initial_bits(field));
        }
    }
}

void rp_value_reset(const rp_type *type, void *value) {
    memset(value, 0, type->size);
    for (size_t i = 0; i < type->field_count; i++) {
        size_t base = 0;
        const rp_field *field = in_use(type, &type->fields[i], value, &base);
        if (field != NULL) {
            rp_field_reset(field, (uint8_t *)value + base);
        }
    }
}

static bool find_range(const rp_field *field, rp_integer *low, rp_integer *high) {
    int64_t max = field->max;
    if (field->names != NULL) {
        max = (int64_t)rp_names_count(field->names) - 1;
    } else if (field->kind == RP_KIND_BOOL) {
        max = 1;
    } else if (field->type != NULL || (field->min == 0 && field->max == 0)) {
        return false;
    }
    *low = rp_integer_of(field->min);
    *high = rp_integer_of(max);
    return true;
}

static inline bool is_in_range(const rp_field *field, uint64_t bits, rp_integer low,
                               rp_integer high) {
    if (field->kind == RP_KIND_FLOAT) {
        const double real = rp_float_from_bits(bits, field->size);
        return real >= (double)field->min && real <= (double)field->max;
    }
    const rp_integer value = rp_integer_widen(bits, field->kind, field->size);
    return rp_integer_compare(value, low) >= 0 && rp_integer_compare(value, high) <= 0;
}

/* Returns false. */
static bool flaw_in_range(const rp_field *field, uint64_t bits, rp_integer low, rp_integer high,
                          rp_flaw *flaw) {
    *flaw = (rp_flaw){.actual =
                          field->kind == RP_KIND_FLOAT
                              ? rp_word_format("%g", rp_float_from_bits(bits, field->size))
                              : rp_integer_word(rp_integer_widen(bits, field->kind, field->size))};
    flaw->rule = rp_word_format("%s to %s", rp_integer_word(low).text, rp_integer_word(high).text);
    return false;
}

/* A flaw's path is built on the way out, so that a sound value costs no text. */
static bool flaw_within(rp_flaw *flaw, const char *name) {
    const char *inner = flaw->path.text;
    flaw->path = rp_word_format("%s%s%s", name, inner[0] != '\0' ? "." : "", inner);
    return false;
}

static bool check_field(const rp_field *field, const uint8_t *owner, rp_flaw *flaw) {
    if (field->length_size > 0 && stated_length(field, owner) > field->count) {
        *flaw = (rp_flaw){.path = {"length"},
                          .rule = rp_word_format("0 to %zu", field->count),
                          .actual = rp_word_format("%" PRIu64, stated_length(field, owner))};
        return flaw_within(flaw, field->name);
    }
    rp_integer low = {0};
    rp_integer high = {0};
    const bool ranged = find_range(field, &low, &high);
    const size_t length = ranged || field->type != NULL ? rp_field_length(field, owner) : 0;
    for (size_t i = 0; i < length; i++) {
        const uint8_t *at = owner + field->offset + i * field->size;
        const uint64_t bits = ranged ? rp_bits_load(at, field->size) : 0;
        if (ranged ? !is_in_range(field, bits, low, high) &&
                         !flaw_in_range(field, bits, low, high, flaw)
                   : !rp_value_check(field->type, at, flaw)) {
            const rp_word element = rp_word_format("%s[%zu]", field->name, i);
            return flaw_within(flaw, field->count > 0 ? element.text : field->name);
        }
    }
    return true;
}

bool rp_value_check(const rp_type *type, const void *value, rp_flaw *flaw) {
    for (size_t i = 0; i < type->field_count; i++) {
        size_t base = 0;
        const rp_field *field = in_use(type, &type->fields[i], value, &base);
        if (field != NULL && !check_field(field, (const uint8_t *)value + base, flaw)) {
            return field == &type->fields[i] ? false : flaw_within(flaw, type->fields[i].name);
        }
    }
    const char *broken = type->check != NULL ? type->check(value) : NULL;
    if (broken != NULL) {
        *flaw = (rp_flaw){.rule = rp_word_format("%s", broken)};
    }
    return broken == NULL;
}

bool rp_flaw_report(const rp_flaw *flaw, rp_status status, rp_error *error) {
    const char *path = flaw->path.text[0] != '\0' ? flaw->path.text : "the value";
    if (flaw->actual.text[0] == '\0') {
        return RP_FAIL(error, status, "%s breaks its invariant: %s", path, flaw->rule.text);
    }
    return RP_FAIL(error, status, "%s is %s, outside its range of %s", path, flaw->actual.text,
                   flaw->rule.text);
}

static void copy_described(const rp_type *type, uint8_t *to, const uint8_t *from) {
    for (size_t i = 0; i < type->field_count; i++) {
        size_t base = 0;
        const rp_field *field = in_use(type, &type->fields[i], from, &base);
        if (field == NULL) {
            continue;
        }
        memcpy(to + field->length_offset, from + field->length_offset, field->length_size);
        const size_t start = base + field->offset;
        const size_t end = start + rp_field_length(field, from + base) * field->size;
        if (field->type == NULL) {
            memcpy(to + start, from + start, end - start);
            continue;
        }
        for (size_t at = start; at < end; at += field->size) {
            copy_described(field->type, to + at, from + at);
        }
    }
}

void rp_value_fill_slack(const rp_type *type, void *value, uint8_t fill) {
    uint8_t *original = memcpy(rp_allocate(1, type->size), value, type->size);
    memset(value, fill, type->size);
    copy_described(type, value, original);
    free(original);
}

void *rp_value_new(const rp_type *type) {
    if (type == NULL) {
        return NULL;
    }
    void *value = rp_allocate(1, type->size);
    rp_value_reset(type, value);
    return value;
}

static void visit_single(const rp_field *field, const uint8_t *value, const char *parent,
                         rp_single_visitor *visit, void *context) {
    if (field->hint == RP_HINT_NOISE) {
        return;
    }
    if (field->type == NULL) {
        visit(context, parent, field, value);
    } else {
        const char *dot = rp_type_wrapped(field->type) == NULL ? "." : "";
        rp_value_visit_singles(field->type, value,
                               rp_word_format("%s%s%s", parent, field->name, dot).text, visit,
                               context);
    }
}

void rp_value_visit_singles(const rp_type *type, const void *value, const char *root,
                            rp_single_visitor *visit, void *context) {
    for (const rp_field *field = type->fields; field < type->fields + type->field_count; field++) {
        const uint8_t *at = (const uint8_t *)value + field->offset;
        if (field->kind != RP_KIND_UNION) {
            if (field->count == 0) {
                visit_single(field, at, root, visit, context);
            }
            continue;
        }
        const rp_field *arm = rp_union_arm(type, field, value);
        if (arm != NULL && arm->count == 0) {
            visit_single(arm, at + arm->offset, rp_word_format("%s%s.", root, field->name).text,
                         visit, context);
        }
    }
}
