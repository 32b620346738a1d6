#include "format/inspect.h"

#include "base/checksum.h"
#include "base/json.h"
#include "capture/hash.h"
#include "format/layout.h"
#include "format/records.h"
#include "platform/platform.h"
#include "sim/save.h"

bool rp_inspect_digest(const rp_demo *demo, const char *name, uint64_t digest, rp_error *error) {
    uint64_t stored = 0;
    if (!rp_manifest_file(&demo->manifest, name, &stored) || !rp_checksums_agree(stored, digest)) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "%s: it is damaged, cut short or edited: it does not match its digest "
                       "in " RP_MANIFEST_FILE,
                       rp_path_join(demo->path.text, name).text);
    }
    return true;
}

typedef bool record_taker(rp_demo *demo, const rp_record *record, uint64_t offset, rp_span payload,
                          rp_error *error);

static bool read_records(rp_demo *demo, rp_file *file, uint32_t format, record_taker *take,
                         rp_error *error) {
    const char *name = rp_path_name(rp_file_path(file));
    rp_buffer payload = {0};
    rp_record record;
    rp_progress progress = RP_GOT;
    uint64_t digest = rp_digest_start(format);
    bool taken = true;
    uint64_t at = RP_HEADER_SIZE;
    for (uint64_t next = at;
         taken && (progress = rp_records_next(file, &next, &record, &payload, error)) == RP_GOT;
         at = next) {
        digest = rp_record_digest(digest, record.kind, record.tick, rp_span_of(&payload));
        if (take != NULL && !take(demo, &record, at, rp_span_of(&payload), error)) {
            taken = RP_FAIL_AT(error, "%s", rp_file_path(file));
        }
    }
    rp_buffer_free(&payload);
    if (!taken || rp_demo_is_finished(demo)) {
        return progress == RP_ENDED && rp_inspect_digest(demo, name, digest, error);
    }
    if (progress == RP_FAILED && demo->view != NULL) {
        rp_warn(&demo->warnings, "%s is torn or damaged (%s), and is read up to byte %llu", name,
                rp_error_cause(error), (unsigned long long)at);
    }
    return progress == RP_ENDED || demo->view != NULL;
}

static bool take_keyframe(rp_demo *demo, const rp_record *record, uint64_t offset, rp_span payload,
                          rp_error *error) {
    if (demo->view == NULL && record->kind == RP_RECORD_SCHEMA) {
        json_t *schema = rp_json_parse_schema(payload, error);
        demo->view = schema != NULL ? rp_view_new(demo->runtime, schema, error) : NULL;
        json_decref(schema);
        return demo->view != NULL;
    }
    if (demo->view != NULL && demo->ending.size == 0 && record->kind == RP_RECORD_ENDING) {
        rp_buffer_assign(&demo->ending, payload.bytes, payload.size);
        return true;
    }
    const uint32_t last =
        demo->keyframe_count > 0 ? demo->keyframe_index[demo->keyframe_count - 1].tick : 0;
    if (demo->view == NULL || record->kind != RP_RECORD_KEYFRAME ||
        record->tick >= RP_LIMIT_TICKS || (demo->keyframe_count > 0 && record->tick <= last)) {
        return RP_FAIL(error, RP_BAD_INPUT, "it is damaged: its records are out of order");
    }
    if (demo->keyframe_count == RP_LIMIT_KEYFRAMES) {
        return RP_FAIL(error, RP_BAD_INPUT, "it is past the limit of %d keyframes",
                       RP_LIMIT_KEYFRAMES);
    }
    const rp_span snapshot = rp_span_take_piece(&payload);
    *RP_PUSH(demo->keyframe_index, demo->keyframe_count) =
        (rp_keyframe_entry){record->tick, rp_state_hash(snapshot), offset};
    return true;
}

bool rp_inspect_keyframes(rp_demo *demo, rp_error *error) {
    uint32_t format = 0;
    demo->keyframes =
        rp_records_open(demo->path.text, RP_KEYFRAMES_FILE, RP_FILE_KEYFRAMES, &format, error);
    if (demo->keyframes == NULL ||
        !read_records(demo, demo->keyframes, format, take_keyframe, error)) {
        return false;
    }
    if (!rp_demo_is_finished(demo)) {
        demo->ending.size = 0;
    }
    if (demo->view == NULL || (demo->ending.size == 0 && rp_demo_is_finished(demo))) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s: it is cut short", rp_file_path(demo->keyframes));
    }
    return true;
}

/* A finished demo has what its manifest lists. An unfinished one has what got written. */
static bool has_file(const rp_demo *demo, const char *name) {
    uint64_t digest = 0;
    return rp_manifest_file(&demo->manifest, name, &digest) ||
           (!rp_demo_is_finished(demo) && rp_exists(rp_path_join(demo->path.text, name).text));
}

bool rp_inspect_trace(rp_demo *demo, rp_error *error) {
    if (!has_file(demo, RP_TRACE_FILE)) {
        return true;
    }
    uint32_t format = 0;
    demo->trace = rp_records_open(demo->path.text, RP_TRACE_FILE, RP_FILE_TRACE, &format, error);
    return demo->trace != NULL && read_records(demo, demo->trace, format, NULL, error);
}

static bool take_opened(rp_demo *demo, const rp_record *record, uint64_t offset, rp_span payload,
                        rp_error *error) {
    (void)offset;
    rp_opened file;
    if (record->kind != RP_RECORD_OPENED || !rp_opened_take(&payload, &file) || payload.size > 0) {
        return RP_FAIL(error, RP_BAD_INPUT, "it is damaged: it has an impossible file");
    }
    rp_opened_add(&demo->saves.opened, &file);
    if (demo->saves.opened.size > RP_LIMIT_OPENED_SIZE) {
        return RP_FAIL(error, RP_BAD_INPUT, "it is past the limit of %d bytes of files",
                       RP_LIMIT_OPENED_SIZE);
    }
    return true;
}

static bool read_stream(rp_demo *demo, const char *name, rp_file_kind kind, record_taker *take,
                        rp_error *error) {
    uint32_t format = 0;
    rp_file *file = rp_records_open(demo->path.text, name, kind, &format, error);
    const bool read = file != NULL && read_records(demo, file, format, take, error);
    rp_file_close(file);
    return read;
}

static bool take_moments(rp_demo *demo, const rp_record *record, uint64_t offset, rp_span payload,
                         rp_error *error) {
    (void)offset;
    rp_moments *all = &demo->moments;
    const bool finished = rp_demo_is_finished(demo);
    if (record->kind != RP_RECORD_MOMENTS || (finished && record->tick > demo->hashed) ||
        (all->count > 0 && record->tick <= all->items[all->count - 1].tick)) {
        return RP_FAIL(error, RP_BAD_INPUT, "it is damaged: its records are out of order");
    }
    while (payload.size > 0 && (finished || record->tick < demo->hashed)) {
        const rp_raised moment = rp_moment_decode(&payload, record->tick);
        if (payload.overrun || moment.kind >= demo->moment_names.count) {
            return RP_FAIL(error, RP_BAD_INPUT, "it is damaged at tick %u", record->tick);
        }
        if (all->count == RP_LIMIT_MOMENTS) {
            return RP_FAIL(error, RP_BAD_INPUT, "it is past the limit of %d moments",
                           RP_LIMIT_MOMENTS);
        }
        *RP_PUSH(all->items, all->count) = moment;
    }
    return true;
}

bool rp_inspect_moments(rp_demo *demo, rp_error *error) {
    const json_t *names = json_object_get(demo->manifest.json, "moments");
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        if (name == NULL || !rp_moment_is_name(name) || i == RP_MAX_MOMENT_KINDS) {
            return RP_FAIL(error, RP_BAD_INPUT, "%s: it is damaged: its moments are impossible",
                           rp_path_join(demo->path.text, RP_MANIFEST_FILE).text);
        }
        const int32_t kind = rp_moment_find(demo->runtime, name);
        rp_strings_add(&demo->moment_names, kind >= 0 ? demo->runtime->moment_names[kind] : name);
    }
    return demo->moment_names.count == 0 ||
           read_stream(demo, RP_MOMENTS_FILE, RP_FILE_MOMENTS, take_moments, error);
}

/* `type` is what it must load as, or NULL for a file that only has to be whole. */
static bool load_save(const rp_demo *demo, const char *name, const rp_type *type, rp_buffer *file,
                      rp_error *error) {
    const rp_path path = rp_path_join(demo->path.text, name);
    uint64_t listed = 0;
    if ((strchr(name, '/') != NULL && !rp_refuse_link(rp_path_parent(path.text).text, error)) ||
        !rp_save_file_load(path.text, RP_LINKS_REFUSED, file, error) ||
        (rp_manifest_file(&demo->manifest, name, &listed) &&
         !rp_inspect_digest(demo, name, rp_hash(file->bytes, file->size, 0), error))) {
        return false;
    }
    rp_runtime_beat(demo->runtime);
    const bool loads = rp_save_check(rp_span_of(file), type, RP_UNKNOWN_DROP, error);
    rp_runtime_beat(demo->runtime);
    if (!loads) {
        return RP_FAIL_AT(error, "%s", path.text);
    }
    return true;
}

/* The last snapshot is what replaying is compared with, so profile-after must say the same. */
static bool check_profile_after(const rp_demo *demo, rp_error *error) {
    rp_buffer file = {0};
    rp_save after = {0};
    rp_span ending = rp_span_of(&demo->ending);
    rp_span_take_piece(&ending);
    const rp_span written = rp_span_take_piece(&ending);
    bool ok = load_save(demo, RP_AFTER_FILE, NULL, &file, error) &&
              rp_inspect_digest(demo, RP_AFTER_FILE, rp_hash(file.bytes, file.size, 0), error) &&
              rp_save_parse(rp_span_of(&file), &after, error);
    if (ok &&
        !(written.size > 0 ? rp_span_equal(written, rp_span_of(&after.encoded))
                           : rp_span_equal(rp_span_of(&file), rp_span_of(&demo->saves.files[0])))) {
        ok = RP_FAIL(error, RP_BAD_INPUT, "%s: it is not the profile that the demo ends with",
                     rp_path_join(demo->path.text, RP_AFTER_FILE).text);
    }
    rp_save_free(&after);
    rp_buffer_free(&file);
    return ok;
}

/* A snapshot that is not whole counts as never written, and replay stops where it is needed. */
static bool drop_torn(rp_demo *demo, uint32_t key, const char *name, const rp_error *error) {
    rp_buffer *file = &demo->saves.files[key];
    if (key == 0 || rp_demo_is_finished(demo) || file->bytes == NULL ||
        rp_save_check(rp_span_of(file), NULL, RP_UNKNOWN_DROP, RP_UNTOLD)) {
        return false;
    }
    rp_warn(&demo->warnings, "%s is torn or damaged (%s), and is left out", name,
            rp_error_cause(error));
    file->size = 0;
    return true;
}

bool rp_inspect_saves(rp_demo *demo, rp_error *error) {
    const rp_runtime *runtime = demo->runtime;
    demo->saves.may_be_torn = !rp_demo_is_finished(demo);
    for (uint32_t key = 0; key == 0 || key < runtime->key_count; key++) {
        const rp_word name = rp_snapshot_file(runtime, key);
        const rp_type *type = key < runtime->key_count ? runtime->game.keys[key]->type : NULL;
        if (key > 0 && !rp_view_knows_key(demo->view, runtime->key_names[key])) {
            rp_save_encode_absent(&demo->saves.files[key]);
        } else if ((key == 0 || has_file(demo, name.text)) &&
                   !load_save(demo, name.text, type, &demo->saves.files[key], error) &&
                   !drop_torn(demo, key, name.text, error)) {
            return false;
        }
    }
    if (rp_runtime_is_process(runtime) &&
        !read_stream(demo, RP_OPENED_FILE, RP_FILE_OPENED, take_opened, error)) {
        return false;
    }
    return !rp_demo_is_finished(demo) || check_profile_after(demo, error);
}
