#include "street/scene.h"

#include "street/art.h"
#include "street/layout.h"
#include "town/hud.h"

static const rp_field street_fields[] = {
    RP_FIELD(street, player, .type = &stroll_type),
    RP_ARRAY(street, walkers, .type = &walker_type),
};
const rp_type street_type = RP_TYPE(street, street_fields);
const rp_type street_effects_type = RP_TYPE(stroll_effects, stroll_effects_fields);

#define ART_NAME(id, name) #name,
static const char *const art_names[] = {STREET_ART(ART_NAME) NULL};

static const rp_sound sounds[] = {
    [CUE_PAGE] = RP_SOUND({RP_NOISE, 0, 110, 12, 3000, 7000}),
};

extern const scene street_scene;

static const phrase enter_verb = {{"Go in: {}", "Войти: {}"}};
static const phrase door_names[DOORS] = {
    [DOOR_HOME] = {{"Home", "Дом"}},
    [DOOR_FIRST_LIBRARY] = {{"The abbey library", "Библиотека аббатства"}},
    [DOOR_FIRST_LIBRARY + 1] = {{"The manor library", "Библиотека усадьбы"}},
    [DOOR_FIRST_LIBRARY + 2] = {{"The tower library", "Библиотека в башне"}},
    [DOOR_CASINO] = {{"The casino", "Казино"}},
};

/* A door is two cells wide. The player stands before its middle, with their back to it. */
static vantage outside(uint8_t door) {
    point cell = {0};
    plan_find(&street_plan, (uint8_t)(MARK_FIRST_DOOR + door % DOORS), &cell);
    const facing way = plan_facing(&street_plan, cell);
    const point middle =
        point_moved(cell_centre(cell), way == EAST || way == WEST ? SOUTH : EAST, CELL / 2);
    const point at = point_moved(middle, way, 3 * CELL / 2);
    return (vantage){(uint16_t)at.x, (uint16_t)at.y, (uint16_t)(way * QUARTER_TURN)};
}

static void enter(void *state, stage *on) {
    street *road = state;
    stroll_begin(&road->player, outside(on->door), &street_plan, on);
    walkers_set_out(road->walkers, vantage_point(road->player.vantage), on->random);
}

static void go_through(int32_t door, stage *on) {
    if (door == DOOR_HOME) {
        stage_go(on, "home", 0);
    } else if (door == DOOR_CASINO) {
        stage_go(on, "hall", 0);
    } else if (door > DOOR_HOME && door < DOOR_CASINO) {
        stage_go(on, "library", (uint8_t)(door - DOOR_FIRST_LIBRARY));
    }
}

static void tick(void *state, stage *on) {
    street *road = state;
    if (stroll_attend(&road->player, on)) {
        people others;
        walkers_list(road->walkers, &others);
        go_through(stroll_walk(&road->player, &street_plan, &others, on) - MARK_FIRST_DOOR, on);
    }
    walkers_tick(road->walkers, vantage_point(road->player.vantage));
}

static void animate(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic) {
    (void)state;
    (void)cues;
    (void)cosmetic;
    stroll_animate(effects, &street_plan, &street_scenery);
}

static void draw(canvas *screen, const void *state, const void *effects, const view *seen) {
    const street *road = state;
    people others;
    walkers_list(road->walkers, &others);
    guide names = {&street_scene, .count = DOORS, .cameos = &seen->art[ART_CAMEOS]};
    for (size_t door = 0; door < DOORS; door++) {
        names.landmarks[door] =
            (landmark){(uint8_t)(MARK_FIRST_DOOR + door), &door_names[door], &enter_verb};
    }
    const outlook shot = {&street_plan, &street_scenery, seen->art, .others = &others};
    stroll_draw(screen, &road->player, effects, shot);
    hud_draw(screen, &road->player, &shot, &names, seen);
}

static bool captures_mouse(const void *state) {
    return stroll_on_foot(&((const street *)state)->player);
}

static void listen(const void *state, soundscape *heard) {
    const street *road = state;
    people others;
    walkers_list(road->walkers, &others);
    heard->footing = FOOTING_STONE;
    stroll_listen(&road->player, &others, heard);
}

const scene street_scene = {
    .name = "street",
    .title = {{"Lantern Street", "Фонарная улица"}},
    .art = art_names,
    .art_in_columns = ART_WALKER_SLEUTH,
    .sounds = sounds,
    .sound_count = COUNT(sounds),
    .help = &stroll_help,
    .help_pages = 1,
    .music = PIECE_STREET,
    .enter = enter,
    .tick = tick,
    .animate = animate,
    .listen = listen,
    .draw = draw,
    .captures_mouse = captures_mouse,
};
