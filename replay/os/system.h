/* Clocks and other facts about the machine. None of them may reach a game except as input. */
#ifndef RP_OS_SYSTEM_H
#define RP_OS_SYSTEM_H

#include "core/bytes.h"
#include "core/text.h"

#include <stdio.h>

/* On a clock that only goes forward. */
uint64_t rp_microseconds(void);

void rp_sleep(uint32_t microseconds);

/* Seconds since 1970. */
int64_t rp_now(void);

/* A moment in the user's time zone, through a strftime format. */
rp_word rp_local_time(int64_t moment, const char *format);

uint64_t rp_entropy(void);

/* The start of a file in /proc or /sys, whose size cannot be asked. Empty if there is none. */
rp_word rp_system_line(const char *path);

/* How many cores this process can keep busy, within its affinity and its control groups. */
uint32_t rp_core_count(void);

/* The cores that control groups allow, rounded up, or UINT32_MAX. The arguments stand for
 * /proc/self/cgroup and /sys/fs/cgroup. */
uint32_t rp_core_quota(const char *memberships, const char *mounts);

/* Makes memory from malloc start out as `fill` until rp_heap_restore, where the C library can. */
typedef struct rp_heap_fill rp_heap_fill;
rp_heap_fill *rp_heap_disturb(uint8_t fill);
void rp_heap_restore(rp_heap_fill *disturbed);

bool rp_is_terminal(FILE *stream);

/* Makes a closed pipe or a file size limit fail the write instead of ending the process. */
void rp_survive_failed_writes(void);

/* Adds the bytes to `text` in Base64. */
void rp_base64(rp_span bytes, rp_buffer *text);

#endif
