/* Furniture. Each part is drawn in its model's own frame: first the sides that face the viewer,
 * then the lid that lies between its near and far edges. */
#include "town/camera.h"

enum { ARC_POINTS = 4, MOST_CORNERS = 4 * ARC_POINTS, SIDE_SHADOW = 3 * LIGHT_STEP / 2 };

/* A drum narrower than this many pixels cannot be told from an octagon. */
enum { SMALL_DRUM = 24 };

enum { IDLE_TICKS = 70, PHASE_SPREAD = 37, NOTICED_WITHIN = CENTIMETRES(260) };

/* A part, ready to draw, in the plan's units. */
typedef struct solid {
    viewpoint eye;
    rect base;
    int32_t bottom, top;
    int32_t light;
    uint32_t clock;
    /* The columns that it covers, and in each the scale of its near and far edges. */
    int32_t first, end;
    int32_t near[SCREEN_WIDTH], far[SCREEN_WIDTH];
    strip sides[SCREEN_WIDTH]; /* waiting to be drawn together */
    int32_t side_count;
} solid;

typedef struct face {
    const sprite *picture;
    int32_t light;
    bool mirrored;
} face;

/* From the south-west corner eastwards, so that the first edge is the front. */
static int32_t list_corners(const solid *piece, shape form, int32_t depth, point *corners) {
    static const point smooth[] = {{0, UNIT}, {32768, 56756}, {56756, 32768}, {UNIT, 0}};
    static const point coarse[] = {{27146, UNIT}, {UNIT, 27146}};
    const rect base = piece->base;
    const int32_t radius = form == SHAPE_ROUND ? least(base.width, base.height) / 2 : 0;
    const bool small = 2 * radius * FOCAL_LENGTH < SMALL_DRUM * depth;
    const point *arc = small ? coarse : smooth;
    const int32_t steps = radius == 0 ? 1 : small ? (int32_t)COUNT(coarse) : ARC_POINTS;
    const point centres[] = {{base.x + radius, base.y + base.height - radius},
                             {base.x + base.width - radius, base.y + base.height - radius},
                             {base.x + base.width - radius, base.y + radius},
                             {base.x + radius, base.y + radius}};
    int32_t count = 0;
    for (int32_t quarter = 0; quarter < 4; quarter++) {
        for (int32_t i = 0; i < steps; i++) {
            const point out = {scaled(radius, arc[i].x), scaled(radius, arc[i].y)};
            const point turned[] = {{-out.y, out.x}, out, {out.y, -out.x}, {-out.x, -out.y}};
            corners[count++] = (point){centres[quarter].x + turned[quarter].x,
                                       centres[quarter].y + turned[quarter].y};
        }
    }
    return count;
}

/* The first column at or right of one end of an edge, which is cut off where it nears the eye. */
static int32_t column_of(point end, point other) {
    if (end.y < NEAREST) {
        end = (point){end.x + (other.x - end.x) * (NEAREST - end.y) / (other.y - end.y), NEAREST};
    }
    return pixel_from((int64_t)SCREEN_WIDTH / 2 * UNIT +
                          (int64_t)end.x * FOCAL_LENGTH * UNIT / end.y,
                      SCREEN_WIDTH);
}

/* Grows the column's shield by an opaque strip that touches it, or swaps it for a taller one. */
static void raise_shield(shield *cover, int32_t first, int32_t end, int32_t depth) {
    if (first <= cover->end && end >= cover->first) {
        *cover =
            (shield){least(first, cover->first), most(end, cover->end), most(depth, cover->depth)};
    } else if (end - first > cover->end - cover->first) {
        *cover = (shield){first, end, depth};
    }
}

/* Takes off a strip what the shield covers, and says whether any is left. */
static inline bool clear_of_shield(shield *cover, strip *column, int32_t depth) {
    int32_t first = column->first;
    if (depth >= cover->depth) {
        first = first >= cover->first ? most(first, cover->end) : first;
        column->end = column->end <= cover->end ? least(column->end, cover->first) : column->end;
    }
    column->v += (uint32_t)(first - column->first) * column->step;
    column->first = first;
    if (first < column->end && column->picture->opaque) {
        raise_shield(cover, first, column->end, depth);
    }
    return first < column->end;
}

static void draw_sides(camera *lens, solid *piece) {
    strips_draw(lens, piece->sides, piece->side_count, LAYER_FURNITURE);
    piece->side_count = 0;
}

/* Both ends are as seen from the eye. An edge that runs left to right faces the viewer. */
static void draw_edge(camera *lens, solid *piece, point from, point to, face look) {
    const sprite *picture = look.picture;
    const point along = {to.x - from.x, to.y - from.y};
    const int64_t area = (int64_t)from.y * along.x - (int64_t)from.x * along.y;
    if (area == 0 || (from.y < NEAREST && to.y < NEAREST)) {
        return;
    }
    const bool faces = area > 0;
    const int32_t first = faces ? column_of(from, to) : column_of(to, from);
    const int32_t end = faces ? column_of(to, from) : column_of(from, to);
    if (first >= end) {
        return;
    }
    if (piece->side_count + end - first > SCREEN_WIDTH) {
        draw_sides(lens, piece);
    }
    piece->first = least(piece->first, first);
    piece->end = most(piece->end, end);
    /* The scale is linear across the screen, and so is the distance along times the scale. */
    int64_t slant = 2 * FOCAL_LENGTH * along.x - column_offset(first) * along.y;
    int64_t fine_scale = slant * UNIT * UNIT / (2 * area);
    const int64_t scale_step = -(int64_t)along.y * UNIT * UNIT / area;
    for (int32_t x = first; x < end; x++, slant -= 2 * along.y, fine_scale += scale_step) {
        const int32_t scale =
            clamp((int32_t)(fine_scale / UNIT), scale_at(FARTHEST), scale_at(NEAREST));
        (faces ? piece->near : piece->far)[x] = scale;
        const int32_t depth = faces ? scale_at(scale) : INT32_MAX;
        if (depth >= lens->wall_depth[x] || slant <= 0) {
            continue;
        }
        strip *column = &piece->sides[piece->side_count];
        *column = strip_between(picture, height_on_screen(lens, piece->top, scale),
                                height_on_screen(lens, piece->bottom, scale));
        if (clear_of_shield(&lens->shields[x], column, depth)) {
            const int64_t reach = column_offset(x) * from.y - 2 * FOCAL_LENGTH * from.x;
            const int32_t u =
                clamp((int32_t)(reach * picture->width / slant), 0, picture->width - 1);
            column->u = (uint32_t)(look.mirrored ? picture->width - 1 - u : u);
            strip_place(column, x, depth, look.light);
            piece->side_count++;
        }
    }
}

static void lid_draw_plain(camera *lens, const lid *top) {
    const sprite picture = *top->picture;
    const uint8_t *dimmed = lens->dimmed[top->level];
    for (int32_t i = 0; i < BLOCK_COLUMNS; i++) {
        for (int32_t y = top->first[i]; y < top->end[i]; y++) {
            const int32_t depth = lid_depth(lens, top, y);
            int16_t *nearest = &lens->depth[y * DEPTH_PITCH + top->x + i];
            if (depth >= top->wall_depth[i] || depth >= *nearest) {
                continue;
            }
            const int32_t u = (int32_t)((top->eye_u + (uint32_t)depth * top->u_step[i]) / UNIT);
            const int32_t v = (int32_t)((top->eye_v + (uint32_t)depth * top->v_step[i]) / UNIT);
            const uint8_t texel = picture.pixels[least(v, picture.height - 1) * picture.width +
                                                 least(u, picture.width - 1)];
            if (texel != CLEAR) {
                *nearest = (int16_t)depth;
                *canvas_at(lens->screen, top->x + i, y) = dimmed[texel];
            }
        }
    }
}

/* Finds where the lid lies in each column of its block. `density` is in texels a unit. */
static void span_lid(lid *top, const camera *lens, const solid *piece, int32_t height,
                     point density) {
    for (int32_t i = 0, x = top->x; i < BLOCK_COLUMNS && x < piece->end; i++, x++) {
        const int32_t near =
            pixel_from(height_on_screen(lens, height, piece->near[x]), SCREEN_HEIGHT);
        const int32_t far =
            pixel_from(height_on_screen(lens, height, piece->far[x]), SCREEN_HEIGHT);
        if (near == far || piece->far[x] == 0) {
            continue;
        }
        const point ray = column_ray(&piece->eye, x);
        top->first[i] = (int16_t)least(near, far);
        top->end[i] = (int16_t)most(near, far);
        top->wall_depth[i] = (int16_t)least(lens->wall_depth[x], INT16_MAX);
        top->u_step[i] = (uint32_t)scaled(density.x, ray.x);
        top->v_step[i] = (uint32_t)scaled(density.y, ray.y);
        top->first_row = least(top->first_row, top->first[i]);
        top->end_row = most(top->end_row, top->end[i]);
    }
}

static void draw_lid(camera *lens, const solid *piece, const sprite *picture) {
    const int32_t eye_height = lens->shot->eye_height;
    const int32_t height = piece->top < eye_height ? piece->top : piece->bottom;
    const point density = {picture->width * UNIT / piece->base.width,
                           picture->height * UNIT / piece->base.height};
    for (int32_t x = piece->first; x < piece->end; x += BLOCK_COLUMNS) {
        lid top = {.picture = picture,
                   .drop = magnitude(height - eye_height),
                   .level = piece->light / LIGHT_STEP,
                   .eye_u = (uint32_t)(piece->eye.at.x - piece->base.x) * (uint32_t)density.x,
                   .eye_v = (uint32_t)(piece->eye.at.y - piece->base.y) * (uint32_t)density.y,
                   .x = x,
                   .first_row = SCREEN_HEIGHT};
        span_lid(&top, lens, piece, height, density);
        lid_draw_plain(lens, &top);
    }
}

/* Until an edge says otherwise, a lid starts at the eye: the player may stand under it. */
static void clear_edges(solid *piece, const point *seen, int32_t count) {
    int32_t first = SCREEN_WIDTH;
    int32_t end = 0;
    for (int32_t i = 0; i < count; i++) {
        const bool ahead = seen[i].y >= NEAREST;
        const int32_t x = ahead ? column_of(seen[i], seen[i]) : 0;
        first = least(first, x);
        end = most(end, ahead ? x : SCREEN_WIDTH);
    }
    for (int32_t x = first; x < end; x++) {
        piece->near[x] = scale_at(NEAREST);
        piece->far[x] = 0;
    }
    piece->first = SCREEN_WIDTH;
    piece->end = 0;
}

static void draw_solid(camera *lens, solid *piece, const part *source) {
    const animation *art = lens->shot->art;
    const point middle = seen_from(&piece->eye, rect_centre(piece->base));
    const int32_t radius = (piece->base.width + piece->base.height) / 2;
    if (middle.y < -radius ||
        (magnitude(middle.x) - radius) * FOCAL_LENGTH > (middle.y + radius) * SCREEN_WIDTH / 2) {
        return;
    }
    point corners[MOST_CORNERS];
    point seen[MOST_CORNERS];
    const int32_t count = list_corners(piece, source->shape, middle.y, corners);
    for (int32_t i = 0; i < count; i++) {
        seen[i] = seen_from(&piece->eye, corners[i]);
    }
    clear_edges(piece, seen, count);
    const sprite *side = animation_looped(&art[source->side], piece->clock);
    const sprite *front =
        source->shape != SHAPE_ROUND ? animation_looped(&art[source->front], piece->clock) : side;
    for (int32_t i = 0; i < count; i++) {
        const int32_t next = i + 1 < count ? i + 1 : 0;
        const point run = {magnitude(corners[next].x - corners[i].x),
                           magnitude(corners[next].y - corners[i].y)};
        const int32_t shadow = SIDE_SHADOW * run.y / most(run.x + run.y, 1);
        const bool is_back = source->shape == SHAPE_SLAB && i == 2;
        draw_edge(
            lens, piece, seen[i], seen[next],
            (face){i == 0 || is_back ? front : side, most(piece->light - shadow, 0), is_back});
    }
    draw_sides(lens, piece);
    if (piece->top < lens->shot->eye_height || piece->bottom > lens->shot->eye_height) {
        draw_lid(lens, piece, animation_looped(&art[source->lid], piece->clock));
    }
}

/* Clockwise on the map. */
static point quarter_turned(point at, int32_t quarters) {
    const point turned[] = {at, {-at.y, at.x}, {-at.x, -at.y}, {at.y, -at.x}};
    return turned[wrap(quarters, FACINGS)];
}

/* Someone who stands about turns to a player who comes close. */
static void draw_bystander(camera *lens, uint8_t art, point at, facing way, uint32_t clock) {
    person standing = {at, (int32_t)way * QUARTER_TURN, art, (uint8_t)(clock / IDLE_TICKS)};
    person_draw(lens, &standing, within_reach(at, lens->eye.at, NOTICED_WITHIN));
}

void model_draw(camera *lens, const model *thing, point cell, facing way) {
    const point centre = cell_centre(cell);
    const int32_t quarters = (int32_t)way - SOUTH;
    const point eye = {lens->eye.at.x - centre.x, lens->eye.at.y - centre.y};
    solid piece;
    piece.side_count = 0;
    piece.eye =
        (viewpoint){quarter_turned(eye, -quarters), quarter_turned(lens->eye.ahead, -quarters)};
    piece.light = light_on(lens, centre, most(seen_from(&lens->eye, centre).y, 0));
    piece.clock = lens->shot->clock + (uint32_t)((cell.x + 3 * cell.y) * PHASE_SPREAD);
    for (size_t i = 0; i < thing->part_count; i++) {
        const part *source = &thing->parts[i];
        const point middle = {CENTIMETRES(source->x), CENTIMETRES(source->y)};
        const point size = {CENTIMETRES(source->width), CENTIMETRES(source->depth)};
        const point offset = quarter_turned(middle, quarters);
        const point at = {centre.x + offset.x, centre.y + offset.y};
        piece.base = (rect){middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y};
        piece.bottom = CENTIMETRES(source->bottom);
        piece.top = CENTIMETRES(source->top);
        if (source->shape == SHAPE_PERSON) {
            draw_bystander(lens, source->front, at, way, piece.clock);
        } else if (source->shape == SHAPE_CUTOUT) {
            cutout_draw(lens, animation_looped(&lens->shot->art[source->front], piece.clock), at,
                        piece.bottom, (point){size.x, piece.top - piece.bottom}, false);
        } else if (source->shape == SHAPE_HALO) {
            halo_draw(lens, at, piece.bottom, size.x / 2);
        } else {
            draw_solid(lens, &piece, source);
        }
    }
}
