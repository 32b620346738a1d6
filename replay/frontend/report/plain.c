#include "report/plain.h"

static bool is_plain(uint32_t character) {
    const bool turns_direction = (character >= 0x202A && character <= 0x202E) ||
                                 (character >= 0x2066 && character <= 0x2069);
    return character >= ' ' && (character < 0x7F || character >= 0xA0) && !turns_direction &&
           (character < 0xFFFD || character > 0xFFFF);
}

rp_path rp_plain(const rp_corpus *corpus, const char *text) {
    static const char replacement[] = "\xEF\xBF\xBD";
    const rp_path shown = rp_corpus_shown(corpus, text);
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

rp_path rp_quoted_word(const char *text) {
    const char *safe = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./+";
    if (text[0] != '\0' && text[strspn(text, safe)] == '\0') {
        return rp_path_format("%s", text);
    }
    rp_path quoted = rp_path_format("'");
    for (; *text != '\0'; text++) {
        RP_APPEND(quoted.text, *text == '\'' ? "'\\'%c" : "%c", *text);
    }
    RP_APPEND(quoted.text, "'");
    return quoted;
}

rp_path rp_quoted(const char *text) {
    return rp_quoted_word(rp_path_format("%s%s", text[0] == '-' ? "./" : "", text).text);
}
