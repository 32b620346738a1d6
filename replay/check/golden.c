/* A golden's demos are each verified alone. This adds that they are what its script makes. */
#include "check/verify.h"

#include "capture/difference.h"
#include "check/blessed.h"
#include "check/summary.h"
#include "format/layout.h"
#include "format/pictures.h"
#include "format/start.h"
#include "record/perform.h"
#include "sim/save.h"

#define ADVICE "; if that is meant, run bless"

typedef struct comparer {
    const rp_runtime *runtime;
    const rp_case *golden;
    const rp_verify_options *options;
    rp_verdict *verdict;
    uint32_t *demo;
    rp_saves start;
    rp_digest last_digest;
    rp_strings captured;
    rp_error changed_capture;
    uint32_t changed_demo;
} comparer;

static bool starts_as_stored(const comparer *comparing, const rp_demo *first) {
    const rp_runtime *runtime = comparing->runtime;
    bool same = rp_opened_start_alike(rp_span_of(&first->saves.opened),
                                      rp_span_of(&comparing->start.opened));
    for (uint32_t key = 0; same && key < runtime->key_count; key++) {
        const rp_span stored = rp_span_of(&first->saves.files[key]);
        const rp_span given = rp_span_of(&comparing->start.files[key]);
        same = stored.size == 0 || (rp_save_has_value(stored) == rp_save_has_value(given) &&
                                    rp_saves_alike(stored, given, runtime->game.keys[key]->type));
    }
    return same;
}

static bool is_as_stored(const comparer *comparing, const rp_run *run, const rp_seal *seal,
                         const rp_demo *stored, rp_error *error) {
    if (!rp_demo_is_finished(stored) || stored->inputs_digest != seal->inputs_digest) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "%s: its input is not what " RP_SCRIPT_FILE " gives" ADVICE,
                       rp_file_path(stored->inputs));
    }
    if (run->demos == 1 && !starts_as_stored(comparing, stored)) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "%s: it does not start from what the case has in " RP_START_FOLDER
                       "/" ADVICE,
                       stored->path.text);
    }
    const bool same_end =
        rp_view_lost(stored->view) != NULL ||
        rp_view_hash(stored->view, run->session) == rp_state_hash(rp_span_of(&stored->ending));
    if (!same_end || stored->manifest.parent != comparing->last_digest) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "%s: it does not start where " RP_SCRIPT_FILE " leads" ADVICE,
                       stored->path.text);
    }
    return true;
}

static bool compare_demo(void *context, const rp_run *run, const rp_seal *seal, rp_error *error) {
    comparer *comparing = context;
    const rp_path path = rp_run_demo_path(comparing->golden->path, run->demos);
    if (!rp_refuse_link(path.text, error)) {
        return false;
    }
    if (!rp_is_demo(path.text)) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "%s: " RP_SCRIPT_FILE " makes this demo, and it is missing; "
                       "run bless to make it",
                       path.text);
    }
    rp_demo *stored = rp_demo_open(comparing->runtime, path.text, error);
    const bool same = stored != NULL && is_as_stored(comparing, run, seal, stored, error);
    comparing->last_digest = same ? stored->manifest.digest : 0;
    *comparing->demo = run->demos - !same;
    rp_demo_close(stored);
    return same;
}

static void note_change(comparer *comparing, const char *name, const rp_run *run,
                        const rp_image *stored) {
    const rp_path path = rp_capture_path(comparing->golden->path, name);
    const rp_image *drawn = &run->session->frame;
    comparing->verdict->capture = rp_word_format("%s", name);
    comparing->verdict->capture_tick = run->session->ticks - 1;
    comparing->changed_demo = run->demos - 1;
    if (!rp_images_have_one_size(stored, drawn)) {
        if (comparing->runtime->game.frame_size == NULL) { /* so it tells of every frame */
            comparing->verdict->old_frame = rp_word_format("%ux%u", stored->width, stored->height);
        }
        rp_error_set(&comparing->changed_capture, RP_DIVERGED,
                     "%s: it is %ux%u, and the frame is %ux%u", path.text, stored->width,
                     stored->height, drawn->width, drawn->height);
        return;
    }
    const rp_difference changed = rp_difference_measure(stored, drawn);
    rp_error_set(&comparing->changed_capture, RP_DIVERGED,
                 "%s: it differs from the frame in %u pixel%s, within %ux%u at %u,%u", path.text,
                 changed.pixels, rp_plural(changed.pixels), changed.width, changed.height,
                 changed.x, changed.y);
}

static bool compare_capture(void *context, const char *name, const rp_run *run, rp_error *error) {
    comparer *comparing = context;
    const rp_path path = rp_capture_path(comparing->golden->path, name);
    rp_strings_add(&comparing->captured, rp_path_name(path.text));
    rp_image stored;
    if (!rp_picture_load(path.text, RP_LINKS_REFUSED, &stored, error)) {
        RP_APPEND(error->message, "%s", rp_exists(path.text) ? "" : "; run bless to make it");
        return false;
    }
    if (!comparing->options->state_only && comparing->changed_capture.status == RP_OK &&
        !rp_pictures_match(&stored, rp_session_draw(run->session))) {
        note_change(comparing, name, run, &stored);
    }
    rp_image_free(&stored);
    return true;
}

static bool nothing_is_left_over(const comparer *comparing, uint32_t demos, rp_error *error) {
    const rp_case *golden = comparing->golden;
    if (golden->demos.count > demos) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "%s: it has %zu demos, and " RP_SCRIPT_FILE " makes %u" ADVICE, golden->path,
                       golden->demos.count, demos);
    }
    const rp_path folder = rp_path_join(golden->path, RP_CAPTURES_FOLDER);
    rp_strings names = {0};
    bool ok = !rp_exists(folder.text) || rp_folder_list(folder.text, &names, error);
    for (size_t i = 0; ok && i < names.count; i++) {
        if (rp_is_capture(names.items[i]) &&
            !rp_strings_have(&comparing->captured, names.items[i])) {
            ok =
                RP_FAIL(error, RP_BAD_INPUT, "%s/%s: " RP_SCRIPT_FILE " has no such capture" ADVICE,
                        folder.text, names.items[i]);
        }
    }
    rp_strings_free(&names);
    return ok;
}

/* A setting that was added since the golden was made is no edit of its script, and nor is a newer
 * format. */
static void run_as_recorded(const comparer *comparing, const rp_script *script, rp_run *run) {
    rp_demo *first = rp_demo_open(comparing->runtime, comparing->golden->demos.items[0], RP_UNTOLD);
    if (first != NULL) {
        run->plan.params.given &= first->head.params.given | script->params.given;
        run->plan.params.format_1 = first->head.params.format_1;
    }
    rp_demo_close(first);
}

static bool run_script(comparer *comparing, rp_script *script, rp_error *error) {
    const rp_run_plan plan = {.params = script->params,
                              .saves = &comparing->start,
                              .undrawn = true,
                              .ended = compare_demo,
                              .context = comparing};
    rp_performance performance = {compare_capture, comparing};
    rp_run *run = rp_run_new(comparing->runtime, &plan);
    run_as_recorded(comparing, script, run);
    const bool held = rp_perform_script(run, script, &performance, error) &&
                      nothing_is_left_over(comparing, run->demos, error) &&
                      rp_blessed_has_its_checks(comparing->golden->path, error) &&
                      rp_summary_check(comparing->runtime, comparing->golden, error);
    if (!held && error->status == RP_DIVERGED) {
        rp_verdict_state_differs(comparing->verdict, run->session->ticks - 1);
        comparing->verdict->unmet = true;
        comparing->verdict->fields = performance.unmet;
        *comparing->demo = run->demos - 1;
    }
    rp_run_free(run);
    return held;
}

void rp_verify_script(const rp_runtime *runtime, const rp_case *golden,
                      const rp_verify_options *options, rp_verdict *verdict, uint32_t *demo) {
    comparer comparing = {runtime, golden, options, verdict, demo};
    rp_error error;
    rp_script script;
    *demo = 0;
    rp_file *file =
        rp_file_open(rp_path_join(golden->path, RP_SCRIPT_FILE).text, RP_LINKS_REFUSED, &error);
    if (file == NULL || !rp_script_open(&script, runtime, file, RP_SCRIPT, &error) ||
        !rp_script_check(script, &error) || !rp_case_has_demos(golden, &error) ||
        !rp_refuse_link(rp_path_join(golden->path, RP_CAPTURES_FOLDER).text, &error) ||
        !rp_start_load(runtime, golden->path, &comparing.start, &error) ||
        !run_script(&comparing, &script, &error)) {
        rp_verdict_fail(verdict, &error);
        if (*demo != comparing.changed_demo) {
            verdict->capture = (rp_word){{0}};
        }
    } else if (comparing.changed_capture.status != RP_OK) {
        rp_verdict_output_differs(verdict, RP_FRAME_BIT, verdict->capture_tick);
        rp_verdict_fail(verdict, &comparing.changed_capture);
        *demo = comparing.changed_demo;
    } else {
        verdict->result = RP_RESULT_OK;
    }
    rp_strings_free(&comparing.captured);
    rp_saves_free(&comparing.start);
    rp_file_close(file);
}
