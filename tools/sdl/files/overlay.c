#include "files/overlay.h"

#include "files/origin.h"
#include "platform/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

int descriptor_reopen(int descriptor, int flags) {
    const int again = open(rp_word_format("/proc/self/fd/%d", descriptor).text,
                           (flags & (O_ACCMODE | O_APPEND | O_TRUNC)) | O_CLOEXEC);
    return again >= 0 ? again : -errno;
}

static uint64_t descriptor_size(int descriptor) {
    struct stat facts = {0};
    fstat(descriptor, &facts);
    return (uint64_t)facts.st_size;
}

void descriptor_read(int descriptor, rp_buffer *contents) {
    const size_t size = descriptor_size(descriptor);
    contents->size = 0;
    const ssize_t got = pread(descriptor, rp_buffer_extend(contents, size), size, 0);
    contents->size = got > 0 ? (size_t)got : 0;
}

int memory_file_new(const char *label, rp_span contents) {
    const int file = memfd_create(label, MFD_CLOEXEC);
    if (contents.size > 0 &&
        pwrite(file, contents.bytes, contents.size, 0) != (ssize_t)contents.size) {
        close(file);
        return -1;
    }
    return file;
}

uint64_t node_size(const node *file) {
    return file->contents >= 0 ? descriptor_size(file->contents) : file->size;
}

static void hold(const overlay *files, node *file, rp_span contents) {
    const json_int_t number = json_integer_value(json_object_get(files->numbers, file->name));
    file->kind = RP_OPENED_COPIED;
    file->contents =
        memory_file_new(rp_word_format(OVERLAY_FILE_LABEL "%lld", number).text, contents);
}

static void hold_copy(const overlay *files, node *file, int original) {
    hold(files, file, (rp_span){0});
    for (off_t done = 0; sendfile(file->contents, original, &done, INT32_MAX / 2) > 0;) {
    }
}

overlay *overlay_new(rp_store *store) {
    overlay *files = rp_allocate(1, sizeof *files);
    const rp_buffer *recorded = &store->source.saves->opened;
    *files = (overlay){store, .numbers = json_object()};
    rp_buffer_assign(&files->recorded, recorded->bytes, recorded->size);
    origin_index(files);
    return files;
}

static char *duplicate(const char *text) {
    return text != NULL ? rp_duplicate(text) : NULL;
}

static node *add(overlay *files, const node *like) {
    node *file = rp_allocate(1, sizeof *file);
    *file = *like;
    file->name = rp_duplicate(like->name);
    file->source = duplicate(like->source);
    file->target = duplicate(like->target);

    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the elements are pointers */
    *RP_PUSH(files->nodes, files->count) = file;
    return file;
}

overlay *overlay_copy(const overlay *original) {
    overlay *files = rp_allocate(1, sizeof *files);
    *files = (overlay){.entries = json_incref(original->entries),
                       .numbers = json_copy(original->numbers),
                       .copied_size = original->copied_size,
                       .has_read_a_save = original->has_read_a_save};
    rp_buffer_assign(&files->recorded, original->recorded.bytes, original->recorded.size);
    for (size_t i = 0; i < original->count; i++) {
        node *file = add(files, original->nodes[i]);
        if (file->contents >= 0) {
            hold_copy(files, file, file->contents);
        }
    }
    return files;
}

void overlay_free(overlay *files) {
    for (size_t i = 0; i < files->count; i++) {
        node *file = files->nodes[i];
        close(file->contents);
        free(file->name);
        free(file->source);
        free(file->target);
        free(file);
    }
    free(files->nodes);
    json_decref(files->entries);
    json_decref(files->numbers);
    rp_buffer_free(&files->recorded);
    free(files);
}

node *overlay_find(overlay *files, const place *at) {
    json_t *number = json_object_get(files->numbers, at->name.text);
    const bool is_real = !rp_opened_is_personal(at->name.text);
    if (number == NULL && is_real && (number = json_object_get(files->numbers, at->real.text))) {
        json_object_set_nocheck(files->numbers, at->name.text, number); /* a second name of it */
    }
    if (number != NULL) {
        return files->nodes[json_integer_value(number)];
    }
    number = json_integer((json_int_t)files->count);
    json_object_set_new_nocheck(files->numbers, at->name.text, number);
    if (is_real) {
        json_object_set_nocheck(files->numbers, at->real.text, number);
    }
    node *file = add(files, &(node){(char *)at->name.text, .contents = -1});
    const rp_span contents = origin_find(files, file, at);
    if (file->kind == RP_OPENED_COPIED) {
        hold(files, file, contents);
    }
    return file;
}

static void add_children(json_t *known, const char *folder, json_t *names) {
    const char *name = NULL;
    const json_t *unused = NULL;
    json_object_foreach(known, name, unused) {
        if (rp_path_is_within(name, folder) && name[strlen(folder)] == '/' &&
            strchr(name + strlen(folder) + 1, '/') == NULL &&
            strcmp(rp_path_name(name), PLACE_UP) != 0) {
            json_object_set_new_nocheck(names, rp_path_name(name), json_null());
        }
    }
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void overlay_list(overlay *files, const place *folder, rp_strings *names) {
    const node *found = overlay_find(files, folder);
    json_t *all = json_object();
    rp_strings real = {0};
    if (found->source != NULL) {
        rp_folder_list(found->source, &real, RP_UNTOLD);
    }
    for (size_t i = 0; i < real.count; i++) {
        json_object_set_new_nocheck(all, real.items[i], json_null());
    }
    add_children(files->entries, found->name, all);
    add_children(files->numbers, found->name, all);
    const char *name = NULL;
    const json_t *unused = NULL;
    json_object_foreach(all, name, unused) {
        const place child = place_within(folder, name);
        if (rp_opened_is_name(child.name.text) &&
            overlay_find(files, &child)->kind != RP_OPENED_ABSENT) {
            rp_strings_add(names, name);
        }
    }
    if (names->count > 0) {
        qsort(names->items, names->count, sizeof *names->items, compare_names);
    }
    rp_strings_free(&real);
    json_decref(all);
}

/* Gives an errno if it cannot be changed. */
static int prepare_change(overlay *files, node *file, const place *at) {
    const place parent = {rp_path_parent(at->seen.text), rp_path_parent(at->real.text),
                          rp_path_parent(at->name.text)};
    if (place_is_installed(at) || strchr(file->name, '/') == NULL) {
        return EACCES;
    }
    if (file->kind == RP_OPENED_ABSENT) {
        node *folder = overlay_find(files, &parent);
        if (folder->kind != RP_OPENED_FOLDER) {
            return ENOENT;
        }
        origin_overwrite(files, folder, &parent);
    }
    if (file->target == NULL && !place_is_private(at)) {
        file->target = rp_duplicate(at->real.text);
    }
    return 0;
}

static int open_source(const node *file) {
    const int descriptor = open(file->source, O_RDONLY | O_CLOEXEC);
    return descriptor >= 0 ? descriptor : -errno;
}

/* Leaves a file in memory, unless it is data that is only read. */
static void load(overlay *files, node *file, const place *at, bool is_written) {
    rp_buffer contents = {0};
    if (file->contents >= 0) {
        return;
    }
    if (origin_read(files, file, at, is_written, &contents)) {
        hold(files, file, rp_span_of(&contents));
    } else if (is_written) {
        const int original = open_source(file);
        hold_copy(files, file, original);
        close(original);
    }
    rp_buffer_free(&contents);
}

static void empty(overlay *files, node *file, const place *at, rp_opened_kind kind) {
    origin_overwrite(files, file, at);
    close(file->contents);
    free(file->source);
    *file = (node){file->name,
                   kind,
                   .contents = -1,
                   .is_noted = true,
                   .is_changed = true,
                   .target = file->target,
                   .kept_stamp = file->kept_stamp};
}

int overlay_open(overlay *files, const place *at, int flags) {
    node *file = overlay_find(files, at);
    const bool is_new = file->kind == RP_OPENED_ABSENT;
    const bool writes = is_new || (flags & (O_ACCMODE | O_TRUNC)) != O_RDONLY;
    const int cause = is_new && (flags & O_CREAT) == 0                             ? ENOENT
                      : !is_new && (flags & O_CREAT) != 0 && (flags & O_EXCL) != 0 ? EEXIST
                      : file->kind == RP_OPENED_FOLDER                             ? EISDIR
                      : writes ? prepare_change(files, file, at)
                               : 0;
    if (cause != 0) {
        return -cause;
    }
    if (file->contents < 0 && (is_new || (flags & O_TRUNC) != 0)) {
        empty(files, file, at, RP_OPENED_COPIED);
        hold(files, file, (rp_span){0});
    }
    load(files, file, at, writes);
    file->is_changed = file->is_changed || writes;
    files->has_read_a_save = files->has_read_a_save || (file->contents >= 0 && node_size(file) > 0);
    return file->contents >= 0 ? descriptor_reopen(file->contents, flags) : open_source(file);
}

int overlay_make_folder(overlay *files, const place *at) {
    node *file = overlay_find(files, at);
    const int cause = file->kind != RP_OPENED_ABSENT ? EEXIST : prepare_change(files, file, at);
    if (cause == 0) {
        empty(files, file, at, RP_OPENED_FOLDER);
    }
    return -cause;
}

int overlay_remove(overlay *files, const place *at, bool is_folder) {
    node *file = overlay_find(files, at);
    if (file->kind == RP_OPENED_ABSENT || is_folder != (file->kind == RP_OPENED_FOLDER)) {
        return file->kind == RP_OPENED_ABSENT ? -ENOENT : is_folder ? -ENOTDIR : -EISDIR;
    }
    rp_strings names = {0};
    if (is_folder) {
        overlay_list(files, at, &names);
    }
    const int cause = names.count > 0 ? ENOTEMPTY : prepare_change(files, file, at);
    rp_strings_free(&names);
    if (cause == 0) {
        empty(files, file, at, RP_OPENED_ABSENT);
    }
    return -cause;
}

int overlay_rename(overlay *files, const place *from, const place *to) {
    node *old = overlay_find(files, from);
    node *new = overlay_find(files, to);
    int cause = old->kind == RP_OPENED_ABSENT   ? ENOENT
                : old->kind == RP_OPENED_FOLDER ? EXDEV
                : new->kind == RP_OPENED_FOLDER ? EISDIR
                                                : prepare_change(files, new, to);
    cause = cause != 0 ? cause : prepare_change(files, old, from);
    if (cause != 0 || old == new) {
        return -cause;
    }
    load(files, old, from, true);
    empty(files, new, to, RP_OPENED_COPIED);
    new->contents = old->contents; /* the game may still be writing to it */
    old->contents = -1;
    empty(files, old, from, RP_OPENED_ABSENT);
    return 0;
}
