/* Every call that the library makes to the operating system. The files in this folder write much of
 * it once, on os.h. A port implements that header, and the rest of this one. */
#pragma once

#include "base/base.h"

/* ---- Paths. They are UTF-8, with '/' between their parts on every system ---- */

/* Gives that form to a path from outside, such as one that a Windows user typed. */
void rp_path_use_slashes(char *path);

/* From here on a relative path starts in today's working folder, wherever a game moves that. */
void rp_path_pin_working_folder(void);
void rp_path_unpin_working_folder(void);

/* The path as the system must be given it, with the pinned folder in front if need be. */
rp_path rp_path_pinned(const char *path);

/* From the root, with links followed as far as the path exists. */
rp_path rp_path_absolute(const char *path);

/* Whether it names one place whatever the working folder is. */
bool rp_path_is_absolute(const char *path);

/* The path in an environment variable. Empty if there is none. */
rp_path rp_path_in_environment(const char *name);

/* The running program's file. */
rp_path rp_path_of_program(void);

/* ---- Files. An error names the path: bad input when reading, the environment when writing ---- */

/* A name that the user typed may be a link. One inside a demo may not, as it could lead anywhere.
 */
typedef enum rp_links { RP_LINKS_FOLLOWED, RP_LINKS_REFUSED } rp_links;

typedef struct rp_file rp_file;

/* Opens a regular file to read. */
rp_file *rp_file_open(const char *path, rp_links links, rp_error *error);

/* Makes a new file to write. It never replaces one. */
rp_file *rp_file_create(const char *path, rp_error *error);

/* Opens a file to write at its end. */
rp_file *rp_file_append(const char *path, rp_error *error);

void rp_file_close(rp_file *file);

/* As fopen, for a library that wants a FILE. */
FILE *rp_file_open_stream(const char *path, const char *mode);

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

/* Fails if `to` is a folder with anything in it. On Windows it also fails while `to`, or a file
 * below `from`, is open; it waits a while for other programs to let go. */
bool rp_file_rename(const char *from, const char *to, rp_error *error);

/* An unused name beside `path`, hidden from searches, under which to prepare it. */
rp_path rp_file_draft_name(const char *path);

/* Takes a lock that ends when the file is closed or the process dies. */
rp_file *rp_file_lock(const char *path, bool *held_elsewhere, rp_error *error);

/* The files that some work has open, so that they can be closed if it is abandoned. */
typedef struct rp_open_files {
    rp_file *first;
} rp_open_files;

/* Of those that this thread opens from now on. NULL stops that. */
void rp_open_files_note(rp_open_files *files);
void rp_open_files_close(rp_open_files *files);

/* ---- Folders ---- */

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

/* When it, or what it links to, was last written, in seconds since 1970; 0 if that is not known. */
int64_t rp_modified(const char *path);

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

bool rp_remove_or_fail(const char *path, rp_error *error);
void rp_remove_if_empty(const char *folder);

/* Gives a file, or a folder with all it holds, a second name. Its files are never to be changed in
 * place, as the two may share them. */
bool rp_clone(const char *from, const char *to, rp_error *error);

/* Swaps the names of two folders. Whenever the process stops, `folder` is one of them, whole. */
bool rp_folder_exchange(const char *folder, const char *other, rp_error *error);

/* ---- Other programs. They are started from an argument vector, never through a shell ---- */

/* Runs `arguments` (ending in NULL) to its end, and replaces `output` with what it printed. Fails
 * with RP_ENVIRONMENT if it cannot start, and with RP_BAD_INPUT unless it exits with 0. */
bool rp_program_run(const char *const *arguments, rp_buffer *output, rp_error *error);

/* The same, for output that is too long to hold. NULL if it cannot start. */
typedef struct rp_program rp_program;
rp_program *rp_program_open(const char *const *arguments, rp_error *error);

/* Replaces `output` with its next `size` bytes, or fails if it prints fewer. */
bool rp_program_read(rp_program *program, size_t size, rp_buffer *output);

/* Stops reading and waits for its end. It fails as rp_program_run does. */
bool rp_program_close(rp_program *program, rp_error *error);

/* Fails, saying that `what` needs Linux, on any other system. */
bool rp_require_linux(const char *what, rp_error *error);

/* Runs it on this process's own terminal, where Ctrl-C is then for it alone. Any failure is
 * RP_ENVIRONMENT. */
bool rp_program_attend(const char *const *arguments, rp_error *error);

/* Opens a folder in the desktop's file manager, and does not wait for that. */
bool rp_folder_show(const char *path, rp_error *error);

/* For the programs that are started from now on. */
void rp_environment_set(const char *name, const char *value);

/* What a program reads from one of its pipes. */
typedef struct rp_feed {
    /* Lends the next bytes until it is called again. None is the end. */
    bool (*next)(void *context, rp_span *bytes, rp_error *error);
    void *context;
} rp_feed;

enum { RP_MOST_FEEDS = 2, RP_FIRST_FEED = 3 };

/* A program that reads feeds, which its arguments name as ffmpeg's do: "pipe:N", from RP_FIRST_FEED
 * up. They are its descriptors, or on Windows pipes whose names replace those words. Each is asked
 * for more when the program wants it, so the program may read them in any order. */
typedef struct rp_pipeline rp_pipeline;

rp_pipeline *rp_pipeline_start(const char *const *arguments, const rp_feed *feeds, size_t count,
                               bool *missing, rp_error *error);

/* Moves some bytes, and waits a few milliseconds at most. If the program fails, that is
 * RP_ENVIRONMENT, in its own words. */
rp_progress rp_pipeline_step(rp_pipeline *program, rp_error *error);

/* Kills the program, unless it has ended. */
void rp_pipeline_free(rp_pipeline *program);

/* ---- Worker processes ---- */

typedef struct rp_process rp_process;

bool rp_process_can_fork(void);

/* A copy of this process that calls `run` and exits. The two share `size` bytes of memory, which
 * start as `head` and then zeros. A worker ends when its parent does. */
rp_process *rp_process_fork(rp_span head, size_t size,
                            void (*run)(void *memory, const void *context), const void *context,
                            rp_error *error);

/* The same, by running this process's command line again. That shares no addresses with it, and
 * needs no `fork`. It fails unless the line ends in `words`, or has "--" after them. */
rp_process *rp_process_spawn(rp_span head, size_t size, const rp_strings *words, bool silent,
                             rp_error *error);

/* Whether the line ends so. It does not for `words` that are all zeros. */
bool rp_process_can_spawn(const rp_strings *words);

/* Adds the words of this process's command line that come before `ending`.
 * Fails unless the line ends so, or has "--" next, as a program may make up its arguments. */
bool rp_process_add_own_start(const rp_strings *ending, rp_strings *words);

/* The shared memory if this process was spawned so, or else NULL. */
void *rp_process_inherit(void);

void *rp_process_memory(const rp_process *process);

/* Whether one of them has ended, or does within the time. A NULL is passed over. */
bool rp_process_wait(rp_process *const *processes, size_t count, uint32_t microseconds);

typedef struct rp_usage {
    uint64_t processor_time; /* so far, in microseconds */
    bool asleep;             /* rather than running, waiting for a core or held by a debugger */
} rp_usage;

rp_usage rp_process_usage(rp_process *process);

/* Waits for its end, and words that as if it were a crash. The memory stays until it is freed. */
rp_word rp_process_end(rp_process *process, bool by_force);
void rp_process_free(rp_process *process);

/* Zeroed memory that no worker inherits, so that a fork costs the same however much there is. */
void *rp_uninherited_new(size_t size);
void rp_uninherited_free(void *memory, size_t size);

/* Where a process was when it crashed, innermost call first. The C library's own calls
 * are left out. It holds no pointer. */
enum { RP_MOST_CALLS = 24, RP_MOST_MODULES = 5, RP_MODULE_PATH_SIZE = 512 };
typedef struct rp_backtrace {
    struct {
        uint32_t module;
        uint32_t address; /* from that module's base */
    } calls[RP_MOST_CALLS];
    uint32_t count;
    char modules[RP_MOST_MODULES][RP_MODULE_PATH_SIZE]; /* the first is the program, and is empty */
} rp_backtrace;

/* From here on, a fault fills in these zeros before it ends the process. */
void rp_backtrace_on_fault(rp_backtrace *trace);

/* The base that a module's file gives itself, which tools such as addr2line go by. */
uint64_t rp_module_base(const char *path);

/* Calls `run` and waits, and returns true unless that is abandoned. `abandons` decides: it is asked
 * on a fault with NULL, and with the usage after each `period` of microseconds. It may interrupt
 * any code. `fault` gets the fault's name, if that was the cause. Where there is no `fork`, `run`
 * has a thread of its own, and may call this again. */
typedef bool rp_abandons(void *context, const rp_usage *usage);
bool rp_trap_run(void (*run)(void *context), void *context, rp_abandons *abandons, uint32_t period,
                 rp_word *fault);

/* ---- Background work, in order, so that no frame waits for a disk ---- */

typedef struct rp_background rp_background;

/* Owns its context. A message left in `news` is passed on, as a failure unless it is RP_OK. */
typedef void rp_task(void *context, rp_error *news);

/* Where no thread can be had, each task is done as it is added. */
rp_background *rp_background_new(void);

/* Finishes every task first. */
void rp_background_free(rp_background *background);

void rp_background_add(rp_background *background, rp_task *task, void *context);

bool rp_background_is_idle(rp_background *background);
void rp_background_wait(rp_background *background);

/* Takes the oldest message of a finished task, if there is one. */
bool rp_background_take_news(rp_background *background, rp_error *news);

/* ---- The machine. None of this may reach a game except as input ---- */

/* On a clock that only goes forward. */
uint64_t rp_microseconds(void);

void rp_sleep(uint32_t microseconds);

/* Seconds since 1970. */
int64_t rp_now(void);

/* A moment in the user's time zone, through a strftime format with C89's letters alone. */
rp_word rp_local_time(int64_t moment, const char *format);

uint64_t rp_entropy(void);

/* How many cores this process can keep busy, within its affinity and its control groups. */
uint32_t rp_core_count(void);

/* Makes memory from malloc start out as `fill` until rp_heap_restore, where the C library can. */
typedef struct rp_heap_fill rp_heap_fill;
rp_heap_fill *rp_heap_disturb(uint8_t fill);
void rp_heap_restore(rp_heap_fill *disturbed);

/* Of the main thread, in bytes. */
size_t rp_stack_size(void);

/* ---- The program's surroundings ---- */

/* The arguments of `main` in UTF-8, which on Windows they are not. Any that the program made up are
 * taken to be so already. They last as long as the process. */
char **rp_arguments_in_utf8(int *count, char **arguments);

/* Makes the standard streams pass bytes unchanged, and a terminal show them as UTF-8. A closed pipe
 * or a file size limit then fails the write instead of ending the process. */
void rp_streams_prepare(void);

/* Prints a line on standard error in one piece, so that a console never gets half a character. */
void rp_complain(const char *format, ...) RP_PRINTF(1);

/* One that takes colours. */
bool rp_is_terminal(FILE *stream);

/* Shows an error in a box if nobody can see standard error, as after a double click on Windows. */
void rp_alert(const char *title, const char *message);
