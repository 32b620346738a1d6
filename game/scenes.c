#include "game/scenes.h"

#include <assert.h>
#include <string.h>

#define DECLARE_SCENE(name)                                                                        \
    extern const scene name##_scene;                                                               \
    extern const rp_type name##_type, name##_effects_type;
SCENES(DECLARE_SCENE)

#define DECLARE_KEY(name) extern const rp_key name##_key;
KEYS(DECLARE_KEY)

#define DESCRIPTOR(name) &name##_scene,
const scene *const scenes[] = {SCENES(DESCRIPTOR) NULL};

#define NAME(name) #name,
const char *const scene_names[] = {SCENES(NAME) NULL};

#define KEY_ADDRESS(name) &name##_key,
const rp_key *const stored_keys[] = {KEYS(KEY_ADDRESS) NULL};

#define COMMON_MOMENT(id, name) {name},
#define ARRIVAL(name) {"scene." #name},
#define RESULTS(name) {#name ".win"}, {#name ".loss"}, {#name ".feat"},
const rp_moment_kind moment_kinds[] = {COMMON_MOMENTS(COMMON_MOMENT) SCENES(ARRIVAL)
                                           TABLES(RESULTS){NULL}};

#define PLACE_ID(name) PLACE_##name,
enum { PLACES(PLACE_ID) FIRST_TABLE };

uint32_t moment_of_arrival(scene_id id) {
    return COMMON_MOMENT_COUNT + (uint32_t)id;
}

uint32_t moment_of_table(scene_id table, table_moment which) {
    return moment_of_arrival(SCENE_COUNT) + ((uint32_t)table - FIRST_TABLE) * TABLE_MOMENT_COUNT +
           which;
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
