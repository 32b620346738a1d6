#include "format/manifest.h"

#include "base/checksum.h"
#include "base/json.h"
#include "base/record.h"
#include "capture/hash.h"
#include "format/layout.h"
#include "format/sources.h"
#include "platform/platform.h"

static json_t *hex(uint64_t value) {
    return json_string(rp_word_hex(value).text);
}

static bool read_hex(const json_t *text, uint64_t *value) {
    return json_is_string(text) && rp_text_to_hash(json_string_value(text), value);
}

rp_word rp_frame_shape(const rp_game *game) {
    const char *kind = game->pixel_format == RP_INDEXED8 ? "indexed" : "32-bit";
    return game->frame_size != NULL ? rp_word_format("any-size %s", kind)
                                    : rp_word_format("%dx%d %s", game->width, game->height, kind);
}

rp_manifest rp_manifest_new(const rp_runtime *runtime, const rp_start_params *params,
                            rp_digest parent) {
    json_t *assets = json_object();
    for (uint32_t pack = 0; pack < runtime->pack_count; pack++) {
        if ((params->missing_packs >> pack & 1U) == 0) {
            json_object_set_new(assets, runtime->pack_names[pack], hex(runtime->pack_hashes[pack]));
        }
    }
    json_t *json = json_pack(
        "{si ss si ss so si ss sb so s{}}", "format", (int)rp_format_of(RP_FILE_MANIFEST), "game",
        runtime->game.id, "tick_rate", (int)runtime->game.tick_rate, "frame",
        rp_frame_shape(&runtime->game).text, "parent", parent != 0 ? hex(parent) : json_null(),
        "ticks", 0, "ended", "", "ended_by_game", false, "assets", assets, "files");
    json_object_set_new(json, "input",
                        json_pack("{so so so}", "controls", rp_json_names(runtime->control_names),
                                  "axes", rp_json_names(runtime->axis_names), "settings",
                                  rp_json_names(runtime->setting_names)));
    if (runtime->moment_count > 0) {
        json_object_set_new(json, "moments", rp_json_names(runtime->moment_names));
    }
    rp_sources_add(runtime, json);
    return (rp_manifest){.json = json, .parent = parent};
}

void rp_manifest_free(rp_manifest *manifest) {
    json_decref(manifest->json);
    manifest->json = NULL;
}

void rp_manifest_note_file(rp_manifest *manifest, const char *name, uint64_t digest) {
    json_object_set_new(json_object_get(manifest->json, "files"), name, hex(digest));
}

/* Takes the digest out of the JSON, and works it out from the rest. */
static rp_digest compute_digest(json_t *json) {
    rp_buffer text = {0};
    json_object_del(json, "digest");
    rp_json_add_canonical(&text, json);
    const rp_digest digest = rp_hash(text.bytes, text.size, 0);
    rp_buffer_free(&text);
    return digest;
}

void rp_manifest_encode(rp_manifest *manifest, rp_buffer *text) {
    json_object_set_new(manifest->json, "ticks", json_integer(manifest->ticks));
    json_object_set_new(manifest->json, "ended", json_string(rp_outcome_names[manifest->ended]));
    json_object_set_new(manifest->json, "ended_by_game", json_boolean(manifest->by_game));
    manifest->digest = compute_digest(manifest->json);
    json_object_set_new(manifest->json, "digest", hex(manifest->digest));
    text->size = 0;
    rp_json_add_readable(text, manifest->json);
}

static bool read_fields(const rp_runtime *runtime, rp_manifest *manifest, rp_error *error) {
    const char *game = NULL;
    const char *ended = NULL;
    json_int_t ticks = 0;
    json_int_t tick_rate = 0;
    json_t *parent = NULL;
    json_error_t fault;
    if (json_unpack_ex(manifest->json, &fault, 0, "{ss sI so sI ss s{} s{}}", "game", &game,
                       "tick_rate", &tick_rate, "parent", &parent, "ticks", &ticks, "ended", &ended,
                       "assets", "files") != 0) {
        return RP_FAIL(error, RP_BAD_INPUT, "it is damaged: %s", fault.text);
    }
    if (!rp_sources_match(runtime, manifest->json, error)) {
        return false;
    }
    if (strcmp(game, runtime->game.id) != 0) {
        return RP_FAIL(error, RP_BAD_INPUT, "it is a demo of another game, '%s'", game);
    }
    if (tick_rate < 1 || tick_rate > RP_LIMIT_TICK_RATE) {
        return RP_FAIL(error, RP_BAD_INPUT, "it is damaged: its tick rate is impossible");
    }
    if (ticks > RP_LIMIT_TICKS) {
        return RP_FAIL(error, RP_BAD_INPUT, "it is past the limit of %d ticks", RP_LIMIT_TICKS);
    }
    const int32_t ending = rp_names_find(rp_outcome_names, ended);
    if (ending < 0 || ticks < 0 || (ticks == 0) != (ending == RP_PLAYING) ||
        !(json_is_null(parent) || read_hex(parent, &manifest->parent))) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "it is damaged: its length, ending or parent is impossible");
    }
    const char *frame = json_string_value(json_object_get(manifest->json, "frame"));
    manifest->frame = rp_word_format("%s", frame != NULL ? frame : "");
    manifest->tick_rate = (uint32_t)tick_rate;
    manifest->ticks = (uint32_t)ticks;
    manifest->ended = (rp_outcome)ending;
    manifest->by_game = json_is_true(json_object_get(manifest->json, "ended_by_game"));
    return true;
}

/* The fields come before the digest, so that the most telling cause is the one given. */
static bool read_manifest(const rp_runtime *runtime, rp_manifest *manifest, rp_error *error) {
    json_t *json = manifest->json;
    const json_int_t format = json_integer_value(json_object_get(json, "format"));
    manifest->format = (uint32_t)format;
    if (!rp_format_check(RP_FILE_MANIFEST, format, error) ||
        !read_fields(runtime, manifest, error)) {
        return false;
    }
    if (!read_hex(json_object_get(json, "digest"), &manifest->digest) ||
        !rp_checksums_agree(manifest->digest, compute_digest(json))) {
        return RP_FAIL(error, RP_BAD_INPUT, "it is damaged or was edited: it fails its digest");
    }
    return true;
}

bool rp_manifest_load(const rp_runtime *runtime, const char *folder, rp_manifest *manifest,
                      rp_error *error) {
    const rp_path path = rp_path_join(folder, RP_MANIFEST_FILE);
    rp_buffer text = {0};
    *manifest = (rp_manifest){0};
    if (!rp_file_load(path.text, RP_LINKS_REFUSED, RP_LIMIT_MANIFEST_SIZE, "manifest size", &text,
                      error)) {
        return false;
    }
    manifest->json = rp_json_parse(rp_span_of(&text), error);
    rp_buffer_free(&text);
    if (manifest->json == NULL || !read_manifest(runtime, manifest, error)) {
        rp_manifest_free(manifest);
        *manifest = (rp_manifest){0};
        return RP_FAIL_AT(error, "%s", path.text);
    }
    return true;
}

bool rp_manifest_file(const rp_manifest *manifest, const char *name, uint64_t *digest) {
    return read_hex(json_object_get(json_object_get(manifest->json, "files"), name), digest);
}

bool rp_manifest_asset(const rp_manifest *manifest, const char *pack, uint64_t *hash) {
    return read_hex(json_object_get(json_object_get(manifest->json, "assets"), pack), hash);
}

bool rp_manifest_may_have_input(const rp_manifest *manifest, const char *name) {
    bool has = manifest->format == 1 || rp_text_starts(name, RP_PACK_PREFIX);
    const char *kind = NULL;
    json_t *names = NULL;
    json_object_foreach(json_object_get(manifest->json, "input"), kind, names) {
        for (size_t i = 0; i < json_array_size(names); i++) {
            const char *listed = json_string_value(json_array_get(names, i));
            has = has || (listed != NULL && rp_text_alike(listed, name));
        }
    }
    return has;
}

rp_word rp_snapshot_file(const rp_runtime *runtime, uint32_t key) {
    return key == 0 ? (rp_word){RP_BEFORE_FILE}
                    : rp_word_format(RP_SNAPSHOTS_FOLDER "/%s", runtime->key_names[key]);
}
