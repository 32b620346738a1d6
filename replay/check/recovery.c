#include "check/recovery.h"

#include "check/verify.h"
#include "core/memory.h"
#include "core/save.h"
#include "demo/names.h"
#include "demo/perform.h"

#include <stdlib.h>

enum { MOST_LOOKED_AT = 100 };

typedef struct task {
    const rp_runtime *runtime;
    const rp_profile *profile;
    const rp_recovery *recovery;
    rp_digest head; /* that of the demo itself, if it is finished */
} task;

typedef struct recent {
    char *path;
    rp_digest digest, parent;
    bool finished;
    bool led_to_save;
} recent;

/* The newest demos, newest first. */
typedef struct history {
    recent items[MOST_LOOKED_AT];
    size_t count;
} history;

static void read_history(const rp_profile *profile, history *past) {
    const rp_path folder = rp_profile_demos(profile);
    rp_strings names;
    rp_error ignored;
    rp_folder_list(folder.text, &names, &ignored);
    for (size_t i = names.count; i-- > 0 && past->count < MOST_LOOKED_AT;) {
        const rp_path path = rp_path_join(folder.text, names.items[i]);
        rp_manifest manifest;
        if (rp_profile_demo_number(names.items[i]) != 0 &&
            rp_manifest_load(profile->runtime, path.text, &manifest, &ignored)) {
            past->items[past->count++] = (recent){rp_duplicate(path.text), manifest.digest,
                                                  manifest.parent, manifest.ended != RP_PLAYING};
            rp_manifest_free(&manifest);
        }
    }
    rp_strings_free(&names);
}

/* A restored copy lies after the demos that followed from it, so order does not tell. */
static void mark_ancestors(history *past, rp_digest digest) {
    for (recent *demo = past->items; demo < past->items + past->count; demo++) {
        if (demo->digest == digest && !demo->led_to_save) {
            demo->led_to_save = true;
            mark_ancestors(past, demo->parent);
        }
    }
}

/* Whether it began at the save, or at one on the way to it. */
static bool branches_off(const history *past, const recent *demo, rp_digest head) {
    bool branches = demo->parent == head;
    for (const recent *other = past->items; other < past->items + past->count; other++) {
        branches = branches || (other->led_to_save && other->parent == demo->parent);
    }
    return branches && !demo->led_to_save;
}

/* By value, as a session in which nothing happens may still write its keys again. */
static bool is_unchanged(const rp_profile *profile, uint32_t key, rp_span file) {
    return key >= profile->runtime->key_count ||
           rp_saves_alike(file, rp_span_of(&profile->saves.files[key]),
                          profile->runtime->game.keys[key]->type);
}

/* A quick test, which spares most demos a worker. One that cannot be read is left to that. */
static bool may_start_from_save(const rp_profile *profile, const char *demo) {
    rp_buffer file = {0};
    rp_error ignored;
    const bool may = !rp_file_load(rp_path_join(demo, RP_BEFORE_FILE).text, RP_LINKS_REFUSED,
                                   RP_SAVE_MAX_SIZE, "snapshot size", &file, &ignored) ||
                     is_unchanged(profile, 0, rp_span_of(&file));
    rp_buffer_free(&file);
    return may;
}

static bool has_only_saved_values(const rp_profile *profile, const rp_saves *saves) {
    bool same = true;
    for (uint32_t key = 0; same && key < profile->runtime->key_count; key++) {
        same = saves->files[key].size == 0 ||
               is_unchanged(profile, key, rp_span_of(&saves->files[key]));
    }
    return same;
}

/* The demo's own snapshots, and the profile's keys that it never touched. */
static rp_saves starting_saves(const rp_demo *demo, const rp_profile *profile) {
    rp_saves saves = {0};
    rp_saves_copy(&saves, &profile->saves);
    for (uint32_t key = 0; key < RP_MAX_KEYS; key++) {
        const rp_buffer *snapshot = &demo->saves.files[key];
        if (snapshot->size > 0) {
            rp_buffer_assign(&saves.files[key], snapshot->bytes, snapshot->size);
        }
    }
    return saves;
}

static bool has_progress(const rp_demo *demo, const rp_profile *profile, uint32_t ticks,
                         rp_error *error) {
    rp_run_plan plan = rp_plan_from_demo(demo);
    plan.undrawn = true;
    rp_saves saves = starting_saves(demo, profile);
    plan.saves = &saves;
    rp_run *run = rp_run_new(demo->runtime, &plan);
    const bool has = rp_perform_demo(run, demo, ticks, error) && rp_run_quit(run, error) &&
                     (!has_only_saved_values(profile, &run->saves) ||
                      RP_FAIL(error, RP_BAD_INPUT, "it holds nothing that is not in your save"));
    rp_run_free(run);
    rp_saves_free(&saves);
    return has;
}

/* Progress is state alone, so an update may have changed any pixel or sound. */
static bool can_restore(const rp_demo *demo, const rp_profile *profile, rp_recovery *found) {
    if (!has_only_saved_values(profile, &demo->saves)) {
        return RP_FAIL(&found->obstacle, RP_BAD_INPUT, "the profile has moved on since");
    }
    const rp_verify_options options = {
        .state_only = true, .checking = RP_CHECK_NEVER, .hashed_only = true};
    rp_verdict verdict = {0};
    rp_verify_demo(demo->runtime, demo->path.text, &options, &verdict);
    found->ticks = verdict.ticks;
    if (verdict.result == RP_RESULT_DIVERGED) {
        return RP_FAIL(&found->obstacle, RP_BAD_INPUT,
                       "this build does not replay it the same way");
    }
    if (verdict.result != RP_RESULT_OK && verdict.result != RP_RESULT_UNFINISHED) {
        return RP_FAIL(&found->obstacle, RP_BAD_INPUT, "%s", verdict.message);
    }
    if (verdict.ticks == 0) {
        return RP_FAIL(&found->obstacle, RP_BAD_INPUT, "it holds no whole tick");
    }
    return has_progress(demo, profile, verdict.ticks, &found->obstacle);
}

static void check(void *context, size_t job, void *result) {
    (void)job;
    const task *asked = context;
    rp_recovery *found = result;
    *found = *asked->recovery;
    rp_demo *demo = rp_demo_open(asked->runtime, found->demo.text, &found->obstacle);
    found->possible = demo != NULL && can_restore(demo, asked->profile, found);
    rp_demo_close(demo);
}

static rp_recovery try_demo(rp_runtime *runtime, const rp_profile *profile, const recent *demo,
                            uint32_t patience) {
    rp_recovery named = {rp_path_of(demo->path), .finished = demo->finished};
    task asked = {runtime, profile, &named};
    const rp_pool pool = {.patience = patience,
                          .context = &asked,
                          .runtime = runtime,
                          .work = check,
                          .result_size = sizeof named};
    rp_recovery found;
    rp_fate fate;
    if (!rp_pool_run_one(pool, &fate, &found, &named.obstacle)) {
        return named;
    }
    if (fate.kind != RP_FATE_DONE) {
        rp_fate_report(&fate, runtime->game.tick_rate, &named.obstacle);
        return named;
    }
    return found;
}

rp_recovery rp_recovery_find(rp_runtime *runtime, const rp_profile *profile, uint32_t patience) {
    history past = {.count = 0};
    read_history(profile, &past);
    mark_ancestors(&past, profile->head);
    rp_recovery best = {0};
    for (const recent *demo = past.items; demo < past.items + past.count && !best.possible;
         demo++) {
        /* The player hears why not only of the last game, and not at every start. */
        const bool is_news =
            demo == past.items && (!demo->finished || demo->parent == profile->head);
        if (branches_off(&past, demo, profile->head) && may_start_from_save(profile, demo->path)) {
            const rp_recovery tried = try_demo(runtime, profile, demo, patience);
            best = tried.possible || is_news ? tried : best;
        } else if (is_news && !demo->led_to_save) {
            best = (rp_recovery){rp_path_of(demo->path), .finished = demo->finished};
            rp_error_set(&best.obstacle, RP_BAD_INPUT, "the profile has moved on since");
        }
    }
    for (size_t i = 0; i < past.count; i++) {
        free(past.items[i].path);
    }
    return best;
}

/* Under a demo's name, half a copy would be offered in place of the whole original. */
static rp_path draft_of_copy(void *context) {
    return rp_path_join(rp_profile_demos(((const task *)context)->profile).text,
                        RP_DRAFT_PREFIX "restore");
}

static bool commit(void *context, const rp_run *run, const rp_seal *seal, rp_error *error) {
    const task *asked = context;
    const rp_profile *profile = asked->profile;
    if (asked->recovery->finished) {
        return rp_profile_commit(profile, &run->saves, asked->head, error);
    }
    return rp_seal_publish(seal, RP_SYNCED, error) &&
           rp_file_rename(seal->path.text, rp_profile_new_demo(profile).text, error) &&
           rp_file_sync(rp_profile_demos(profile).text, error) &&
           rp_profile_commit(profile, &run->saves, seal->digest, error);
}

static void replay(void *context, size_t job, void *result) {
    (void)job;
    task *asked = context;
    rp_error *error = result;
    rp_demo *demo = rp_demo_open(asked->runtime, asked->recovery->demo.text, error);
    if (demo == NULL) {
        return;
    }
    rp_run_plan plan = rp_plan_from_demo(demo);
    rp_saves saves = starting_saves(demo, asked->profile);
    plan.saves = &saves;
    plan.place = asked->recovery->finished ? NULL : draft_of_copy;
    plan.ended = commit;
    plan.context = asked;
    asked->head = demo->manifest.digest;
    rp_run *run = rp_run_new(asked->runtime, &plan);
    if (rp_perform_demo(run, demo, asked->recovery->ticks, error) && rp_run_quit(run, error)) {
        error->status = RP_OK;
    }
    rp_run_free(run);
    rp_saves_free(&saves);
    rp_demo_close(demo);
}

bool rp_recovery_apply(rp_runtime *runtime, rp_profile *profile, const rp_recovery *recovery,
                       uint32_t patience, rp_error *error) {
    task asked = {runtime, profile, recovery};
    const rp_pool pool = {.patience = patience,
                          .context = &asked,
                          .runtime = runtime,
                          .work = replay,
                          .result_size = sizeof *error};
    rp_fate fate;
    rp_error outcome;
    rp_remove(draft_of_copy(&asked).text);
    if (!rp_pool_run_one(pool, &fate, &outcome, error)) {
        return false;
    }
    rp_remove(draft_of_copy(&asked).text);
    if (fate.kind != RP_FATE_DONE) {
        rp_fate_report(&fate, runtime->game.tick_rate, &outcome);
    }
    if (!rp_profile_load(profile, error)) {
        return false;
    }
    *error = outcome;
    return outcome.status == RP_OK;
}
