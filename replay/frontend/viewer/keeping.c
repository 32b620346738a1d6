#include "viewer/keeping.h"

#include "format/layout.h"

bool rp_demo_list_set_notes(rp_demo_list *listing, size_t index, const rp_notes *notes,
                            rp_error *error) {
    const bool saved = rp_notes_save(listing->items[index].path, notes, error);
    rp_demo_list_reread(listing, index);
    return saved;
}

bool rp_demo_list_set_kept(rp_demo_list *listing, size_t index, bool kept, rp_error *error) {
    const rp_path marker = rp_path_join(rp_demo_list_read(listing, index)->path, RP_KEPT_FILE);
    const bool set = kept
                         ? rp_exists(marker.text) || rp_file_store(marker.text, (rp_span){0}, error)
                         : rp_remove_or_fail(marker.text, error);
    rp_demo_list_reread(listing, index);
    return set;
}

static bool copy_file(const char *from, const char *to, const char *name, rp_error *error) {
    const rp_path path = rp_path_join(from, name);
    return !rp_exists(path.text) || rp_file_copy(path.text, rp_path_join(to, name).text, error);
}

static bool copy_demo(const char *from, const char *to, rp_error *error) {
    static const char *const files[] = {RP_DEMO_FILES, RP_NOTES_FILE, RP_DESCRIPTION_FILE};
    const rp_path snapshots = rp_path_join(from, RP_SNAPSHOTS_FOLDER);
    const rp_path copies = rp_path_join(to, RP_SNAPSHOTS_FOLDER);
    rp_strings names = {0};
    bool copied = rp_folder_make(copies.text, error) && rp_refuse_link(snapshots.text, error) &&
                  (!rp_exists(snapshots.text) || rp_folder_list(snapshots.text, &names, error));
    for (size_t i = 0; copied && i < RP_COUNT(files); i++) {
        copied = copy_file(from, to, files[i], error);
    }
    for (size_t i = 0; copied && i < names.count; i++) {
        copied = copy_file(snapshots.text, copies.text, names.items[i], error);
    }
    rp_strings_free(&names);
    return copied;
}

bool rp_demo_list_keep_copy(const rp_demo_list *listing, size_t index, const char *profile,
                            rp_path *copy, rp_error *error) {
    *copy = rp_path_format("%s/" RP_COPIES_FOLDER "/000000-%s-%.4s", profile,
                           rp_local_time(rp_now(), "%Y%m%d-%H%M%S").text,
                           rp_word_hex(rp_entropy()).text);
    const rp_path draft = rp_file_draft_name(copy->text);
    const bool kept =
        copy_demo(listing->items[index].path, draft.text, error) &&
        rp_file_store(rp_path_join(draft.text, RP_KEPT_FILE).text, (rp_span){0}, error) &&
        rp_file_rename(draft.text, copy->text, error);
    rp_remove(draft.text);
    return kept;
}

/* Another process may be playing. */
static bool is_newest_and_unfinished(rp_demo_list *listing, size_t index) {
    const rp_listed_demo *item = rp_demo_list_read(listing, index);
    return index == rp_demo_list_newest(listing) && item->fault == NULL &&
           item->outline.ended == RP_PLAYING;
}

bool rp_demo_list_is_in_use(const rp_demo_list *listing, size_t index) {
    return listing->in_use != NULL &&
           rp_strings_have(listing->in_use, rp_path_absolute(listing->items[index].path).text);
}

bool rp_demo_list_may_delete(rp_demo_list *listing, size_t index, rp_error *error) {
    if (listing->corpus != NULL) {
        return RP_FAIL(error, RP_USAGE, "only the profile's own demos are deleted from here");
    }
    if (is_newest_and_unfinished(listing, index)) {
        return RP_FAIL(error, RP_USAGE,
                       "this demo is still being recorded, or a restore may need it");
    }
    if (rp_demo_list_is_in_use(listing, index)) {
        return RP_FAIL(error, RP_USAGE, "this demo is being watched or exported");
    }
    if (rp_demo_list_read(listing, index)->kept) {
        return RP_FAIL(error, RP_USAGE, "this demo is kept; stop keeping it first");
    }
    return true;
}

/* It leaves the list by one rename, so a failure never leaves half a demo there. */
bool rp_demo_list_delete(rp_demo_list *listing, size_t index, rp_error *error) {
    rp_listed_demo *item = &listing->items[index];
    const rp_path hidden = rp_file_draft_name(item->path);
    if (!rp_demo_list_may_delete(listing, index, error) ||
        !rp_file_rename(item->path, hidden.text, error)) {
        return false;
    }
    rp_remove(hidden.text);
    item->gone = true;
    listing->bytes -= item->bytes;
    return true;
}
