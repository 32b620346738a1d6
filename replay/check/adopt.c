/* The second half of bless: putting a draft in the place of the old case. */
#include "check/bless.h"

#include "check/blessed.h"
#include "check/summary.h"
#include "format/layout.h"
#include "format/pictures.h"
#include "format/replace.h"
#include "record/run.h"
#include "sim/save.h"

#define NOT_OURS "; move it out of this case, or delete it"

static bool is_current(const rp_demo *demo) {
    return demo != NULL && demo->warnings.count == 0 && rp_demo_is_current(demo);
}

bool rp_bless_is_current(const rp_runtime *runtime, const rp_case *golden) {
    bool current = (!golden->scripted || rp_blessed_is_current(golden->path)) &&
                   rp_summary_is_current(runtime, golden);
    for (size_t i = 0; current && i < golden->demos.count; i++) {
        rp_demo *demo = rp_demo_open(runtime, golden->demos.items[i], RP_UNTOLD);
        current = is_current(demo) && (!golden->scripted || demo->trace != NULL);
        rp_demo_close(demo);
    }
    return current;
}

typedef struct adoption {
    const rp_runtime *runtime;
    const rp_case *golden;
    const char *draft;
    bool reseeded;
    rp_blessed listed;
    rp_strings old, fresh; /* as rp_blessed_find gives them */
    rp_strings changed;    /* those of either that are not the same in both */
} adoption;

static bool is_same_demo(const rp_runtime *runtime, const char *fresh, const char *old) {
    rp_manifest manifest;
    rp_demo *demo = rp_demo_open(runtime, old, RP_UNTOLD);
    const bool same = rp_manifest_load(runtime, fresh, &manifest, RP_UNTOLD) && is_current(demo) &&
                      demo->manifest.digest == manifest.digest;
    rp_manifest_free(&manifest);
    rp_demo_close(demo);
    return same;
}

static bool is_same_picture(const char *fresh, const char *old) {
    rp_image pictures[2] = {{0}};
    const bool same = rp_picture_load(fresh, RP_LINKS_REFUSED, &pictures[0], RP_UNTOLD) &&
                      rp_picture_load(old, RP_LINKS_REFUSED, &pictures[1], RP_UNTOLD) &&
                      rp_pictures_match(&pictures[0], &pictures[1]);
    rp_image_free(&pictures[0]);
    rp_image_free(&pictures[1]);
    return same;
}

static bool holds_a_value(const char *path) {
    rp_buffer file = {0};
    const bool holds = rp_save_file_load(path, RP_LINKS_REFUSED, &file, RP_UNTOLD) &&
                       rp_save_has_value(rp_span_of(&file));
    rp_buffer_free(&file);
    return holds;
}

static bool starts_from_a_save(const char *demo) {
    const rp_path folder = rp_path_join(demo, RP_SNAPSHOTS_FOLDER);
    rp_strings keys;
    rp_folder_list(folder.text, &keys, RP_UNTOLD);
    bool starts = holds_a_value(rp_path_join(demo, RP_BEFORE_FILE).text);
    for (size_t i = 0; i < keys.count; i++) {
        starts = starts || holds_a_value(rp_path_join(folder.text, keys.items[i]).text);
    }
    rp_strings_free(&keys);
    return starts;
}

static bool has_same_input(const rp_runtime *runtime, const char *fresh, const char *old) {
    rp_demo *demos[] = {rp_demo_open(runtime, fresh, RP_UNTOLD),
                        rp_demo_open(runtime, old, RP_UNTOLD)};
    const bool same =
        demos[0] != NULL && demos[1] != NULL && demos[0]->inputs_digest == demos[1]->inputs_digest;
    rp_demo_close(demos[0]);
    rp_demo_close(demos[1]);
    return same;
}

/* Bless always keeps a trace, and play never does. */
static bool was_traced(const adoption *adopting, const char *demo) {
    rp_manifest manifest;
    if (!rp_manifest_load(adopting->runtime, demo, &manifest, RP_UNTOLD)) {
        return adopting->listed.is_listed || rp_exists(rp_path_join(demo, RP_TRACE_FILE).text);
    }
    const bool traced = rp_manifest_file(&manifest, RP_TRACE_FILE, &(uint64_t){0});
    rp_manifest_free(&manifest);
    return traced;
}

static bool is_listed(const adoption *adopting, const char *name) {
    return !adopting->listed.is_listed || rp_strings_have(&adopting->listed.paths, name);
}

static bool may_replace_demo(const adoption *adopting, const char *name, rp_error *error) {
    const rp_path old = rp_path_join(adopting->golden->path, name);
    const bool is_first =
        strcmp(name, adopting->listed.is_listed ? "0001" : adopting->old.items[0]) == 0;
    if (is_first && starts_from_a_save(old.text) &&
        !rp_exists(rp_path_join(adopting->golden->path, RP_START_FOLDER).text)) {
        return RP_FAIL(
            error, RP_BAD_INPUT,
            "%s: it starts from a save, which would be lost, as the case has no " RP_START_FOLDER
            "/" NOT_OURS,
            old.text);
    }
    if ((is_listed(adopting, name) && was_traced(adopting, old.text)) ||
        has_same_input(adopting->runtime, rp_path_join(adopting->draft, name).text, old.text)) {
        return true;
    }
    return RP_FAIL(error, RP_BAD_INPUT,
                   "%s: bless did not make this demo, and its input would be lost" NOT_OURS,
                   old.text);
}

static bool may_replace(const adoption *adopting, const char *name, rp_error *error) {
    const rp_path old = rp_path_join(adopting->golden->path, name);
    const rp_entry_kind kind = rp_entry_kind_of(old.text, RP_LINKS_REFUSED);
    if (kind == RP_ENTRY_NONE) {
        return true;
    }
    if (!rp_refuse_link(old.text, error)) {
        return false;
    }
    if (rp_is_numbered(name) && kind == RP_ENTRY_FOLDER) {
        return !rp_is_demo(old.text) || may_replace_demo(adopting, name, error);
    }
    if (rp_is_numbered(name) || kind != RP_ENTRY_FILE || !is_listed(adopting, name)) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s: bless did not make it" NOT_OURS, old.text);
    }
    return true;
}

static bool find_changes(adoption *adopting, rp_error *error) {
    for (size_t i = 0; i < adopting->old.count + adopting->fresh.count; i++) {
        const bool is_old = i < adopting->old.count;
        const char *name =
            is_old ? adopting->old.items[i] : adopting->fresh.items[i - adopting->old.count];
        const rp_path fresh = rp_path_join(adopting->draft, name);
        const rp_path old = rp_path_join(adopting->golden->path, name);
        if (!is_old && rp_strings_have(&adopting->old, name)) {
            continue;
        }
        if (!rp_refuse_link(old.text, error)) {
            return false;
        }
        if (rp_is_numbered(name) ? is_same_demo(adopting->runtime, fresh.text, old.text)
                                 : is_same_picture(fresh.text, old.text)) {
            continue;
        }
        if (!may_replace(adopting, name, error)) {
            return false;
        }
        rp_strings_add(&adopting->changed, name);
    }
    return true;
}

static bool apply_change(const adoption *adopting, const char *name, rp_error *error) {
    const rp_path fresh = rp_path_join(adopting->draft, name);
    const rp_path old = rp_path_join(adopting->golden->path, name);
    const bool is_gone = !rp_exists(fresh.text);
    if (rp_is_numbered(name)) {
        return is_gone ? rp_demo_remove(old.text, error)
                       : rp_demo_replace(fresh.text, old.text, error);
    }
    if (is_gone) {
        return rp_remove_or_fail(old.text, error);
    }
    return rp_folder_make(rp_path_parent(old.text).text, error) &&
           rp_file_rename(fresh.text, old.text, error);
}

static bool adopt_text(const adoption *adopting, const char *name, rp_error *error) {
    const rp_path fresh = rp_path_join(adopting->draft, name);
    return rp_file_rename(fresh.text, rp_path_join(adopting->golden->path, name).text, error);
}

/* The list has both the old and the new while they change, so that a bless that is stopped can be
 * run again. */
static bool apply_changes(adoption *adopting, rp_error *error) {
    rp_strings *both = &adopting->old;
    const size_t had = both->count;
    for (size_t i = 0; i < adopting->fresh.count; i++) {
        if (!rp_strings_have(both, adopting->fresh.items[i])) {
            rp_strings_add(both, adopting->fresh.items[i]);
        }
    }
    bool applied = both->count == had || rp_blessed_write(adopting->golden->path, both, error);
    for (size_t i = 0; applied && i < adopting->changed.count; i++) {
        applied = apply_change(adopting, adopting->changed.items[i], error);
    }
    applied = applied && (!adopting->reseeded || adopt_text(adopting, RP_SCRIPT_FILE, error)) &&
              adopt_text(adopting, RP_SUMMARY_FILE, error);
    return applied && (rp_blessed_is_current(adopting->golden->path) ||
                       rp_blessed_write(adopting->golden->path, &adopting->fresh, error));
}

bool rp_bless_adopt(const rp_runtime *runtime, const rp_case *golden, const rp_draft *draft,
                    uint32_t *changes, rp_error *error) {
    const rp_path summary = rp_path_join(golden->path, RP_SUMMARY_FILE);
    if (rp_exists(summary.text) && !rp_is_summary(summary.text)) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s: bless did not make it" NOT_OURS, summary.text);
    }
    const bool summary_changes = !rp_summary_is_current(runtime, golden);
    if (!golden->scripted) {
        const rp_path fresh = rp_run_demo_path(draft->folder, 1);
        *changes = summary_changes || !is_same_demo(runtime, fresh.text, golden->path);
        return *changes == 0 || draft->dry || rp_demo_replace(fresh.text, golden->path, error);
    }
    adoption adopting = {runtime,
                         golden,
                         draft->folder,
                         draft->reseeded,
                         rp_blessed_read(golden->path),
                         rp_blessed_find(golden->path),
                         rp_blessed_find(draft->folder)};
    const bool list_changes = !rp_blessed_is_current(golden->path);
    bool adopted = rp_refuse_link(rp_path_join(golden->path, RP_CAPTURES_FOLDER).text, error) &&
                   rp_refuse_link(rp_path_join(golden->path, RP_BLESSED_FILE).text, error) &&
                   find_changes(&adopting, error);
    *changes = (uint32_t)adopting.changed.count + list_changes + summary_changes + draft->reseeded;
    adopted = adopted && (*changes == 0 || draft->dry || apply_changes(&adopting, error));
    rp_strings_free(&adopting.listed.paths);
    rp_strings_free(&adopting.old);
    rp_strings_free(&adopting.fresh);
    rp_strings_free(&adopting.changed);
    return adopted;
}
