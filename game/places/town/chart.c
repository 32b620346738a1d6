/* The map that the player calls up: a folded sheet, drawn from the plan itself, and its key. */
#include "town/hud.h"

#include "ui/paper.h"
#include "ui/widgets.h"

enum { LARGEST_SQUARE = 13, WALL_INK = WOOD + 3, HATCH_PITCH = 3, HIGHEST_SHOWN = 200 };
enum { BADGE_RADIUS = 6, KEY_PITCH = 15, VIGNETTE_WIDTH = 40, VIGNETTE_HEIGHT = 50 };
enum { ARROW_LENGTH = 6, ARROW_WINGS = TURN * 3 / 8, COMPASS_RADIUS = 13 };

const rect chart_board = {40, 8, 560, 330};
static const rect sheet_area = {48, 15, 544, 316};
static const rect drawing = {56, 29, 338, 288};
static const rect key_box = {400, 23, 182, LARGE_LINE};
static const point compass_place = {374, 304};

typedef struct chart {
    canvas *screen;
    const outlook *shot;
    rect cells; /* the rooms, and the walls round them */
    int32_t square;
    point origin; /* where the plan's corner is on the screen */
} chart;

static bool is_wall(const chart *map, point cell) {
    return plan_kind(map->shot->place, cell)->bulk == BULK_WALL;
}

/* As large as fits. */
static chart chart_for(canvas *screen, const outlook *shot) {
    chart map = {screen, shot};
    point first = {PLAN_SIDE, PLAN_SIDE};
    point last = {0, 0};
    for (int32_t number = 0; number < PLAN_SIDE * PLAN_SIDE; number++) {
        const point cell = cell_numbered(number);
        if (!is_wall(&map, cell)) {
            first = (point){least(first.x, cell.x), least(first.y, cell.y)};
            last = (point){most(last.x, cell.x), most(last.y, cell.y)};
        }
    }
    const rect cells = {first.x - 1, first.y - 1, last.x - first.x + 3, last.y - first.y + 3};
    const point middle = rect_centre(drawing);
    map.cells = cells;
    map.square =
        least(LARGEST_SQUARE, least(drawing.width / cells.width, drawing.height / cells.height));
    map.origin = (point){middle.x - (2 * cells.x + cells.width) * map.square / 2,
                         middle.y - (2 * cells.y + cells.height) * map.square / 2};
    return map;
}

static point on_chart(const chart *map, point at) {
    return (point){map->origin.x + at.x * map->square / CELL,
                   map->origin.y + at.y * map->square / CELL};
}

static rect square_of(const chart *map, point cell) {
    return (rect){map->origin.x + cell.x * map->square, map->origin.y + cell.y * map->square,
                  map->square, map->square};
}

static void each_cell(const chart *map, void (*draw)(const chart *map, point cell)) {
    for (int32_t y = map->cells.y; y < map->cells.y + map->cells.height; y++) {
        for (int32_t x = map->cells.x; x < map->cells.x + map->cells.width; x++) {
            draw(map, (point){x, y});
        }
    }
}

static void hatch(canvas *screen, rect area) {
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x + wrap(-area.x - y, HATCH_PITCH); x < area.x + area.width;
             x += HATCH_PITCH) {
            *canvas_at(screen, x, y) = PAPER + 8;
        }
    }
}

/* A floor is a chequered wash, with an inked line and hatching beyond it where it meets a wall. */
static void draw_floor(const chart *map, point cell) {
    if (is_wall(map, cell)) {
        return;
    }
    const rect square = square_of(map, cell);
    canvas_fill(map->screen, square,
                shaded(plan_floor(map->shot->place, cell)->chart, (cell.x + cell.y) % 2));
    for (int32_t way = 0; way < FACINGS; way++) {
        const point step = point_moved((point){0, 0}, (facing)way, 1);
        if (is_wall(map, (point){cell.x + step.x, cell.y + step.y})) {
            const rect wall = rect_moved(square, step.x * map->square, step.y * map->square);
            hatch(map->screen, rect_overlap(wall, rect_inset(square, -map->square * 2 / 3)));
        }
    }
}

static void draw_walls(const chart *map, point cell) {
    for (int32_t way = 0; way < FACINGS && !is_wall(map, cell); way++) {
        const point beyond = point_moved(cell, (facing)way, 1);
        if (is_wall(map, beyond)) {
            const rect wall = rect_inset(square_of(map, beyond), -1);
            canvas_fill(map->screen, rect_overlap(wall, rect_inset(square_of(map, cell), -1)),
                        WALL_INK);
        }
    }
}

/* Seen from above, in the colour at the middle of its art. */
static void draw_part(const chart *map, const part *solid, point cell) {
    const facing front = plan_facing(map->shot->place, cell);
    const facing right = (facing)((front + FACINGS - 1) % FACINGS);
    const point middle = point_moved(point_moved(cell_centre(cell), front, CENTIMETRES(solid->y)),
                                     right, CENTIMETRES(solid->x));
    const bool turned = front == EAST || front == WEST;
    const point size = {(turned ? solid->depth : solid->width) * map->square / 100,
                        (turned ? solid->width : solid->depth) * map->square / 100};
    const sprite *top = map->shot->art[solid->top_face].frames;
    const uint8_t colour = sprite_pixel(top, top->width / 5, top->height / 2);
    const point at = on_chart(map, middle);
    if (least(size.x, size.y) < 3) {
        return;
    }
    if (solid->shape == SHAPE_ROUND) {
        canvas_fill_ellipse(map->screen, at, (point){size.x / 2 + 1, size.y / 2 + 1}, WALL_INK);
        canvas_fill_ellipse(map->screen, at, (point){size.x / 2, size.y / 2}, shaded(colour, 2));
    } else {
        const rect area = {at.x - size.x / 2, at.y - size.y / 2, size.x, size.y};
        canvas_fill(map->screen, rect_inset(area, -1), WALL_INK);
        canvas_fill(map->screen, area, shaded(colour, 2));
    }
}

/* Furniture shows its own solids. A plant, a lamp or a person is a dot. */
static void draw_furniture(const chart *map, point cell) {
    const cell_kind *kind = plan_kind(map->shot->place, cell);
    if (kind->bulk == BULK_SLIM) {
        const point at = on_chart(map, cell_centre(cell));
        const int32_t radius = map->square / 4;
        canvas_fill_ellipse(map->screen, at, (point){radius + 1, radius + 1}, WALL_INK);
        canvas_fill_ellipse(map->screen, at, (point){radius, radius}, kind->chart);
    } else if (kind->model != NULL) {
        const int32_t underside = kind->model->parts[0].bottom;
        for (size_t i = 0; i < kind->model->part_count; i++) {
            const part *solid = &kind->model->parts[i];
            if (solid->top > underside && solid->bottom < HIGHEST_SHOWN) {
                draw_part(map, solid, cell);
            }
        }
    }
}

/* Badges are lettered down the key, since a mark is an id and not an initial. */
static void draw_badge(canvas *screen, point centre, size_t index, uint8_t colour) {
    canvas_fill_ellipse(screen, centre, (point){BADGE_RADIUS + 1, BADGE_RADIUS + 1}, GOLD + 12);
    canvas_fill_ellipse(screen, centre, (point){BADGE_RADIUS, BADGE_RADIUS}, shaded(colour, -2));
    text_draw(screen, rect_inset((rect){centre.x, centre.y, 1, 1}, -BADGE_RADIUS),
              (char[]){(char)('A' + index), '\0'},
              (pen){PAPER + 15, .align = ALIGN_CENTRE, .shadow = true});
}

/* A dart, of which each half has a colour. */
static void draw_dart(canvas *screen, point centre, int32_t heading, point size,
                      const uint8_t *colours) {
    const point tip = {centre.x + scaled(size.y, cosine(heading)),
                       centre.y + scaled(size.y, sine(heading))};
    for (int32_t half = 0; half < 2; half++) {
        const int32_t angle = heading + (2 * half - 1) * ARROW_WINGS;
        const point wing = {centre.x + scaled(size.x, cosine(angle)),
                            centre.y + scaled(size.x, sine(angle))};
        for (int32_t out = 0; out <= UNIT; out += UNIT / 8) {
            canvas_line(screen, tip, point_between(centre, wing, out), colours[half]);
        }
    }
}

static void draw_player(const chart *map, vantage player) {
    const point centre = on_chart(map, vantage_point(player));
    canvas_fill_ellipse(map->screen, centre, (point){ARROW_LENGTH + 3, ARROW_LENGTH + 3}, WHITE);
    canvas_fill_ellipse(map->screen, centre, (point){ARROW_LENGTH + 2, ARROW_LENGTH + 2}, RED + 8);
    draw_dart(map->screen, centre, player.heading, (point){ARROW_LENGTH, ARROW_LENGTH},
              (const uint8_t[]){WHITE, WHITE});
}

static void draw_compass(canvas *screen) {
    enum { RING = COMPASS_RADIUS - 3 };
    canvas_fill_ellipse(screen, compass_place, (point){RING, RING}, FADED_INK);
    canvas_fill_ellipse(screen, compass_place, (point){RING - 1, RING - 1}, PAPER + 14);
    for (int32_t way = 0; way < FACINGS; way++) {
        const uint8_t ink = way == NORTH ? RED + 7 : WALL_INK;
        draw_dart(screen, compass_place, way * QUARTER_TURN,
                  (point){4, COMPASS_RADIUS + (way == NORTH ? 6 : 2)},
                  (const uint8_t[]){ink, shaded(ink, 5)});
    }
}

static void draw_sheet(canvas *screen) {
    panel_draw(screen, chart_board);
    paper_draw(screen, sheet_area);
    const rect frame = rect_inset(sheet_area, 4);
    canvas_outline(screen, frame, FADED_INK);
    canvas_fill(screen, (rect){key_box.x - 6, frame.y, 1, frame.height}, FADED_INK);
    corners_draw(screen, chart_board, GOLD + 11);
    draw_compass(screen);
}

static void draw_creases(canvas *screen) {
    const point middle = rect_centre(drawing);
    canvas_shade(screen, (rect){middle.x, sheet_area.y, 1, sheet_area.height}, -1);
    canvas_shade(screen, (rect){middle.x + 1, sheet_area.y, 1, sheet_area.height}, 1);
    canvas_shade(screen, (rect){sheet_area.x, middle.y, key_box.x - 6 - sheet_area.x, 1}, -1);
    canvas_shade(screen, (rect){sheet_area.x, middle.y + 1, key_box.x - 6 - sheet_area.x, 1}, 1);
}

/* The middle of a house's front, from the softest copy of its art. */
static void draw_vignette(canvas *screen, point at, const animation *front) {
    const rect frame = {at.x, at.y, VIGNETTE_WIDTH, VIGNETTE_HEIGHT};
    const sprite *picture = &front->frames[front->frame_count - 1];
    const int32_t width = picture->width * frame.height / picture->height;
    const rect whole = screen->clip;
    canvas_fill(screen, frame, NIGHT + 5);
    screen->clip = frame;
    sprite_draw_styled(screen, picture, at.x + (frame.width - width) / 2, at.y,
                       (sprite_style){.width = width, .height = frame.height});
    screen->clip = whole;
    canvas_outline(screen, rect_inset(frame, -1), WALL_INK);
}

static void draw_key(const chart *map, const guide *names, const view *seen) {
    canvas *screen = map->screen;
    const bool pictured = map->shot->scenery->outdoors;
    const int32_t pitch = pictured ? VIGNETTE_HEIGHT + 4 : KEY_PITCH;
    text_draw(screen, key_box, say(seen, &names->place->title),
              (pen){RED_INK, FONT_LARGE, ALIGN_CENTRE});
    rule_draw(screen, (point){key_box.x, key_box.y + LARGE_LINE + 3}, key_box.width, RED_INK);
    for (size_t i = 0; i < names->count; i++) {
        const landmark *named = &names->landmarks[i];
        const cell_kind *kind = &map->shot->place->legend[named->mark];
        const int32_t top = key_box.y + LARGE_LINE + 10 + (int32_t)i * pitch;
        const point badge = {key_box.x + BADGE_RADIUS + (pictured ? VIGNETTE_WIDTH + 6 : 2),
                             top + pitch / 2};
        const int32_t left = badge.x + BADGE_RADIUS + 6;
        if (pictured) {
            draw_vignette(screen, (point){key_box.x + 1, top + 2}, &map->shot->art[kind->art]);
        }
        draw_badge(screen, badge, i, kind->chart);
        text_draw(screen, (rect){left, top, key_box.x + key_box.width - left, pitch},
                  say(seen, named->name), (pen){QUILL_INK});
        point cell;
        if (plan_find(map->shot->place, named->mark, &cell)) {
            draw_badge(screen, on_chart(map, cell_centre(cell)), i, kind->chart);
        }
    }
}

void chart_draw(canvas *screen, vantage player, const outlook *shot, const guide *names,
                const view *seen) {
    const chart map = chart_for(screen, shot);
    draw_sheet(screen);
    each_cell(&map, draw_floor);
    each_cell(&map, draw_walls);
    each_cell(&map, draw_furniture);
    draw_creases(screen);
    for (size_t i = 0; i < shot->others->count; i++) {
        canvas_fill_ellipse(screen, on_chart(&map, shot->others->all[i].at), (point){1, 1},
                            NIGHT + 4);
    }
    draw_key(&map, names, seen);
    draw_player(&map, player);
}
