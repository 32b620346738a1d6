#include "burrow/disk.h"

#include "os/folder.h"
#include "support/check.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_FILES = 1 << 16, WHOLE_WRITE = 12, LEAST_HOLE = 64 };

ssize_t __real_write(int descriptor, const void *bytes, size_t size);
ssize_t __wrap_write(int descriptor, const void *bytes, size_t size);
int __wrap_fsync(int descriptor);
int __real_rename(const char *from, const char *to);
int __wrap_rename(const char *from, const char *to);
int __real_mkdir(const char *path, mode_t mode);
int __wrap_mkdir(const char *path, mode_t mode);
int __real_rmdir(const char *path);
int __wrap_rmdir(const char *path);

static disk_gate *_Atomic current_gate;

void disk_set_gate(disk_gate *gate) {
    current_gate = gate;
}

static bool passes(disk_call call) {
    disk_gate *gate = current_gate;
    errno = gate != NULL ? gate(call) : 0;
    return errno == 0;
}

/* The size of a file when it was last synced. */
static _Atomic size_t *synced_size(const struct stat *facts) {
    static _Atomic size_t sizes[MOST_FILES];
    return &sizes[facts->st_ino % MOST_FILES];
}

ssize_t __wrap_write(int descriptor, const void *bytes, size_t size) {
    struct stat facts;
    if (descriptor <= STDERR_FILENO || fstat(descriptor, &facts) != 0 || !S_ISREG(facts.st_mode)) {
        return __real_write(descriptor, bytes, size);
    }
    if (facts.st_size == 0) {
        *synced_size(&facts) = 0; /* the number may have been another file's */
    }
    static _Thread_local bool second_half;
    const bool split = size > WHOLE_WRITE && !second_half;
    const bool allowed = passes(DISK_WRITE);
    second_half = split && allowed;
    return allowed ? __real_write(descriptor, bytes, split ? size / 2 : size) : -1;
}

int __wrap_fsync(int descriptor) {
    struct stat facts;
    if (fstat(descriptor, &facts) != 0 || !passes(DISK_SYNC)) {
        return -1;
    }
    if (S_ISREG(facts.st_mode)) {
        *synced_size(&facts) = (size_t)facts.st_size;
    }
    return 0;
}

int __wrap_rename(const char *from, const char *to) {
    return passes(DISK_RENAME) ? __real_rename(from, to) : -1;
}

int __wrap_mkdir(const char *path, mode_t mode) {
    return access(path, F_OK) == 0 || passes(DISK_MKDIR) ? __real_mkdir(path, mode) : -1;
}

int __wrap_rmdir(const char *path) {
    return passes(DISK_RMDIR) ? __real_rmdir(path) : -1;
}

static void lose_tail(const char *path, size_t synced, rp_random *dice) {
    enum { SHORTER, ZEROS, HOLE, GONE, FATES };
    rp_buffer file = {0};
    rp_error error;
    assert_true(rp_file_load(path, RP_LINKS_REFUSED, SIZE_MAX, "", &file, &error));
    assert_true(rp_remove(path));
    const size_t kept = synced + rp_random_below(dice, (uint32_t)(file.size - synced));
    const size_t lost = file.size - kept;
    const uint32_t fate = rp_random_below(dice, synced == 0 ? FATES : GONE);
    memset(file.bytes + kept, 0, fate == HOLE && lost > LEAST_HOLE ? LEAST_HOLE : lost);
    file.size = fate == SHORTER ? kept : file.size;
    assert_true(fate == GONE || rp_file_store(path, rp_span_of(&file), &error));
    rp_buffer_free(&file);
}

void disk_cut_power(const char *folder, rp_random *dice) {
    rp_strings names;
    rp_error error;
    assert_true(rp_folder_list(folder, &names, &error));
    for (size_t i = 0; i < names.count; i++) {
        const rp_path path = rp_path_join(folder, names.items[i]);
        struct stat facts;
        assert_int_equal(stat(path.text, &facts), 0);
        if (S_ISDIR(facts.st_mode)) {
            disk_cut_power(path.text, dice);
        } else if (*synced_size(&facts) < (size_t)facts.st_size && rp_random_below(dice, 4) > 0) {
            lose_tail(path.text, *synced_size(&facts), dice);
        }
    }
    rp_strings_free(&names);
}
