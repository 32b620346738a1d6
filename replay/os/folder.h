/* Folders. */
#ifndef RP_OS_FOLDER_H
#define RP_OS_FOLDER_H

#include "os/file.h"

/* Files and folders being prepared are named like this. */
#define RP_DRAFT_PREFIX ".draft-"

typedef enum rp_entry_kind {
    RP_ENTRY_NONE,
    RP_ENTRY_FILE,
    RP_ENTRY_FOLDER,
    RP_ENTRY_LINK,
    RP_ENTRY_OTHER,
} rp_entry_kind;

rp_entry_kind rp_entry_kind_of(const char *path, rp_links links);

static inline bool rp_exists(const char *path) {
    return rp_entry_kind_of(path, RP_LINKS_REFUSED) != RP_ENTRY_NONE;
}

/* Fails if the path is a symbolic link. */
bool rp_refuse_link(const char *path, rp_error *error);

/* When it was last written, in seconds since 1970; 0 if that is not known. */
int64_t rp_modified(const char *path);

/* Owned strings. */
typedef struct rp_strings {
    char **items;
    size_t count;
} rp_strings;

void rp_strings_add(rp_strings *strings, const char *text);
bool rp_strings_have(const rp_strings *strings, const char *text);
void rp_strings_free(rp_strings *strings);

/* The names in a folder, in the order of their bytes. */
bool rp_folder_list(const char *path, rp_strings *names, rp_error *error);

/* Makes a folder and those above it, unless they are there. */
bool rp_folder_make(const char *path, rp_error *error);

/* An unused name in the system's place for temporary files. */
rp_path rp_folder_temporary_name(void);

/* Makes a folder that only this user can read, unless it is there. */
bool rp_folder_make_private(const char *path, rp_error *error);

/* Syncs the folder and everything below it. */
bool rp_folder_sync(const char *path, rp_error *error);

/* Removes a file, or a folder with all it holds, following no link. True if it is gone. */
bool rp_remove(const char *path);

void rp_remove_if_empty(const char *folder);

/* Gives a file, or a folder with all it holds, a second name. Its files are never to be changed in
 * place, as the two may share them. */
bool rp_clone(const char *from, const char *to, rp_error *error);

/* Swaps the names of two folders. Whenever the process stops, `folder` is one of them, whole. */
bool rp_folder_exchange(const char *folder, const char *other, rp_error *error);

#endif
