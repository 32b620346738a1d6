#include "counter/counter.h"
#include "format/profile.h"
#include "sim/save.h"
#include "viewer/arrangement.h"
#include "viewer/keeping.h"
#include "viewer/tidy.h"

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

/* The game's is the total. Its frame of 16 by 8 is shown 13 times as large, in the middle. */
static uint32_t first_pixel(const rp_listed_demo *item) {
    return rp_image_colour(&item->thumbnail, 10 * RP_THUMBNAIL_WIDTH + 5);
}

TEST(demos_are_listed_newest_first_with_date_length_ending_and_thumbnail) {
    record_as(THREE_DEMOS, 1);
    rp_demo_list *listing = rp_demo_list_of_profile(guard, counter_folder.text);
    assert_int_equal(listing->count, 3);
    assert_string_equal(rp_demo_list_date(listing, 0).text, "2001-02-03 04:03");
    assert_string_equal(rp_demo_list_name(listing, 2).text, "demos/000001-20010203-040106");
    assert_int_equal(rp_demo_list_read(listing, 1)->outline.ticks, 120);
    assert_int_equal(rp_demo_list_read(listing, 1)->outline.ended, RP_DIED);
    rp_demo_list_picture(listing, 1);
    assert_int_equal(first_pixel(&listing->items[1]), 61);
    assert_false(listing->items[0].read || listing->items[2].read); /* so thousands cost little */
    rp_demo_list_free(listing);
}

TEST(a_playthrough_follows_parents_and_leaves_out_strangers) {
    record_as(THREE_DEMOS, 1);
    record_as("seed 9\n5 tap save\n9 end\n", 4);
    rp_demo_list *listing = rp_demo_list_of_profile(guard, counter_folder.text);
    size_t count = 0;
    size_t *line = rp_demo_list_playthrough(listing, 3, &count);
    assert_true(count == 3 && line[0] == 4 && line[1] == 3 && line[2] == 2);
    free(line);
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
    assert_true(listing->items[1].gone);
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
    rp_demo_list_picture(listing, 3);
    assert_string_equal(listing->items[3].path, copy.text);
    assert_true(listing->count == 4 && listing->items[3].kept && listing->items[3].fault == NULL);
    assert_int_equal(listing->items[3].outline.ticks, 77);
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
    assert_int_equal(first_pixel(&listing->items[1]), 40);
    rp_demo_list_free(listing);
}

/* Demos 1 to 8, each ten ticks long and with its own total: 2 wins 3, 4 wins 9, 5 is marked, and 7
 * wins 6 and begins another playthrough. Nothing happens in the others. */
static rp_demo_list *eight_demos(void) {
    record_as("0 press add\n9 tap save\n12 tap peek\n19 tap save\n29 tap save\n38 tap peek\n39 tap "
              "save\n45 mark\n49 tap save\n59 end\n",
              1);
    record_as("0 press add\n5 tap peek\n9 tap save\n19 end\n", 7);
    rp_demo_list *listing = rp_demo_list_of_profile(guard, counter_folder.text);
    while (rp_demo_list_read_on(listing)) {
    }
    return listing;
}

/* Each row's number, with a bar between groups and a `b` for a branch. */
static rp_word rows_of(rp_demo_list *listing, rp_arrangement asked) {
    rp_word rows = {""};
    rp_arrange(&asked, listing);
    for (size_t i = 0; i < asked.count; i++) {
        const rp_listed_demo *item = &listing->items[asked.rows[i].item];
        RP_APPEND(
            rows.text, "%s%s%u", i > 0 && asked.rows[i].group != asked.rows[i - 1].group ? "|" : "",
            item->origin == RP_BRANCH ? "b" : "", rp_profile_demo_number(rp_path_name(item->path)));
    }
    rp_arrangement_free(&asked);
    return rows;
}

#define assert_rows(expected, ...)                                                                 \
    assert_string_equal(rows_of(listing, (rp_arrangement){__VA_ARGS__}).text, expected)

TEST(rows_are_grouped_sorted_and_searched_and_quiet_sessions_stay_out_of_the_way) {
    rp_demo_list *listing = eight_demos();
    assert_rows("7|542", .order = RP_BY_DATE);
    assert_rows("87|654321", .shows_quiet = true);
    assert_rows("4725", .order = RP_BY_MOMENT);
    assert_true(rp_demo_list_set_notes(listing, 8 - 3, &(rp_notes){{"Ёлка, Night"}, "so CLOSE"},
                                       RP_UNTOLD));
    assert_rows("37542", .order = RP_BY_NAME);
    assert_rows("3", .search = {" close елка "});
    assert_rows("4", .search = {"WIN 9"});
    assert_rows("", .search = {"night win"});
    rp_demo_list_picture(listing, 8 - 2);
    assert_int_equal(first_pixel(&listing->items[8 - 2]),
                     10); /* just after its win, which is its end */
    rp_demo_list_free(listing);
}

TEST(a_branch_follows_its_original_and_a_playthrough_outlives_a_deleted_demo) {
    rp_demo_list *listing = eight_demos();
    rp_strings made = counter_record("branches", "9 end\n");
    const rp_path branch = counter_path("branches/000001-20010204-000000");
    assert_true(rp_file_rename(made.items[0], branch.text, RP_UNTOLD));
    assert_true(rp_notes_save(branch.text, &(rp_notes){.branch_of = {"000003-20010203-040306"}},
                              RP_UNTOLD));
    assert_true(rp_demo_list_delete(listing, 8 - 4, RP_UNTOLD));
    rp_demo_list_refresh(listing);
    rp_demo_list_refresh(listing);
    assert_rows("7|53b12", .order = RP_BY_DATE);
    rp_strings_free(&made);
    rp_demo_list_free(listing);
}

TEST(damaged_notes_are_named_and_never_overwritten) {
    rp_demo_list *listing = eight_demos();
    rp_error error;
    counter_write("demos/000008-20010203-040806/notes.json",
                  "{\"name\": \"mine\", \"bookmarks\": [-1]}");
    assert_false(rp_demo_list_set_notes(listing, 0, &(rp_notes){{"other"}}, &error));
    assert_non_null(strstr(error.message, "notes.json: it is damaged"));
    assert_true(
        rp_file_has_at(counter_path("demos/000008-20010203-040806/notes.json").text, 10, "mine"));
    rp_demo_list_free(listing);
}

static void tidy_with(rp_tidy tidy) {
    rp_progress progress = RP_GOT;
    while ((progress = rp_tidy_choose(&tidy, RP_UNTOLD)) == RP_GOT) {
    }
    assert_int_equal(progress, RP_ENDED);
    while (rp_tidy_delete(&tidy, RP_UNTOLD) == RP_GOT) {
    }
    rp_tidy_free(&tidy);
}

static void save_with(int32_t height) {
    rp_profile *profile = rp_profile_open(guard.runtime, counter_folder.text, RP_UNTOLD);
    assert_true(rp_profile_load(profile, RP_UNTOLD));
    rp_save_encode(guard.runtime->game.keys[0]->type, &height, &profile->saves.files[0]);
    assert_true(rp_profile_commit(profile, &profile->saves, 0, RP_UNTOLD));
    rp_profile_close(profile);
}

TEST(tidying_takes_quiet_sessions_then_the_oldest_and_nothing_that_matters) {
    rp_demo_list *listing = eight_demos();
    tidy_with((rp_tidy){listing, 1, true}); /* each starts from the save as it stands */
    assert_rows("87|654321", .shows_quiet = true);
    save_with(5);
    tidy_with((rp_tidy){listing, listing->bytes});
    assert_rows("87|654321", .shows_quiet = true);
    tidy_with((rp_tidy){listing, listing->bytes - 1});
    assert_rows("87|65421", .shows_quiet = true);
    tidy_with((rp_tidy){listing, 0, true});
    assert_rows("87|5421", .shows_quiet = true);
    assert_true(rp_demo_list_set_kept(listing, 8 - 4, true, RP_UNTOLD));
    rp_path watched = rp_path_absolute(listing->items[8 - 2].path);
    listing->in_use = &(rp_strings){&(char *){watched.text}, 1};
    tidy_with((rp_tidy){listing, 1});
    assert_rows("87|5421", .shows_quiet = true);
    listing->in_use = NULL;
    tidy_with((rp_tidy){listing, 1});
    assert_rows("87|541", .shows_quiet = true);
    assert_false(rp_exists(listing->items[8 - 2].path));
    rp_demo_list_free(listing);
}

TEST(a_demo_that_was_renamed_by_hand_is_never_tidied) {
    rp_demo_list_free(eight_demos());
    save_with(5);
    assert_true(rp_file_rename(counter_path("demos/000003-20010203-040306").text,
                               counter_path("demos/0-mine").text, RP_UNTOLD));
    rp_demo_list *listing = rp_demo_list_of_profile(guard, counter_folder.text);
    tidy_with((rp_tidy){listing, 1, true});
    assert_true(rp_exists(counter_path("demos/0-mine").text));
    assert_false(rp_exists(counter_path("demos/000006-20010203-040606").text));
    rp_demo_list_free(listing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        COUNTER_TEST(demos_are_listed_newest_first_with_date_length_ending_and_thumbnail),
        COUNTER_TEST(a_playthrough_follows_parents_and_leaves_out_strangers),
        COUNTER_TEST(a_kept_demo_cannot_be_deleted),
        COUNTER_TEST(a_demo_from_elsewhere_is_never_deleted_and_is_kept_as_a_copy),
        COUNTER_TEST(a_damaged_or_crashing_demo_is_listed_all_the_same),
        COUNTER_TEST(rows_are_grouped_sorted_and_searched_and_quiet_sessions_stay_out_of_the_way),
        COUNTER_TEST(a_branch_follows_its_original_and_a_playthrough_outlives_a_deleted_demo),
        COUNTER_TEST(damaged_notes_are_named_and_never_overwritten),
        COUNTER_TEST(a_demo_that_was_renamed_by_hand_is_never_tidied),
        COUNTER_TEST(tidying_takes_quiet_sessions_then_the_oldest_and_nothing_that_matters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
