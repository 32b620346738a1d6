#include "format/replace.h"

#include "base/record.h"
#include "format/layout.h"
#include "platform/platform.h"

/* The paths, within a demo directory, of what it holds. */
typedef struct contents {
    rp_strings own, others;
} contents;

static bool sort_snapshots(const char *folder, contents *found, rp_error *error) {
    rp_strings names;
    const bool listed =
        rp_folder_list(rp_path_join(folder, RP_SNAPSHOTS_FOLDER).text, &names, error);
    for (size_t i = 0; i < names.count; i++) {
        const rp_path name = rp_path_join(RP_SNAPSHOTS_FOLDER, names.items[i]);
        const bool is_own =
            rp_text_is_name(names.items[i]) &&
            rp_file_has_at(rp_path_join(folder, name.text).text, 0, rp_magic_of(RP_FILE_SAVE));
        rp_strings_add(is_own ? &found->own : &found->others, name.text);
    }
    rp_strings_free(&names);
    return listed;
}

static bool sort_contents(const char *folder, contents *found, rp_error *error) {
    static const char *const own_names[] = {RP_DEMO_FILES, NULL};
    rp_strings names;
    bool listed = rp_folder_list(folder, &names, error);
    for (size_t i = 0; listed && i < names.count; i++) {
        const char *name = names.items[i];
        const bool is_folder =
            rp_entry_kind_of(rp_path_join(folder, name).text, RP_LINKS_REFUSED) == RP_ENTRY_FOLDER;
        if (strcmp(name, RP_SNAPSHOTS_FOLDER) == 0) {
            listed = rp_refuse_link(rp_path_join(folder, name).text, error) &&
                     sort_snapshots(folder, found, error);
        } else {
            const bool is_own = !is_folder && (rp_names_find(own_names, name) >= 0 ||
                                               rp_is_summary(rp_path_join(folder, name).text));
            rp_strings_add(is_own ? &found->own : &found->others, name);
        }
    }
    rp_strings_free(&names);
    return listed;
}

static void free_contents(contents *found) {
    rp_strings_free(&found->own);
    rp_strings_free(&found->others);
}

/* A name that `to` has already stays as it is. */
static bool clone_all(const char *from, const char *to, const rp_strings *names, rp_error *error) {
    for (size_t i = 0; i < names->count; i++) {
        const rp_path target = rp_path_join(to, names->items[i]);
        if (!rp_exists(target.text) &&
            !rp_clone(rp_path_join(from, names->items[i]).text, target.text, error)) {
            return false;
        }
    }
    return rp_folder_sync(to, error);
}

static bool remove_all(const char *folder, const rp_strings *names, rp_error *error) {
    for (size_t i = 0; i < names->count; i++) {
        if (!rp_remove_or_fail(rp_path_join(folder, names->items[i]).text, error)) {
            return false;
        }
    }
    rp_remove_if_empty(rp_path_join(folder, RP_SNAPSHOTS_FOLDER).text);
    return true;
}

/* A shell may stand in the old directory, so that gets the new files and its name back. If this
 * fails, the new demo is in place all the same. */
static void put_back(const char *original, const char *place, const contents *old,
                     const contents *fresh) {
    if (remove_all(original, &old->own, RP_UNTOLD) &&
        remove_all(original, &fresh->own, RP_UNTOLD) &&
        clone_all(place, original, &fresh->own, RP_UNTOLD)) {
        rp_folder_exchange(place, original, RP_UNTOLD);
    }
}

bool rp_demo_replace(const char *fresh, const char *old, rp_error *error) {
    if (!rp_exists(old)) {
        return rp_folder_sync(fresh, error) && rp_file_rename(fresh, old, error);
    }
    const rp_path place = rp_path_absolute(old);
    const rp_path stand_in = rp_path_absolute(fresh);
    contents had = {0};
    contents has = {0};
    const bool replaced = sort_contents(place.text, &had, error) &&
                          sort_contents(stand_in.text, &has, error) &&
                          clone_all(place.text, stand_in.text, &had.others, error) &&
                          rp_folder_exchange(place.text, stand_in.text, error);
    if (replaced) {
        put_back(stand_in.text, place.text, &had, &has);
    }
    free_contents(&had);
    free_contents(&has);
    return replaced;
}

bool rp_demo_remove(const char *folder, rp_error *error) {
    contents had = {0};
    const bool removed = sort_contents(folder, &had, error) && remove_all(folder, &had.own, error);
    rp_remove_if_empty(folder);
    free_contents(&had);
    return removed;
}
