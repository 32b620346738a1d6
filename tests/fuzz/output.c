/* What other programs print: a reference's frames, addr2line's names for the calls that a crashed
 * game has left behind, and gdb's account of a write. No program is run. */
#include "fuzz/harness.h"

#include "history/gdb.h"
#include "jobs/stack.h"
#include "review/stream.h"

enum { FRAMES, NAMES, GDB, KINDS };
enum { TICKS = 3 };

static rp_span printed;

bool __wrap_rp_program_run(const char *const *arguments, rp_buffer *output, rp_error *error);
rp_program *__wrap_rp_reference_open(const char *program, const rp_runtime *runtime,
                                     const char *const *command, rp_error *error);
bool __wrap_rp_program_read(rp_program *program, size_t size, rp_buffer *output);
bool __wrap_rp_program_close(rp_program *program, rp_error *error);
uint64_t __wrap_rp_module_base(const char *path);
bool __wrap_rp_process_add_own_start(const rp_strings *ending, rp_strings *words);

bool __wrap_rp_program_run(const char *const *arguments, rp_buffer *output, rp_error *error) {
    (void)arguments, (void)error;
    rp_buffer_assign(output, printed.bytes, printed.size);
    return true;
}

rp_program *__wrap_rp_reference_open(const char *program, const rp_runtime *runtime,
                                     const char *const *command, rp_error *error) {
    (void)program, (void)runtime, (void)command, (void)error;
    return (rp_program *)&printed;
}

bool __wrap_rp_program_read(rp_program *program, size_t size, rp_buffer *output) {
    (void)program;
    const rp_span next = rp_span_take(&printed, size);
    rp_buffer_assign(output, next.bytes, next.size);
    return !next.overrun;
}

bool __wrap_rp_program_close(rp_program *program, rp_error *error) {
    (void)program, (void)error;
    return true;
}

uint64_t __wrap_rp_module_base(const char *path) {
    return strlen(path);
}

bool __wrap_rp_process_add_own_start(const rp_strings *ending, rp_strings *words) {
    (void)ending, (void)words;
    return true;
}

static const rp_demo *any_demo(void) {
    static rp_demo *demo;
    rp_error error;
    if (demo == NULL) {
        demo = rp_demo_open(night_owl_runtime(), SOURCE_FOLDER "/goldens/coin-win/0001", &error);
        require(demo != NULL, error.message);
    }
    return demo;
}

static void add_frames(bool indexed) {
    rp_session *session = rp_allocate(1, sizeof *session);
    rp_image last = {0};
    rp_buffer stream = {0};
    session->frame = rp_image_new(2, 3, indexed);
    rp_buffer_add(&session->sound.encoded, "\0\0\0\0its hash\1\0\2\0\3\0\4\0\5\0\6\0", 24);
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        rp_image_resize(&session->frame, 2 + tick / 2, 3);
        *(uint8_t *)session->frame.pixels = session->frame.palette[0][0] = tick > 0;
        rp_stream_add(&last, session, tick, &stream);
    }
    add_seed((uint8_t[]){FRAMES}, 1, rp_span_of(&stream));
    rp_buffer_free(&stream);
    rp_image_free(&last);
    rp_image_free(&session->frame);
    rp_tick_sound_free(&session->sound);
    free(session);
}

void add_seeds(void) {
    add_frames(true);
    add_frames(false);
    rp_buffer crash = {0};
    const rp_backtrace trace = {{{0, 16}, {1, 32}}, 2, {"", "libgame.so"}};
    rp_buffer_add(&crash, &trace, sizeof trace);
    rp_buffer_add_text(&crash, "0x10\nbet\n./game.c:4 (discriminator 2)\nplay\n??:?\n0x20\n"
                               "rp_session_step\nsession.c:0\n");
    add_seed((uint8_t[]){NAMES}, 1, rp_span_of(&crash));
    rp_buffer_free(&crash);
    add_text_seed(GDB, "reprise: a write\n#0  __memset () at a.S:1\n#1  pay (...) at wallet.c:42\n"
                       "#2  tick ()\nreprise: watched\n");
}

static void try_frames(void) {
    rp_stream stream = rp_stream_open("reference", any_demo(), 0, TICKS);
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        rp_stream_seek(&stream, any_demo(), tick);
        rp_tick_sound sound = {0};
        if (stream.program != NULL) {
            rp_buffer_assign(&sound.encoded, stream.sound.bytes, stream.sound.size);
            rp_tick_sound_decode(&sound);
            json_decref(rp_sound_print(stream.sound));
        }
        rp_tick_sound_free(&sound);
    }
    rp_stream_close(&stream);
}

static void tell(const rp_stack *stack) {
    rp_strings lines = {0};
    rp_stack_tell(stack, "", &lines);
    rp_strings_free(&lines);
}

static void try_names(void) {
    rp_backtrace trace;
    if (printed.size >= sizeof trace) {
        RP_TAKE_INTO(&printed, trace);
        const rp_stack stack = rp_stack_of(&trace);
        tell(&stack);
    }
}

static void try_gdb(void) {
    const rp_path scratch = scratch_path("gdb");
    const rp_gdb gdb = {.demo = any_demo(), .scratch = scratch.text};
    rp_write write = {0};
    if (rp_gdb_watch(&gdb, &(rp_blame){0}, &write, RP_UNTOLD)) {
        tell(&write.stack);
    }
}

void try_input(rp_span input) {
    static void (*const tries[KINDS])(void) = {try_frames, try_names, try_gdb};
    const size_t kind = rp_span_take_number(&input, 1) % KINDS;
    printed = input;
    tries[kind]();
}
