#include "sdl/commands.h"

#include <reprise/main.h>

int rp_main(const rp_game *game, int argc, char **argv) {
    return rp_cli_main(game, argc, argv,
                       (const rp_command *[]){&rp_play_command, &rp_watch_command, NULL});
}
