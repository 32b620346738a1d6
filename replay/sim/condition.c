#include "sim/condition.h"

#include "schema/print.h"

#include <math.h>

#define SHAPES "'FIELD OP VALUE' or 'moment NAME', with those spaces, or several joined by 'and'"

enum { MOST_VALUES_TOLD = 32 };

static const char *const comparison_names[] = {"==", "!=", "<", "<=", ">", ">=", NULL};
static const char *const bool_names[] = {"false", "true", NULL};

static const rp_field *value_field(const rp_clause *clause) {
    static const rp_field amount = {"amount", RP_KIND_SIGNED, .size = sizeof(int64_t)};
    return clause->moment >= 0 ? &amount : rp_field_path_leaf(&clause->path);
}

/* Two names may differ only in case, so the very spelling comes first. */
static int32_t find_value(const rp_field *field, const char *const *names, const char *text) {
    for (const char *const *pair = field->synonyms; pair != NULL && *pair != NULL; pair += 2) {
        if (strcmp(pair[0], text) == 0) {
            return rp_names_find(names, pair[1]);
        }
    }
    const int32_t exact = rp_names_find(names, text);
    return exact >= 0 ? exact : rp_names_find_alike(names, text);
}

static bool parse_value(const char *text, rp_clause *clause, rp_error *error) {
    const rp_field *field = value_field(clause);
    const rp_kind kind = rp_field_kind(field);
    if (kind == RP_KIND_ENUM || kind == RP_KIND_BOOL) {
        const char *const *names = kind == RP_KIND_BOOL ? bool_names : field->names;
        clause->integer = rp_integer_of(find_value(field, names, text));
        if (clause->integer.negative) {
            rp_error_set(error, RP_BAD_INPUT, "'%s' is not a value of %s", text,
                         clause->subject.text);
            return RP_OFFER(error, names);
        }
        return true;
    }
    if (kind == RP_KIND_FLOAT) {
        char *end = NULL;
        clause->real =
            field->size == sizeof(float) ? (double)strtof(text, &end) : strtod(text, &end);
        if (*end != '\0' || isnan(clause->real)) {
            return RP_FAIL(error, RP_BAD_INPUT, "'%s' is not a number", text);
        }
        return true;
    }
    int64_t number = 0;
    if (rp_text_to_signed(text, &number)) {
        clause->integer = rp_integer_of(number);
        return true;
    }
    if (!rp_text_to_unsigned(text, &clause->integer.bits)) {
        return RP_FAIL(error, RP_BAD_INPUT, "'%s' is not a whole number", text);
    }
    return true;
}

static bool parse_comparison(const char *word, rp_clause *clause, rp_error *error) {
    const int32_t found = rp_names_find(comparison_names, word);
    if (found < 0) {
        rp_error_set(error, RP_BAD_INPUT, "'%s' is not a comparison", word);
        return RP_OFFER(error, comparison_names);
    }
    clause->comparison = (rp_comparison)found;
    return true;
}

static bool parse_moment(const rp_runtime *runtime, char *const *words, uint32_t count,
                         rp_clause *clause, rp_error *error) {
    clause->moment = rp_moment_find(runtime, words[1]);
    clause->comparison = RP_ANYTHING;
    if (runtime->moment_count == 0) {
        return RP_FAIL(error, RP_BAD_INPUT, "this game raises no moments");
    }
    if (clause->moment < 0) {
        rp_error_set(error, RP_BAD_INPUT, "'%s' is not a moment", words[1]);
        return RP_OFFER(error, runtime->moment_names);
    }
    return count == 2 ||
           (parse_comparison(words[2], clause, error) && parse_value(words[3], clause, error));
}

/* A game may have a field named `moment`, which the number of words tells apart. */
static bool parse_clause(const rp_runtime *runtime, char *const *words, uint32_t count,
                         rp_clause *clause, rp_error *error) {
    const bool is_moment = (count == 2 || count == 4) && rp_text_alike(words[0], "moment");
    if (!is_moment && count != 3) {
        return RP_FAIL(error, RP_BAD_INPUT, "write a condition as " SHAPES);
    }
    *clause = (rp_clause){rp_word_format("%s", words[0]), .moment = -1};
    for (uint32_t i = 1; i < count; i++) {
        RP_APPEND(clause->wanted.text, "%s%s", i > 1 ? " " : "", words[i]);
    }
    if (is_moment) {
        return parse_moment(runtime, words, count, clause, error);
    }
    return parse_comparison(words[1], clause, error) &&
           rp_field_path_parse(runtime, words[0], &clause->path, error) &&
           parse_value(words[2], clause, error);
}

/* A field or a value may be named `and` too. */
static bool is_joint(char *const *clause, uint32_t at) {
    return at >= 2 && rp_text_alike(clause[at], "and") &&
           rp_names_find(comparison_names, clause[at - 1]) < 0;
}

bool rp_condition_parse(const rp_runtime *runtime, char *const *words, uint32_t count,
                        rp_condition *condition, rp_error *error) {
    condition->count = 0;
    for (uint32_t first = 0, length = 0; first <= count; first += length + 1) {
        if (condition->count == RP_MOST_CLAUSES || count > RP_MOST_CONDITION_WORDS) {
            return RP_FAIL(error, RP_BAD_INPUT, "this is past the limit of %d clauses",
                           RP_MOST_CLAUSES);
        }
        for (length = 0; first + length < count && !is_joint(words + first, length);) {
            length++;
        }
        if (!parse_clause(runtime, words + first, length, &condition->clauses[condition->count++],
                          error)) {
            return false;
        }
    }
    return true;
}

static bool visit(const rp_clause *clause, const rp_session *session,
                  bool (*accepts)(void *context, uint64_t bits), void *context) {
    if (clause->moment < 0) {
        return rp_field_path_visit(&clause->path, session, accepts, context);
    }
    const rp_moments *raised = &session->store.moments;
    for (size_t i = 0; i < raised->count; i++) {
        if (raised->items[i].kind == (uint32_t)clause->moment &&
            accepts(context, (uint64_t)raised->items[i].amount)) {
            return true;
        }
    }
    return false;
}

static bool satisfies(void *context, uint64_t bits) {
    const rp_clause *clause = context;
    const rp_field *field = value_field(clause);
    const rp_kind kind = rp_field_kind(field);
    int32_t order = rp_integer_compare(rp_integer_widen(bits, kind, field->size), clause->integer);
    if (kind == RP_KIND_FLOAT) {
        const double real = rp_float_from_bits(bits, field->size);
        if (isnan(real)) {
            return clause->comparison == RP_UNEQUAL;
        }
        order = (real > clause->real) - (real < clause->real);
    }
    /* The last value of a wrapper's tag stands for many, and so is neither less nor greater. */
    if (order != 0 && strcmp(field->name, RP_WRAPPER_TAG) == 0 && field->names != NULL &&
        bits + 1 == rp_names_count(field->names)) {
        return clause->comparison == RP_UNEQUAL;
    }
    switch (clause->comparison) {
    case RP_EQUAL:
        return order == 0;
    case RP_UNEQUAL:
        return order != 0;
    case RP_LESS:
        return order < 0;
    case RP_AT_MOST:
        return order <= 0;
    case RP_GREATER:
        return order > 0;
    case RP_AT_LEAST:
        return order >= 0;
    case RP_ANYTHING:
        break;
    }
    return true;
}

bool rp_clause_holds(const rp_clause *clause, const rp_session *session) {
    return visit(clause, session, satisfies, (void *)clause);
}

const rp_clause *rp_condition_unmet(const rp_condition *condition, const rp_session *session) {
    for (uint32_t i = 0; i < condition->count; i++) {
        const rp_clause *clause = &condition->clauses[i];
        if (!rp_clause_holds(clause, session)) {
            return clause;
        }
    }
    return NULL;
}

typedef struct collector {
    const rp_field *field;
    json_t *values;
} collector;

static bool collect(void *context, uint64_t bits) {
    const collector *collecting = context;
    const rp_field *field = collecting->field;
    json_array_append_new(collecting->values,
                          rp_print_number(rp_field_kind(field), field->size, field->names, bits));
    return json_array_size(collecting->values) == MOST_VALUES_TOLD;
}

json_t *rp_clause_actual(const rp_clause *clause, const rp_session *session) {
    collector collecting = {value_field(clause), json_array()};
    visit(clause, session, collect, &collecting);
    const size_t count = json_array_size(collecting.values);
    if (count > 1) {
        return collecting.values;
    }
    json_t *value = count == 1 ? json_incref(json_array_get(collecting.values, 0)) : json_null();
    json_decref(collecting.values);
    return value;
}
