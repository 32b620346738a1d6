#include "format/start.h"

#include "format/layout.h"
#include "sim/save.h"

static bool load_file(const rp_runtime *runtime, const char *folder, const char *name,
                      rp_saves *saves, rp_error *error) {
    static const char *const harmless[] = {RP_HEAD_FILE, "Thumbs.db", "desktop.ini", NULL};
    const rp_path path = rp_path_join(folder, name);
    if (name[0] == '.' || rp_names_find_alike(harmless, name) >= 0) {
        return true;
    }
    for (uint32_t key = 0; key < runtime->key_count; key++) {
        if (strcmp(name, rp_key_file(runtime, key).text) == 0) {
            return rp_key_file_load(runtime, key, path.text, &saves->files[key], error);
        }
    }
    rp_error_set(error, RP_BAD_INPUT, "%s: it is no part of a save", path.text);
    for (uint32_t key = 0; key < runtime->key_count; key++) {
        RP_APPEND(error->message, "%s %s", key > 0 ? "," : "; choose from",
                  rp_key_file(runtime, key).text);
    }
    return false;
}

bool rp_start_load(const rp_runtime *runtime, const char *case_folder, rp_saves *saves,
                   rp_error *error) {
    rp_saves_clear(saves, runtime);
    rp_path folder = rp_path_join(case_folder, RP_START_FOLDER);
    if (!rp_exists(folder.text)) {
        return true;
    }
    /* People copy the whole profile, too. */
    const rp_path within = rp_path_join(folder.text, RP_SAVE_FOLDER);
    folder = rp_exists(within.text) ? within : folder;
    rp_strings names = {0};
    bool loaded = rp_folder_list(folder.text, &names, error);
    for (size_t i = 0; loaded && i < names.count; i++) {
        loaded = load_file(runtime, folder.text, names.items[i], saves, error);
    }
    rp_strings_free(&names);
    return loaded;
}

bool rp_start_write(const rp_runtime *runtime, const char *case_folder, const rp_saves *saves,
                    rp_error *error) {
    const rp_path folder = rp_path_join(case_folder, RP_START_FOLDER);
    for (uint32_t key = 0; key < runtime->key_count; key++) {
        const rp_span file = rp_span_of(&saves->files[key]);
        if (rp_save_has_value(file) &&
            !(rp_folder_make(folder.text, error) &&
              rp_file_store(rp_path_join(folder.text, rp_key_file(runtime, key).text).text, file,
                            error))) {
            return false;
        }
    }
    return true;
}
