#include "watch/spelling.h"

enum { LONGEST = RP_LIMIT_NAME_LENGTH, FAR = 1000 };

static bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}

static bool same_letter(char a, char b) {
    return a + (is_upper(a) ? 'a' - 'A' : 0) == b + (is_upper(b) ? 'a' - 'A' : 0);
}

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

/* How many letters must be added, dropped, changed or swapped. */
static size_t edits_between(const char *a, const char *b) {
    size_t rows[3][LONGEST + 1] = {{0}};
    const size_t height = least(strlen(a), LONGEST);
    const size_t width = least(strlen(b), LONGEST);
    for (size_t y = 0; y <= height; y++) {
        size_t *row = rows[y % 3];
        const size_t *above = rows[(y + 2) % 3];
        for (size_t x = 0; x <= width; x++) {
            if (x == 0 || y == 0) {
                row[x] = x + y;
                continue;
            }
            row[x] = least(least(row[x - 1], above[x]) + 1,
                           above[x - 1] + !same_letter(a[y - 1], b[x - 1]));
            if (x > 1 && y > 1 && a[y - 1] == b[x - 2] && a[y - 2] == b[x - 1]) {
                row[x] = least(row[x], rows[(y + 1) % 3][x - 2] + 1);
            }
        }
    }
    return rows[height % 3][width];
}

static size_t distance(const char *written, const char *name) {
    const size_t edits = edits_between(written, name);
    const bool is_part = strlen(written) >= 3 && strstr(name, written) != NULL;
    return edits <= (strlen(written) + 2) / 4 || is_part ? edits : FAR;
}

static size_t place_for(const near_names *near, const char *name) {
    const size_t away = distance(near->written, name);
    size_t place = away == FAR ? RP_COUNT(near->items) : 0;
    for (; place < near->count && distance(near->written, near->items[place]) <= away; place++) {
        if (strcmp(near->items[place], name) == 0) {
            return RP_COUNT(near->items);
        }
    }
    return place;
}

bool near_names_would_take(const near_names *near, const char *name) {
    return place_for(near, name) < RP_COUNT(near->items);
}

void near_names_add(near_names *near, const char *name) {
    const size_t place = place_for(near, name);
    assert(place < RP_COUNT(near->items));
    near->count = least(near->count + 1, RP_COUNT(near->items));
    for (size_t i = near->count - 1; i > place; i--) {
        near->items[i] = near->items[i - 1];
    }
    near->items[place] = name;
}

rp_word field_name_of(const char *name) {
    enum { ROOM_FOR_NUMBER = 5 };
    rp_word made = {""};
    name += strspn(name, ":");
    while (*name != '\0' && strlen(made.text) < LONGEST - ROOM_FOR_NUMBER) {
        const char letter[] = {*name, '\0'};
        const size_t colons = strspn(name, ":");
        RP_APPEND(made.text, "%s", colons > 0 ? "-" : rp_text_is_name(letter) ? letter : "_");
        name += colons > 0 ? colons : 1;
    }
    return made;
}

static bool take_end(rp_word *word, const char *end) {
    const bool ends = rp_text_ends(word->text, end);
    word->text[strlen(word->text) - (ends ? strlen(end) : 0)] = '\0';
    return ends;
}

static void drop_numbering(rp_word *word) {
    for (size_t left = strlen(word->text);
         left > 0 && strchr("_0123456789", word->text[left - 1]) != NULL; left--) {
        word->text[left - 1] = '\0';
    }
}

bool is_named_as_text(const char *name, bool has_rows) {
    static const char *const words[] = {"name",   "text",    "title", "message",    "msg",
                                        "label",  "caption", "str",   "string",     "nick",
                                        "prompt", "initial", "desc",  "description"};
    rp_word word = rp_word_format("%s", name);
    drop_numbering(&word);
    if (take_end(&word, "buf") || take_end(&word, "buffer")) {
        drop_numbering(&word);
    }
    if ((!take_end(&word, "s") && has_rows) || rp_text_ends(word.text, "context")) {
        return false;
    }
    for (size_t i = 0; i < RP_COUNT(words); i++) {
        if (rp_text_ends(word.text, words[i])) {
            return true;
        }
    }
    return false;
}
