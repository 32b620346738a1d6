/* Zips of demos. */
#ifndef RP_DEMO_ZIP_H
#define RP_DEMO_ZIP_H

#include "os/folder.h"

/* Writes the demos' own files under plain numbered names, with no owner or date. The demos may
 * still be growing. On failure there is no zip, as when reading it would be past a limit. */
bool rp_zip_write(const char *path, const rp_strings *demos, rp_error *error);

/* Unpacks what belongs to demos and golden cases into `folder`, and nothing else. A zip that holds
 * none of that, and one other zip, stands for that zip. */
bool rp_zip_unpack(const char *path, const char *folder, rp_error *error);

bool rp_is_zip_name(const char *name);

#endif
