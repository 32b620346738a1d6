#include "cli/console.h"

#include "base/json.h"
#include "platform/platform.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define FORMAT_INTO(path, format)                                                                  \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        vsnprintf((path).text, sizeof(path).text, format, arguments);                              \
        va_end(arguments);                                                                         \
    } while (0)

static bool is_plain(uint32_t character) {
    const bool turns_direction = (character >= 0x202A && character <= 0x202E) ||
                                 (character >= 0x2066 && character <= 0x2069);
    return character >= ' ' && (character < 0x7F || character >= 0xA0) && !turns_direction &&
           (character < 0xFFFD || character > 0xFFFF);
}

rp_path rp_plain(const rp_cli *cli, const char *text) {
    static const char replacement[] = "\xEF\xBF\xBD";
    const rp_path shown = rp_corpus_shown(&cli->corpus, text);
    rp_path plain;
    size_t used = 0;
    for (const char *at = shown.text;
         *at != '\0' && used + 2 * sizeof replacement < sizeof plain.text;) {
        const char *start = at;
        const bool kept = is_plain(rp_text_take_character(&at));
        const size_t size = kept ? (size_t)(at - start) : sizeof replacement - 1;
        memcpy(plain.text + used, kept ? start : replacement, size);
        used += size;
    }
    plain.text[used] = '\0';
    return plain;
}

static void clear_progress(void) {
    if (rp_is_terminal(stderr)) {
        fprintf(stderr, "\r%*s\r", 64, "");
    }
}

static void put_line(const rp_cli *cli, FILE *stream, const char *label, rp_status status,
                     const char *text) {
    const char *no_colour = getenv("NO_COLOR");
    const bool coloured =
        label[0] != '\0' && rp_is_terminal(stream) && (no_colour == NULL || no_colour[0] == '\0');
    const char *colour = status == RP_OK           ? "\033[32m"
                         : status == RP_UNFINISHED ? "\033[33m"
                                                   : "\033[31m";
    clear_progress();
    fprintf(stream, "%s%s%s%s\n", coloured ? colour : "", label, coloured ? "\033[0m" : "",
            rp_plain(cli, text).text);
    fflush(stream);
}

void rp_say(const rp_cli *cli, const char *format, ...) {
    rp_path line;
    FORMAT_INTO(line, format);
    put_line(cli, cli->results, "", RP_OK, line.text);
}

void rp_say_warning(const rp_cli *cli, const char *format, ...) {
    rp_path line;
    FORMAT_INTO(line, format);
    put_line(cli, stderr, "warning: ", RP_UNFINISHED, line.text);
}

void rp_say_advice(const rp_cli *cli, const char *advice) {
    put_line(cli, stderr, "next: ", RP_OK, advice);
}

void rp_say_error(const rp_cli *cli, const rp_error *error) {
    put_line(cli, stderr, "error: ", RP_BAD_INPUT, error->message);
}

void rp_say_result(const rp_cli *cli, const char *word, rp_status status, const char *format, ...) {
    rp_path line;
    FORMAT_INTO(line, format);
    put_line(cli, cli->results, rp_word_format("%-12s ", word).text, status, line.text);
}

void rp_say_warnings(const rp_cli *cli, const char *path, const rp_warnings *warnings) {
    for (uint32_t i = 0; i < warnings->count; i++) {
        rp_say_warning(cli, "%s: %s", path, warnings->items[i]);
    }
}

void rp_say_progress(const char *format, ...) {
    if (rp_is_terminal(stderr)) {
        rp_word line;
        FORMAT_INTO(line, format);
        fprintf(stderr, "\r%-64.64s\r", line.text);
    }
}

bool rp_deliver(const char *path, rp_span contents, rp_error *error) {
    if (strcmp(path, "-") != 0) {
        return rp_file_replace(path, contents, RP_CACHED, error);
    }
    return (fwrite(contents.bytes, 1, contents.size, stdout) == contents.size &&
            fflush(stdout) == 0) ||
           RP_FAIL(error, RP_ENVIRONMENT, "standard output: cannot write: %s", strerror(errno));
}

bool rp_deliver_json(const char *path, json_t *value, rp_error *error) {
    rp_buffer text = {0};
    rp_json_add_readable(&text, value);
    const bool delivered = rp_deliver(path, rp_span_of(&text), error);
    rp_buffer_free(&text);
    json_decref(value);
    return delivered;
}

rp_path rp_quoted(const char *text) {
    const char *safe = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./+";
    const char *lead = text[0] == '-' ? "./" : "";
    if (text[strspn(text, safe)] == '\0') {
        return rp_path_format("%s%s", lead, text);
    }
    rp_path quoted = rp_path_format("'%s", lead);
    for (; *text != '\0'; text++) {
        rp_text_append(quoted.text, sizeof quoted.text, *text == '\'' ? "'\\'%c" : "%c", *text);
    }
    rp_text_append(quoted.text, sizeof quoted.text, "'");
    return quoted;
}

void rp_say_verdict(const rp_cli *cli, const rp_verdict *verdict) {
    rp_strings lines = {0};
    rp_tell(&cli->runtime->game, verdict, true, &lines);
    for (size_t i = 0; i < lines.count; i++) {
        rp_say(cli, "    %s", lines.items[i]);
    }
    rp_strings_free(&lines);
}
