/* For scale.sh: a game that does next to nothing, and is as large as its environment says.
 *
 *     BULK_BYTES    of state
 *     BULK_STRUCTS  1 makes the state small structs, and not one array of bytes
 *     BULK_STRAYS   1 makes every byte another from the 30th tick on
 *     BULK_WIDE     1 makes the frame 1920x1080
 *
 * `bulk floor FRAMES` only clears and hashes that many frames. */
#include "capture/hash.h"
#include "capture/image.h"

#include <reprise/main.h>

#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 1 << 20, STRAYING_TICK = 30, WIDE_WIDTH = 1920, WIDE_HEIGHT = 1080, SIDE = 8 };

typedef struct cell {
    uint8_t ground, thing, light, age;
} cell;

typedef struct bulk {
    uint32_t ticks;
    uint8_t bytes[MOST_BYTES];
} bulk;

static const rp_field cell_fields[] = {RP_FIELD(cell, ground), RP_FIELD(cell, thing),
                                       RP_FIELD(cell, light), RP_FIELD(cell, age)};
static const rp_type cell_type = RP_TYPE(cell, cell_fields);
static rp_field bulk_fields[] = {RP_FIELD(bulk, ticks), RP_ARRAY(bulk, bytes)};
static rp_type bulk_type = RP_TYPE(bulk, bulk_fields);

static size_t byte_count;
static bool strays;

static size_t number_in(const char *variable) {
    const char *text = getenv(variable);
    return text != NULL ? strtoul(text, NULL, 10) : 0;
}

static void start(void *state, uint64_t seed, const rp_input *input, rp_store *store) {
    (void)input, (void)store;
    for (size_t i = 0; i < byte_count; i++) {
        ((bulk *)state)->bytes[i] = (uint8_t)(rp_hash_pair(seed, i) % 16);
    }
}

static rp_outcome tick(void *state, const rp_input *input, rp_store *store, rp_cues *cues) {
    (void)input, (void)store, (void)cues;
    bulk *game = state;
    game->bytes[rp_hash_pair(game->ticks++, 0) % byte_count]++;
    for (size_t i = 0; strays && game->ticks == STRAYING_TICK && i < byte_count; i++) {
        game->bytes[i]++;
    }
    return RP_PLAYING;
}

static void draw(const rp_frame *frame, const void *state, const void *effects,
                 const void *const *packs) {
    (void)effects, (void)packs;
    memset(frame->pixels, (uint8_t)((const bulk *)state)->ticks,
           (size_t)frame->width * (size_t)frame->height * sizeof(uint32_t));
}

static void clear_and_hash(size_t frames) {
    rp_image frame = rp_image_new(WIDE_WIDTH, WIDE_HEIGHT, false);
    uint64_t hash = 0;
    for (size_t i = 0; i < frames; i++) {
        memset(frame.pixels, (uint8_t)hash, rp_image_bytes(&frame));
        hash = rp_hash(frame.pixels, rp_image_bytes(&frame), 0) + i;
    }
    rp_image_free(&frame);
}

static void shape_state(void) {
    const size_t asked = number_in("BULK_BYTES") / sizeof(cell) * sizeof(cell);
    byte_count = asked > 0 && asked <= MOST_BYTES ? asked : sizeof(cell);
    rp_field *array = &bulk_fields[1];
    if (number_in("BULK_STRUCTS") == 1) {
        array->kind = RP_KIND_STRUCT;
        array->type = &cell_type;
        array->size = sizeof(cell);
    }
    array->count = byte_count / array->size;
    bulk_type.size = array->offset + byte_count;
}

int main(int argc, char **argv) {
    if (argc == 3 && strcmp(argv[1], "floor") == 0) {
        clear_and_hash(strtoul(argv[2], NULL, 10));
        return 0;
    }
    shape_state();
    strays = number_in("BULK_STRAYS") == 1;
    const bool is_wide = number_in("BULK_WIDE") == 1;
    const rp_game game = {.id = "bulk",
                          .width = is_wide ? WIDE_WIDTH : SIDE,
                          .height = is_wide ? WIDE_HEIGHT : SIDE,
                          .pixel_format = RP_XRGB8888,
                          .state = &bulk_type,
                          .start = start,
                          .tick = tick,
                          .draw = draw};
    return rp_main(&game, argc, argv);
}
