/* Walking two encoded values finds what printing both whole and comparing the JSON does. */
#include "base/json.h"
#include "schema/changes.h"
#include "support/check.h"

#include <reprise/random.h>

#define BYTE(name, more) "{'name':'" name "','kind':'unsigned','size':1" more "}"
#define STRUCT(name, more, fields)                                                                 \
    "{'name':'" name "','kind':'struct'" more ",'fields':[" fields "]}"
#define TAG "{'name':'-tag','kind':'enum','size':1,'names':['null','wild','there']}"
#define CARD BYTE("rank", "") ",{'name':'luck','kind':'float','size':4}"

// clang-format off
static const char every_shape[] = STRUCT("", "",
    "{'name':'on','kind':'bool','size':1},{'name':'seed','kind':'unsigned','size':8},"
    "{'name':'debt','kind':'signed','size':2,'array':2},"
    STRUCT("cards", ",'list':3", CARD "," BYTE("marks", ",'list':2")) ","
    "{'name':'prize','kind':'union','fields':[" BYTE("coins", "") "," STRUCT("card", "", CARD) ","
        BYTE("hoard", ",'array':1100") "]},"
    STRUCT("board", ",'array':2", BYTE("-", ",'array':2")) ","
    STRUCT("player", "", TAG "," STRUCT("-", ",'list':1", CARD)) ","
    STRUCT("name", "", TAG "," BYTE("-", ",'list':3")));
// clang-format on

static rp_schema *new_schema(void) {
    char *text = rp_duplicate(every_shape);
    for (char *quote = text; (quote = strchr(quote, '\'')) != NULL;) {
        *quote = '"';
    }
    json_t *source = rp_json_parse(rp_span_of_text(text), RP_UNTOLD);
    rp_schema *schema = rp_schema_new(source, NULL, RP_UNTOLD);
    assert_non_null(schema);
    json_decref(source);
    free(text);
    return schema;
}

/* Two makers with one `usual` stream make much the same value. */
typedef struct maker {
    rp_random usual, own;
    rp_buffer bytes;
} maker;

static uint32_t add_number(maker *making, uint32_t bound, size_t size) {
    const uint32_t usual = rp_random_below(&making->usual, bound);
    const bool strays = rp_random_below(&making->own, 16) == 0;
    const uint32_t number = strays ? rp_random_below(&making->own, bound) : usual;
    rp_buffer_add_number(&making->bytes, number, size);
    return number;
}

static void add_field(maker *making, const rp_node *node) {
    const uint32_t length = node->is_list     ? add_number(making, node->count + 1, RP_LENGTH_SIZE)
                            : node->count > 0 ? node->count
                                              : 1;
    for (uint32_t element = 0; element < length; element++) {
        uint32_t first = 0;
        uint32_t end = node->child_count;
        if (node->kind == RP_KIND_UNION) {
            end = add_number(making, node->child_count + 1, RP_ARM_SIZE);
            first = end - (end > 0);
        } else if (node->child_count == 0) {
            add_number(making, 4, node->size);
        }
        for (uint32_t i = first; i < end; i++) {
            add_field(making, &node->children[i]);
        }
    }
}

static rp_buffer make_value(const rp_schema *schema, uint64_t seed, uint64_t side) {
    maker making = {rp_random_seeded(seed, 0), rp_random_seeded(seed, side)};
    add_field(&making, &schema->root);
    return making.bytes;
}

static void assert_same(const rp_changes *found, const rp_changes *expected) {
    assert_int_equal(found->total, expected->total);
    assert_int_equal(found->count, expected->count);
    for (uint32_t i = 0; i < found->count; i++) {
        assert_string_equal(found->items[i].path.text, expected->items[i].path.text);
        assert_string_equal(found->items[i].expected.text, expected->items[i].expected.text);
        assert_string_equal(found->items[i].actual.text, expected->items[i].actual.text);
    }
}

TEST(it_finds_what_the_printed_values_show) {
    rp_schema *schema = new_schema();
    uint32_t differing = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        rp_buffer sides[] = {make_value(schema, seed, 1), make_value(schema, seed, 2)};
        sides[0].size = seed % 50 == 0 ? 0 : sides[0].size;
        json_t *printed[] = {rp_print(schema, rp_span_of(&sides[0])),
                             rp_print(schema, rp_span_of(&sides[1]))};
        rp_changes expected = {.count = 0};
        rp_changes found = {.count = 0};
        rp_changes_find(&expected, "key", printed[0], printed[1]);
        assert_true(rp_changes_between(&found, "key", schema, rp_span_of(&sides[0]),
                                       rp_span_of(&sides[1]), NULL));
        assert_same(&found, &expected);
        differing += found.total > 0;
        for (size_t side = 0; side < 2; side++) {
            json_decref(printed[side]);
            rp_buffer_free(&sides[side]);
        }
    }
    assert_in_range(differing, 500, 999);
    rp_schema_free(schema);
}

TEST(bytes_that_do_not_suit_the_schema_add_nothing) {
    rp_schema *schema = new_schema();
    rp_buffer expected = make_value(schema, 1, 1);
    rp_buffer actual = make_value(schema, 2, 1);
    rp_changes found = {.count = 0};
    while (--actual.size > 0) {
        assert_false(rp_changes_between(&found, "", schema, rp_span_of(&expected),
                                        rp_span_of(&actual), NULL));
        assert_int_equal(found.total + found.count, 0);
    }
    rp_buffer_free(&expected);
    rp_buffer_free(&actual);
    rp_schema_free(schema);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_what_the_printed_values_show),
        cmocka_unit_test(bytes_that_do_not_suit_the_schema_add_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
