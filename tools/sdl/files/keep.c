#include "files/keep.h"

#include "capture/hash.h"
#include "format/layout.h"
#include "platform/platform.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static bool keep_at(const node *file, const char *path, rp_span contents, rp_error *error) {
    if (file->kind == RP_OPENED_ABSENT) {
        if (remove(path) != 0 && errno != ENOENT) {
            return RP_FAIL(error, RP_ENVIRONMENT, "%s: cannot remove: %s", path, strerror(errno));
        }
        return true;
    }
    if (file->kind == RP_OPENED_FOLDER) {
        return rp_folder_make(path, error);
    }
    struct stat old;
    const bool existed = stat(path, &old) == 0;
    const bool kept = rp_folder_make(rp_path_parent(path).text, error) &&
                      rp_file_replace(path, contents, RP_SYNCED, error);
    if (kept && existed) {
        chmod(path, old.st_mode & ACCESSPERMS);
    }
    return kept;
}

rp_path keep_mark(const rp_live_files *live, const char *name) {
    return rp_path_format("%s/written/%s", live->profile,
                          rp_word_hex(rp_hash(name, strlen(name), 0)).text);
}

/* The profile takes what has no other place, such as scores that only a setgid program may write.
 * What fails is tried again the next time, and warned of once. */
static bool keep(const rp_live_files *live, node *file, rp_buffer *contents) {
    contents->size = 0;
    if (file->contents >= 0) {
        descriptor_read(file->contents, contents);
    }
    const uint64_t stamp = rp_hash(contents->bytes, contents->size, file->kind);
    if (stamp == file->kept_stamp) {
        return true;
    }
    const rp_path mark = keep_mark(live, file->name);
    if (live->uses_home && !rp_opened_is_personal(file->name) && !rp_exists(mark.text) &&
        rp_folder_make(rp_path_parent(mark.text).text, RP_UNTOLD)) {
        rp_file_store(mark.text, (rp_span){0}, RP_UNTOLD);
    }
    const rp_path own = rp_path_format("%s/" RP_FILES_FOLDER "/%s", live->profile, file->name);
    rp_error error;
    const bool kept = (live->uses_home && !rp_exists(own.text) &&
                       keep_at(file, file->target, rp_span_of(contents), &error)) ||
                      keep_at(file, own.text, rp_span_of(contents), &error);
    if (!kept && !file->is_unsaved) {
        fprintf(stderr, "reprise-sdl: warning: the game's file was not saved: %s\n", error.message);
    }
    file->is_unsaved = !kept;
    file->kept_stamp = kept ? stamp : 0;
    return kept;
}

static bool is_to_keep(const node *file) {
    return file->is_changed && file->target != NULL;
}

/* Removals wait until all is written, so that a renamed save is never nowhere. They go from the
 * inside out. */
void keep_changes(overlay *files) {
    const rp_live_files *live = &files->store->source.live;
    if (live->profile == NULL) {
        return;
    }
    rp_buffer contents = {0};
    bool written = true;
    for (size_t i = 0; i < files->count; i++) {
        if (is_to_keep(files->nodes[i]) && files->nodes[i]->kind != RP_OPENED_ABSENT) {
            written = keep(live, files->nodes[i], &contents) && written;
        }
    }
    for (size_t i = files->count; written && i-- > 0;) {
        if (is_to_keep(files->nodes[i]) && files->nodes[i]->kind == RP_OPENED_ABSENT) {
            keep(live, files->nodes[i], &contents);
        }
    }
    rp_buffer_free(&contents);
}
