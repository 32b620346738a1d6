#include "counter/counter.h"
#include "viewer/demo_list.h"

#include <string.h>

#define THREE_DEMOS "0 press add\n59 tap save\n179 tap die\n209 end\n"

static rp_guard guard;

/* Records into a profile, under names like those that it gives. */
static void record_as(const char *script, uint32_t number) {
    rp_error error;
    guard = counter_rebuild((counter_build){NO_FAULT});
    rp_strings demos = counter_record("out", script);
    assert_true(rp_folder_make(counter_path("demos").text, &error));
    for (size_t i = 0; i < demos.count; i++, number++) {
        const rp_word name = rp_word_format("demos/%06u-20010203-04%02u06", number, number);
        assert_true(rp_file_rename(demos.items[i], counter_path(name.text).text, &error));
    }
    rp_strings_free(&demos);
}

TEST(demos_are_listed_newest_first_with_date_length_ending_and_thumbnail) {
    record_as(THREE_DEMOS, 1);
    rp_demo_list *listing = rp_demo_list_of_profile(guard, counter_folder.text);
    assert_int_equal(listing->count, 3);
    assert_string_equal(rp_demo_list_date(listing, 0).text, "2001-02-03 04:03");
    assert_string_equal(rp_demo_list_name(listing, 2).text, "demos/000001-20010203-040106");
    assert_int_equal(rp_demo_list_read(listing, 1)->ticks, 120);
    assert_int_equal(rp_demo_list_read(listing, 1)->ended, RP_DIED);
    rp_demo_list_picture(listing, 1);
    assert_int_equal(rp_image_colour(&listing->items[1].thumbnail, 0), 61);
    assert_false(listing->items[0].read || listing->items[2].read); /* so thousands cost little */
    rp_demo_list_free(listing);
}

TEST(a_playthrough_follows_parents_and_leaves_out_strangers) {
    record_as(THREE_DEMOS, 1);
    record_as("seed 9\n5 tap save\n9 end\n", 4);
    rp_demo_list *listing = rp_demo_list_of_profile(guard, counter_folder.text);
    rp_strings paths = {0};
    rp_demo_list_playthrough(listing, 3, &paths);
    assert_int_equal(paths.count, 3);
    for (size_t i = 0; i < paths.count; i++) {
        assert_string_equal(paths.items[i], listing->items[4 - i].path);
    }
    rp_strings_free(&paths);
    rp_demo_list_free(listing);
}

TEST(a_kept_demo_cannot_be_deleted) {
    record_as(THREE_DEMOS, 1);
    rp_error error;
    rp_demo_list *listing = rp_demo_list_of_profile(guard, counter_folder.text);
    assert_true(rp_demo_list_set_kept(listing, 1, true, &error));
    rp_demo_list_free(listing);
    listing = rp_demo_list_of_profile(guard, counter_folder.text);
    assert_false(rp_demo_list_delete(listing, 1, &error));
    assert_true(rp_demo_list_set_kept(listing, 1, false, &error));
    assert_true(rp_demo_list_delete(listing, 1, &error));
    assert_int_equal(rp_demo_list_read(listing, 1)->ended, RP_SAVED);
    rp_strings names;
    assert_true(rp_folder_list(counter_path("demos").text, &names, &error));
    assert_int_equal(names.count, 2);
    rp_strings_free(&names);
    rp_demo_list_free(listing);
}

TEST(a_demo_from_elsewhere_is_never_deleted_and_is_kept_as_a_copy) {
    record_as(THREE_DEMOS, 1);
    rp_strings demos = counter_record("sent", "3 tap peek\n76 end\n");
    rp_error error;
    rp_path copy;
    rp_corpus corpus = {counter_path("scratch")};
    rp_demo_list *listing = rp_demo_list_of_path(guard, &corpus, counter_path("sent").text, &error);
    assert_false(rp_demo_list_delete(listing, 0, &error));
    assert_true(rp_demo_list_keep_copy(listing, 0, counter_folder.text, &copy, &error));
    rp_demo_list_free(listing);

    listing = rp_demo_list_of_profile(guard, counter_folder.text);
    rp_demo_list_picture(listing, 0);
    assert_string_equal(listing->items[0].path, copy.text);
    assert_true(listing->count == 4 && listing->items[0].kept && listing->items[0].fault == NULL);
    assert_int_equal(listing->items[0].ticks, 77);
    rp_demo_list_free(listing);
    rp_corpus_free(&corpus);
    rp_strings_free(&demos);
}

TEST(a_damaged_or_crashing_demo_is_listed_all_the_same) {
    record_as(THREE_DEMOS, 1);
    counter_write("demos/000003-20010203-040306/demo.json", "{");
    rp_demo_list *listing =
        rp_demo_list_of_profile(counter_rebuild((counter_build){CRASHES, 40}), counter_folder.text);
    rp_demo_list_picture(listing, 0);
    rp_demo_list_picture(listing, 1);
    assert_non_null(strstr(listing->items[0].fault, "demo.json"));
    assert_int_equal(rp_image_colour(&listing->items[1].thumbnail, 0), 40);
    rp_demo_list_free(listing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        COUNTER_TEST(demos_are_listed_newest_first_with_date_length_ending_and_thumbnail),
        COUNTER_TEST(a_playthrough_follows_parents_and_leaves_out_strangers),
        COUNTER_TEST(a_kept_demo_cannot_be_deleted),
        COUNTER_TEST(a_demo_from_elsewhere_is_never_deleted_and_is_kept_as_a_copy),
        COUNTER_TEST(a_damaged_or_crashing_demo_is_listed_all_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
