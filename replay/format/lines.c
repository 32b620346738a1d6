#include "format/lines.h"

enum { MARK_SIZE = 3, ENDING_SIZE = 2 };

bool rp_lines_blame(const rp_lines *lines, rp_error *error) {
    return RP_FAIL_AT(error, "%s:%u", rp_file_path(lines->file), lines->number);
}

/* `length` bytes come before the first zero or line ending. */
static const char *line_fault(const rp_lines *lines, rp_span bytes, size_t length) {
    if (lines->offset == 0 &&
        (rp_span_starts(bytes, "\xFF\xFE") || rp_span_starts(bytes, "\xFE\xFF"))) {
        return "the file is UTF-16; save it as UTF-8";
    }
    if (rp_span_starts(bytes, RP_CONFLICT_MARKER)) {
        return RP_CONFLICT_MESSAGE;
    }
    return length < bytes.size && bytes.bytes[length] == 0
               ? "this is not text: it holds a zero byte"
               : NULL;
}

rp_progress rp_lines_next(rp_lines *lines, rp_error *error) {
    rp_span bytes;
    if (!rp_file_read(lines->file, lines->offset, MARK_SIZE + RP_LIMIT_LINE_LENGTH + ENDING_SIZE,
                      &bytes, error)) {
        return RP_FAILED;
    }
    if (rp_span_starts(bytes, "\xEF\xBB\xBF")) {
        lines->offset += rp_span_take(&bytes, MARK_SIZE).size;
    }
    if (bytes.size == 0) {
        return RP_ENDED;
    }
    lines->number++;
    size_t length = 0;
    while (length < bytes.size && bytes.bytes[length] != '\n' && bytes.bytes[length] != '\r' &&
           bytes.bytes[length] != 0) {
        length++;
    }
    const char *fault = line_fault(lines, bytes, length);
    if (fault != NULL) {
        rp_error_set(error, RP_BAD_INPUT, "%s", fault);
    } else if (length > RP_LIMIT_LINE_LENGTH) {
        rp_error_set(error, RP_BAD_INPUT, "this is past the line length limit of %d bytes",
                     RP_LIMIT_LINE_LENGTH);
    } else {
        memcpy(lines->text, rp_span_take(&bytes, length).bytes, length);
        lines->text[length] = '\0';
        lines->whole = bytes.size > 0;
        lines->offset += length + (rp_span_starts(bytes, "\r\n") ? ENDING_SIZE : lines->whole);
        return RP_GOT;
    }
    rp_lines_blame(lines, error);
    return RP_FAILED;
}

/* The length of the space at the front. Text pasted from a web page has no-break spaces. */
static size_t space_length(const char *text) {
    if (text[0] == '\xC2' && text[1] == '\xA0') {
        return 2;
    }
    return text[0] == ' ' || text[0] == '\t' || text[0] == '\f' || text[0] == '\v';
}

size_t rp_spaces_length(const char *text) {
    size_t length = 0;
    while (space_length(text + length) > 0) {
        length += space_length(text + length);
    }
    return length;
}

uint32_t rp_split_words(char *text, char **words, uint32_t room) {
    uint32_t count = 0;
    for (bool in_word = false; *text != '\0';) {
        const size_t space = space_length(text);
        if (space == 0 && !in_word && count++ < room) {
            words[count - 1] = text;
        }
        in_word = space == 0;
        if (space > 0) {
            *text = '\0';
        }
        text += space > 0 ? space : 1;
    }
    return count;
}
