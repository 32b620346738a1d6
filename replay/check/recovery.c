#include "check/recovery.h"

#include "capture/hash.h"
#include "check/verify.h"
#include "demo/names.h"
#include "demo/perform.h"

enum { MOST_LOOKED_AT = 100 };

typedef struct task {
    const rp_runtime *runtime;
    const rp_profile *profile;
    const rp_recovery *recovery;
    rp_digest head; /* that of the demo itself, if it is finished */
} task;

/* A first demo and a save that was copied in both have no parent, so the profile must match too. */
static bool goes_on_from(const rp_manifest *manifest, const rp_profile *profile) {
    const rp_buffer *save = &profile->saves.files[0];
    uint64_t before = 0;
    return manifest->parent == profile->head &&
           rp_manifest_file(manifest, RP_BEFORE_FILE, &before) &&
           before == rp_hash(save->bytes, save->size, 0);
}

/* The newest demo that goes on from the save, or failing that, a newest one that was cut short.
 * It may lie before the demo that made the save, if that one is a restored copy. */
static void find_demo(const rp_profile *profile, rp_recovery *recovery) {
    const rp_path folder = rp_profile_demos(profile);
    rp_strings names;
    rp_error ignored;
    rp_folder_list(folder.text, &names, &ignored);
    for (size_t i = names.count, seen = 0; i-- > 0 && seen < MOST_LOOKED_AT;) {
        const rp_path path = rp_path_join(folder.text, names.items[i]);
        rp_manifest manifest;
        if (rp_profile_demo_number(names.items[i]) == 0 ||
            !rp_manifest_load(profile->runtime, path.text, &manifest, &ignored)) {
            continue;
        }
        const bool finished = manifest.ended != RP_PLAYING;
        const bool follows = goes_on_from(&manifest, profile);
        rp_manifest_free(&manifest);
        if (follows || (seen++ == 0 && !finished)) {
            *recovery = (rp_recovery){path, .finished = finished};
        }
        if (follows) {
            break;
        }
    }
    rp_strings_free(&names);
}

static bool starts_from(const rp_demo *demo, const rp_profile *profile) {
    bool same = goes_on_from(&demo->manifest, profile);
    for (uint32_t key = 0; key < profile->runtime->key_count; key++) {
        const rp_span snapshot = rp_span_of(&demo->saves.files[key]);
        same = same && (snapshot.size == 0 ||
                        rp_span_equal(snapshot, rp_span_of(&profile->saves.files[key])));
    }
    return same;
}

static void check(void *context, size_t job, void *result) {
    (void)job;
    const task *asked = context;
    rp_verdict *verdict = result;
    rp_error error;
    rp_demo *demo = rp_demo_open(asked->runtime, asked->recovery->demo.text, &error);
    if (demo == NULL || !(starts_from(demo, asked->profile) ||
                          RP_FAIL(&error, RP_BAD_INPUT, "the profile has moved on since"))) {
        rp_verdict_fail(verdict, &error);
    } else {
        rp_verify_demo(asked->runtime, demo->path.text, &(rp_verify_options){.hashed_only = true},
                       verdict);
    }
    rp_demo_close(demo);
}

rp_recovery rp_recovery_find(rp_runtime *runtime, const rp_profile *profile, uint32_t patience) {
    rp_recovery recovery = {0};
    find_demo(profile, &recovery);
    task asked = {runtime, profile, &recovery};
    const rp_pool pool = {.patience = patience,
                          .context = &asked,
                          .runtime = runtime,
                          .work = check,
                          .result_size = sizeof(rp_verdict)};
    rp_verdict verdict;
    rp_fate fate;
    if (recovery.demo.text[0] == '\0' ||
        !rp_pool_run_one(pool, &fate, &verdict, &recovery.obstacle)) {
        return recovery;
    }
    rp_verdict_settle(&verdict, &fate, runtime->game.tick_rate);
    const bool verifies = verdict.result == RP_RESULT_OK || verdict.result == RP_RESULT_UNFINISHED;
    recovery.ticks = verdict.ticks;
    recovery.possible = verifies && verdict.ticks > 0;
    rp_error_set(&recovery.obstacle, RP_BAD_INPUT, "%s",
                 verifies ? "it holds no whole tick"
                 : verdict.result == RP_RESULT_DIVERGED
                     ? "this build does not replay it the same way"
                     : verdict.message);
    return recovery;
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
    plan.saves = &asked->profile->saves; /* with the keys that the demo never touched */
    plan.place = asked->recovery->finished ? NULL : draft_of_copy;
    plan.ended = commit;
    plan.context = asked;
    asked->head = demo->manifest.digest;
    rp_run *run = rp_run_new(asked->runtime, &plan);
    if (rp_perform_demo(run, demo, asked->recovery->ticks, error) && rp_run_quit(run, error)) {
        error->status = RP_OK;
    }
    rp_run_free(run);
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
