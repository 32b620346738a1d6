/* What the libFuzzer targets share. Every checksum and digest agrees in them.
 *
 * With REPRISE_SEEDS=FOLDER a target first replaces that folder with its seeds. To run an input
 * that failed, give the target its file. */
#pragma once

#include "platform/platform.h"
#include "record/perform.h"

/* Each target defines these two. */
void add_seeds(void);
void try_input(rp_span input);

/* A seed is a few bytes that choose how to use the rest, and then the rest. */
void add_seed(const uint8_t *choices, size_t choice_count, rp_span rest);
void add_text_seed(uint8_t choice, const char *text);
void add_file_seed(uint8_t choice, const char *path);

const rp_runtime *night_owl_runtime(void);

/* Aborts, which is how a target reports a fault. */
void require(bool holds, const char *what);

/* A refusal must be bad input, and name the file. */
void require_refusal(const rp_error *error, const char *path);

/* A name in a folder that is removed at exit. */
rp_path scratch_path(const char *name);

/* For what is about to be made. */
void require_within_scratch(const char *path);

rp_buffer read_file(const char *path);
void write_file(const char *path, rp_span contents);

rp_strings golden_scripts(void);

/* Runs every golden script, and shows the run to `visit` at each capture and at the end. */
typedef void run_visitor(rp_run *run);
void play_goldens(run_visitor *visit);

/* Plays on with generated input, drawing now and then, and ends the demo. */
void play_on(rp_session *session, uint64_t seed);

/* Gives one field in use a value within its range, which byte mutations seldom manage. */
void disturb(const rp_type *type, void *value, rp_random *dice);

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned int seed);
