/* The small files that lie beside demos and saves. The input chooses one, and replaces it. */
#include "fuzz/harness.h"

#include "check/blessed.h"
#include "check/summary.h"
#include "format/layout.h"
#include "format/notes.h"
#include "format/profile.h"

#define GOLDEN SOURCE_FOLDER "/goldens/coin-win/"

static void try_notes(const char *folder) {
    rp_notes notes;
    rp_notes again = {0};
    rp_error error;
    if (!rp_notes_load(folder, &notes, &error)) {
        require_refusal(&error, RP_NOTES_FILE);
        return;
    }
    require(rp_text_is_utf8(notes.name.text) && rp_text_is_utf8(notes.note), "a note is not UTF-8");
    rp_notes_toggle_bookmark(&notes, 1, RP_UNTOLD);
    require(rp_notes_save(folder, &notes, &error) && rp_notes_load(folder, &again, &error),
            error.message);
    require(strcmp(notes.name.text, again.name.text) == 0 && strcmp(notes.note, again.note) == 0 &&
                notes.bookmark_count == again.bookmark_count,
            "the notes read back as others");
}

static void try_description(const char *folder) {
    const rp_description told = rp_description_load(folder);
    require(rp_text_is_utf8(told.text) && strpbrk(told.text, "\n\r\33") == NULL,
            "a description is not one plain line");
}

static void try_blessed(const char *folder) {
    rp_error error;
    rp_blessed_is_current(folder);
    if (!rp_blessed_has_its_checks(folder, &error)) {
        require_refusal(&error, RP_SCRIPT_FILE);
    }
}

static void try_summary(const char *folder) {
    const rp_case golden = {(char *)folder, .demos = {(char *[]){GOLDEN "0001"}, 1}};
    rp_error error;
    if (!rp_summary_check(night_owl_runtime(), &golden, &error)) {
        require_refusal(&error, RP_SUMMARY_FILE);
    }
}

static void try_head(const char *folder) {
    rp_error error;
    rp_profile *profile = rp_profile_peek(night_owl_runtime(), folder, &error);
    if (profile == NULL) {
        require_refusal(&error, folder);
    }
    rp_profile_close(profile);
}

static const struct {
    const char *name;
    void (*try_in)(const char *folder);
} files[] = {
    {RP_NOTES_FILE, try_notes},
    {RP_DESCRIPTION_FILE, try_description},
    {RP_BLESSED_FILE, try_blessed},
    {RP_SUMMARY_FILE, try_summary},
    {RP_SAVE_FOLDER "/" RP_HEAD_FILE, try_head},
};

/* It is a demo, a case and a profile at once. */
static rp_path folder_with_a_save(void) {
    const rp_path folder = scratch_path("folder");
    if (!rp_exists(folder.text)) {
        rp_error error;
        rp_profile *profile = rp_profile_open(night_owl_runtime(), folder.text, &error);
        require(profile != NULL && rp_profile_load(profile, &error) &&
                    rp_profile_commit(profile, &profile->saves, 1, &error),
                error.message);
        rp_profile_close(profile);
    }
    return folder;
}

void add_seeds(void) {
    add_text_seed(0, "{\"name\": \"\\u0401\\ud83e\\udd89 \\t a\", \"note\": \"\xD0\x96\\u202e\", "
                     "\"bookmarks\": [1, 20], \"branch_of\": \"0001\", \"branch_tick\": 7}");
    add_text_seed(1, "\xEF\xBB\xBFtick 5:\r\n\xD0\x96\xC2\xA0\33[0m it broke\n");
    add_file_seed(2, GOLDEN RP_BLESSED_FILE);
    add_file_seed(3, GOLDEN RP_SUMMARY_FILE);
    add_file_seed(4, rp_path_join(folder_with_a_save().text, files[4].name).text);
}

void try_input(rp_span input) {
    const size_t choice = rp_span_take_number(&input, 1) % RP_COUNT(files);
    const rp_path folder = folder_with_a_save();
    write_file(rp_path_join(folder.text, files[choice].name).text, input);
    files[choice].try_in(folder.text);
}
