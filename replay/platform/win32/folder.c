#include "win32/win32.h"

/* Symbolic links and junctions stand for another name. The reparse point of a file in OneDrive, for
 * one, does not. */
static rp_entry_kind kind_of_reparse_point(const rp_wide_path *path, rp_links links) {
    HANDLE entry = rp_open_to_ask(path, links);
    if (entry == INVALID_HANDLE_VALUE) {
        return RP_ENTRY_NONE;
    }
    FILE_ATTRIBUTE_TAG_INFO facts = {0};
    const bool known =
        GetFileInformationByHandleEx(entry, FileAttributeTagInfo, &facts, sizeof facts);
    CloseHandle(entry);
    if (!known) {
        return RP_ENTRY_OTHER;
    }
    if (links == RP_LINKS_REFUSED && IsReparseTagNameSurrogate(facts.ReparseTag)) {
        return RP_ENTRY_LINK;
    }
    return (facts.FileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? RP_ENTRY_FOLDER : RP_ENTRY_FILE;
}

rp_entry_kind rp_entry_kind_of(const char *path, rp_links links) {
    const rp_wide_path native = rp_native(path);
    if (rp_native_is_device(&native)) {
        return RP_ENTRY_OTHER;
    }
    const DWORD attributes = GetFileAttributesW(native.text);
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return RP_ENTRY_NONE;
    }
    if ((attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0) {
        return kind_of_reparse_point(&native, links);
    }
    return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? RP_ENTRY_FOLDER : RP_ENTRY_FILE;
}

/* Through a handle, since asking by name tells of a link itself. */
int64_t rp_modified(const char *path) {
    const rp_wide_path native = rp_native(path);
    HANDLE entry = rp_open_to_ask(&native, RP_LINKS_FOLLOWED);
    if (entry == INVALID_HANDLE_VALUE) {
        return 0;
    }
    FILE_BASIC_INFO facts;
    const bool known = GetFileInformationByHandleEx(entry, FileBasicInfo, &facts, sizeof facts);
    CloseHandle(entry);
    return known ? (facts.LastWriteTime.QuadPart - RP_FILE_TIME_OF_1970) / RP_FILE_TIME_SECOND : 0;
}

rp_cause rp_os_list(const char *path, rp_strings *names) {
    const rp_entry_kind kind = rp_entry_kind_of(path, RP_LINKS_FOLLOWED);
    if (kind != RP_ENTRY_FOLDER) {
        return kind == RP_ENTRY_NONE ? ENOENT : ENOTDIR;
    }
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileExW(rp_native(rp_path_join(path, "*").text).text, FindExInfoBasic,
                                     &found, FindExSearchNameMatch, NULL, 0);
    if (search == INVALID_HANDLE_VALUE) {
        /* The top of an empty drive has not even "." */
        return GetLastError() == ERROR_FILE_NOT_FOUND ? 0 : rp_cause_of(GetLastError());
    }
    do {
        *RP_PUSH(names->items, names->count) = rp_to_utf8(found.cFileName);
    } while (FindNextFileW(search, &found));
    const rp_cause cause = rp_cause_unless(GetLastError() == ERROR_NO_MORE_FILES);
    FindClose(search);
    return cause;
}

/* The place for temporary files is the user's own, and what is made there inherits that. */
rp_cause rp_os_make_folder(const char *path, bool is_private) {
    (void)is_private;
    const rp_wide_path native = rp_native(path);
    return rp_native_is_device(&native) ? -ERROR_INVALID_NAME
                                        : rp_cause_unless(CreateDirectoryW(native.text, NULL));
}

/* A link to a folder is itself a folder to these calls, and neither removes what is read-only. */
static rp_cause remove_entry(const char *path, bool must_be_folder) {
    const rp_wide_path native = rp_native(path);
    const DWORD attributes = GetFileAttributesW(native.text);
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return rp_cause_of(GetLastError());
    }
    const bool is_folder = (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    if (must_be_folder && rp_entry_kind_of(path, RP_LINKS_REFUSED) != RP_ENTRY_FOLDER) {
        return ENOTDIR;
    }
    if ((attributes & FILE_ATTRIBUTE_READONLY) != 0) {
        SetFileAttributesW(native.text, attributes & ~(DWORD)FILE_ATTRIBUTE_READONLY);
    }
    for (uint32_t waited = 0;
         !(is_folder ? RemoveDirectoryW(native.text) : DeleteFileW(native.text));) {
        if (!rp_worth_retrying(&waited)) {
            return rp_cause_of(GetLastError());
        }
    }
    return 0;
}

rp_cause rp_os_remove_file(const char *path) {
    return remove_entry(path, false);
}

/* A deleted file may keep its name until a scanner closes it, and can then no longer be asked
 * about. */
static bool holds_only_deleted(const char *folder) {
    rp_strings names;
    bool only = rp_folder_list(folder, &names, RP_UNTOLD);
    for (size_t i = 0; only && i < names.count; i++) {
        only = !rp_exists(rp_path_join(folder, names.items[i]).text);
    }
    rp_strings_free(&names);
    return only;
}

rp_cause rp_os_remove_folder(const char *path) {
    for (uint32_t waited = 0;;) {
        const rp_cause cause = remove_entry(path, true);
        if (cause != ENOTEMPTY || !holds_only_deleted(path)) {
            return cause;
        }
        SetLastError(ERROR_SHARING_VIOLATION);
        if (!rp_worth_retrying(&waited)) {
            return cause;
        }
    }
}
