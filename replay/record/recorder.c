#include "record/recorder.h"

#include "base/json.h"
#include "capture/hash.h"
#include "format/hashes.h"
#include "format/layout.h"
#include "format/script_line.h"
#include "format/trace.h"

enum { INPUTS, HASHES, KEYFRAMES, TRACE, MOMENTS, OPENED, STREAM_COUNT };

static const char *const stream_names[STREAM_COUNT] = {RP_INPUTS_FILE,    RP_HASHES_FILE,
                                                       RP_KEYFRAMES_FILE, RP_TRACE_FILE,
                                                       RP_MOMENTS_FILE,   RP_OPENED_FILE};

/* A file that only grows. */
typedef struct stream {
    rp_file *file;
    uint64_t digest;
} stream;

struct rp_recorder {
    const rp_runtime *runtime;
    rp_view *view; /* NULL if it is unhashed */
    rp_path path;
    rp_manifest manifest;
    stream streams[STREAM_COUNT];
    bool tracing;
    rp_trace_batch batch;
    rp_buffer bytes, payload;
    bool writing;
    rp_error failure;
};

static bool has_stream(const rp_recorder *recorder, uint32_t which) {
    if (which == OPENED) {
        return rp_runtime_is_process(recorder->runtime);
    }
    return which == TRACE ? recorder->tracing
                          : which != MOMENTS || recorder->runtime->moment_count > 0;
}

static void append(rp_recorder *recorder, uint32_t to, rp_span bytes) {
    recorder->writing =
        recorder->writing && rp_file_write(recorder->streams[to].file, bytes, &recorder->failure);
}

/* Appends what was gathered in `bytes`, and empties that. */
static void flush(rp_recorder *recorder, uint32_t to) {
    append(recorder, to, rp_span_of(&recorder->bytes));
    recorder->bytes.size = 0;
}

static void append_record(rp_recorder *recorder, uint32_t to, rp_record_kind kind, uint32_t tick,
                          rp_span payload) {
    recorder->streams[to].digest =
        rp_record_digest(recorder->streams[to].digest, kind, tick, payload);
    rp_record_add(&recorder->bytes, kind, tick, payload, recorder->writing);
    flush(recorder, to);
}

static void put_file(rp_recorder *recorder, const char *name, rp_span contents) {
    const rp_path path = rp_path_join(recorder->path.text, name);
    recorder->writing = recorder->writing &&
                        rp_folder_make(rp_path_parent(path.text).text, &recorder->failure) &&
                        rp_file_replace(path.text, contents, RP_CACHED, &recorder->failure);
}

static void put_save(rp_recorder *recorder, const char *name, rp_span file) {
    rp_manifest_note_file(&recorder->manifest, name, rp_hash(file.bytes, file.size, 0));
    put_file(recorder, name, file);
}

static void put_heads(rp_recorder *recorder, const rp_start_params *params, const rp_saves *saves) {
    const rp_runtime *runtime = recorder->runtime;
    const rp_path version = rp_path_format("%s\n", runtime->game.version);
    put_file(recorder, RP_VERSION_FILE, rp_span_of_text(version.text));
    put_save(recorder, RP_BEFORE_FILE, rp_span_of(&saves->files[0]));
    rp_manifest_encode(&recorder->manifest, &recorder->payload);
    put_file(recorder, RP_MANIFEST_FILE, rp_span_of(&recorder->payload));

    static const rp_file_kind kinds[] = {[HASHES] = RP_FILE_HASHES,
                                         [KEYFRAMES] = RP_FILE_KEYFRAMES,
                                         [TRACE] = RP_FILE_TRACE,
                                         [MOMENTS] = RP_FILE_MOMENTS,
                                         [OPENED] = RP_FILE_OPENED};
    for (uint32_t i = 0; i < STREAM_COUNT; i++) {
        if (!has_stream(recorder, i)) {
            continue;
        }
        if (recorder->writing) {
            recorder->streams[i].file = rp_file_create(
                rp_path_join(recorder->path.text, stream_names[i]).text, &recorder->failure);
            recorder->writing = recorder->streams[i].file != NULL;
        }
        if (i == INPUTS) {
            recorder->streams[i].digest = rp_start_params_lines(runtime, params, &recorder->bytes);
        } else {
            rp_header_add(&recorder->bytes, kinds[i]);
            recorder->streams[i].digest = rp_digest_start(rp_format_of(kinds[i]));
        }
        flush(recorder, i);
    }
    recorder->payload.size = 0;
    rp_json_add_canonical(&recorder->payload, runtime->schema);
    append_record(recorder, KEYFRAMES, RP_RECORD_SCHEMA, 0, rp_span_of(&recorder->payload));
}

/* The directory takes its name only once it is a valid demo. Windows renames none that has an open
 * file in it. */
static void take_name(rp_recorder *recorder, const char *draft) {
    const char *path = recorder->path.text;
    for (uint32_t i = 0; i < STREAM_COUNT; i++) {
        rp_file **file = &recorder->streams[i].file;
        if (*file != NULL) {
            recorder->writing = rp_file_finish(*file, recorder->writing, &recorder->failure);
            *file = NULL;
        }
    }
    recorder->writing = recorder->writing && rp_file_rename(draft, path, &recorder->failure);
    for (uint32_t i = 0; i < STREAM_COUNT; i++) {
        if (recorder->writing && has_stream(recorder, i)) {
            recorder->streams[i].file =
                rp_file_append(rp_path_join(path, stream_names[i]).text, &recorder->failure);
            recorder->writing = recorder->streams[i].file != NULL;
        }
    }
}

rp_recorder *rp_recorder_new(const rp_runtime *runtime, const rp_start_params *params,
                             const rp_saves *saves, rp_recording recording) {
    rp_recorder *recorder = rp_allocate(1, sizeof *recorder);
    recorder->runtime = runtime;
    recorder->view = recording.unhashed ? NULL : rp_view_current(runtime);
    recorder->manifest = rp_manifest_new(runtime, params, recording.parent);
    recorder->tracing = recording.trace;
    recorder->writing = recording.path != NULL;
    if (recording.unhashed) {
        return recorder;
    }
    if (recording.path == NULL) {
        put_heads(recorder, params, saves);
        return recorder;
    }
    const rp_path draft = recorder->path = rp_file_draft_name(recording.path);
    put_heads(recorder, params, saves);
    recorder->path = rp_path_of(recording.path);
    take_name(recorder, draft.text);
    if (!recorder->writing) {
        rp_remove(draft.text);
    }
    return recorder;
}

void rp_recorder_free(rp_recorder *recorder) {
    if (recorder == NULL) {
        return;
    }
    for (uint32_t i = 0; i < STREAM_COUNT; i++) {
        rp_file_close(recorder->streams[i].file);
    }
    rp_trace_batch_free(&recorder->batch);
    rp_buffer_free(&recorder->bytes);
    rp_buffer_free(&recorder->payload);
    rp_manifest_free(&recorder->manifest);
    rp_view_free(recorder->view);
    free(recorder);
}

bool rp_recorder_is_writing(const rp_recorder *recorder) {
    return recorder->writing;
}

bool rp_recorder_take_failure(rp_recorder *recorder, rp_error *failure) {
    if (recorder->failure.status == RP_OK) {
        return false;
    }
    /* Files opened in the draft still go by its name, which would mean nothing to the user. */
    rp_error_set(failure, RP_ENVIRONMENT, "%s: cannot write: %s", recorder->path.text,
                 rp_error_cause(&recorder->failure));
    recorder->failure.status = RP_OK;
    return true;
}

bool rp_recorder_touched(void *recorder, uint32_t key, rp_span file, rp_error *error) {
    (void)error;
    if (key > 0) {
        put_save(recorder, rp_snapshot_file(((rp_recorder *)recorder)->runtime, key).text, file);
    }
    return true;
}

void rp_recorder_opened(void *context, const rp_opened *file) {
    rp_recorder *recorder = context;
    recorder->payload.size = 0;
    rp_opened_add(&recorder->payload, file);
    append_record(recorder, OPENED, RP_RECORD_OPENED, 0, rp_span_of(&recorder->payload));
}

static void add_line(rp_recorder *recorder, rp_log_line line) {
    recorder->streams[INPUTS].digest = rp_line_digest(recorder->streams[INPUTS].digest, &line);
    rp_buffer_add(&recorder->bytes, line.text, strlen(line.text));
}

void rp_recorder_log(rp_recorder *recorder, uint32_t tick, const rp_events *events) {
    for (uint32_t i = 0; i < events->count; i++) {
        add_line(recorder, rp_event_line(recorder->runtime, tick, &events->items[i]));
    }
    flush(recorder, INPUTS);
}

static void end_batch(rp_recorder *recorder) {
    if (recorder->batch.changes.size > 0) {
        append_record(recorder, TRACE, RP_RECORD_CHANGES, recorder->batch.first_tick,
                      rp_span_of(&recorder->batch.changes));
        recorder->batch.changes.size = 0;
    }
    if (recorder->batch.sounds.size > 0) {
        append_record(recorder, TRACE, RP_RECORD_SOUNDS, recorder->batch.first_tick,
                      rp_span_of(&recorder->batch.sounds));
        recorder->batch.sounds.size = 0;
    }
}

static void add_keyframe(rp_recorder *recorder, const rp_session *session) {
    rp_view_keyframe(recorder->view, session, &recorder->payload);
    append_record(recorder, KEYFRAMES, RP_RECORD_KEYFRAME, session->ticks - 1,
                  rp_span_of(&recorder->payload));
    end_batch(recorder);
}

static void add_moments(rp_recorder *recorder, uint32_t tick, rp_moments moments) {
    if (moments.count > 0) {
        recorder->payload.size = 0;
        rp_moments_encode(moments, &recorder->payload);
        append_record(recorder, MOMENTS, RP_RECORD_MOMENTS, tick, rp_span_of(&recorder->payload));
    }
}

static void add_hashes(rp_recorder *recorder, uint32_t tick, const rp_hashes *hashes,
                       rp_moments moments) {
    uint8_t entry[RP_HASH_ENTRY_SIZE];
    rp_hashes_encode(hashes, tick, recorder->streams[INPUTS].digest, entry);
    recorder->streams[HASHES].digest =
        rp_hash(entry, sizeof entry, recorder->streams[HASHES].digest);
    add_moments(recorder, tick, moments); /* before the entry that vouches for them */
    append(recorder, HASHES, (rp_span){entry, sizeof entry});
}

bool rp_recorder_copy_tick(rp_recorder *recorder, const rp_demo *demo, uint32_t tick,
                           rp_error *error) {
    rp_hashes hashes;
    if (!rp_hashes_read(&demo->hashes, tick, &hashes, error)) {
        return false;
    }
    add_hashes(recorder, tick, &hashes, rp_demo_moments_at(demo, tick));
    const size_t entry = rp_demo_keyframe_from(demo, tick);
    if (entry == demo->keyframe_count || demo->keyframe_index[entry].tick != tick) {
        return true;
    }
    if (!rp_demo_keyframe(demo, entry, &recorder->payload, error)) {
        return false;
    }
    append_record(recorder, KEYFRAMES, RP_RECORD_KEYFRAME, tick, rp_span_of(&recorder->payload));
    return true;
}

void rp_recorder_note(rp_recorder *recorder, rp_session *session, rp_channels channels) {
    if (recorder->view == NULL) {
        return;
    }
    const uint32_t tick = session->ticks - 1;
    const rp_hashes hashes = rp_channels_hash(session, recorder->view, channels);
    add_hashes(recorder, tick, &hashes, rp_session_moments(session, false));
    if (recorder->tracing) {
        const rp_span snapshot = rp_view_state(recorder->view);
        const rp_span sound = rp_span_of(&session->sound.encoded);
        while (!rp_trace_add(&recorder->batch, tick, snapshot, sound)) {
            end_batch(recorder);
        }
    }
    if (rp_session_keyframe_is_due(session)) {
        add_keyframe(recorder, session);
    }
}

void rp_recorder_end(rp_recorder *recorder, const rp_session *session) {
    recorder->manifest.by_game = session->outcome != RP_PLAYING;
    add_line(recorder, rp_end_line(session->ticks - 1));
    flush(recorder, INPUTS);
    if (recorder->view != NULL && !rp_session_keyframe_is_due(session)) {
        add_keyframe(recorder, session);
    }
}

rp_seal rp_recorder_seal(rp_recorder *recorder, const rp_session *session, const rp_saves *saves) {
    if (recorder->view == NULL) {
        return (rp_seal){{""}};
    }
    add_moments(recorder, session->ticks, rp_session_moments(session, true));
    rp_view_hash(recorder->view, session);
    append_record(recorder, KEYFRAMES, RP_RECORD_ENDING, session->ticks - 1,
                  rp_view_state(recorder->view));
    put_save(recorder, RP_AFTER_FILE, rp_span_of(&saves->files[0]));
    for (uint32_t i = 0; i < STREAM_COUNT; i++) {
        if (!has_stream(recorder, i)) {
            continue;
        }
        stream *ended = &recorder->streams[i];
        rp_manifest_note_file(&recorder->manifest, stream_names[i], ended->digest);
        recorder->writing = rp_file_finish(ended->file, recorder->writing, &recorder->failure);
        ended->file = NULL;
    }
    recorder->manifest.ticks = session->ticks;
    recorder->manifest.ended = session->outcome;
    rp_seal seal = {.path = rp_path_of(recorder->writing ? recorder->path.text : ""),
                    .inputs_digest = recorder->streams[INPUTS].digest};
    rp_manifest_encode(&recorder->manifest, &seal.manifest);
    seal.digest = recorder->manifest.digest;
    return seal;
}

bool rp_seal_publish(const rp_seal *seal, rp_durability durability, rp_error *error) {
    const char *folder = seal->path.text;
    return folder[0] == '\0' ||
           ((durability == RP_CACHED ||
             (rp_folder_sync(folder, error) && rp_file_sync(rp_path_parent(folder).text, error))) &&
            rp_file_replace(rp_path_join(folder, RP_MANIFEST_FILE).text,
                            rp_span_of(&seal->manifest), durability, error));
}
