#include "check/survey.h"

#include "check/split.h"
#include "core/memory.h"
#include "demo/names.h"

#include <stdlib.h>
#include <string.h>

typedef struct outcome {
    rp_verdict verdict;
    uint32_t demo;
} outcome;

/* The findings of one case, which are told together once its jobs are done. */
typedef struct group {
    const rp_case *source;
    const rp_resident *residents;
    rp_finding *findings;
    size_t count;
    size_t jobs_left;
    outcome *script;
} group;

typedef struct job {
    group *owner;
    size_t demo; /* the case's count of demos stands for its script */
} job;

typedef struct surveyor {
    rp_survey *survey;
    group *groups;
    size_t group_count, groups_told;
    job *jobs;
    size_t job_count;
    uint64_t ticks, ticks_done;
} surveyor;

static void work(void *context, size_t index, void *result) {
    const surveyor *surveying = context;
    const rp_survey *survey = surveying->survey;
    const job *task = &surveying->jobs[index];
    const rp_case *source = task->owner->source;
    outcome *found = result;
    if (survey->breakdown != NULL) {
        rp_verdict_fail(&found->verdict, survey->breakdown);
    } else if (task->demo < source->demos.count) {
        rp_verify_demo(survey->runtime, source->demos.items[task->demo], &survey->options,
                       &found->verdict);
    } else {
        rp_verify_script(survey->runtime, source, &survey->options, &found->verdict, &found->demo);
    }
}

static void merge_script(group *done) {
    const rp_verdict *script = &done->script->verdict;
    const size_t at = done->script->demo < done->count ? done->script->demo : done->count - 1;
    rp_verdict *verdict = &done->findings[at].verdict;
    /* What is wrong with a demo itself comes first: the script's trouble most likely follows from
     * it. */
    bool explained = false;
    for (size_t i = 0; i <= at && done->source->demos.count > 0; i++) {
        explained = explained || rp_result_is_failure(done->findings[i].verdict.result);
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
        rp_verdict *verdict = &done->findings[i].verdict;
        if (done->residents[i].broken_with == NULL) {
            continue;
        }
        rp_error error;
        rp_error_set(&error, RP_BAD_INPUT,
                     "%s/" RP_BEFORE_FILE ": it is not the " RP_AFTER_FILE " of its parent, %s",
                     done->findings[i].path, done->residents[i].broken_with);
        if (rp_result_is_failure(verdict->result)) {
            rp_warn(&verdict->warnings, "%s", error.message);
        } else {
            rp_verdict_fail(verdict, &error);
        }
    }
    if (done->script != NULL) {
        merge_script(done);
        free(done->script);
        done->script = NULL;
    }
}

static void tell_completed(surveyor *surveying) {
    const rp_survey *survey = surveying->survey;
    while (surveying->groups_told < surveying->group_count &&
           surveying->groups[surveying->groups_told].jobs_left == 0) {
        group *next = &surveying->groups[surveying->groups_told++];
        complete(next);
        for (size_t i = 0; survey->found != NULL && i < next->count; i++) {
            survey->found(survey->context, &next->findings[i]);
        }
    }
}

static void done(void *context, size_t index, const rp_fate *fate, void *result) {
    surveyor *surveying = context;
    const job *task = &surveying->jobs[index];
    outcome *found = result;
    rp_verdict_settle(&found->verdict, fate, surveying->survey->runtime->game.tick_rate);
    if (task->demo < task->owner->source->demos.count) {
        task->owner->findings[task->demo].verdict = found->verdict;
        surveying->ticks_done += task->owner->residents[task->demo].ticks;
    } else {
        task->owner->script = rp_allocate(1, sizeof *found);
        *task->owner->script = *found;
    }
    task->owner->jobs_left--;
    tell_completed(surveying);
}

static void waiting(void *context, uint64_t ticks_under_way) {
    const surveyor *surveying = context;
    const rp_survey *survey = surveying->survey;
    const uint64_t ticks = surveying->ticks_done + ticks_under_way;
    if (survey->progress != NULL) {
        survey->progress(survey->context, ticks < surveying->ticks ? ticks : surveying->ticks,
                         surveying->ticks);
    }
}

/* Does the jobs of long demos that match, with all workers on each, and leaves the other jobs. */
static void split_long_demos(surveyor *surveying) {
    const rp_survey *survey = surveying->survey;
    const rp_split split = {survey->runtime,  &survey->options, survey->workers, survey->patience,
                            surveying->ticks, waiting,          surveying};
    outcome *found = rp_allocate(1, sizeof *found);
    size_t left = 0;
    for (size_t i = 0; i < surveying->job_count; i++) {
        const job task = surveying->jobs[i];
        const rp_strings *demos = &task.owner->source->demos;
        if (task.demo < demos->count &&
            rp_split_verify(&split, demos->items[task.demo], task.owner->residents[task.demo].ticks,
                            &found->verdict)) {
            done(surveying, i, &(rp_fate){RP_FATE_DONE}, found);
        } else {
            surveying->jobs[left++] = task;
        }
    }
    surveying->job_count = left;
    free(found);
}

static void add_group(surveyor *surveying, const rp_case *source, const rp_resident *residents) {
    rp_survey *survey = surveying->survey;
    const size_t demos = source->demos.count;
    group *added = &surveying->groups[surveying->group_count++];
    *added = (group){source, residents, survey->findings + survey->count, demos > 0 ? demos : 1,
                     demos + source->scripted};
    survey->count += added->count;
    for (size_t i = 0; i < added->count; i++) {
        added->findings[i].path = demos > 0 ? source->demos.items[i] : source->path;
        added->findings[i].owner = source;
        surveying->ticks += demos > 0 ? residents[i].ticks : 0;
    }
    for (size_t i = 0; i < added->jobs_left; i++) {
        *RP_PUSH(surveying->jobs, surveying->job_count) = (job){added, i};
    }
    if (source->fault != NULL) {
        rp_verdict_fail(&added->findings[0].verdict, source->fault);
    }
}

bool rp_survey_run(rp_survey *survey, rp_error *error) {
    const rp_corpus *corpus = survey->corpus;
    rp_resident *residents = rp_census_take(survey->runtime, corpus);
    bool *chosen = rp_allocate(corpus->count, sizeof *chosen);
    rp_census_choose(corpus, residents, survey->shard, chosen);
    size_t room = 0;
    for (size_t i = 0; i < corpus->count; i++) {
        room += corpus->cases[i].demos.count > 0 ? corpus->cases[i].demos.count : 1;
    }
    survey->findings = rp_allocate(room, sizeof *survey->findings);
    surveyor surveying = {survey, rp_allocate(corpus->count, sizeof(group))};
    for (size_t i = 0, resident = 0; i < corpus->count;
         resident += corpus->cases[i++].demos.count) {
        if (chosen[i]) {
            add_group(&surveying, &corpus->cases[i], residents + resident);
        }
    }
    if (survey->breakdown == NULL) {
        split_long_demos(&surveying);
    }
    const rp_pool pool = {surveying.job_count,
                          survey->workers,
                          survey->patience,
                          &surveying,
                          survey->runtime,
                          work,
                          sizeof(outcome),
                          done,
                          waiting};
    tell_completed(&surveying);
    const bool ran = rp_pool_run(&pool, error);
    for (size_t i = 0; i < surveying.group_count; i++) {
        free(surveying.groups[i].script);
    }
    free(surveying.jobs);
    free(surveying.groups);
    free(chosen);
    free(residents);
    return ran;
}

rp_status rp_finding_status(const rp_finding *finding) {
    return finding->owner->fault != NULL ? finding->owner->fault->status
                                         : rp_result_status(finding->verdict.result);
}
