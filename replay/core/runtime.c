#include "core/runtime.h"

#include "capture/hash.h"
#include "capture/image.h"
#include "core/limits.h"
#include "core/memory.h"
#include "core/opaque.h"
#include "core/schema.h"
#include "core/table.h"
#include "core/value.h"

#include <stdlib.h>

enum { DEFAULT_TICK_RATE = 60, MAX_TICK_RATE = 1000, WHY_SIZE = 256 };

typedef struct name_list {
    const char *what;
    const char **names;
    uint32_t *count;
    uint32_t most;
} name_list;

static bool add_name(name_list list, const char *name, bool too_new, rp_error *error) {
    if (too_new) {
        return RP_FAIL(error, RP_BAD_INPUT, "'%s' among its %s: " RP_TOO_NEW, name, list.what);
    }
    if (*list.count == list.most) {
        return RP_FAIL(error, RP_BAD_INPUT, "it has more than %u %s", list.most, list.what);
    }
    if (!rp_text_is_name(name) || rp_names_find_alike(list.names, name) >= 0) {
        return RP_FAIL(error, RP_BAD_INPUT, "'%s' among its %s is repeated, or is no plain name",
                       name, list.what);
    }
    list.names[(*list.count)++] = name;
    return true;
}

static bool list_controls(name_list list, const rp_control *controls, rp_error *error) {
    for (; controls != NULL && controls->name != NULL; controls++) {
        if (!add_name(list, controls->name, RP_USES_RESERVED(controls), error)) {
            return false;
        }
    }
    return true;
}

static bool list_names(rp_runtime *runtime, rp_error *error) {
    const rp_game *game = &runtime->game;
    const name_list controls = {"controls", runtime->control_names, &runtime->control_count,
                                RP_MAX_CONTROLS};
    const name_list axes = {"axes", runtime->axis_names, &runtime->axis_count, RP_MAX_AXES};
    const name_list settings = {"settings", runtime->setting_names, &runtime->setting_count,
                                RP_MAX_SETTINGS};
    const name_list keys = {"keys", runtime->key_names, &runtime->key_count, RP_MAX_KEYS};
    const name_list packs = {"packs", runtime->pack_names, &runtime->pack_count, RP_MAX_PACKS};
    bool listed =
        list_controls(controls, game->controls, error) && list_controls(axes, game->axes, error);
    for (const rp_setting *at = game->settings; listed && at != NULL && at->name != NULL; at++) {
        listed = add_name(settings, at->name, RP_USES_RESERVED(at), error);
    }
    for (const rp_key *const *at = game->keys; listed && at != NULL && *at != NULL; at++) {
        listed = add_name(keys, (*at)->name, RP_USES_RESERVED(*at), error);
    }
    for (const char *const *at = game->packs; listed && at != NULL && *at != NULL; at++) {
        listed = add_name(packs, *at, false, error);
    }
    return listed;
}

static bool list_sources(rp_runtime *runtime, rp_error *error) {
    const name_list roles = {"sources", runtime->source_roles, &runtime->source_count,
                             RP_MAX_SOURCES};
    for (const rp_source *at = runtime->game.sources; at != NULL && at->role != NULL; at++) {
        if (!add_name(roles, at->role, RP_USES_RESERVED(at), error)) {
            return false;
        }
        runtime->source_hashes[runtime->source_count - 1] = rp_hash(at->bytes, at->size, 0);
    }
    return true;
}

static const char *descriptor_mistake(const rp_game *game) {
    if (RP_USES_RESERVED(game)) {
        return RP_TOO_NEW;
    }
    if (game->id == NULL || !rp_text_is_name(game->id)) {
        return "its .id must be a plain name";
    }
    if (game->width < 1 || game->width > RP_IMAGE_MAX_SIDE || game->height < 1 ||
        game->height > RP_IMAGE_MAX_SIDE) {
        return "its .width and .height must be from 1 to 8192";
    }
    if (game->tick_rate > MAX_TICK_RATE) {
        return "its .tick_rate must be at most 1000";
    }
    if (game->start == NULL || game->tick == NULL || game->draw == NULL) {
        return "it needs .start, .tick and .draw";
    }
    if ((game->state == NULL) == (game->opaque == NULL)) {
        return "it needs either .state or .opaque";
    }
    if (game->packs != NULL && (game->load_pack == NULL || game->free_pack == NULL)) {
        return "with .packs it needs .load_pack and .free_pack";
    }
    if ((game->check_pack == NULL) != (game->packs_shown == NULL) ||
        (game->packs_shown != NULL && game->state == NULL)) {
        return "its .check_pack and .packs_shown need each other, and .state";
    }
    if (game->opaque != NULL) {
        return rp_opaque_mistake(game->opaque);
    }
    if (rp_type_field(game->state, RP_STORED) != NULL) {
        return "its state cannot have a field named '" RP_STORED "'";
    }
    return NULL;
}

/* Adds the type's schema to `parent`, and its largest packed size to `bytes`. */
static bool describe(json_t *parent, const char *name, const rp_type *type, size_t *bytes,
                     rp_error *error) {
    if (!rp_table_check(type, error)) {
        return false;
    }
    json_t *source = rp_table_schema(type);
    json_object_set_new(parent, name, source);
    rp_schema *schema = rp_schema_new(source, type, error);
    if (schema == NULL) {
        return RP_FAIL_AT(error, "%s", type->name);
    }
    *bytes += schema->most_bytes + 32; /* with room for a keyframe's framing */
    rp_schema_free(schema);
    return *bytes <= RP_LIMIT_SNAPSHOT_SIZE ||
           RP_FAIL(error, RP_BAD_INPUT, "its state is past the snapshot size limit of %d bytes",
                   RP_LIMIT_SNAPSHOT_SIZE);
}

static bool describe_all(rp_runtime *runtime, rp_error *error) {
    const rp_game *game = &runtime->game;
    json_t *keys = json_array();
    runtime->schema = json_pack("{so}", "keys", keys);
    size_t bytes = 0;
    if (game->opaque != NULL && game->opaque->hashed != NULL) {
        json_object_set_new(runtime->schema, RP_SEEK_SAVES, json_true());
        bytes = game->opaque->save_room;
    }
    /* Keyframes that were made with other sources must not be restored. */
    for (uint32_t i = 0; i < runtime->source_count; i++) {
        json_object_set_new(runtime->schema,
                            rp_word_format("source.%s", runtime->source_roles[i]).text,
                            json_string(rp_word_hex(runtime->source_hashes[i]).text));
    }
    bool described = describe(runtime->schema, "state", game->state, &bytes, error) &&
                     (game->effects == NULL ||
                      describe(runtime->schema, "effects", game->effects, &bytes, error));
    for (uint32_t i = 0; described && i < runtime->key_count; i++) {
        json_t *key = json_pack("{ss}", "name", game->keys[i]->name);
        json_array_append_new(keys, key);
        described = describe(key, "value", game->keys[i]->type, &bytes, error);
    }
    return described;
}

rp_runtime *rp_runtime_new(const rp_game *game, rp_error *error) {
    rp_runtime *runtime = rp_allocate(1, sizeof *runtime);
    runtime->packs = rp_allocate(RP_MAX_PACKS, sizeof *runtime->packs);
    runtime->game = *game;
    runtime->game.title = game->title != NULL ? game->title : game->id;
    runtime->game.version = game->version != NULL ? game->version : "0";
    runtime->game.tick_rate = game->tick_rate != 0 ? game->tick_rate : DEFAULT_TICK_RATE;
    const char *mistake = descriptor_mistake(game);
    if (mistake != NULL) {
        rp_error_set(error, RP_BAD_INPUT, "%s", mistake);
    } else if (game->opaque != NULL) {
        runtime->host = rp_host_new(&runtime->game);
    }
    if (mistake != NULL || !list_names(runtime, error) || !list_sources(runtime, error) ||
        !describe_all(runtime, error)) {
        rp_error_place(error, "the game's descriptor is wrong");
        rp_runtime_free(runtime);
        return NULL;
    }
    runtime->missing_packs = rp_runtime_every_pack(runtime);
    return runtime;
}

void rp_runtime_free(rp_runtime *runtime) {
    if (runtime == NULL) {
        return;
    }
    for (uint32_t pack = 0; pack < runtime->pack_count; pack++) {
        if (runtime->packs[pack].loaded != NULL) {
            runtime->game.free_pack(runtime->packs[pack].loaded);
        }
        rp_buffer_free(&runtime->packs[pack].file);
    }
    free(runtime->packs);
    json_decref(runtime->schema);
    free(runtime->host);
    free(runtime);
}

static bool load(const rp_runtime *runtime, uint32_t pack, rp_span file, rp_error *error) {
    char why[WHY_SIZE] = "the game cannot read it";
    rp_asset *asset = &runtime->packs[pack];
    asset->loaded = runtime->game.load_pack(pack, file.bytes, file.size, why, sizeof why);
    return asset->loaded != NULL || RP_FAIL(error, RP_BAD_INPUT, "%s", why);
}

static bool admit(rp_runtime *runtime, uint32_t pack, rp_span file) {
    runtime->pack_hashes[pack] = rp_hash(file.bytes, file.size, 0);
    runtime->missing_packs &= ~(UINT64_C(1) << pack);
    return true;
}

bool rp_runtime_load_pack(rp_runtime *runtime, uint32_t pack, rp_span file, rp_error *error) {
    return load(runtime, pack, file, error) && admit(runtime, pack, file);
}

bool rp_runtime_check_pack(rp_runtime *runtime, uint32_t pack, rp_span file, rp_error *error) {
    if (runtime->game.check_pack == NULL) {
        return rp_runtime_load_pack(runtime, pack, file, error);
    }
    char why[WHY_SIZE] = "the game cannot read it";
    if (!runtime->game.check_pack(pack, file.bytes, file.size, why, sizeof why)) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s", why);
    }
    rp_buffer_assign(&runtime->packs[pack].file, file.bytes, file.size);
    return admit(runtime, pack, file);
}

const void *rp_runtime_pack(const rp_runtime *runtime, uint32_t pack, rp_error *error) {
    rp_asset *asset = &runtime->packs[pack];
    if (asset->loaded == NULL && !load(runtime, pack, rp_span_of(&asset->file), error)) {
        rp_error_place(error, "the asset pack '%s' passed its check but did not load",
                       runtime->pack_names[pack]);
        return NULL;
    }
    rp_buffer_free(&asset->file);
    return asset->loaded;
}
