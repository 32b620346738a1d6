#include "check/bless.h"

#include "core/memory.h"
#include "demo/names.h"
#include "demo/pictures.h"
#include "demo/produce.h"

static bool record_script(const rp_runtime *runtime, const rp_case *golden, rp_run_plan plan,
                          rp_produced *produced, rp_error *error) {
    rp_file *file =
        rp_file_open(rp_path_join(golden->path, RP_SCRIPT_FILE).text, RP_LINKS_REFUSED, error);
    rp_script script;
    const bool recorded = file != NULL && rp_script_open(&script, runtime, file, false, error) &&
                          rp_script_check(script, error) &&
                          rp_produce_from_script(&script, plan, produced, error);
    rp_file_close(file);
    return recorded;
}

static bool record_demo(const rp_runtime *runtime, const rp_case *golden, const char *draft,
                        rp_produced *produced, rp_error *error) {
    rp_demo *demo = rp_demo_open(runtime, golden->path, error);
    if (demo == NULL) {
        return false;
    }
    rp_run_plan plan = rp_plan_from_demo(demo);
    plan.folder = draft;
    plan.trace = true;
    const bool recorded = rp_produce_from_demo(demo, demo->ticks, plan, produced, error) &&
                          ((produced->demos == 1 && produced->ticks >= demo->hashed) ||
                           RP_FAIL(error, RP_DIVERGED,
                                   "%s: the game now ends this demo early, so input would be lost; "
                                   "'record DEMO -o DIR' keeps it all",
                                   golden->path));
    rp_demo_close(demo);
    return recorded;
}

bool rp_bless_record(const rp_runtime *runtime, const rp_case *golden, const char *draft,
                     rp_error *error) {
    rp_produced produced = {0};
    const bool recorded =
        rp_folder_make(draft, error) &&
        (golden->scripted
             ? record_script(runtime, golden, (rp_run_plan){.folder = draft, .trace = true},
                             &produced, error)
             : record_demo(runtime, golden, draft, &produced, error));
    rp_strings_free(&produced.paths);
    return recorded;
}

static bool is_current(const rp_demo *demo) {
    return demo != NULL && demo->warnings.count == 0 && rp_view_is_current(demo->view);
}

bool rp_bless_is_current(const rp_runtime *runtime, const rp_case *golden) {
    bool current = true;
    for (size_t i = 0; current && i < golden->demos.count; i++) {
        rp_error ignored;
        rp_demo *demo = rp_demo_open(runtime, golden->demos.items[i], &ignored);
        current = is_current(demo);
        rp_demo_close(demo);
    }
    return current;
}

typedef struct adoption {
    const rp_runtime *runtime;
    bool dry;
    uint32_t *changes;
    rp_error *error;
} adoption;

/* A `fresh` that is not there removes `old`. */
static bool replace(const adoption *adopting, const char *fresh, const char *old) {
    ++*adopting->changes;
    if (adopting->dry) {
        return true;
    }
    const rp_path aside = rp_file_draft_name(old);
    const bool had_old = rp_exists(old);
    if (!rp_folder_make(rp_path_parent(old).text, adopting->error) ||
        (had_old && !rp_file_rename(old, aside.text, adopting->error))) {
        return false;
    }
    if (rp_exists(fresh) && !rp_file_rename(fresh, old, adopting->error)) {
        rp_error ignored;
        rp_file_rename(aside.text, old, &ignored);
        return false;
    }
    rp_remove(aside.text);
    return true;
}

static bool is_same_demo(const adoption *adopting, const char *fresh, const char *old) {
    rp_error ignored;
    rp_manifest manifest;
    rp_demo *demo = rp_demo_open(adopting->runtime, old, &ignored);
    const bool same = rp_manifest_load(adopting->runtime, fresh, &manifest, &ignored) &&
                      is_current(demo) && demo->manifest.digest == manifest.digest;
    rp_manifest_free(&manifest);
    rp_demo_close(demo);
    return same;
}

static bool is_same_picture(const char *fresh, const char *old) {
    rp_error ignored;
    rp_image pictures[2] = {{0}};
    const bool same = rp_picture_load(fresh, &pictures[0], &ignored) &&
                      rp_picture_load(old, &pictures[1], &ignored) &&
                      rp_pictures_match(&pictures[0], &pictures[1]);
    rp_image_free(&pictures[0]);
    rp_image_free(&pictures[1]);
    return same;
}

/* Goes through the demos, or the captures, that either folder has. */
static bool adopt_entries(const adoption *adopting, const char *fresh_folder,
                          const char *old_folder, bool pictures) {
    rp_strings fresh_names = {0};
    rp_strings old_names = {0};
    bool adopted =
        (!rp_exists(fresh_folder) || rp_folder_list(fresh_folder, &fresh_names, adopting->error)) &&
        (!rp_exists(old_folder) || rp_folder_list(old_folder, &old_names, adopting->error));
    for (size_t i = 0; adopted && i < old_names.count + fresh_names.count; i++) {
        const bool is_old = i < old_names.count;
        const char *name = is_old ? old_names.items[i] : fresh_names.items[i - old_names.count];
        const rp_path fresh = rp_path_join(fresh_folder, name);
        const rp_path old = rp_path_join(old_folder, name);
        adopted = !(pictures ? rp_is_capture(name) : rp_is_numbered(name)) ||
                  (!is_old && rp_strings_have(&old_names, name)) ||
                  (pictures ? is_same_picture(fresh.text, old.text)
                            : is_same_demo(adopting, fresh.text, old.text)) ||
                  replace(adopting, fresh.text, old.text);
    }
    rp_strings_free(&old_names);
    rp_strings_free(&fresh_names);
    return adopted;
}

/* File by file, as a reporter's notes may lie in the folder too. The manifest goes last. */
static bool adopt_demo(const adoption *adopting, const char *fresh, const char *old) {
    static const char *const names[] = {RP_DEMO_FILES, RP_SNAPSHOTS_FOLDER};
    if (is_same_demo(adopting, fresh, old)) {
        return true;
    }
    bool adopted = true;
    for (size_t i = RP_COUNT(names); adopted && i-- > 0;) {
        adopted =
            replace(adopting, rp_path_join(fresh, names[i]).text, rp_path_join(old, names[i]).text);
    }
    *adopting->changes = 1;
    return adopted;
}

bool rp_bless_adopt(const rp_runtime *runtime, const rp_case *golden, const char *draft, bool dry,
                    uint32_t *changes, rp_error *error) {
    const adoption adopting = {runtime, dry, changes, error};
    *changes = 0;
    if (!golden->scripted) {
        return adopt_demo(&adopting, rp_run_demo_path(draft, 1).text, golden->path);
    }
    const rp_path captures = rp_path_join(golden->path, RP_CAPTURES_FOLDER);
    return rp_refuse_link(captures.text, error) &&
           adopt_entries(&adopting, draft, golden->path, false) &&
           adopt_entries(&adopting, rp_path_join(draft, RP_CAPTURES_FOLDER).text, captures.text,
                         true);
}
