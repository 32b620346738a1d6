/* The one list of scenes, and of what they store. A scene NAME defines NAME_scene, NAME_type and
 * NAME_effects_type, and has its art in assets/NAME/. */
#pragma once

#include "scene/scene.h"
#include "story/playthroughs.h"

// clang-format off
#define PLACES(SCENE) \
    SCENE(title) \
    SCENE(home) \
    SCENE(library) \
    SCENE(street) \
    SCENE(hall) \
    SCENE(stranger)

#define TABLES(SCENE) \
    SCENE(roulette) \
    SCENE(russian) \
    SCENE(blackjack) \
    SCENE(slots) \
    SCENE(clover) \
    SCENE(pyramid) \
    SCENE(coin) \
    SCENE(shisen) \
    SCENE(salvo) \
    SCENE(poker) \
    SCENE(buckshot) \
    SCENE(mahjong)

#define SCENES(SCENE) PLACES(SCENE) TABLES(SCENE)

/* Scenes with moments of their own, in the order above: OWN(poker, POKER_MOMENTS). Such a list is in the scene's
 * moments.h, which scenes.c includes, and is written as COMMON_MOMENTS is. */
#define OWN_MOMENTS(OWN) \
    OWN(poker, POKER_MOMENTS) \
    OWN(buckshot, BUCKSHOT_MOMENTS) \
    OWN(mahjong, MAHJONG_MOMENTS)

/* What New Game starts afresh. Each defines NAME_key, and a shelf for it: see scene/shelf.h. */
#define PLAYTHROUGH_KEYS(KEY) \
    KEY(profile) \
    KEY(journal) \
    KEY(home) \
    KEY(abbey) \
    KEY(manor) \
    KEY(tower) \
    KEY(mahjong)

/* Each defines NAME_key. The rest are shared by all playthroughs. */
#define KEYS(KEY) \
    PLAYTHROUGH_KEYS(KEY) \
    KEY(shisen) \
    KEY(salvo) \
    KEY(poker)
// clang-format on

#define SCENE_ID(name) SCENE_##name,
typedef enum scene_id { SCENES(SCENE_ID) SCENE_COUNT } scene_id;

/* Each of these ends in NULL. */
extern const scene *const scenes[];
extern const char *const scene_names[];
extern const rp_key *const stored_keys[];

/* After the common moments come scene.NAME for each scene, these for each table, and
 * then the scenes' own. */
typedef enum table_moment { TABLE_WIN, TABLE_LOSS, TABLE_FEAT, TABLE_MOMENT_COUNT } table_moment;

extern const rp_moment_kind moment_kinds[];

uint32_t moment_of_arrival(scene_id id);
uint32_t moment_of_table(scene_id table, table_moment which);
uint32_t first_own_moment(scene_id id);

line moment_told(uint32_t kind, int64_t amount, language tongue);
bool scene_is_table(scene_id id);

/* Puts the playthrough by, and takes up the next. */
void exchange_playthroughs(rp_store *store, const playthroughs *kept);

/* The name must be in the list. */
scene_id scene_named(const char *name);

/* Room for the state, or the effects, of the scene in play: a union with an arm a scene. */
typedef struct state_room {
    _Alignas(uint64_t) uint8_t bytes[SCENE_STATE_ROOM];
} state_room;

typedef struct effects_room {
    _Alignas(uint64_t) uint8_t bytes[SCENE_EFFECTS_ROOM];
} effects_room;

/* A stream a scene, so that one's draws never shift another's. */
typedef struct scene_streams {
    rp_random of[SCENE_COUNT];
} scene_streams;

extern const rp_type state_room_type, effects_room_type, scene_streams_type;
