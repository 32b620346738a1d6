#include "reader/phrases.h"

#include "support/check.h"

#include <string.h>

enum { LARGEST_SOURCE = 1 << 20, LONGEST_PHRASE = 1 << 13 };

/* A macro's text is left out: it is checked where it is drawn. */
static const char *after_macro(const char *at) {
    return at + strspn(at, " \nABCDEFGHIJKLMNOPQRSTUVWXYZ_");
}

/* Joins adjacent string literals, and returns what follows them. */
static const char *take_literals(const char *at, char *text) {
    const char *const end = text + LONGEST_PHRASE - 1;
    for (at = after_macro(at); *at == '"'; at = after_macro(at + 1)) {
        for (at++; *at != '"'; at++) {
            assert_true(text < end && *at != '\0');
            if (*at != '\\') {
                *text++ = *at;
                continue;
            }
            static const char escapes[] = "nt\"\\";
            const char *escape = strchr(escapes, *++at);
            assert_non_null(escape);
            *text++ = "\n\t\"\\"[escape - escapes];
        }
    }
    *text = '\0';
    return at;
}

/* A phrase opens with two braces and a string. One that lacks a language has "" for it. */
static void read_source(phrase_book *book, const char *path, const char *source) {
    for (const char *at = source; (at = strstr(at, "{{")) != NULL;) {
        at++;
        if (at[1 + strspn(at + 1, " \n")] != '"') {
            continue;
        }
        rp_strings_add(&book->files, path);
        for (size_t tongue = 0; tongue < LANGUAGE_COUNT; tongue++) {
            char text[LONGEST_PHRASE];
            at = take_literals(at + (*at != '}'), text);
            rp_strings_add(&book->in[tongue], text);
        }
    }
}

void phrases_gather(phrase_book *book, const char *path) {
    rp_error error;
    const char *ending = strrchr(path, '.');
    if (rp_entry_kind_of(path, RP_LINKS_REFUSED) == RP_ENTRY_FOLDER) {
        rp_strings names = {0};
        assert_true(rp_folder_list(path, &names, &error));
        for (size_t i = 0; i < names.count; i++) {
            phrases_gather(book, rp_path_join(path, names.items[i]).text);
        }
        rp_strings_free(&names);
    } else if (ending != NULL && strcmp(ending, ".c") == 0) {
        rp_buffer file = {0};
        assert_true(rp_file_load(path, RP_LINKS_REFUSED, LARGEST_SOURCE, "source", &file, &error));
        *(char *)rp_buffer_extend(&file, 1) = '\0';
        read_source(book, path, (const char *)file.bytes);
        rp_buffer_free(&file);
    }
}

void phrases_free(phrase_book *book) {
    rp_strings_free(&book->files);
    for (size_t tongue = 0; tongue < LANGUAGE_COUNT; tongue++) {
        rp_strings_free(&book->in[tongue]);
    }
}

bool phrase_is_in(const char *pattern, const char *text) {
    for (;; pattern += strlen("{}")) {
        const size_t length = strcspn(pattern, "{\n\t");
        while (strncmp(text, pattern, length) != 0) {
            if (*text++ == '\0') {
                return false;
            }
        }
        text += length;
        pattern += length;
        if (*pattern != '{') {
            return true;
        }
    }
}
