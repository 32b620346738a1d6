/* A driver is how a session runs one kind of game: where its state lives, and how it is stepped.
 * Whatever the kind, the rest of the library sees a state that a field table describes. */
#pragma once

#include <reprise/game.h>

#include "base/base.h"

typedef struct rp_driver {
    /* Optional. Gives `game` the table of its state, and returns a context for `free` to release.
     */
    void *(*open)(rp_game *game);

    /* A state to be started or loaded. The calls below take it. */
    void *(*new_state)(const rp_game *game, void *context);
    void (*free_state)(void *state);

    void (*start)(const rp_game *game, void *state, uint64_t seed, const rp_input *input,
                  rp_store *store);
    rp_outcome (*step)(const rp_game *game, void *state, const rp_input *input, rp_store *store,
                       rp_cues *cues);

    /* Leaves the state as it was. */
    void (*finish)(const rp_game *game, void *state, rp_outcome ending, rp_store *store);

    /* A tick's outputs come from the game's own callbacks, which take `shown` as the state. Unless
     * this fails, `end_outputs` follows them. */
    bool (*begin_outputs)(void *state, const void **shown);
    void (*end_outputs)(void *state);

    /* The rest is optional. `is_ok` fails from the first time that the driver could not go on. */
    bool (*is_ok)(const void *state, rp_error *error);

    /* For a state that is more than its table shows. `save` lends its bytes until the state is next
     * used. `load` takes such a save, or NULL to go on from what the table holds. */
    rp_span (*save)(void *state);
    bool (*load)(void *state, const rp_span *saved, rp_error *error);
    bool (*was_loaded)(const void *state);

    /* For an adapter, whose game is not itself a command line. Adds the words that go before a
     * command, starting with the program to run, and those that go after its arguments, so that it
     * acts on `reference`. If that is NULL, it is to act on the game in hand. */
    void (*command_words)(const void *context, const char *reference, rp_strings *before,
                          rp_strings *after);

    /* For a game in a process of its own, which cannot load a keyframe and opens files itself.
     * Takes a tick's input without running it: the next step catches up by the quickest way. */
    void (*skip)(void *state, const rp_input *input);
} rp_driver;
