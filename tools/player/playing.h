/* Live play in the window. */
#ifndef RP_PLAYER_PLAYING_H
#define RP_PLAYER_PLAYING_H

#include "demo/live.h"
#include "player/app.h"
#include "watch/reel.h"

typedef struct rp_sitting {
    rp_live *live;
    uint32_t fixed; /* one bit a setting that does not follow the calendar */
    /* It goes on from a demo. The replays key then ends it, and a crash is survived. */
    bool taken_over;
} rp_sitting;

/* Today, as a date setting has it. */
int64_t rp_today(void);

/* Plays until the game quits or the window is closed, and ends the demo. */
rp_status rp_play_live(rp_app *app, rp_sitting sitting, rp_error *error);

/* Asks, and then plays on from the reel's tick in a scratch profile. */
void rp_take_over(rp_app *app, const rp_reel *reel);

#endif
