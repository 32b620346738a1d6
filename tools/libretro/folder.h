/* The temporary folder that a core is given in place of the player's. It has saves/, which starts
 * empty, and content/, with a link to the content and to all beside it that is no save. So whatever
 * a core writes, by whichever name, is there to be kept in the store. */
#pragma once

#include "libretro/file.h"

typedef struct folder {
    rp_path path; /* empty until it is made */
    rp_path saves, beside, content;
    rp_path stem; /* the content's name, up to and with its last dot */
} folder;

/* Makes it anew at `path`, for content that is open or has no path. */
bool folder_make(folder *made, const char *path, const file *content, rp_error *error);

/* The files that a core wrote are a list of pieces: a name, then the contents. A name is from the
 * top of the folder, with '*' for the stem, so that the content may be renamed. */
bool folder_list_is_ok(rp_span files);

/* Writes those that are not there yet. None goes through a link, or passes for content. */
bool folder_fill(const folder *made, rp_span files, rp_error *error);

/* Makes such a list, in the order of the names. A file that does not fit is left out, with a
 * warning. */
void folder_gather(const folder *made, size_t room, rp_buffer *files);

/* Lists one file in both places, for a core to find wherever it looks. */
void folder_list_everywhere(const folder *made, const file *save, rp_buffer *files);
