#include "format/zip.h"

#include "format/hashes.h"
#include "format/layout.h"
#include "format/zip_files.h"
#include "sim/save.h"

#include <minizip/unzip.h>

enum {
    CHUNK = 8 << 10,
    LONGEST_NAME = 1024,
    EXTRA_ROOM = 256,
    ZIP64_FIELD = 1,
    ENCRYPTED_FLAG = 1,
    UNIX_MODE_SHIFT = 16,
    UNIX_TYPE_MASK = 0170000,
    UNIX_LINK = 0120000,
};

#define UP "../"

typedef struct archive {
    unzFile zip;
    uint64_t count;
    rp_zip_budget *used;
    size_t lead; /* how much of every name only goes up, as `zip -r x.zip ../demo` leaves it */
} archive;

typedef enum role { STRAY, DEMO_FILE, INNER_ZIP, ROLE_COUNT } role;

typedef struct entry {
    unz_file_info64 facts;
    char name[LONGEST_NAME + 1]; /* with forward slashes */
    role role;
} entry;

bool rp_is_zip_name(const char *name) {
    return rp_text_ends(name, ".zip");
}

static bool lies_in(const char *name, const char *folder) {
    return strcmp(rp_path_name(rp_path_parent(name).text), folder) == 0;
}

static bool is_of_a_start(const char *name) {
    return (lies_in(name, RP_START_FOLDER) && !rp_is_zip_name(name)) ||
           (lies_in(name, RP_SAVE_FOLDER) && lies_in(rp_path_parent(name).text, RP_START_FOLDER));
}

static role role_of(const char *name) {
    static const char *const own_names[] = {RP_DEMO_FILES,       RP_BLESSED_FILE, RP_SUMMARY_FILE,
                                            RP_DESCRIPTION_FILE, RP_NOTES_FILE,   NULL};
    const char *file = rp_path_name(name);
    if (rp_text_ends(name, "/") || strstr(name, "__MACOSX/") != NULL) {
        return STRAY;
    }
    if (strstr(name, RP_START_FOLDER "/" RP_FILES_FOLDER "/") != NULL) {
        return DEMO_FILE; /* a game's own, which is often a hidden one */
    }
    if (file[0] == '.') {
        return STRAY;
    }
    if (rp_names_find(own_names, file) >= 0 || rp_looks_like_script(file) || is_of_a_start(name) ||
        (lies_in(name, RP_SNAPSHOTS_FOLDER) && rp_text_is_name(file)) ||
        (lies_in(name, RP_CAPTURES_FOLDER) && rp_text_ends(file, ".png"))) {
        return DEMO_FILE;
    }
    return rp_is_zip_name(file) ? INNER_ZIP : STRAY;
}

/* A Zip64 entry has its size in an extra field, which minizip 1.1 misses on 64-bit systems.
 * The libraries that read it fail other zips: libzip one with bytes in front, and libarchive, in
 * the C locale, one with UTF-8 names. */
static uint64_t zip64_size(rp_span extra) {
    while (extra.size > 0 && !extra.overrun) {
        const uint64_t kind = rp_span_take_number(&extra, sizeof(uint16_t));
        rp_span field = rp_span_take(&extra, (size_t)rp_span_take_number(&extra, sizeof(uint16_t)));
        if (kind == ZIP64_FIELD) {
            return rp_span_take_number(&field, sizeof(uint64_t));
        }
    }
    return UINT32_MAX;
}

/* Entries must be asked for in order. */
static bool read_entry(const archive *from, uint64_t number, entry *found, rp_error *error) {
    char name[sizeof found->name] = "";
    uint8_t extra[EXTRA_ROOM] = {0};
    if ((number == 0 ? unzGoToFirstFile(from->zip) : unzGoToNextFile(from->zip)) != UNZ_OK ||
        unzGetCurrentFileInfo64(from->zip, &found->facts, name, LONGEST_NAME, extra, sizeof extra,
                                NULL, 0) != UNZ_OK) {
        return RP_FAIL(error, RP_BAD_INPUT, "its list of files is damaged");
    }
    if (found->facts.uncompressed_size == UINT32_MAX) {
        found->facts.uncompressed_size = zip64_size((rp_span){extra, sizeof extra});
    }
    for (char *slash = strchr(name, '\\'); slash != NULL; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    memcpy(found->name, name + from->lead, sizeof name - from->lead);
    found->role = role_of(found->name);
    if (found->facts.size_filename > LONGEST_NAME) {
        return RP_FAIL(error, RP_BAD_INPUT, "'%.200s' is past the zip name limit of %d bytes", name,
                       LONGEST_NAME);
    }
    return true;
}

/* Finds the lead that all names share, and how many entries have each role. */
static bool take_stock(archive *from, uint64_t *counts, rp_error *error) {
    size_t shared = LONGEST_NAME;
    for (uint64_t i = 0; i < from->count; i++) {
        entry found;
        if (!read_entry(from, i, &found, error)) {
            return false;
        }
        size_t lead = 0;
        while (rp_text_starts(found.name + lead, UP)) {
            lead += strlen(UP);
        }
        shared = lead < shared ? lead : shared;
        counts[found.role]++;
    }
    from->lead = shared;
    return true;
}

/* What reading the file would refuse it for, before it is inflated. */
static bool has_possible_size(const entry *found, rp_error *error) {
    const char *file = rp_path_name(found->name);
    const uint64_t size = found->facts.uncompressed_size;
    const bool is_save = lies_in(found->name, RP_SNAPSHOTS_FOLDER) ||
                         strcmp(file, RP_BEFORE_FILE) == 0 || strcmp(file, RP_AFTER_FILE) == 0;
    if (is_save && size > RP_SAVE_MAX_SIZE) {
        return RP_FAIL(error, RP_BAD_INPUT, "it is past the snapshot size limit of %d bytes",
                       RP_SAVE_MAX_SIZE);
    }
    if (strcmp(file, RP_MANIFEST_FILE) == 0 && size > RP_LIMIT_MANIFEST_SIZE) {
        return RP_FAIL(error, RP_BAD_INPUT, "it is past the manifest size limit of %d bytes",
                       RP_LIMIT_MANIFEST_SIZE);
    }
    if (strcmp(file, RP_HASHES_FILE) == 0 && size / RP_HASH_ENTRY_SIZE > RP_LIMIT_TICKS) {
        return RP_FAIL(error, RP_BAD_INPUT, "it is past the limit of %d ticks", RP_LIMIT_TICKS);
    }
    return true;
}

static bool can_be_unpacked(const entry *found, rp_error *error) {
    uint32_t depth = 0;
    for (const char *at = found->name; *at != '\0'; at++) {
        depth += *at == '/';
    }
    if (depth > RP_LIMIT_FOLDER_DEPTH) {
        return RP_FAIL(error, RP_BAD_INPUT, "it is past the folder depth limit of %d",
                       RP_LIMIT_FOLDER_DEPTH);
    }
    if ((found->facts.external_fa >> UNIX_MODE_SHIFT & UNIX_TYPE_MASK) == UNIX_LINK) {
        return RP_FAIL(error, RP_BAD_INPUT, "it is a symbolic link, which is not followed");
    }
    if ((found->facts.flag & ENCRYPTED_FLAG) != 0) {
        return RP_FAIL(error, RP_BAD_INPUT, "it is encrypted; zip it again without a password");
    }
    if (found->facts.compression_method != 0 && found->facts.compression_method != Z_DEFLATED) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "it is compressed by a method other than deflate; zip it again with the "
                       "default one");
    }
    if (found->facts.compressed_size == UINT32_MAX) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "it has a kind of Zip64 that is not read; unpack the zip first");
    }
    return has_possible_size(found, error);
}

static bool check_entries(const archive *from, rp_error *error) {
    const uint64_t room = (uint64_t)RP_LIMIT_ZIP_INFLATED_MIB << 20;
    for (uint64_t i = 0; i < from->count; i++) {
        entry found;
        if (!read_entry(from, i, &found, error)) {
            return false;
        }
        if (found.name[0] == '/' ||
            strstr(rp_path_format("/%s/", found.name).text, "/" UP) != NULL) {
            return RP_FAIL(error, RP_BAD_INPUT, "'%.200s' leads outside the zip", found.name);
        }
        if (found.role == STRAY) {
            continue;
        }
        if (!can_be_unpacked(&found, error)) {
            return RP_FAIL_AT(error, "'%.200s'", found.name);
        }
        if (found.facts.uncompressed_size > room - from->used->bytes) {
            return RP_FAIL(error, RP_BAD_INPUT, "it is past the inflated size limit of %d MiB",
                           RP_LIMIT_ZIP_INFLATED_MIB);
        }
        from->used->bytes += found.facts.uncompressed_size;
    }
    return true;
}

/* Minizip checks the CRC on closing. */
static bool inflate_entry(unzFile zip, const entry *found, rp_file *file, rp_error *error) {
    uint8_t chunk[CHUNK];
    int32_t got = unzOpenCurrentFile(zip);
    while (got >= 0 && rp_file_size(file) <= found->facts.uncompressed_size &&
           (got = unzReadCurrentFile(zip, chunk, sizeof chunk)) > 0) {
        if (!rp_file_write(file, (rp_span){chunk, (size_t)got}, error)) {
            return false;
        }
    }
    if (got != 0 || unzCloseCurrentFile(zip) != UNZ_OK ||
        rp_file_size(file) != found->facts.uncompressed_size) {
        return RP_FAIL(error, RP_BAD_INPUT, "'%.200s' in it is damaged", found->name);
    }
    return true;
}

static bool extract(unzFile zip, const entry *found, const char *path, rp_error *error) {
    rp_file *file =
        rp_folder_make(rp_path_parent(path).text, error) ? rp_file_create(path, error) : NULL;
    if (file == NULL) {
        return RP_FAIL(error, RP_BAD_INPUT, "'%.200s' in it cannot be unpacked: %s", found->name,
                       rp_error_cause(error));
    }
    return rp_file_finish(file, inflate_entry(zip, found, file, error), error);
}

static bool open_and_unpack(const char *path, const char *folder, rp_zip_budget *used,
                            rp_error *error);

/* A download of an attachment is often a zip of that one zip. */
static bool unpack_inner(const archive *from, const entry *found, const char *folder,
                         rp_error *error) {
    const rp_path inner = rp_path_format("%s/" RP_DRAFT_PREFIX "%u", folder, from->used->depth);
    if (!extract(from->zip, found, inner.text, error)) {
        return false;
    }
    if (!open_and_unpack(inner.text, folder, from->used, error)) {
        return RP_FAIL_AT(error, "'%.200s'", found->name);
    }
    return true;
}

static bool unpack(archive from, const char *folder, rp_error *error) {
    unz_global_info64 whole;
    if (unzGetGlobalInfo64(from.zip, &whole) != UNZ_OK ||
        whole.number_entry > RP_LIMIT_ZIP_ENTRIES - from.used->entries) {
        return RP_FAIL(error, RP_BAD_INPUT, "it is past the limit of %d zip entries",
                       RP_LIMIT_ZIP_ENTRIES);
    }
    from.count = whole.number_entry;
    from.used->entries += from.count;
    uint64_t counts[ROLE_COUNT] = {0};
    if (!take_stock(&from, counts, error)) {
        return false;
    }
    const bool is_wrapper = counts[DEMO_FILE] == 0 && counts[INNER_ZIP] == 1;
    bool going = check_entries(&from, error);
    for (uint64_t i = 0; going && i < from.count; i++) {
        entry found;
        going = read_entry(&from, i, &found, error);
        if (going && found.role != STRAY) {
            going = is_wrapper
                        ? unpack_inner(&from, &found, folder, error)
                        : extract(from.zip, &found, rp_path_join(folder, found.name).text, error);
        }
    }
    return going;
}

static bool open_and_unpack(const char *path, const char *folder, rp_zip_budget *used,
                            rp_error *error) {
    if (used->depth++ == RP_LIMIT_ZIP_DEPTH) {
        return RP_FAIL(
            error, RP_BAD_INPUT,
            "it is past the nested zip limit of one zip within another; unpack it first");
    }
    zlib_filefunc64_def calls = rp_zip_file_calls();
    unzFile zip = unzOpen2_64(path, &calls);
    if (zip == NULL) {
        return RP_FAIL(error, RP_BAD_INPUT, "it is not a zip, or it is cut short or damaged");
    }
    const bool unpacked = unpack((archive){zip, .used = used}, folder, error);
    unzClose(zip);
    return unpacked;
}

bool rp_zip_extract(const char *path, const char *folder, rp_zip_budget *used, rp_error *error) {
    rp_file *readable = rp_file_open(path, RP_LINKS_FOLLOWED, error);
    if (readable == NULL) {
        return false;
    }
    rp_file_close(readable);
    if (!rp_folder_make(folder, error)) {
        return false;
    }
    if (!open_and_unpack(path, folder, used, error)) {
        return RP_FAIL_AT(error, "%s", path);
    }
    return true;
}
