/* The replay browser, and what it does with a demo. */
#ifndef RP_PLAYER_BROWSER_H
#define RP_PLAYER_BROWSER_H

#include "player/app.h"
#include "watch/shelf.h"

void rp_show_shelf(rp_app *app, rp_shelf *shelf);

/* Each tells the player how it went. Files go into the profile, and replace none. */
void rp_errand_keep(rp_app *app, rp_shelf *shelf, size_t index);
void rp_errand_pack(rp_app *app, const rp_shelf *shelf, size_t index);

/* Ticks of one demo, both ends included. `last` may lie past its end. */
typedef struct rp_clip {
    const char *demo;
    uint32_t first, last;
} rp_clip;

/* `behind` is optional. */
void rp_errand_export(rp_app *app, rp_clip clip, const rp_image *behind);

/* Asks first. */
void rp_errand_delete(rp_app *app, rp_shelf *shelf, size_t index);

bool rp_is_being_recorded(const rp_app *app, const rp_shelved *item);

#endif
