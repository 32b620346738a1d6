/* Hunting for nondeterminism: replaying a demo under disturbances that must not matter. */
#pragma once

#include "check/verdict.h"

typedef enum rp_disturbance {
    RP_AUDIT_REPLAY, /* none: it is compared with the recording */
    RP_AUDIT_INVARIANTS,
    RP_AUDIT_REPEAT, /* all that follow are only telling if this passes */
    RP_AUDIT_RESTORE,
    RP_AUDIT_MEMORY,
    RP_AUDIT_NO_DRAW,
    RP_AUDIT_TWO_DRAWS,
    RP_AUDIT_COSMETIC,
    RP_AUDIT_SEEKS,
    RP_AUDIT_RELAY,
    RP_AUDIT_COUNT,
} rp_disturbance;

typedef struct rp_audit_note {
    const char *name;
    const char *meaning; /* of a failure */
} rp_audit_note;

extern const rp_audit_note rp_audit_notes[RP_AUDIT_COUNT];

typedef struct rp_audit_input {
    rp_path demo;
    rp_disturbance disturbance;
} rp_audit_input;

/* Its result is a verdict. */
extern const rp_job_type rp_audit_job;
