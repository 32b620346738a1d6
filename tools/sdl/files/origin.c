#include "files/origin.h"

#include "capture/hash.h"
#include "format/layout.h"
#include "platform/platform.h"

#include "files/keep.h"
#include <elf.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* In `entries`, for a folder that is known by what it holds. */
enum { IMPLIED_FOLDER = -1 };

static void imply_folders(json_t *entries, const char *name) {
    for (rp_path folder = rp_path_parent(name); strcmp(folder.text, ".") != 0;
         folder = rp_path_parent(folder.text)) {
        if (json_object_get(entries, folder.text) == NULL) {
            json_object_set_new_nocheck(entries, folder.text, json_integer(IMPLIED_FOLDER));
        }
    }
}

void origin_index(overlay *files) {
    files->entries = json_object();
    rp_span left = rp_span_of(&files->recorded);
    rp_opened file;
    for (size_t at = 0; rp_opened_take(&left, &file); at = files->recorded.size - left.size) {
        json_object_set_new_nocheck(files->entries, file.name, json_integer((json_int_t)at));
        if (file.kind != RP_OPENED_ABSENT) {
            imply_folders(files->entries, file.name);
        }
    }
}

static bool find_recorded(const overlay *files, const char *name, rp_opened *file) {
    const json_t *offset = json_object_get(files->entries, name);
    *file = (rp_opened){RP_OPENED_FOLDER, name};
    if (offset == NULL || json_integer_value(offset) == IMPLIED_FOLDER) {
        return offset != NULL || rp_opened_is_in_every_home(name);
    }
    rp_span list = rp_span_of(&files->recorded);
    rp_span_take(&list, (size_t)json_integer_value(offset));
    return rp_opened_take(&list, file);
}

static void note(overlay *files, node *file, rp_opened entry) {
    const rp_store_source *source = &files->store->source;
    entry.name = file->name;
    file->is_noted = entry.kind != RP_OPENED_HASHED;
    files->copied_size += entry.contents.size;
    if (source->opened != NULL) {
        source->opened(source->context, &entry);
    }
}

static bool is_live_copy(const overlay *files, const char *source) {
    const char *profile = files->store->source.live.profile;
    return profile != NULL &&
           rp_path_is_within(source, rp_path_join(profile, RP_FILES_FOLDER).text);
}

/* Where it may be read from on this machine, or an empty path. */
static rp_path source_of(const overlay *files, const place *at, bool was_hashed) {
    const rp_live_files *live = &files->store->source.live;
    const bool is_personal = rp_opened_is_personal(at->name.text);
    const bool is_real = !is_personal || (!place_is_private(at) && (live->uses_home || was_hashed));
    if (live->profile != NULL) {
        const rp_path kept =
            rp_path_format("%s/" RP_FILES_FOLDER "/%s", live->profile, at->name.text);
        const rp_entry_kind kind = rp_entry_kind_of(kept.text, RP_LINKS_FOLLOWED);
        if (kind == RP_ENTRY_FILE ||
            (kind == RP_ENTRY_FOLDER && !(is_real && rp_exists(at->real.text)))) {
            return kept;
        }
    }
    return rp_path_of(is_real ? at->real.text : "");
}

static void warn(const overlay *files, const place *at, const char *difference) {
    rp_warn(&files->store->warnings, "the game's data file %s %s", at->real.text, difference);
}

/* A demo never supplies a program or a library, nor what a package has installed. */
static bool may_supply(const place *at, const rp_opened *recorded) {
    return recorded->kind != RP_OPENED_HASHED && !place_is_installed(at) &&
           !rp_span_starts(recorded->contents, ELFMAG);
}

rp_span origin_find(overlay *files, node *file, const place *at) {
    rp_opened recorded;
    const bool is_recorded = find_recorded(files, file->name, &recorded);
    const bool was_hashed = is_recorded && recorded.kind == RP_OPENED_HASHED;
    const bool is_supplied = is_recorded && may_supply(at, &recorded);
    const rp_path source = source_of(files, at, was_hashed);
    struct stat facts;
    if ((!is_supplied || recorded.kind == RP_OPENED_FOLDER) && stat(source.text, &facts) == 0 &&
        (S_ISREG(facts.st_mode) || S_ISDIR(facts.st_mode))) {
        file->kind = S_ISDIR(facts.st_mode) ? RP_OPENED_FOLDER : RP_OPENED_SIZED;
        file->size = S_ISDIR(facts.st_mode) ? 0 : (uint64_t)facts.st_size;
        file->source = rp_duplicate(source.text);
    }
    if (is_supplied) {
        file->kind = recorded.kind;
        file->size = recorded.kind == RP_OPENED_COPIED ? recorded.contents.size : recorded.size;
        note(files, file, recorded);
        return recorded.contents;
    }
    if (is_recorded && (file->kind == RP_OPENED_ABSENT) != (recorded.kind == RP_OPENED_ABSENT) &&
        recorded.kind != RP_OPENED_FOLDER) {
        warn(files, at, was_hashed ? "is missing" : "was not there for the recording");
    }
    if (file->kind == RP_OPENED_ABSENT || rp_opened_is_personal(file->name)) {
        note(files, file, (rp_opened){file->kind, .size = file->size});
    }
    return (rp_span){0};
}

static uint64_t hash_of(const char *path) {
    struct stat facts = {0};
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    fstat(descriptor, &facts);
    const size_t size = (size_t)facts.st_size;
    void *bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    close(descriptor);
    if (bytes == MAP_FAILED) {
        return 0;
    }
    const uint64_t hash = rp_hash(bytes, size, 0);
    munmap(bytes, size);
    return hash;
}

static void name_by_hash(overlay *files, node *file, const place *at) {
    const uint64_t hash = hash_of(file->source);
    rp_opened recorded;
    if (find_recorded(files, file->name, &recorded) && recorded.kind == RP_OPENED_HASHED &&
        recorded.hash != hash) {
        warn(files, at,
             rp_word_format("was %s when it was recorded, and is now %s",
                            rp_word_hex(recorded.hash).text, rp_word_hex(hash).text)
                 .text);
    }
    file->kind = RP_OPENED_HASHED;
    note(files, file, (rp_opened){RP_OPENED_HASHED, .size = file->size, .hash = hash});
}

bool origin_read(overlay *files, node *file, const place *at, bool is_written,
                 rp_buffer *contents) {
    if (file->source == NULL) {
        return true; /* the recording never read it */
    }
    const rp_live_files *live = &files->store->source.live;
    const bool is_save =
        is_written || is_live_copy(files, file->source) ||
        (live->uses_home && (rp_opened_is_personal(file->name) || place_looks_like_a_save(at) ||
                             rp_exists(keep_mark(live, file->name).text)));
    const bool is_copied = is_save && !place_is_installed(at) &&
                           files->copied_size + file->size < RP_LIMIT_OPENED_SIZE / 2 &&
                           rp_file_load(file->source, RP_LINKS_FOLLOWED, RP_LIMIT_COPIED_FILE_SIZE,
                                        "", contents, RP_UNTOLD) &&
                           !rp_span_starts(rp_span_of(contents), ELFMAG);
    if (is_copied) {
        note(files, file,
             (rp_opened){RP_OPENED_COPIED, NULL, contents->size, .contents = rp_span_of(contents)});
    } else if (file->kind != RP_OPENED_HASHED) {
        name_by_hash(files, file, at);
    }
    return is_copied;
}

void origin_overwrite(overlay *files, node *file, const place *at) {
    rp_buffer contents = {0};
    if (file->kind == RP_OPENED_HASHED) {
        origin_read(files, file, at, true, &contents);
    } else if (!file->is_noted) {
        note(files, file, (rp_opened){file->kind, .size = file->size});
    }
    rp_buffer_free(&contents);
}
