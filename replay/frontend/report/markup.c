#include "report/markup.h"

#include <stdarg.h>

static void add_text(rp_markup *out, const char *text) {
    const rp_path plain = rp_plain(out->corpus, text);
    for (const char *at = plain.text; *at != '\0'; at++) {
        if (strchr("<>&\"'", *at) != NULL) {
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
