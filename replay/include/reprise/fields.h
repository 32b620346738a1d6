/* Field tables: the one description from which state is saved, checked, hashed and compared.
 *
 *     static const rp_field hand_fields[] = {
 *         RP_FIELD(hand, phase, .names = phase_names),
 *         RP_FIELD(hand, stake, .min = 0, .max = 500),
 *         RP_LIST(hand, cards, card_count, .type = &card_type),
 *     };
 *     const rp_type hand_type = RP_TYPE(hand, hand_fields, .check = hand_check);
 *
 * State is plain structs without pointers. A table names every member of its struct. */
#ifndef REPRISE_FIELDS_H
#define REPRISE_FIELDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum rp_kind {
    RP_KIND_STRUCT,
    RP_KIND_UNION,
    RP_KIND_BOOL,
    RP_KIND_UNSIGNED,
    RP_KIND_SIGNED,
    RP_KIND_FLOAT,
    RP_KIND_ENUM,
} rp_kind;

/* What `fuzz` is to make of a field, and of all the fields within it. */
typedef enum rp_field_hint {
    RP_HINT_NONE,
    RP_HINT_NOISE, /* its values mean nothing: none is new, and `promote` expects none */
    RP_HINT_GOAL,  /* it measures progress, so its rarest values are played on from more often */
} rp_field_hint;

typedef struct rp_type rp_type;

typedef struct rp_field {
    /* Filled in by the macros. */
    const char *name;
    rp_kind kind;
    size_t offset;
    size_t size;          /* of one element */
    size_t count;         /* elements in an array or list; 0 for a single value */
    size_t length_offset; /* of the member that holds a list's length */
    size_t length_size;   /* 0 unless this is a list */
    const char *tag;      /* the enum field that chooses a union's arm */

    /* Options. */
    const rp_type *type;      /* a struct's fields, or a union's arms */
    const char *const *names; /* makes an integer an enum: the names from 0 up, then NULL */
    int64_t min, max;         /* the valid range; both 0 allows whatever the integer holds */
    int64_t initial;          /* the value in a new state, and in a save that lacks the field */
    const char *alias;        /* the name that older saves and demos know the field by */
    rp_field_hint hint;
    const char *const *synonyms; /* for conditions: pairs of a word and the name it means; NULL */
} rp_field;

struct rp_type {
    /* Filled in by RP_TYPE. */
    const char *name;
    size_t size;
    size_t alignment;
    const rp_field *fields;
    size_t field_count;

    /* The invariant, run once every field is in range: NULL, or a phrase saying what is wrong. */
    const char *(*check)(const void *value);

    /* Raise `revision` when a field changes its meaning. Loading then calls `migrate` once a step,
     * to bring the value from revision `from` to the next. */
    uint32_t revision;
    void (*migrate)(void *value, uint32_t from);

    /* Removed fields, arms and enum names, ending in NULL. A save may lose these. One that holds
     * any other unknown name comes from a newer build, and is refused. */
    const char *const *retired;
};

/* RP_FIELD(owner, member, options...): a number, bool, enum (.names) or struct (.type). */
#define RP_FIELD(owner, ...) RP_FIELD_(owner, __VA_ARGS__, )

/* RP_ARRAY(owner, member, options...): every element of an array. */
#define RP_ARRAY(owner, ...) RP_ARRAY_(owner, __VA_ARGS__, )

/* RP_LIST(owner, member, length, options...): the first `length` elements of an array.
 * The unsigned member `length` gets no entry of its own. */
#define RP_LIST(owner, member, ...) RP_LIST_(owner, member, __VA_ARGS__, )

/* RP_UNION(owner, member, tag, .type = &arms): the arm that is named like the value of the enum
 * field `tag`, which comes earlier in the table. A value need not have an arm. */
#define RP_UNION(owner, member, chooser, ...)                                                      \
    {                                                                                              \
        .name = #member, .kind = RP_KIND_UNION, .offset = offsetof(owner, member),                 \
        .size = sizeof(RP_MEMBER_(owner, member)), .tag = #chooser, __VA_ARGS__                    \
    }

/* RP_TYPE(owner, fields, options...) */
#define RP_TYPE(owner, ...) RP_TYPE_(owner, __VA_ARGS__, )

/* The rest is how the macros above work. */
// clang-format off
#define RP_MEMBER_(owner, member) (((owner *)0)->member)
#define RP_KIND_OF_(value) _Generic((value),                                                       \
    bool: RP_KIND_BOOL, float: RP_KIND_FLOAT, double: RP_KIND_FLOAT, char: RP_KIND_UNSIGNED,       \
    unsigned char: RP_KIND_UNSIGNED, unsigned short: RP_KIND_UNSIGNED, unsigned: RP_KIND_UNSIGNED, \
    unsigned long: RP_KIND_UNSIGNED, unsigned long long: RP_KIND_UNSIGNED,                         \
    signed char: RP_KIND_SIGNED, short: RP_KIND_SIGNED, int: RP_KIND_SIGNED,                       \
    long: RP_KIND_SIGNED, long long: RP_KIND_SIGNED, default: RP_KIND_STRUCT)
#define RP_PLACE_(owner, member, value)                                                            \
    .name = #member, .kind = RP_KIND_OF_(value), .offset = offsetof(owner, member),                \
    .size = sizeof(value)
#define RP_ELEMENTS_(owner, member)                                                                \
    RP_PLACE_(owner, member, RP_MEMBER_(owner, member)[0]),                                        \
    .count = sizeof(RP_MEMBER_(owner, member)) / sizeof(RP_MEMBER_(owner, member)[0])
#define RP_FIELD_(owner, member, ...)                                                              \
    {RP_PLACE_(owner, member, RP_MEMBER_(owner, member)), __VA_ARGS__}
#define RP_ARRAY_(owner, member, ...) {RP_ELEMENTS_(owner, member), __VA_ARGS__}
#define RP_LIST_(owner, member, length, ...)                                                       \
    {RP_ELEMENTS_(owner, member), .length_offset = offsetof(owner, length),                        \
     .length_size = sizeof(RP_MEMBER_(owner, length)), __VA_ARGS__}
#define RP_TYPE_(owner, table, ...)                                                                \
    {.name = #owner, .size = sizeof(owner), .alignment = _Alignof(owner), .fields = (table),       \
     .field_count = sizeof(table) / sizeof((table)[0]), __VA_ARGS__}
// clang-format on

#ifdef __cplusplus
}
#endif

#endif
