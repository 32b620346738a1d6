#include "libretro/folder.h"

#include "libretro/system.h"
#include "platform/platform.h"

#define SAVES "saves"
#define BESIDE "content"

enum { LONGEST_NAME = 512, MOST_DEPTH = 8, PIECE_HEAD = 4 };

/* Cores name a save after the content, with any ending, so it is the others that are listed. */
static const char *const parts_of_content[] = {
    "bin", "img", "iso", "sub", "sbi",  "cue",  "ccd", "toc", "chd", "gdi", "raw", "mdf",
    "mds", "m3u", "wav", "ogg", "flac", "mp3",  "msu", "pal", "ips", "bps", "ups", "bml",
    "xml", "deh", "bex", "wad", "cfg",  "conf", "ini", "rom", "dat", "zip", NULL};
static const char *const endings_of_saves[] = {"sav", "srm", "rtc", "dsv", "mcr", "mcd", "eep",
                                               "fla", "sra", "brm", "bkr", "nv",  NULL};

static bool may_be_save(const folder *made, const char *name) {
    const char *dot = strrchr(name, '.');
    if (dot == NULL || strcmp(name, rp_path_name(made->content.text)) == 0) {
        return false;
    }
    return rp_text_starts(name, made->stem.text)
               ? rp_names_find_alike(parts_of_content, dot + 1) < 0
               : rp_names_find_alike(endings_of_saves, dot + 1) >= 0;
}

static bool link_to(const folder *made, const char *real, const char *name, rp_error *error) {
    /* Such as "Game.cue", and "Game (Track 2).bin" which it names. */
    const bool essential = strncmp(name, made->stem.text, strlen(made->stem.text) - 1) == 0;
    const rp_path link = rp_path_join(made->beside.text, name);
    return rp_exists(link.text) ||
           system_link(rp_path_join(real, name).text, link.text, essential, error);
}

bool folder_make(folder *made, const char *path, const file *content, rp_error *error) {
    const char *name = content->path != NULL ? content->name : "none";
    const char *dot = strrchr(name, '.');
    const size_t stem = dot != NULL ? (size_t)(dot - name) : strlen(name);
    made->path = rp_path_of(path);
    made->saves = rp_path_join(path, SAVES);
    made->beside = rp_path_join(path, BESIDE);
    made->content = rp_path_join(made->beside.text, name);
    made->stem = rp_path_format("%.*s.", (int)stem, name);
    bool ok = rp_remove_or_fail(path, error) && rp_folder_make(made->saves.text, error) &&
              rp_folder_make(made->beside.text, error);
    if (!ok || content->path == NULL) {
        return ok;
    }
    ok = link_to(made, content->folder.text, name, error);
    rp_strings names = {0};
    rp_folder_list(content->folder.text, &names, RP_UNTOLD);
    for (size_t i = 0; ok && i < names.count; i++) {
        ok = may_be_save(made, names.items[i]) ||
             link_to(made, content->folder.text, names.items[i], error);
    }
    rp_strings_free(&names);
    return ok;
}

static rp_path text_of(rp_span name) {
    return rp_path_format("%.*s", (int)name.size, (const char *)name.bytes);
}

static bool name_is_ok(rp_span name) {
    if (name.size == 0 || name.size > LONGEST_NAME || memchr(name.bytes, '\0', name.size) != NULL) {
        return false;
    }
    const rp_path whole = rp_path_format("%s/", text_of(name).text);
    return (rp_span_starts(name, SAVES "/") || rp_span_starts(name, BESIDE "/")) &&
           strstr(whole.text, "//") == NULL && strstr(whole.text, "/./") == NULL &&
           strstr(whole.text, "/../") == NULL;
}

bool folder_list_is_ok(rp_span files) {
    while (files.size > 0) {
        const rp_span name = rp_span_take_piece(&files);
        rp_span_take_piece(&files);
        if (files.overrun || !name_is_ok(name)) {
            return false;
        }
    }
    return true;
}

/* Links lie only directly in content/, so a core's file there must too. */
static bool belongs_to_core(const folder *made, const char *path) {
    return rp_path_is_within(path, made->saves.text) ||
           (strcmp(rp_path_parent(path).text, made->beside.text) == 0 &&
            may_be_save(made, rp_path_name(path)));
}

bool folder_fill(const folder *made, rp_span files, rp_error *error) {
    while (files.size > 0) {
        const rp_path name = text_of(rp_span_take_piece(&files));
        const rp_span contents = rp_span_take_piece(&files);
        const char *last = rp_path_name(name.text);
        const bool has_stem = rp_text_starts(last, "*.");
        const rp_path path =
            rp_path_format("%s/%.*s%s%s", made->path.text, (int)(last - name.text), name.text,
                           has_stem ? made->stem.text : "", last + (has_stem ? strlen("*.") : 0));
        if (belongs_to_core(made, path.text) && !rp_exists(path.text) &&
            !(rp_folder_make(rp_path_parent(path.text).text, error) &&
              rp_file_store(path.text, contents, error))) {
            return false;
        }
    }
    return true;
}

static rp_path listed_name(const folder *made, const char *within, const char *name) {
    return rp_text_starts(name, made->stem.text)
               ? rp_path_format("%s/*.%s", within, name + strlen(made->stem.text))
               : rp_path_join(within, name);
}

/* Each is added as its name in a list, a newline and its path, so that they sort by the first. */
static void find_files(const folder *made, const char *within, uint32_t depth, rp_strings *found) {
    rp_strings names = {0};
    rp_folder_list(within, &names, RP_UNTOLD);
    for (size_t i = 0; i < names.count; i++) {
        const char *last = names.items[i];
        const rp_path path = rp_path_join(within, last);
        const rp_entry_kind kind = belongs_to_core(made, path.text) && strchr(last, '\n') == NULL
                                       ? rp_entry_kind_of(path.text, RP_LINKS_REFUSED)
                                       : RP_ENTRY_NONE;
        if (kind == RP_ENTRY_FOLDER && depth < MOST_DEPTH) {
            find_files(made, path.text, depth + 1, found);
        } else if (kind == RP_ENTRY_FILE) {
            const rp_path name = listed_name(made, within + strlen(made->path.text) + 1, last);
            rp_strings_add(found, rp_path_format("%s\n%s", name.text, path.text).text);
        }
    }
    rp_strings_free(&names);
}

static int by_bytes(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void folder_gather(const folder *made, size_t room, rp_buffer *files) {
    rp_strings found = {0};
    rp_buffer contents = {0};
    find_files(made, made->beside.text, 0, &found);
    find_files(made, made->saves.text, 0, &found);
    if (found.count > 0) {
        qsort(found.items, found.count, sizeof *found.items, by_bytes);
    }
    for (size_t i = 0; i < found.count; i++) {
        const rp_span name = {(const uint8_t *)found.items[i], strcspn(found.items[i], "\n")};
        const char *path = found.items[i] + name.size + 1;
        if (!name_is_ok(name) ||
            !rp_file_load(path, RP_LINKS_REFUSED, room, "save size", &contents, RP_UNTOLD) ||
            files->size + 2 * PIECE_HEAD + name.size + contents.size > room) {
            rp_complain("warning: the core's file %s is not kept: a save holds %zu bytes",
                        rp_path_name(path), room);
            continue;
        }
        rp_buffer_add_piece(files, name);
        rp_buffer_add_piece(files, rp_span_of(&contents));
    }
    rp_buffer_free(&contents);
    rp_strings_free(&found);
}

void folder_list_everywhere(const folder *made, const file *save, rp_buffer *files) {
    static const char *const places[] = {BESIDE, SAVES};
    for (size_t i = 0; i < RP_COUNT(places); i++) {
        rp_buffer_add_piece(files, rp_span_of_text(listed_name(made, places[i], save->name).text));
        rp_buffer_add_piece(files, (rp_span){save->bytes, save->size});
    }
}
