#include "report/markup.h"

#include <stdarg.h>

static bool is_letter(char character) {
    return character != '_' && character != '-' && rp_text_is_name((char[]){character, '\0'});
}

/* In Markdown, an underscore within a word marks nothing. */
static bool is_special(const rp_markup *out, const char *text, const char *at) {
    if (out->is_markdown && *at == '_') {
        return at == text || !is_letter(at[-1]) || !is_letter(at[1]);
    }
    return strchr(out->is_markdown ? "<>&`*[]|\\~$" : "<>&\"'", *at) != NULL;
}

static void add_text(rp_markup *out, const char *text) {
    const rp_path plain = rp_plain(out->corpus, text);
    for (const char *at = plain.text; *at != '\0'; at++) {
        if (is_special(out, plain.text, at)) {
            const rp_word entity = rp_word_format("&#%d;", *at);
            rp_buffer_add(&out->bytes, entity.text, strlen(entity.text));
        } else {
            rp_buffer_add(&out->bytes, at, 1);
        }
    }
}

void rp_mark_up(rp_markup *out, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    for (const char *at = pattern; *at != '\0'; at++) {
        if (*at != '%' || *++at == '%') {
            rp_buffer_add(&out->bytes, at, 1);
        } else if (*at == 's') {
            add_text(out, va_arg(arguments, const char *));
        } else {
            add_text(out, rp_word_format("%u", va_arg(arguments, uint32_t)).text);
        }
    }
    va_end(arguments);
}

/* Returns false if no adapter runs the game. */
static bool add_adapter_words(rp_markup *out, const rp_report *report, bool after) {
    const rp_runtime *runtime = report->batch->workers.runtime;
    if (runtime->driver->command_words == NULL) {
        return false;
    }
    rp_strings words[2] = {{0}};
    runtime->driver->command_words(runtime->driver_context, NULL, &words[0], &words[1]);
    for (size_t i = 0; i < words[after].count; i++) {
        rp_mark_up(out, after ? " %s" : "%s ", rp_quoted_word(words[after].items[i]).text);
    }
    rp_strings_free(&words[0]);
    rp_strings_free(&words[1]);
    return true;
}

void rp_mark_up_before_command(rp_markup *out, const rp_report *report, const char *program) {
    if (!add_adapter_words(out, report, false)) {
        rp_mark_up(out, "%s ", rp_quoted(program).text);
    }
}

void rp_mark_up_after_command(rp_markup *out, const rp_report *report) {
    add_adapter_words(out, report, true);
}

void rp_mark_up_bless_only(rp_markup *out, const rp_report *report) {
    rp_mark_up_before_command(out, report, report->program);
    rp_mark_up(out, "bless");
    for (size_t i = 0; i < report->paths->count; i++) {
        rp_mark_up(out, " %s", rp_quoted(report->paths->items[i]).text);
    }
    rp_mark_up(out, " --reference %s --only ",
               rp_quoted(report->batch->options.reference.text).text);
}

rp_word rp_review_tally(const rp_review *review) {
    size_t demos = 0;
    for (size_t i = 0; i < review->batch->count; i++) {
        demos += review->batch->findings[i].verdict.result == RP_RESULT_DIVERGED;
    }
    return rp_word_format("%zu change%s in %zu of %zu demo%s", review->count,
                          rp_plural(review->count), demos, review->batch->count,
                          rp_plural(review->batch->count));
}
