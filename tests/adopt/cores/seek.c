/* seek-core CORE CONTENT|- OPTION|- DEMO TICK...
 *
 * Seeks to each tick in turn, which fails unless the state and frame are the recorded ones, and
 * prints the first pixels of the frame in hex. */
#include "libretro/console.h"

#include <reprise/session.h>

#include <stdlib.h>
#include <string.h>

enum { CORE = 1, CONTENT, OPTION, DEMO, TICKS, PIXELS_SHOWN = 12 };

static bool seek_all(const rp_game *game, char **argv, rp_error *error) {
    rp_loop *loop = rp_loop_replay(game, argv[DEMO], error);
    bool exact = loop != NULL;
    for (char **tick = argv + TICKS; exact && *tick != NULL; tick++) {
        exact = rp_loop_seek(loop, (uint32_t)strtoul(*tick, NULL, 10), error);
        for (size_t i = 0; exact && i < PIXELS_SHOWN; i++) {
            printf("%06x%c", ((const uint32_t *)rp_loop_now(loop)->frame.pixels)[i],
                   i + 1 < PIXELS_SHOWN ? ' ' : '\n');
        }
    }
    return rp_loop_close(loop, error) && exact;
}

int main(int argc, char **argv) {
    console machine = {.core.system_folder = "."};
    core *running = &machine.core;
    rp_error error = {RP_USAGE, "too few arguments"};
    const bool exact =
        argc > TICKS && file_open(&running->library, argv[CORE], &error) &&
        (strcmp(argv[CONTENT], "-") == 0 || file_open(&running->content, argv[CONTENT], &error)) &&
        (strcmp(argv[OPTION], "-") == 0 ||
         options_choose(&running->options, argv[OPTION], &error)) &&
        console_describe(&machine, &error) && seek_all(&machine.game, argv, &error);
    console_free(&machine);
    if (!exact) {
        fprintf(stderr, "%s\n", error.message);
    }
    return exact ? 0 : (int)error.status;
}
