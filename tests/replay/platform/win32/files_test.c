/* Files that another program holds, and names that mean something else on Windows. */
#include "support/check.h"
#include "win32/win32.h"

enum { HELD_MILLISECONDS = 300 };

static rp_path folder;
static rp_error error;

static int make_folder(void **unused) {
    (void)unused;
    folder = rp_folder_temporary_name();
    return !rp_folder_make(folder.text, &error);
}

static int remove_folder(void **unused) {
    (void)unused;
    return !rp_remove(folder.text);
}

static rp_path stored(const char *name, const char *text) {
    const rp_path path = rp_path_join(folder.text, name);
    assert_true(rp_file_store(path.text, rp_span_of_text(text), &error));
    return path;
}

/* As a virus scanner does. */
static HANDLE hold(const char *path) {
    HANDLE file = CreateFileW(rp_native(path).text, GENERIC_READ, FILE_SHARE_READ, NULL,
                              OPEN_EXISTING, 0, NULL);
    assert_ptr_not_equal(file, INVALID_HANDLE_VALUE);
    return file;
}

static DWORD WINAPI let_go_soon(void *file) {
    Sleep(HELD_MILLISECONDS);
    return !CloseHandle(file);
}

static void hold_briefly(const char *path) {
    CloseHandle(CreateThread(NULL, 0, let_go_soon, hold(path), 0, NULL));
}

TEST(a_file_that_is_held_for_a_moment_is_waited_for) {
    const rp_path path = stored("save", "old");
    hold_briefly(path.text);
    assert_true(rp_file_replace(path.text, rp_span_of_text("new"), RP_SYNCED, &error));
    assert_true(rp_file_has_at(path.text, 0, "new"));
    hold_briefly(path.text);
    assert_true(rp_file_sync(path.text, &error));
    hold_briefly(path.text);
    assert_true(rp_remove(path.text));
}

TEST(a_file_that_stays_held_keeps_its_contents) {
    const rp_path path = stored("save", "old");
    HANDLE held = hold(path.text);
    assert_false(rp_file_replace(path.text, rp_span_of_text("new"), RP_CACHED, &error));
    assert_true(rp_text_starts(error.message, path.text));
    CloseHandle(held);
    assert_true(rp_file_has_at(path.text, 0, "old"));
}

TEST(a_folder_replaces_only_an_empty_one) {
    const rp_path from = rp_path_join(folder.text, "from");
    const rp_path to = rp_path_join(folder.text, "to");
    assert_true(rp_folder_make(from.text, &error) && rp_folder_make(to.text, &error));
    assert_false(rp_file_rename(from.text, stored("file", "kept").text, &error));
    const rp_path inside = stored("to/inside", "kept");
    assert_false(rp_file_rename(from.text, to.text, &error));
    assert_true(rp_remove(inside.text));
    assert_true(rp_file_rename(from.text, to.text, &error));
}

TEST(a_lock_is_one_holders_until_it_is_closed) {
    const rp_path path = rp_path_join(folder.text, "lock");
    bool held_elsewhere = true;
    rp_file *first = rp_file_lock(path.text, &held_elsewhere, &error);
    assert_true(first != NULL && !held_elsewhere);
    assert_true(rp_file_lock(path.text, &held_elsewhere, &error) == NULL && held_elsewhere);
    rp_file_close(first);
    rp_file *second = rp_file_lock(path.text, &held_elsewhere, &error);
    assert_non_null(second);
    rp_file_close(second);
}

TEST(a_name_from_a_demo_leads_nowhere_else) {
    static const char *const names[] = {"in/..\\out", "in\\..\\out", "in/file:stream", "in/nul"};
    assert_true(rp_folder_make(rp_path_join(folder.text, "in").text, &error));
    for (size_t i = 0; i < RP_COUNT(names); i++) {
        assert_null(rp_file_create(rp_path_join(folder.text, names[i]).text, &error));
    }
}

TEST(a_share_and_a_drive_keep_their_meaning) {
    char typed[] = "\\\\?\\UNC\\server\\share\\demo";
    rp_path_use_slashes(typed);
    assert_string_equal(typed, "//server/share/demo");
    assert_int_equal(lstrcmpW(rp_native(typed).text, L"\\\\?\\UNC\\server\\share\\demo"), 0);
    assert_int_equal(lstrcmpW(rp_native(rp_path_parent("C:/demo").text).text, L"\\\\?\\C:\\"), 0);
    static const char *const tops[] = {"//server/share", "//server/share/", "//server/share/."};
    for (size_t i = 0; i < RP_COUNT(tops); i++) {
        assert_int_equal(lstrcmpW(rp_native(tops[i]).text, L"\\\\?\\UNC\\server\\share\\"), 0);
    }
}

TEST(a_file_tells_when_it_was_written) {
    const int64_t before = rp_now();
    const int64_t written = rp_modified(stored("file", "new").text);
    assert_in_range(written, before - 1, rp_now() + 1);
    assert_int_equal(rp_modified(rp_path_join(folder.text, "missing").text), 0);
}

TEST(a_program_gets_its_arguments_as_they_are) {
    const rp_path self = rp_path_of_program();
    const char *words[] = {self.text, "a b", "", "\"", "c\\", "\\\\\"d\\e", "%PATH% & ы", NULL};
    rp_buffer output = {0};
    assert_true(rp_program_run(words, &output, &error));
    rp_buffer_add(&output, "", 1);
    assert_string_equal(output.bytes, "a b||\"|c\\|\\\\\"d\\e|%PATH% & ы|");
    rp_buffer_free(&output);
    const rp_path batch = stored("run.bat", "exit 0");
    words[0] = batch.text;
    assert_false(rp_program_run(words, &output, &error));
}

int main(int argc, char **argv) {
    argv = rp_arguments_in_utf8(&argc, argv);
    for (int i = 1; i < argc; i++) {
        printf("%s|", argv[i]);
    }
#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, make_folder, remove_folder)
    const struct CMUnitTest tests[] = {
        IN_FOLDER(a_file_that_is_held_for_a_moment_is_waited_for),
        IN_FOLDER(a_file_that_stays_held_keeps_its_contents),
        IN_FOLDER(a_folder_replaces_only_an_empty_one),
        IN_FOLDER(a_lock_is_one_holders_until_it_is_closed),
        IN_FOLDER(a_name_from_a_demo_leads_nowhere_else),
        IN_FOLDER(a_share_and_a_drive_keep_their_meaning),
        IN_FOLDER(a_file_tells_when_it_was_written),
        IN_FOLDER(a_program_gets_its_arguments_as_they_are),
    };
    return argc > 1 ? 0 : cmocka_run_group_tests(tests, NULL, NULL);
}
