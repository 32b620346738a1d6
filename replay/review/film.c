#include "review/film.h"

#include "review/stream.h"
#include "sim/frame_size.h"

enum {
    MARGIN = 16,
    LEAST_WIDTH = 96,
    LEAST_HEIGHT = 54,
    MOST_PIXELS = 1200000, /* in a strip, which keeps a report small */
    LEAST_STEPS = 4,
    MOST_TICKS = 600,
};

static void widen(int32_t *low, int32_t *high, int32_t least, int32_t size) {
    const int32_t wanted = *high - *low + 1 + 2 * MARGIN;
    const int32_t length = wanted < least ? least : wanted;
    const int32_t fitted = length < size ? length : size;
    const int32_t start = (*low + *high + 1 - fitted) / 2;
    *low = start < 0 ? 0 : start + fitted > size ? size - fitted : start;
    *high = *low + fitted - 1;
}

rp_bounds rp_film_crop(rp_bounds box, rp_size frame) {
    widen(&box.left, &box.right, LEAST_WIDTH, frame.width);
    widen(&box.top, &box.bottom, LEAST_HEIGHT, frame.height);
    return box;
}

static uint32_t width_of(rp_bounds box) {
    return (uint32_t)(box.right - box.left + 1);
}

static uint32_t height_of(rp_bounds box) {
    return (uint32_t)(box.bottom - box.top + 1);
}

/* Evenly spaced over the stretch, by way of the peak. */
static void plan_steps(const rp_group *group, rp_film_plan *plan) {
    const uint32_t peak = group->peak_tick;
    const uint32_t fitting = MOST_PIXELS / (width_of(plan->crop) * height_of(plan->crop));
    const uint32_t most = fitting < LEAST_STEPS          ? LEAST_STEPS
                          : fitting < RP_MOST_FILM_STEPS ? fitting
                                                         : RP_MOST_FILM_STEPS;
    const uint32_t first =
        peak - group->stretch.first > MOST_TICKS / 2 ? peak - MOST_TICKS / 2 : group->stretch.first;
    const uint32_t last =
        group->stretch.last - first >= MOST_TICKS ? first + MOST_TICKS - 1 : group->stretch.last;
    const uint32_t stride = (last - first) / most + 1;
    for (uint32_t tick = first + (peak - first) % stride; tick <= last; tick += stride) {
        plan->steps[plan->step_count++].tick = tick;
    }
}

/* A strip stays indexed, and so small, until a frame has another palette. */
static void add_cell(rp_image *strip, const rp_film_plan *plan, const rp_image *frame) {
    const uint32_t height = height_of(plan->crop) * plan->step_count;
    if (strip->pixels == NULL) {
        *strip = rp_image_new(width_of(plan->crop), height, frame->indexed);
        memcpy(strip->palette, frame->palette, sizeof strip->palette);
    }
    if (strip->indexed && memcmp(strip->palette, frame->palette, sizeof strip->palette) != 0) {
        rp_image coloured = rp_image_new(strip->width, height, false);
        rp_image_paste(&coloured, 0, strip,
                       (rp_bounds){0, 0, (int32_t)strip->width - 1, (int32_t)height - 1});
        rp_image_free(strip);
        *strip = coloured;
    }
    rp_image_paste(strip, plan->cell_count * height_of(plan->crop), frame, plan->crop);
}

static bool repeats_last_cell(const rp_image *strip, const rp_film_plan *plan) {
    const size_t size = rp_image_bytes(strip) / plan->step_count;
    const uint8_t *cell = (const uint8_t *)strip->pixels + plan->cell_count * size;
    return plan->cell_count > 0 && memcmp(cell - size, cell, size) == 0;
}

static void add_step(rp_film *film, uint32_t step, const rp_image *const sides[2], uint32_t peak) {
    rp_film_plan *plan = &film->plan;
    for (size_t side = 0; side < 2; side++) {
        add_cell(&film->strips[side], plan, sides[side]);
        if (plan->steps[step].tick == peak) {
            film->frames[side] = rp_image_copy(sides[side]);
        }
    }
    plan->cell_count +=
        !repeats_last_cell(&film->strips[0], plan) || !repeats_last_cell(&film->strips[1], plan);
    plan->steps[step].cell = plan->cell_count - 1;
}

/* A game that may keep what it draws in a global is drawn on every tick, as when it was verified.
 */
static bool draw_at(rp_playback *playback, uint32_t tick) {
    const bool may_skip = playback->demo->runtime->game.no_globals;
    while (playback->session->ticks <= tick) {
        if (!rp_playback_advance(playback, may_skip ? tick : playback->session->ticks, RP_UNTOLD)) {
            return false;
        }
        rp_session_draw(playback->session);
    }
    return true;
}

bool rp_film_make(const rp_demo *demo, const char *reference, const rp_group *group,
                  rp_film *film) {
    *film = (rp_film){0};
    rp_playback *playback = rp_playback_new(demo, NULL, RP_UNTOLD);
    if (playback == NULL) {
        return false;
    }
    rp_film_plan *plan = &film->plan;
    const rp_image *drawn = &playback->session->frame;
    plan->crop = rp_film_crop(group->box, group->peak_size);
    plan_steps(group, plan);
    rp_stream stream = rp_stream_open(reference, demo, plan->steps[0].tick,
                                      plan->steps[plan->step_count - 1].tick);
    bool made = stream.program != NULL;
    uint32_t kept = 0;
    for (uint32_t step = 0; made && step < plan->step_count; step++) {
        const uint32_t tick = plan->steps[step].tick;
        made = draw_at(playback, tick) &&
               rp_channels_have(rp_stream_seek(&stream, demo, tick), RP_CHANNEL_FRAME);
        if (made && rp_sizes_match(rp_size_of(drawn), group->peak_size) &&
            rp_images_have_one_size(&stream.frame, drawn)) {
            plan->steps[kept].tick = tick;
            add_step(film, kept++, (const rp_image *[]){&stream.frame, drawn}, group->peak_tick);
        }
    }
    plan->step_count = kept;
    made = made && film->frames[0].pixels != NULL;
    film->strips[0].height = film->strips[1].height = plan->cell_count * height_of(plan->crop);
    rp_stream_close(&stream);
    rp_playback_free(playback);
    return made;
}

void rp_film_free(rp_film *film) {
    for (size_t side = 0; side < 2; side++) {
        rp_image_free(&film->frames[side]);
        rp_image_free(&film->strips[side]);
    }
}
