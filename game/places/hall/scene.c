#include "hall/scene.h"

#include "contracts/offers.h"
#include "hall/art.h"
#include "hall/layout.h"
#include "town/hud.h"

static const char *hall_check(const void *value) {
    return crowd_fits(&((const hall *)value)->crowd, &hall_plan)
               ? NULL
               : "visitors must keep to open cells";
}

static const rp_field hall_fields[] = {
    RP_FIELD(hall, player, .type = &stroll_type),
    RP_FIELD(hall, talk, .type = &talk_type),
    RP_FIELD(hall, crowd, .type = &crowd_type),
};
const rp_type hall_type = RP_TYPE(hall, hall_fields, .check = hall_check);

static const rp_field effects_fields[] = {
    RP_FIELD(hall_effects, stroll, .type = &stroll_effects_type),
    RP_FIELD(hall_effects, close_up, .type = &close_up_type),
};
const rp_type hall_effects_type = RP_TYPE(hall_effects, effects_fields);

#define ART_NAME(id, name) #name,
static const char *const art_names[] = {HALL_ART(ART_NAME) NULL};

static const rp_sound sounds[] = {
    [CUE_PAGE] = RP_SOUND({RP_NOISE, 0, 110, 12, 3000, 7000}),
};

extern const scene hall_scene;

static const phrase way_out = {{"Out to the street", "Выйти на улицу"}};
static const phrase plain_verb = {{"{}", "{}"}};
static const phrase play_verb = {{"Play: {}", "Играть: {}"}};
static const phrase barred_verb = {{"Patrons only: {}", "Только для почётных гостей: {}"}};
static const phrase stranger_name = {{"The Stranger", "Незнакомец"}};
static const phrase talk_verb = {{"Talk to {}", "Поговорить: {}"}};

static vantage arrival(const stage *on) {
    const uint8_t mark = on->came_from != NULL ? (uint8_t)on->came_from->station.mark : 0;
    point cell;
    if (mark != 0 && walk_fits(&hall_plan, vantage_point(*on->way_back))) {
        return *on->way_back;
    }
    if (mark != 0 && plan_find(&hall_plan, mark, &cell)) {
        return vantage_before(&hall_plan, cell);
    }
    plan_find(&hall_plan, MARK_EXIT, &cell);
    /* Between the two leaves of the door, and a step inside. */
    return (vantage){(uint16_t)((cell.x + 1) * CELL), (uint16_t)((cell.y - 1) * CELL),
                     NORTH * QUARTER_TURN};
}

static void enter(void *state, stage *on) {
    hall *room = state;
    stroll_begin(&room->player, arrival(on), &hall_plan, on);
    *on->way_back = (vantage){0};
    crowd_gather(&room->crowd, &hall_plan, vantage_point(room->player.vantage), on->random);
}

static bool is_barred(const scene *table, const story *tale, const wallet *money) {
    return (story_barred_tables(tale, money) >> table->station.furniture & 1) != 0;
}

static bool seats_stranger(const scene *table, const story *tale) {
    return table->station.furniture == FURNITURE_ROUND_TABLE &&
           story_awaits(tale, DEED_LAST_GAME, 0);
}

static void use(hall *room, uint8_t mark, stage *on) {
    const scene *table = station_scene(on->scenes, mark);
    if (table != NULL && is_barred(table, on->story, on->wallet)) {
        stage_refuse(on, NOTICE_PATRONS_ONLY);
    } else if (table != NULL && seats_stranger(table, on->story)) {
        stage_go(on, "stranger", DOOR_OF_LAST_GAME);
    } else if (table != NULL) {
        *on->way_back = room->player.vantage;
        stage_go(on, table->name, 0);
    } else if (mark == MARK_EXIT) {
        stage_go(on, "street", DOOR_CASINO);
    } else if (mark >= MARK_FIRST_REGULAR && mark < MARK_FIRST_REGULAR + REGULAR_COUNT) {
        room->player.sheet = SHEET_NONE;
        talk_begin(&room->talk, (regular)(mark - MARK_FIRST_REGULAR), &room->player, on);
    }
}

static void tick(void *state, stage *on) {
    hall *room = state;
    if (room->talk.topic != TOPIC_NONE) {
        talk_tick(&room->talk, &room->player, on);
    } else if (stroll_attend(&room->player, on)) {
        people others;
        crowd_list(&room->crowd, ART_GUEST_DANDY, GUEST_LOOKS, &others);
        use(room, stroll_walk(&room->player, &hall_plan, &others, on), on);
    }
    crowd_tick(&room->crowd, &hall_plan, vantage_point(room->player.vantage));
}

static void animate(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic) {
    (void)cues;
    (void)cosmetic;
    hall_effects *shown = effects;
    const hall *room = state;
    stroll_animate(&shown->stroll, &hall_plan, &hall_scenery);
    close_up_animate(&shown->close_up, &room->talk, &room->crowd);
}

static void list_landmarks(guide *names, const view *seen) {
    *names = (guide){&hall_scene};
    for (const scene *const *table = seen->scenes;
         *table != NULL && names->count < MOST_LANDMARKS - REGULAR_COUNT - 1; table++) {
        if ((*table)->station.mark != 0) {
            names->landmarks[names->count++] = (landmark){
                (uint8_t)(*table)->station.mark,
                seats_stranger(*table, seen->story) ? &stranger_name : &(*table)->title,
                is_barred(*table, seen->story, seen->wallet) ? &barred_verb : &play_verb};
        }
    }
    for (size_t who = 0; who < REGULAR_COUNT; who++) {
        names->landmarks[names->count++] =
            (landmark){(uint8_t)(MARK_FIRST_REGULAR + who), &regular_titles[who], &talk_verb};
    }
    names->landmarks[names->count++] = (landmark){MARK_EXIT, &way_out, &plain_verb};
}

static void draw(canvas *screen, const void *state, const void *effects, const view *seen) {
    const hall *room = state;
    const hall_effects *shown = effects;
    cell_kind legend[LEGEND_SIZE];
    hall_furnish(legend, seen->scenes);
    plan furnished = hall_plan;
    furnished.legend = legend;
    people others;
    const outlook shot = {&furnished, &hall_scenery, seen->art, .others = &others};
    if (shown->close_up.framing == FRAMING_TALK) {
        close_up_list(&shown->close_up, &others);
        stroll_draw(screen, &(stroll){close_up_vantage(room->talk.regular)}, &shown->stroll, shot);
    } else {
        crowd_list(&room->crowd, ART_GUEST_DANDY, GUEST_LOOKS, &others);
        stroll_draw(screen, &room->player, &shown->stroll, shot);
    }
    if (shown->close_up.dark > 0) {
        canvas_shade(screen, WHOLE_SCREEN, -shown->close_up.dark);
    }
    if (room->talk.topic != TOPIC_NONE) {
        talk_draw(screen, &room->talk, seen);
    } else {
        guide names;
        list_landmarks(&names, seen);
        names.cameos = &seen->art[ART_CAMEOS];
        hud_draw(screen, &room->player, &shot, &names, seen);
    }
}

static bool captures_mouse(const void *state) {
    const hall *room = state;
    return room->talk.topic == TOPIC_NONE && stroll_on_foot(&room->player);
}

static void listen(const void *state, soundscape *heard) {
    const hall *room = state;
    const point cell = cell_under(vantage_point(room->player.vantage));
    people others;
    crowd_list(&room->crowd, ART_GUEST_DANDY, GUEST_LOOKS, &others);
    heard->piece = hall_piece(cell);
    heard->footing = hall_footing(cell);
    stroll_listen(&room->player, &others, heard);
}

const scene hall_scene = {
    .name = "hall",
    .title = {{"The casino", "Казино"}},
    .art = art_names,
    .art_in_columns = ART_GUEST_DANDY,
    .sounds = sounds,
    .sound_count = COUNT(sounds),
    .help = &stroll_help,
    .help_pages = 1,
    .enter = enter,
    .tick = tick,
    .animate = animate,
    .listen = listen,
    .draw = draw,
    .captures_mouse = captures_mouse,
};
