/* Demo directories. The input chooses one of four demos and one of its files, and replaces that
 * file. What opens is verified, and played on from its keyframes. Two of the demos are Burrow's,
 * whose small schema lets the same reader run many times as often. */
#include "fuzz/harness.h"

#include "base/memory.h"
#include "burrow/game.h"
#include "check/verify.h"
#include "drivers/drivers.h"
#include "format/layout.h"
#include "format/outline.h"
#include "format/records.h"
#include "format/respell.h"
#include "playback/playback.h"

#include <stdlib.h>

enum { TICKS = 12, MOST_TICKS_RUN = 100, MOST_KEYFRAMES_TRIED = 3 };

enum { FINISHED = 1, NIGHT_OWL = 2, BASE_COUNT = 4 };

static const char *const files[] = {RP_DEMO_FILES, (RP_SNAPSHOTS_FOLDER "/shisen"),
                                    (RP_SNAPSHOTS_FOLDER "/pantry")};

static const rp_runtime *runtime_of(uint64_t base) {
    /* Without `collapse`, which aborts on purpose. */
    static const rp_control controls[] = {{"dig"}, {"stash"}, {"sleep"}, {NULL}};
    static rp_runtime *small;
    if (small == NULL) {
        rp_game game = burrow;
        rp_error error;
        game.controls = controls;
        small = rp_runtime_new(&game, &error);
    }
    return (base & NIGHT_OWL) != 0 ? night_owl_runtime() : small;
}

static void record(const char *folder, uint64_t base) {
    const rp_runtime *runtime = runtime_of(base);
    rp_run_plan plan = {rp_start_params_new(runtime, 1), .trace = true, .folder = folder};
    rp_error error;
    require((base & NIGHT_OWL) == 0 ||
                rp_start_params_set(&plan.params, runtime, "scene", "shisen", &error),
            error.message);
    rp_run *run = rp_run_new(runtime, &plan);
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        const rp_events events = {
            {{RP_EVENT_POINT, .x = 300, .y = (int32_t)tick * 20},
             {tick % 2 == 0 ? RP_EVENT_PRESS : RP_EVENT_RELEASE, tick / 2 % 2}},
            2};
        require(rp_run_step(run, &events, &error), error.message);
    }
    require((base & FINISHED) == 0 || rp_run_quit(run, &error), error.message);
    rp_run_free(run);
}

static rp_path base_demo(uint64_t base) {
    const rp_path folder = scratch_path(rp_word_hex(base).text);
    if (!rp_exists(folder.text)) {
        record(folder.text, base);
    }
    return rp_run_demo_path(folder.text, 1);
}

/* The same records without compression, which a mutation would seldom survive. */
static rp_buffer read_inflated(const char *path) {
    rp_buffer plain = read_file(path);
    rp_buffer payload = {0};
    rp_record record;
    rp_error error;
    rp_file *file = rp_file_open(path, RP_LINKS_REFUSED, &error);
    plain.size = RP_HEADER_SIZE;
    for (uint64_t at = plain.size;
         rp_records_next(file, &at, &record, &payload, &error) == RP_GOT;) {
        rp_record_add(&plain, record.kind, record.tick, rp_span_of(&payload), false);
    }
    rp_buffer_free(&payload);
    rp_file_close(file);
    return plain;
}

void add_seeds(void) {
    for (size_t choice = 0; choice < BASE_COUNT * RP_COUNT(files); choice++) {
        const rp_path path =
            rp_path_join(base_demo(choice % BASE_COUNT).text, files[choice / BASE_COUNT]);
        const bool has_records =
            rp_text_ends(path.text, ".bin") && !rp_text_ends(path.text, RP_HASHES_FILE);
        if (rp_exists(path.text)) {
            rp_buffer contents = (has_records ? read_inflated : read_file)(path.text);
            add_seed((uint8_t[]){(uint8_t)choice}, 1, rp_span_of(&contents));
            rp_buffer_free(&contents);
        }
    }
}

static void print_snapshots(const rp_demo *demo) {
    rp_buffer snapshot = {0};
    rp_changes changes;
    for (uint32_t tick = 0; tick < demo->hashed && tick < TICKS; tick += TICKS / 2) {
        rp_demo_state(demo, tick, &snapshot);
        json_decref(rp_view_print(demo->view, rp_span_of(&snapshot)));
        rp_view_compare(demo->view, rp_span_of(&snapshot), rp_span_of(&demo->ending), &changes);
        rp_demo_sound(demo, tick, &snapshot);
        json_decref(rp_sound_print(rp_span_of(&snapshot)));
    }
    rp_buffer_free(&snapshot);
}

static void play_from_keyframes(const rp_demo *demo) {
    rp_error error;
    rp_buffer keyframe = {0};
    rp_playback *playback = rp_playback_new(demo, NULL, &error);
    for (size_t i = 0; playback != NULL && i < demo->keyframe_count && i < MOST_KEYFRAMES_TRIED;
         i++) {
        const rp_keyframe_entry *entry = &demo->keyframe_index[i];
        if (!playback->own_keyframes && rp_demo_keyframe(demo, i, &keyframe, &error) &&
            rp_playback_restore(playback, rp_span_of(&keyframe), entry->tick, &entry->input,
                                &error)) {
            play_on(playback->session, entry->state_hash);
        }
    }
    rp_buffer_free(&keyframe);
    rp_playback_free(playback);
}

static void respell(const char *path) {
    rp_buffer respelled = {0};
    rp_file *file = rp_file_open(path, RP_LINKS_REFUSED, RP_UNTOLD);
    require(file == NULL || rp_respell(file, &respelled) <= rp_file_size(file),
            "it respelled past the end");
    rp_file_close(file);
    rp_buffer_free(&respelled);
}

static void try_demo(const rp_runtime *runtime, const char *path) {
    rp_error error;
    rp_outline outline;
    if (!rp_outline_load(runtime, path, &outline, &error)) {
        require_refusal(&error, path);
    }
    free(outline.moments.items);
    rp_demo *demo = rp_demo_open(runtime, path, &error);
    if (demo == NULL) {
        require_refusal(&error, path);
        return;
    }
    print_snapshots(demo);
    play_from_keyframes(demo);
    if (demo->ticks <= MOST_TICKS_RUN) {
        rp_verdict *verdict = rp_allocate(1, sizeof *verdict);
        rp_verify_demo(demo->runtime, path, &(rp_verify_options){.state_only = true}, verdict);
        free(verdict);
    }
    rp_demo_close(demo);
}

void try_input(rp_span input) {
    const uint64_t choice = rp_span_take_number(&input, 1);
    const rp_path demo = base_demo(choice % BASE_COUNT);
    const rp_path path = rp_path_join(demo.text, files[choice / BASE_COUNT % RP_COUNT(files)]);
    const rp_path aside = scratch_path("aside");
    rp_error error;
    if (rp_file_rename(path.text, aside.text, &error)) {
        write_file(path.text, input);
        respell(path.text);
        try_demo(runtime_of(choice % BASE_COUNT), demo.text);
        require(rp_file_rename(aside.text, path.text, &error), error.message);
    }
}
