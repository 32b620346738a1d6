#include "game/scenes.h"

#include "buckshot/moments.h"
#include "mahjong/moments.h"
#include "poker/moments.h"

#include <assert.h>
#include <string.h>

#define DECLARE_SCENE(name)                                                                        \
    extern const scene name##_scene;                                                               \
    extern const rp_type name##_type, name##_effects_type;
SCENES(DECLARE_SCENE)

#define DECLARE_KEY(name) extern const rp_key name##_key;
KEYS(DECLARE_KEY)
#define DECLARE_SHELF(name) extern const rp_key name##_shelf_key;
PLAYTHROUGH_KEYS(DECLARE_SHELF)

#define DESCRIPTOR(name) &name##_scene,
const scene *const scenes[] = {SCENES(DESCRIPTOR) NULL};

#define NAME(name) #name,
const char *const scene_names[] = {SCENES(NAME) NULL};

#define KEY_ADDRESS(name) &name##_key,
#define SHELF_ADDRESS(name) &name##_shelf_key,
const rp_key *const stored_keys[] = {KEYS(KEY_ADDRESS) PLAYTHROUGH_KEYS(SHELF_ADDRESS) NULL};

void exchange_playthroughs(rp_store *store, const playthroughs *kept) {
    const size_t taken = kept->all[kept->next].used ? kept->next : BLANK_PLACE;
#define EXCHANGE(name) shelf_exchange(store, &name##_key, &name##_shelf_key, kept->current, taken);
    PLAYTHROUGH_KEYS(EXCHANGE)
}

#define KIND(id, text, how_much, ...) {.name = (text), .rank = (how_much)},
#define ARRIVAL(scene) {.name = "scene." #scene, .rank = RANK_ROUTINE},
#define RESULTS(table)                                                                             \
    {.name = #table ".win", .rank = RANK_GOOD}, {.name = #table ".loss", .rank = RANK_MINOR},      \
        {.name = #table ".feat", .rank = RANK_GOOD},
#define OWN_KINDS(scene, LIST) LIST(KIND)
const rp_moment_kind moment_kinds[] = {COMMON_MOMENTS(KIND) SCENES(ARRIVAL) TABLES(RESULTS)
                                           OWN_MOMENTS(OWN_KINDS){NULL}};

#define WORDS(id, text, how_much, english, russian) {{english, russian}},
#define OWN_WORDS(scene, LIST) LIST(WORDS)
static const phrase moment_words[] = {COMMON_MOMENTS(WORDS) OWN_MOMENTS(OWN_WORDS)};

/* The amount comes first, so that a row which is cut short still has it. */
static const phrase result_words[TABLE_MOMENT_COUNT] = {
    [TABLE_WIN] = {{"Won {} at {}", "Выигрыш {}: {}"}},
    [TABLE_LOSS] = {{"Lost {} at {}", "Проигрыш {}: {}"}},
};

static const phrase unpaid_words[TABLE_MOMENT_COUNT] = {
    [TABLE_WIN] = {{"Won at {}", "Победа: {}"}},
    [TABLE_LOSS] = {{"Lost at {}", "Поражение: {}"}},
    [TABLE_FEAT] = {{"A rare feat at {}", "Редкая удача: {}"}},
};

#define OWN_COUNT(scene, LIST)                                                                     \
    [SCENE_##scene] = sizeof((const phrase[]){LIST(WORDS)}) / sizeof(phrase),
static const uint8_t own_counts[SCENE_COUNT + 1] = {OWN_MOMENTS(OWN_COUNT)[SCENE_COUNT] = 0};

#define PLACE_ID(name) PLACE_##name,
enum { PLACES(PLACE_ID) FIRST_TABLE };

uint32_t moment_of_arrival(scene_id id) {
    return COMMON_MOMENT_COUNT + (uint32_t)id;
}

uint32_t moment_of_table(scene_id table, table_moment which) {
    return moment_of_arrival(SCENE_COUNT) + ((uint32_t)table - FIRST_TABLE) * TABLE_MOMENT_COUNT +
           which;
}

uint32_t first_own_moment(scene_id id) {
    uint32_t first = moment_of_table(SCENE_COUNT, 0);
    for (uint32_t earlier = 0; earlier < (uint32_t)id; earlier++) {
        first += own_counts[earlier];
    }
    return first;
}

line moment_told(uint32_t kind, int64_t amount, language tongue) {
    const uint32_t results = moment_of_arrival(SCENE_COUNT);
    const uint32_t own = first_own_moment(0);
    if (kind < COMMON_MOMENT_COUNT || kind >= own) {
        const uint32_t place = kind >= own ? kind - own + COMMON_MOMENT_COUNT : kind;
        return line_with_amount(moment_words[place].in[tongue], amount, tongue);
    }
    if (kind < results) {
        return line_fill("{}", scenes[kind - COMMON_MOMENT_COUNT]->title.in[tongue]);
    }
    const scene *table = scenes[FIRST_TABLE + (kind - results) / TABLE_MOMENT_COUNT];
    const table_moment which = (kind - results) % TABLE_MOMENT_COUNT;
    const char *words = result_words[which].in[tongue];
    return line_fill(which != TABLE_FEAT && amount != 0
                         ? line_with_amount(words, amount, tongue).text
                         : unpaid_words[which].in[tongue],
                     table->title.in[tongue]);
}

bool scene_is_table(scene_id id) {
    return (uint32_t)id >= FIRST_TABLE;
}

#define STATE_ARM(arm) {.name = #arm, .size = SCENE_STATE_ROOM, .type = &arm##_type},
static const rp_field state_arms[] = {SCENES(STATE_ARM)};
const rp_type state_room_type = RP_TYPE(state_room, state_arms);

#define EFFECTS_ARM(arm) {.name = #arm, .size = SCENE_EFFECTS_ROOM, .type = &arm##_effects_type},
static const rp_field effects_arms[] = {SCENES(EFFECTS_ARM)};
const rp_type effects_room_type = RP_TYPE(effects_room, effects_arms);

/* By name rather than as an array, so that a new scene can go anywhere in the list. */
#define STREAM(owner)                                                                              \
    {.name = #owner,                                                                               \
     .offset = offsetof(scene_streams, of[SCENE_##owner]),                                         \
     .size = sizeof(rp_random),                                                                    \
     .type = &rp_random_type},
static const rp_field stream_fields[] = {SCENES(STREAM)};
const rp_type scene_streams_type = RP_TYPE(scene_streams, stream_fields);

scene_id scene_named(const char *name) {
    uint32_t id = 0;
    while (id < SCENE_COUNT && strcmp(scene_names[id], name) != 0) {
        id++;
    }
    assert(id < SCENE_COUNT);
    return (scene_id)id;
}
