#include "search/unreached.h"

enum { LINE_WIDTH = 96 };

typedef struct listing {
    rp_strings *lines;
    rp_path line;
    bool has_names;
} listing;

static void add_name(listing *out, const char *name) {
    RP_APPEND(out->line.text, "%s", out->has_names ? "," : ":");
    if (out->has_names && strlen(out->line.text) + strlen(name) >= LINE_WIDTH) {
        rp_strings_add(out->lines, out->line.text);
        out->line = (rp_path){"   "};
    }
    RP_APPEND(out->line.text, " %s", name);
    out->has_names = true;
}

static void end_listing(const listing *out) {
    if (out->has_names) {
        rp_strings_add(out->lines, out->line.text);
    }
}

static bool has_reached(const rp_archive *archive, uint32_t group, uint64_t value) {
    return rp_seen_note(&archive->seen, rp_major_key(group, value)) != NULL;
}

static bool has_entered(const rp_archive *archive, const rp_probe *choice, const rp_field *arm) {
    const rp_field *tag = rp_type_field(choice->owner, choice->field->tag);
    const uint32_t group = archive->probes->items[choice->parent].first_child +
                           (uint32_t)(tag - choice->owner->fields);
    return archive->probes->items[group].hint == RP_HINT_NOISE ||
           has_reached(archive, group, (uint64_t)rp_names_find(tag->names, arm->name));
}

static void tell_field(const rp_archive *archive, uint32_t group, rp_strings *lines) {
    const rp_probe *probe = &archive->probes->items[group];
    listing out = {lines, rp_probe_path(archive->probes, group)};
    for (uint32_t value = 0; value < probe->levels; value++) {
        if (!has_reached(archive, group, value)) {
            add_name(&out, probe->field->names[value]);
        }
    }
    end_listing(&out);
}

static void tell_fields(const rp_archive *archive, uint32_t group, rp_strings *lines) {
    const rp_probe *probe = &archive->probes->items[group];
    const rp_field *field = probe->field;
    if (probe->hint != RP_HINT_NOISE && field->names != NULL) {
        tell_field(archive, group, lines);
    }
    for (uint32_t i = 0; field->type != NULL && i < field->type->field_count; i++) {
        if (field->kind != RP_KIND_UNION || has_entered(archive, probe, &field->type->fields[i])) {
            tell_fields(archive, probe->first_child + i, lines);
        }
    }
}

void rp_tell_unreached(const rp_archive *archive, rp_strings *lines) {
    const rp_runtime *runtime = archive->probes->runtime;
    tell_fields(archive, 0, lines);
    listing out = {lines, {"moments"}};
    for (uint32_t kind = 0; kind < runtime->moment_count; kind++) {
        if (!has_reached(archive, rp_moment_group(archive->probes, kind), 0)) {
            add_name(&out, runtime->moment_names[kind]);
        }
    }
    end_listing(&out);
}
