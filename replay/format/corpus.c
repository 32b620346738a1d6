#include "format/corpus.h"

#include "format/pictures.h"
#include "format/zip.h"

bool rp_case_has_demos(const rp_case *found, rp_error *error) {
    if (found->fault != NULL) {
        *error = *found->fault;
        return false;
    }
    if (found->demos.count == 0) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "%s: it has a " RP_SCRIPT_FILE " and no demo; run bless to make one",
                       found->path);
    }
    return true;
}

static rp_case *add_case(rp_corpus *corpus, const char *path) {
    rp_case *added = RP_PUSH(corpus->cases, corpus->count);
    added->path = rp_duplicate(path);
    return added;
}

static void add_fault(rp_corpus *corpus, const char *path, const rp_error *fault) {
    add_case(corpus, path)->fault = memcpy(rp_allocate(1, sizeof *fault), fault, sizeof *fault);
}

static rp_path zip_prefix(const rp_corpus *corpus) {
    return rp_path_join(corpus->scratch.text, "zip-");
}

/* A folder that the search is in. */
typedef struct level {
    char *folder;
    rp_strings names;
    size_t next, own_case;
    uint32_t depth, zip_depth;
    bool is_demo, scripted;
} level;

/* The search of one path. It does not recurse, as a tree may be deeper than the stack. */
typedef struct searcher {
    rp_corpus *corpus;
    level *levels;
    size_t level_count;
    rp_zip_budget zip; /* of the outermost one that the search is in */
    bool skips_inner_zips;
    rp_strings links; /* to folders; they wait until the real ones have been searched */
    rp_strings roots; /* absolute; what has been searched, or is being */
} searcher;

static bool unpack(searcher *searching, const char *zip, rp_path *folder) {
    rp_corpus *corpus = searching->corpus;
    rp_error error;
    *folder = rp_path_format("%s%zu", zip_prefix(corpus).text, corpus->zips.count);
    rp_strings_add(&corpus->zips, rp_corpus_shown(corpus, zip).text);
    if (searching->zip.depth == 0) {
        searching->zip = (rp_zip_budget){0};
    }
    if (!rp_folder_make_private(corpus->scratch.text, &error) ||
        !rp_zip_extract(zip, folder->text, &searching->zip, &error)) {
        add_fault(corpus, zip, &error);
        return false;
    }
    return true;
}

static void enter(searcher *searching, const char *folder, uint32_t depth, bool has_a_case);

static void search_zip(searcher *searching, const char *zip) {
    rp_path unpacked;
    if (!(searching->zip.depth > 0 && searching->skips_inner_zips) &&
        unpack(searching, zip, &unpacked)) {
        enter(searching, unpacked.text, 0, false);
    }
}

/* Mail and forums want another ending, so people send report.zip.txt. */
static bool is_zip(const char *path) {
    return rp_is_zip_name(path) ||
           (strstr(rp_path_name(path), ".zip.") != NULL && rp_file_has_at(path, 0, "PK\3\4"));
}

static void add_stray(const searcher *searching, const char *folder, const char *name,
                      const char *cause) {
    const rp_path path = rp_path_join(folder, name);
    rp_error error;
    if (!searching->corpus->demos_only) {
        rp_error_set(&error, RP_BAD_INPUT, "%s: %s", path.text, cause);
        add_fault(searching->corpus, path.text, &error);
    }
}

static bool was_searched(const searcher *searching, const char *folder, size_t roots) {
    const rp_path real = roots > 0 ? rp_path_absolute(folder) : rp_path_of("");
    for (size_t i = 0; i < roots; i++) {
        if (rp_path_is_within(real.text, searching->roots.items[i])) {
            return true;
        }
    }
    return false;
}

static void search_entry(searcher *searching, const char *folder, const char *name, bool in_demo,
                         uint32_t depth) {
    const rp_path path = rp_path_join(folder, name);
    const bool is_link = rp_entry_kind_of(path.text, RP_LINKS_REFUSED) == RP_ENTRY_LINK;
    const rp_entry_kind kind = rp_entry_kind_of(path.text, RP_LINKS_FOLLOWED);
    const bool may_hold_demos =
        kind == RP_ENTRY_FOLDER || (kind == RP_ENTRY_FILE && is_zip(path.text));
    if (is_link && in_demo) {
        if (may_hold_demos && strcmp(name, RP_SNAPSHOTS_FOLDER) != 0) {
            add_stray(searching, folder, name,
                      "it is a symbolic link within a demo, which is not followed");
        }
    } else if (is_link && kind == RP_ENTRY_NONE) {
        add_stray(searching, folder, name, "it is a symbolic link that leads nowhere");
    } else if (kind == RP_ENTRY_FOLDER && is_link) {
        rp_strings_add(&searching->links, path.text);
    } else if (kind == RP_ENTRY_FOLDER) {
        if (!was_searched(searching, path.text, searching->roots.count - 1)) {
            enter(searching, path.text, depth + 1, false);
        }
    } else if (may_hold_demos) {
        search_zip(searching, path.text);
    }
}

static bool is_ignored(const char *name) {
    return rp_text_starts(name, RP_DRAFT_PREFIX) || rp_text_starts(name, "._") ||
           strcmp(name, ".git") == 0 || strcmp(name, "__MACOSX") == 0 ||
           rp_text_starts(name, ".#"); /* Emacs's lock, which is a link to nowhere */
}

/* Shorter numbers first, so that 10000 follows 9999. */
static int by_number(const void *a, const void *b) {
    const size_t left = strlen(*(char *const *)a);
    const size_t right = strlen(*(char *const *)b);
    return left != right ? (left > right) - (left < right)
                         : strcmp(*(char *const *)a, *(char *const *)b);
}

/* A reporter may zip a script beside the folder that it was recorded to. That is no golden case. */
static void settle_scripted(rp_corpus *corpus, size_t index) {
    rp_case *found = &corpus->cases[index];
    if (found->demos.count > 0) {
        qsort(found->demos.items, found->demos.count, sizeof(char *), by_number);
    } else if (corpus->count > index + 1 && rp_corpus_is_extracted(corpus, found->path)) {
        free(found->path);
        memmove(found, found + 1, (--corpus->count - index) * sizeof *found);
    }
}

static bool has_captures(const char *folder) {
    rp_strings names;
    rp_folder_list(rp_path_join(folder, RP_CAPTURES_FOLDER).text, &names, RP_UNTOLD);
    bool has = false;
    for (size_t i = 0; i < names.count; i++) {
        has = has || rp_is_capture(names.items[i]);
    }
    rp_strings_free(&names);
    return has;
}

/* Finds what belongs to a golden case, where no script will check it. */
static void find_strays(const searcher *searching, const char *folder, const rp_strings *names,
                        bool is_demo) {
    const bool has_script = rp_strings_have(names, RP_SCRIPT_FILE);
    const size_t before = searching->corpus->count;
    bool has_demos = is_demo;
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i];
        has_demos =
            has_demos || (rp_is_numbered(name) && rp_is_demo(rp_path_join(folder, name).text));
        /* Beside the script itself, a name like script.txt.orig is a backup. */
        if (strcmp(name, RP_SCRIPT_FILE) != 0 && rp_looks_like_script(name) &&
            (!has_script || rp_text_ends(name, ".txt"))) {
            add_stray(searching, folder, name,
                      "a case's script is run only if it is named " RP_SCRIPT_FILE "; rename it");
        }
    }
    if (has_script && is_demo) {
        add_stray(searching, folder, RP_SCRIPT_FILE,
                  "it lies within a demo, where no script is run; move it to a folder of its own");
    }
    if (has_script || searching->corpus->count > before) {
        return;
    }
    if (rp_strings_have(names, RP_BLESSED_FILE)) {
        add_stray(searching, folder, RP_SCRIPT_FILE,
                  "it is missing, and " RP_BLESSED_FILE " says that this case was made from one");
    } else if (!has_demos && rp_strings_have(names, RP_CAPTURES_FOLDER) && has_captures(folder)) {
        add_stray(searching, folder, RP_CAPTURES_FOLDER,
                  "there is no " RP_SCRIPT_FILE " and no demo beside these captures");
    }
}

/* A demo `has_a_case` if a script made it. */
static void enter(searcher *searching, const char *folder, uint32_t depth, bool has_a_case) {
    rp_corpus *corpus = searching->corpus;
    rp_error error;
    level found = {.own_case = corpus->count, .depth = depth, .zip_depth = searching->zip.depth};
    if (depth > RP_LIMIT_FOLDER_DEPTH) {
        rp_error_set(&error, RP_BAD_INPUT, "%s: it is past the folder depth limit of %d", folder,
                     RP_LIMIT_FOLDER_DEPTH);
    }
    if (depth > RP_LIMIT_FOLDER_DEPTH || !rp_folder_list(folder, &found.names, &error)) {
        add_fault(corpus, folder, &error);
        return;
    }
    found.folder = rp_duplicate(folder);
    found.is_demo = rp_is_demo(folder);
    found.scripted = !found.is_demo && rp_strings_have(&found.names, RP_SCRIPT_FILE);
    if (found.is_demo && !has_a_case) {
        rp_strings_add(&add_case(corpus, folder)->demos, folder);
    } else if (found.scripted) {
        add_case(corpus, folder)->scripted = true;
    }
    find_strays(searching, folder, &found.names, found.is_demo);
    searching->levels = rp_resize(searching->levels, (searching->level_count + 1) * sizeof found);
    searching->levels[searching->level_count++] = found;
}

static void search(searcher *searching, const char *folder) {
    const uint32_t zip_depth = searching->zip.depth;
    for (enter(searching, folder, 0, false); searching->level_count > 0;) {
        level *in = &searching->levels[searching->level_count - 1];
        searching->zip.depth = in->zip_depth;
        if (in->next == in->names.count) {
            if (in->scripted) {
                settle_scripted(searching->corpus, in->own_case);
            }
            rp_strings_free(&in->names);
            free(in->folder);
            searching->level_count--;
            continue;
        }
        const char *name = in->names.items[in->next++];
        const rp_path path = rp_path_join(in->folder, name);
        if (in->scripted && rp_is_numbered(name) && rp_is_demo(path.text)) {
            rp_strings_add(&searching->corpus->cases[in->own_case].demos, path.text);
            enter(searching, path.text, in->depth + 1, true);
        } else if (!is_ignored(name)) {
            search_entry(searching, in->folder, name, in->is_demo, in->depth);
        }
    }
    searching->zip.depth = zip_depth;
}

/* No folder is searched twice, so links may lead round in a circle. */
static void search_with_links(searcher *searching, const char *folder) {
    rp_strings_add(&searching->links, folder);
    for (size_t i = 0; i < searching->links.count; i++) {
        const rp_path next = rp_path_of(searching->links.items[i]);
        if (!was_searched(searching, next.text, searching->roots.count)) {
            rp_strings_add(&searching->roots, rp_path_absolute(next.text).text);
            search(searching, next.text);
        }
    }
    free(searching->levels);
    rp_strings_free(&searching->links);
    rp_strings_free(&searching->roots);
}

/* Unpacks each zip that the path leads into, and makes it lead into what came out. */
static bool enter_zips(searcher *searching, rp_path *path) {
    for (;;) {
        rp_path found = *path;
        while (rp_entry_kind_of(found.text, RP_LINKS_FOLLOWED) == RP_ENTRY_NONE &&
               strchr(found.text, '/') != NULL) {
            found = rp_path_parent(found.text);
        }
        rp_path folder;
        if (rp_entry_kind_of(found.text, RP_LINKS_FOLLOWED) != RP_ENTRY_FILE) {
            return true;
        }
        if (!unpack(searching, found.text, &folder)) {
            return false;
        }
        *path = rp_path_format("%s%s", folder.text, path->text + strlen(found.text));
    }
}

static void add_path(searcher searching, const char *path) {
    rp_corpus *corpus = searching.corpus;
    const size_t before = corpus->count;
    const rp_path whole = rp_path_of(path);
    rp_path folder = whole;
    if (enter_zips(&searching, &folder)) {
        search_with_links(&searching, folder.text);
    }
    if (corpus->count == before) {
        rp_error error;
        rp_error_set(&error, RP_BAD_INPUT, "%s: no demo was found in it", whole.text);
        add_fault(corpus, whole.text, &error);
    }
}

void rp_corpus_add(rp_corpus *corpus, const char *path) {
    add_path((searcher){corpus}, path);
}

const char *rp_corpus_add_one(rp_corpus *corpus, const char *path, rp_error *error) {
    const size_t first = corpus->count;
    corpus->demos_only = true;
    add_path((searcher){corpus, .skips_inner_zips = true}, path);
    const char *demo = NULL;
    size_t count = 0;
    for (size_t i = first; i < corpus->count; i++) {
        const rp_case *found = &corpus->cases[i];
        if (found->fault != NULL) {
            *error = *found->fault;
            return NULL;
        }
        demo = demo == NULL && found->demos.count > 0 ? found->demos.items[0] : demo;
        count += found->demos.count;
        if (demo != NULL && strcmp(demo, rp_path_of(path).text) == 0) {
            return demo; /* whatever else lies within it */
        }
    }
    if (count == 0) {
        rp_error_set(error, RP_BAD_INPUT, "%s: no demo was found in it", path);
    } else if (count > 1) {
        rp_error_set(error, RP_BAD_INPUT, "%s: it holds %zu demos; name one of them, such as %s",
                     path, count, demo);
    }
    return count == 1 ? demo : NULL;
}

void rp_case_free(rp_case *found) {
    free(found->path);
    free(found->fault);
    rp_strings_free(&found->demos);
}

void rp_corpus_free(rp_corpus *corpus) {
    for (size_t i = 0; i < corpus->count; i++) {
        rp_case_free(&corpus->cases[i]);
    }
    free(corpus->cases);
    rp_strings_free(&corpus->zips);
    corpus->cases = NULL;
    corpus->count = 0;
}

bool rp_corpus_is_extracted(const rp_corpus *corpus, const char *path) {
    return rp_text_starts(path, zip_prefix(corpus).text);
}

rp_path rp_corpus_shown(const rp_corpus *corpus, const char *text) {
    const rp_path prefix = zip_prefix(corpus);
    rp_path shown = {{0}};
    for (const char *at = strstr(text, prefix.text); at != NULL; at = strstr(text, prefix.text)) {
        char *rest = NULL;
        const uint64_t number = strtoull(at + strlen(prefix.text), &rest, 10);
        RP_APPEND(shown.text, "%.*s%s", (int)(at - text), text,
                  number < corpus->zips.count ? corpus->zips.items[number] : "");
        text = rest;
    }
    RP_APPEND(shown.text, "%s", text);
    return shown;
}

void rp_case_write(const rp_case *found, rp_buffer *out) {
    rp_buffer_add(out, &found->scripted, 1);
    rp_buffer_add(out, found->path, strlen(found->path) + 1);
    for (size_t i = 0; i < found->demos.count; i++) {
        rp_buffer_add(out, found->demos.items[i], strlen(found->demos.items[i]) + 1);
    }
}

static const char *take_text(rp_span *input) {
    return (const char *)rp_span_take(input, strlen((const char *)input->bytes) + 1).bytes;
}

rp_case rp_case_read(rp_span *input) {
    rp_case found = {.scripted = rp_span_take(input, 1).bytes[0] != 0};
    found.path = rp_duplicate(take_text(input));
    while (input->size > 0) {
        rp_strings_add(&found.demos, take_text(input));
    }
    return found;
}
