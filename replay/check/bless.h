/* Making a golden case anew from its inputs. It is recorded as a draft beside the old one, the
 * draft is verified, and then only what differs is replaced. */
#pragma once

#include "format/corpus.h"
#include "format/demo.h"
#include "jobs/job.h"

/* A new name for the case's draft, on the same file system. */
rp_path rp_bless_draft_name(const rp_case *golden);

/* Records a case into a new folder, which then holds a case itself. The input goes on with the
 * case. */
typedef struct rp_bless_input {
    rp_path draft;
    bool may_reseed;
} rp_bless_input;

typedef struct rp_bless_result {
    rp_error error;
    bool reseeded;
    uint64_t old_seed, new_seed;
} rp_bless_result;

extern const rp_job_type rp_bless_job;

typedef struct rp_draft {
    const char *folder;
    bool reseeded; /* so its script replaces the case's */
    bool dry;
} rp_draft;

/* Counts the files and demos that differ from the draft's, and unless `dry`, replaces them. It
 * changes nothing if that would lose something that bless did not make. */
bool rp_bless_adopt(const rp_runtime *runtime, const rp_case *golden, const rp_draft *draft,
                    uint32_t *changes, rp_error *error);

/* Whether it is as this build would store it: in format, schema and version. */
bool rp_bless_is_current(const rp_runtime *runtime, const rp_case *golden);
