/* Two encoded values are walked side by side, and only what differs is ever printed. A tree of JSON
 * would be hundreds of times their size. */
#include "schema/changes.h"

#include "schema/value.h"

enum { EXPECTED, ACTUAL, SIDES };
enum { ENOUGH_FOR_A_LITERAL = 1024 }; /* elements */

/* A path, spelled out only if it is needed. */
typedef struct place {
    const struct place *parent; /* NULL at the root */
    const char *name;           /* NULL for an element */
    uint64_t index;
} place;

typedef struct walk {
    rp_changes *changes;
    rp_span in[SIDES];
} walk;

static void compare_field(walk *both, const place *at, const rp_node *node, const uint8_t *owner);

static rp_word path_of(const place *at) {
    if (at->parent == NULL) {
        return rp_word_format("%s", at->name);
    }
    const rp_word parent = path_of(at->parent);
    return at->name != NULL ? rp_member_path(parent.text, at->name)
                            : rp_word_format("%s[%" PRIu64 "]", parent.text, at->index);
}

/* For numbers, and for what the two sides do not have in one shape. */
static void compare_printed(walk *both, const place *at, const rp_node *node, const uint8_t *live,
                            bool has_expected, bool has_actual) {
    rp_printer sides[SIDES] = {{both->in[EXPECTED], ENOUGH_FOR_A_LITERAL},
                               {both->in[ACTUAL], ENOUGH_FOR_A_LITERAL}};
    json_t *expected = has_expected ? rp_print_element(&sides[EXPECTED], node, NULL) : NULL;
    json_t *actual = has_actual ? rp_print_element(&sides[ACTUAL], node, live) : NULL;
    rp_changes_find(both->changes, both->changes->count < RP_MAX_CHANGES ? path_of(at).text : "",
                    expected, actual);
    json_decref(expected);
    json_decref(actual);
    both->in[EXPECTED] = sides[EXPECTED].in;
    both->in[ACTUAL] = sides[ACTUAL].in;
}

static bool has_overrun(const walk *both) {
    return both->in[EXPECTED].overrun || both->in[ACTUAL].overrun;
}

/* Takes the next number of both sides, if it is the same one. */
static bool take_shared(walk *both, size_t size, uint64_t *number) {
    walk after = *both;
    *number = rp_span_take_number(&after.in[EXPECTED], size);
    if (*number != rp_span_take_number(&after.in[ACTUAL], size)) {
        return false;
    }
    *both = after;
    return true;
}

static void compare_element(walk *both, const place *at, const rp_node *node, const uint8_t *live);

static bool compare_union(walk *both, const place *at, const rp_node *node, const uint8_t *live) {
    walk inside = *both;
    uint64_t arm = 0;
    if (!take_shared(&inside, RP_ARM_SIZE, &arm) || arm == 0 || arm > node->child_count) {
        return false;
    }
    const rp_node *chosen = &node->children[arm - 1];
    compare_field(&inside, &(place){at, chosen->name}, chosen, live);
    *both = inside;
    return true;
}

/* Only while both tags say that there is something in it. */
static bool compare_tagged(walk *both, const place *at, const rp_node *node, const uint8_t *live) {
    const rp_node *tag = &node->children[0];
    const rp_node *wrapped = &node->children[1];
    walk inside = *both;
    uint64_t number = 0;
    if (tag->kind != RP_KIND_ENUM || tag->count > 0 || !take_shared(&inside, tag->size, &number) ||
        number + 1 != tag->name_count) {
        return false;
    }
    if (!rp_stands_for_one_struct(wrapped)) {
        compare_field(&inside, at, wrapped, live);
    } else if (wrapped->is_list && take_shared(&inside, RP_LENGTH_SIZE, &number) && number == 1) {
        compare_element(&inside, at, wrapped, rp_live_element(wrapped, live, 0));
    } else {
        return false;
    }
    *both = inside;
    return true;
}

/* Returns false, having read nothing, if it takes printing to compare the two. */
static bool compare_within(walk *both, const place *at, const rp_node *node, const uint8_t *live) {
    uint64_t bits = 0;
    if (node->child_count == 0) {
        return live == NULL && take_shared(both, node->size, &bits);
    }
    if (node->kind == RP_KIND_UNION) {
        return compare_union(both, at, node, live);
    }
    const bool is_wrapper = rp_is_wrapper(node);
    if (is_wrapper && node->child_count == 2) {
        return compare_tagged(both, at, node, live);
    }
    for (uint32_t i = 0; i < node->child_count; i++) {
        const rp_node *child = &node->children[i];
        compare_field(both, is_wrapper ? at : &(place){at, child->name}, child, live);
    }
    return true;
}

static void compare_element(walk *both, const place *at, const rp_node *node, const uint8_t *live) {
    if (!compare_within(both, at, node, live)) {
        compare_printed(both, at, node, live, true, true);
    }
}

static void compare_field(walk *both, const place *at, const rp_node *node, const uint8_t *owner) {
    if (node->count == 0) {
        compare_element(both, at, node, rp_live_element(node, owner, 0));
        return;
    }
    const uint64_t expected = rp_take_length(node, &both->in[EXPECTED]);
    const uint64_t actual = rp_take_length(node, &both->in[ACTUAL]);
    for (uint64_t i = 0; (i < expected || i < actual) && !has_overrun(both); i++) {
        const place element = {at, NULL, i};
        const uint8_t *live = i < actual ? rp_live_element(node, owner, i) : NULL;
        if (i < expected && i < actual) {
            compare_element(both, &element, node, live);
        } else {
            compare_printed(both, &element, node, live, i < expected, i < actual);
        }
    }
}

bool rp_changes_between(rp_changes *changes, const char *root, const rp_schema *schema,
                        rp_span expected, rp_span actual, const void *live) {
    const uint32_t count = changes->count;
    const uint32_t total = changes->total;
    walk both = {changes, {expected, actual}};
    const place at = {NULL, root};
    if (expected.size > 0 && actual.size > 0) {
        compare_element(&both, &at, &schema->root, live);
    } else if (expected.size > 0 || actual.size > 0) {
        compare_printed(&both, &at, &schema->root, live, expected.size > 0, actual.size > 0);
    }
    if (!rp_span_spent(&both.in[EXPECTED]) || !rp_span_spent(&both.in[ACTUAL])) {
        changes->count = count;
        changes->total = total;
        return false;
    }
    return true;
}
