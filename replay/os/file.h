/* Files. Every error names the path: bad input when reading, the environment when writing. */
#ifndef RP_OS_FILE_H
#define RP_OS_FILE_H

#include "core/bytes.h"
#include "os/path.h"

/* A name that the user typed may be a link. One inside a demo may not, as it could lead anywhere.
 */
typedef enum rp_links { RP_LINKS_FOLLOWED, RP_LINKS_REFUSED } rp_links;

typedef struct rp_file rp_file;

/* Opens a regular file to read. */
rp_file *rp_file_open(const char *path, rp_links links, rp_error *error);

/* Makes a new file to write. It never replaces one. */
rp_file *rp_file_create(const char *path, rp_error *error);

void rp_file_close(rp_file *file);

/* Closes a file that was written, which is when some file systems tell of a failed write. Gives
 * `written` unless that happens, and false for a NULL file. */
bool rp_file_finish(rp_file *file, bool written, rp_error *error);

const char *rp_file_path(const rp_file *file);

/* As it was when opened, plus what was written through this handle. */
uint64_t rp_file_size(const rp_file *file);

/* Borrows bytes until the next read. There are fewer than `size` only at the end of the file.
 * Nearby reads are served from memory. */
bool rp_file_read(rp_file *file, uint64_t offset, size_t size, rp_span *bytes, rp_error *error);

/* Unbuffered: on return the bytes will outlive the process. */
bool rp_file_write(rp_file *file, rp_span bytes, rp_error *error);

/* Replaces `contents` with a whole file. `limit_name` is for the error about one that is larger. */
bool rp_file_load(const char *path, rp_links links, size_t limit, const char *limit_name,
                  rp_buffer *contents, rp_error *error);

/* Writes a whole new file. On failure there is none. */
bool rp_file_store(const char *path, rp_span contents, rp_error *error);

/* Makes a new file with the contents of another, which may not be a link. */
bool rp_file_copy(const char *from, const char *to, rp_error *error);

/* Whether it is a regular file with this text at this offset. */
bool rp_file_has_at(const char *path, uint64_t offset, const char *text);

/* Fails unless all that was printed has been written. */
bool rp_standard_output_finish(rp_error *error);

typedef enum rp_durability { RP_CACHED, RP_SYNCED } rp_durability;

/* Writes a whole file so that the path always has the old contents or the new. A link is followed,
 * and a device or pipe is simply written to. */
bool rp_file_replace(const char *path, rp_span contents, rp_durability durability, rp_error *error);

/* Waits until a file, or a folder's list of names, would outlive a power cut. */
bool rp_file_sync(const char *path, rp_error *error);

/* Fails if `to` is a folder with anything in it. */
bool rp_file_rename(const char *from, const char *to, rp_error *error);

/* An unused name beside `path`, hidden from searches, under which to prepare it. */
rp_path rp_file_draft_name(const char *path);

/* Takes a lock that ends when the file is closed or the process dies. */
rp_file *rp_file_lock(const char *path, bool *held_elsewhere, rp_error *error);

#endif
