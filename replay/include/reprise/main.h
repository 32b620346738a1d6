/* The whole command line for a game: play, record, verify and the rest. */
#ifndef REPRISE_MAIN_H
#define REPRISE_MAIN_H

#include <reprise/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Returns the exit code. Link Reprise::player for every command, or Reprise::headless for all
 * that need no window. */
int rp_main(const rp_game *game, int argc, char **argv);

#ifdef __cplusplus
}
#endif

#endif
