#include "toy.h"

#include <reprise/main.h>
#include <reprise/session.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool replay(const rp_game *game, const char *demo, rp_error *error) {
    rp_loop *loop = rp_loop_replay(game, demo, error);
    bool matches = loop != NULL;
    while (matches && !rp_loop_now(loop)->over) {
        matches = rp_loop_step(loop, NULL, 0, error);
    }
    return rp_loop_close(loop, error) && matches;
}

/* TOY_LOOP=replay or verify, with the path as the last argument. */
static int run_session_calls(const rp_game *game, const char *call, const char *path) {
    rp_error error;
    if (strcmp(call, "replay") == 0 ? replay(game, path, &error) : rp_verify(game, path, &error)) {
        return 0;
    }
    fprintf(stderr, "%s\n", error.message);
    return (int)error.status;
}

int main(int argc, char **argv) {
    rp_game game = toy_game;
    const char *fault = getenv("TOY_FAULT");
    const char *variant = getenv("TOY_VARIANT");
    const char *call = getenv("TOY_LOOP");
    if ((fault != NULL && !fault_plant(fault)) ||
        (variant != NULL && !variant_apply(variant, &game))) {
        fprintf(stderr, "TOY_FAULT or TOY_VARIANT names one that there is not\n");
        return 2;
    }
    disk_break(getenv("TOY_DISK"));
    return call != NULL ? run_session_calls(&game, call, argv[argc - 1])
                        : rp_main(&game, argc, argv);
}
