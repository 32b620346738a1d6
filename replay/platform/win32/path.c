#include "win32/win32.h"

#include <ctype.h>
#include <wchar.h>

#define LONG_PREFIX L"\\\\?\\"
#define LONG_SHARE_PREFIX L"\\\\?\\UNC\\"
#define DEVICE_PREFIX L"\\\\.\\"

static rp_path pinned_folder;

wchar_t *rp_to_wide(const char *text) {
    const int room = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = rp_allocate((size_t)room, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, room);
    return wide;
}

char *rp_to_utf8(const wchar_t *text) {
    const int room = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = rp_allocate((size_t)room, 1);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, room, NULL, NULL);
    return narrow;
}

void rp_path_use_slashes(char *path) {
    for (char *slash = strchr(path, '\\'); slash != NULL; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    if (rp_text_starts(path, "//?/UNC/")) {
        memmove(path + strlen("//"), path + strlen("//?/UNC/"), strlen(path + strlen("//?/UNC")));
    } else if (rp_text_starts(path, "//?/") && rp_path_is_absolute(path + strlen("//?/"))) {
        memmove(path, path + strlen("//?/"), strlen(path + strlen("//?")));
    }
}

/* What a call wrote, given the length that it returned. Empty if it failed or had no room. */
static rp_path from_native(const rp_wide_path *native, DWORD length) {
    char *text = rp_to_utf8(length < RP_COUNT(native->text) && length > 0 ? native->text : L"");
    rp_path_use_slashes(text);
    const rp_path path = rp_path_of(text);
    free(text);
    return path;
}

static bool is_separator(char letter) {
    return letter == '/' || letter == '\\';
}

static bool has_drive(const char *path) {
    return isalpha((unsigned char)path[0]) && path[1] == ':';
}

bool rp_path_is_absolute(const char *path) {
    return is_separator(path[0]) || (has_drive(path) && is_separator(path[2]));
}

rp_path rp_path_in_environment(const char *name) {
    wchar_t *wide_name = rp_to_wide(name);
    rp_wide_path value;
    const DWORD length = GetEnvironmentVariableW(wide_name, value.text, RP_COUNT(value.text));
    free(wide_name);
    return from_native(&value, length);
}

void rp_path_pin_working_folder(void) {
    rp_wide_path folder;
    pinned_folder = from_native(&folder, GetCurrentDirectoryW(RP_COUNT(folder.text), folder.text));
}

void rp_path_unpin_working_folder(void) {
    pinned_folder.text[0] = '\0';
}

/* "C:" is the top of that drive here, as paths lose the slash at their end. */
rp_path rp_path_pinned(const char *path) {
    if (has_drive(path)) {
        return rp_path_format("%s%s", path, path[2] == '\0' ? "/" : "");
    }
    return is_separator(path[0]) || path[0] == '\0' || pinned_folder.text[0] == '\0'
               ? rp_path_format("%s", path)
               : rp_path_join(pinned_folder.text, path);
}

/* A name in someone's demo that is plain elsewhere must not lead upwards, or into a file's streams.
 */
static bool is_plain(const char *path) {
    return strstr(path, "..\\") == NULL && strstr(path, "\\..") == NULL &&
           strchr(path + (has_drive(path) ? strlen("C:") : 0), ':') == NULL;
}

static bool starts(const wchar_t *text, const wchar_t *start) {
    return wcsncmp(text, start, wcslen(start)) == 0;
}

/* With backslashes, and without "." or "..". */
static rp_wide_path full_name(const char *path) {
    static const rp_wide_path refused = {LONG_PREFIX L"C:\\<>"};
    enum { ROOM = sizeof(rp_path) };
    const rp_path pinned = rp_path_pinned(path);
    rp_wide_path given;
    rp_wide_path full;
    if (strlen(pinned.text) == ROOM - 1 || !is_plain(pinned.text) ||
        MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, pinned.text, -1, given.text, ROOM) ==
            0) {
        return refused;
    }
    const DWORD length = GetFullPathNameW(given.text, ROOM, full.text, NULL);
    return length > 0 && length < ROOM ? full : refused;
}

bool rp_native_is_device(const rp_wide_path *path) {
    return starts(path->text, DEVICE_PREFIX);
}

rp_wide_path rp_native(const char *path) {
    rp_wide_path full = full_name(path);
    if (rp_native_is_device(&full) || starts(full.text, LONG_PREFIX)) {
        return full;
    }
    const bool is_share = starts(full.text, L"\\\\");
    const wchar_t *prefix = is_share ? LONG_SHARE_PREFIX : LONG_PREFIX;
    const wchar_t *rest = full.text + (is_share ? wcslen(L"\\\\") : 0);
    if (is_share && wcschr(rest, L'\\') == wcsrchr(rest, L'\\')) {
        /* The top of a share is a folder only with a backslash at its end. */
        wmemcpy(full.text + wcslen(full.text), L"\\", RP_COUNT(L"\\"));
    }
    wmemmove(full.text + wcslen(prefix), rest, wcslen(rest) + 1);
    wmemcpy(full.text, prefix, wcslen(prefix));
    return full;
}

rp_wide_path rp_native_plain(const char *path) {
    const rp_wide_path full = full_name(path);
    return wcslen(full.text) < MAX_PATH ? full : rp_native(path);
}

HANDLE rp_open_to_ask(const rp_wide_path *path, rp_links links) {
    if (rp_native_is_device(path)) {
        return INVALID_HANDLE_VALUE;
    }
    return CreateFileW(path->text, FILE_READ_ATTRIBUTES,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS |
                           (links == RP_LINKS_REFUSED ? FILE_FLAG_OPEN_REPARSE_POINT : 0),
                       NULL);
}

/* With links followed, and in the letter case that the disk has. Empty if there is no such entry.
 */
static rp_path final_name(const char *path) {
    rp_wide_path name = rp_native(path);
    HANDLE entry = rp_open_to_ask(&name, RP_LINKS_FOLLOWED);
    if (entry == INVALID_HANDLE_VALUE) {
        return rp_path_of("");
    }
    const DWORD length = GetFinalPathNameByHandleW(entry, name.text, RP_COUNT(name.text), 0);
    CloseHandle(entry);
    return from_native(&name, length);
}

rp_path rp_path_absolute(const char *path) {
    const rp_wide_path full = full_name(path);
    if (starts(full.text, LONG_PREFIX) || rp_native_is_device(&full)) {
        return rp_path_pinned(path);
    }
    const rp_path whole = from_native(&full, (DWORD)wcslen(full.text));
    rp_path part = whole;
    for (char *end = part.text + strlen(part.text); end != NULL; end = strrchr(part.text, '/')) {
        *end = '\0';
        const rp_path resolved = final_name(part.text);
        if (resolved.text[0] != '\0') {
            return rp_path_format("%s%s", resolved.text, whole.text + (end - part.text));
        }
    }
    return whole;
}

rp_path rp_path_of_program(void) {
    rp_wide_path name;
    const DWORD length = GetModuleFileNameW(NULL, name.text, RP_COUNT(name.text));
    return rp_path_absolute(from_native(&name, length).text);
}

rp_path rp_os_temporary_folder(void) {
    rp_wide_path folder;
    return from_native(&folder, GetTempPathW(RP_COUNT(folder.text), folder.text));
}
