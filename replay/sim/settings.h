/* What a demo opens with, and settings as people write them. */
#pragma once

#include "sim/runtime.h"

typedef struct rp_start_params {
    uint64_t seed, cosmetic_seed;
    int64_t settings[RP_MAX_SETTINGS];
    uint32_t given; /* one bit a setting that was named */
    uint64_t missing_packs;
    /* Run as format 1 did: opaque saves only for keyframes, and frames without `unscaled_hash`. */
    bool format_1;
} rp_start_params;

/* A pack that did not load is the setting "pack.NAME missing". */
#define RP_PACK_PREFIX "pack."

/* Every setting at its default, and the cosmetic seed that goes with `seed`. */
rp_start_params rp_start_params_new(const rp_runtime *runtime, uint64_t seed);
void rp_start_params_reseed(rp_start_params *params, uint64_t seed);

/* Makes them those that a new demo of this build records, wherever they came from. */
void rp_start_params_for_recording(rp_start_params *params, const rp_runtime *runtime);

/* Makes them those of the next demo, after one that ended with this input. */
void rp_start_params_follow(rp_start_params *params, const rp_runtime *runtime,
                            const rp_input *input);

/* Applies a setting or a pack's. Giving one twice, with two values, is an error. */
bool rp_start_params_set(rp_start_params *params, const rp_runtime *runtime, const char *name,
                         const char *value, rp_error *error);

/* Each finds a word among names and aliases, in any letter case, or gives -1. `spelling` is set to
 * the one that matched, or else to the word. */
int32_t rp_control_find(const rp_control *controls, const char *word, const char **spelling);
int32_t rp_setting_find(const rp_setting *settings, const char *word, const char **spelling);
int32_t rp_choice_find(const rp_setting *setting, const char *word, const char **spelling);

/* "NAME VALUE", as a build that had these very names would have logged them. */
rp_word rp_setting_spelling(const rp_runtime *runtime, const char *name, const char *value);

bool rp_setting_allows(const rp_setting *setting, int64_t value);

/* Reads a setting into an RP_EVENT_SET. */
bool rp_setting_parse(const rp_runtime *runtime, const char *name, const char *value,
                      rp_event *event, rp_error *error);

rp_word rp_setting_word(const rp_setting *setting, int64_t value);

/* "NAME VALUE", as this build logs them. */
rp_word rp_setting_pair(const rp_runtime *runtime, uint32_t setting, int64_t value);

/* The same from "KEY=VALUE". Any failure is one of usage. */
bool rp_start_params_set_pair(rp_start_params *params, const rp_runtime *runtime, const char *pair,
                              rp_error *error);
