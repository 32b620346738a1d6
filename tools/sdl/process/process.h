/* One process of the game, which stands still between ticks. */
#pragma once

#include "files/overlay.h"
#include "game_link.h"

#include <sys/types.h>

/* What is run. It comes from the command line alone. */
typedef struct program {
    rp_path path;
    char **arguments; /* from its name on, ending in NULL */
    places known;
    bool is_script; /* which hands paths to the kernel, so it must see the real ones */
} program;

/* A folder that the game has opened, and how far it has read. */
typedef struct open_folder {
    place at;
    size_t next;
} open_folder;

enum { OUTPUT_TAIL_SIZE = 400 };

typedef struct process {
    const program *ran;
    pid_t id;
    int exit_notice, socket;
    int calls, output; /* its copies share these */
    link_memory *memory;
    uint32_t ticks; /* that it has finished */
    bool is_being_copied;
    bool is_closing; /* after its demo's last tick, where a crash is only warned of */
    char output_tail[OUTPUT_TAIL_SIZE];
    rp_error refusal;

    /* Its view of the system. */
    overlay *files;
    rp_path working_folder; /* empty while the real one holds */
    open_folder *folders;
    size_t folder_count;
    rp_random random;
} process;

typedef struct process_start {
    uint64_t seed;
    uint32_t pads;
} process_start;

/* It runs nothing before its first tick. */
process *process_new(const program *ran, process_start start, rp_store *store);
void process_free(process *game);

typedef enum tick_end { TICK_DONE, TICK_EXITED, TICK_REFUSED } tick_end;

/* `events` are of link_event. If the game crashes, this process crashes alike, so that whatever
 * supervises a game of Reprise's own sees the same. */
tick_end process_tick(process *game, rp_span events, rp_store *store, int32_t *exit_code,
                      rp_error *error);

/* Another that goes on from the same place, or NULL if the game is in no state to be copied. */
process *process_copy(process *game);

/* Its last words, for an error: "; it printed: ...", or nothing. */
rp_path process_output(const process *game);
