/* One tick of a break-in. */
#include "library/scene.h"

/* Loose things can be taken from farther than fixed ones, so neither hides the other. */
enum { LOOSE_REACH = 26, FIRST_STREET_DOOR = 1 };

terrain library_terrain(const library *job, cell *upright) {
    terrain around = {map_of(job->visit.place), upright, 0, job->ladder != NONE};
    for (int32_t i = 0; !is_vault(job->visit.place) && i < job->stock.ladder_count; i++) {
        if (i != job->ladder) {
            upright[around.ladder_count++] = job->stock.ladders[i];
        }
    }
    return around;
}

bool library_can_read(const library *job, point foot) {
    const point chest = in_pixels(body_chest(&job->visit.thief));
    return (job->kit.tools[WARE_LANTERN] && is_within(chest, foot, LANTERN_REACH)) ||
           is_lit(&job->visit.traces, map_of(job->visit.place),
                  (point){foot.x / TILE, foot.y / TILE - 1});
}

static use nearer(use best, use offered, point feet) {
    const int32_t distance = magnitude(offered.at.x - feet.x);
    const bool wins = offered.at.y == feet.y && distance <= LOOSE_REACH &&
                      (best.kind == USE_NOTHING || distance < magnitude(best.at.x - feet.x));
    return wins ? offered : best;
}

/* A slip of the finger must not swap the rare book for a common one, or give up the ledger. */
static bool is_on_offer(const library *job, int32_t book) {
    return stock_has(&job->stock, book) && job->book != LEDGER &&
           (job->book != RARE_BOOK || book >= RARE_BOOK);
}

static use use_on_foot(const library *job) {
    const stock *held = &job->stock;
    const body *thief = &job->visit.thief;
    const point feet = in_pixels((point){thief->x, thief->y});
    const int32_t footing = body_footing(thief, map_of(job->visit.place));
    if (footing == NONE) {
        return (use){USE_NOTHING};
    }
    if (job->ladder != NONE) {
        return (use){USE_SET_DOWN, job->ladder, foot_of(footing, body_cell(thief).y)};
    }
    use best = visit_use(&job->visit);
    if (best.kind == USE_BOOK && !is_on_offer(job, best.which)) {
        best = (use){USE_NOTHING};
    }
    if (is_vault(job->visit.place)) {
        return best;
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

use library_use(const library *job) {
    const visit *here = &job->visit;
    if (!visit_is_free(here)) {
        return (use){USE_NOTHING};
    }
    const use near = use_on_foot(job);
    if (!job->kit.in_story || job->ladder != NONE) {
        return near;
    }
    if (near.kind != USE_NOTHING) {
        return near;
    }
    const use door = door_in_reach(here);
    return door.kind != USE_NOTHING ? door : ring_in_reach(here);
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

static vigil vigil_of(const library *job) {
    return (vigil){job->kit.alert, job->alarmed && job->visit.place == PLACE_STACKS};
}

/* Gives whether any owl was there to hear it. */
static bool make_noise(library *job, stage *on) {
    bool heard = false;
    for (uint8_t i = 0; i < job->owl_count; i++) {
        heard |= owl_startle(&job->owls[i], &job->visit, on);
    }
    job->cried |= heard;
    return heard;
}

static remark remark_on_book(const library *job, point foot) {
    static const remark remarks[] = {[PRIZE_ANY_BOOK] = REMARK_WRONG_BOOK,
                                     [PRIZE_WANTED_BOOK] = REMARK_RIGHT_BOOK,
                                     [PRIZE_RARE_BOOK] = REMARK_RARE_BOOK,
                                     [PRIZE_LEDGER] = REMARK_LEDGER};
    return job->book == NONE ? REMARK_NONE
           : job->book < BOOK_COUNT && !library_can_read(job, foot)
               ? REMARK_UNREAD_BOOK
               : remarks[stock_prize(&job->stock, job->book)];
}

/* The bag holds one book. Taking another sends the first back to its shelf. */
static void take_book(library *job, use chosen, stage *on) {
    job->book = (int8_t)(job->book == chosen.which ? NONE : chosen.which);
    if (job->book == NONE) {
        stage_moment(on, MOMENT_BOOK_RETURNED, 0);
    } else if (job->book == LEDGER) {
        job->alarmed = job->cried = true;
        make_noise(job, on);
        cue_at(on, CUE_ALARM, chosen.at, 0);
    } else {
        stage_moment(on, MOMENT_BOOK_STOLEN, stock_price(&job->stock, job->visit.place, job->book));
    }
    cue_at(on, CUE_BOOK, chosen.at, 0);
    cue_remark(on, remark_on_book(job, chosen.at));
}

/* The only place where a book leaves the stock or money is paid, so no ending can part the two. */
static void sell(library *job, stage *on) {
    const uint8_t where = job->visit.place;
    const prize taken = stock_prize(&job->stock, job->book);
    const int32_t price = story_book_price(where, taken);
    const int32_t bonus = job->cried ? 0 : story_clean_bonus(on->story, where, taken);
    if (taken == PRIZE_LEDGER) {
        stage_moment(on, MOMENT_LEDGER, 0);
    } else {
        *(taken == PRIZE_RARE_BOOK ? &job->stock.rare_gone : &job->stock.gone[job->book]) = true;
        wallet_earn(on->wallet, price + bonus);
        stage_moment(on, MOMENT_BOOK_SOLD, price + bonus);
    }
    if (taken == PRIZE_WANTED_BOOK) {
        stage_report(on, FEAT_WON);
        stage_moment(on, MOMENT_HEIST, 0);
    }
    if (bonus > 0) {
        stage_moment(on, MOMENT_CLEAN_HEIST, bonus);
    }
    if (job->kit.in_story && taken != PRIZE_ANY_BOOK) {
        race_finish(&job->race, where, job->book, on);
    }
    story_hear_heist(on, (heist){where, taken, !job->cried, job->race.run.ticks, price + bonus});
    stage_cue(on, taken != PRIZE_ANY_BOOK ? CUE_WIN : CUE_CHIP);
    visit_begin(&job->visit, PHASE_SELLING);
}

static void go_through(library *job, stage *on) {
    job->visit.thief.speed_x = 0;
    visit_begin(&job->visit, PHASE_PASSING);
    stage_cue(on, CUE_DOOR);
}

static void take_route(library *job, use chosen, stage *on) {
    visit *here = &job->visit;
    const passage way = route_passage(&job->kit, here->place, chosen);
    if (way == PASSAGE_BARRED) {
        stage_cue(on, CUE_REFUSE);
    } else if (chosen.kind == USE_RING) {
        body_grapple(&here->thief, use_cell(chosen));
        cue_at(on, CUE_GRAPPLE, ring_point(use_cell(chosen)), 0);
    } else if (way == PASSAGE_LOCKED) {
        here->thief.speed_x = 0;
        job->kit.picked |= lock_of(chosen);
        visit_begin(here, PHASE_PICKING);
        stage_cue(on, CUE_PICK);
    } else {
        go_through(job, on);
    }
}

/* The owls of a place that he has left are all back on their perches when he returns. */
static void come_through(library *job, stage *on) {
    visit *here = &job->visit;
    const uint8_t left = here->place;
    door_pass(here);
    visit_begin(here, PHASE_ENTERING);
    if (here->place == left) {
        return;
    }
    job->owl_count = owls_roost(job->owls, here->place, job->kit.alert);
    if (job->thrown) {
        job->inkwell = NONE;
        job->thrown = false;
    }
    if (here->place > left) {
        cue_remark(on, (remark)(REMARK_CRYPT + here->place - PLACE_CRYPT));
    }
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
    case USE_RING:
    case USE_INNER_DOOR:
        take_route(job, chosen, on);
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
        owl_distract(&job->owls[i], &job->visit, vigil_of(job));
    }
}

static void move_inkwell(library *job, stage *on) {
    const flight result = toss_move(&job->toss, map_of(job->visit.place));
    const point at = in_pixels((point){job->toss.x, job->toss.y});
    if (result != FLIGHT_GOES_ON) {
        cue_at(on, CUE_CLINK, at, 0);
    }
    if (result != FLIGHT_ENDED) {
        return;
    }
    if (is_vault(job->visit.place)) { /* another then stands where he took it */
        cue_at(on, CUE_SMASH, at, 0);
    } else {
        job->stock.inkwells[job->inkwell] = (spot){(int16_t)at.x, (int16_t)at.y};
    }
    job->inkwell = NONE;
    job->thrown = false;
}

static void mind_step(library *job, stage *on) {
    const body *thief = &job->visit.thief;
    const point at = body_cell(thief);
    if (thief->stance == STANCE_GROUND &&
        map_at(map_of(job->visit.place), at.x, at.y) == MARK_NOISE && make_noise(job, on)) {
        cue_at(on, CUE_NOISE, foot_of(at.x, at.y), 0);
        cue_remark(on, REMARK_NOISE);
    }
}

static bool is_exposed(const visit *here) {
    return visit_is_free(here) || here->phase == PHASE_PICKING;
}

/* In the story their watch starts with the clock, so that it is the same for every run. */
static void move_owls(library *job, stage *on) {
    if (job->kit.in_story && job->race.clock == 0) {
        return;
    }
    for (uint8_t i = 0; i < job->owl_count && is_exposed(&job->visit); i++) {
        if (owl_tick(&job->owls[i], &job->visit, vigil_of(job), (point){job->toss.x, job->toss.y},
                     on)) {
            job->book = job->ladder = NONE;
            visit_begin(&job->visit, PHASE_CAUGHT);
            stage_moment(on, MOMENT_CAUGHT, 0);
            cue_at(on, CUE_CAUGHT, in_pixels(body_chest(&job->visit.thief)), 0);
        }
        job->cried |= job->owls[i].mood == OWL_CRYING;
    }
}

static void end_phase(library *job, stage *on) {
    visit *here = &job->visit;
    if (here->phase == PHASE_CAUGHT) {
        on->outcome = RP_DIED;
    } else if (here->phase == PHASE_SELLING && job->race.is_record) {
        job->book = NONE;
        visit_begin(here, PHASE_RECORD);
        stage_cue(on, CUE_RECORD);
    } else if (here->phase == PHASE_SELLING || here->phase == PHASE_RECORD) {
        job->book = NONE;
        visit_begin(here, PHASE_LEAVING);
    } else if (here->phase == PHASE_PICKING) {
        cue_at(on, CUE_UNLOCK, in_pixels(body_chest(&here->thief)), 0);
        go_through(job, on);
    } else if (here->phase == PHASE_PASSING) {
        come_through(job, on);
    } else if (here->phase == PHASE_LEAVING && here->tunnel == NONE) {
        stage_go(on, "street", FIRST_STREET_DOOR + here->place);
    } else if (here->phase == PHASE_LEAVING) {
        stage_go(on, "home", FIRST_TUNNEL_DOOR + here->place);
    } else {
        visit_begin(here, PHASE_ROAMING);
    }
}

static void obey(library *job, stage *on) {
    cell upright[MOST_LADDERS];
    const terrain around = library_terrain(job, upright);
    visit_move(&job->visit, &around, on);
    mind_step(job, on);
    if (rp_pressed(on->input, CONTROL_THROW)) {
        throw_inkwell(job, on);
    }
    if (rp_pressed(on->input, CONTROL_ACTION)) {
        act(job, on);
    }
    on->pauses = rp_pressed(on->input, CONTROL_CANCEL);
}

void library_step(library *job, stage *on) {
    if (visit_advance(&job->visit)) {
        end_phase(job, on);
    }
    if (job->thrown) {
        move_inkwell(job, on);
    }
    if (visit_is_free(&job->visit)) {
        obey(job, on);
    }
    if (library_is_timed(job)) {
        race_tick(&job->race, &job->visit);
    }
    move_owls(job, on);
}

bool library_is_timed(const library *job) {
    return is_exposed(&job->visit) || job->visit.phase == PHASE_PASSING;
}
