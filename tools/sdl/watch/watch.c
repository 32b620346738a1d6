#include "watch/watch.h"

#include "schema/table.h"
#include "sim/runtime.h"
#include "watch/lookup.h"
#include "watch/read.h"
#include "watch/spelling.h"
#include "watch/table.h"
#include "watch/types.h"

enum { MOST_HOPS = 4, KEPT_FREE = 64 << 10 /* for what else the state holds */ };

typedef struct cost {
    uint64_t bytes, schema_bytes, reads;
} cost;

/* A variable follows pointers beyond the first only while it stays within the lesser of these. */
static const cost modest = {1 << 20, 64 << 10, 4096};
static const cost utmost = {RP_LIMIT_STATE_SIZE / 2, RP_LIMIT_SCHEMA_SIZE - KEPT_FREE, UINT64_MAX};

struct watch {
    shape root;       /* a struct of the variables */
    location *places; /* of each */
};

typedef struct choice {
    const char *written;
    Dwarf_Die die;
    rp_word name;
} choice;

static bool is_within(const rp_type *type, uint64_t reads, cost limit) {
    if (type->size > limit.bytes || reads > limit.reads || !rp_table_check(type, RP_UNTOLD)) {
        return false;
    }
    json_t *schema = rp_table_schema(type);
    const size_t schema_bytes = json_dumpb(schema, NULL, 0, JSON_COMPACT);
    json_decref(schema);
    return schema_bytes <= limit.schema_bytes;
}

static bool fits_alone(const shape *variable, cost limit) {
    rp_field field = variable->field;
    field.name = "variable";
    const rp_type holder = {"watched", field.size * (field.count > 0 ? field.count : 1), 1, &field,
                            1};
    return is_within(&holder, shape_most_reads(variable), limit);
}

static bool is_only_pointers(const shape *variable) {
    return variable->form == FORM_ARRAY ? is_only_pointers(variable->parts)
                                        : variable->form == FORM_POINTER;
}

/* How far it follows pointers depends on its own type alone, not on what else is watched. */
static bool make_shape(const debug_info *info, Dwarf_Die die, shape *made, rp_error *error) {
    if (!dwarf_hasattr_integrate(&die, DW_AT_type)) {
        return RP_FAIL(error, RP_USAGE, "its type is not described; build its file with -g");
    }
    for (int32_t hops = MOST_HOPS; hops >= 0; hops--) {
        type_reader reader = {info};
        *made = type_shape(&reader, die, (uint32_t)hops);
        if (!reader.is_too_large && !shape_shows(made)) {
            return RP_FAIL(error, RP_USAGE,
                           "nothing in it can be compared: its type is empty, belongs to the "
                           "system, or is not described in the program");
        }
        if (!reader.is_too_large && (hops > 0 || !is_only_pointers(made)) && table_lay_out(made) &&
            fits_alone(made, hops > 1 ? modest : utmost)) {
            return true;
        }
        shape_free(made);
    }
    return RP_FAIL(error, RP_USAGE,
                   "it is too large to watch: the limits are %" PRIu64 " MiB, %d levels of "
                   "nesting and a schema of %" PRIu64 " KiB",
                   utmost.bytes >> 20, RP_LIMIT_SCHEMA_DEPTH - 1, utmost.schema_bytes >> 10);
}

static bool is_shown(const shape *leaf) {
    return leaf->form != FORM_LEFT_OUT;
}

static bool settle_pieces(const debug_info *info, const shape *variable, location *place,
                          rp_error *error) {
    uint64_t end = 0;
    bool is_whole = true;
    for (piece *part = place->pieces; part < place->pieces + place->count; part++) {
        part->size = part->size > 0 ? part->size : variable->size;
        if (part->offset > variable->size || part->size > variable->size - part->offset ||
            (part->is_flag && part->size > sizeof(uint64_t)) ||
            !piece_has_room(info, part, part->size)) {
            return RP_FAIL(error, RP_USAGE,
                           "the optimiser keeps it in less room than its type needs; " KEEP_IT);
        }
        is_whole =
            is_whole && !shape_has_within(variable, is_shown, (int64_t)end, (int64_t)part->offset);
        end = part->offset + part->size;
    }
    if (!is_whole || shape_has_within(variable, is_shown, (int64_t)end, INT64_MAX)) {
        return RP_FAIL(error, RP_USAGE, "the optimiser split it, and removed a part; " KEEP_IT);
    }
    return true;
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const choice *)a)->name.text, ((const choice *)b)->name.text);
}

/* A field is named as its variable is, unless that name is not its alone. */
static rp_word name_for(const choice *choices, size_t count, choice *named) {
    const char *name = dwarf_diename(&named->die);
    if (strcmp(name, RP_STORED) == 0 || strcmp(name, "sdl") == 0) {
        const bool is_bare = strcmp(named->written, name) == 0;
        return is_bare ? rp_word_format("global-%s", name) : field_name_of(named->written);
    }
    for (size_t i = 0; i < count; i++) {
        Dwarf_Die other = choices[i].die;
        if (&choices[i] != named && strcmp(dwarf_diename(&other), name) == 0) {
            return field_name_of(named->written);
        }
    }
    return field_name_of(name);
}

static bool choose(const debug_info *info, const rp_strings *variables, choice *choices,
                   size_t *count, rp_error *error) {
    for (size_t i = 0; i < variables->count; i++) {
        choice one = {variables->items[i]};
        if (!lookup_variable(info, one.written, &one.die, error)) {
            return RP_FAIL_AT(error, "--watch %s", one.written);
        }
        size_t at = 0;
        while (at < *count && choices[at].die.addr != one.die.addr) {
            at++;
        }
        choices[at] = one;
        *count += at == *count;
    }
    for (size_t i = 0; i < *count; i++) {
        choices[i].name = name_for(choices, *count, &choices[i]);
    }
    qsort(choices, *count, sizeof *choices, by_name);
    for (size_t i = 1; i < *count; i++) {
        if (by_name(&choices[i - 1], &choices[i]) == 0) {
            return RP_FAIL(error, RP_USAGE, "--watch %s and --watch %s would both be the field %s",
                           choices[i - 1].written, choices[i].written, choices[i].name.text);
        }
    }
    return true;
}

static bool add_variables(watch *watched, const debug_info *info, const rp_strings *variables,
                          rp_error *error) {
    choice *choices = rp_allocate(variables->count, sizeof *choices);
    size_t count = 0;
    bool ok = choose(info, variables, choices, &count, error);
    for (size_t i = 0; ok && i < count; i++) {
        shape *variable = RP_PUSH(watched->root.parts, watched->root.part_count);
        watched->places[i] = location_of(info, choices[i].die);
        ok = make_shape(info, choices[i].die, variable, error) &&
             settle_pieces(info, variable, &watched->places[i], error);
        variable->name = rp_duplicate(choices[i].name.text);
        if (!ok) {
            rp_error_place(error, "--watch %s", choices[i].written);
        }
    }
    free(choices);
    return ok;
}

watch *watch_open(const char *program, const rp_strings *variables, rp_error *error) {
    watch *watched = rp_allocate(1, sizeof *watched);
    watched->root.form = FORM_STRUCT;
    watched->places = rp_allocate(variables->count, sizeof *watched->places);
    bool ok = true;
    if (variables->count > 0) {
        debug_info info;
        ok = debug_info_open(&info, program, error) &&
             add_variables(watched, &info, variables, error);
        debug_info_close(&info);
    }
    if (ok && (watched->root.part_count >= MOST_MEMBERS || !table_lay_out_struct(&watched->root) ||
               !is_within(watch_type(watched), 0, utmost))) {
        ok = RP_FAIL(error, RP_USAGE,
                     "together the watched variables are too large: the limits are %" PRIu64
                     " MiB and a schema of %" PRIu64 " KiB",
                     utmost.bytes >> 20, utmost.schema_bytes >> 10);
    }
    if (!ok) {
        watch_free(watched);
        return NULL;
    }
    return watched;
}

void watch_free(watch *watched) {
    if (watched == NULL) {
        return;
    }
    for (size_t i = 0; i < watched->root.part_count; i++) {
        free(watched->places[i].pieces);
    }
    free(watched->places);
    shape_free(&watched->root);
    free(watched);
}

const rp_type *watch_type(const watch *watched) {
    return watched->root.field.type;
}

void watch_read(const watch *watched, const watch_memory *memory, void *value) {
    if (watched->root.part_count > 0) {
        memset(value, 0, watch_type(watched)->size);
    }
    for (size_t i = 0; i < watched->root.part_count; i++) {
        const shape *variable = &watched->root.parts[i];
        read_variable(variable, &watched->places[i], memory,
                      (uint8_t *)value + variable->field.offset);
    }
}
