/* The system calls that change the disk, as the linker has wrapped them. Syncing is only noted. */
#ifndef BURROW_DISK_H
#define BURROW_DISK_H

#include <reprise/random.h>

typedef enum disk_call { DISK_WRITE, DISK_SYNC, DISK_RENAME, DISK_MKDIR, DISK_RMDIR } disk_call;

/* Asked before each call, on the thread that makes it: 0, or the errno to fail with. A write is
 * split in two, so that it can also fail halfway. */
typedef int disk_gate(disk_call call);

/* NULL lets everything through. */
void disk_set_gate(disk_gate *gate);

/* Below `folder`, loses some of whatever was never synced: files end early, end in zeros or have
 * a hole of zeros, and new ones may be gone. */
void disk_cut_power(const char *folder, rp_random *dice);

#endif
