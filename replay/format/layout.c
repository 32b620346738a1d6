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
