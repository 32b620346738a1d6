/* What reprise-libretro reads: a save from a keyframe, the files in a battery, and the options
 * that a core declares and a user chooses. The core is a test's own. */
#include "fuzz/harness.h"

#include "libretro/console.h"
#include "libretro/save.h"

#define SWATCH_CORE BUILD_FOLDER "/tests/swatch_libretro.so"

enum { SAVE, FILES, OPTIONS, KINDS };
enum { DECLARED = 2, CHOSEN = 2 };

static console described;

bool __real_rp_folder_make(const char *path, rp_error *error);
bool __wrap_rp_folder_make(const char *path, rp_error *error);

bool __wrap_rp_folder_make(const char *path, rp_error *error) {
    require_within_scratch(path);
    return __real_rp_folder_make(path, error);
}

static machine *the_machine(void) {
    rp_error error;
    if (described.machine_count == 0) {
        rp_environment_set("REPRISE_LIBRETRO_SCRATCH", scratch_path("").text);
        require(file_open(&described.model.setup.library, SWATCH_CORE, &error) &&
                    console_describe(&described, &error) &&
                    machine_switch_on(described.machines[0], NULL, &error),
                error.message);
    }
    return described.machines[0];
}

static void step(machine *own) {
    machine_tick(own, &(rp_input){0}, NULL, NULL);
}

static void add_save(machine *own) {
    uint8_t *save = rp_allocate(described.opaque.save_room, 1);
    const size_t size = save_write(own, save, described.opaque.save_room);
    add_seed((uint8_t[]){SAVE}, 1, (rp_span){save, size});
    free(save);
}

void add_seeds(void) {
    add_save(the_machine());
    step(the_machine());
    add_save(the_machine());
    static const char *const pieces[] = {"saves/a/*.srm", "one", "content/*.sav", "two"};
    rp_buffer files = {0};
    for (size_t i = 0; i < RP_COUNT(pieces); i++) {
        rp_buffer_add_piece(&files, rp_span_of_text(pieces[i]));
    }
    add_seed((uint8_t[]){FILES}, 1, rp_span_of(&files));
    rp_buffer_free(&files);
    add_text_seed(OPTIONS, "speed\nSpeed; slow|fast\nink\nInk; red\nspeed=fast\nink=red");
}

static void try_save(rp_span input) {
    if (save_read(the_machine(), input.bytes, input.size)) {
        step(the_machine());
    }
}

static void try_files(rp_span input) {
    if (!folder_list_is_ok(input)) {
        return;
    }
    folder made;
    rp_error error;
    rp_buffer gathered = {0};
    require(folder_make(&made, scratch_path("core").text, &(file){0}, &error), error.message);
    folder_fill(&made, input, RP_UNTOLD);
    folder_gather(&made, MOST_SAVE_FILES, &gathered);
    require(folder_list_is_ok(rp_span_of(&gathered)), "it has gathered what it would refuse");
    rp_buffer_free(&gathered);
}

static void try_options(rp_span input) {
    rp_path lines[2 * DECLARED + CHOSEN];
    for (size_t i = 0; i < RP_COUNT(lines); i++) {
        lines[i] = rp_span_take_line(&input);
    }
    options all = {0};
    rp_buffer text = {0};
    options_declare(&all, (const struct retro_variable[]){
                              {lines[0].text, lines[1].text}, {lines[2].text, lines[3].text}, {0}});
    for (size_t i = 0; i < CHOSEN; i++) {
        options_choose(&all, lines[RP_COUNT(lines) - 1 - i].text, RP_UNTOLD);
    }
    options_check(&all, RP_UNTOLD);
    options_value(&all, lines[0].text);
    options_text(&all, &text);
    rp_buffer_free(&text);
    options_free(&all);
}

void try_input(rp_span input) {
    static void (*const tries[KINDS])(rp_span input) = {try_save, try_files, try_options};
    const size_t kind = rp_span_take_number(&input, 1) % KINDS;
    tries[kind](input);
}
