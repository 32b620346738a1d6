#include "platform/platform.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static rp_path pinned_folder;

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

rp_path rp_path_of_program(void) {
    return rp_path_absolute("/proc/self/exe");
}
