#include "cli/command.h"

#include <reprise/main.h>

int rp_main(const rp_game *game, int argc, char **argv) {
    return rp_cli_main(game, argc, argv, (const rp_command *[]){NULL});
}
