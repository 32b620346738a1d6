#include "format/layout.h"

#include "sim/save.h"

/* Any one of these will do, so that a demo that has lost files is reported and not passed over. */
bool rp_is_demo(const char *folder) {
    static const char *const signs[] = {RP_MANIFEST_FILE,  RP_INPUTS_FILE, RP_HASHES_FILE,
                                        RP_KEYFRAMES_FILE, RP_TRACE_FILE,  RP_BEFORE_FILE,
                                        RP_AFTER_FILE};
    for (size_t i = 0; i < RP_COUNT(signs); i++) {
        if (rp_exists(rp_path_join(folder, signs[i]).text)) {
            return true;
        }
    }
    return false;
}

bool rp_is_summary(const char *path) {
    return strcmp(rp_path_name(path), RP_SUMMARY_FILE) == 0 &&
           (rp_file_has_at(path, 0, RP_SUMMARY_HEAD) ||
            rp_file_has_at(path, 0, "\xEF\xBB\xBF" RP_SUMMARY_HEAD));
}

bool rp_is_numbered(const char *name) {
    return strlen(name) >= 4 && name[strspn(name, "0123456789")] == '\0';
}

bool rp_looks_like_script(const char *name) {
    const rp_word start = rp_word_format("%.*s", (int)strlen(RP_SCRIPT_FILE), name);
    return rp_text_alike(start.text, RP_SCRIPT_FILE);
}

bool rp_save_file_load(const char *path, rp_links links, rp_buffer *file, rp_error *error) {
    return rp_file_load(path, links, RP_SAVE_MAX_SIZE, "snapshot size", file, error);
}

rp_word rp_key_file(const rp_runtime *runtime, uint32_t key) {
    const char *extension = runtime->game.keys[key]->extension;
    return rp_word_format("%s.%s", runtime->key_names[key], extension != NULL ? extension : "sav");
}

bool rp_key_file_load(const rp_runtime *runtime, uint32_t key, const char *path, rp_buffer *file,
                      rp_error *error) {
    if (!rp_save_file_load(path, RP_LINKS_FOLLOWED, file, error)) {
        return false;
    }
    rp_runtime_beat(runtime);
    const bool loads =
        rp_save_check(rp_span_of(file), runtime->game.keys[key]->type, RP_UNKNOWN_REFUSE, error);
    rp_runtime_beat(runtime);
    if (!loads) {
        return RP_FAIL_AT(error, "%s", path);
    }
    return true;
}
