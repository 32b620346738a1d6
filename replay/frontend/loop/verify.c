#include "check/batch.h"
#include "drivers/drivers.h"
#include "format/asset_packs.h"
#include "loop/events.h"
#include "loop/loop.h"
#include "platform/platform.h"

enum { TIMEOUT_SECONDS = 10 };

typedef struct verify_input {
    rp_path path, scratch;
} verify_input;

/* In a worker, since even loading the packs runs the game's code. */
static void run_job(const rp_workers *workers, rp_span input, void *result) {
    const verify_input *job = RP_JOB_TAKE(&input, verify_input);
    rp_error *gravest = result;
    rp_corpus corpus = {job->scratch};
    rp_path_pin_working_folder();
    rp_packs_load_installed(workers->runtime, RP_LOAD_AT_ONCE,
                            NULL); /* a demo names one that it misses */
    rp_corpus_add(&corpus, job->path.text);
    rp_batch batch = {*workers, &corpus};
    const bool ran = rp_batch_run(&batch, gravest);
    for (const rp_finding *at = batch.findings; ran && at < batch.findings + batch.count; at++) {
        if (rp_status_worse(gravest->status, rp_finding_status(at)) != gravest->status) {
            rp_error told;
            rp_tell_as_error(&workers->runtime->game, at->path, &at->verdict, &told);
            rp_error_set(gravest, rp_finding_status(at), "%s",
                         rp_corpus_shown(&corpus, told.message).text);
        }
    }
    rp_batch_free(&batch);
    rp_corpus_free(&corpus);
    rp_path_unpin_working_folder();
}

/* Without `fork` the job runs here, on the very instance that an open loop may be using. */
static rp_worker_exit run_beside_loop(const rp_workers *workers, const verify_input *input,
                                      rp_error *gravest) {
    static const rp_job_type type = {"verify path", sizeof(rp_error), run_job, true};
    const rp_opaque *shared = rp_process_can_fork() ? NULL : rp_loop_opaque_in_use();
    if (shared == NULL || shared->new_instance != NULL) {
        return rp_job_run(workers, &type, RP_SPAN_OF(*input), gravest);
    }
    uint8_t *saved = rp_allocate(shared->save_room, 1);
    const size_t size = shared->save(shared->instance, saved, shared->save_room);
    const rp_worker_exit end = rp_job_run(workers, &type, RP_SPAN_OF(*input), gravest);
    if (size == 0 || size > shared->save_room || !shared->load(shared->instance, saved, size)) {
        rp_error_set(gravest, RP_CRASHED, "the open loop's state could not be saved and loaded");
    }
    free(saved);
    return end;
}

bool rp_verify(const rp_game *game, const char *path, rp_error *error) {
    const rp_workers workers = {rp_runtime_new(game, error), rp_core_count(), TIMEOUT_SECONDS};
    if (workers.runtime == NULL) {
        return false;
    }
    verify_input input = {rp_path_format("%s", path), rp_folder_temporary_name()};
    rp_path_use_slashes(input.path.text);
    rp_error gravest;
    const rp_worker_exit end = run_beside_loop(&workers, &input, &gravest);
    rp_remove(input.scratch.text);
    rp_runtime_free(workers.runtime);
    if (end.kind == RP_WORKER_DONE && gravest.status == RP_OK) {
        return true;
    }
    *error = end.kind != RP_WORKER_DONE ? end.error : gravest;
    return false;
}
