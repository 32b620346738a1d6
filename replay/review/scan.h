/* Replaying a demo that diverged, beside the reference, to put every difference into a group. */
#pragma once

#include "review/groups.h"

typedef struct rp_scan_input {
    rp_path demo, reference; /* the second may be empty */
    bool state_only;
    rp_verdict verdict;
} rp_scan_input;

typedef struct rp_scan_result {
    rp_groups groups;
    bool is_whole; /* every tick was reached */
} rp_scan_result;

extern const rp_job_type rp_scan_job;

/* The key of some fields, whatever their indices. It puts their paths in `what`. */
uint64_t rp_fields_key(const rp_changes *fields, rp_word *what);
