#include "russian/picture.h"

#include "casino/chips.h"
#include "russian/layout.h"
#include "russian/script.h"

#define GUEST_ART(name) name "_body", name "_face", name "_hat", name "_arms"

const char *const russian_art[] = {
    [ART_ROOM] = "room",
    [ART_TABLE] = "table",
    [ART_REVOLVER] = "revolver",
    [ART_FLASH] = "flash",
    [ART_SMOKE] = "smoke",
    [ART_HAND] = "hand",
    [ART_PALM] = "palm",
    [ART_CYLINDER] = "cylinder",
    [ART_CYLINDER_BLUR] = "cylinder_blur",
    [ART_CARTRIDGE] = "cartridge",
    [ART_GAUGE] = "gauge",
    [ART_STRANGER] = "stranger",
    [ART_STRANGER_FACE] = "stranger_face",
    [ART_STRANGER_EYES] = "stranger_eyes",
    [ART_WATCH] = "watch",
    [ART_GUESTS] = GUEST_ART("colonel"),
    GUEST_ART("widow"),
    GUEST_ART("lucky"),
    NULL,
};

enum { REVOLVER_FRAMES = 16, CHIP_TICKS = 24, FLASH_TICKS = 6 };
enum { LOADING_DIM = 2 };

static const point revolver_places[SEATS] = {{390, 288}, {128, 236}, {306, 219}, {486, 236}};
static const point plate_places[SEATS] = {{320, 298}, {150, 252}, {320, 235}, {490, 252}};
static const point stake_places[SEATS] = {{246, 296}, {216, 240}, {384, 220}, {424, 240}};
static const point pool_places[SEATS] = {{320, 278}, {303, 271}, {320, 264}, {337, 271}};
static const point banner_place = {320, 120};

static const phrase player_name = {{"YOU", "ВЫ"}};
static const phrase player_turn = {{"YOUR TURN", "ВАШ ХОД"}};
static const phrase click_word = {{"click", "щёлк"}};
static const phrase won_title = {{"Last one left", "За столом только вы"}};
static const phrase won_detail = {{"The pool is yours: {}", "Весь куш ваш: {}"}};

static bool is_active(const russian *table, seat place) {
    return is_at_stake(table) && table->phase != RUSSIAN_LOAD && table->bout.turn == place;
}

/* Each stake waits by its seat, goes to the middle, and at last to the winner. */
static void draw_stakes(const picture *frame) {
    const russian *table = frame->table;
    const int32_t moved = ease_in_out(progress(table->phase_ticks, CHIP_TICKS));
    const bool arriving = table->phase == RUSSIAN_LOAD && table->bout.fallen_count == 0;
    const bout at_start = {.opponents = table->bout.opponents};
    static const seat far_to_near[SEATS] = {SEAT_MIDDLE, SEAT_LEFT, SEAT_RIGHT, SEAT_PLAYER};
    for (size_t i = 0; i < SEATS; i++) {
        const seat place = far_to_near[i];
        point at = table->phase == RUSSIAN_READY ? stake_places[place] : pool_places[place];
        if (arriving) {
            at = point_between(stake_places[place], at, moved);
        } else if (table->phase == RUSSIAN_WON) {
            at.x += scaled(stake_places[SEAT_PLAYER].x - pool_places[SEAT_PLAYER].x, moved);
            at.y += scaled(stake_places[SEAT_PLAYER].y - pool_places[SEAT_PLAYER].y, moved);
        }
        if (bout_seats(&at_start, place)) {
            chip_pile_draw(frame->screen, at, chip_values[table->chip]);
        }
    }
}

static void draw_plate(const picture *frame, seat place) {
    const russian *table = frame->table;
    const bool active = is_active(table, place);
    const phrase *own = active ? &player_turn : &player_name;
    const char *name =
        say(frame->seen, place == SEAT_PLAYER ? own : &russian_guests[guest_at(table, place)].name);
    name_plate_draw(frame->screen, plate_places[place], name, active);
}

static void draw_revolver(const picture *frame) {
    const russian *table = frame->table;
    const seat turn = table->bout.turn;
    if (table->phase == RUSSIAN_READY) {
        draw_art(frame, ART_REVOLVER, 1, pool_places[SEAT_PLAYER]);
    } else if (table->phase == RUSSIAN_SLIDE) {
        const int32_t slid = ease_out(progress(table->phase_ticks, SLIDE_TICKS));
        const point from = table->passed_from == turn ? pool_places[SEAT_PLAYER]
                                                      : revolver_places[table->passed_from];
        draw_art(frame, ART_REVOLVER, scaled(REVOLVER_FRAMES, slid),
                 point_between(from, revolver_places[turn], slid));
    } else if (table->phase == RUSSIAN_WON ||
               (table->phase == RUSSIAN_TURN && turn != SEAT_PLAYER)) {
        draw_art(frame, ART_REVOLVER, 0, revolver_places[turn]);
    } else if (table->phase == RUSSIAN_SHOT) {
        draw_faded(frame, ART_REVOLVER, 0, revolver_places[turn],
                   3 * frame->effects->presence[turn]);
    }
}

static void draw_table(const picture *frame) {
    const russian *table = frame->table;
    sprite_draw_behind(frame->screen, art_frame(frame, ART_ROOM, 0), art_frame(frame, ART_TABLE, 0),
                       (point){0});
    for (seat place = SEAT_LEFT; place < SEATS; place++) {
        if (is_active(table, place)) {
            spotlight_draw(frame->screen, seat_place(place));
        }
        russian_draw_guest(frame, place);
    }
    motes_draw(frame->screen, (point){SCREEN_WIDTH / 2, 58}, frame->effects->clock);
    draw_art(frame, ART_TABLE, 0, (point){0});
    for (seat place = SEAT_LEFT; place < SEATS; place++) {
        russian_draw_guest_arms(frame, place);
    }
    draw_stakes(frame);
    for (seat place = 0; place < SEATS; place++) {
        if (frame->effects->presence[place] > SHADES / 2) {
            draw_plate(frame, place);
        }
    }
    draw_revolver(frame);
}

/* The room dims and throbs while the player's finger tightens. */
static void draw_dread(const picture *frame) {
    const int32_t ticks = frame->table->phase_ticks;
    const bool beat = ticks % HEARTBEAT_TICKS < HEARTBEAT_TICKS / 4;
    canvas_shade(frame->screen, ROOM_AREA, beat - between(1, 4, progress(ticks, AIM_TICKS / 2)));
}

static void draw_foreground(const picture *frame) {
    const russian *table = frame->table;
    const view *seen = frame->seen;
    const bool own_turn = table->bout.turn == SEAT_PLAYER;
    if (table->phase == RUSSIAN_LOAD) {
        canvas_shade(
            frame->screen, ROOM_AREA,
            -least(least(table->phase_ticks, LOAD_TICKS - table->phase_ticks) / 4, LOADING_DIM));
        russian_draw_loading(frame);
    } else if (table->phase == RUSSIAN_WON) {
        const line pool =
            line_money(bout_pool(&table->bout, chip_values[table->chip]), seen->language);
        banner_draw(frame->screen, banner_place, say(seen, &won_title),
                    line_fill(say(seen, &won_detail), pool.text).text, INK_GOLD);
    } else if (own_turn && table->phase >= RUSSIAN_TURN) {
        if (table->phase == RUSSIAN_AIM) {
            draw_dread(frame);
        }
        russian_draw_hand(frame);
    } else if (table->phase == RUSSIAN_SHOT && table->phase_ticks < FLASH_TICKS) {
        canvas_shade(frame->screen, ROOM_AREA, (FLASH_TICKS - table->phase_ticks) / 2);
    }
    if (table->phase == RUSSIAN_CLICK) {
        const point base = seat_place(table->bout.turn);
        const point at = own_turn ? (point){508, 56} : (point){base.x - 62, base.y - 142};
        text_draw(frame->screen, (rect){at.x - 40, at.y - table->phase_ticks / 4, 80, LARGE_LINE},
                  say(seen, &click_word), (pen){INK, FONT_LARGE, ALIGN_CENTRE, true});
    }
}

void russian_draw(canvas *screen, const void *state, const void *effects, const view *seen) {
    const picture frame = {screen, state, effects, seen};
    if (frame.table->phase > RUSSIAN_GLITCH) {
        russian_draw_beyond(&frame);
        return;
    }
    draw_table(&frame);
    draw_foreground(&frame);
    russian_draw_speech(&frame);
    russian_draw_desk(&frame);
    if (frame.table->phase == RUSSIAN_GLITCH) {
        russian_draw_glitch(&frame);
    }
}
