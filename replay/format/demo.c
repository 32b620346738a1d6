#include "format/demo.h"

#include "base/json.h"
#include "format/inspect.h"
#include "format/layout.h"
#include "format/sources.h"
#include "format/trace.h"

static rp_word trimmed(const char *text) {
    text += strspn(text, " \t");
    rp_word word = rp_word_format("%s", text);
    for (size_t end = strlen(word.text); end > 0 && strchr(" \t", word.text[end - 1]); end--) {
        word.text[end - 1] = '\0';
    }
    return word;
}

static void read_version(rp_demo *demo) {
    rp_error cause = {.message = "it is empty"};
    const rp_path path = rp_path_join(demo->path.text, RP_VERSION_FILE);
    rp_lines lines = {.file = rp_file_open(path.text, RP_LINKS_REFUSED, &cause)};
    if (lines.file != NULL && rp_lines_next(&lines, &cause) == RP_GOT) {
        demo->version = trimmed(lines.text);
    }
    rp_file_close(lines.file);
    const char *current = demo->runtime->game.version;
    if (demo->version.text[0] == '\0') {
        rp_warn(&demo->warnings, RP_VERSION_FILE " gives no version (%s), and this is version %s",
                rp_error_cause(&cause), current);
    } else if (strcmp(demo->version.text, trimmed(current).text) != 0) {
        rp_warn(&demo->warnings, "it was recorded with version %s, and this is version %s",
                demo->version.text, current);
    }
}

rp_demo *rp_demo_open(const rp_runtime *runtime, const char *path, rp_error *error) {
    rp_demo *demo = rp_allocate(1, sizeof *demo);
    demo->runtime = runtime;
    demo->path = rp_path_of(path);
    read_version(demo);
    if (!rp_manifest_load(runtime, demo->path.text, &demo->manifest, error) ||
        !rp_inspect_keyframes(demo, error) || !rp_inspect_ticks(demo, error) ||
        !rp_inspect_moments(demo, error) || !rp_inspect_trace(demo, error) ||
        !rp_inspect_saves(demo, error)) {
        rp_demo_close(demo);
        return NULL;
    }
    const char *frame = demo->manifest.frame.text;
    demo->has_another_frame =
        frame[0] != '\0' && strcmp(frame, rp_frame_shape(&runtime->game).text) != 0;
    rp_sources_warn(runtime, demo->manifest.json, &demo->warnings);
    return demo;
}

void rp_demo_close(rp_demo *demo) {
    if (demo == NULL) {
        return;
    }
    rp_file_close(demo->inputs);
    rp_file_close(demo->hashes.file);
    rp_file_close(demo->keyframes);
    rp_file_close(demo->trace);
    rp_buffer_free(&demo->ending);
    rp_saves_free(&demo->saves);
    rp_view_free(demo->view);
    rp_manifest_free(&demo->manifest);
    free(demo->keyframe_index);
    free(demo->marks);
    free(demo->moments.items);
    rp_strings_free(&demo->moment_names);
    free(demo);
}

bool rp_demo_may_be_torn_at(const rp_demo *demo, uint32_t tick) {
    return !rp_demo_is_finished(demo) &&
           tick + RP_TORN_SECONDS * demo->manifest.tick_rate >= demo->hashed;
}

bool rp_demo_input_fits(const rp_demo *demo, rp_error *error) {
    const uint32_t tick_rate = demo->runtime->game.tick_rate;
    if (demo->manifest.tick_rate != tick_rate) {
        return RP_FAIL(error, RP_BAD_INPUT, "it has the tick rate %u, and this build has %u",
                       demo->manifest.tick_rate, tick_rate);
    }
    if (demo->lost_input.text[0] != '\0') {
        return RP_FAIL(error, RP_BAD_INPUT, "its input has the %s, which this build has not",
                       demo->lost_input.text);
    }
    return true;
}

static bool has_current_moments(const rp_demo *demo) {
    json_t *names =
        demo->runtime->moment_count > 0 ? rp_json_names(demo->runtime->moment_names) : NULL;
    const json_t *recorded = json_object_get(demo->manifest.json, "moments");
    const bool same = names == recorded || json_equal(names, recorded);
    json_decref(names);
    return same;
}

bool rp_demo_is_current(const rp_demo *demo) {
    return demo->manifest.format == rp_format_of(RP_FILE_MANIFEST) &&
           demo->hashes.format == rp_format_of(RP_FILE_HASHES) && rp_view_is_current(demo->view) &&
           has_current_moments(demo);
}

bool rp_demo_has_its_packs(const rp_demo *demo, rp_error *error) {
    const rp_runtime *runtime = demo->runtime;
    for (uint32_t pack = 0; pack < runtime->pack_count; pack++) {
        uint64_t hash = 0;
        if ((runtime->missing_packs >> pack & 1U) != 0 &&
            rp_manifest_asset(&demo->manifest, runtime->pack_names[pack], &hash)) {
            return RP_FAIL(error, RP_BAD_INPUT,
                           "%s: it was recorded with the asset pack '%s', which did not load here",
                           demo->path.text, runtime->pack_names[pack]);
        }
    }
    return true;
}

size_t rp_demo_keyframe_from(const rp_demo *demo, uint32_t tick) {
    size_t low = 0;
    for (size_t high = demo->keyframe_count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (demo->keyframe_index[middle].tick < tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool rp_demo_keyframe(const rp_demo *demo, size_t entry, rp_buffer *keyframe, rp_error *error) {
    uint64_t offset = demo->keyframe_index[entry].offset;
    rp_record record;
    return rp_records_next(demo->keyframes, &offset, &record, keyframe, error) == RP_GOT;
}

bool rp_demo_state(const rp_demo *demo, uint32_t tick, rp_buffer *snapshot) {
    const size_t entry = rp_demo_keyframe_from(demo, tick);
    bool found = false;
    if (entry < demo->keyframe_count && demo->keyframe_index[entry].tick == tick) {
        rp_buffer keyframe = {0};
        found = rp_demo_keyframe(demo, entry, &keyframe, RP_UNTOLD);
        rp_span bytes = rp_span_of(&keyframe);
        bytes = rp_span_take_piece(&bytes);
        rp_buffer_assign(snapshot, bytes.bytes, bytes.size);
        rp_buffer_free(&keyframe);
    } else if (demo->trace != NULL) {
        found = rp_trace_find(demo->trace, tick, snapshot);
    }
    rp_hashes hashes;
    return found && rp_hashes_read(&demo->hashes, tick, &hashes, RP_UNTOLD) &&
           hashes.of[RP_CHANNEL_STATE] == rp_state_hash(rp_span_of(snapshot));
}

bool rp_demo_sound(const rp_demo *demo, uint32_t tick, rp_buffer *sound) {
    rp_hashes hashes;
    if (!rp_hashes_read(&demo->hashes, tick, &hashes, RP_UNTOLD) ||
        !rp_channels_have(hashes.known, RP_CHANNEL_SOUND)) {
        return false;
    }
    sound->size = 0;
    if (demo->trace != NULL && hashes.of[RP_CHANNEL_SOUND] != 0) {
        rp_trace_find_sound(demo->trace, tick, sound);
    }
    return hashes.of[RP_CHANNEL_SOUND] == rp_sound_hash(rp_span_of(sound));
}

rp_channels rp_demo_channels(const rp_demo *demo) {
    return demo->hashes.channels | (demo->moment_names.count > 0 ? RP_MOMENT_BIT : 0);
}

static size_t first_moment_from(const rp_moments *all, uint32_t tick) {
    size_t low = 0;
    for (size_t high = all->count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (all->items[middle].tick < tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

rp_moments rp_demo_moments_at(const rp_demo *demo, uint32_t tick) {
    const size_t first = first_moment_from(&demo->moments, tick);
    const size_t count = first_moment_from(&demo->moments, tick + 1) - first;
    return (rp_moments){count > 0 ? demo->moments.items + first : NULL, count};
}

uint32_t rp_demo_newer_moments(const rp_demo *demo) {
    uint32_t newer = 0;
    for (uint32_t kind = 0; kind < demo->runtime->moment_count; kind++) {
        newer += !rp_demo_knows_moment(demo, demo->runtime->moment_names[kind]);
    }
    return newer;
}
