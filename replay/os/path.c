#include "os/path.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static rp_path pinned_folder;

rp_path rp_path_format(const char *format, ...) {
    rp_path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

rp_path rp_path_of(const char *text) {
    rp_path path = rp_path_format("%s", text);
    for (size_t end = strlen(path.text); end > 1 && path.text[end - 1] == '/'; end--) {
        path.text[end - 1] = '\0';
    }
    return path;
}

rp_path rp_path_join(const char *folder, const char *name) {
    const size_t length = strlen(folder);
    return rp_path_format("%s%s%s", folder, length > 0 && folder[length - 1] == '/' ? "" : "/",
                          name);
}

rp_path rp_path_parent(const char *path) {
    rp_path parent = rp_path_of(path);
    char *slash = strrchr(parent.text, '/');
    if (slash == NULL) {
        return rp_path_of(".");
    }
    slash[slash == parent.text] = '\0';
    return parent;
}

const char *rp_path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

static rp_path working_folder(void) {
    rp_path folder;
    return getcwd(folder.text, sizeof folder.text) != NULL ? folder : rp_path_of("");
}

void rp_path_pin_working_folder(void) {
    pinned_folder = working_folder();
}

void rp_path_unpin_working_folder(void) {
    pinned_folder.text[0] = '\0';
}

/* A relative path stays so while it can: the folders above it may be closed to this user. */
rp_path rp_path_pinned(const char *path) {
    if (path[0] == '/' || path[0] == '\0' || pinned_folder.text[0] == '\0' ||
        strcmp(working_folder().text, pinned_folder.text) == 0) {
        return rp_path_format("%s", path);
    }
    return rp_path_join(pinned_folder.text, path);
}

rp_path rp_path_absolute(const char *path) {
    const rp_path whole = rp_path_of(rp_path_pinned(path).text);
    rp_path there = whole;
    size_t known = strlen(whole.text);
    char *resolved = NULL;
    while ((resolved = realpath(there.text, NULL)) == NULL && known > 0) {
        while (known > 0 && whole.text[--known] != '/') {
        }
        there = known > 0 ? rp_path_format("%.*s", (int)known, whole.text)
                          : rp_path_of(whole.text[0] == '/' ? "/" : ".");
    }
    const char *rest = whole.text + known + (whole.text[known] == '/');
    there = resolved != NULL ? rp_path_of(rp_path_join(resolved, rest).text) : whole;
    free(resolved);
    return there;
}

bool rp_path_is_within(const char *path, const char *folder) {
    const size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

rp_path rp_path_of_program(void) {
    return rp_path_absolute("/proc/self/exe");
}
