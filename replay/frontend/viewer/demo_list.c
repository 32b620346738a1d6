#include "viewer/demo_list.h"

#include "format/layout.h"
#include "format/profile.h"
#include "platform/platform.h"
#include "viewer/notable.h"

#define STAMPED_NAME "000000-00000000-000000" /* as a profile names its demos */

enum { MOMENTS_OF_A_KIND = 3 };

static rp_demo_list *new_list(rp_guard guard, const char *path, const rp_corpus *corpus) {
    rp_demo_list *listing = rp_allocate(1, sizeof *listing);
    *listing = (rp_demo_list){guard, rp_path_of(path), corpus};
    return listing;
}

static rp_listed_demo *add(rp_demo_list *listing, const char *path, rp_demo_origin origin) {
    rp_listed_demo *item = RP_PUSH(listing->items, listing->count);
    item->path = rp_duplicate(path);
    item->origin = origin;
    item->original = RP_NO_ITEM;
    return item;
}

/* Some of a list's items, in the order of their folders' names. */
typedef struct named {
    const char *name;
    size_t index;
} named;

typedef struct name_index {
    named *items;
    size_t count;
} name_index;

static int by_name(const void *first, const void *second) {
    return strcmp(((const named *)first)->name, ((const named *)second)->name);
}

static name_index index_of(const rp_demo_list *listing, rp_demo_origin origin) {
    name_index made = {rp_allocate(listing->count, sizeof(named))};
    for (size_t i = 0; i < listing->count; i++) {
        if (listing->items[i].origin == origin && !listing->items[i].gone) {
            made.items[made.count++] = (named){rp_path_name(listing->items[i].path), i};
        }
    }
    qsort(made.items, made.count, sizeof(named), by_name);
    return made;
}

static size_t look_up(name_index names, const char *name) {
    const named *found = bsearch(&(named){name}, names.items, names.count, sizeof(named), by_name);
    return found != NULL ? found->index : RP_NO_ITEM;
}

/* Of the items from `first` on, which are all branches. */
static void link_branches(rp_demo_list *listing, size_t first) {
    const name_index played = index_of(listing, RP_PLAYED);
    const name_index copies = index_of(listing, RP_KEPT_COPY);
    for (size_t i = first; i < listing->count; i++) {
        const char *wanted = rp_demo_list_read(listing, i)->notes.branch_of.text;
        size_t original = look_up(played, wanted);
        original = original != RP_NO_ITEM ? original : look_up(copies, wanted);
        listing->items[i].original = original;
        if (original != RP_NO_ITEM) {
            listing->items[original].has_branches = true;
            listing->items[original].quiet = false;
        }
    }
    free(played.items);
    free(copies.items);
}

static void add_folder(rp_demo_list *listing, const char *name, rp_demo_origin origin) {
    const rp_path folder = rp_path_join(listing->path.text, name);
    const name_index listed = index_of(listing, origin);
    rp_strings names;
    rp_folder_list(folder.text, &names, RP_UNTOLD);
    for (size_t i = names.count; i-- > 0;) {
        const rp_path path = rp_path_join(folder.text, names.items[i]);
        if (names.items[i][0] != '.' && look_up(listed, names.items[i]) == RP_NO_ITEM &&
            rp_is_demo(path.text)) {
            add(listing, path.text, origin);
        }
    }
    rp_strings_free(&names);
    free(listed.items);
}

void rp_demo_list_refresh(rp_demo_list *listing) {
    if (listing->corpus == NULL) {
        add_folder(listing, RP_COPIES_FOLDER, RP_KEPT_COPY);
        const size_t first_new = listing->count;
        add_folder(listing, RP_BRANCHES_FOLDER, RP_BRANCH);
        link_branches(listing, first_new);
    }
}

rp_demo_list *rp_demo_list_of_profile(rp_guard guard, const char *profile) {
    rp_demo_list *listing = new_list(guard, profile, NULL);
    add_folder(listing, RP_DEMOS_FOLDER, RP_PLAYED);
    rp_demo_list_refresh(listing);
    return listing;
}

rp_demo_list *rp_demo_list_of_path(rp_guard guard, rp_corpus *corpus, const char *path,
                                   rp_error *error) {
    rp_demo_list *listing = new_list(guard, path, corpus);
    const size_t first = corpus->count;
    corpus->demos_only = true;
    rp_corpus_add(corpus, path);
    bool has_demo = false;
    for (size_t i = corpus->count; i-- > first;) {
        const rp_case *found = &corpus->cases[i];
        if (!rp_case_has_demos(found, error)) {
            rp_listed_demo *item = add(listing, found->path, RP_ELSEWHERE);
            item->fault = rp_duplicate(error->message);
            item->read = item->pictured = true;
        }
        for (size_t demo = found->demos.count; demo-- > 0;) {
            add(listing, found->demos.items[demo], RP_ELSEWHERE);
            has_demo = true;
        }
    }
    if (!has_demo) {
        rp_demo_list_free(listing);
        return NULL;
    }
    return listing;
}

static void forget(rp_listed_demo *item) {
    free(item->fault);
    free(item->words);
    free(item->outline.moments.items);
    item->fault = item->words = NULL;
    item->read = false;
}

void rp_demo_list_free(rp_demo_list *listing) {
    if (listing == NULL) {
        return;
    }
    for (size_t i = 0; i < listing->count; i++) {
        forget(&listing->items[i]);
        free(listing->items[i].path);
        rp_image_free(&listing->items[i].thumbnail);
    }
    free(listing->items);
    free(listing);
}

bool rp_has_own_name(const rp_listed_demo *item) {
    return item->origin == RP_PLAYED && rp_profile_demo_number(rp_path_name(item->path)) != 0;
}

size_t rp_demo_list_newest(const rp_demo_list *listing) {
    for (size_t i = 0; i < listing->count; i++) {
        if (rp_has_own_name(&listing->items[i]) && !listing->items[i].gone) {
            return i;
        }
    }
    return RP_NO_ITEM;
}

/* Its snapshots are left out, as they are small and many. */
static uint64_t size_of(const char *demo) {
    static const char *const files[] = {RP_DEMO_FILES};
    uint64_t bytes = 0;
    for (size_t i = 0; i < RP_COUNT(files); i++) {
        rp_file *file =
            rp_file_open(rp_path_join(demo, files[i]).text, RP_LINKS_REFUSED, RP_UNTOLD);
        bytes += file != NULL ? rp_file_size(file) : 0;
        rp_file_close(file);
    }
    return bytes;
}

static bool is_quiet(const rp_listed_demo *item) {
    const rp_outline *outline = &item->outline;
    return item->origin == RP_PLAYED && outline->has_moments && outline->moments.count == 0 &&
           outline->ended != RP_PLAYING && outline->ended != RP_DIED && !item->kept &&
           !item->has_branches && !rp_exists(rp_path_join(item->path, RP_NOTES_FILE).text) &&
           !rp_outline_may_be_marked(item->path);
}

const rp_listed_demo *rp_demo_list_read(rp_demo_list *listing, size_t index) {
    rp_listed_demo *item = &listing->items[index];
    if (item->read) {
        return item;
    }
    rp_error error;
    if (!rp_outline_load(listing->guard.runtime, item->path, &item->outline, &error)) {
        item->fault = rp_duplicate(error.message);
    }
    rp_moments_keep_best(listing->guard.runtime, &item->outline.moments, MOMENTS_OF_A_KIND);
    rp_notes_load(item->path, &item->notes, RP_UNTOLD);
    item->read = true;
    item->kept = rp_exists(rp_path_join(item->path, RP_KEPT_FILE).text);
    item->quiet = is_quiet(item);
    listing->bytes -= item->bytes;
    item->bytes = size_of(item->path);
    listing->bytes += item->bytes;
    return item;
}

const rp_listed_demo *rp_demo_list_reread(rp_demo_list *listing, size_t index) {
    if (listing->corpus == NULL && !listing->items[index].gone) {
        forget(&listing->items[index]);
    }
    return rp_demo_list_read(listing, index);
}

bool rp_demo_list_read_on(rp_demo_list *listing) {
    if (listing->read_count == listing->count) {
        return false;
    }
    rp_demo_list_read(listing, listing->read_count++);
    return true;
}

static bool is_stamped(const char *name) {
    for (const char *form = STAMPED_NAME; *form != '\0'; form++, name++) {
        if (*form == '0' ? *name < '0' || *name > '9' : *name != *form) {
            return false;
        }
    }
    return true;
}

rp_word rp_demo_list_date(const rp_demo_list *listing, size_t index) {
    const char *path = listing->items[index].path;
    if (is_stamped(rp_path_name(path))) {
        const char *day = strchr(rp_path_name(path), '-') + 1;
        const char *time = strchr(day, '-') + 1;
        return rp_word_format("%.4s-%.2s-%.2s %.2s:%.2s", day, day + 4, day + 6, time, time + 2);
    }
    const int64_t written = listing->corpus != NULL && rp_corpus_is_extracted(listing->corpus, path)
                                ? 0
                                : rp_modified(rp_path_join(path, RP_INPUTS_FILE).text);
    return written != 0 ? rp_local_time(written, "%Y-%m-%d %H:%M") : (rp_word){""};
}

rp_path rp_demo_list_name(const rp_demo_list *listing, size_t index) {
    const char *path = listing->items[index].path;
    const rp_path shown =
        listing->corpus != NULL ? rp_corpus_shown(listing->corpus, path) : rp_path_of(path);
    const size_t above = strlen(listing->path.text);
    const bool is_below =
        rp_text_starts(shown.text, listing->path.text) && shown.text[above] == '/';
    return rp_path_of(is_below ? shown.text + above + 1 : rp_path_name(shown.text));
}

static bool is_in_line(const rp_demo_list *listing, size_t index) {
    return index < listing->count && (listing->items[index].origin == RP_PLAYED ||
                                      listing->items[index].origin == RP_ELSEWHERE);
}

size_t *rp_demo_list_playthrough(rp_demo_list *listing, size_t index, size_t *count) {
    size_t oldest = index;
    while (is_in_line(listing, oldest) && is_in_line(listing, oldest + 1) &&
           !rp_begins_playthrough(rp_demo_list_read(listing, oldest))) {
        oldest++;
    }
    size_t newest = index;
    while (is_in_line(listing, newest) && newest > 0 &&
           !rp_begins_playthrough(rp_demo_list_read(listing, newest - 1))) {
        newest--;
    }
    size_t *indices = NULL;
    *count = 0;
    for (size_t at = oldest + 1; at-- > newest;) {
        const rp_listed_demo *item = rp_demo_list_read(listing, at);
        const bool led_nowhere =
            item->fault == NULL && item->outline.ended == RP_PLAYING && at != newest;
        if (at == index || !(item->gone || led_nowhere)) {
            *RP_PUSH(indices, *count) = at;
        }
    }
    return indices;
}
