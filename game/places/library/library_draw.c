#include "library/draw.h"
#include "library/painter.h"
#include "library/scene.h"
#include "library/texts.h"
#include "ui/widgets.h"

enum {
    ART_CARRY = FIRST_OWN_ART,
    ART_CAUGHT,
    ART_BOOKCASE,
    ART_WINDOW,
    ART_MOONBEAM,
    ART_HANGING,
    ART_FURNITURE,
    ART_BELL,
    ART_LECTERN,
    ART_COVER,
    ART_LADDER,
    ART_LADDER_CARRIED,
    ART_INKWELL,
    ART_PERCH,
    ART_OWL_PERCHED,
    ART_OWL_CRYING,
    ART_OWL_FLYING,
    ART_OWL_PECKING,
};

const char *const library_art[] = {SHARED_ART_NAMES, "carry",      "caught",      "bookcase",
                                   "window",         "moonbeam",   "hanging",     "furniture",
                                   "bell",           "lectern",    "cover",       "ladder",
                                   "ladder_carried", "inkwell",    "perch",       "owl_perched",
                                   "owl_crying",     "owl_flying", "owl_pecking", NULL};

enum { MARK_WINDOW = 'W', MARK_HANGING = 'P' };

/* Armour, globe, clock, desk and telescope, in the order of their frames. */
static const char furniture_marks[] = "SGCKN";

enum {
    CASE_VARIANTS = 12,
    CASE_LEFT = CASE_VARIANTS,
    CASE_RIGHT,
    CASE_TOP,
    UNREAD_EMBLEM = EMBLEM_COUNT,
    PROP_SIZE_IN_CELLS = 6,
    LECTERN_HEIGHT = 14,
    CARRY_FRAMES = 8, /* walking; the one after them stands */
    BELL_SWING_TICKS = 5,
    PECKING_SPEED = 25,
    BLINK_LEAD = 37,
};

static const point on_back = {-10, -13};
static const point at_belt = {3, -9};
static const point banner_place = {SCREEN_WIDTH / 2, 110};

/* A book or candle in a row of bookcases has one behind it, and so has a shelf on top of one. */
static inline bool has_bookcase(const map *plan, int32_t column, int32_t row) {
    const uint8_t found = map_at(plan, column, row);
    if (found == MARK_SHELF) {
        return map_at(plan, column, row + 1) == MARK_BOOKCASE;
    }
    return found == MARK_BOOKCASE || (map_at(plan, column - 1, row) == MARK_BOOKCASE &&
                                      map_at(plan, column + 1, row) == MARK_BOOKCASE);
}

static void paint_bookcase(const painter *with, point at, uint8_t found, const void *context) {
    (void)context;
    if (!has_bookcase(with->plan, at.x, at.y)) {
        return;
    }
    const point corner = {at.x * TILE, at.y * TILE};
    paint(with, art_frame(with, ART_BOOKCASE, cell_noise(at) % CASE_VARIANTS), corner);
    if (!has_bookcase(with->plan, at.x - 1, at.y)) {
        paint(with, art_frame(with, ART_BOOKCASE, CASE_LEFT), corner);
    }
    if (!has_bookcase(with->plan, at.x + 1, at.y)) {
        paint(with, art_frame(with, ART_BOOKCASE, CASE_RIGHT), corner);
    }
    if (found != MARK_SHELF && !has_bookcase(with->plan, at.x, at.y - 1)) {
        paint(with, art_frame(with, ART_BOOKCASE, CASE_TOP), (point){corner.x, corner.y - TILE});
    }
}

static void paint_wall_prop(const painter *with, point at, uint8_t found, const void *context) {
    (void)context;
    if (found == MARK_WINDOW || found == MARK_HANGING) {
        paint(with,
              art_frame(with, found == MARK_WINDOW ? ART_WINDOW : ART_HANGING, with->here->place),
              foot_of(at.x, at.y));
    }
}

static void paint_moonbeam(const painter *with, point at, uint8_t found, const void *context) {
    (void)context;
    if (found == MARK_WINDOW) {
        paint_light(with, art_frame(with, ART_MOONBEAM, 0), foot_of(at.x, at.y), 0, false);
    }
}

static const sprite *cover_art(const painter *with, cover design, bool readable) {
    const int32_t emblem = readable ? design.emblem : UNREAD_EMBLEM;
    return art_frame(with, ART_COVER, emblem * COLOUR_COUNT + design.colour);
}

static void paint_perch(const painter *with, point at) {
    const point foot = foot_of(at.x, at.y);
    int32_t top = at.y;
    while (map_at(with->plan, at.x, top - 1) == MARK_AIR) {
        top--;
    }
    canvas_line(with->screen, on_screen(with, (point){foot.x, top * TILE}),
                on_screen(with, (point){foot.x, at.y * TILE}), GREY + 6);
    paint(with, art_frame(with, ART_PERCH, 0), foot);
}

static void paint_floor_prop(const painter *with, point at, uint8_t found, const void *context) {
    const library *job = context;
    const point foot = foot_of(at.x, at.y);
    const int32_t book = mark_book(found);
    if (book != NONE) {
        paint(with, art_frame(with, ART_LECTERN, 0), foot);
        if (stock_has(&job->stock, book) && job->book != book) {
            paint(with,
                  cover_art(with, stock_cover(&job->stock, book), library_can_read(job, foot)),
                  (point){foot.x, foot.y - LECTERN_HEIGHT});
        }
    } else if (found == MARK_BELL) {
        paint(with, art_frame(with, ART_BELL, with->shown->ringing / BELL_SWING_TICKS), foot);
    } else if (found == MARK_OWL) {
        paint_perch(with, at);
    } else {
        for (int32_t i = 0; furniture_marks[i] != '\0'; i++) {
            if (found == (uint8_t)furniture_marks[i]) {
                paint(with, art_frame(with, ART_FURNITURE, i), foot);
            }
        }
    }
}

static void paint_loose_things(const painter *with, const library *job) {
    const stock *held = &job->stock;
    for (int32_t i = 0; i < held->ladder_count; i++) {
        if (i != job->ladder) {
            paint(with, art_frame(with, ART_LADDER, 0),
                  foot_of(held->ladders[i].column, held->ladders[i].row));
        }
    }
    for (int32_t i = 0; i < held->inkwell_count; i++) {
        if (i != job->inkwell) {
            paint(with, art_frame(with, ART_INKWELL, 0),
                  (point){held->inkwells[i].x, held->inkwells[i].y});
        }
    }
    if (job->thrown) {
        paint(with, art_looped(with, ART_INKWELL, 0), in_pixels((point){job->toss.x, job->toss.y}));
    }
}

static void paint_worn(const painter *with, const sprite *thing, point offset) {
    const body *thief = &with->here->thief;
    const point feet = in_pixels((point){thief->x, thief->y});
    paint(with, thing,
          (point){feet.x + (thief->faces_left ? -offset.x : offset.x), feet.y + offset.y});
}

static void paint_burglar(const painter *with, const library *job) {
    const body *thief = &job->visit.thief;
    if (job->book != NONE) {
        paint_worn(with, cover_art(with, stock_cover(&job->stock, job->book), false), on_back);
    }
    if (job->visit.phase == PHASE_CAUGHT) {
        paint_thief(with, art_looped(with, ART_CAUGHT, 0));
    } else if (job->ladder != NONE) {
        const int32_t frame =
            thief->speed_x != 0 ? thief->stride * CARRY_FRAMES / STRIDE : CARRY_FRAMES;
        paint_worn(with, art_frame(with, ART_LADDER_CARRIED, 0), (point){0, frame % 4 / 2});
        paint_thief(with, art_frame(with, ART_CARRY, frame));
    } else {
        paint_thief(with, thief_pose(with));
    }
    if (job->inkwell != NONE && !job->thrown) {
        paint_worn(with, art_frame(with, ART_INKWELL, 0), at_belt);
    }
}

static void paint_owl(const painter *with, const owl *bird) {
    const bool settled = magnitude(bird->speed_x) + magnitude(bird->speed_y) < PECKING_SPEED;
    const bool pecks = bird->mood == OWL_LURED && settled && bird->mood_ticks > CRY_TICKS;
    const int32_t art = bird->mood == OWL_PERCHED  ? ART_OWL_PERCHED
                        : bird->mood == OWL_CRYING ? ART_OWL_CRYING
                        : pecks                    ? ART_OWL_PECKING
                                                   : ART_OWL_FLYING;
    const bool seated = art == ART_OWL_PERCHED || art == ART_OWL_CRYING;
    paint_styled(with, art_looped(with, art, bird->perch.column * BLINK_LEAD),
                 in_pixels((point){bird->x, bird->y}),
                 (sprite_style){.mirrored = seated ? with->here->thief.x < bird->x
                                                   : !pecks && bird->speed_x < 0});
}

static line described(const view *seen, const phrase *pattern, cover design) {
    return line_fill(line_fill(say(seen, pattern), say(seen, &colour_words[design.colour])).text,
                     say(seen, &emblem_words[design.emblem]));
}

static void paint_library_prompt(const painter *with, const library *job) {
    static const phrase read = {{"Take the {} book with {}", "Взять {} том {}"}};
    static const phrase unread = {{"Take the {} book (too dark to read)", "Взять {} том (темно)"}};
    const use offered = library_use(job);
    if (offered.kind == USE_BOOK && offered.which != job->book) {
        const phrase *pattern = library_can_read(job, offered.at) ? &read : &unread;
        paint_prompt(with, offered,
                     described(with->seen, pattern, stock_cover(&job->stock, offered.which)).text);
    } else if (offered.kind != USE_SET_DOWN || job->visit.thief.speed_x == 0) {
        paint_prompt(with, offered, say_keys(with->seen, use_label(&job->visit, offered)).text);
    }
}

static void paint_verdict(const painter *with, const library *job) {
    static const phrase sold = {{"Sold for {}", "Продано за {}"}};
    static const phrase right = {{"The very book that was wanted.", "Та самая книга."}};
    static const phrase wrong = {{"Nobody asked for this one.", "Эту книгу никто не заказывал."}};
    static const phrase caught = {{"Caught!", "Попался!"}};
    const view *seen = with->seen;
    if (job->visit.phase == PHASE_SELLING) {
        const int32_t price = stock_price(&job->stock, job->visit.place, job->book);
        banner_draw(with->screen, banner_place,
                    line_fill(say(seen, &sold), line_money(price, seen->language).text).text,
                    say(seen, job->book == job->stock.wanted ? &right : &wrong), INK_GOLD);
    } else if (job->visit.phase == PHASE_CAUGHT && visit_progress(&job->visit) < UNIT) {
        banner_draw(with->screen, banner_place, say(seen, &caught), "", INK_BAD);
    }
}

void library_draw(canvas *screen, const void *state, const void *effects, const view *seen) {
    static const phrase clue = {{"Wanted: the {} book with {}", "Заказ: {} том {}"}};
    const library *job = state;
    const painter with = painter_for(screen, &job->visit, effects, seen);
    paint_backdrop(&with);
    paint_cells(&with, CELL_PROP, PROP_SIZE_IN_CELLS, paint_wall_prop, NULL);
    paint_cells(&with, CELL_BOOKCASE, 1, paint_bookcase, NULL);
    paint_cells(&with, CELL_PROP, PROP_SIZE_IN_CELLS, paint_moonbeam, NULL);
    paint_cells(&with, CELL_PROP, PROP_SIZE_IN_CELLS, paint_floor_prop, job);
    paint_structure(&with);
    paint_loose_things(&with, job);
    paint_candlelight(&with);
    for (uint8_t i = 0; i < job->owl_count; i++) {
        paint_owl(&with, &job->owls[i]);
    }
    paint_burglar(&with, job);
    paint_motes(&with);
    paint_library_prompt(&with, job);
    paint_transition(&with);
    paint_verdict(&with, job);
    const cover wanted = stock_cover(&job->stock, job->stock.wanted);
    const point icon = paint_hud(&with, described(seen, &clue, wanted).text);
    sprite_draw(screen, cover_art(&with, wanted, true), icon.x, icon.y);
}
