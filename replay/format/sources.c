#include "format/sources.h"

#include "base/json.h"

#define SOURCES "sources"

static const char *name_of(const rp_source *source) {
    return source->name != NULL ? source->name : "";
}

static const char *text_in(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text != NULL ? text : "";
}

void rp_sources_add(const rp_runtime *runtime, json_t *manifest) {
    if (runtime->source_count == 0) {
        return;
    }
    json_t *sources = json_object();
    for (uint32_t i = 0; i < runtime->source_count; i++) {
        const rp_word name = rp_word_format("%s", name_of(&runtime->game.sources[i]));
        json_object_set_new(sources, runtime->source_roles[i],
                            json_pack("{so ss}", "name", rp_json_text(name.text), "hash",
                                      rp_word_hex(runtime->source_hashes[i]).text));
    }
    json_object_set_new(manifest, SOURCES, sources);
}

static bool is_same(const rp_runtime *runtime, uint32_t source, const json_t *manifest,
                    rp_error *difference) {
    const char *role = runtime->source_roles[source];
    const char *name = name_of(&runtime->game.sources[source]);
    const json_t *recorded = json_object_get(json_object_get(manifest, SOURCES), role);
    const rp_word hash = rp_word_hex(runtime->source_hashes[source]);
    if (recorded == NULL) {
        return RP_FAIL(difference, RP_BAD_INPUT, "it was recorded with no %s, and this is '%s'",
                       role, name);
    }
    if (strcmp(text_in(recorded, "hash"), hash.text) != 0) {
        return RP_FAIL(difference, RP_BAD_INPUT,
                       "it was recorded with the %s '%s' (%s), and this is '%s' (%s)", role,
                       text_in(recorded, "name"), text_in(recorded, "hash"), name, hash.text);
    }
    return true;
}

bool rp_sources_match(const rp_runtime *runtime, const json_t *manifest, rp_error *error) {
    json_t *sources = json_object_get(manifest, SOURCES);
    /* A game may take its id from a source, and then the source is the more telling cause. */
    if (strcmp(text_in(manifest, "game"), runtime->game.id) != 0 &&
        (sources == NULL || runtime->source_count == 0)) {
        return true;
    }
    for (uint32_t i = 0; i < runtime->source_count; i++) {
        if (!runtime->game.sources[i].may_differ && !is_same(runtime, i, manifest, error)) {
            return false;
        }
    }
    const char *role = NULL;
    json_t *recorded = NULL;
    json_object_foreach(sources, role, recorded) {
        if (rp_names_find(runtime->source_roles, role) < 0) {
            return RP_FAIL(error, RP_BAD_INPUT,
                           "it was recorded with the %s '%s', and there is none here", role,
                           text_in(recorded, "name"));
        }
    }
    return true;
}

void rp_sources_warn(const rp_runtime *runtime, const json_t *manifest, rp_warnings *warnings) {
    for (uint32_t i = 0; i < runtime->source_count; i++) {
        rp_error difference;
        if (!is_same(runtime, i, manifest, &difference)) {
            rp_warn(warnings, "%s", difference.message);
        }
    }
}
