#include "demo/zip.h"

#include "core/limits.h"
#include "core/text.h"
#include "demo/names.h"

#include <minizip/unzip.h>

#include <string.h>

enum {
    CHUNK = 32 << 10,
    LONGEST_NAME = 1024,
    ENCRYPTED_FLAG = 1,
    UNIX_MODE_SHIFT = 16,
    UNIX_TYPE_MASK = 0170000,
    UNIX_LINK = 0120000,
};

typedef struct entry {
    unz_file_info64 facts;
    char name[LONGEST_NAME + 1]; /* with forward slashes */
    bool wanted;
} entry;

static bool belongs_to_a_demo(const char *name) {
    static const char *const own_names[] = {RP_DEMO_FILES, RP_SCRIPT_FILE, NULL};
    const char *file = rp_path_name(name);
    const rp_path parent = rp_path_parent(name);
    const char *folder = rp_path_name(parent.text);
    if (file[0] == '.' || strstr(name, "__MACOSX/") != NULL) {
        return false;
    }
    return rp_names_find(own_names, file) >= 0 ||
           (strcmp(folder, RP_SNAPSHOTS_FOLDER) == 0 && rp_text_is_name(file)) ||
           (strcmp(folder, RP_CAPTURES_FOLDER) == 0 && rp_text_ends(file, ".png"));
}

static const char *entry_fault(const entry *found) {
    uint32_t depth = 0;
    for (const char *at = found->name; *at != '\0'; at++) {
        depth += *at == '/';
    }
    if (found->name[0] == '/' || strstr(rp_path_format("/%s/", found->name).text, "/../") != NULL) {
        return "leads outside the zip";
    }
    if (!found->wanted) {
        return NULL;
    }
    if (depth >= RP_LIMIT_FOLDER_DEPTH) {
        return "is past the folder depth limit";
    }
    if ((found->facts.external_fa >> UNIX_MODE_SHIFT & UNIX_TYPE_MASK) == UNIX_LINK) {
        return "is a symbolic link, which is not followed";
    }
    if ((found->facts.flag & ENCRYPTED_FLAG) != 0) {
        return "is encrypted; zip it again without a password";
    }
    return found->facts.compression_method == 0 || found->facts.compression_method == Z_DEFLATED
               ? NULL
               : "is compressed by a method other than deflate; zip it again with the default one";
}

static bool read_entry(unzFile zip, uint64_t number, entry *found, rp_error *error) {
    memset(found->name, 0, sizeof found->name);
    if ((number == 0 ? unzGoToFirstFile(zip) : unzGoToNextFile(zip)) != UNZ_OK ||
        unzGetCurrentFileInfo64(zip, &found->facts, found->name, LONGEST_NAME, NULL, 0, NULL, 0) !=
            UNZ_OK) {
        return RP_FAIL(error, RP_BAD_INPUT, "its list of files is damaged");
    }
    for (char *slash = strchr(found->name, '\\'); slash != NULL; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    found->wanted = belongs_to_a_demo(found->name);
    const char *fault =
        found->facts.size_filename > LONGEST_NAME ? "has too long a name" : entry_fault(found);
    return fault == NULL || RP_FAIL(error, RP_BAD_INPUT, "'%.200s' %s", found->name, fault);
}

/* Minizip stops at the size that the entry declares, and checks its CRC on closing. */
static bool inflate_entry(unzFile zip, const entry *found, rp_file *file, rp_error *error) {
    uint8_t chunk[CHUNK];
    int32_t got = unzOpenCurrentFile(zip);
    while (got >= 0 && (got = unzReadCurrentFile(zip, chunk, sizeof chunk)) > 0) {
        if (!rp_file_write(file, (rp_span){chunk, (size_t)got}, error)) {
            return false;
        }
    }
    return (got == 0 && unzCloseCurrentFile(zip) == UNZ_OK &&
            rp_file_size(file) == found->facts.uncompressed_size) ||
           RP_FAIL(error, RP_BAD_INPUT, "'%s' in it is damaged", found->name);
}

static bool extract(unzFile zip, const entry *found, const char *folder, rp_error *error) {
    const rp_path path = rp_path_join(folder, found->name);
    rp_file *file = rp_folder_make(rp_path_parent(path.text).text, error)
                        ? rp_file_create(path.text, error)
                        : NULL;
    if (file == NULL) {
        return RP_FAIL(error, RP_BAD_INPUT, "'%.200s' in it cannot be unpacked: %s", found->name,
                       rp_error_cause(error));
    }
    const bool extracted = inflate_entry(zip, found, file, error);
    rp_file_close(file);
    return extracted;
}

static bool unpack(unzFile zip, const char *folder, rp_error *error) {
    unz_global_info64 whole;
    if (unzGetGlobalInfo64(zip, &whole) != UNZ_OK || whole.number_entry > RP_LIMIT_ZIP_ENTRIES) {
        return RP_FAIL(error, RP_BAD_INPUT, "it is past the limit of %d zip entries",
                       RP_LIMIT_ZIP_ENTRIES);
    }
    entry found;
    uint64_t room = (uint64_t)RP_LIMIT_ZIP_INFLATED_MIB << 20;
    for (uint64_t i = 0; i < whole.number_entry; i++) {
        if (!read_entry(zip, i, &found, error)) {
            return false;
        }
        if (found.wanted && found.facts.uncompressed_size > room) {
            return RP_FAIL(error, RP_BAD_INPUT, "it is past the inflated size limit of %d MiB",
                           RP_LIMIT_ZIP_INFLATED_MIB);
        }
        room -= found.wanted ? found.facts.uncompressed_size : 0;
    }
    for (uint64_t i = 0; i < whole.number_entry; i++) {
        if (!read_entry(zip, i, &found, error) ||
            (found.wanted && !extract(zip, &found, folder, error))) {
            return false;
        }
    }
    return true;
}

bool rp_zip_unpack(const char *path, const char *folder, rp_error *error) {
    rp_file *readable = rp_file_open(path, RP_LINKS_FOLLOWED, error);
    const bool can_read = readable != NULL;
    rp_file_close(readable);
    if (!can_read || !rp_folder_make(folder, error)) {
        return false;
    }
    unzFile zip = unzOpen64(path);
    if (zip == NULL) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s: it is not a zip, or it is cut short or damaged",
                       path);
    }
    const bool unpacked = unpack(zip, folder, error);
    unzClose(zip);
    return unpacked || RP_FAIL_AT(error, "%s", path);
}
