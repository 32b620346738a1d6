#include "platform/platform.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { NEW_FOLDER_MODE = 0777, EXCHANGE = 1 << 1 /* RENAME_EXCHANGE, which musl lacks */ };

rp_entry_kind rp_entry_kind_of(const char *path, rp_links links) {
    struct stat facts;
    if ((links == RP_LINKS_FOLLOWED ? stat : lstat)(rp_path_pinned(path).text, &facts) != 0) {
        return RP_ENTRY_NONE;
    }
    if (S_ISREG(facts.st_mode)) {
        return RP_ENTRY_FILE;
    }
    if (S_ISDIR(facts.st_mode)) {
        return RP_ENTRY_FOLDER;
    }
    return S_ISLNK(facts.st_mode) ? RP_ENTRY_LINK : RP_ENTRY_OTHER;
}

bool rp_refuse_link(const char *path, rp_error *error) {
    if (rp_entry_kind_of(path, RP_LINKS_REFUSED) == RP_ENTRY_LINK) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s: it is a symbolic link, which is not followed",
                       path);
    }
    return true;
}

int64_t rp_modified(const char *path) {
    struct stat facts;
    return stat(rp_path_pinned(path).text, &facts) == 0 ? (int64_t)facts.st_mtime : 0;
}

static int by_bytes(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool rp_folder_list(const char *path, rp_strings *names, rp_error *error) {
    *names = (rp_strings){0};
    DIR *folder = opendir(rp_path_pinned(path).text);
    if (folder == NULL) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s: %s", path, strerror(errno));
    }
    for (const struct dirent *entry; (errno = 0, entry = readdir(folder)) != NULL;) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            rp_strings_add(names, entry->d_name);
        }
    }
    const int cause = errno;
    closedir(folder);
    if (cause != 0) {
        rp_strings_free(names);
        return RP_FAIL(error, RP_BAD_INPUT, "%s: %s", path, strerror(cause));
    }
    if (names->count > 0) {
        qsort(names->items, names->count, sizeof *names->items, by_bytes);
    }
    return true;
}

bool rp_folder_make(const char *path, rp_error *error) {
    rp_path part = rp_path_of(path);
    for (size_t end = 1, length = strlen(part.text); end <= length; end++) {
        const char next = part.text[end];
        if (next != '/' && next != '\0') {
            continue;
        }
        part.text[end] = '\0';
        const int cause = mkdir(rp_path_pinned(part.text).text, NEW_FOLDER_MODE) == 0 ? 0 : errno;
        if (cause != 0 && rp_entry_kind_of(part.text, RP_LINKS_FOLLOWED) != RP_ENTRY_FOLDER) {
            return RP_FAIL(error, RP_ENVIRONMENT, "%s: cannot make this folder: %s", part.text,
                           strerror(cause));
        }
        part.text[end] = next;
    }
    if (part.text[0] == '\0') {
        return RP_FAIL(error, RP_USAGE, "a folder's name cannot be empty");
    }
    return true;
}

rp_path rp_folder_temporary_name(void) {
    const char *chosen = getenv("TMPDIR");
    return rp_path_join(chosen != NULL && chosen[0] != '\0' ? chosen : "/tmp",
                        rp_word_format("reprise-%s", rp_word_hex(rp_entropy()).text).text);
}

bool rp_folder_make_private(const char *path, rp_error *error) {
    if (mkdir(rp_path_pinned(path).text, S_IRWXU) != 0 && errno != EEXIST) {
        return RP_FAIL(error, RP_ENVIRONMENT, "%s: cannot make a temporary folder here: %s",
                       rp_path_parent(path).text, strerror(errno));
    }
    return true;
}

/* The path and all below it, each folder before what it holds. It follows no link, and does not
 * recurse, as a tree may be deeper than the stack. It goes on after a failure. */
static bool list_tree(const char *path, const char *skipped_prefix, rp_strings *tree,
                      rp_error *error) {
    bool listed = true;
    rp_strings_add(tree, path);
    for (size_t at = 0; at < tree->count; at++) {
        rp_strings names = {0};
        if (rp_entry_kind_of(tree->items[at], RP_LINKS_REFUSED) == RP_ENTRY_FOLDER) {
            listed = rp_folder_list(tree->items[at], &names, error) && listed;
        }
        for (size_t i = 0; i < names.count; i++) {
            if (skipped_prefix == NULL || !rp_text_starts(names.items[i], skipped_prefix)) {
                rp_strings_add(tree, rp_path_join(tree->items[at], names.items[i]).text);
            }
        }
        rp_strings_free(&names);
    }
    return listed;
}

/* A draft is left out, as it may be renamed at any moment. */
bool rp_folder_sync(const char *path, rp_error *error) {
    rp_strings tree = {0};
    bool synced = list_tree(path, RP_DRAFT_PREFIX, &tree, error);
    for (size_t i = tree.count; synced && i-- > 1;) {
        const rp_entry_kind kind = rp_entry_kind_of(tree.items[i], RP_LINKS_REFUSED);
        synced = (kind != RP_ENTRY_FILE && kind != RP_ENTRY_FOLDER) ||
                 rp_file_sync(tree.items[i], error);
    }
    rp_strings_free(&tree);
    return synced && rp_file_sync(path, error);
}

bool rp_remove(const char *path) {
    rp_strings tree = {0};
    list_tree(path, NULL, &tree, RP_UNTOLD);
    bool gone = false;
    for (size_t i = tree.count; i-- > 0;) {
        const bool is_folder = rp_entry_kind_of(tree.items[i], RP_LINKS_REFUSED) == RP_ENTRY_FOLDER;
        gone = (is_folder ? rmdir : unlink)(rp_path_pinned(tree.items[i]).text) == 0 ||
               errno == ENOENT;
    }
    rp_strings_free(&tree);
    return gone;
}

bool rp_remove_or_fail(const char *path, rp_error *error) {
    if (!rp_remove(path)) {
        return RP_FAIL(error, RP_ENVIRONMENT, "%s: cannot remove", path);
    }
    return true;
}

void rp_remove_if_empty(const char *folder) {
    rmdir(rp_path_pinned(folder).text);
}

static bool clone_file(const char *from, const char *to, rp_error *error) {
    if (linkat(AT_FDCWD, rp_path_pinned(from).text, AT_FDCWD, rp_path_pinned(to).text, 0) == 0) {
        return true;
    }
    return rp_file_copy(from, to, error);
}

bool rp_clone(const char *from, const char *to, rp_error *error) {
    rp_strings tree = {0};
    bool cloned =
        rp_folder_make(rp_path_parent(to).text, error) && list_tree(from, NULL, &tree, error);
    for (size_t i = 0; cloned && i < tree.count; i++) {
        const rp_path copy = rp_path_format("%s%s", to, tree.items[i] + strlen(from));
        cloned = rp_entry_kind_of(tree.items[i], RP_LINKS_REFUSED) == RP_ENTRY_FOLDER
                     ? rp_folder_make(copy.text, error)
                     : clone_file(tree.items[i], copy.text, error);
    }
    rp_strings_free(&tree);
    return cloned;
}

bool rp_folder_exchange(const char *folder, const char *other, rp_error *error) {
    const rp_path first = rp_path_absolute(folder);
    const rp_path second = rp_path_absolute(other);
    if (syscall(SYS_renameat2, AT_FDCWD, first.text, AT_FDCWD, second.text, EXCHANGE) == 0) {
        return true;
    }
    /* Some file systems cannot. The name aside is not hidden, so a search still finds it there. */
    const rp_path aside =
        rp_path_format("%s-aside-%.4s", first.text, rp_word_hex(rp_entropy()).text);
    if (!rp_file_rename(first.text, aside.text, error)) {
        return false;
    }
    if (!rp_file_rename(second.text, first.text, error)) {
        rp_file_rename(aside.text, first.text, RP_UNTOLD);
        return false;
    }
    return rp_file_rename(aside.text, second.text, error);
}
