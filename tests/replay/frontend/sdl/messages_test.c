/* What goes wrong below the window is told in Russian. Each failure here is a real one. */
#include "check/recovery.h"
#include "counter/counter.h"
#include "drivers/drivers.h"
#include "format/asset_packs.h"
#include "format/corpus.h"
#include "format/zip.h"
#include "game/game.h"
#include "record/live.h"
#include "sdl/bindings.h"
#include "sdl/wording.h"
#include "sim/save.h"
#include "viewer/timeline.h"
#include "viewer/video.h"

#include <ctype.h>
#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>

#define SCRIPT                                                                                     \
    "set language ru\n2 tap save\n4 press add\n5 tap peek\n6 point 3 4\n7 axis turn 90\n8 mark\n"  \
    "9 set language en\n700 end\n"

enum { FAULTY_TICK = 650 };

static rp_guard build;
static rp_strings untranslated;
static uint32_t heard;

static bool is_english(const char *word) {
    static const char *const kept[] = {
        "ffmpeg", "JSON",   "zip",    "Zip64", "UTF-8", "UTF-16",  "Git",     "LFS",         "WAV",
        "F8",     "Debian", "Ubuntu", "PATH",  "F11",   "Windows", "Reprise", "WebAssembly", NULL};
    const char *dot = strchr(word, '.');
    const bool is_file = dot != NULL && isalpha((uint8_t)dot[1]);
    const rp_word bare = rp_word_format("%.*s", (int)strcspn(word, "."), word);
    bool has_letter = false;
    for (const char *at = word; *at != '\0'; at++) {
        has_letter = has_letter || ((uint8_t)*at < 0x80 && isalpha((uint8_t)*at));
    }
    return has_letter && !is_file && rp_names_find(kept, bare.text) < 0;
}

/* Leaves spaces for paths and quotes, which are the user's own text. */
static rp_path without_names(const char *text) {
    rp_path rest = rp_path_format("%s", text);
    for (char *at = rest.text; *at != '\0'; at++) {
        const char *close = rp_text_starts(at, "«") ? strstr(at, "»") : NULL;
        const size_t length = close != NULL ? (size_t)(close - at) + strlen("»") : strcspn(at, " ");
        memset(at, ' ', close != NULL || memchr(at, '/', length) != NULL ? length : 0);
    }
    return rest;
}

static bool is_in_the_font(uint32_t character) {
    static rp_buffer font;
    if (font.size == 0) {
        assert_true(rp_file_load(SOURCE_FOLDER "/replay/frontend/sdl/font.txt", RP_LINKS_FOLLOWED,
                                 1 << 20, "size", &font, RP_UNTOLD));
        rp_buffer_add(&font, "", 1);
    }
    return character != 0xFFFD &&
           strstr((const char *)font.bytes, rp_word_character(character).text) != NULL;
}

static bool reads_as_russian(const char *text) {
    rp_path rest = without_names(text);
    bool russian = true;
    for (const char *at = rest.text; *at != '\0';) {
        const uint32_t character = rp_text_take_character(&at);
        russian = russian && is_in_the_font(character);
    }
    char *place = NULL;
    for (char *word = rest.text; (word = strtok_r(word, " \n:;,()", &place)) != NULL; word = NULL) {
        russian = russian && !is_english(word);
    }
    return russian;
}

static void hear(const char *message) {
    const rp_path told = rp_tr_message(message);
    assert_true(message[0] != '\0');
    heard++;
    if (!reads_as_russian(told.text) && !rp_strings_have(&untranslated, told.text)) {
        rp_strings_add(&untranslated, told.text);
        print_error("%s\n", told.text);
    }
}

static void hear_of(const char *cause, const rp_error *error) {
    if (strstr(error->message, cause) == NULL) {
        fail_msg("\"%s\" is not about \"%s\"", error->message, cause);
    }
    hear(error->message);
}

static void assert_all_translated(uint32_t at_least) {
    const bool translated = untranslated.count == 0 && heard >= at_least;
    rp_strings_free(&untranslated);
    heard = 0;
    assert_true(translated);
}

static int set_up(void **unused) {
    rp_wording_choose("ru");
    const int failed = counter_set_up(unused);
    build = counter_rebuild((counter_build){.saves_ticks = true});
    return failed;
}

/* The second of two, so that it starts from a save. */
static rp_path record(void) {
    rp_strings demos = counter_record("demos", SCRIPT);
    const rp_path second = rp_path_of(demos.items[1]);
    rp_strings_free(&demos);
    return second;
}

/* As the viewer does, on that tick or a shorter demo's last. */
static void watch(const char *path) {
    rp_strings paths = {0};
    rp_strings_add(&paths, path);
    rp_timeline *timeline = rp_timeline_new(build, &paths);
    rp_timeline_go(timeline, FAULTY_TICK, NULL);
    const rp_demo *demo = timeline->current.demo;
    rp_error misfit;
    if (rp_timeline_gap(timeline) != NULL) {
        hear(rp_timeline_gap(timeline)->why.message);
    }
    for (uint32_t i = 0; demo != NULL && i < demo->warnings.count; i++) {
        hear(demo->warnings.items[i]);
    }
    if (demo != NULL && !rp_demo_input_fits(demo, &misfit)) {
        hear(misfit.message);
    }
    rp_timeline_free(timeline);
    rp_strings_free(&paths);
}

static void load_profile(const char *path) {
    rp_error error;
    rp_profile *profile = rp_profile_open(build.runtime, path, &error);
    if (profile == NULL || !rp_profile_load(profile, &error)) {
        hear(error.message);
    }
    rp_profile_close(profile);
}

static void unpack(const char *path) {
    rp_corpus corpus = {.scratch = counter_path("scratch")};
    rp_corpus_add(&corpus, path);
    for (size_t i = 0; i < corpus.count; i++) {
        if (corpus.cases[i].fault != NULL) {
            hear(rp_corpus_shown(&corpus, corpus.cases[i].fault->message).text);
        }
    }
    rp_corpus_free(&corpus);
    rp_remove(counter_path("scratch").text);
}

static void store(const char *path, rp_span contents) {
    rp_error error;
    rp_remove(path);
    assert_true(rp_file_store(path, contents, &error));
}

/* Cuts the file, changes a byte, adds to it, removes it and puts a folder there; then mends it. */
static void damage(const char *file, uint64_t times, void (*use)(const char *), const char *whole) {
    rp_error error;
    rp_buffer bytes = {0};
    rp_random dice = rp_random_named(1, rp_path_name(file));
    assert_true(rp_file_load(file, RP_LINKS_REFUSED, 1 << 24, "size", &bytes, &error));
    for (uint64_t i = 0; i < times && bytes.size > 0; i++) {
        const size_t at = i < 16 ? i % bytes.size : rp_random_below(&dice, (uint32_t)bytes.size);
        const uint8_t kept = bytes.bytes[at];
        bytes.bytes[at] ^= (uint8_t)(1U << rp_random_below(&dice, 7));
        store(file, (rp_span){bytes.bytes, i % 4 == 0 ? at : bytes.size});
        use(whole);
        bytes.bytes[at] = kept;
    }
    rp_buffer_add_text(&bytes, "more\n");
    store(file, rp_span_of(&bytes));
    use(whole);
    assert_true(rp_remove(file));
    use(whole);
    assert_true(rp_folder_make(file, &error));
    use(whole);
    store(file, (rp_span){bytes.bytes, bytes.size - strlen("more\n")});
    rp_buffer_free(&bytes);
}

static void damage_each(const char *folder, void (*use)(const char *), const char *whole) {
    rp_error error;
    rp_strings names = {0};
    assert_true(rp_folder_list(folder, &names, &error));
    for (size_t i = 0; i < names.count; i++) {
        const rp_path path = rp_path_join(folder, names.items[i]);
        if (rp_entry_kind_of(path.text, RP_LINKS_REFUSED) == RP_ENTRY_FOLDER) {
            damage_each(path.text, use, whole);
        } else {
            damage(path.text, short_or_long(60, 1000), use, whole);
        }
    }
    rp_strings_free(&names);
}

/* Plays on the profile with a mark and a save on the way, and hears its news. Gives the last demo.
 */
static rp_path play(const char *folder, bool quits) {
    rp_error error;
    rp_profile *profile = rp_profile_open(build.runtime, folder, &error);
    assert_true(rp_profile_load(profile, &error));
    const rp_start_params params = rp_start_params_new(build.runtime, 1);
    rp_live *live = rp_live_new(profile, &params);
    static const rp_event events[] = {{RP_EVENT_MARK},
                                      {RP_EVENT_PRESS, COUNTER_SAVE},
                                      {RP_EVENT_RELEASE, COUNTER_SAVE},
                                      {RP_EVENT_PRESS, COUNTER_PEEK},
                                      {RP_EVENT_POINT, .x = 3, .y = 4},
                                      {RP_EVENT_SET, .value = 1},
                                      {RP_EVENT_PRESS, COUNTER_ADD}};
    for (size_t tick = 0; tick < 20; tick++) {
        rp_events next = {0};
        assert_true(tick >= RP_COUNT(events) || rp_events_add(&next, events[tick], &error));
        assert_true(rp_live_step(live, &next, &error));
    }
    const rp_path demo = live->run->path;
    assert_true(!quits || rp_live_quit(live, &error));
    rp_background_wait(live->background);
    while (rp_live_take_news(live, &error)) {
        if (error.status != RP_OK) {
            hear(error.message);
        }
    }
    rp_live_free(live);
    rp_profile_close(profile);
    return demo;
}

TEST(every_entry_matches_what_it_describes_and_keeps_its_conversions) {
    assert_false(reads_as_russian("/a/b: файл is пуст"));
    assert_false(reads_as_russian("файл 梟"));
    for (const rp_translation *entry = rp_russian_messages; entry->english != NULL; entry++) {
        rp_path message = {""};
        const char *other = entry->translated;
        for (const char *at = entry->english; *at != '\0'; at++) {
            if (*at != '%') {
                RP_APPEND(message.text, "%c", *at);
                continue;
            }
            at++;
            RP_APPEND(message.text, "%s", *at == 'u' ? "12" : *at == 'm' ? "Aborted" : "a/b");
            other += strcspn(other, "%");
            assert_true(*other == '%' && (other[1] == *at || rp_text_starts(other, "%.0s")));
            other++;
        }
        assert_null(strchr(other, '%'));
        hear(message.text);
    }
    assert_all_translated(1);
}

TEST(the_systems_causes) {
    static const int causes[] = {ENOSPC, EACCES, EPERM,  ENOENT, EROFS, EDQUOT, EIO,    EEXIST,
                                 EISDIR, EMFILE, ENFILE, ENOMEM, EBUSY, EXDEV,  ESTALE, ENOTEMPTY};
    static const int signals[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGKILL, SIGTERM};
    for (size_t i = 0; i < RP_COUNT(causes); i++) {
        hear(strerror(causes[i]));
    }
    for (size_t i = 0; i < RP_COUNT(signals); i++) {
        hear(strsignal(signals[i]));
    }
    assert_all_translated(1);
}

TEST(a_damaged_demo) {
    const rp_path finished = record();
    damage_each(finished.text, watch, finished.text);
    const rp_path unfinished = play(counter_path("profile").text, false);
    damage_each(unfinished.text, watch, unfinished.text);
    assert_all_translated(500);
}

TEST(a_damaged_zip) {
    rp_error error;
    rp_path demo = record();
    const rp_path zip = counter_path("sent.zip");
    assert_true(
        rp_zip_write(zip.text, &(rp_strings){&(char *){demo.text}, 1}, (rp_zip_plan){0}, &error));
    damage(zip.text, short_or_long(300, 5000), unpack, zip.text);
    assert_all_translated(100);
}

TEST(a_damaged_newer_or_busy_profile) {
    rp_error error;
    const rp_path folder = counter_path("profile");
    play(folder.text, true);
    damage_each(counter_path("profile/save").text, load_profile, folder.text);
    assert_all_translated(50);

    rp_profile *first = rp_profile_open(build.runtime, folder.text, &error);
    assert_null(rp_profile_open(build.runtime, folder.text, &error));
    hear_of("another copy", &error);
    rp_buffer newer = {0};
    rp_save_encode(build.runtime->game.state, &(counter){0}, &newer);
    store(counter_path("profile/save/profile.sav").text, rp_span_of(&newer));
    assert_false(rp_profile_load(first, &error));
    hear_of("a newer build", &error);
    rp_buffer_free(&newer);
    rp_profile_close(first);
    assert_all_translated(2);
}

/* With a good checksum, so that only the game's own rules refuse it. */
TEST(a_save_that_breaks_a_range_or_an_invariant) {
    for (const rp_key *const *key = night_owl.keys; *key != NULL; key++) {
        const rp_type *type = (*key)->type;
        uint8_t *value = rp_allocate(1, type->size);
        rp_buffer file = {0};
        for (size_t at = 0; at < type->size && at < 64; at++) {
            rp_error error;
            bool present = false;
            rp_save_encode_absent(&file);
            assert_true(
                rp_save_load(rp_span_of(&file), type, RP_UNKNOWN_REFUSE, value, &present, &error));
            value[at] = at % 2 == 0 ? 1 : 0x7F;
            rp_save_encode(type, value, &file);
            if (!rp_save_check(rp_span_of(&file), type, RP_UNKNOWN_REFUSE, &error)) {
                hear(error.message);
            }
        }
        rp_buffer_free(&file);
        free(value);
    }
    assert_all_translated(10);
}

TEST(another_build_or_game) {
    const rp_path demo = record();
    static const counter_build builds[] = {{.version = "2 beta"},
                                           {CRASHES, FAULTY_TICK},
                                           {CRASHES_DRAWING, FAULTY_TICK},
                                           {HANGS, FAULTY_TICK},
                                           {ENDS_EARLY, FAULTY_TICK - 1}};
    for (size_t i = 0; i < RP_COUNT(builds); i++) {
        build = counter_rebuild(builds[i]);
        watch(demo.text);
        assert_all_translated(1);
    }
    watch(SOURCE_FOLDER "/tests/released/kept/1.0.0/golden/0001");
    assert_all_translated(1);
}

TEST(progress_that_cannot_be_restored) {
    static const counter_build builds[] = {
        {MISCOUNTS, 3}, {CRASHES, 3}, {.schema = RENAMED_FIELD}, {ENDS_EARLY, 3}};
    rp_error error;
    signal(SIGSEGV, SIG_DFL); /* or the worker would go on with the tests */
    play(counter_path("profile").text, false);
    for (size_t i = 0; i < RP_COUNT(builds); i++) {
        build = counter_rebuild(builds[i]);
        rp_profile *profile = rp_profile_open(build.runtime, counter_path("profile").text, &error);
        assert_true(rp_profile_load(profile, &error));
        const rp_recovery found =
            rp_recovery_found(rp_recovery_search(&(rp_workers){build.runtime, 1, 10}, profile));
        assert_false(found.possible);
        hear(found.obstacle.message);
        rp_profile_close(profile);
    }
    assert_all_translated(RP_COUNT(builds));
}

TEST(a_game_that_cannot_be_recorded_or_saved) {
    counter_write("file", "");
    play(counter_path("file/profile").text, true);
    assert_all_translated(2);

    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, usual.rlim_max}), 0);
    play(counter_path("profile").text, true);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_all_translated(2);
}

static void load_options(const char *path) {
    static rp_options options;
    rp_strings problems = {0};
    rp_options_load(&options, build.runtime, path, rp_bindings_valid, &problems);
    for (size_t i = 0; i < problems.count; i++) {
        hear(problems.items[i]);
    }
    rp_strings_free(&problems);
}

TEST(mistakes_in_the_options) {
    const rp_path path = counter_path("settings.ini");
    counter_write("settings.ini",
                  "[options]\nvolume = loud\nfullscreen = maybe\nwindow_size = 1\ndead_zone = 200\n"
                  "[settings]\nlanguage = de\nlanguage = ru\n[controls]\n"
                  "add = Nope\nsave = F9\ndie = ,\nturn = Space\nfly = F\n"
                  "[axes]\nturn = Space\n[other]\na = b\nnonsense\n<<<<<<< ours\n");
    damage(path.text, 100, load_options, path.text);
    counter_write("settings.ini", rp_path_format("volume = %0200d\n%01500d\n", 1, 1).text);
    load_options(path.text);
    counter_write("settings.ini", "\xFF\xFEv");
    load_options(path.text);

    rp_error error;
    static rp_options before;
    static const rp_options now = {.settings = {1}};
    assert_false(rp_options_save(build.runtime, path.text, &before, &now, &error));
    hear_of("not saved", &error);
    assert_all_translated(500);
}

static void load_pack(const char *path) {
    rp_error error;
    rp_buffer file = {0};
    rp_runtime *runtime = rp_runtime_new(&night_owl, &error);
    if (!rp_file_load(path, RP_LINKS_FOLLOWED, RP_LIMIT_PACK_SIZE, "pack size", &file, &error) ||
        !rp_runtime_load_pack(runtime, 0, rp_span_of(&file), &error)) {
        hear(error.message);
    }
    rp_buffer_free(&file);
    rp_runtime_free(runtime);
}

TEST(missing_and_damaged_packs) {
    rp_error error;
    rp_game elsewhere = night_owl;
    elsewhere.id = "uninstalled";
    rp_runtime *runtime = rp_runtime_new(&elsewhere, &error);
    rp_strings problems = {0};
    rp_packs_load_installed(runtime, RP_LOAD_AT_ONCE, &problems);
    hear(problems.items[0]);
    rp_strings_free(&problems);
    rp_runtime_free(runtime);

    rp_buffer file = {0};
    const rp_path pack = counter_path("pack");
    assert_true(rp_file_load(BUILD_FOLDER "/share/nightowl/coin", RP_LINKS_FOLLOWED,
                             RP_LIMIT_PACK_SIZE, "pack size", &file, &error));
    store(pack.text, rp_span_of(&file));
    load_pack(pack.text);
    damage(pack.text, 20, load_pack, pack.text);
    rp_buffer_free(&file);
    assert_all_translated(20);
}

static void fail_to_export(const rp_demo *demo, const char *name, const char *cause) {
    rp_error error;
    const rp_path path = counter_path(name);
    rp_video video = {.path = path.text, .last = 5, .scale = 1, .guard = build};
    assert_false(rp_video_check_path(path.text, &error) &&
                 rp_video_export(demo, &video, NULL, &error));
    hear_of(cause, &error);
}

TEST(a_video_that_cannot_be_made) {
    rp_error error;
    rp_demo *demo = rp_demo_open(build.runtime, record().text, &error);
    signal(SIGPIPE, SIG_IGN); /* as a program does when it starts */
    const rp_path usual = rp_path_format("%s", getenv("PATH"));
    rp_environment_set("PATH", counter_folder.text);
    fail_to_export(demo, "film.avi", "must end in");
    fail_to_export(demo, "film.mp4", "ffmpeg");
    counter_write("ffmpeg", "#!/bin/sh\necho 'Unknown encoder: x' >&2\nexit 1\n");
    assert_int_equal(chmod(counter_path("ffmpeg").text, S_IRWXU), 0);
    fail_to_export(demo, "film.mp4", "Unknown encoder");
    fail_to_export(demo, "ffmpeg/film.wav", "Not a directory");
    rp_environment_set("PATH", usual.text);
    rp_demo_close(demo);
    assert_all_translated(4);
}

#define IN_RUSSIAN(name) cmocka_unit_test_setup_teardown(name, set_up, counter_tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_RUSSIAN(every_entry_matches_what_it_describes_and_keeps_its_conversions),
        IN_RUSSIAN(the_systems_causes),
        IN_RUSSIAN(a_damaged_demo),
        IN_RUSSIAN(a_damaged_zip),
        IN_RUSSIAN(a_damaged_newer_or_busy_profile),
        IN_RUSSIAN(a_save_that_breaks_a_range_or_an_invariant),
        IN_RUSSIAN(another_build_or_game),
        IN_RUSSIAN(progress_that_cannot_be_restored),
        IN_RUSSIAN(a_game_that_cannot_be_recorded_or_saved),
        IN_RUSSIAN(mistakes_in_the_options),
        IN_RUSSIAN(missing_and_damaged_packs),
        IN_RUSSIAN(a_video_that_cannot_be_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
