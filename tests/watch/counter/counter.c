#include "counter/counter.h"

#include "demo/produce.h"

#include <signal.h>
#include <string.h>

enum { WIDTH = 16, HEIGHT = 8 };

typedef struct sparks {
    int32_t height;
} sparks;

typedef struct renamed {
    uint32_t ticks, total, extra;
} renamed;

rp_path counter_folder;
uint64_t counter_ticks_run;
static counter_build built;
static rp_runtime *runtime;

static const rp_field usual_fields[] = {RP_FIELD(counter, ticks), RP_FIELD(counter, total),
                                        RP_FIELD(counter, spare)};
static const rp_field renamed_fields[] = {RP_FIELD(renamed, ticks), RP_FIELD(renamed, total),
                                          RP_FIELD(renamed, extra)};
static const rp_field spark_fields[] = {RP_FIELD(sparks, height)};
static const rp_type types[] = {RP_TYPE(counter, usual_fields), RP_TYPE(renamed, renamed_fields)};
static const rp_type sparks_type = RP_TYPE(sparks, spark_fields);

static const rp_key profile_key = {"profile", &sparks_type};
static const rp_key other_key = {"other", &sparks_type};
static const rp_key *const keys[] = {&profile_key, &other_key, NULL};

static const rp_control controls[] = {
    {"add", "Right,pad:a"}, {"save", "S"},    {"die", "D"}, {"peek", "P"},
    {"replays", "R"},       {"options", "O"}, {NULL}};
static const rp_control axes[] = {{"turn", "pad:rightx"}, {NULL}};
static const char *const languages[] = {"en", "ru", NULL};
static const rp_setting settings[] = {
    {"language", RP_SETTING_CHOICE, languages}, {"level", .max = 9, .shortcut = true}, {NULL}};
static const rp_sound beep = RP_SOUND({RP_SQUARE, 0, 100, 50, 1000});
static const rp_sound boop = RP_SOUND({RP_SQUARE, 0, 100, 50, 999});

static void start(void *state, uint64_t seed, const rp_input *input, rp_store *store) {
    (void)state, (void)seed, (void)input, (void)store;
}

static uint32_t descend(const volatile uint32_t *above) {
    const volatile uint32_t depth = *above + 1;
    return depth == 0 ? 0 : descend(&depth) + depth;
}

static rp_outcome tick(void *state, const rp_input *input, rp_store *store, rp_cues *cues) {
    counter *now = state;
    const volatile counter_fault fault = now->ticks == built.tick ? built.fault : NO_FAULT;
    counter_ticks_run++;
    now->ticks++;
    now->total += rp_held(input, COUNTER_ADD) + (fault == MISCOUNTS ? 1000U : 0);
    now->spare = fault == OVERFLOWS_STACK ? descend(&now->spare) : 0;
    if (fault == CRASHES) {
        raise(SIGSEGV);
    }
    while (fault == HANGS) {
    }
    if (rp_pressed(input, COUNTER_PEEK)) {
        rp_store_read(store, &other_key, &(sparks){0});
    }
    const uint32_t kinds[] = {
        [COUNTER_ADD] = 1, [COUNTER_REPLAYS] = RP_CUE_REPLAYS, RP_CUE_OPTIONS};
    for (uint32_t control = 0; control <= COUNTER_OPTIONS; control++) {
        if (kinds[control] != 0 && rp_pressed(input, control)) {
            rp_cue_raise(cues, (rp_cue){kinds[control]});
        }
    }
    return rp_pressed(input, COUNTER_DIE) || fault == ENDS_EARLY ? RP_DIED
           : rp_pressed(input, COUNTER_SAVE)                     ? RP_SAVED
                                                                 : RP_PLAYING;
}

static void finish(void *state, rp_outcome ending, rp_store *store) {
    (void)ending;
    if (built.fault == MISSAVES || built.saves_ticks) {
        rp_store_write(store, &profile_key, &(sparks){(int32_t)((const counter *)state)->ticks});
    }
}

static void animate(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic) {
    (void)state, (void)cues;
    ((sparks *)effects)->height += rp_cosmetic_between(cosmetic, -3, 3);
}

static void draw(const rp_frame *frame, const void *state, const void *effects,
                 const void *const *packs) {
    (void)packs;
    const counter *now = state;
    const counter_fault fault = now->ticks == built.tick + 1 ? built.fault : NO_FAULT;
    if (fault == CRASHES_DRAWING) {
        abort();
    }
    uint32_t *pixels = frame->pixels;
    memset(pixels, fault == MISDRAWS ? 0x40 : 0x80, sizeof *pixels * WIDTH * HEIGHT);
    pixels[0] = now->total;
    pixels[1] = (uint32_t)((const sparks *)effects)->height;
}

static const rp_sound *sound(const void *state, const rp_cue *cue) {
    (void)state;
    assert_int_equal(cue->kind, 1);
    return built.fault == MISPLAYS ? &boop : &beep;
}

rp_guard counter_rebuild(counter_build build) {
    built = build;
    const rp_game game = {.id = "counter",
                          .version = build.version != NULL ? build.version : "1",
                          .width = WIDTH,
                          .height = HEIGHT,
                          .pixel_format = RP_XRGB8888,
                          .controls = controls,
                          .axes = axes,
                          .settings = settings,
                          .state = &types[build.schema],
                          .effects = &sparks_type,
                          .keys = keys,
                          .start = start,
                          .tick = tick,
                          .finish = finish,
                          .animate = animate,
                          .draw = draw,
                          .sound = sound};
    rp_error error;
    rp_runtime_free(runtime);
    runtime = rp_runtime_new(&game, &error);
    if (runtime == NULL) {
        fail_msg("%s", error.message);
    }
    return (rp_guard){runtime, 1};
}

rp_path counter_path(const char *name) {
    return rp_path_join(counter_folder.text, name);
}

void counter_write(const char *name, const char *text) {
    rp_error error;
    assert_true(rp_file_replace(counter_path(name).text,
                                (rp_span){(const uint8_t *)text, strlen(text)}, RP_CACHED, &error));
}

rp_strings counter_record(const char *name, const char *script) {
    rp_error error;
    rp_script reading;
    rp_produced produced = {0};
    const rp_path folder = counter_path(name);
    counter_write("input.txt", script);
    rp_file *file = rp_file_open(counter_path("input.txt").text, RP_LINKS_FOLLOWED, &error);
    if (!rp_folder_make(folder.text, &error) ||
        !rp_script_open(&reading, runtime, file, RP_SCRIPT, &error) ||
        !rp_produce_from_script(&reading, (rp_run_plan){.folder = folder.text}, &produced,
                                &error)) {
        fail_msg("%s", error.message);
    }
    rp_file_close(file);
    return produced.paths;
}

int counter_set_up(void **unused) {
    (void)unused;
    rp_error error;
    counter_folder = rp_folder_temporary_name();
    counter_rebuild((counter_build){NO_FAULT});
    return !rp_folder_make_private(counter_folder.text, &error);
}

int counter_tear_down(void **unused) {
    (void)unused;
    return !rp_remove(counter_folder.text);
}
