/* State that is a plain struct with a field table. Each session has its own. */
#include "drivers/drivers.h"

#include "schema/value.h"

static void *new_state(const rp_game *game, void *context) {
    (void)context;
    return rp_value_new(game->state);
}

static void rp_tables_start(const rp_game *game, void *state, uint64_t seed, const rp_input *input,
                            rp_store *store) {
    game->start(state, seed, input, store);
}

static rp_outcome rp_tables_step(const rp_game *game, void *state, const rp_input *input,
                                 rp_store *store, rp_cues *cues) {
    return game->tick(state, input, store, cues);
}

static void rp_tables_finish(const rp_game *game, void *state, rp_outcome ending, rp_store *store) {
    void *copy = memcpy(rp_allocate(1, game->state->size), state, game->state->size);
    game->finish(copy, ending, store);
    free(copy);
}

static bool begin_outputs(void *state, const void **shown) {
    *shown = state;
    return true;
}

static void end_outputs(void *state) {
    (void)state;
}

const rp_driver rp_tables_driver = {
    NULL,           new_state,        free,          rp_tables_start,
    rp_tables_step, rp_tables_finish, begin_outputs, end_outputs};
