/* Answering the system calls that the sandbox hands over. */
#pragma once

#include "process/process.h"

/* Each that is answered here, and then NULL. */
const char *call_name(size_t index);

/* Takes the call that is waiting. If the game cannot be replayed, it sets the refusal. */
void call_serve(process *game);

/* The rest is for the files that answer them. */

typedef struct call {
    process *game;
    uint64_t id;
    pid_t caller;
    uint64_t arguments[6]; /* an old call has those of its "at" form */
} call;

/* An answer is a result or a negated errno, or this, which leaves the call to the kernel. */
#define CALL_GOES_ON INT64_MIN

typedef int64_t call_handler(const call *made);

bool memory_read(pid_t owner, uint64_t address, void *bytes, size_t size);

/* Gives `result`, or -EFAULT. */
int64_t call_write(const call *made, uint64_t address, const void *bytes, size_t size,
                   int64_t result);

/* Hands a descriptor over as the answer, and closes it here. A negated errno is passed on. */
int64_t call_give(const call *made, int descriptor, bool closes_on_exec);

/* Bytes from the game's seed. */
void call_random_bytes(process *game, rp_buffer *bytes, size_t size);

call_handler call_open, call_create, call_stat, call_stat_descriptor, call_access, call_read_link,
    call_make_folder, call_remove, call_remove_folder, call_rename, call_truncate, call_list,
    call_change_folder, call_change_to_descriptor, call_get_folder, call_measure_disk;
void call_name_program(const call *made);
