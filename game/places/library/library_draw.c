#include "library/draw.h"
#include "library/library_picture.h"
#include "library/texts.h"

const char *const library_art[] = {
    SHARED_ART_NAMES, "carry",       "caught",         "bookcase",    "window",
    "moonbeam",       "hanging",     "furniture",      "bell",        "lectern",
    "cover",          "ladder",      "ladder_carried", "inkwell",     "perch",
    "owl_perched",    "owl_crying",  "owl_flying",     "owl_pecking", "vault_backdrop",
    "vault_wall",     "vault_floor", "vault_shelf",    "inner_door",  "lumber",
    "hatch",          "lamp",        "ring",           "hook",        "treasure",
    "lantern",        "eye",         "noise",          "ledge",       "snore",
    "padlock",        NULL};

enum { MARK_WINDOW = 'W', MARK_HANGING = 'P' };

/* Armour, globe, clock, desk and telescope, in the order of their frames. */
static const char furniture_marks[] = "SGCKN";

enum {
    CASE_VARIANTS = 12,
    CASE_LEFT = CASE_VARIANTS,
    CASE_RIGHT,
    CASE_TOP,
    UNREAD_EMBLEM = EMBLEM_COUNT,
    LECTERN_HEIGHT = 14,
    CARRY_FRAMES = 8, /* walking; the one after them stands */
    BELL_SWING_TICKS = 5,
    PECKING_SPEED = 25,
    BLINK_LEAD = 37,
    STIRRING_TICKS = 40,
    SNORE_TICKS = 64,
    RING_PROMPT_DROP = 22,
};

/* Frames of a perched owl. */
enum { EYES_HEAVY = 0, EYES_OPEN = 2, EYES_SHUT = 5 };

static const point on_back = {-10, -13};
static const point at_belt = {3, -9};
static const point in_hand = {9, -13};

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

static const sprite *book_art(const painter *with, const library *job, int32_t book,
                              bool readable) {
    if (book < BOOK_COUNT) {
        return cover_art(with, stock_cover(&job->stock, book), readable);
    }
    return art_frame(with, ART_TREASURE,
                     book == LEDGER ? LIBRARY_COUNT : (int32_t)library_of(job->visit.place));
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
            paint(with, book_art(with, job, book, library_can_read(job, foot)),
                  (point){foot.x, foot.y - LECTERN_HEIGHT});
        }
    } else if (found == MARK_BELL) {
        paint(with, art_frame(with, ART_BELL, with->shown->ringing / BELL_SWING_TICKS), foot);
    } else if (mark_is_perch(found, job->kit.alert)) {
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
    const bool is_here = !is_vault(job->visit.place);
    for (int32_t i = 0; is_here && i < held->ladder_count; i++) {
        if (i != job->ladder) {
            paint(with, art_frame(with, ART_LADDER, 0),
                  foot_of(held->ladders[i].column, held->ladders[i].row));
        }
    }
    for (int32_t i = 0; is_here && i < held->inkwell_count; i++) {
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
        paint_worn(with, book_art(with, job, job->book, false), on_back);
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
    if (job->kit.tools[WARE_LANTERN]) {
        paint_worn(with, art_frame(with, ART_LANTERN, 0), in_hand);
    }
}

static void paint_sleeper(const painter *with, const owl *bird) {
    const int32_t left = owl_sleep_left(bird);
    const point breast = in_pixels((point){bird->x, bird->y});
    const int32_t risen = (with->here->clock + bird->perch.column * BLINK_LEAD) % SNORE_TICKS;
    paint(with,
          art_frame(with, ART_OWL_PERCHED,
                    left == 0               ? EYES_OPEN
                    : left < STIRRING_TICKS ? EYES_HEAVY
                                            : EYES_SHUT),
          breast);
    if (left >= STIRRING_TICKS) {
        paint_styled(
            with, art_frame(with, ART_SNORE, 0),
            (point){breast.x + 12 + risen / 8, breast.y - 14 - risen / 4},
            (sprite_style){.faded = most(risen - SNORE_TICKS / 2, 0) * 2 * SHADES / SNORE_TICKS});
    }
}

static void paint_owl(const painter *with, const owl *bird) {
    if (bird->mood == OWL_PERCHED && bird->habit == HABIT_PATROLS) {
        paint_styled(with, art_looped(with, ART_OWL_FLYING, 0),
                     in_pixels((point){bird->x, bird->y}),
                     (sprite_style){.mirrored = owl_patrols_left(bird)});
        return;
    }
    if (bird->mood == OWL_PERCHED && bird->habit != HABIT_WATCHES) {
        paint_sleeper(with, bird);
        return;
    }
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
    static const phrase treasures[] = {{{"Take the rare book", "Взять редкую книгу"}},
                                       {{"Take the ledger", "Взять гроссбух"}}};
    use offered = library_use(job);
    if (offered.kind == USE_RING || offered.kind == USE_INNER_DOOR) {
        const passage way = route_passage(&job->kit, job->visit.place, offered);
        const bool is_ring = offered.kind == USE_RING;
        offered.at.y += is_ring ? RING_PROMPT_DROP : 0;
        if (!is_ring || way == PASSAGE_OPEN || offered.which == MARK_ATTIC_RING ||
            job->visit.thief.speed_x == 0) {
            paint_prompt(with, offered,
                         say(with->seen, route_label(job->visit.place, offered, way)));
        }
    } else if (offered.kind == USE_BOOK && offered.which != job->book &&
               offered.which >= BOOK_COUNT) {
        paint_prompt(with, offered, say(with->seen, &treasures[offered.which - BOOK_COUNT]));
    } else if (offered.kind == USE_BOOK && offered.which != job->book) {
        const phrase *pattern = library_can_read(job, offered.at) ? &read : &unread;
        paint_prompt(with, offered,
                     described(with->seen, pattern, stock_cover(&job->stock, offered.which)).text);
    } else if (offered.kind != USE_SET_DOWN || job->visit.thief.speed_x == 0) {
        paint_prompt(with, offered, say_keys(with->seen, use_label(&job->visit, offered)).text);
    }
}

static void paint_bar(const painter *with, const library *job) {
    static const phrase clue = {{"Wanted: the {} book with {}", "Заказ: {} том {}"}};
    static const phrase rare = {{"The rare book fetches {}", "Редкая книга стоит {}"}};
    static const phrase ledger = {{"The Stranger's red ledger", "Красный гроссбух Незнакомца"}};
    const view *seen = with->seen;
    const place where = job->visit.place;
    const int32_t book = job->book >= BOOK_COUNT ? job->book
                         : where == PLACE_STACKS ? LEDGER
                         : is_vault(where)       ? RARE_BOOK
                                                 : job->stock.wanted;
    const line words =
        book < BOOK_COUNT ? described(seen, &clue, stock_cover(&job->stock, book))
                          : line_with_amount(say(seen, book == LEDGER ? &ledger : &rare),
                                             stock_price(&job->stock, where, book), seen->language);
    const point icon = paint_hud(with, words.text);
    sprite_draw(with->screen, book_art(with, job, book, true), icon.x, icon.y);
}

void library_draw(canvas *screen, const void *state, const void *effects, const view *seen) {
    const library *job = state;
    painter with = painter_for(screen, &job->visit, effects, seen);
    if (is_vault(job->visit.place)) {
        with.tiles = (tileset){ART_VAULT_BACKDROP, job->visit.place - PLACE_CRYPT};
    }
    with.headroom = job->kit.in_story ? TALLIES_HEIGHT : 0;
    paint_backdrop(&with);
    paint_cells(&with, CELL_PROP, PROP_SIZE_IN_CELLS, paint_wall_prop, NULL);
    paint_cells(&with, CELL_BOOKCASE, 1, paint_bookcase, NULL);
    paint_cells(&with, CELL_PROP, PROP_SIZE_IN_CELLS, paint_moonbeam, NULL);
    paint_cells(&with, CELL_PROP, PROP_SIZE_IN_CELLS, paint_floor_prop, job);
    paint_structure(&with);
    if (job->kit.in_story) {
        paint_story_props(&with, job);
        paint_story_light(&with, job);
    }
    paint_loose_things(&with, job);
    paint_candlelight(&with);
    for (uint8_t i = 0; i < job->owl_count; i++) {
        paint_sight(&with, job, &job->owls[i]);
        paint_owl(&with, &job->owls[i]);
    }
    paint_ghost(&with, &job->race);
    paint_rope(&with);
    paint_burglar(&with, job);
    paint_motes(&with);
    paint_library_prompt(&with, job);
    paint_transition(&with);
    paint_tallies(&with, job);
    paint_verdict(&with, job);
    paint_bar(&with, job);
}
