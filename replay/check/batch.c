#include "check/batch.h"

#include "check/split.h"
#include "format/layout.h"

/* The findings of one case, which are told together once its jobs are done. */
typedef struct group {
    const rp_case *source;
    const rp_index_entry *entries;
    rp_finding *findings;
    size_t count;
    size_t jobs_left;
    rp_verify_result *script;
} group;

typedef struct job {
    group *owner;
    size_t demo; /* the case's count of demos stands for its script */
} job;

typedef struct batch_run {
    rp_batch *batch;
    group *groups;
    size_t group_count, groups_told;
    job *jobs;
    size_t job_count;
    uint64_t ticks, ticks_done;
} batch_run;

static void describe(void *context, size_t index, rp_buffer *input) {
    const batch_run *running = context;
    const job *task = &running->jobs[index];
    const rp_case *source = task->owner->source;
    const bool is_demo = task->demo < source->demos.count;
    const rp_verify_input head = {running->batch->options,
                                  rp_path_of(is_demo ? source->demos.items[task->demo] : "")};
    rp_buffer_add(input, &head, sizeof head);
    if (!is_demo) {
        rp_case_write(source, input);
    }
}

/* Other pixels or sound cannot lead a script astray. */
static bool is_ok_but_for_outputs(const rp_verdict *verdict) {
    return verdict->result == RP_RESULT_OK ||
           (verdict->result == RP_RESULT_DIVERGED && !verdict->state_differs);
}

static void merge_script(group *done) {
    const rp_verdict *script = &done->script->verdict;
    const size_t at = done->script->demo < done->count ? done->script->demo : done->count - 1;
    rp_verdict *verdict = &done->findings[at].verdict;
    /* What is wrong with a demo itself comes first: the script's trouble most likely follows from
     * it. */
    bool explained = false;
    bool rules_hold = true;
    for (size_t i = 0; i <= at && done->source->demos.count > 0; i++) {
        const rp_verdict *own = &done->findings[i].verdict;
        explained = explained || rp_result_is_failure(own->result);
        rules_hold = rules_hold && is_ok_but_for_outputs(own);
    }
    /* A name that the game has lost trips up the script too. */
    const bool lost = verdict->result == RP_RESULT_INCOMPARABLE &&
                      (script->result == RP_RESULT_DAMAGED || verdict->compared == 0);
    if (explained || lost || script->result == RP_RESULT_OK) {
        if (verdict->frames.count > 0 && verdict->old_frame.text[0] == '\0') {
            verdict->old_frame = script->old_frame;
        }
        verdict->capture = script->capture;
        verdict->capture_tick = script->capture_tick;
        if (rules_hold && script->result == RP_RESULT_DAMAGED) {
            rp_warn(&verdict->warnings, "%s", script->message);
        }
        if (script->state_differs) {
            rp_warn(&verdict->warnings, "bless would refuse it: %s", script->message);
        }
        return;
    }
    const rp_verdict own = *verdict;
    *verdict = *script;
    verdict->ticks = own.ticks;
    verdict->warnings = own.warnings;
    verdict->compared = own.compared;
    verdict->old_frame = (rp_word){{0}}; /* the frames match, so it is the capture that changed */
    memcpy(verdict->unchecked, own.unchecked, sizeof own.unchecked);
    if (own.result == RP_RESULT_INCOMPARABLE) {
        rp_warn(&verdict->warnings, "%s", own.message);
    }
}

static void complete(group *done) {
    for (size_t i = 0; i < done->source->demos.count; i++) {
        rp_index_judge_parent(&done->entries[i], &done->findings[i].verdict);
    }
    if (done->script != NULL) {
        merge_script(done);
        free(done->script);
        done->script = NULL;
    }
}

static void tell_completed(batch_run *running) {
    const rp_batch *batch = running->batch;
    while (running->groups_told < running->group_count &&
           running->groups[running->groups_told].jobs_left == 0) {
        group *next = &running->groups[running->groups_told++];
        complete(next);
        for (size_t i = 0; batch->found != NULL && i < next->count; i++) {
            batch->found(batch->context, &next->findings[i]);
        }
    }
}

static void done(void *context, size_t index, const rp_worker_exit *end, void *result) {
    batch_run *running = context;
    const job *task = &running->jobs[index];
    rp_verify_result *found = result;
    rp_verdict_settle(&found->verdict, end);
    if (task->demo < task->owner->source->demos.count) {
        task->owner->findings[task->demo].verdict = found->verdict;
        running->ticks_done += task->owner->entries[task->demo].ticks;
    } else {
        task->owner->script = rp_allocate(1, sizeof *found);
        *task->owner->script = *found;
    }
    task->owner->jobs_left--;
    tell_completed(running);
}

static void waiting(void *context, uint64_t ticks_under_way) {
    const batch_run *running = context;
    const rp_batch *batch = running->batch;
    const uint64_t ticks = running->ticks_done + ticks_under_way;
    if (batch->progress != NULL) {
        batch->progress(batch->context, ticks < running->ticks ? ticks : running->ticks,
                        running->ticks);
    }
}

/* Does the jobs of long demos that match, with all workers on each, and leaves the other jobs.
 * After a breakdown, which is every verdict, it leaves none. */
static void do_jobs_outside_pool(batch_run *running) {
    const rp_batch *batch = running->batch;
    const rp_split split = {&batch->workers, &batch->options, running->ticks, waiting, running};
    rp_verify_result *found = rp_allocate(1, sizeof *found);
    size_t left = 0;
    for (size_t i = 0; i < running->job_count; i++) {
        const job task = running->jobs[i];
        const rp_strings *demos = &task.owner->source->demos;
        if (batch->breakdown != NULL) {
            rp_verdict_fail(&found->verdict, batch->breakdown);
            done(running, i, &(rp_worker_exit){RP_WORKER_DONE}, found);
        } else if (task.demo < demos->count &&
                   rp_split_verify(&split, demos->items[task.demo],
                                   task.owner->entries[task.demo].ticks, &found->verdict)) {
            done(running, i, &(rp_worker_exit){RP_WORKER_DONE}, found);
        } else {
            running->jobs[left++] = task;
        }
    }
    running->job_count = left;
    free(found);
}

static void add_group(batch_run *running, const rp_case *source, const rp_index_entry *entries) {
    rp_batch *batch = running->batch;
    const size_t demos = source->demos.count;
    group *added = &running->groups[running->group_count++];
    *added = (group){source, entries, batch->findings + batch->count, demos > 0 ? demos : 1,
                     demos + source->scripted};
    batch->count += added->count;
    for (size_t i = 0; i < added->count; i++) {
        added->findings[i].path = demos > 0 ? source->demos.items[i] : source->path;
        added->findings[i].owner = source;
        running->ticks += demos > 0 ? entries[i].ticks : 0;
    }
    for (size_t i = 0; i < added->jobs_left; i++) {
        *RP_PUSH(running->jobs, running->job_count) = (job){added, i};
    }
    if (source->fault != NULL) {
        rp_verdict_fail(&added->findings[0].verdict, source->fault);
    }
}

/* Never 0. */
static size_t findings_size(const rp_corpus *corpus) {
    size_t room = 1;
    for (size_t i = 0; i < corpus->count; i++) {
        room += corpus->cases[i].demos.count > 0 ? corpus->cases[i].demos.count : 1;
    }
    return room * sizeof(rp_finding);
}

bool rp_batch_run(rp_batch *batch, rp_error *error) {
    const rp_corpus *corpus = batch->corpus;
    rp_index_entry *entries = rp_index_read(batch->workers.runtime, corpus);
    bool *chosen = rp_allocate(corpus->count, sizeof *chosen);
    rp_index_choose(corpus, entries, batch->shard, chosen);
    batch->findings_size = findings_size(corpus);
    batch->findings = rp_uninherited_new(batch->findings_size);
    batch_run running = {batch, rp_allocate(corpus->count, sizeof(group))};
    for (size_t i = 0, entry_at = 0; i < corpus->count;
         entry_at += corpus->cases[i++].demos.count) {
        if (chosen[i]) {
            add_group(&running, &corpus->cases[i], entries + entry_at);
        }
    }
    do_jobs_outside_pool(&running);
    const rp_pool pool = {
        &batch->workers, &rp_verify_job, running.job_count, &running, describe, done, waiting};
    tell_completed(&running);
    const bool ran = rp_pool_run(&pool, error);
    for (size_t i = 0; i < running.group_count; i++) {
        free(running.groups[i].script);
    }
    free(running.jobs);
    free(running.groups);
    free(chosen);
    free(entries);
    return ran;
}

void rp_batch_free(rp_batch *batch) {
    if (batch->findings != NULL) {
        rp_uninherited_free(batch->findings, batch->findings_size);
    }
}

rp_status rp_finding_status(const rp_finding *finding) {
    return finding->owner->fault != NULL ? finding->owner->fault->status
                                         : rp_result_status(finding->verdict.result);
}

rp_word rp_batch_tally(const rp_batch *batch) {
    static const rp_result order[] = {RP_RESULT_CRASHED,    RP_RESULT_DIVERGED,
                                      RP_RESULT_DAMAGED,    RP_RESULT_INCOMPARABLE,
                                      RP_RESULT_UNFINISHED, RP_RESULT_OK};
    rp_word tally = {{0}};
    for (size_t kind = 0; kind < RP_COUNT(order); kind++) {
        size_t count = 0;
        for (size_t i = 0; i < batch->count; i++) {
            count += batch->findings[i].verdict.result == order[kind];
        }
        if (count > 0) {
            RP_APPEND(tally.text, "%s%zu %s", tally.text[0] != '\0' ? ", " : "", count,
                      rp_result_names[order[kind]]);
        }
    }
    return batch->count > 0 ? tally : (rp_word){"this shard has no demo"};
}
