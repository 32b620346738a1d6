#include "burrow/bench.h"

#include "core/save.h"

#include <string.h>

enum { MOST_OFFERS = 50 };

static rp_runtime *runtime;
static rp_path folder;

void must(bool done, const rp_error *error) {
    if (!done) {
        fail_msg("%s", error->message);
    }
}

int bench_open(void **unused) {
    (void)unused;
    rp_error error;
    runtime = rp_runtime_new(&burrow, &error);
    must(runtime != NULL, &error);
    folder = rp_folder_temporary_name();
    return 0;
}

int bench_close(void **unused) {
    (void)unused;
    bench_empty();
    rp_runtime_free(runtime);
    return 0;
}

rp_runtime *bench_runtime(void) {
    return runtime;
}

const char *bench_folder(void) {
    return folder.text;
}

void bench_empty(void) {
    disk_set_gate(NULL);
    assert_true(rp_remove(folder.text));
}

rp_events events_of(char letter) {
    static const char letters[] = "dszc";
    const char *found = strchr(letters, letter);
    if (found == NULL) {
        return (rp_events){{{RP_EVENT_MARK}}, letter == 'm'};
    }
    const uint32_t control = (uint32_t)(found - letters);
    return (rp_events){{{RP_EVENT_PRESS, control}, {RP_EVENT_RELEASE, control}}, 2};
}

hoard hoard_after(const char *play, size_t ticks) {
    assert_in_range(ticks, 0, strlen(play));
    hoard made = {.age = (uint32_t)ticks};
    for (size_t i = 0; i < ticks; i++) {
        made.coins += play[i] == 'd';
    }
    return made;
}

rp_profile *open_profile(void) {
    rp_error error;
    rp_profile *profile = rp_profile_open(runtime, folder.text, &error);
    must(profile != NULL && rp_profile_load(profile, &error), &error);
    return profile;
}

rp_live *start_live(const rp_profile *profile) {
    const rp_opening opening = rp_opening_new(runtime, 1);
    return rp_live_new(profile, &opening);
}

void play_live(rp_live *live, const char *play, bool paced) {
    for (; *play != '\0'; play++) {
        rp_error error;
        const rp_events events = events_of(*play);
        must(rp_live_step(live, &events, &error), &error);
        if (paced) {
            rp_background_wait(live->background);
        }
    }
}

void sit(const char *play, bool quits) {
    rp_error error;
    rp_profile *profile = open_profile();
    rp_live *live = start_live(profile);
    play_live(live, play, true);
    must(!quits || rp_live_quit(live, &error), &error);
    rp_live_free(live);
    rp_profile_close(profile);
}

static hoard stored(const rp_profile *profile, uint32_t key) {
    hoard value;
    bool present = false;
    rp_error error;
    must(rp_save_load(rp_span_of(&profile->saves.files[key]), &hoard_type, RP_UNKNOWN_REFUSE,
                      &value, &present, &error),
         &error);
    return value;
}

static void assert_stored(const rp_profile *profile, uint32_t key, hoard expected) {
    assert_int_equal(stored(profile, key).age, expected.age);
    assert_int_equal(stored(profile, key).coins, expected.coins);
}

uint32_t saved_age(const char *play) {
    rp_profile *profile = open_profile();
    const uint32_t age = stored(profile, PROFILE).age;
    assert_stored(profile, PROFILE, hoard_after(play, age));
    assert_stored(profile, LEDGER, hoard_after(play, age));
    size_t stashed = age;
    while (stashed > 0 && play[stashed - 1] != 's') {
        stashed--;
    }
    assert_stored(profile, PANTRY, hoard_after(play, stashed));
    rp_profile_close(profile);
    return age;
}

rp_strings list_demos(void) {
    const rp_path demos = rp_path_join(folder.text, "demos");
    rp_strings names;
    rp_strings paths = {0};
    rp_error none_yet;
    rp_folder_list(demos.text, &names, &none_yet);
    for (size_t i = 0; i < names.count; i++) {
        if (rp_profile_demo_number(names.items[i]) != 0) {
            rp_strings_add(&paths, rp_path_join(demos.text, names.items[i]).text);
        }
    }
    rp_strings_free(&names);
    return paths;
}

rp_verdict verdict_of(const char *demo) {
    rp_verdict verdict = {0};
    rp_verify_demo(runtime, demo, &(rp_verify_options){0}, &verdict);
    return verdict;
}

uint32_t verified_ticks(void) {
    rp_strings demos = list_demos();
    uint32_t ticks = 0;
    for (size_t i = 0; i < demos.count; i++) {
        const rp_verdict verdict = verdict_of(demos.items[i]);
        if (verdict.result != RP_RESULT_OK && verdict.result != RP_RESULT_UNFINISHED) {
            fail_msg("%s is %s: %s", demos.items[i], rp_result_names[verdict.result],
                     verdict.message);
        }
        ticks += verdict.ticks;
    }
    rp_strings_free(&demos);
    return ticks;
}

uint32_t recover_all(void) {
    rp_profile *profile = open_profile();
    uint32_t offers = 0;
    for (rp_recovery recovery;
         (recovery = rp_recovery_find(runtime, profile, PATIENCE)).possible;) {
        rp_error error;
        must(rp_recovery_apply(runtime, profile, &recovery, PATIENCE, &error), &error);
        offers++;
        assert_in_range(offers, 1, MOST_OFFERS);
    }
    rp_profile_close(profile);
    return offers;
}

rp_buffer read_file(const char *path) {
    rp_buffer contents = {0};
    rp_error error;
    must(rp_file_load(path, RP_LINKS_FOLLOWED, SIZE_MAX, "", &contents, &error), &error);
    return contents;
}

void write_file(const char *path, rp_span contents) {
    rp_error error;
    rp_remove(path);
    must(rp_file_store(path, contents, &error), &error);
}
