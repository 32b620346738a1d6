#include "viewer/inspector.h"

enum { ROW_WIDTH = 22 }; /* characters that the values of an array fill before a new row starts */

typedef struct lister {
    rp_rows rows;
    bool changes_only;
} lister;

static rp_word spelled(const json_t *value) {
    return rp_word_format("%s", value == NULL           ? "-"
                                : json_is_string(value) ? json_string_value(value)
                                : json_is_array(value)  ? "(none)"
                                                        : rp_literal_of(value).text);
}

static bool is_branch(const json_t *value) {
    return json_is_object(value) || json_array_size(value) > 0;
}

static void add_row(lister *list, rp_row row) {
    if (row.changed || !list->changes_only) {
        *RP_PUSH(list->rows.items, list->rows.count) = row;
    }
}

static void add_numbers(lister *list, uint32_t depth, const json_t *now, const json_t *before) {
    for (size_t i = 0; i < json_array_size(now);) {
        rp_row row = {depth, rp_word_format("[%zu]", i)};
        for (; i < json_array_size(now) && strlen(row.value.text) < ROW_WIDTH; i++) {
            const json_t *value = json_array_get(now, i);
            RP_APPEND(row.value.text, "%s%s", row.value.text[0] != '\0' ? " " : "",
                      spelled(value).text);
            row.changed = row.changed || !json_equal(value, json_array_get(before, i));
        }
        add_row(list, row);
    }
}

static void add_value(lister *list, uint32_t depth, rp_word name, json_t *now, json_t *before);

static void add_children(lister *list, uint32_t depth, const char *path, json_t *now,
                         json_t *before) {
    if (json_is_array(now) && !list->changes_only && !is_branch(json_array_get(now, 0))) {
        add_numbers(list, depth, now, before);
        return;
    }
    for (size_t i = 0; i < json_array_size(now); i++) {
        add_value(list, depth, rp_word_format("%s[%zu]", path, i), json_array_get(now, i),
                  json_array_get(before, i));
    }
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(now, key, value) {
        add_value(list, depth, rp_word_format("%s%s%s", path, path[0] != '\0' ? "." : "", key),
                  value, json_object_get(before, key));
    }
}

static void add_value(lister *list, uint32_t depth, rp_word name, json_t *now, json_t *before) {
    const bool changed = !json_equal(now, before);
    const size_t length = json_array_size(now);
    if (!list->changes_only && is_branch(now)) {
        add_row(list, (rp_row){depth, name, .changed = changed});
        add_children(list, depth + 1, "", now, before);
    } else if (json_is_array(now) && json_is_array(before) && length != json_array_size(before)) {
        add_row(list, (rp_row){depth, rp_word_format("%s.length", name.text),
                               rp_word_format("%zu", length),
                               rp_word_format("%zu", json_array_size(before)), true});
        add_children(list, depth, name.text, now, before);
    } else if (!is_branch(now)) {
        add_row(list, (rp_row){depth, name, spelled(now), changed ? spelled(before) : (rp_word){""},
                               changed});
    } else if (changed) {
        add_children(list, depth, name.text, now, before);
    }
}

rp_rows rp_inspect_timeline(const rp_timeline *timeline, bool changes_only) {
    lister list = {.changes_only = changes_only};
    if (timeline->session != NULL) {
        rp_view *view = timeline->current.playback->view;
        json_t *now = rp_view_print_session(view, timeline->session);
        json_t *before = rp_view_print(view, rp_span_of(&timeline->before));
        add_children(&list, 0, "", now, before);
        json_decref(now);
        json_decref(before);
    }
    return list.rows;
}
