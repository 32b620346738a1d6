#include "viewer/demo_list.h"

#include "format/layout.h"
#include "platform/platform.h"

#define KEPT_FILE "kept"
#define COPIES_FOLDER "kept"
#define STAMPED_NAME "000000-00000000-000000" /* as a profile names its demos */

#define LIT_BITS 0xE0E0E0U

enum { THUMBNAILS_EACH_WAY = 60 };
enum { PROCESS_PREVIEW_TICKS = 360 }; /* it has no keyframes, and must be run up to its picture */

static rp_demo_list *new_list(rp_guard guard, const char *path, const rp_corpus *corpus) {
    rp_demo_list *listing = rp_allocate(1, sizeof *listing);
    *listing = (rp_demo_list){guard, rp_path_of(path), corpus};
    return listing;
}

static rp_listed_demo *add(rp_demo_list *listing, const char *path) {
    rp_listed_demo *item = RP_PUSH(listing->items, listing->count);
    item->path = rp_duplicate(path);
    return item;
}

/* The part of a name from its date on. */
static const char *last_date(const rp_strings *names, size_t count) {
    const char *dash = count > 0 ? strchr(names->items[count - 1], '-') : NULL;
    return dash != NULL ? dash : "";
}

/* Each folder's names are in order already, whatever the clock did, so the two are only merged. */
rp_demo_list *rp_demo_list_of_profile(rp_guard guard, const char *profile) {
    rp_demo_list *listing = new_list(guard, profile, NULL);
    const rp_path folders[2] = {rp_path_join(listing->path.text, "demos"),
                                rp_path_join(listing->path.text, COPIES_FOLDER)};
    rp_strings names[2];
    rp_folder_list(folders[0].text, &names[0], RP_UNTOLD);
    rp_folder_list(folders[1].text, &names[1], RP_UNTOLD);
    for (size_t left[2] = {names[0].count, names[1].count}; left[0] + left[1] > 0;) {
        const size_t side = left[0] == 0 || strcmp(last_date(&names[1], left[1]),
                                                   last_date(&names[0], left[0])) > 0;
        const char *name = names[side].items[--left[side]];
        const rp_path path = rp_path_join(folders[side].text, name);
        if (name[0] != '.' && rp_is_demo(path.text)) {
            add(listing, path.text);
        }
    }
    rp_strings_free(&names[0]);
    rp_strings_free(&names[1]);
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
            rp_listed_demo *item = add(listing, found->path);
            item->fault = rp_duplicate(error->message);
            item->read = item->pictured = true;
        }
        for (size_t demo = found->demos.count; demo-- > 0;) {
            add(listing, found->demos.items[demo]);
            has_demo = true;
        }
    }
    if (!has_demo) {
        rp_demo_list_free(listing);
        return NULL;
    }
    return listing;
}

static void free_item(rp_listed_demo *item) {
    free(item->path);
    free(item->fault);
    rp_image_free(&item->thumbnail);
}

void rp_demo_list_free(rp_demo_list *listing) {
    if (listing != NULL) {
        for (size_t i = 0; i < listing->count; i++) {
            free_item(&listing->items[i]);
        }
        free(listing->items);
        free(listing);
    }
}

const rp_listed_demo *rp_demo_list_read(rp_demo_list *listing, size_t index) {
    rp_listed_demo *item = &listing->items[index];
    if (item->read) {
        return item;
    }
    rp_manifest manifest;
    rp_error error;
    if (!rp_manifest_load(listing->guard.runtime, item->path, &manifest, &error)) {
        item->fault = rp_duplicate(error.message);
    }
    item->read = true;
    item->digest = manifest.digest;
    item->parent = manifest.parent;
    item->ticks = manifest.ticks;
    item->ended = manifest.ended;
    item->kept = rp_exists(rp_path_join(item->path, KEPT_FILE).text);
    rp_manifest_free(&manifest);
    return item;
}

static uint32_t mean_colour(const rp_image *image, uint32_t left, uint32_t top, uint32_t side) {
    uint32_t sums[3] = {0};
    for (uint32_t y = top; y < top + side; y++) {
        for (uint32_t x = left; x < left + side; x++) {
            const size_t row = y < image->height ? y : image->height - 1;
            const size_t column = x < image->width ? x : image->width - 1;
            const uint32_t colour = rp_image_colour(image, row * image->width + column);
            for (uint32_t i = 0; i < 3; i++) {
                sums[i] += colour >> (8 * i) & 0xFF;
            }
        }
    }
    return sums[2] / (side * side) << 16 | sums[1] / (side * side) << 8 | sums[0] / (side * side);
}

rp_image rp_thumbnail(const rp_image *image, uint32_t width, uint32_t height) {
    const uint32_t across = (image->width - 1) / width + 1;
    const uint32_t down = (image->height - 1) / height + 1;
    const uint32_t side = across > down ? across : down;
    rp_image small =
        rp_image_new((image->width - 1) / side + 1, (image->height - 1) / side + 1, false);
    uint32_t *pixel = small.pixels;
    for (uint32_t y = 0; y < small.height; y++) {
        for (uint32_t x = 0; x < small.width; x++) {
            *pixel++ = mean_colour(image, x * side, y * side, side);
        }
    }
    return small;
}

static void forget_far_thumbnails(rp_demo_list *listing, size_t index) {
    for (size_t i = 0; i < listing->count; i++) {
        rp_listed_demo *item = &listing->items[i];
        if (item->thumbnail.pixels != NULL &&
            (i > index ? i - index : index - i) > THUMBNAILS_EACH_WAY) {
            rp_image_free(&item->thumbnail);
            item->pictured = false;
        }
    }
}

static bool is_dark(const rp_image *image) {
    const size_t count = (size_t)image->width * image->height;
    size_t lit = 0;
    for (size_t at = 0; at < count; at++) {
        lit += (rp_image_colour(image, at) & LIT_BITS) != 0;
    }
    return lit < count / 8;
}

void rp_demo_list_picture(rp_demo_list *listing, size_t index) {
    rp_listed_demo *item = &listing->items[index];
    const bool wanted = rp_demo_list_read(listing, index)->fault == NULL && !item->pictured;
    item->pictured = true;
    if (!wanted) {
        return;
    }
    forget_far_thumbnails(listing, index);
    rp_timeline *timeline = rp_timeline_new(listing->guard, &(rp_strings){&item->path, 1});
    timeline->reanchored = true; /* so that an old demo costs no more than a new one */
    const bool is_slow =
        rp_runtime_is_process(listing->guard.runtime) && timeline->length > PROCESS_PREVIEW_TICKS;
    const uint64_t length = is_slow ? PROCESS_PREVIEW_TICKS : timeline->length;
    static const uint64_t eighths[] = {4, 2, 6, 1};
    for (size_t i = 0; i < RP_COUNT(eighths) && is_dark(&timeline->picture); i++) {
        rp_timeline_go(timeline, length * eighths[i] / 8, NULL);
        if (timeline->session == NULL) {
            break;
        }
    }
    const rp_demo *demo = timeline->current.demo;
    if (timeline->current.playback == NULL) {
        item->fault = rp_duplicate(rp_timeline_gap(timeline)->why.message);
    } else {
        item->ticks = demo->ticks;
        item->mark_count = demo->mark_count;
        item->other_version = strcmp(demo->version.text, demo->runtime->game.version) != 0;
    }
    if (timeline->session != NULL) {
        item->thumbnail = rp_thumbnail(&timeline->picture, RP_THUMBNAIL_WIDTH, RP_THUMBNAIL_HEIGHT);
    }
    rp_timeline_free(timeline);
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

/* Each gives `count` if there is none. Parents lie later in the list than their children. */
static size_t parent_of(rp_demo_list *listing, size_t child) {
    const rp_digest wanted = rp_demo_list_read(listing, child)->parent;
    size_t index = wanted != 0 ? child + 1 : listing->count;
    while (index < listing->count && rp_demo_list_read(listing, index)->digest != wanted) {
        index++;
    }
    return index;
}

/* A demo that was cut short saved nothing, so the playthrough went on from a later child. */
static size_t child_of(rp_demo_list *listing, size_t parent) {
    const rp_digest wanted = rp_demo_list_read(listing, parent)->digest;
    size_t found = listing->count;
    for (size_t index = parent; wanted != 0 && index-- > 0;) {
        if (rp_demo_list_read(listing, index)->parent == wanted) {
            found = index;
            if (listing->items[index].ended != RP_PLAYING) {
                break;
            }
        }
    }
    return found;
}

void rp_demo_list_playthrough(rp_demo_list *listing, size_t index, rp_strings *paths) {
    size_t *earlier = NULL;
    size_t earlier_count = 0;
    for (size_t at = parent_of(listing, index); at < listing->count; at = parent_of(listing, at)) {
        *RP_PUSH(earlier, earlier_count) = at;
    }
    for (size_t i = earlier_count; i-- > 0;) {
        rp_strings_add(paths, listing->items[earlier[i]].path);
    }
    free(earlier);
    for (size_t at = index; at < listing->count; at = child_of(listing, at)) {
        rp_strings_add(paths, listing->items[at].path);
    }
}

bool rp_demo_list_set_kept(rp_demo_list *listing, size_t index, bool kept, rp_error *error) {
    const rp_path marker = rp_path_join(rp_demo_list_read(listing, index)->path, KEPT_FILE);
    const bool set = kept
                         ? rp_exists(marker.text) || rp_file_store(marker.text, (rp_span){0}, error)
                         : rp_remove_or_fail(marker.text, error);
    listing->items[index].kept = rp_exists(marker.text);
    return set;
}

static bool copy_file(const char *from, const char *to, const char *name, rp_error *error) {
    const rp_path path = rp_path_join(from, name);
    return !rp_exists(path.text) || rp_file_copy(path.text, rp_path_join(to, name).text, error);
}

static bool copy_demo(const char *from, const char *to, rp_error *error) {
    static const char *const files[] = {RP_DEMO_FILES};
    const rp_path snapshots = rp_path_join(from, RP_SNAPSHOTS_FOLDER);
    const rp_path copies = rp_path_join(to, RP_SNAPSHOTS_FOLDER);
    rp_strings names = {0};
    bool copied = rp_folder_make(copies.text, error) && rp_refuse_link(snapshots.text, error) &&
                  (!rp_exists(snapshots.text) || rp_folder_list(snapshots.text, &names, error));
    for (size_t i = 0; copied && i < RP_COUNT(files); i++) {
        copied = copy_file(from, to, files[i], error);
    }
    for (size_t i = 0; copied && i < names.count; i++) {
        copied = copy_file(snapshots.text, copies.text, names.items[i], error);
    }
    rp_strings_free(&names);
    return copied;
}

bool rp_demo_list_keep_copy(const rp_demo_list *listing, size_t index, const char *profile,
                            rp_path *copy, rp_error *error) {
    *copy = rp_path_format("%s/" COPIES_FOLDER "/000000-%s-%.4s", profile,
                           rp_local_time(rp_now(), "%Y%m%d-%H%M%S").text,
                           rp_word_hex(rp_entropy()).text);
    const rp_path draft = rp_file_draft_name(copy->text);
    const bool kept =
        copy_demo(listing->items[index].path, draft.text, error) &&
        rp_file_store(rp_path_join(draft.text, KEPT_FILE).text, (rp_span){0}, error) &&
        rp_file_rename(draft.text, copy->text, error);
    rp_remove(draft.text);
    return kept;
}

bool rp_demo_list_may_delete(rp_demo_list *listing, size_t index, rp_error *error) {
    if (listing->corpus != NULL) {
        return RP_FAIL(error, RP_USAGE, "only the profile's own demos are deleted from here");
    }
    if (rp_demo_list_read(listing, index)->kept) {
        return RP_FAIL(error, RP_USAGE, "this demo is kept; stop keeping it first");
    }
    return true;
}

/* It leaves the list by one rename, so a failure never leaves half a demo there. */
bool rp_demo_list_delete(rp_demo_list *listing, size_t index, rp_error *error) {
    rp_listed_demo *item = &listing->items[index];
    const rp_path hidden = rp_file_draft_name(item->path);
    if (!rp_demo_list_may_delete(listing, index, error) ||
        !rp_file_rename(item->path, hidden.text, error)) {
        return false;
    }
    rp_remove(hidden.text);
    free_item(item);
    memmove(item, item + 1, (--listing->count - index) * sizeof *item);
    return true;
}
