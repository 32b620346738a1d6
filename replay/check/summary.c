#include "check/summary.h"

#include "format/demo.h"

/* With the demo's own names, so that an alias does not outdate the file. */
static rp_word word_of(const rp_demo *demo, size_t index) {
    const rp_raised *moment = &demo->moments.items[index];
    const json_t *names = json_object_get(demo->manifest.json, "moments");
    return rp_moment_word(json_string_value(json_array_get(names, moment->kind)), moment->amount);
}

static void add_demo(const rp_demo *demo, rp_buffer *text) {
    const rp_moments *all = &demo->moments;
    rp_buffer_add_text(text, "\n");
    for (size_t first = 0, times = 0; first < all->count; first += times) {
        for (times = 1; first + times < all->count &&
                        all->items[first + times].kind == all->items[first].kind &&
                        all->items[first + times].amount == all->items[first].amount;) {
            times++;
        }
        rp_buffer_add_text(text, "%s%s\n", word_of(demo, first).text,
                           times > 1 ? rp_word_format(" (%zu times)", times).text : "");
    }
    rp_buffer_add_text(text, "ended: %s\n", rp_outcome_names[demo->manifest.ended]);
}

static bool compose(const rp_runtime *runtime, const rp_case *golden, rp_buffer *text,
                    rp_error *error) {
    rp_buffer_add_text(text, RP_SUMMARY_HEAD ", in order. bless writes this file.\n");
    for (size_t i = 0; i < golden->demos.count; i++) {
        rp_demo *demo = rp_demo_open(runtime, golden->demos.items[i], error);
        if (demo == NULL) {
            return false;
        }
        add_demo(demo, text);
        rp_demo_close(demo);
    }
    return true;
}

bool rp_summary_write(const rp_runtime *runtime, const rp_case *golden, rp_error *error) {
    rp_buffer text = {0};
    const bool written =
        compose(runtime, golden, &text, error) &&
        rp_file_store(rp_path_join(golden->path, RP_SUMMARY_FILE).text, rp_span_of(&text), error);
    rp_buffer_free(&text);
    return written;
}

/* Line by line, as git may have changed the line endings. */
static bool says(rp_lines *lines, rp_span text) {
    rp_progress progress = RP_GOT;
    while ((progress = rp_lines_next(lines, RP_UNTOLD)) == RP_GOT) {
        if (!rp_span_starts(text, lines->text)) {
            return false;
        }
        rp_span_take(&text, strlen(lines->text));
        if (rp_span_take_number(&text, 1) != '\n') {
            return false;
        }
    }
    return progress == RP_ENDED && text.size == 0;
}

bool rp_summary_is_current(const rp_runtime *runtime, const rp_case *golden) {
    const rp_path path = rp_path_join(golden->path, RP_SUMMARY_FILE);
    rp_lines lines = {.file = rp_file_open(path.text, RP_LINKS_REFUSED, RP_UNTOLD)};
    rp_buffer text = {0};
    const bool current = lines.file != NULL && compose(runtime, golden, &text, RP_UNTOLD) &&
                         says(&lines, rp_span_of(&text));
    rp_buffer_free(&text);
    rp_file_close(lines.file);
    return current;
}

bool rp_summary_check(const rp_runtime *runtime, const rp_case *golden, rp_error *error) {
    const rp_path path = rp_path_join(golden->path, RP_SUMMARY_FILE);
    if (rp_is_summary(path.text) && !rp_summary_is_current(runtime, golden)) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "%s: it does not say what the recording holds; run bless to write it again",
                       path.text);
    }
    return true;
}
