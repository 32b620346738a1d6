/* An unmodified program's files. The input is a demo's list of them, and then system calls that the
 * program makes. A replay changes nothing on the disk, and what it notes must be such a list again.
 * Paths that lead out of the scratch folder are worked out, and then not used. */
#include "fuzz/harness.h"

#include "format/start.h"
#include "process/calls.h"

#include <fcntl.h>
#include <unistd.h>

#define REAL_TEXT "on the disk"

enum { MOST_CALLS = 24, MOST_HELD = 4, ANSWER_ROOM = 1024 };

/* Letters stand for arguments: a descriptor, a path, flags, the answer's place, a size, a zero. */
static const struct {
    call_handler *handle;
    const char *arguments;
} calls[] = {
    {call_open, "dpf"},         {call_create, "dp"},
    {call_stat, "dpaf"},        {call_stat_descriptor, "da"},
    {call_access, "dpf"},       {call_read_link, "dpas"},
    {call_make_folder, "dp"},   {call_remove, "dpf"},
    {call_remove_folder, "dp"}, {call_rename, "dpdp0"},
    {call_truncate, "dps"},     {call_list, "das"},
    {call_change_folder, "dp"}, {call_change_to_descriptor, "d"},
    {call_get_folder, "as"},
};

static int held[MOST_HELD];
static size_t held_count;

place __real_place_of(const places *known, const char *folder, const char *path);
place __wrap_place_of(const places *known, const char *folder, const char *path);
int64_t __wrap_call_give(const call *made, int descriptor, bool closes_on_exec);
bool __real_rp_folder_make(const char *path, rp_error *error);
bool __wrap_rp_folder_make(const char *path, rp_error *error);

place __wrap_place_of(const places *known, const char *folder, const char *path) {
    const place found = __real_place_of(known, folder, path);
    return rp_path_is_within(found.real.text, scratch_path("disk").text)
               ? found
               : __real_place_of(known, SEEN_HERE, "elsewhere");
}

int64_t __wrap_call_give(const call *made, int descriptor, bool closes_on_exec) {
    (void)made, (void)closes_on_exec;
    if (descriptor >= 0 && held_count < MOST_HELD) {
        held[held_count++] = descriptor;
    } else {
        close(descriptor);
    }
    return descriptor;
}

bool __wrap_rp_folder_make(const char *path, rp_error *error) {
    require_within_scratch(path);
    return __real_rp_folder_make(path, error);
}

static void add_call(rp_buffer *seed, uint8_t number, const char *path, uint32_t flags) {
    rp_buffer_add_number(seed, number, 1);
    for (const char *letter = calls[number].arguments; *letter != '\0'; letter++) {
        if (*letter == 'p') {
            rp_buffer_add_text(seed, "%s%s\n", path, letter[1] == '0' ? ".new" : "");
        } else if (strchr("dfs", *letter) != NULL) {
            rp_buffer_add_number(seed, *letter == 'd' ? path[0] == '\0' : flags, 2);
        }
    }
}

void add_seeds(void) {
    static const char *const paths[] = {"", "real", "../game/save.dat", LINK_HOME "/.config/a/b"};
    static const char *const names[] = {"home/gone", "home/.config", "here/^/size",
                                        "home/.config/a/b", "here/real"};
    rp_buffer list = {0};
    for (rp_opened_kind kind = 0; kind < RP_COUNT(names); kind++) {
        const rp_span contents = rp_span_of_text(kind == RP_OPENED_COPIED ? "saved" : "");
        rp_opened_add(&list, &(rp_opened){kind, names[kind], 5, 1, contents});
    }
    for (size_t i = 0; i < RP_COUNT(paths) * RP_COUNT(calls); i++) {
        rp_buffer seed = {0};
        rp_buffer_add_piece(&seed, rp_span_of(&list));
        add_call(&seed, 0, ".", O_RDONLY);
        add_call(&seed, (uint8_t)(i / RP_COUNT(paths)), paths[i % RP_COUNT(paths)],
                 O_RDWR | O_TRUNC);
        add_call(&seed, 0, paths[i % RP_COUNT(paths)], O_RDWR | O_CREAT);
        add_seed(NULL, 0, rp_span_of(&seed));
        rp_buffer_free(&seed);
    }
    rp_buffer_free(&list);
}

static void make_call(process *game, rp_span *input) {
    static uint8_t answer[ANSWER_ROOM];
    const size_t number = rp_span_take_number(input, 1) % RP_COUNT(calls);
    call made = {game, .caller = getpid()};
    rp_path paths[RP_COUNT(made.arguments)];
    for (size_t i = 0; calls[number].arguments[i] != '\0'; i++) {
        const char letter = calls[number].arguments[i];
        const uint64_t value = strchr("dfs", letter) != NULL ? rp_span_take_number(input, 2) : 0;
        if (letter == 'p') {
            paths[i] = rp_span_take_line(input);
            made.arguments[i] = (uintptr_t)paths[i].text;
        } else if (letter == 'd') {
            made.arguments[i] = (uint64_t)(value - 1 < held_count ? held[value - 1] : AT_FDCWD);
        } else if (letter == 'a') {
            made.arguments[i] = (uintptr_t)answer;
        } else {
            made.arguments[i] = letter == 's' ? value % ANSWER_ROOM : value;
        }
    }
    calls[number].handle(&made);
}

static void check_noted(void *context, const rp_opened *file) {
    (void)context;
    rp_buffer list = {0};
    rp_opened_add(&list, file);
    rp_span left = rp_span_of(&list);
    require(rp_opened_take(&left, &(rp_opened){0}), file->name);
    rp_buffer_free(&list);
}

static void run(const rp_saves *saves, rp_span input) {
    const rp_path here = scratch_path("disk/game");
    const rp_path home = scratch_path("disk/home");
    const rp_path real = rp_path_join(here.text, "real");
    if (!rp_exists(real.text)) {
        require(rp_folder_make(here.text, RP_UNTOLD), here.text);
        write_file(real.text, rp_span_of_text(REAL_TEXT));
    }
    const program ran = {.known = {here, here, home, rp_path_join(home.text, ".config"),
                                   rp_path_join(home.text, ".local/share")}};
    rp_store store = {.source = {saves, .opened = check_noted}};
    process game = {&ran, .files = overlay_new(&store), .working_folder = {SEEN_HERE}};
    game.memory = rp_allocate(1, offsetof(link_memory, pixels));
    for (size_t i = 0; i < MOST_CALLS && input.size > 0; i++) {
        make_call(&game, &input);
    }
    while (held_count > 0) {
        close(held[--held_count]);
    }
    overlay_free(game.files);
    free(game.folders);
    free(game.memory);

    rp_strings names;
    require(rp_folder_list(here.text, &names, RP_UNTOLD) && names.count == 1 &&
                rp_file_has_at(real.text, 0, REAL_TEXT) && !rp_exists(home.text),
            "a replay has changed the disk");
    rp_strings_free(&names);
}

/* A demo with an entry that is impossible does not open. */
static bool is_whole(rp_span list) {
    rp_opened file;
    while (list.size > 0) {
        if (!rp_opened_take(&list, &file)) {
            return false;
        }
    }
    return true;
}

void try_input(rp_span input) {
    const rp_span list = rp_span_take_piece(&input);
    if (!is_whole(list)) {
        return;
    }
    rp_saves saves = {0};
    rp_buffer_assign(&saves.opened, list.bytes, list.size);
    run(&saves, input);
    rp_opened_start_alike(list, list);
    const rp_path promoted = scratch_path("case");
    rp_start_write(&(rp_runtime){0}, promoted.text, &saves, RP_UNTOLD);
    require(rp_remove(promoted.text), "what was written cannot be removed");
    rp_saves_free(&saves);
}
