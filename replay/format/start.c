#include "format/start.h"

#include "format/layout.h"
#include "sim/save.h"

/* Git keeps no empty folder. */
#define FOLDER_MARK ".keep"

/* Adds the file, or all that the folder holds, which `name` is below `folder`. */
static bool load_opened(const char *folder, const char *name, rp_buffer *list, rp_error *error) {
    rp_strings left = {0};
    rp_buffer contents = {0};
    rp_strings_add(&left, name);
    bool loaded = true;
    for (size_t next = 0; loaded && next < left.count; next++) {
        const rp_path path = rp_path_join(folder, left.items[next]);
        rp_strings names = {0};
        if (rp_entry_kind_of(path.text, RP_LINKS_REFUSED) == RP_ENTRY_FOLDER) {
            loaded = rp_folder_list(path.text, &names, error);
        } else if (strcmp(rp_path_name(path.text), FOLDER_MARK) == 0) {
            rp_opened_add(list,
                          &(rp_opened){RP_OPENED_FOLDER, rp_path_parent(left.items[next]).text});
        } else if ((loaded = rp_file_load(path.text, RP_LINKS_REFUSED, RP_LIMIT_COPIED_FILE_SIZE,
                                          "copied file size", &contents, error))) {
            rp_opened_add(list, &(rp_opened){RP_OPENED_COPIED, left.items[next], contents.size,
                                             .contents = rp_span_of(&contents)});
        }
        for (size_t i = 0; i < names.count; i++) {
            rp_strings_add(&left, rp_path_join(left.items[next], names.items[i]).text);
        }
        rp_strings_free(&names);
    }
    rp_buffer_free(&contents);
    rp_strings_free(&left);
    return loaded;
}

static bool load_places(const char *folder, rp_buffer *list, rp_error *error) {
    static const char *const places[] = {
        RP_PLACE_HOME, RP_PLACE_SCORES, RP_PLACE_HERE, RP_PLACE_PROGRAM,
        RP_PLACE_USER, RP_PLACE_ROOT,   NULL};
    rp_strings names = {0};
    bool loaded = rp_folder_list(folder, &names, error);
    for (size_t i = 0; loaded && i < names.count; i++) {
        if (rp_names_find(places, names.items[i]) >= 0) {
            loaded = load_opened(folder, names.items[i], list, error);
        } else if (names.items[i][0] != '.') {
            rp_error_set(error, RP_BAD_INPUT, "%s: it is no place for a game's files",
                         rp_path_join(folder, names.items[i]).text);
            loaded = RP_OFFER(error, places);
        }
    }
    rp_strings_free(&names);
    return loaded;
}

static bool load_file(const rp_runtime *runtime, const char *folder, const char *name,
                      rp_saves *saves, rp_error *error) {
    static const char *const harmless[] = {RP_HEAD_FILE, "Thumbs.db", "desktop.ini", NULL};
    const rp_path path = rp_path_join(folder, name);
    if (name[0] == '.' || rp_names_find_alike(harmless, name) >= 0) {
        return true;
    }
    if (rp_runtime_is_process(runtime) && strcmp(name, RP_FILES_FOLDER) == 0) {
        return load_places(path.text, &saves->opened, error);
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
    if (rp_runtime_is_process(runtime)) {
        RP_APPEND(error->message, "; a game's files go in " RP_FILES_FOLDER "/" RP_PLACE_HOME "/");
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
    folder = rp_exists(within.text) && !rp_runtime_is_process(runtime) ? within : folder;
    rp_strings names = {0};
    bool loaded = rp_folder_list(folder.text, &names, error);
    for (size_t i = 0; loaded && i < names.count; i++) {
        loaded = load_file(runtime, folder.text, names.items[i], saves, error);
    }
    rp_strings_free(&names);
    return loaded;
}

/* A file that the game only measured becomes that many zeros. */
static bool write_opened(const char *folder, rp_opened file, rp_error *error) {
    if (file.kind == RP_OPENED_ABSENT || file.kind == RP_OPENED_HASHED ||
        file.size > RP_LIMIT_COPIED_FILE_SIZE || rp_opened_is_in_every_home(file.name) ||
        strchr(file.name, '/') == NULL) {
        return true;
    }
    const rp_path path = rp_path_format("%s/%s%s", folder, file.name,
                                        file.kind == RP_OPENED_FOLDER ? "/" FOLDER_MARK : "");
    uint8_t *zeros = rp_allocate((size_t)file.size, 1);
    const rp_span contents =
        file.kind == RP_OPENED_COPIED ? file.contents : (rp_span){zeros, (size_t)file.size};
    const bool written = rp_folder_make(rp_path_parent(path.text).text, error) &&
                         rp_file_replace(path.text, contents, RP_CACHED, error);
    free(zeros);
    return written;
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
    rp_opened file;
    for (rp_span left = rp_span_of(&saves->opened); rp_opened_take(&left, &file);) {
        if (!write_opened(rp_path_join(folder.text, RP_FILES_FOLDER).text, file, error)) {
            return false;
        }
    }
    return true;
}
