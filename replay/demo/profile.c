#include "demo/profile.h"

#include "capture/hash.h"
#include "core/memory.h"
#include "core/save.h"
#include "os/folder.h"
#include "os/lines.h"
#include "os/system.h"

#include <stdlib.h>
#include <string.h>

#define SAVE "save"
#define PREVIOUS "previous"
#define NEXT "next"
#define DRAFT RP_DRAFT_PREFIX "save"
#define HEAD "head"

enum { NUMBER_DIGITS = 6 };

static rp_path within(const rp_profile *profile, const char *name) {
    return rp_path_join(profile->path.text, name);
}

rp_profile *rp_profile_open(const rp_runtime *runtime, const char *path, rp_error *error) {
    rp_profile *profile = rp_allocate(1, sizeof *profile);
    profile->runtime = runtime;
    profile->path = rp_path_of(path);
    bool held_elsewhere = false;
    if (rp_folder_make(path, &profile->unlocked)) {
        profile->lock =
            rp_file_lock(within(profile, "lock").text, &held_elsewhere, &profile->unlocked);
    }
    if (held_elsewhere) {
        rp_error_set(
            error, RP_ENVIRONMENT,
            "%s: another copy of the game is using this profile; close that one, or choose "
            "another with --profile",
            profile->path.text);
        free(profile);
        return NULL;
    }
    return profile;
}

void rp_profile_close(rp_profile *profile) {
    if (profile != NULL) {
        rp_file_close(profile->lock);
        rp_saves_free(&profile->saves);
        free(profile);
    }
}

static rp_word key_file(const rp_runtime *runtime, uint32_t key) {
    const char *extension = runtime->game.keys[key]->extension;
    return rp_word_format("%s.%s", runtime->key_names[key], extension != NULL ? extension : "sav");
}

/* The line also has the hash of the first key, so that a save copied in by hand has no parent. */
static rp_word head_line(rp_digest head, const rp_saves *saves) {
    return rp_word_format(
        "%s %s", rp_word_hex(head).text,
        rp_word_hex(rp_hash(saves->files[0].bytes, saves->files[0].size, 0)).text);
}

static rp_digest read_head(const char *folder, const rp_saves *saves) {
    rp_error ignored;
    rp_digest head = 0;
    rp_lines lines = {
        .file = rp_file_open(rp_path_join(folder, HEAD).text, RP_LINKS_FOLLOWED, &ignored)};
    const bool sound = lines.file != NULL && rp_lines_next(&lines, &ignored) == RP_GOT &&
                       rp_text_to_hash(rp_word_format("%.16s", lines.text).text, &head) &&
                       strcmp(lines.text, head_line(head, saves).text) == 0;
    rp_file_close(lines.file);
    return sound ? head : 0;
}

static bool read_save(const rp_runtime *runtime, const char *folder, rp_saves *saves,
                      rp_error *error) {
    rp_saves_clear(saves, runtime);
    for (uint32_t key = 0; key < runtime->key_count && rp_exists(folder); key++) {
        const rp_path path = rp_path_join(folder, key_file(runtime, key).text);
        rp_buffer *file = &saves->files[key];
        if (key > 0 && !rp_exists(path.text)) {
            continue;
        }
        if (!rp_file_load(path.text, RP_LINKS_FOLLOWED, RP_SAVE_MAX_SIZE, "snapshot size", file,
                          error)) {
            return false;
        }
        if (!rp_save_check(rp_span_of(file), runtime->game.keys[key]->type, RP_UNKNOWN_REFUSE,
                           error)) {
            return RP_FAIL_AT(error, "%s", path.text);
        }
    }
    return true;
}

static rp_path newest_save(const rp_profile *profile) {
    const rp_path next = within(profile, NEXT);
    const rp_path save = within(profile, SAVE);
    return rp_exists(next.text) ? next : rp_exists(save.text) ? save : within(profile, PREVIOUS);
}

bool rp_profile_has_previous(const rp_profile *profile) {
    const rp_path previous = within(profile, PREVIOUS);
    rp_saves saves = {0};
    rp_error ignored;
    const bool good =
        rp_exists(previous.text) && read_save(profile->runtime, previous.text, &saves, &ignored);
    rp_saves_free(&saves);
    return good;
}

bool rp_profile_load(rp_profile *profile, rp_error *error) {
    const rp_path folder = newest_save(profile);
    if (read_save(profile->runtime, folder.text, &profile->saves, error)) {
        profile->head = read_head(folder.text, &profile->saves);
        return true;
    }
    rp_text_append(error->message, sizeof error->message, ". The save was left as it is");
    if (rp_profile_has_previous(profile)) {
        rp_text_append(error->message, sizeof error->message,
                       ". The previous save is good: to go on from it, move %s elsewhere",
                       folder.text);
    }
    return false;
}

bool rp_profile_fall_back(rp_profile *profile, rp_error *error) {
    const rp_word name = rp_word_format("refused-%s-%.4s", rp_local_time(rp_now(), "%Y%m%d").text,
                                        rp_word_hex(rp_entropy()).text);
    return rp_file_rename(newest_save(profile).text, within(profile, name.text).text, error) &&
           rp_profile_load(profile, error);
}

/* Moves a committed save into its place. It can be cut off and begun again at any point. */
static bool promote_next(const rp_profile *profile, rp_error *error) {
    const rp_path next = within(profile, NEXT);
    const rp_path save = within(profile, SAVE);
    const rp_path previous = within(profile, PREVIOUS);
    if (!rp_exists(next.text)) {
        return true;
    }
    if (rp_exists(save.text)) {
        rp_remove(previous.text);
        if (!rp_file_rename(save.text, previous.text, error)) {
            return false;
        }
    }
    return rp_file_rename(next.text, save.text, error);
}

/* Files that this build does not know, such as a newer one's keys, are carried along. */
static bool carry_others(const char *from, const char *to, rp_error *error) {
    rp_strings names = {0};
    rp_buffer file = {0};
    bool carried = !rp_exists(from) || rp_folder_list(from, &names, error);
    for (size_t i = 0; carried && i < names.count; i++) {
        const rp_path source = rp_path_join(from, names.items[i]);
        const rp_path target = rp_path_join(to, names.items[i]);
        carried = rp_exists(target.text) ||
                  rp_entry_kind_of(source.text, RP_LINKS_FOLLOWED) != RP_ENTRY_FILE ||
                  (rp_file_load(source.text, RP_LINKS_FOLLOWED, RP_SAVE_MAX_SIZE, "snapshot size",
                                &file, error) &&
                   rp_file_store(target.text, rp_span_of(&file), error));
    }
    rp_buffer_free(&file);
    rp_strings_free(&names);
    return carried;
}

static bool write_save(const rp_profile *profile, const char *folder, const rp_saves *saves,
                       rp_digest head, rp_error *error) {
    const rp_runtime *runtime = profile->runtime;
    const rp_word line = rp_word_format("%s\n", head_line(head, saves).text);
    rp_buffer absent = {0};
    rp_save_encode_absent(&absent);
    bool written = rp_folder_make(folder, error) &&
                   rp_file_store(rp_path_join(folder, HEAD).text,
                                 (rp_span){(const uint8_t *)line.text, strlen(line.text)}, error);
    for (uint32_t key = 0; written && key < runtime->key_count; key++) {
        const rp_span file = rp_span_of(&saves->files[key]);
        written =
            (key > 0 && rp_span_equal(file, rp_span_of(&absent))) ||
            rp_file_store(rp_path_join(folder, key_file(runtime, key).text).text, file, error);
    }
    rp_buffer_free(&absent);
    return written && carry_others(newest_save(profile).text, folder, error) &&
           rp_folder_sync(folder, error);
}

bool rp_profile_commit(const rp_profile *profile, const rp_saves *saves, rp_digest head,
                       rp_error *error) {
    if (profile->lock == NULL) {
        *error = profile->unlocked;
        return false;
    }
    const rp_path draft = within(profile, DRAFT);
    rp_remove(draft.text);
    if (!promote_next(profile, error) || !write_save(profile, draft.text, saves, head, error) ||
        !rp_file_rename(draft.text, within(profile, NEXT).text, error)) {
        rp_remove(draft.text);
        return RP_FAIL(error, RP_ENVIRONMENT, "%s: cannot save, so the last save stands: %s",
                       profile->path.text, rp_error_cause(error));
    }
    return rp_file_sync(profile->path.text, error) && promote_next(profile, error) &&
           rp_file_sync(profile->path.text, error);
}

rp_path rp_profile_demos(const rp_profile *profile) {
    return within(profile, "demos");
}

uint32_t rp_profile_demo_number(const char *name) {
    return strspn(name, "0123456789") == NUMBER_DIGITS ? (uint32_t)strtoul(name, NULL, 10) : 0;
}

rp_path rp_profile_new_demo(const rp_profile *profile) {
    const rp_path demos = rp_profile_demos(profile);
    rp_strings names;
    rp_error ignored; /* the recorder makes the folder, or says why it cannot */
    rp_folder_list(demos.text, &names, &ignored);
    uint32_t last = 0;
    for (size_t i = 0; i < names.count; i++) {
        const uint32_t number = rp_profile_demo_number(names.items[i]);
        last = number > last ? number : last;
    }
    rp_strings_free(&names);
    const rp_word time = rp_local_time(rp_now(), "%Y%m%d-%H%M%S");
    return rp_path_join(demos.text,
                        rp_word_format("%0*u-%s", NUMBER_DIGITS, last + 1, time.text).text);
}
