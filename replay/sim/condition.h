/* COND: clauses such as `FIELD OP VALUE` and `moment NAME`, joined by `and`. */
#pragma once

#include "sim/field_path.h"

enum { RP_MOST_CLAUSES = 8, RP_MOST_CONDITION_WORDS = 5 * RP_MOST_CLAUSES };

typedef enum rp_comparison {
    RP_EQUAL,
    RP_UNEQUAL,
    RP_LESS,
    RP_AT_MOST,
    RP_GREATER,
    RP_AT_LEAST,
    RP_ANYTHING, /* a moment with any amount */
} rp_comparison;

typedef struct rp_clause {
    rp_word subject, wanted; /* as written: "bank" and ">= 5", or "moment" and "coin.win" */
    int32_t moment;          /* its kind, or -1 for a field */
    rp_field_path path;
    rp_comparison comparison;
    rp_integer integer;
    double real;
} rp_clause;

typedef struct rp_condition {
    rp_clause clauses[RP_MOST_CLAUSES];
    uint32_t count;
} rp_condition;

/* `count` may be past RP_MOST_CONDITION_WORDS, of which there are no more. */
bool rp_condition_parse(const rp_runtime *runtime, char *const *words, uint32_t count,
                        rp_condition *condition, rp_error *error);

bool rp_clause_holds(const rp_clause *clause, const rp_session *session);

/* The first clause that does not hold after the session's last tick, or NULL. */
const rp_clause *rp_condition_unmet(const rp_condition *condition, const rp_session *session);

static inline bool rp_condition_holds(const rp_condition *condition, const rp_session *session) {
    return rp_condition_unmet(condition, session) == NULL;
}

/* What the clause is about, as it is now: a value, a list of them, or JSON's null for none. */
json_t *rp_clause_actual(const rp_clause *clause, const rp_session *session);
