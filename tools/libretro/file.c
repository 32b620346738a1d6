#include "libretro/file.h"

#include "platform/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *map(file *opened, int descriptor) {
    struct stat facts;
    if (descriptor < 0 || fstat(descriptor, &facts) != 0) {
        return strerror(errno);
    }
    if (!S_ISREG(facts.st_mode)) {
        return "it is not a file";
    }
    if (facts.st_size == 0 || (uintmax_t)facts.st_size > SIZE_MAX) {
        return facts.st_size == 0 ? "it is empty" : "it is too large for this machine";
    }
    void *bytes = mmap(NULL, (size_t)facts.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (bytes == MAP_FAILED) {
        return strerror(errno);
    }
    opened->bytes = bytes;
    opened->size = (size_t)facts.st_size;
    return NULL;
}

bool file_open(file *opened, const char *path, rp_error *error) {
    *opened = (file){path, rp_path_name(path), rp_path_absolute(rp_path_parent(path).text)};
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK);
    const char *cause = map(opened, descriptor);
    if (descriptor >= 0) {
        close(descriptor);
    }
    if (cause != NULL) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s: cannot read: %s", path, cause);
    }
    return true;
}

void file_close(file *opened) {
    if (opened->bytes != NULL) {
        munmap((void *)opened->bytes, opened->size);
    }
}
