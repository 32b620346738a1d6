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
    int32_t quarters; /* by which its model is turned */
    /* In each column the scale of its near and far edges. */
    int32_t near[SCREEN_WIDTH], far[SCREEN_WIDTH];
    strip sides[SCREEN_WIDTH]; /* waiting to be drawn together */
    int32_t side_count;
} solid;

typedef struct face {
    const sprite *picture;
    int32_t light;
    bool mirrored;
} face;

/* A corner of a solid's base, as seen from the eye. */
typedef struct corner {
    point at;
    int32_t column; /* the first at or right of it, unless it is nearer than NEAREST */
} corner;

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

/* Grows the column's shield by an opaque strip that touches it, or swaps it for a taller one. */
static void raise_shield(shield *cover, int32_t first, int32_t end, int32_t depth) {
    if (first <= cover->end && end >= cover->first) {
        *cover =
            (shield){least(first, cover->first), most(end, cover->end), most(depth, cover->depth)};
    } else if (end - first > cover->end - cover->first) {
        *cover = (shield){first, end, depth};
    }
}

/* Takes off a strip what the shield covers. */
static inline void trim_to_shield(const shield *cover, strip *column, int32_t depth) {
    const bool behind = depth >= cover->depth;
    const bool at_top = behind & (column->first >= cover->first);
    const bool at_foot = behind & (column->end <= cover->end);
    column->first = most(column->first, at_top ? cover->end : 0);
    column->end = least(column->end, at_foot ? cover->first : SCREEN_HEIGHT);
}

static void draw_sides(camera *lens, solid *piece) {
    strips_draw(lens, piece->sides, piece->side_count, LAYER_FURNITURE);
    piece->side_count = 0;
}

/* An edge of a solid's base as seen from the eye, and the columns that it crosses. */
typedef struct edge {
    point from, along;
    int64_t area; /* above zero if it runs left to right, and so faces the viewer */
    int32_t first, end;
} edge;

static edge edge_between(corner from, corner to) {
    edge line = {from.at, {to.at.x - from.at.x, to.at.y - from.at.y}};
    line.area = (int64_t)from.at.y * line.along.x - (int64_t)from.at.x * line.along.y;
    if (line.area != 0 && (from.at.y >= NEAREST || to.at.y >= NEAREST)) {
        line.first = line.area > 0 ? column_of(from, to.at) : column_of(to, from.at);
        line.end = line.area > 0 ? column_of(to, from.at) : column_of(from, to.at);
    }
    return line;
}

/* The scale in a column, times the edge's area and a constant. */
static int32_t slant_at(const edge *line, int32_t x) {
    return 2 * FOCAL_LENGTH * line->along.x - column_offset(x) * line->along.y;
}

/* The scale is linear across the screen. */
static void list_scales(int32_t *scales, const edge *line) {
    uint64_t fine =
        (uint64_t)((int64_t)slant_at(line, line->first) * UNIT * UNIT / (2 * line->area));
    const uint64_t step = (uint64_t)(-(int64_t)line->along.y * UNIT * UNIT / line->area);
    const int32_t end = line->end;
    for (int32_t x = line->first; x < end; x++, fine += step) {
        scales[x] = clamp((int32_t)(fine / UNIT), scale_at(FARTHEST), scale_at(NEAREST));
    }
}

static void list_strips(camera *lens, solid *piece, edge line, face look) {
    if (piece->side_count + line.end - line.first > SCREEN_WIDTH) {
        draw_sides(lens, piece);
    }
    const sprite picture = *look.picture;
    const uint64_t density = density_of(&picture, piece->top - piece->bottom);
    const int64_t horizon = (int64_t)lens->horizon * UNIT;
    const int64_t over = piece->top - lens->shot->eye_height;
    const int64_t under = piece->bottom - lens->shot->eye_height;
    strip *next = &piece->sides[piece->side_count];
    for (int32_t x = line.first; x < line.end; x++) {
        const int32_t scale = piece->near[x];
        const int32_t depth = scale_at(scale);
        const int32_t slant = slant_at(&line, x);
        const int64_t top = horizon - over * scale;
        strip column = {.first = pixel_from(top, SCREEN_HEIGHT),
                        .end = pixel_from(horizon - under * scale, SCREEN_HEIGHT)};
        const int32_t untrimmed = column.first;
        trim_to_shield(&lens->shields[x], &column, depth);
        if (column.first >= column.end || depth >= lens->wall_depth[x] || slant <= 0) {
            continue;
        }
        if (picture.opaque) {
            raise_shield(&lens->shields[x], column.first, column.end, depth);
        }
        strip_stretch(&column, top + (int64_t)(column.first - untrimmed) * UNIT, density, scale);
        column.v += (uint32_t)(column.first - untrimmed) * column.step;
        /* The distance along the edge times the scale is linear too. */
        const int32_t reach =
            most(column_offset(x) * line.from.y - 2 * FOCAL_LENGTH * line.from.x, 0);
        const int32_t u =
            reach >= slant
                ? picture.width - 1
                : (int32_t)quotient((uint64_t)reach * (uint32_t)picture.width, (uint32_t)slant);
        strip_show(&column, &picture, look.mirrored ? picture.width - 1 - u : u);
        strip_place(&column, x, depth, look.light);
        *next++ = column;
    }
    piece->side_count = (int32_t)(next - piece->sides);
}

/* One axis of a lid's art, which runs `way` on the plan. `eye` is from the art's edge. */
static lid_axis axis_of(const camera *lens, int32_t way, int32_t eye, int32_t density) {
    const facing turned = (facing)wrap(way, FACINGS);
    return (lid_axis){(uint32_t)eye * (uint32_t)density,
                      turned == EAST || turned == SOUTH ? density : -density,
                      turned == EAST || turned == WEST ? lens->ray_x : lens->ray_y};
}

/* The bands that a solid may reach. */
typedef struct spread {
    int32_t first, end;
} spread;

static void draw_lid(camera *lens, const solid *piece, const sprite *picture, spread bands) {
    const rect base = piece->base;
    const lid top = {.picture = picture,
                     .height = piece->top < lens->shot->eye_height ? piece->top : piece->bottom,
                     .level = piece->light / LIGHT_STEP,
                     .u = axis_of(lens, EAST + piece->quarters, piece->eye.at.x - base.x,
                                  picture->width * UNIT / base.width),
                     .v = axis_of(lens, SOUTH + piece->quarters, piece->eye.at.y - base.y,
                                  picture->height * UNIT / base.height),
                     .near = piece->near,
                     .far = piece->far};
    for (int32_t band = bands.first; band < bands.end; band++) {
        lid_draw(lens, &top, band);
    }
}

static spread spread_of(const corner *seen, int32_t count) {
    int32_t first = SCREEN_WIDTH;
    int32_t end = 0;
    for (int32_t i = 0; i < count; i++) {
        const bool ahead = seen[i].at.y >= NEAREST;
        first = least(first, ahead ? seen[i].column : 0);
        end = most(end, ahead ? seen[i].column : SCREEN_WIDTH);
    }
    return first < end ? (spread){first / BAND, (end + BAND - 1) / BAND} : (spread){0, 0};
}

/* Until an edge says otherwise, a lid starts at the eye: the player may stand under it. */
static void clear_edges(solid *piece, spread bands) {
    for (int32_t x = bands.first * BAND; x < bands.end * BAND; x++) {
        piece->near[x] = scale_at(NEAREST);
        piece->far[x] = 0;
    }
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
    corner seen[MOST_CORNERS];
    const int32_t count = list_corners(piece, source->shape, middle.y, corners);
    for (int32_t i = 0; i < count; i++) {
        const point at = seen_from(&piece->eye, corners[i]);
        seen[i] = (corner){at, at.y >= NEAREST ? column_at(at) : 0};
    }
    const spread bands = spread_of(seen, count);
    if (bands.first == bands.end) {
        return;
    }
    const bool lid_shows =
        piece->top < lens->shot->eye_height || piece->bottom > lens->shot->eye_height;
    if (lid_shows) {
        clear_edges(piece, bands);
    }
    const sprite *side = animation_looped(&art[source->side], piece->clock);
    const sprite *front =
        source->shape != SHAPE_ROUND ? animation_looped(&art[source->front], piece->clock) : side;
    for (int32_t i = 0; i < count; i++) {
        const int32_t next = i + 1 < count ? i + 1 : 0;
        const edge line = edge_between(seen[i], seen[next]);
        if (line.first >= line.end || (line.area < 0 && !lid_shows)) {
            continue;
        }
        list_scales(line.area > 0 ? piece->near : piece->far, &line);
        if (line.area < 0) {
            continue;
        }
        const point run = {magnitude(corners[next].x - corners[i].x),
                           magnitude(corners[next].y - corners[i].y)};
        const int32_t shadow = SIDE_SHADOW * run.y / most(run.x + run.y, 1);
        const bool is_back = source->shape == SHAPE_SLAB && i == 2;
        list_strips(
            lens, piece, line,
            (face){i == 0 || is_back ? front : side, most(piece->light - shadow, 0), is_back});
    }
    draw_sides(lens, piece);
    if (lid_shows) {
        draw_lid(lens, piece, animation_looped(&art[source->lid], piece->clock), bands);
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
