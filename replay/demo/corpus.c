#include "demo/corpus.h"

#include "core/limits.h"
#include "core/memory.h"
#include "core/text.h"
#include "demo/names.h"
#include "demo/zip.h"

#include <stdlib.h>
#include <string.h>

/* Any one of these will do, so that a demo that has lost files is reported and not passed over. */
bool rp_is_demo(const char *folder) {
    static const char *const signs[] = {RP_MANIFEST_FILE, RP_INPUTS_FILE, RP_HASHES_FILE,
                                        RP_KEYFRAMES_FILE, RP_BEFORE_FILE};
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

bool rp_case_has_demos(const rp_case *found, rp_error *error) {
    if (found->fault != NULL) {
        *error = *found->fault;
        return false;
    }
    return found->demos.count > 0 ||
           RP_FAIL(error, RP_BAD_INPUT,
                   "%s: it has a " RP_SCRIPT_FILE " and no demo; run bless to make one",
                   found->path);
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

static bool unpack(rp_corpus *corpus, const char *zip, rp_path *folder) {
    rp_error error;
    *folder = rp_path_format("%s%zu", zip_prefix(corpus).text, corpus->zips.count);
    rp_strings_add(&corpus->zips, zip);
    if (!rp_folder_make_private(corpus->scratch.text, &error) ||
        !rp_zip_unpack(zip, folder->text, &error)) {
        add_fault(corpus, zip, &error);
        return false;
    }
    return true;
}

static void search(rp_corpus *corpus, const char *folder, uint32_t depth);

static void search_entry(rp_corpus *corpus, const char *path, uint32_t depth) {
    const rp_entry_kind kind = rp_entry_kind_of(path, RP_LINKS_REFUSED);
    const bool is_zip = rp_is_zip_name(path);
    rp_path unpacked;
    if (kind == RP_ENTRY_FOLDER) {
        search(corpus, path, depth + 1);
    } else if (kind == RP_ENTRY_FILE && is_zip && unpack(corpus, path, &unpacked)) {
        search(corpus, unpacked.text, 0);
    } else if (kind == RP_ENTRY_LINK &&
               (is_zip || rp_entry_kind_of(path, RP_LINKS_FOLLOWED) == RP_ENTRY_FOLDER)) {
        rp_strings_add(&corpus->links, path);
    }
}

static bool is_ignored(const char *name) {
    return rp_text_starts(name, RP_DRAFT_PREFIX) || rp_text_starts(name, "._") ||
           strcmp(name, ".git") == 0 || strcmp(name, "__MACOSX") == 0;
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
    } else if (corpus->count > index + 1 && rp_corpus_is_unpacked(corpus, found->path)) {
        free(found->path);
        memmove(found, found + 1, (--corpus->count - index) * sizeof *found);
    }
}

static void search(rp_corpus *corpus, const char *folder, uint32_t depth) {
    rp_error error;
    rp_strings names;
    if ((depth > RP_LIMIT_FOLDER_DEPTH &&
         !RP_FAIL(&error, RP_BAD_INPUT, "%s: it is past the folder depth limit of %d", folder,
                  RP_LIMIT_FOLDER_DEPTH)) ||
        !rp_folder_list(folder, &names, &error)) {
        add_fault(corpus, folder, &error);
        return;
    }
    const size_t own = corpus->count;
    const bool is_demo = rp_is_demo(folder);
    const bool scripted = !is_demo && rp_exists(rp_path_join(folder, RP_SCRIPT_FILE).text);
    if (is_demo) {
        rp_strings_add(&add_case(corpus, folder)->demos, folder);
    } else if (scripted) {
        add_case(corpus, folder)->scripted = true;
    }
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        const rp_path path = rp_path_join(folder, name);
        if (is_ignored(name)) {
            continue;
        }
        if (scripted && rp_is_numbered(name) &&
            rp_entry_kind_of(path.text, RP_LINKS_REFUSED) == RP_ENTRY_FOLDER) {
            rp_strings_add(&corpus->cases[own].demos, path.text);
        } else {
            search_entry(corpus, path.text, depth);
        }
    }
    if (scripted) {
        settle_scripted(corpus, own);
    }
    rp_strings_free(&names);
}

void rp_corpus_add(rp_corpus *corpus, const char *path) {
    const size_t before = corpus->count;
    const rp_path whole = rp_path_of(path);
    rp_path found = whole;
    while (rp_entry_kind_of(found.text, RP_LINKS_FOLLOWED) == RP_ENTRY_NONE &&
           strchr(found.text, '/') != NULL) {
        found = rp_path_parent(found.text);
    }
    const char *rest = whole.text + strlen(found.text);
    rp_path folder = whole;
    if (rp_entry_kind_of(found.text, RP_LINKS_FOLLOWED) == RP_ENTRY_FILE) {
        if (!unpack(corpus, found.text, &folder)) {
            return;
        }
        folder = rp_path_format("%s%s", folder.text, rest);
    }
    search(corpus, folder.text, 0);
    if (corpus->count == before) {
        rp_error error;
        rp_error_set(&error, RP_BAD_INPUT, "%s: no demo was found in it", whole.text);
        add_fault(corpus, whole.text, &error);
    }
}

const char *rp_corpus_add_one(rp_corpus *corpus, const char *path, rp_error *error) {
    const size_t first = corpus->count;
    rp_corpus_add(corpus, path);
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

void rp_corpus_free(rp_corpus *corpus) {
    for (size_t i = 0; i < corpus->count; i++) {
        free(corpus->cases[i].path);
        free(corpus->cases[i].fault);
        rp_strings_free(&corpus->cases[i].demos);
    }
    free(corpus->cases);
    rp_strings_free(&corpus->zips);
    rp_strings_free(&corpus->links);
    corpus->cases = NULL;
    corpus->count = 0;
}

bool rp_corpus_is_unpacked(const rp_corpus *corpus, const char *path) {
    return rp_text_starts(path, zip_prefix(corpus).text);
}

rp_path rp_corpus_shown(const rp_corpus *corpus, const char *text) {
    const rp_path prefix = zip_prefix(corpus);
    rp_path shown = {{0}};
    for (const char *at = strstr(text, prefix.text); at != NULL; at = strstr(text, prefix.text)) {
        char *rest = NULL;
        const uint64_t number = strtoull(at + strlen(prefix.text), &rest, 10);
        rp_text_append(shown.text, sizeof shown.text, "%.*s%s", (int)(at - text), text,
                       number < corpus->zips.count ? corpus->zips.items[number] : "");
        text = rest;
    }
    rp_text_append(shown.text, sizeof shown.text, "%s", text);
    return shown;
}
