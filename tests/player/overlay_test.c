#include "player/overlay.h"
#include "support/check.h"

#include <stdio.h>
#include <string.h>

static rp_overlay drawn, missing;

/* Each character that font.txt names is drawn as itself, whatever order the build puts them in. */
TEST(every_glyph_of_the_font_is_found) {
    FILE *font = fopen(SOURCE_FOLDER "/tools/player/font.txt", "r");
    assert_non_null(font);
    rp_overlay_label(&missing, 0, 0, "\U0001F989", RP_INK);
    uint32_t found = 0;
    for (char word[256]; fscanf(font, "%255s", word) == 1;) {
        const char *rest = word;
        if (rp_text_take_character(&rest) != 0xFFFD && *rest == '\0') {
            rp_overlay_clear(&drawn);
            rp_overlay_label(&drawn, 0, 0, word, RP_INK);
            if (memcmp(drawn.pixels, missing.pixels, RP_LINE_HEIGHT * sizeof *drawn.pixels) == 0) {
                fail_msg("'%s' is drawn as a missing glyph", word);
            }
            found++;
        }
    }
    fclose(font);
    assert_true(found > 94 + 66); /* ASCII and the Russian alphabet */
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_glyph_of_the_font_is_found)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
