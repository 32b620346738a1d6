#include "check/merge.h"

#include "check/diff.h"
#include "check/meaning.h"
#include "check/telling.h"
#include "format/zip.h"
#include "record/run.h"

static bool has_markers(const char *folder, const char *name) {
    rp_buffer text = {0};
    const bool has = rp_file_load(rp_path_join(folder, name).text, RP_LINKS_REFUSED,
                                  4 * RP_LIMIT_MANIFEST_SIZE, "", &text, RP_UNTOLD) &&
                     rp_span_contains(rp_span_of(&text), RP_CONFLICT_MARKER);
    rp_buffer_free(&text);
    return has;
}

/* Run within a folder, `git archive` gives that folder alone. */
static bool fetch(const char *golden, const char *aside, rp_merge_parent *parent) {
    const rp_path within = rp_path_absolute(golden);
    const rp_path zip = rp_path_format("%s/%s.zip", aside, parent->name);
    const char *const command[] = {"git",          "-C",         within.text, "archive",
                                   "--format=zip", parent->name, NULL};
    parent->folder = rp_path_join(aside, parent->name);
    rp_buffer bytes = {0};
    const bool fetched =
        rp_program_run(command, &bytes, RP_UNTOLD) && rp_folder_make(aside, RP_UNTOLD) &&
        rp_file_store(zip.text, rp_span_of(&bytes), RP_UNTOLD) &&
        rp_zip_extract(zip.text, parent->folder.text, &(rp_zip_budget){0}, RP_UNTOLD);
    rp_buffer_free(&bytes);
    return fetched;
}

rp_merge *rp_merge_fetch(const rp_case *golden, const char *aside) {
    static const char *const others[] = {"MERGE_HEAD", "CHERRY_PICK_HEAD", "REBASE_HEAD"};
    bool conflicts = false;
    for (size_t i = 0; i < golden->demos.count; i++) {
        conflicts = conflicts || has_markers(golden->demos.items[i], RP_MANIFEST_FILE);
    }
    if (!conflicts) {
        return NULL;
    }
    rp_merge *merge = rp_allocate(1, sizeof *merge);
    merge->parents[0].name = "HEAD";
    bool fetched = false;
    for (size_t i = 0; !fetched && i < RP_COUNT(others); i++) {
        merge->parents[1].name = others[i];
        fetched = fetch(golden->path, aside, &merge->parents[1]);
    }
    if (!fetched || !fetch(golden->path, aside, &merge->parents[0])) {
        free(merge);
        return NULL;
    }
    return merge;
}

bool rp_merge_has_one_input(const rp_runtime *runtime, const rp_merge *merge, rp_error *error) {
    rp_demo *ours = rp_demo_open(runtime, merge->parents[0].folder.text, error);
    rp_demo *theirs =
        ours != NULL ? rp_demo_open(runtime, merge->parents[1].folder.text, error) : NULL;
    bool same = theirs != NULL;
    if (same &&
        (ours->inputs_digest != theirs->inputs_digest ||
         !rp_span_equal(rp_span_of(&ours->saves.files[0]), rp_span_of(&theirs->saves.files[0])))) {
        same = RP_FAIL(error, RP_BAD_INPUT,
                       "the two sides of the merge were played differently; take one with 'git "
                       "checkout --ours' or '--theirs'");
    }
    rp_demo_close(theirs);
    rp_demo_close(ours);
    return same;
}

/* Returns whether they differ. */
static bool tell_of_demo(const rp_runtime *runtime, const char *old, const char *fresh,
                         rp_path *told) {
    rp_verdict *verdict = rp_allocate(1, sizeof *verdict);
    rp_demo *before = rp_demo_open(runtime, old, RP_UNTOLD);
    rp_demo *after = rp_demo_open(runtime, fresh, RP_UNTOLD);
    rp_error how;
    if (before == NULL || after == NULL || !rp_diff(before, after, verdict, RP_UNTOLD)) {
        *told = rp_path_of("it cannot be compared, or only one of them has it");
    } else if (verdict->result == RP_RESULT_DIVERGED) {
        *told = rp_tell_headline(&runtime->game, verdict);
        if (verdict->state_differs && verdict->fields.count > 0) {
            RP_APPEND(told->text, ", in %s", verdict->fields.items[0].path.text);
        }
        if (before->moment_names.count > 0 && rp_meaning_has_changed(runtime, old, fresh, &how)) {
            RP_APPEND(told->text, "; %s", how.message);
        }
    } else {
        *told = rp_path_of(verdict->message);
    }
    const bool differs = verdict->result != RP_RESULT_OK;
    rp_demo_close(after);
    rp_demo_close(before);
    free(verdict);
    return differs;
}

void rp_merge_tell(const rp_runtime *runtime, const rp_merge_parent *parent, const char *draft,
                   rp_strings *lines) {
    const bool is_plain = rp_is_demo(parent->folder.text);
    const size_t before = lines->count;
    for (uint32_t number = 1; number == 1 || !is_plain; number++) {
        const rp_path fresh = rp_run_demo_path(draft, number);
        const rp_path old =
            is_plain ? parent->folder : rp_run_demo_path(parent->folder.text, number);
        rp_path told;
        if (!rp_exists(fresh.text) && !rp_exists(old.text)) {
            break;
        }
        if (tell_of_demo(runtime, old.text, fresh.text, &told)) {
            rp_strings_add(lines,
                           rp_path_format("against %s%s%s: %s", parent->name, is_plain ? "" : ", ",
                                          is_plain ? "" : rp_path_name(fresh.text), told.text)
                               .text);
        }
    }
    if (lines->count == before) {
        rp_strings_add(lines, rp_word_format("against %s: nothing differs", parent->name).text);
    }
}
