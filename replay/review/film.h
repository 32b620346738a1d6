/* The pictures of one change: its fullest frame on both sides, and a crop of it tick by tick. */
#pragma once

#include "review/groups.h"

enum { RP_MOST_FILM_STEPS = 60 };

/* Frames that look the same in the crop share a cell. */
typedef struct rp_film_plan {
    rp_bounds crop;
    uint32_t step_count, cell_count;
    struct {
        uint32_t tick, cell;
    } steps[RP_MOST_FILM_STEPS];
} rp_film_plan;

/* Of each pair, the expected one is first. */
typedef struct rp_film {
    rp_film_plan plan;
    rp_image frames[2];
    rp_image strips[2]; /* the cells, from the top down */
} rp_film;

/* The box with some of what is around it, within the frame. */
rp_bounds rp_film_crop(rp_bounds box, rp_size frame);

/* Runs the game and the reference, for a group that has pixels. It leaves out the ticks on which
 * either frame has another size than at the peak. The caller frees the film. */
bool rp_film_make(const rp_demo *demo, const char *reference, const rp_group *group, rp_film *film);
void rp_film_free(rp_film *film);
