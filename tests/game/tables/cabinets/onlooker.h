/* Reads a slot machine's reels off the frame, as a player does. */
#pragma once

#include "rig/rig.h"

#include <string.h>

/* A coin may be flying across a symbol, so a few of its pixels may differ. */
static inline bool is_drawn_at(const rp_image *frame, const sprite *face, point centre) {
    const uint8_t *pixels = frame->pixels;
    int32_t inked = 0;
    int32_t same = 0;
    for (int32_t y = 0; y < face->height; y++) {
        const int32_t row = (centre.y - face->anchor.y + y) * SCREEN_WIDTH;
        for (int32_t x = 0; x < face->width; x++) {
            const uint8_t colour = sprite_pixel(face, x, y);
            inked += colour != CLEAR;
            same += colour != CLEAR && pixels[row + centre.x - face->anchor.x + x] == colour;
        }
    }
    return same * 4 >= inked * 3;
}

/* Of `letters`, one a frame of the scene's art `faces`, the only one that shows at `centre`. */
static inline char symbol_seen(const rig *bench, size_t faces, const char *letters, point centre) {
    const animation *art = bench->session->packs[bench->world->scene];
    assert_int_equal(art[faces].frame_count, strlen(letters));
    char seen = '\0';
    for (uint32_t i = 0; i < art[faces].frame_count; i++) {
        if (is_drawn_at(&bench->session->frame, &art[faces].frames[i], centre)) {
            assert_int_equal(seen, '\0');
            seen = letters[i];
        }
    }
    assert_int_not_equal(seen, '\0');
    return seen;
}

static inline void run_until_paid(rig *bench) {
    for (int32_t ticks = 0; bench->world->wallet.at_stake > 0; ticks++) {
        assert_true(ticks < 5 * TICKS_A_SECOND);
        rig_run(bench, 1);
    }
}

/* Settles the spin in flight, and gives what it reports to contracts. */
static inline uint8_t feats_reported(rig *bench) {
    rp_cues unheard = {0};
    stage on = {.cues = &unheard, .wallet = &bench->world->wallet, .outcome = RP_QUIT};
    scenes[bench->world->scene]->leave(&bench->world->table, &on);
    return on.match.feats;
}

/* Whether a help page's rows end in these multipliers, in this order, in every language. */
static inline bool page_lists(const phrase *page, const int32_t *multipliers, size_t count) {
    static const char mark[] = "\t×";
    for (size_t tongue = 0; tongue < LANGUAGE_COUNT; tongue++) {
        const char *text = page->in[tongue];
        for (size_t i = 0; i < count; i++) {
            text = strstr(text, mark);
            if (text == NULL || strtol(text += strlen(mark), NULL, 10) != multipliers[i]) {
                return false;
            }
        }
    }
    return true;
}
