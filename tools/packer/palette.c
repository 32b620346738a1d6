#include "packer/palette.h"

#include "format/lines.h"
#include "packer/reading.h"

typedef struct loader {
    palette *loaded;
    uint32_t count;
} loader;

static bool read_line(char *line, uint32_t number, void *context, rp_error *error) {
    (void)number;
    loader *loading = context;
    char *words[4];
    const uint32_t word_count = rp_split_words(line, words, 4);
    if (word_count == 0 || words[0][0] < '0' || words[0][0] > '9') {
        return true;
    }
    if (loading->count == PALETTE_SIZE) {
        return RP_FAIL(error, RP_BAD_INPUT, "there are more than %d colours", PALETTE_SIZE);
    }
    for (uint32_t channel = 0; channel < 3; channel++) {
        uint64_t level = 0;
        if (channel >= word_count || !rp_text_to_unsigned(words[channel], &level) ||
            level > UINT8_MAX) {
            return RP_FAIL(error, RP_BAD_INPUT, "a colour is three numbers from 0 to 255");
        }
        loading->loaded->colours[loading->count][channel] = (uint8_t)level;
    }
    loading->loaded->ramps[loading->count++] = rp_word_format("%s", word_count > 3 ? words[3] : "");
    return true;
}

bool palette_load(const char *path, palette *loaded, rp_error *error) {
    loader loading = {loaded};
    if (!read_lines(path, read_line, &loading, error)) {
        return false;
    }
    if (loading.count != PALETTE_SIZE) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s: it has %u colours, not %d", path, loading.count,
                       PALETTE_SIZE);
    }
    return true;
}
