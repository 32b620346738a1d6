/* Furniture. Each part is drawn in its model's own frame: first the sides that face the viewer,
 * then the top face that lies between its near and far edges. */
#include "raycast/faces.h"

enum { ARC_POINTS = MOST_CORNERS / 4, SIDE_SHADOW = 3 * LIGHT_STEP / 2 };

/* A drum narrower than this many pixels cannot be told from an octagon. */
enum { SMALL_DRUM = 24 };

/* Rounding never draws a solid this much nearer than it is. */
enum { DEPTH_ERROR = CELL / 4 };

enum { IDLE_TICKS = 70, PHASE_SPREAD = 37, NOTICED_WITHIN = CENTIMETRES(260) };

/* A part, ready to draw, in the plan's units. */
typedef struct solid {
    viewpoint eye;
    rect base;
    int32_t bottom, top;
    int32_t light;
    uint32_t clock;
    int32_t quarters; /* by which its model is turned */
    /* In each column the scale of its near and far edges. */
    int32_t near[SCREEN_WIDTH], far[SCREEN_WIDTH];
} solid;

/* A corner of a solid's base, as seen from the eye. */
typedef struct corner {
    point at;
    int32_t column; /* the first at or right of it, unless it is nearer than NEAREST */
} corner;

/* The corners of a solid's base, in its model's frame and as seen. */
typedef struct outline {
    point corners[MOST_CORNERS];
    corner seen[MOST_CORNERS];
    int32_t count;
} outline;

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
    for (int32_t i = 0; i < steps; i++) {
        const point out = {scaled(radius, arc[i].x), scaled(radius, arc[i].y)};
        const point turned[] = {{-out.y, out.x}, out, {out.y, -out.x}, {-out.x, -out.y}};
        for (int32_t quarter = 0; quarter < 4; quarter++) {
            corners[quarter * steps + i] = (point){centres[quarter].x + turned[quarter].x,
                                                   centres[quarter].y + turned[quarter].y};
        }
    }
    return 4 * steps;
}

static int32_t column_at(point seen) {
    const int32_t from_left = 2 * FOCAL_LENGTH * seen.x + (SCREEN_WIDTH + 1) * seen.y - 1;
    return clamp(from_left / (2 * seen.y), 0, SCREEN_WIDTH);
}

/* The column of one end of an edge, which is cut off where it nears the eye. */
static int32_t column_of(corner end, point other) {
    const point at = end.at;
    return at.y >= NEAREST
               ? end.column
               : column_at((point){at.x + (other.x - at.x) * (NEAREST - at.y) / (other.y - at.y),
                                   NEAREST});
}

static edge edge_between(corner from, corner to) {
    edge line = {from.at, {to.at.x - from.at.x, to.at.y - from.at.y}};
    line.area = (int64_t)from.at.y * line.along.x - (int64_t)from.at.x * line.along.y;
    if (line.area != 0 && (from.at.y >= NEAREST || to.at.y >= NEAREST)) {
        line.first = line.area > 0 ? column_of(from, to.at) : column_of(to, from.at);
        line.end = line.area > 0 ? column_of(to, from.at) : column_of(from, to.at);
    }
    return line;
}

/* The scale is linear across the screen. */
static void list_scales(int32_t *scales, const edge *line) {
    uint64_t fine =
        (uint64_t)((int64_t)slant_at(line, line->first) * UNIT * UNIT / (2 * line->area));
    const int32_t end = line->end;
    const uint64_t step =
        end - line->first == 1 ? 0 : (uint64_t)(-(int64_t)line->along.y * UNIT * UNIT / line->area);
    for (int32_t x = line->first; x < end; x++, fine += step) {
        scales[x] = clamp((int32_t)(fine / UNIT), scale_at(FARTHEST), scale_at(NEAREST));
    }
}

/* One axis of a top face's art, which runs `way` on the plan. `eye` is from the art's edge. */
static top_face_axis axis_of(const camera *lens, int32_t way, int32_t eye, int32_t density) {
    const facing turned = (facing)wrap(way, FACINGS);
    return (top_face_axis){(uint32_t)eye * (uint32_t)density,
                           turned == EAST || turned == SOUTH ? density : -density,
                           turned == EAST || turned == WEST ? lens->ray_x : lens->ray_y};
}

/* The bands that a solid may reach. */
typedef struct spread {
    int32_t first, end;
} spread;

static bool top_face_shows(const camera *lens, const solid *piece) {
    return piece->top < lens->shot->eye_height || piece->bottom > lens->shot->eye_height;
}

static void draw_top_face(camera *lens, const solid *piece, const sprite *picture, spread bands) {
    const rect base = piece->base;
    const top_face top = {
        .picture = picture,
        .height = gauge_of(lens, piece->top < lens->shot->eye_height ? piece->top : piece->bottom),
        .level = piece->light / LIGHT_STEP,
        .u = axis_of(lens, EAST + piece->quarters, piece->eye.at.x - base.x,
                     picture->width * UNIT / base.width),
        .v = axis_of(lens, SOUTH + piece->quarters, piece->eye.at.y - base.y,
                     picture->height * UNIT / base.height),
        .near = piece->near,
        .far = piece->far};
    for (int32_t band = bands.first; band < bands.end; band++) {
        top_face_draw(lens, &top, band);
    }
}

/* None, if walls hide all of it. */
static spread spread_of(const camera *lens, const corner *seen, int32_t count) {
    int32_t first = SCREEN_WIDTH;
    int32_t end = 0;
    int32_t nearest = INT32_MAX;
    for (int32_t i = 0; i < count; i++) {
        const bool ahead = seen[i].at.y >= NEAREST;
        first = least(first, ahead ? seen[i].column : 0);
        end = most(end, ahead ? seen[i].column : SCREEN_WIDTH);
        nearest = least(nearest, seen[i].at.y - DEPTH_ERROR);
    }
    const spread bands = {first / BAND, (end + BAND - 1) / BAND};
    for (int32_t band = bands.first; band < bands.end && first < end; band++) {
        if (nearest < lens->farthest_wall[band]) {
            return bands;
        }
    }
    return (spread){0, 0};
}

/* Until an edge says otherwise, a top face starts at the eye: the player may stand under it. */
static void clear_edges(solid *piece, spread bands) {
    for (int32_t band = bands.first; band < bands.end; band++) {
        for (int32_t i = 0; i < BAND; i++) {
            piece->near[band * BAND + i] = scale_at(NEAREST);
            piece->far[band * BAND + i] = 0;
        }
    }
}

/* A side is darker the more that it faces east or west in its model's frame. */
static int32_t side_light(int32_t light, point from, point to) {
    const point run = {magnitude(to.x - from.x), magnitude(to.y - from.y)};
    return most(light - SIDE_SHADOW * run.y / most(run.x + run.y, 1), 0);
}

/* Draws the sides that face the viewer, and lists the scales of the edges. */
static void draw_sides(camera *lens, solid *piece, const part *source, const outline *base) {
    const animation *art = lens->shot->art;
    const int32_t height = piece->top - piece->bottom;
    const sprite *side = animation_looped(&art[source->side], piece->clock);
    const sprite *front =
        source->shape != SHAPE_ROUND ? animation_looped(&art[source->front], piece->clock) : side;
    const uint64_t side_density = density_of(side, height);
    const uint64_t front_density = front == side ? side_density : density_of(front, height);
    side_face row;
    side_face_begin(&row, lens, piece->near, piece->top, piece->bottom,
                    front->opaque && side->opaque);
    for (int32_t i = 0; i < base->count; i++) {
        const int32_t next = i + 1 < base->count ? i + 1 : 0;
        const edge line = edge_between(base->seen[i], base->seen[next]);
        if (line.first < line.end && line.area > 0) {
            const bool is_back = source->shape == SHAPE_SLAB && i == 2;
            const bool is_front = i == 0 || is_back;
            const int32_t light = side_light(piece->light, base->corners[i], base->corners[next]);
            side_face_add(&row, lens,
                          (face){line, is_front ? front : side,
                                 is_front ? front_density : side_density, light, is_back});
            list_scales(piece->near, &line);
        } else if (line.first < line.end && top_face_shows(lens, piece)) {
            list_scales(piece->far, &line);
        }
    }
    side_face_draw(&row, lens);
}

static void draw_solid(camera *lens, solid *piece, const part *source) {
    const point middle = seen_from(&piece->eye, rect_centre(piece->base));
    const int32_t radius = (piece->base.width + piece->base.height) / 2;
    if (middle.y < -radius ||
        (magnitude(middle.x) - radius) * FOCAL_LENGTH > (middle.y + radius) * SCREEN_WIDTH / 2) {
        return;
    }
    outline base;
    base.count = list_corners(piece, source->shape, middle.y, base.corners);
    for (int32_t i = 0; i < base.count; i++) {
        const point at = seen_from(&piece->eye, base.corners[i]);
        base.seen[i] = (corner){at, at.y >= NEAREST ? column_at(at) : 0};
    }
    const spread bands = spread_of(lens, base.seen, base.count);
    if (bands.first == bands.end) {
        return;
    }
    clear_edges(piece, bands);
    draw_sides(lens, piece, source, &base);
    if (top_face_shows(lens, piece)) {
        draw_top_face(lens, piece,
                      animation_looped(&lens->shot->art[source->top_face], piece->clock), bands);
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
    piece.quarters = quarters;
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
