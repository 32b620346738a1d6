#include "shisen/rules.h"

/* Whether nothing lies strictly between two places of one row or column. */
static bool is_clear(const shisen_board *board, point from, point to) {
    const point step = heading(from, to);
    for (int32_t i = steps_apart(from, to) - 1; i > 0; i--) {
        if (has_tile(board, stepped(from, step, i))) {
            return false;
        }
    }
    return true;
}

static void add_line(shisen_route *route, point to) {
    if (!same_place(route->corners[route->lines], to)) {
        route->corners[++route->lines] = to;
    }
}

static shisen_route route_through(const shisen_board *board, shisen_move move, point a, point b) {
    shisen_route route = {.move = move, .corners = {place_of(board, move.first)}};
    add_line(&route, a);
    add_line(&route, b);
    add_line(&route, place_of(board, move.second));
    return route;
}

/* Shorter is better, and then straighter. */
static int32_t cost_of(const shisen_route *route) {
    int32_t length = 0;
    for (int32_t i = 0; i < route->lines; i++) {
        length += steps_apart(route->corners[i], route->corners[i + 1]);
    }
    return length * (MOST_LINES + 1) + route->lines;
}

/* How many free cells lie ahead of a tile. The ring just outside the board is free. */
static int32_t reach(const shisen_board *board, point from, point step) {
    int32_t steps = 0;
    while (on_board(board, stepped(from, step, steps)) &&
           !has_tile(board, stepped(from, step, steps + 1))) {
        steps++;
    }
    return steps;
}

/* Every path of three lines is two parallel legs, of any length or none, and a bridge between. */
static bool find_path(const shisen_board *board, shisen_move move, shisen_route *best) {
    static const point axes[] = {{1, 0}, {0, 1}};
    const point a = place_of(board, move.first);
    const point b = place_of(board, move.second);
    int32_t best_cost = INT32_MAX;
    for (size_t i = 0; i < COUNT(axes); i++) {
        const point ahead = axes[i];
        const point behind = {-ahead.x, -ahead.y};
        const int32_t offset = (b.x - a.x) * ahead.x + (b.y - a.y) * ahead.y;
        const int32_t low = most(-reach(board, a, behind), offset - reach(board, b, behind));
        const int32_t high = least(reach(board, a, ahead), offset + reach(board, b, ahead));
        for (int32_t leg = low; leg <= high; leg++) {
            const point from = stepped(a, ahead, leg);
            const point to = stepped(b, ahead, leg - offset);
            if (!is_clear(board, from, to)) {
                continue;
            }
            const shisen_route route = route_through(board, move, from, to);
            if (cost_of(&route) < best_cost) {
                best_cost = cost_of(&route);
                *best = route;
            }
        }
    }
    return best_cost != INT32_MAX;
}

/* The run must find free cells of the board for the whole distance. */
static bool has_room_to_slide(const shisen_board *board, shisen_move move) {
    const point start = place_of(board, move.first);
    const point landing = shisen_landing(board, move);
    const point step = heading(start, landing);
    const int32_t ahead = shisen_run_length(board, move) - 1;
    const point end = stepped(landing, step, ahead);
    return on_board(board, end) && !has_tile(board, end) &&
           is_clear(board, stepped(start, step, ahead), end);
}

static int32_t find_slides(const shisen_board *board, shisen_move move, shisen_route *found) {
    const point a = place_of(board, move.first);
    const point b = place_of(board, move.second);
    /* In line already, a slide could only push whatever stands between them. */
    if (a.x == b.x || a.y == b.y) {
        found[0] = route_through(board, move, a, b);
        return is_clear(board, a, b) ? 1 : 0;
    }
    int32_t count = 0;
    for (move.slide = SLIDE_ALONG_ROW; move.slide <= SLIDE_ALONG_COLUMN; move.slide++) {
        const point landing = shisen_landing(board, move);
        if (is_clear(board, landing, b) && has_room_to_slide(board, move)) {
            found[count++] = route_through(board, move, landing, b);
        }
    }
    return count;
}

static bool is_pair(const shisen_board *board, int32_t first, int32_t second) {
    return first != second && least(first, second) >= 0 &&
           most(first, second) < board->cell_count &&
           faces_match(board->cells[first].face, board->cells[second].face, board->rules.chinese);
}

int32_t shisen_find_routes(const shisen_board *board, int32_t first, int32_t second,
                           shisen_route found[MOST_ROUTES]) {
    if (!is_pair(board, first, second)) {
        return 0;
    }
    const shisen_move move = {(uint16_t)first, (uint16_t)second, SLIDE_NONE};
    if (board->rules.sliding) {
        return find_slides(board, move, found);
    }
    return find_path(board, move, found) ? 1 : 0;
}

bool shisen_trace(const shisen_board *board, shisen_move move, shisen_route *route) {
    shisen_route found[MOST_ROUTES];
    const int32_t count = shisen_find_routes(board, move.first, move.second, found);
    for (int32_t i = 0; i < count; i++) {
        if (found[i].move.slide == move.slide) {
            *route = found[i];
            return true;
        }
    }
    return false;
}

bool shisen_find_any(const shisen_board *board, int32_t start, shisen_move *found) {
    for (int32_t i = 0; i < board->cell_count; i++) {
        const int32_t first = (start + i) % board->cell_count;
        for (int32_t second = 0; second < board->cell_count; second++) {
            shisen_route routes[MOST_ROUTES];
            if (is_pair(board, first, second) &&
                shisen_find_routes(board, first, second, routes) > 0) {
                *found = routes[0].move;
                return true;
            }
        }
    }
    return false;
}

bool shisen_make_move(shisen_board *board, shisen_move move) {
    shisen_route route;
    if (!shisen_trace(board, move, &route)) {
        return false;
    }
    shisen_push(board, move);
    shisen_take_pair(board, move);
    shisen_let_fall(board);
    return true;
}
