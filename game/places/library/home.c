#include "library/home.h"

#include "library/draw.h"
#include "library/texts.h"
#include "scene/shelf.h"

enum { STREET_DOOR_OF_HOME = 0, BED_COLUMNS = 3 };

typedef struct home_file {
    traces traces;
    uint16_t clock;
} home_file;

static const rp_field file_fields[] = {
    RP_FIELD(home_file, traces, .type = &traces_type),
    RP_FIELD(home_file, clock),
};
static const rp_type file_type = RP_TYPE(home_file, file_fields);
const rp_key home_key = {.name = "home", .type = &file_type};
SHELF_KEY(home, home_file, file_type, NULL);

static const char *home_check(const void *value) {
    return ((const home *)value)->visit.place == PLACE_HOME ? NULL : "home is not a library";
}

static const rp_field home_fields[] = {RP_FIELD(home, visit, .type = &visit_type),
                                       RP_FIELD(home, desk, .type = &desk_type)};
const rp_type home_type = RP_TYPE(home, home_fields, .check = home_check);

/* Always in the middle of the bed, so that the next demo finds him where this one left him. */
static void lie_down(visit *here, phase next) {
    visit_arrive(here, MARK_BED);
    here->thief.x += BED_COLUMNS / 2 * FINE_TILE;
    here->thief.y -= FINE_TILE;
    visit_begin(here, next);
}

static void enter(void *state, stage *on) {
    visit *here = &((home *)state)->visit;
    home_file saved;
    const bool known = rp_store_read(on->store, &home_key, &saved);
    *here = (visit){.place = PLACE_HOME, .traces = saved.traces, .clock = saved.clock};
    const int32_t tunnel = on->door - FIRST_TUNNEL_DOOR;
    if (on->resumed != RP_PLAYING) {
        lie_down(here, on->resumed == RP_SAVED ? PHASE_WAKING : PHASE_COMING_ROUND);
    } else if (tunnel >= 0 && tunnel < LIBRARY_COUNT) {
        visit_arrive(here, (uint8_t)(MARK_FIRST_TUNNEL + tunnel));
    } else {
        visit_arrive(here, MARK_STREET_DOOR);
    }
    if (!known && on->came_from != NULL) {
        cue_remark(on, REMARK_WELCOME);
    }
}

static void act(home *house, stage *on) {
    visit *here = &house->visit;
    const use chosen = visit_use(here);
    if (chosen.kind == USE_FIRE) {
        visit_toggle_fire(here, chosen, on);
    } else if (chosen.kind == USE_BED) {
        lie_down(here, PHASE_SLEEPING);
        stage_cue(on, CUE_LULLABY);
    } else if (chosen.kind == USE_DESK && !on->input->format_1) {
        desk_open(&house->desk, on);
    } else if (chosen.kind == USE_STREET_DOOR || chosen.kind == USE_TUNNEL) {
        visit_step_out(here, chosen, on);
    }
}

static void end_phase(visit *here, stage *on) {
    if (here->phase == PHASE_SLEEPING && story_sleep(on)) {
        stage_go(on, "stranger", DOOR_OF_DREAMS);
    } else if (here->phase == PHASE_SLEEPING) {
        on->outcome = RP_SAVED;
    } else if (here->phase == PHASE_LEAVING && here->tunnel == NONE) {
        stage_go(on, "street", STREET_DOOR_OF_HOME);
    } else if (here->phase == PHASE_LEAVING) {
        stage_go(on, "library", (uint8_t)(FIRST_TUNNEL_DOOR + here->tunnel));
    } else {
        if (here->phase != PHASE_ENTERING) {
            const bool is_new_game = on->story->record.ticks < TICKS_A_SECOND;
            cue_remark(on, is_new_game                   ? REMARK_WELCOME
                           : here->phase == PHASE_WAKING ? REMARK_SAVED
                                                         : REMARK_WOKE);
        }
        visit_begin(here, PHASE_ROAMING);
    }
}

/* He takes no orders in bed, so keys held through a save do nothing when they are pressed again. */
static void tick(void *state, stage *on) {
    home *house = state;
    visit *here = &house->visit;
    if (visit_advance(here)) {
        end_phase(here, on);
    }
    if (!visit_is_free(here)) {
        return;
    }
    if (on->story->note_unread) {
        desk_open(&house->desk, on);
        return;
    }
    if (house->desk.section != DESK_SHUT) {
        desk_tick(&house->desk, on);
        return;
    }
    visit_move(here, &(terrain){map_of(PLACE_HOME)}, on);
    if (rp_pressed(on->input, CONTROL_ACTION)) {
        act(house, on);
    } else if (rp_pressed(on->input, CONTROL_JOURNAL) && story_begun(on->story)) {
        desk_open(&house->desk, on);
    } else if (rp_pressed(on->input, CONTROL_CANCEL)) {
        on->pauses = true;
    }
}

static void leave(void *state, stage *on) {
    const visit *here = &((home *)state)->visit;
    rp_store_write(on->store, &home_key, &(home_file){here->traces, here->clock});
}

static void listen(const void *state, soundscape *heard) {
    visit_listen(&((const home *)state)->visit, heard);
}

const scene home_scene = {
    .name = "home",
    .title = {{"Home", "Дом"}},
    .art = home_art,
    .sounds = thief_sounds,
    .sound_count = THIEF_CUE_END,
    .help = home_help,
    .help_pages = COUNT(home_help),
    .music = PIECE_HOME,
    .shows_aim = true,
    .enter = enter,
    .tick = tick,
    .leave = leave,
    .animate = thief_animate,
    .listen = listen,
    .draw = home_draw,
};
