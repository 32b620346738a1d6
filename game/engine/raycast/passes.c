#include "raycast/passes.h"

#include "raycast/camera.h"

#include <string.h>

/* No model reaches further than this from the middle of its cell. */
enum { MODEL_RADIUS = 3 * CELL };

enum { SHADOW_RADIUS = CENTIMETRES(30), SHADOW_SHADE = -2 };

/* The legends are read once, and not once a cell. */
static void survey_plan(survey *restrict map, plan place) {
    enum { WALL = 1, MODEL_HERE = 2 };
    uint8_t grounds[LEGEND_SIZE];
    uint8_t overheads[LEGEND_SIZE];
    uint8_t floors[LEGEND_SIZE];
    for (size_t mark = 0; mark < LEGEND_SIZE; mark++) {
        grounds[mark] = (uint8_t)((place.legend[mark].bulk == BULK_WALL ? WALL : 0) |
                                  (place.legend[mark].model != NULL ? MODEL_HERE : 0));
        overheads[mark] = place.decor_legend[mark].model != NULL ? MODEL_HERE : 0;
        floors[mark] = place.decor_legend[mark].art;
    }
    uint8_t found[PLAN_SIDE][PLAN_SIDE];
    for (int32_t y = 0; y < PLAN_SIDE; y++) {
        VECTOR_LOOP
        for (int32_t x = 0; x < PLAN_SIDE; x++) {
            const point cell = {x, y};
            map->floors[y][x] = floors[plan_letter(place.decor, cell, 0)];
            found[y][x] =
                grounds[plan_mark(&place, cell)] | overheads[plan_letter(place.decor, cell, 1)];
        }
    }
    for (int32_t y = 0; y < PLAN_SIDE; y++) {
        map->walls[y] = map->furnished[y] = 0;
        for (int32_t x = 0; x < PLAN_SIDE; x += LANES) {
            map->walls[y] |= bits_of((vector_at(&found[y][x]) & WALL) == WALL) << x;
            map->furnished[y] |= bits_of((i8s)vector_at(&found[y][x]) > WALL) << x;
        }
    }
}

static void set_up(camera *lens, canvas *screen, const outlook *shot) {
    lens->shot = shot;
    lens->screen = screen;
    lens->eye = (viewpoint){vantage_point(shot->player),
                            {cosine(shot->player.heading), sine(shot->player.heading)}};
    lens->horizon = shot->scenery->horizon;
    survey_plan(&lens->map, *shot->place);
    for (int32_t y = 0; y < SCREEN_HEIGHT; y++) {
        lens->row_depth[y] = 2 * FOCAL_LENGTH * UNIT / magnitude(2 * (y - lens->horizon) + 1);
    }
    const point ahead = lens->eye.ahead;
    for (int32_t x = 0; x < COLUMNS_ROOM; x++) {
        lens->ray_x[x] = ahead.x - ahead.y * column_offset(x) / (2 * FOCAL_LENGTH);
        lens->ray_y[x] = ahead.y + ahead.x * column_offset(x) / (2 * FOCAL_LENGTH);
    }
    memset(&lens->cover, 0, sizeof lens->cover);
    for (int32_t x = shot->hidden.x; x < shot->hidden.x + shot->hidden.width; x++) {
        lens->cover.first[x] = shot->hidden.y;
        lens->cover.end[x] = shot->hidden.y + shot->hidden.height;
        lens->cover.scale[x] = INT32_MAX;
    }
    for (int32_t band = 0; band < BANDS; band++) {
        lens->depths[band].cleared_tiles = 0;
    }
}

static void draw_shadow(const camera *lens, point at) {
    const point seen = seen_from(&lens->eye, at);
    if (seen.y < CELL) {
        return;
    }
    const point centre = {SCREEN_WIDTH / 2 + seen.x * FOCAL_LENGTH / seen.y,
                          lens->horizon + lens->shot->eye_height * FOCAL_LENGTH / seen.y};
    const int32_t radius = SHADOW_RADIUS * FOCAL_LENGTH / seen.y;
    if (centre.x >= -radius && centre.x < SCREEN_WIDTH + radius &&
        seen.y < lens->wall_depth[clamp(centre.x, 0, SCREEN_WIDTH - 1)]) {
        canvas_shade_ellipse(lens->screen, centre,
                             (point){radius, radius * lens->shot->eye_height / seen.y},
                             SHADOW_SHADE);
    }
}

static bool may_show(const camera *lens, point cell) {
    const point seen = seen_from(&lens->eye, cell_centre(cell));
    return seen.y > -MODEL_RADIUS && (magnitude(seen.x) - MODEL_RADIUS) * FOCAL_LENGTH <
                                         (seen.y + MODEL_RADIUS) * SCREEN_WIDTH / 2;
}

/* Counts down from `middle` to 0, and then up from just past it. */
static int32_t outwards(int32_t middle, int32_t count) {
    return (int32_t)((uint32_t)(count <= middle ? middle - count : count) % PLAN_SIDE);
}

static void draw_cell(camera *lens, point cell) {
    const plan *place = lens->shot->place;
    if (!may_show(lens, cell)) {
        return;
    }
    const model *things[] = {plan_kind(place, cell)->model, plan_overhead(place, cell)->model};
    for (size_t i = 0; i < COUNT(things); i++) {
        if (things[i] != NULL) {
            model_draw(lens, things[i], cell, plan_facing(place, cell));
        }
    }
}

/* Near things go first, so that less is drawn only to be covered. */
static void draw_furniture(camera *lens) {
    const point own = cell_under(lens->eye.at);
    const uint32_t westwards = UINT32_MAX >> (PLAN_SIDE - 1 - least(own.x, PLAN_SIDE - 1));
    for (int32_t row = 0; row < PLAN_SIDE; row++) {
        const int32_t y = outwards(own.y, row);
        for (uint32_t left = lens->map.furnished[y] & westwards; left != 0;) {
            const int32_t x = PLAN_SIDE - 1 - __builtin_clz(left);
            draw_cell(lens, (point){x, y});
            left ^= 1U << x;
        }
        for (uint32_t left = lens->map.furnished[y] & ~westwards; left != 0; left &= left - 1) {
            draw_cell(lens, (point){__builtin_ctz(left), y});
        }
    }
}

void passes_draw(canvas *screen, const outlook *shot) {
    struct {
        camera lens;
        strip walls[SCREEN_WIDTH];
    } *work = screen->scratch;
    _Static_assert(sizeof *work <= SCRATCH_SIZE, "the scratch memory holds it");
    camera *lens = &work->lens;
    strip *walls = work->walls;
    set_up(lens, screen, shot);
    walls_cast(lens, walls);
    planes_draw(lens, walls);
    walls_draw(lens, walls);
    if (shot->scenery->outdoors) {
        puddles_draw(lens, walls);
    }
    for (size_t i = 0; i < shot->others->count; i++) {
        draw_shadow(lens, shot->others->all[i].at);
    }
    for (size_t i = 0; i < shot->others->count; i++) {
        person_draw(lens, &shot->others->all[i], false);
    }
    draw_furniture(lens);
}
