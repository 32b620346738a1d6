#include "base/path.h"

#include <string.h>

rp_path rp_path_format(const char *format, ...) {
    rp_path path;
    RP_PRINT_ARGUMENTS(path.text, sizeof path.text, format);
    return path;
}

rp_path rp_path_of(const char *text) {
    rp_path path;
    snprintf(path.text, sizeof path.text, "%s", text);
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

bool rp_path_is_within(const char *path, const char *folder) {
    const size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

rp_path rp_span_take_line(rp_span *text) {
    if (text->size == 0) {
        return (rp_path){""}; /* its bytes may be NULL */
    }
    const uint8_t *end = memchr(text->bytes, '\n', text->size);
    const size_t length = end != NULL ? (size_t)(end - text->bytes) : text->size;
    const rp_path line = rp_path_format("%.*s", (int)length, (const char *)text->bytes);
    rp_span_take(text, length + (end != NULL));
    return line;
}
