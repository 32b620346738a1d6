/* ANM1 packs. The input is a whole file, or a body that is then given its head and CRC. */
#include "fuzz/harness.h"

#include "anm/anm.h"

#include <zlib.h>

#include <assert.h>

enum { WHOLE_FILE, BODY };
enum { NAME_SIZE = 32, SIDE = 3, FRAMES = 2, PIXELS = 3 * FRAMES * SIDE * SIDE };
enum { LAST_STORED_BLOCK = 1 };

static const char *const names[] = {"owl", "coin", NULL};

static rp_buffer pack_of(rp_span body) {
    rp_buffer file = {0};
    rp_buffer_add(&file, "ANM1", 4);
    rp_buffer_add_number(&file, crc32_z(0, body.bytes, body.size), 4);
    rp_buffer_add(&file, body.bytes, body.size);
    return file;
}

static void draw_all(const animation *strip) {
    static uint8_t pixels[SCREEN_WIDTH * SCREEN_HEIGHT];
    canvas screen = {.pixels = pixels, .clip = WHOLE_SCREEN};
    assert(strip->frame_count > 0);
    for (uint32_t i = 0; i < strip->frame_count; i++) {
        sprite_draw(&screen, animation_frame(strip, i), 0, 0);
    }
    sprite_draw_styled(&screen, animation_once(strip, UINT32_MAX), SCREEN_WIDTH - 1, 1,
                       (sprite_style){.mirrored = true, .shade = -1});
    sprite_draw_styled(&screen, animation_looped(strip, 1), 1, SCREEN_HEIGHT - 1,
                       (sprite_style){.width = 20, .height = 2});
}

static bool loads(rp_span file) {
    char why[128] = "";
    animation *loaded = pack_load(file.bytes, file.size, names, why, sizeof why);
    require(loaded == NULL || pack_check(file.bytes, file.size, names, why, sizeof why),
            "a pack that loads fails its check");
    if (loaded == NULL) {
        require(why[0] != '\0', "a refusal has no cause");
        return false;
    }
    draw_all(&loaded[0]);
    draw_all(&loaded[1]);
    pack_free(loaded);
    return true;
}

void add_seeds(void) {
    static const char entries[][NAME_SIZE] = {"coin", "unused", "owl"};
    static const uint16_t facts[] = {FRAMES, 5, SIDE, SIDE, 1, 2};
    rp_buffer body = {0};
    rp_buffer_add_number(&body, 3, 4);
    for (size_t entry = 0; entry < 3; entry++) {
        rp_buffer_add(&body, entries[entry], NAME_SIZE);
        for (size_t i = 0; i < sizeof facts / sizeof facts[0]; i++) {
            rp_buffer_add_number(&body, facts[i], 2);
        }
    }
    rp_buffer_add_number(&body, LAST_STORED_BLOCK, 1);
    rp_buffer_add_number(&body, PIXELS, 2);
    rp_buffer_add_number(&body, UINT16_MAX - PIXELS, 2);
    for (uint32_t i = 0; i < PIXELS; i++) {
        rp_buffer_add_number(&body, i, 1);
    }
    rp_buffer file = pack_of(rp_span_of(&body));
    require(loads(rp_span_of(&file)), "the seed does not load");
    add_seed((uint8_t[]){BODY}, 1, rp_span_of(&body));
    add_seed((uint8_t[]){WHOLE_FILE}, 1, rp_span_of(&file));
    rp_buffer_free(&file);
    rp_buffer_free(&body);
}

void try_input(rp_span input) {
    if (rp_span_take_number(&input, 1) == WHOLE_FILE) {
        loads(input);
        return;
    }
    rp_buffer file = pack_of(input);
    loads(rp_span_of(&file));
    rp_buffer_free(&file);
}
