/* Making a golden case anew from its inputs. It is recorded as a draft beside the old one, the
 * draft is verified, and then only what differs is replaced. */
#pragma once

#include "format/corpus.h"
#include "format/demo.h"
#include "jobs/job.h"

/* A new name for the case's draft, on the same file system. */
rp_path rp_bless_draft_name(const rp_case *golden);

/* Records a case into a new folder, which is then a case itself. The input is that folder's rp_path
 * and then the case, and the result is an rp_error. */
extern const rp_job_type rp_bless_job;

/* Counts the demos and captures that differ from the draft's, and unless `dry`, replaces them. It
 * changes nothing if that would lose something that bless did not make. */
bool rp_bless_adopt(const rp_runtime *runtime, const rp_case *golden, const char *draft, bool dry,
                    uint32_t *changes, rp_error *error);

/* Whether it is as this build would store it: in format, schema and version. */
bool rp_bless_is_current(const rp_runtime *runtime, const rp_case *golden);
