#include "check/blessed.h"

#include "format/layout.h"
#include "format/lines.h"
#include "format/pictures.h"

static rp_file *open_in(const char *folder, const char *name) {
    return rp_file_open(rp_path_join(folder, name).text, RP_LINKS_REFUSED, RP_UNTOLD);
}

rp_blessed rp_blessed_read(const char *folder) {
    rp_lines lines = {.file = open_in(folder, RP_BLESSED_FILE)};
    rp_blessed listed = {0};
    rp_progress progress = RP_FAILED;
    while (lines.file != NULL && (progress = rp_lines_next(&lines, RP_UNTOLD)) == RP_GOT) {
        char *words[2];
        const uint32_t count = lines.text[0] != '#' ? rp_split_words(lines.text, words, 2) : 0;
        if (count == 1) {
            rp_strings_add(&listed.paths, words[0]);
        } else if (count == 2 && strcmp(words[0], "checks") == 0) {
            rp_text_to_unsigned(words[1], &listed.checks);
        }
    }
    rp_file_close(lines.file);
    listed.is_listed = progress == RP_ENDED && listed.paths.count > 0;
    return listed;
}

rp_strings rp_blessed_find(const char *folder) {
    rp_strings paths = {0};
    rp_strings names;
    rp_folder_list(folder, &names, RP_UNTOLD);
    for (size_t i = 0; i < names.count; i++) {
        if (rp_is_numbered(names.items[i]) &&
            rp_is_demo(rp_path_join(folder, names.items[i]).text)) {
            rp_strings_add(&paths, names.items[i]);
        }
    }
    rp_strings_free(&names);
    rp_folder_list(rp_path_join(folder, RP_CAPTURES_FOLDER).text, &names, RP_UNTOLD);
    for (size_t i = 0; i < names.count; i++) {
        if (rp_is_capture(names.items[i])) {
            rp_strings_add(&paths, rp_path_join(RP_CAPTURES_FOLDER, names.items[i]).text);
        }
    }
    rp_strings_free(&names);
    return paths;
}

static uint32_t count_checks(const char *folder) {
    static const char *const verbs[] = {"expect", "until", NULL};
    rp_lines lines = {.file = open_in(folder, RP_SCRIPT_FILE)};
    uint32_t checks = 0;
    while (lines.file != NULL && rp_lines_next(&lines, RP_UNTOLD) == RP_GOT) {
        char *words[2];
        lines.text[strcspn(lines.text, "#")] = '\0';
        checks +=
            rp_split_words(lines.text, words, 2) > 2 && rp_names_find_alike(verbs, words[1]) >= 0;
    }
    rp_file_close(lines.file);
    return checks;
}

bool rp_blessed_write(const char *folder, const rp_strings *paths, rp_error *error) {
    rp_buffer text = {0};
    rp_buffer_add_text(&text, "# What bless made from " RP_SCRIPT_FILE ".\nchecks %u\n",
                       count_checks(folder));
    for (size_t i = 0; i < paths->count; i++) {
        rp_buffer_add_text(&text, "%s\n", paths->items[i]);
    }
    const bool written = rp_file_replace(rp_path_join(folder, RP_BLESSED_FILE).text,
                                         rp_span_of(&text), RP_CACHED, error);
    rp_buffer_free(&text);
    return written;
}

bool rp_blessed_has_its_checks(const char *folder, rp_error *error) {
    rp_blessed listed = rp_blessed_read(folder);
    rp_strings_free(&listed.paths);
    const uint32_t checks = count_checks(folder);
    if (checks < listed.checks) {
        return RP_FAIL(
            error, RP_BAD_INPUT,
            "%s: it has %u of the %u checks that it was blessed with; if that is meant, run "
            "bless",
            rp_path_join(folder, RP_SCRIPT_FILE).text, checks, (uint32_t)listed.checks);
    }
    return true;
}

bool rp_blessed_is_current(const char *folder) {
    rp_blessed listed = rp_blessed_read(folder);
    rp_strings held = rp_blessed_find(folder);
    bool same = listed.is_listed && listed.paths.count == held.count &&
                listed.checks == count_checks(folder);
    for (size_t i = 0; same && i < held.count; i++) {
        same = strcmp(listed.paths.items[i], held.items[i]) == 0;
    }
    rp_strings_free(&listed.paths);
    rp_strings_free(&held);
    return same;
}
