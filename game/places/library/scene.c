#include "library/scene.h"

#include "library/draw.h"
#include "library/texts.h"

static const char *library_check(const void *value) {
    const library *job = value;
    if (job->visit.place == PLACE_HOME) {
        return "home is not a library";
    }
    if (job->ladder >= job->stock.ladder_count || job->inkwell >= job->stock.inkwell_count ||
        (job->thrown && job->inkwell == NONE)) {
        return "the thief has something that the library does not";
    }
    const bool is_sold = job->book != NONE && !stock_has(&job->stock, job->book);
    return job->book == LEDGER || is_sold == (job->visit.phase == PHASE_SELLING)
               ? NULL
               : "a book in the bag is gone from the library while it is sold, and only then";
}

static const rp_field library_fields[] = {
    RP_FIELD(library, visit, .type = &visit_type),
    RP_FIELD(library, stock, .type = &stock_type),
    RP_LIST(library, owls, owl_count, .type = &owl_type),
    RP_FIELD(library, ladder, .min = NONE, .max = MOST_LADDERS - 1, .initial = NONE),
    RP_FIELD(library, inkwell, .min = NONE, .max = MOST_INKWELLS - 1, .initial = NONE),
    RP_FIELD(library, book, .min = NONE, .max = LOOT_COUNT - 1, .initial = NONE),
    RP_FIELD(library, thrown),
    RP_FIELD(library, toss, .type = &toss_type),
    RP_FIELD(library, kit, .type = &kit_type),
    RP_FIELD(library, cried),
    RP_FIELD(library, alarmed),
    RP_FIELD(library, race, .type = &race_type, .hint = RP_HINT_NOISE),
};
const rp_type library_type = RP_TYPE(library, library_fields, .check = library_check);

/* The book that he seems to be after. */
static int32_t quarry_of(const library *job, const story *tale) {
    const place where = job->visit.place;
    if (job->book != NONE && stock_prize(&job->stock, job->book) != PRIZE_ANY_BOOK) {
        return job->book;
    }
    if (job->kit.stacks_open) {
        return LEDGER;
    }
    return is_vault(where) || story_awaits(tale, DEED_RARE_BOOK, where) ? RARE_BOOK
                                                                        : job->stock.wanted;
}

static void tick(void *state, stage *on) {
    library *job = state;
    library_step(job, on);
    if (job->kit.in_story && library_is_timed(job)) {
        race_follow(&job->race, &job->visit, quarry_of(job, on->story), on->store);
    }
}

static void stock_up(stock *held, place where, stage *on) {
    const bool known = held->ladder_count > 0;
    const bool delivered = known && held->deliveries != on->story->deliveries;
    held->deliveries = on->story->deliveries;
    if (!known) {
        stock_tidy(held, map_of(where));
        held->edition = (uint8_t)rp_random_below(on->random, BOOK_COUNT);
    }
    if (delivered) {
        stock_deliver(held);
        cue_remark(on, REMARK_RESTOCKED);
    }
    if (!known || delivered || held->gone[held->wanted]) {
        stock_order(held, on->random);
    }
    held->rare_gone = held->rare_gone && !story_awaits(on->story, DEED_RARE_BOOK, where);
}

static void enter(void *state, stage *on) {
    library *job = state;
    const bool by_tunnel = on->door >= FIRST_TUNNEL_DOOR;
    const uint8_t where = (uint8_t)least(on->door % FIRST_TUNNEL_DOOR, LIBRARY_COUNT - 1);
    library_file saved;
    rp_store_read(on->store, library_keys[where], &saved);
    *job = (library){.visit = {.place = where, .traces = saved.traces},
                     .stock = saved.stock,
                     .ladder = NONE,
                     .inkwell = NONE,
                     .book = NONE,
                     .kit = kit_for(on->story, where),
                     .race = {.rival_place = PLACE_HOME}};
    stock_up(&job->stock, where, on);
    job->owl_count = owls_roost(job->owls, where, job->kit.alert);
    visit_arrive(&job->visit, by_tunnel ? MARK_FIRST_TUNNEL + where : MARK_STREET_DOOR);
}

static void leave(void *state, stage *on) {
    const library *job = state;
    rp_store_write(on->store, library_keys[library_of(job->visit.place)],
                   &(library_file){job->stock, job->visit.traces});
    /* Closing the window does not dodge the late fee. */
    if (job->visit.phase == PHASE_CAUGHT && story_begun(on->story)) {
        on->outcome = RP_DIED;
    }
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
    heard->tension = job->book == LEDGER                               ? 70
                     : job->book != NONE || is_vault(job->visit.place) ? 30
                                                                       : 0;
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
