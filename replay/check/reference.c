#include "check/reference.h"

#include "base/json.h"
#include "format/pictures.h"

/* The items end in NULL. */
static rp_strings command_line(const char *program, const rp_runtime *runtime,
                               const char *const *command) {
    rp_strings words = {0};
    rp_strings after = {0};
    if (runtime->driver->command_words != NULL) {
        runtime->driver->command_words(runtime->driver_context, program, &words, &after);
    } else {
        rp_strings_add(&words, program);
    }
    for (; *command != NULL; command++) {
        rp_strings_add(&words, *command);
    }
    for (size_t i = 0; i < after.count; i++) {
        rp_strings_add(&words, after.items[i]);
    }
    rp_strings_free(&after);
    *RP_PUSH(words.items, words.count) = NULL;
    return words;
}

rp_program *rp_reference_open(const char *program, const rp_runtime *runtime,
                              const char *const *command, rp_error *error) {
    rp_strings words = command_line(program, runtime, command);
    rp_program *opened = rp_program_open((const char *const *)words.items, error);
    rp_strings_free(&words);
    return opened;
}

static bool run(const char *program, const rp_runtime *runtime, const char *const *command,
                rp_buffer *output, rp_error *error) {
    rp_strings words = command_line(program, runtime, command);
    const bool ran = rp_program_run((const char *const *)words.items, output, error);
    rp_strings_free(&words);
    return ran;
}

bool rp_reference_check(const char *program, const rp_runtime *runtime, rp_error *error) {
    rp_buffer output = {0};
    const bool ran = run(program, runtime, (const char *[]){"describe", NULL}, &output, error);
    json_t *description = ran ? rp_json_parse(rp_span_of(&output), RP_UNTOLD) : NULL;
    const char *id = json_string_value(json_object_get(description, "id"));
    const bool is_this_game = id != NULL && strcmp(id, runtime->game.id) == 0;
    json_decref(description);
    rp_buffer_free(&output);
    if (!is_this_game && (ran || error->status != RP_ENVIRONMENT)) {
        return RP_FAIL(error, RP_ENVIRONMENT, "%s: it is not a build of %s", program,
                       runtime->game.id);
    }
    return is_this_game;
}

bool rp_reference_passes(const char *program, const rp_runtime *runtime, const char *golden) {
    const rp_path path = rp_path_absolute(golden);
    /* An unmodified program may have nothing to compare but its frames. */
    const char *command[] = {"verify", path.text,
                             rp_runtime_is_process(runtime) ? NULL : "--state-only", NULL};
    rp_buffer output = {0};
    const bool passed = run(program, runtime, command, &output, RP_UNTOLD);
    rp_buffer_free(&output);
    return passed;
}

/* An answer is asked for only once `hashes` has shown that it will be the recorded one. */
static bool reproduces(const char *program, const rp_demo *demo, uint32_t tick, rp_channel channel,
                       rp_error *error) {
    const rp_path path = rp_path_absolute(demo->path.text);
    const rp_word at = rp_word_format("%u", tick);
    const char *arguments[] = {"hashes",
                               path.text,
                               "--from",
                               at.text,
                               "--to",
                               at.text,
                               channel == RP_CHANNEL_SOUND ? "--sound" : NULL,
                               NULL};
    rp_hashes recorded;
    rp_buffer output = {0};
    const bool ran = rp_hashes_read(&demo->hashes, tick, &recorded, error) &&
                     run(program, demo->runtime, arguments, &output, error);
    const bool same =
        ran && rp_span_contains(rp_span_of(&output), rp_word_hex(recorded.of[channel]).text);
    rp_buffer_free(&output);
    if (!ran) {
        return RP_FAIL_AT(error, "the reference cannot replay it");
    }
    if (!same) {
        return RP_FAIL(
            error, RP_BAD_INPUT,
            "the reference does not reproduce tick %u either; try the build that recorded it",
            tick);
    }
    return true;
}

/* Runs `state` or `shot`. */
static bool ask(const char *program, const rp_demo *demo, uint32_t tick, bool for_frame,
                rp_buffer *output, rp_error *error) {
    const rp_path path = rp_path_absolute(demo->path.text);
    const rp_word at = rp_word_format("%u", tick);
    return reproduces(program, demo, tick, for_frame ? RP_CHANNEL_FRAME : RP_CHANNEL_STATE,
                      error) &&
           run(program, demo->runtime,
               (const char *[]){for_frame ? "shot" : "state", path.text, "--tick", at.text,
                                for_frame ? "-o" : NULL, "-", NULL},
               output, error);
}

json_t *rp_reference_state(const char *program, const rp_demo *demo, uint32_t tick,
                           rp_error *error) {
    rp_buffer output = {0};
    json_t *state = ask(program, demo, tick, false, &output, error)
                        ? rp_json_parse(rp_span_of(&output), error)
                        : NULL;
    rp_buffer_free(&output);
    return state;
}

bool rp_reference_frame(const char *program, const rp_demo *demo, uint32_t tick, rp_image *frame,
                        rp_error *error) {
    rp_buffer output = {0};
    const bool got =
        ask(program, demo, tick, true, &output, error) &&
        rp_picture_decode("the reference's picture", rp_span_of(&output), frame, error);
    rp_buffer_free(&output);
    return got;
}

bool rp_reference_sound(const char *program, const rp_demo *demo, rp_stretch ticks, const char *wav,
                        rp_error *error) {
    const rp_path path = rp_path_absolute(demo->path.text);
    const rp_path target = rp_path_absolute(wav);
    const rp_word first = rp_word_format("%u", ticks.first);
    const rp_word last = rp_word_format("%u", ticks.last);
    rp_buffer output = {0};
    const bool made = reproduces(program, demo, ticks.first, RP_CHANNEL_SOUND, error) &&
                      run(program, demo->runtime,
                          (const char *[]){"export", path.text, "--from", first.text, "--to",
                                           last.text, "-o", target.text, NULL},
                          &output, error);
    rp_buffer_free(&output);
    return made;
}
