/* What the hardware allows, and how near the library comes to it with no game to speak of. */
#include "benchmark/probes.h"
#include "capture/hash.h"
#include "drivers/drivers.h"
#include "gfx/rect.h"
#include "record/run.h"

#include <stdalign.h>

enum { FRAME_BYTES = SCREEN_WIDTH * SCREEN_HEIGHT, CACHE_LINE = 64, TICKS = 36000 };
enum { WARMING_FRAMES = 4 };

double floor_over(uint32_t frames) {
    static alignas(CACHE_LINE) uint8_t picture[FRAME_BYTES];
    static alignas(CACHE_LINE) uint8_t frame[FRAME_BYTES];
    memset(picture, 1, sizeof picture); /* or all its pages would be the one page of zeros */
    double start = 0;
    for (uint32_t i = 0; i < WARMING_FRAMES + frames; i++) {
        start = i == WARMING_FRAMES ? microseconds_used() : start;
        memcpy(frame, picture, sizeof frame);
        picture[i] = (uint8_t)rp_hash(frame, sizeof frame, 0);
    }
    return (microseconds_used() - start) / frames;
}

bool probe_floor(rp_runtime *runtime, char *const *operands, rp_error *error) {
    (void)runtime, (void)operands, (void)error;
    printf("floor %f\n", floor_over(TICKS));
    return true;
}

typedef struct blank {
    uint8_t colour;
} blank;

static const rp_field blank_fields[] = {RP_FIELD(blank, colour)};
static const rp_type blank_type = RP_TYPE(blank, blank_fields);

static void start(void *state, uint64_t seed, const rp_input *input, rp_store *store) {
    (void)input, (void)store;
    ((blank *)state)->colour = (uint8_t)seed;
}

static rp_outcome tick(void *state, const rp_input *input, rp_store *store, rp_cues *cues) {
    (void)input, (void)store, (void)cues;
    ((blank *)state)->colour++;
    return RP_PLAYING;
}

static void draw(const rp_frame *frame, const void *state, const void *effects,
                 const void *const *packs) {
    (void)effects, (void)packs;
    memset(frame->palette, 0, RP_PALETTE_SIZE * sizeof *frame->palette);
    memset(frame->pixels, ((const blank *)state)->colour, FRAME_BYTES);
}

static const rp_game blank_game = {.id = "blank",
                                   .width = SCREEN_WIDTH,
                                   .height = SCREEN_HEIGHT,
                                   .state = &blank_type,
                                   .start = start,
                                   .tick = tick,
                                   .draw = draw};

static bool record_idle(const rp_runtime *runtime, const char *folder, rp_error *error) {
    rp_run *run =
        rp_run_new(runtime, &(rp_run_plan){rp_start_params_new(runtime, 1), .folder = folder});
    const rp_events none = {.count = 0};
    bool going = true;
    while (going && run->ticks < TICKS) {
        going = rp_run_step(run, &none, error);
    }
    going = going && rp_run_quit(run, error);
    rp_run_free(run);
    return going;
}

bool probe_blank(rp_runtime *runtime, char *const *operands, rp_error *error) {
    (void)runtime;
    rp_runtime *clearing = rp_runtime_new(&blank_game, error);
    bool timed = clearing != NULL && record_idle(clearing, operands[0], error);
    const double floor_before = floor_over(TICKS / 4);
    const double began = microseconds_used();
    timed = timed && verify_wholly(clearing, rp_run_demo_path(operands[0], 1).text, error);
    const double took = (microseconds_used() - began) / TICKS;
    printf("blank %f\nfloors.blank %f\n", took, 2 * took / (floor_before + floor_over(TICKS / 4)));
    rp_runtime_free(clearing);
    return timed;
}
