#include "fuzz/harness.h"

#include "capture/hash.h"
#include "format/layout.h"
#include "format/start.h"

#include "rig/rig.h"
#include "search/input_generator.h"

#include <stdio.h>
#include <string.h>

enum { TICKS_PLAYED = 90 };

int LLVMFuzzerInitialize(const int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
bool __wrap_rp_checksums_agree(uint64_t stored, uint64_t computed);

static rp_path scratch, seeds;

bool __wrap_rp_checksums_agree(uint64_t stored, uint64_t computed) {
    (void)stored;
    (void)computed;
    return true;
}

const rp_runtime *night_owl_runtime(void) {
    return rig_runtime();
}

void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "FAILED: %s\n", what);
        abort();
    }
}

void require_refusal(const rp_error *error, const char *path) {
    require(error->status == RP_BAD_INPUT && strstr(error->message, path) != NULL, error->message);
}

rp_path scratch_path(const char *name) {
    return rp_path_join(scratch.text, name);
}

void require_within_scratch(const char *path) {
    require(rp_path_is_within(rp_path_absolute(path).text, rp_path_absolute(scratch.text).text),
            path);
}

rp_buffer read_file(const char *path) {
    rp_buffer contents = {0};
    rp_error error;
    require(rp_file_load(path, RP_LINKS_FOLLOWED, SIZE_MAX, "", &contents, &error), error.message);
    return contents;
}

void write_file(const char *path, rp_span contents) {
    rp_error error;
    rp_remove(path);
    require(rp_file_store(path, contents, &error), error.message);
}

void add_seed(const uint8_t *choices, size_t choice_count, rp_span rest) {
    rp_buffer seed = {0};
    rp_buffer_add(&seed, choices, choice_count);
    rp_buffer_add(&seed, rest.bytes, rest.size);
    const rp_word name = rp_word_hex(rp_hash(seed.bytes, seed.size, 0));
    write_file(rp_path_join(seeds.text, name.text).text, rp_span_of(&seed));
    rp_buffer_free(&seed);
}

void add_text_seed(uint8_t choice, const char *text) {
    add_seed(&choice, 1, rp_span_of_text(text));
}

void add_file_seed(uint8_t choice, const char *path) {
    rp_buffer contents = read_file(path);
    add_seed(&choice, 1, rp_span_of(&contents));
    rp_buffer_free(&contents);
}

rp_strings golden_scripts(void) {
    rp_strings cases;
    rp_strings scripts = {0};
    rp_error error;
    require(rp_folder_list(SOURCE_FOLDER "/goldens", &cases, &error), error.message);
    for (size_t i = 0; i < cases.count; i++) {
        const rp_path path =
            rp_path_format(SOURCE_FOLDER "/goldens/%s/" RP_SCRIPT_FILE, cases.items[i]);
        if (rp_exists(path.text)) {
            rp_strings_add(&scripts, path.text);
        }
    }
    rp_strings_free(&cases);
    return scripts;
}

typedef struct tour {
    run_visitor *visit;
    rp_run *run;
} tour;

static bool visit_capture(void *context, const char *name, const rp_run *run, rp_error *error) {
    (void)name;
    (void)run;
    (void)error;
    const tour *going = context;
    going->visit(going->run);
    return true;
}

void play_goldens(run_visitor *visit) {
    rp_strings scripts = golden_scripts();
    for (size_t i = 0; i < scripts.count; i++) {
        rp_error error;
        rp_script script;
        rp_file *file = rp_file_open(scripts.items[i], RP_LINKS_FOLLOWED, &error);
        require(file != NULL && rp_script_open(&script, rig_runtime(), file, RP_SCRIPT, &error),
                error.message);
        rp_saves saves = {0};
        require(rp_start_load(rig_runtime(), rp_path_parent(scripts.items[i]).text, &saves, &error),
                error.message);
        tour going = {visit, rp_run_new(rig_runtime(),
                                        &(rp_run_plan){script.params, &saves, .undrawn = true})};
        rp_saves_free(&saves);

        rp_performance performance = {visit_capture, &going};
        require(rp_perform_script(going.run, &script, &performance, &error), error.message);
        visit(going.run);
        rp_run_free(going.run);
        rp_file_close(file);
    }
    rp_strings_free(&scripts);
}

void play_on(rp_session *session, uint64_t seed) {
    rp_input_generator generator = rp_input_generator_new(session->runtime, seed, 0);
    rp_events events;
    rp_error error;
    bool going = true;
    for (uint32_t tick = 0; going && tick <= TICKS_PLAYED && session->outcome == RP_PLAYING;
         tick++) {
        if (tick == 0 || tick == 1 + seed % TICKS_PLAYED) {
            rp_session_draw(session);
        }
        rp_input_generator_play(&generator, &events);
        going = rp_session_step(session, events.items, events.count, &error);
    }
    rp_session_finish(session, &error);
}

/* One place is drawn from all that are offered, each as likely as the next. */
typedef struct lottery {
    rp_random *dice;
    uint32_t offered;
    uint8_t *at;
    size_t size;
    int64_t low, high;
} lottery;

static void offer(lottery *draw, void *at, size_t size, int64_t low, int64_t high) {
    if (rp_random_below(draw->dice, ++draw->offered) == 0) {
        *draw = (lottery){draw->dice, draw->offered, at, size, low, high};
    }
}

static void offer_number(lottery *draw, const rp_field *field, uint8_t *at) {
    const int64_t half = INT64_MAX >> (64 - 8 * field->size);
    if (field->names != NULL) {
        offer(draw, at, field->size, 0, rp_names_count(field->names) - 1);
    } else if (field->kind == RP_KIND_BOOL) {
        offer(draw, at, field->size, 0, 1);
    } else if (field->min != 0 || field->max != 0) {
        offer(draw, at, field->size, field->min, field->max);
    } else if (field->kind == RP_KIND_SIGNED) {
        offer(draw, at, field->size, -half - 1, half);
    } else {
        offer(draw, at, field->size, 0, -1);
    }
}

static void offer_fields(lottery *draw, const rp_type *type, uint8_t *value) {
    for (const rp_field *listed = type->fields; listed < type->fields + type->field_count;
         listed++) {
        const bool is_union = listed->kind == RP_KIND_UNION;
        const rp_field *field = is_union ? rp_union_arm(type, listed, value) : listed;
        uint8_t *owner = is_union ? value + listed->offset : value;
        if (field == NULL || field->type == &rp_random_type) {
            continue;
        }
        if (field->length_size > 0) {
            offer(draw, owner + field->length_offset, field->length_size, 0, (int64_t)field->count);
        }
        const uint32_t element =
            rp_random_below(draw->dice, (uint32_t)rp_field_length(field, owner));
        uint8_t *at = owner + field->offset + element * field->size;
        if (field->type != NULL) {
            offer_fields(draw, field->type, at);
        } else {
            offer_number(draw, field, at);
        }
    }
}

void disturb(const rp_type *type, void *value, rp_random *dice) {
    lottery draw = {dice};
    offer_fields(&draw, type, value);
    if (draw.at == NULL) {
        return;
    }
    const uint64_t low = (uint64_t)draw.low;
    const uint64_t span = (uint64_t)draw.high - low;
    const uint64_t any = rp_random_next(dice);
    const uint64_t picks[] = {low, low + span, low + (span < any ? any % (span + 1) : any),
                              rp_bits_load(draw.at, draw.size) + 1};
    rp_bits_store(draw.at, draw.size, picks[rp_random_below(dice, 4)]);
}

static void remove_scratch(void) {
    rp_remove(scratch.text);
}

int LLVMFuzzerInitialize(const int *count, char ***arguments) {
    (void)count;
    (void)arguments;
    rp_error error;
    scratch = rp_folder_temporary_name();
    require(rp_folder_make_private(scratch.text, &error), error.message);
    atexit(remove_scratch);
    const char *folder = getenv("REPRISE_SEEDS");
    if (folder != NULL) {
        seeds = rp_path_of(folder);
        require(rp_remove(folder) && rp_folder_make_private(folder, &error), folder);
        add_seeds();
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    try_input((rp_span){bytes, size});
    return 0;
}
