#include "packer/palette.h"

#include "format/lines.h"

static bool add_entry(char **words, uint32_t word_count, palette *loaded, uint32_t *count,
                      rp_error *error) {
    if (*count == PALETTE_SIZE) {
        return RP_FAIL(error, RP_BAD_INPUT, "there are more than %d colours", PALETTE_SIZE);
    }
    for (uint32_t channel = 0; channel < 3; channel++) {
        uint64_t level = 0;
        if (channel >= word_count || !rp_text_to_unsigned(words[channel], &level) ||
            level > UINT8_MAX) {
            return RP_FAIL(error, RP_BAD_INPUT, "a colour is three numbers from 0 to 255");
        }
        loaded->colours[*count][channel] = (uint8_t)level;
    }
    loaded->ramps[(*count)++] = rp_word_format("%s", word_count > 3 ? words[3] : "");
    return true;
}

bool palette_load(const char *path, palette *loaded, rp_error *error) {
    rp_lines lines = {.file = rp_file_open(path, RP_LINKS_FOLLOWED, error)};
    rp_progress progress = lines.file != NULL ? RP_GOT : RP_FAILED;
    uint32_t count = 0;
    while (progress == RP_GOT && (progress = rp_lines_next(&lines, error)) == RP_GOT) {
        char *words[4];
        const uint32_t word_count = rp_split_words(lines.text, words, 4);
        const bool is_entry = word_count > 0 && words[0][0] >= '0' && words[0][0] <= '9';
        if (is_entry && !add_entry(words, word_count, loaded, &count, error)) {
            rp_lines_blame(&lines, error);
            progress = RP_FAILED;
        }
    }
    rp_file_close(lines.file);
    if (progress != RP_ENDED) {
        return false;
    }
    if (count != PALETTE_SIZE) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s: it has %u colours, not %d", path, count,
                       PALETTE_SIZE);
    }
    return true;
}
