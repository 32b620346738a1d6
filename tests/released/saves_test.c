/* Each release's profile loads with every value that its saved.json lists. That list was read from
 * the files by a program written from docs/formats.md, and not by this library. */
#include "base/json.h"
#include "base/memory.h"
#include "platform/platform.h"
#include "rig/rig.h"
#include "schema/print.h"
#include "sim/save.h"

#include <string.h>

#define RELEASES SOURCE_FOLDER "/tests/released/kept"

/* A field that the game has gained since does not count. */
static void assert_kept(const char *path, json_t *then, json_t *now) {
    const char *name = NULL;
    size_t index = 0;
    json_t *part = NULL;
    json_object_foreach(then, name, part) {
        assert_kept(rp_word_format("%s.%s", path, name).text, part, json_object_get(now, name));
    }
    json_array_foreach(then, index, part) {
        assert_kept(rp_word_format("%s[%zu]", path, index).text, part, json_array_get(now, index));
    }
    if (!json_is_object(then) && !json_is_array(then) && !json_equal(then, now)) {
        fail_msg("%s was %s, and is %s", path, rp_literal_of(then).text, rp_literal_of(now).text);
    }
}

/* What this build would save, having loaded the file. */
static json_t *resaved(const char *path, const rp_type *type) {
    rp_error error;
    rp_buffer file = {0};
    rp_save save;
    bool present = false;
    void *value = rp_allocate(1, type->size);
    if (!rp_file_load(path, RP_LINKS_REFUSED, RP_SAVE_MAX_SIZE, "size", &file, &error) ||
        !rp_save_load(rp_span_of(&file), type, RP_UNKNOWN_REFUSE, value, &present, &error)) {
        fail_msg("%s: %s", path, error.message);
    }
    rp_save_encode(type, value, &file);
    assert_true(rp_save_parse(rp_span_of(&file), &save, &error));
    json_t *source = rp_json_parse_schema(rp_span_of(&save.schema), &error);
    rp_schema *schema = rp_schema_new(source, NULL, &error);
    json_t *printed = rp_print(schema, rp_span_of(&save.encoded));

    rp_schema_free(schema);
    json_decref(source);
    rp_save_free(&save);
    rp_buffer_free(&file);
    free(value);
    return printed;
}

static const rp_key *key_named(const char *name) {
    const rp_key *const *key = rig_runtime()->game.keys;
    while (*key != NULL && strcmp((*key)->name, name) != 0) {
        key++;
    }
    return *key;
}

static void assert_opens_whole(const char *release) {
    json_t *saved = json_load_file(rp_path_join(release, "saved.json").text, 0, NULL);
    assert_true(json_object_size(saved) > 0);
    const char *name = NULL;
    json_t *then = NULL;
    json_object_foreach(saved, name, then) {
        const rp_key *key = key_named(name);
        assert_non_null(key);
        const char *extension = key->extension != NULL ? key->extension : "sav";
        json_t *now = resaved(
            rp_path_format("%s/profile/save/%s.%s", release, name, extension).text, key->type);
        assert_kept(name, then, now);
        json_decref(now);
    }
    json_decref(saved);
}

TEST(every_released_save_keeps_every_value) {
    rp_error error;
    rp_strings releases = {0};
    assert_true(rp_folder_list(RELEASES, &releases, &error));
    assert_true(releases.count > 0);
    for (size_t i = 0; i < releases.count; i++) {
        assert_opens_whole(rp_path_join(RELEASES, releases.items[i]).text);
    }
    rp_strings_free(&releases);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_released_save_keeps_every_value)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
