/* The state of the whole game, and its rules: which scene is in play, and what all scenes share. */
#pragma once

#include "game/scenes.h"
#include "story/story.h"
#include "ui/chrome.h"

typedef struct world {
    wallet wallet;
    uint32_t matches; /* finished in this demo */
    uint64_t luck;
    story story;
    playthroughs playthroughs;

    /* No table has a limit, and the back room is open: after a shortcut, and in the first release's
     * demos. */
    bool open_house;

    /* The journal's open ones, copied whenever they may have changed. A demo holds only the keys
     * that it touched, so merely showing them must not read the journal. */
    contract contracts[REGULAR_COUNT];

    vantage way_back;
    uint8_t language;
    int64_t labels[CONTROL_COUNT]; /* of the player's keys; 0 for the default */
    int32_t pointer_x, pointer_y;
    uint8_t arrow_ticks; /* how long the arrows have been held, for repeating */
    chrome chrome;
    scene_streams streams;
    uint8_t scene;
    uint8_t door;
    bool has_art;
    state_room table;
} world;

extern const rp_type world_type;

void world_start(void *state, uint64_t seed, const rp_input *input, rp_store *store);
rp_outcome world_tick(void *state, const rp_input *input, rp_store *store, rp_cues *cues);
void world_finish(void *state, rp_outcome ending, rp_store *store);
