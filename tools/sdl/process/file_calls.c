/* The system calls that take a path. What belongs to the machine is only read, and the rest is the
 * overlay's. */
#include "process/calls.h"

#include "capture/hash.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <unistd.h>

/* The game holds a folder by an empty memory file with this label and the folder's number. */
#define FOLDER_LABEL "folder:"

enum { SMALLEST_PAGE = 4096, RANDOM_FILE_SIZE = 256 << 10, FILE_DATE = 946684800 };

static rp_path link_target(const char *link) {
    rp_path target = {""};
    return readlink(link, target.text, sizeof target.text - 1) > 0 ? target : (rp_path){""};
}

static rp_word descriptor_path(const call *made, int descriptor) {
    return rp_word_format("/proc/%d/fd/%d", made->caller, descriptor);
}

/* The number after the label of a memory file of ours, or SIZE_MAX. */
static size_t number_of(const call *made, int descriptor, const char *label) {
    const rp_path target = link_target(descriptor_path(made, descriptor).text);
    const rp_word start = rp_word_format("/memfd:%s", label);
    return rp_text_starts(target.text, start.text)
               ? strtoul(target.text + strlen(start.text), NULL, 10)
               : SIZE_MAX;
}

static open_folder *folder_of(const call *made, uint64_t descriptor) {
    const size_t number = number_of(made, (int)descriptor, FOLDER_LABEL);
    return number < made->game->folder_count ? &made->game->folders[number] : NULL;
}

static rp_path working_folder(const call *made) {
    return made->game->working_folder.text[0] != '\0'
               ? made->game->working_folder
               : link_target(rp_word_format("/proc/%d/cwd", made->caller).text);
}

/* Gives an errno. A path may end just before memory that cannot be read. */
static int read_path(const call *made, uint64_t address, rp_path *path) {
    for (size_t done = 0; done < RP_LIMIT_FILE_NAME_LENGTH;) {
        const size_t to_page_end = SMALLEST_PAGE - (address + done) % SMALLEST_PAGE;
        const size_t left = RP_LIMIT_FILE_NAME_LENGTH - done;
        const size_t size = to_page_end < left ? to_page_end : left;
        if (!memory_read(made->caller, address + done, path->text + done, size)) {
            return EFAULT;
        }
        if (memchr(path->text + done, 0, size) != NULL) {
            return path->text[0] != '\0' ? 0 : ENOENT;
        }
        done += size;
    }
    return ENAMETOOLONG;
}

static bool is_ours(const place *at) {
    return at->name.text[0] != '\0';
}

/* Devices and the kernel's facts differ between machines, so only these are there. */
static bool is_hidden(const char *path) {
    static const char shown[] =
        "@(/dev?(/null|/zero|/random|/urandom|/stdout|/stderr)|"
        "/proc?(/cpuinfo|/self?(/exe|/maps|/environ|/auxv|/cmdline|/fd?(/+([0-9])))))";
    return fnmatch("/@(dev|proc|sys)", path, FNM_EXTMATCH | FNM_LEADING_DIR) == 0 &&
           fnmatch(shown, path, FNM_EXTMATCH) != 0;
}

/* The arguments from `first` on are a folder and a path. Gives an errno. */
static int locate(const call *made, size_t first, place *at) {
    rp_path path;
    const int cause = read_path(made, made->arguments[first + 1], &path);
    if (cause != 0) {
        return cause;
    }
    const bool needs_folder = path.text[0] != '/' && (int)made->arguments[first] != AT_FDCWD;
    const open_folder *folder = needs_folder ? folder_of(made, made->arguments[first]) : NULL;
    if (needs_folder && folder == NULL) {
        return ENOTDIR;
    }
    *at = place_of(&made->game->ran->known,
                   folder != NULL ? folder->at.seen.text : working_folder(made).text, path.text);
    if (rp_path_is_within(at->seen.text, "/proc/self")) {
        at->real = rp_path_format("/proc/%d%s", made->caller, at->seen.text + strlen("/proc/self"));
    }
    return is_hidden(at->seen.text)                           ? ENOENT
           : is_ours(at) && !rp_opened_is_name(at->name.text) ? ENAMETOOLONG
                                                              : 0;
}

static struct stat made_up(const char *name, bool is_folder, uint64_t size) {
    return (struct stat){.st_dev = 1,
                         .st_ino = rp_hash(name, strlen(name), 0) >> 1,
                         .st_mode = is_folder ? S_IFDIR | 0755 : S_IFREG | 0644,
                         .st_nlink = 1,
                         .st_uid = LINK_USER_ID,
                         .st_gid = LINK_USER_ID,
                         .st_size = (off_t)size,
                         .st_blksize = SMALLEST_PAGE,
                         .st_blocks = (blkcnt_t)(size + 511) / 512,
                         .st_atim.tv_sec = FILE_DATE,
                         .st_mtim.tv_sec = FILE_DATE,
                         .st_ctim.tv_sec = FILE_DATE};
}

/* Gives an errno. */
static int describe(const call *made, const place *at, struct stat *facts) {
    if (!is_ours(at)) {
        return stat(at->real.text, facts) == 0 ? 0 : errno;
    }
    const node *file = overlay_find(made->game->files, at);
    *facts = made_up(file->name, file->kind == RP_OPENED_FOLDER, node_size(file));
    facts->st_mode |= file->source != NULL && access(file->source, X_OK) == 0 &&
                              !rp_opened_is_personal(file->name)
                          ? S_IXUSR | S_IXGRP | S_IXOTH
                          : 0;
    return file->kind == RP_OPENED_ABSENT ? ENOENT : 0;
}

static int folder_descriptor(size_t number) {
    return memory_file_new(rp_word_format(FOLDER_LABEL "%zu", number).text, (rp_span){0});
}

static int open_as_folder(process *game, const place *at) {
    size_t number = 0;
    while (number < game->folder_count &&
           strcmp(game->folders[number].at.seen.text, at->seen.text) != 0) {
        number++;
    }
    *(number < game->folder_count ? &game->folders[number]
                                  : RP_PUSH(game->folders, game->folder_count)) =
        (open_folder){*at};
    return folder_descriptor(number);
}

/* A copy of the game opens each of its descriptors again, and must get its own overlay's file. */
static int open_again(const call *made, int descriptor, int flags) {
    const overlay *files = made->game->files;
    const size_t folder = number_of(made, descriptor, FOLDER_LABEL);
    const size_t file = number_of(made, descriptor, OVERLAY_FILE_LABEL);
    const rp_word path = descriptor_path(made, descriptor);
    if (folder != SIZE_MAX) {
        return folder_descriptor(folder);
    }
    if (file != SIZE_MAX) {
        return file < files->count ? descriptor_reopen(files->nodes[file]->contents, flags)
                                   : -ENOENT;
    }
    if ((flags & O_ACCMODE) != O_RDONLY) {
        return -EACCES;
    }
    const int again = open(path.text, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    return again >= 0 ? again : -errno;
}

static int open_of_machine(const call *made, const place *at, int flags) {
    const char *path = at->seen.text;
    if (rp_text_starts(path, "/proc/self/fd/")) {
        return open_again(made, (int)strtol(rp_path_name(path), NULL, 10), flags);
    }
    if (rp_text_starts(path, "/dev/") && rp_text_ends(path, "random")) {
        rp_buffer bytes = {0};
        call_random_bytes(made->game, &bytes, RANDOM_FILE_SIZE);
        const int file = memory_file_new("random", rp_span_of(&bytes));
        rp_buffer_free(&bytes);
        return file;
    }
    const bool is_sink = strcmp(path, "/dev/null") == 0 || rp_text_starts(path, "/dev/std");
    if (!is_sink && (flags & (O_ACCMODE | O_CREAT | O_TRUNC)) != O_RDONLY) {
        return -EACCES;
    }
    const int file = is_sink ? open("/dev/null", O_RDWR | O_CLOEXEC)
                             : open(at->real.text, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    return file >= 0 ? file : -errno;
}

static int open_place(const call *made, const place *at, int flags) {
    struct stat facts = {0};
    const int absence = describe(made, at, &facts);
    if (absence == 0 && S_ISDIR(facts.st_mode)) {
        return (flags & O_ACCMODE) == O_RDONLY ? open_as_folder(made->game, at) : -EISDIR;
    }
    if ((flags & O_DIRECTORY) != 0) {
        return absence != 0 ? -absence : -ENOTDIR;
    }
    return is_ours(at) ? overlay_open(made->game->files, at, flags)
                       : open_of_machine(made, at, flags);
}

static int64_t open_with(const call *made, int flags) {
    place at;
    const int cause = locate(made, 0, &at);
    return call_give(made, cause != 0 ? -cause : open_place(made, &at, flags),
                     (flags & O_CLOEXEC) != 0);
}

int64_t call_open(const call *made) {
    return open_with(made, (int)made->arguments[2]);
}

int64_t call_create(const call *made) {
    return open_with(made, O_WRONLY | O_CREAT | O_TRUNC);
}

int64_t call_truncate(const call *made) {
    place at;
    const int cause = locate(made, 0, &at);
    const int file = cause != 0 ? -cause : open_place(made, &at, O_WRONLY);
    const int64_t result = file < 0                                          ? file
                           : ftruncate(file, (off_t)made->arguments[2]) == 0 ? 0
                                                                             : -errno;
    close(file);
    return result;
}

/* The loader tells libraries apart by their inodes, so a real file keeps that. */
static int64_t stat_descriptor(const call *made, uint64_t address) {
    const open_folder *folder = folder_of(made, made->arguments[0]);
    struct stat real = {0};
    if (stat(descriptor_path(made, (int)made->arguments[0]).text, &real) != 0 ||
        !S_ISREG(real.st_mode)) {
        return CALL_GOES_ON;
    }
    struct stat facts =
        made_up(folder != NULL ? folder->at.name.text : "", folder != NULL, (uint64_t)real.st_size);
    if (folder == NULL) {
        facts.st_dev = real.st_dev;
        facts.st_ino = real.st_ino;
    }
    return call_write(made, address, &facts, sizeof facts, 0);
}

int64_t call_stat_descriptor(const call *made) {
    return stat_descriptor(made, made->arguments[1]);
}

int64_t call_stat(const call *made) {
    if ((made->arguments[3] & AT_EMPTY_PATH) != 0 &&
        (made->arguments[1] == 0 ||
         read_path(made, made->arguments[1], &(rp_path){""}) == ENOENT)) {
        return stat_descriptor(made, made->arguments[2]);
    }
    place at;
    struct stat facts;
    int cause = locate(made, 0, &at);
    cause = cause != 0 ? cause : describe(made, &at, &facts);
    return cause != 0 ? -cause : call_write(made, made->arguments[2], &facts, sizeof facts, 0);
}

int64_t call_access(const call *made) {
    place at;
    struct stat facts;
    int cause = locate(made, 0, &at);
    cause = cause != 0 ? cause : describe(made, &at, &facts);
    if (cause == 0 && (made->arguments[2] & W_OK) != 0 && place_is_installed(&at)) {
        return -EACCES;
    }
    return -cause;
}

/* To the game nothing is a link, but for the one to its own program. */
int64_t call_read_link(const call *made) {
    place at;
    struct stat facts;
    int cause = locate(made, 0, &at);
    if (cause == 0 && strcmp(at.seen.text, "/proc/self/exe") == 0) {
        const rp_path real = link_target(at.real.text);
        const rp_path target =
            made->game->ran->is_script ? real : rp_path_join(SEEN_PROGRAM, rp_path_name(real.text));
        const size_t size =
            strlen(target.text) < made->arguments[3] ? strlen(target.text) : made->arguments[3];
        return call_write(made, made->arguments[2], target.text, size, (int64_t)size);
    }
    cause = cause != 0 ? cause : describe(made, &at, &facts);
    return cause != 0 ? -cause : -EINVAL;
}

/* A disk that is half full. */
int64_t call_measure_disk(const call *made) {
    enum { BLOCKS = 1 << 24 };
    const struct statfs disk = {.f_bsize = SMALLEST_PAGE,
                                .f_blocks = BLOCKS,
                                .f_bfree = BLOCKS / 2,
                                .f_bavail = BLOCKS / 2,
                                .f_namelen = NAME_MAX,
                                .f_frsize = SMALLEST_PAGE};
    return call_write(made, made->arguments[1], &disk, sizeof disk, 0);
}

/* The program that a script starts is named by its hash, as data is. */
void call_name_program(const call *made) {
    call with_folder = {
        made->game, made->id, made->caller, {(uint64_t)AT_FDCWD, made->arguments[0]}};
    place at;
    if (locate(&with_folder, 0, &at) == 0 && is_ours(&at) &&
        fnmatch("?(/usr)/bin/*", at.real.text, FNM_EXTMATCH) != 0) {
        close(overlay_open(made->game->files, &at, O_RDONLY));
    }
}

/* Gives an errno. */
static int locate_to_change(const call *made, size_t first, place *at) {
    const int cause = locate(made, first, at);
    return cause != 0 || is_ours(at) ? cause : EACCES;
}

int64_t call_make_folder(const call *made) {
    place at;
    const int cause = locate_to_change(made, 0, &at);
    return cause != 0 ? -cause : overlay_make_folder(made->game->files, &at);
}

static int64_t remove_as(const call *made, bool is_folder) {
    place at;
    const int cause = locate_to_change(made, 0, &at);
    return cause != 0 ? -cause : overlay_remove(made->game->files, &at, is_folder);
}

int64_t call_remove(const call *made) {
    return remove_as(made, (made->arguments[2] & AT_REMOVEDIR) != 0);
}

int64_t call_remove_folder(const call *made) {
    return remove_as(made, true);
}

int64_t call_rename(const call *made) {
    place from;
    place to;
    int cause = made->arguments[4] != 0 ? EINVAL : locate_to_change(made, 0, &from);
    cause = cause != 0 ? cause : locate_to_change(made, 2, &to);
    return cause != 0 ? -cause : overlay_rename(made->game->files, &from, &to);
}

static void add_entry(const call *made, const open_folder *folder, const char *name,
                      rp_buffer *entries) {
    const bool is_dots = folder->next < 2;
    const place child = place_within(&folder->at, is_dots ? "" : name);
    struct stat facts = {.st_mode = S_IFDIR};
    if (!is_dots) {
        describe(made, &child, &facts);
    }
    struct dirent64 entry = {folder->next + 1, (off64_t)folder->next + 1,
                             .d_type = S_ISDIR(facts.st_mode) ? DT_DIR : DT_REG};
    RP_APPEND(entry.d_name, "%s", name);
    entry.d_reclen =
        (unsigned short)((offsetof(struct dirent64, d_name) + strlen(entry.d_name)) / 8 * 8 + 8);
    rp_buffer_add(entries, &entry, entry.d_reclen);
}

/* In the order of their names, where a disk has an order of its own. */
int64_t call_list(const call *made) {
    open_folder *folder = folder_of(made, made->arguments[0]);
    if (folder == NULL) {
        return -ENOTDIR;
    }
    rp_strings names = {0};
    if (is_ours(&folder->at)) {
        overlay_list(made->game->files, &folder->at, &names);
    } else if (!is_hidden(rp_path_join(folder->at.seen.text, "any").text)) {
        rp_folder_list(folder->at.real.text, &names, RP_UNTOLD);
    }
    rp_buffer entries = {0};
    for (; folder->next < names.count + 2 &&
           entries.size + sizeof(struct dirent64) <= made->arguments[2];
         folder->next++) {
        add_entry(made, folder,
                  folder->next < 2 ? &".."[1 - folder->next] : names.items[folder->next - 2],
                  &entries);
    }
    folder->next = entries.size > 0 ? folder->next : 0; /* for one who rewinds */
    const int64_t result =
        call_write(made, made->arguments[1], entries.bytes, entries.size, (int64_t)entries.size);
    rp_buffer_free(&entries);
    rp_strings_free(&names);
    return result;
}

/* A script's subshells each have a working folder, so before the game starts the kernel keeps it.
 */
int64_t call_change_folder(const call *made) {
    place at;
    struct stat facts;
    int cause = locate(made, 0, &at);
    cause = cause != 0 ? cause : describe(made, &at, &facts);
    if (cause != 0 || !S_ISDIR(facts.st_mode)) {
        return cause != 0 ? -cause : -ENOTDIR;
    }
    process *game = made->game;
    if (game->memory->process == 0 && game->working_folder.text[0] == '\0' &&
        !rp_opened_is_personal(at.name.text) && rp_exists(at.real.text)) {
        return CALL_GOES_ON;
    }
    game->working_folder = at.seen;
    return 0;
}

int64_t call_change_to_descriptor(const call *made) {
    const open_folder *folder = folder_of(made, made->arguments[0]);
    if (folder == NULL) {
        return -ENOTDIR;
    }
    made->game->working_folder = folder->at.seen;
    return 0;
}

int64_t call_get_folder(const call *made) {
    const rp_path folder = working_folder(made);
    const size_t size = strlen(folder.text) + 1;
    return size > made->arguments[1]
               ? -ERANGE
               : call_write(made, made->arguments[0], folder.text, size, (int64_t)size);
}
