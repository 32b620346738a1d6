#include "library/scene.h"

#include "library/draw.h"
#include "library/texts.h"

/* Loose things can be taken from farther than fixed ones, so neither hides the other. */
enum { LOOSE_REACH = 26, FIRST_STREET_DOOR = 1 };

static const char *library_check(const void *value) {
    const library *job = value;
    if (job->visit.place >= LIBRARY_COUNT) {
        return "home is not a library";
    }
    if (job->ladder >= job->stock.ladder_count || job->inkwell >= job->stock.inkwell_count ||
        (job->thrown && job->inkwell == NONE)) {
        return "the thief has something that the library does not";
    }
    const bool is_sold = job->book != NONE && job->stock.gone[job->book];
    return is_sold == (job->visit.phase == PHASE_SELLING)
               ? NULL
               : "a book in the bag is gone from the library while it is sold, and only then";
}

static const rp_field library_fields[] = {
    RP_FIELD(library, visit, .type = &visit_type),
    RP_FIELD(library, stock, .type = &stock_type),
    RP_LIST(library, owls, owl_count, .type = &owl_type),
    RP_FIELD(library, ladder, .min = NONE, .max = MOST_LADDERS - 1, .initial = NONE),
    RP_FIELD(library, inkwell, .min = NONE, .max = MOST_INKWELLS - 1, .initial = NONE),
    RP_FIELD(library, book, .min = NONE, .max = BOOK_COUNT - 1, .initial = NONE),
    RP_FIELD(library, thrown),
    RP_FIELD(library, toss, .type = &toss_type),
};
const rp_type library_type = RP_TYPE(library, library_fields, .check = library_check);

terrain library_terrain(const library *job, cell *standing) {
    terrain around = {map_of(job->visit.place), standing, 0, job->ladder != NONE};
    for (int32_t i = 0; i < job->stock.ladder_count; i++) {
        if (i != job->ladder) {
            standing[around.ladder_count++] = job->stock.ladders[i];
        }
    }
    return around;
}

bool library_can_read(const library *job, point foot) {
    return is_lit(&job->visit.traces, map_of(job->visit.place),
                  (point){foot.x / TILE, foot.y / TILE - 1});
}

static use nearer(use best, use offered, point feet) {
    const int32_t distance = magnitude(offered.at.x - feet.x);
    const bool wins = offered.at.y == feet.y && distance <= LOOSE_REACH &&
                      (best.kind == USE_NOTHING || distance < magnitude(best.at.x - feet.x));
    return wins ? offered : best;
}

use library_use(const library *job) {
    const stock *held = &job->stock;
    const body *thief = &job->visit.thief;
    const point feet = in_pixels((point){thief->x, thief->y});
    const int32_t footing = body_footing(thief, map_of(job->visit.place));
    if (!visit_is_free(&job->visit) || footing == NONE) {
        return (use){USE_NOTHING};
    }
    if (job->ladder != NONE) {
        return (use){USE_SET_DOWN, job->ladder, foot_of(footing, body_cell(thief).y)};
    }
    use best = visit_use(&job->visit);
    if (best.kind == USE_BOOK && held->gone[best.which]) {
        best = (use){USE_NOTHING};
    }
    for (int32_t i = 0; i < held->ladder_count; i++) {
        const point foot = foot_of(held->ladders[i].column, held->ladders[i].row);
        best = nearer(best, (use){USE_LADDER, i, foot}, feet);
    }
    for (int32_t i = 0; job->inkwell == NONE && i < held->inkwell_count; i++) {
        const point foot = {held->inkwells[i].x, held->inkwells[i].y};
        best = nearer(best, (use){USE_INKWELL, i, foot}, feet);
    }
    return best;
}

static void set_ladder_down(library *job, use chosen, stage *on) {
    const cell foot = {(int16_t)(chosen.at.x / TILE), (int16_t)(chosen.at.y / TILE - 1)};
    for (int32_t row = foot.row; row > foot.row - LADDER_ROWS; row--) {
        if (map_at(map_of(job->visit.place), foot.column, row) == MARK_WALL) {
            stage_cue(on, CUE_REFUSE);
            cue_remark(on, REMARK_NO_ROOM);
            return;
        }
    }
    job->stock.ladders[job->ladder] = foot;
    job->ladder = NONE;
    cue_at(on, CUE_SET_DOWN, chosen.at, 0);
}

/* The bag holds one book. Taking another sends the first back to its shelf. */
static void take_book(library *job, use chosen, stage *on) {
    job->book = (int8_t)(job->book == chosen.which ? NONE : chosen.which);
    if (job->book == NONE) {
        stage_moment(on, MOMENT_BOOK_RETURNED, 0);
    } else {
        stage_moment(on, MOMENT_BOOK_STOLEN, stock_price(&job->stock, job->visit.place, job->book));
    }
    cue_at(on, CUE_BOOK, chosen.at, 0);
    cue_remark(on, job->book == NONE                   ? REMARK_NONE
                   : !library_can_read(job, chosen.at) ? REMARK_UNREAD_BOOK
                   : job->book == job->stock.wanted    ? REMARK_RIGHT_BOOK
                                                       : REMARK_WRONG_BOOK);
}

/* The only place where a book leaves the stock or money is paid, so no ending can part the two. */
static void sell(library *job, stage *on) {
    job->stock.gone[job->book] = true;
    const int64_t price = stock_price(&job->stock, job->visit.place, job->book);
    wallet_earn(on->wallet, price);
    stage_moment(on, MOMENT_BOOK_SOLD, price);
    if (job->book == job->stock.wanted) {
        stage_report(on, FEAT_WON);
        stage_moment(on, MOMENT_HEIST, 0);
    }
    stage_cue(on, job->book == job->stock.wanted ? CUE_WIN : CUE_CHIP);
    visit_begin(&job->visit, PHASE_SELLING);
}

static void ring_bell(library *job, use bell, stage *on) {
    stock_tidy(&job->stock, map_of(job->visit.place));
    job->inkwell = NONE;
    job->thrown = false;
    cue_at(on, CUE_BELL, bell.at, 0);
    cue_remark(on, REMARK_TIDIED);
}

static void act(library *job, stage *on) {
    const use chosen = library_use(job);
    switch (chosen.kind) {
    case USE_FIRE:
        visit_toggle_fire(&job->visit, chosen, on);
        break;
    case USE_STREET_DOOR:
    case USE_TUNNEL:
        visit_step_out(&job->visit, chosen, on);
        if (job->book != NONE) {
            sell(job, on);
        }
        break;
    case USE_BELL:
        ring_bell(job, chosen, on);
        break;
    case USE_BOOK:
        take_book(job, chosen, on);
        break;
    case USE_INKWELL:
    case USE_LADDER:
        *(chosen.kind == USE_LADDER ? &job->ladder : &job->inkwell) = (int8_t)chosen.which;
        stage_cue(on, CUE_LIFT);
        break;
    case USE_SET_DOWN:
        set_ladder_down(job, chosen, on);
        break;
    case USE_BED:
    case USE_DESK:
    case USE_NOTHING:
        break;
    }
}

static void throw_inkwell(library *job, stage *on) {
    if (job->inkwell == NONE || job->thrown) {
        cue_remark(on, REMARK_NOTHING_TO_THROW);
        return;
    }
    job->thrown = true;
    job->toss = toss_from(&job->visit.thief);
    stage_cue(on, CUE_THROW);
    for (uint8_t i = 0; i < job->owl_count; i++) {
        owl_distract(&job->owls[i], &job->visit);
    }
}

static void move_inkwell(library *job, stage *on) {
    const flight result = toss_move(&job->toss, map_of(job->visit.place));
    const point at = in_pixels((point){job->toss.x, job->toss.y});
    if (result != FLIGHT_GOES_ON) {
        cue_at(on, CUE_CLINK, at, 0);
    }
    if (result == FLIGHT_ENDED) {
        job->stock.inkwells[job->inkwell] = (spot){(int16_t)at.x, (int16_t)at.y};
        job->inkwell = NONE;
        job->thrown = false;
    }
}

static void move_owls(library *job, stage *on) {
    for (uint8_t i = 0; i < job->owl_count && visit_is_free(&job->visit); i++) {
        if (owl_tick(&job->owls[i], &job->visit, (point){job->toss.x, job->toss.y}, on)) {
            job->book = job->ladder = NONE;
            visit_begin(&job->visit, PHASE_CAUGHT);
            stage_moment(on, MOMENT_CAUGHT, 0);
            cue_at(on, CUE_CAUGHT, in_pixels(body_chest(&job->visit.thief)), 0);
        }
    }
}

static void end_phase(library *job, stage *on) {
    visit *here = &job->visit;
    if (here->phase == PHASE_CAUGHT) {
        on->outcome = RP_DIED;
    } else if (here->phase == PHASE_SELLING) {
        job->book = NONE;
        visit_begin(here, PHASE_LEAVING);
    } else if (here->phase == PHASE_LEAVING && here->tunnel == NONE) {
        stage_go(on, "street", FIRST_STREET_DOOR + here->place);
    } else if (here->phase == PHASE_LEAVING) {
        stage_go(on, "home", FIRST_TUNNEL_DOOR + here->place);
    } else {
        visit_begin(here, PHASE_ROAMING);
    }
}

static void tick(void *state, stage *on) {
    library *job = state;
    if (visit_advance(&job->visit)) {
        end_phase(job, on);
    }
    if (job->thrown) {
        move_inkwell(job, on);
    }
    if (!visit_is_free(&job->visit)) {
        return;
    }
    cell standing[MOST_LADDERS];
    const terrain around = library_terrain(job, standing);
    visit_move(&job->visit, &around, on);
    if (rp_pressed(on->input, CONTROL_THROW)) {
        throw_inkwell(job, on);
    }
    if (rp_pressed(on->input, CONTROL_ACTION)) {
        act(job, on);
    }
    on->pauses = rp_pressed(on->input, CONTROL_CANCEL);
    move_owls(job, on);
}

static void enter(void *state, stage *on) {
    library *job = state;
    const bool by_tunnel = on->door >= FIRST_TUNNEL_DOOR;
    const uint8_t where = (uint8_t)least(on->door % FIRST_TUNNEL_DOOR, LIBRARY_COUNT - 1);
    const map *plan = map_of(where);
    library_file saved;
    rp_store_read(on->store, library_keys[where], &saved);
    const bool known = saved.stock.ladder_count > 0;
    *job = (library){.visit = {.place = where, .traces = saved.traces},
                     .stock = saved.stock,
                     .ladder = NONE,
                     .inkwell = NONE,
                     .book = NONE};
    if (!known) {
        stock_tidy(&job->stock, plan);
        job->stock.edition = (uint8_t)rp_random_below(on->random, BOOK_COUNT);
    }
    if (!known || job->stock.gone[job->stock.wanted]) {
        stock_order(&job->stock, on->random);
    }
    cell perches[MOST_OWLS];
    job->owl_count = map_find(plan, MARK_OWL, perches, MOST_OWLS);
    for (uint8_t i = 0; i < job->owl_count; i++) {
        job->owls[i] = owl_on(perches[i]);
    }
    visit_arrive(&job->visit, by_tunnel ? MARK_FIRST_TUNNEL + where : MARK_STREET_DOOR);
}

static void leave(void *state, stage *on) {
    const library *job = state;
    rp_store_write(on->store, library_keys[job->visit.place],
                   &(library_file){job->stock, job->visit.traces});
}

static const errand errands[] = {
    {{{"Bring {#}{+ more} wanted {book|books} from the libraries",
       "Добудьте в библиотеке {+ещё }{#} {заказанный том|заказанных тома|заказанных томов}"}},
     FEAT_WON,
     1,
     2,
     250},
};

static void listen(const void *state, soundscape *heard) {
    static const uint8_t tensions[] = {
        [OWL_CRYING] = 80, [OWL_CHASING] = MOST_TENSION, [OWL_LURED] = 55, [OWL_RETURNING] = 30};
    const library *job = state;
    heard->tension = job->book != NONE ? 30 : 0;
    for (size_t i = 0; i < job->owl_count; i++) {
        heard->tension = most(heard->tension, tensions[job->owls[i].mood]);
    }
    visit_listen(&job->visit, heard);
}

const scene library_scene = {
    .name = "library",
    .title = {{"The libraries", "Библиотеки"}},
    .art = library_art,
    .sounds = thief_sounds,
    .sound_count = THIEF_CUE_END,
    .errands = errands,
    .errand_count = COUNT(errands),
    .help = library_help,
    .help_pages = COUNT(library_help),
    .music = PIECE_LIBRARY,
.shows_aim = true,
    .enter = enter,
    .tick = tick,
    .leave = leave,
    .animate = thief_animate,
    .listen = listen,
    .draw = library_draw,
};
