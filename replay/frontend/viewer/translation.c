#include "viewer/translation.h"

enum { MOST_CONVERSIONS = 6 };

typedef struct stretch {
    const char *start, *end;
} stretch;

/* An entry, and the text that each of its conversions stands for. */
typedef struct match {
    const rp_translation *entry;
    stretch pieces[MOST_CONVERSIONS];
    const char *end;
} match;

/* The length of what stands here between two parts, if that begins with one of `signs`. */
static size_t divider_at(stretch text, const char *signs) {
    if (text.start == text.end || strchr(signs, *text.start) == NULL) {
        return 0;
    }
    if (*text.start == '\n' || text.start + 1 == text.end || text.start[1] == '\n') {
        return 1;
    }
    return text.start[1] == ' ' ? 2 : 0;
}

#define PART_SIGNS ":;.\n"
#define CLAUSE_SIGNS ";.\n"

/* A remark in brackets, such as how many more there are, may follow a part too. */
static bool ends_part(stretch rest) {
    return rest.start == rest.end || divider_at(rest, PART_SIGNS) > 0 ||
           (rest.end - rest.start > 1 && rp_text_starts(rest.start, " ("));
}

/* Passes over names in quotes, which may hold anything. */
static const char *next_divider(stretch text, const char *signs) {
    const char *at = text.start;
    for (; at < text.end && divider_at((stretch){at, text.end}, signs) == 0; at++) {
        if (*at == '\'' && (at == text.start || at[-1] == ' ')) {
            const char *closing = memchr(at + 1, '\'', (size_t)(text.end - at - 1));
            at = closing != NULL ? closing : at;
        }
    }
    return at;
}

/* With no words before it a conversion keeps within its part, and with none after it, it takes the
 * rest of the clause. Between words it may hold any path or name. */
static bool matches(const char *pattern, stretch text, size_t count, match *found) {
    const bool leads = pattern == found->entry->english && *pattern == '%';
    for (; *pattern != '%' && *pattern != '\0'; pattern++, text.start++) {
        if (text.start == text.end || *text.start != *pattern) {
            return false;
        }
    }
    if (*pattern == '\0' || count == MOST_CONVERSIONS) {
        found->end = text.start;
        return *pattern == '\0' && ends_part(text);
    }
    const char *shortest = text.start;
    const char *longest = leads ? next_divider(text, PART_SIGNS) : text.end;
    if (pattern[1] == 'u') {
        const char *digits = text.start + (*text.start == '-');
        shortest = digits + strspn(digits, "0123456789");
        if (shortest == digits || shortest > text.end) {
            return false;
        }
        longest = shortest;
    } else if (pattern[2] == '\0') {
        shortest = longest = next_divider(text, CLAUSE_SIGNS);
    }
    for (const char *end = shortest; end <= longest; end++) {
        found->pieces[count] = (stretch){text.start, end};
        if (matches(pattern + 2, (stretch){end, text.end}, count + 1, found)) {
            return true;
        }
    }
    return false;
}

/* Of two that match as much, the one with more words of its own is the more exact. */
static void try_entry(const rp_translation *entry, stretch text, match *best) {
    match found = {entry};
    if (matches(entry->english, text, 0, &found) &&
        (best->entry == NULL || found.end > best->end ||
         (found.end == best->end && strlen(entry->english) > strlen(best->entry->english)))) {
        *best = found;
    }
}

/* A single word of the screens, such as "saved", is more likely a folder's name here. */
static match best_match(rp_dictionary words, stretch text) {
    match best = {NULL};
    for (const rp_translation *entry = words.messages; entry->english != NULL; entry++) {
        try_entry(entry, text, &best);
    }
    for (const rp_translation *entry = words.phrases; entry != NULL && entry->english != NULL;
         entry++) {
        if (strchr(entry->english, ' ') != NULL && strchr(entry->english, '%') == NULL) {
            try_entry(entry, text, &best);
        }
    }
    return best;
}

static void add_as_it_is(rp_path *out, stretch text) {
    RP_APPEND(out->text, "%.*s", (int)(text.end - text.start), text.start);
}

static void add_translated(rp_dictionary words, rp_path *out, stretch text);

static void add_match(rp_dictionary words, rp_path *out, const match *found) {
    const char *wording = found->entry->translated;
    for (const stretch *piece = found->pieces;; piece++) {
        const char *conversion = wording + strcspn(wording, "%");
        add_as_it_is(out, (stretch){wording, conversion});
        if (*conversion == '\0') {
            return;
        }
        if (conversion[1] == 'm') {
            add_translated(words, out, *piece);
        } else if (conversion[1] != '.') {
            add_as_it_is(out, *piece);
        }
        wording = conversion + strcspn(conversion, "msu") + 1;
    }
}

static void add_translated(rp_dictionary words, rp_path *out, stretch text) {
    while (text.start < text.end) {
        const match found = best_match(words, text);
        if (found.entry != NULL) {
            add_match(words, out, &found);
            text.start = found.end;
        }
        const char *divider = next_divider(text, PART_SIGNS);
        const char *next = divider + divider_at((stretch){divider, text.end}, PART_SIGNS);
        add_as_it_is(out, (stretch){text.start, next});
        text.start = next;
    }
}

rp_path rp_translate(rp_dictionary words, const char *message) {
    rp_path translated = {""};
    add_translated(words, &translated, (stretch){message, message + strlen(message)});
    return translated;
}
