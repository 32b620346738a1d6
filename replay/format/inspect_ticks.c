#include "format/inspect.h"

#include "base/checksum.h"
#include "capture/hash.h"
#include "format/layout.h"

enum { NONE = RP_LIMIT_TICKS + 1 };

typedef struct scan {
    rp_demo *demo;
    rp_log log;
    rp_events *events;
    rp_input input;
    uint64_t inputs_digest, hashes_digest;
    uint32_t entries; /* whole ones in hashes.bin */
    uint32_t first_bad;
    bool bad_alone;     /* the entry after it is good */
    uint32_t input_end; /* one past the last tick that the log names */
    size_t keyframes_done;
    uint32_t stray_keyframe;
} scan;

static bool scan_input(scan *so_far, uint32_t tick, rp_error *error) {
    rp_demo *demo = so_far->demo;
    if (!rp_log_has_input(&so_far->log) || so_far->log.ahead.tick != tick) {
        rp_input_begin_tick(&so_far->input);
        return true;
    }
    if (!rp_log_read(&so_far->log, tick, so_far->events, error)) {
        return false;
    }
    so_far->input_end = tick + 1;
    rp_input_begin_tick(&so_far->input);
    for (uint32_t i = 0; i < so_far->events->count; i++) {
        rp_event *event = &so_far->events->items[i];
        const rp_log_line line = rp_event_line(demo->runtime, tick, event);
        demo->inputs_digest = rp_line_digest(demo->inputs_digest, &line);
        if (event->kind == RP_EVENT_MARK) {
            *RP_PUSH(demo->marks, demo->mark_count) = tick;
        }
        demo->has_text = demo->has_text || event->kind == RP_EVENT_TEXT;
        rp_input_apply(&so_far->input, event);
    }
    return true;
}

static bool scan_hashes(scan *so_far, uint32_t tick, rp_error *error) {
    rp_demo *demo = so_far->demo;
    rp_span entry;
    if (!rp_hashes_entry(&demo->hashes, tick, &entry, error)) {
        return false;
    }
    so_far->hashes_digest = rp_hash(entry.bytes, entry.size, so_far->hashes_digest);
    const bool holds = rp_hashes_entry_holds(entry, tick, so_far->inputs_digest);
    so_far->bad_alone = so_far->bad_alone || (holds && tick == so_far->first_bad + 1);
    so_far->first_bad = holds || so_far->first_bad != NONE ? so_far->first_bad : tick;
    if (so_far->first_bad == NONE && so_far->keyframes_done < demo->keyframe_count &&
        demo->keyframe_index[so_far->keyframes_done].tick == tick) {
        rp_keyframe_entry *keyframe = &demo->keyframe_index[so_far->keyframes_done++];
        keyframe->place = so_far->log.place;
        keyframe->input = so_far->input;
        if (!rp_checksums_agree(rp_get_number(entry.bytes, RP_HASH_SIZE), keyframe->state_hash)) {
            so_far->stray_keyframe = tick;
        }
    }
    return true;
}

static bool walk(scan *so_far, rp_error *error) {
    rp_log *log = &so_far->log;
    for (uint32_t tick = 0; tick < so_far->entries || rp_log_has_input(log); tick++) {
        tick = tick < so_far->entries ? tick : log->ahead.tick;
        if (!scan_input(so_far, tick, error) ||
            (tick < so_far->entries && !scan_hashes(so_far, tick, error))) {
            return false;
        }
    }
    so_far->demo->has_end = log->progress == RP_GOT;
    if (so_far->demo->has_end) {
        const rp_log_line line = rp_end_line(log->ahead.tick);
        so_far->inputs_digest = rp_line_digest(so_far->inputs_digest, &line);
        so_far->demo->inputs_digest = rp_line_digest(so_far->demo->inputs_digest, &line);
        so_far->input_end = log->ahead.tick + 1;
    }
    so_far->demo->lost_input = log->script.lost;
    return true;
}

/* In a log that fails its digest, an unknown name is most likely the edit. Returns false. */
static bool point_to_edit(const scan *so_far, rp_error *error) {
    const rp_script *script = &so_far->log.script;
    if (script->lost_line > 0) {
        RP_APPEND(error->message, "; line %u has the unknown %s", script->lost_line,
                  script->lost.text);
    }
    return false;
}

static bool judge_finished(const scan *so_far, rp_error *error) {
    rp_demo *demo = so_far->demo;
    const char *hashes = rp_file_path(demo->hashes.file);
    demo->hashed = demo->ticks = demo->manifest.ticks;
    if (!rp_inspect_digest(demo, RP_INPUTS_FILE, so_far->inputs_digest, error)) {
        return point_to_edit(so_far, error);
    }
    if (!demo->has_end || so_far->input_end != demo->ticks) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "%s: it does not end on tick %u, as " RP_MANIFEST_FILE " says",
                       rp_file_path(demo->inputs), demo->ticks - 1);
    }
    if (so_far->first_bad != NONE) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s: it is damaged at tick %u", hashes,
                       so_far->first_bad);
    }
    if (rp_file_size(demo->hashes.file) !=
        RP_HEADER_SIZE + (uint64_t)demo->ticks * demo->hashes.entry_size) {
        return so_far->entries < demo->ticks
                   ? RP_FAIL(error, RP_BAD_INPUT, "%s: it is cut short at tick %u", hashes,
                             so_far->entries)
                   : RP_FAIL(error, RP_BAD_INPUT, "%s: it goes on past the last tick", hashes);
    }
    return rp_inspect_digest(demo, RP_HASHES_FILE, so_far->hashes_digest, error);
}

static bool judge_unfinished(const scan *so_far, rp_error *error) {
    rp_demo *demo = so_far->demo;
    demo->hashed = so_far->first_bad != NONE ? so_far->first_bad : so_far->entries;
    const uint32_t dropped = so_far->entries - demo->hashed;
    const rp_script *log = &so_far->log.script;
    if (log->lost_line > 0 && !rp_manifest_may_have_input(&demo->manifest, log->lost_name.text)) {
        rp_error_set(error, RP_BAD_INPUT, "%s: it is damaged or edited",
                     rp_file_path(demo->inputs));
        return point_to_edit(so_far, error);
    }
    if (so_far->bad_alone || dropped > RP_TORN_SECONDS * demo->manifest.tick_rate ||
        (demo->has_end && so_far->input_end < demo->hashed)) {
        rp_error_set(error, RP_BAD_INPUT,
                     "%s: at tick %u it is damaged, or " RP_INPUTS_FILE " is damaged or edited",
                     rp_file_path(demo->hashes.file), demo->hashed);
        return point_to_edit(so_far, error);
    }
    if (dropped > 0) {
        rp_warn(&demo->warnings,
                RP_HASHES_FILE " and " RP_INPUTS_FILE " disagree from tick %u on, as after a power "
                               "cut, and are checked up to there",
                demo->hashed);
    }
    const uint32_t running = demo->has_end ? 0 : demo->hashed + 1;
    demo->ticks = so_far->input_end > running ? so_far->input_end : running;
    return true;
}

bool rp_inspect_ticks(rp_demo *demo, rp_error *error) {
    const bool finished = rp_demo_is_finished(demo);
    if (!rp_hashes_open(&demo->hashes, demo->path.text, error)) {
        return false;
    }
    scan so_far = {demo, .hashes_digest = rp_digest_start(demo->hashes.format),
                   .entries = demo->hashes.entries, .first_bad = NONE, .stray_keyframe = NONE};
    demo->inputs =
        rp_file_open(rp_path_join(demo->path.text, RP_INPUTS_FILE).text, RP_LINKS_REFUSED, error);
    if (demo->inputs == NULL ||
        !rp_script_open(&demo->head, demo->runtime, demo->inputs,
                        finished ? RP_LOG : RP_UNFINISHED_LOG, error) ||
        !rp_log_open(&so_far.log, &demo->head, error)) {
        return false;
    }
    demo->head.params.format_1 = demo->manifest.format == 1;
    so_far.input = rp_input_at_start(demo->runtime, &demo->head.params);
    demo->inputs_digest = rp_start_params_lines(demo->runtime, &demo->head.params, NULL);
    so_far.inputs_digest = demo->inputs_digest + demo->head.respelling;
    so_far.log.digest = &so_far.inputs_digest;
    so_far.events = rp_allocate(1, sizeof *so_far.events);
    const bool walked = walk(&so_far, error);
    free(so_far.events);
    if (!walked ||
        !(finished ? judge_finished(&so_far, error) : judge_unfinished(&so_far, error))) {
        return false;
    }
    demo->keyframe_count = so_far.keyframes_done;
    if (so_far.stray_keyframe != NONE) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "%s: its keyframe of tick %u is not the state in " RP_HASHES_FILE,
                       rp_file_path(demo->keyframes), so_far.stray_keyframe);
    }
    return true;
}
