/* What the browser and the viewer can do with a demo. */
#pragma once

#include "sdl/dialog.h"
#include "viewer/demo_list.h"

/* Each tells the player how it went. Files go into the profile, and replace none. */
void rp_action_keep(rp_app *app, rp_demo_list *listing, size_t index);
void rp_action_pack(rp_app *app, const rp_demo_list *listing, size_t index);

/* Ticks of one demo, both ends included. `last` may lie past its end. */
typedef struct rp_clip {
    const char *demo;
    uint32_t first, last;
} rp_clip;

void rp_action_export(rp_app *app, rp_clip clip);

/* Asks, unless the demo may not be deleted. After a yes, `answered` calls rp_action_delete. */
void rp_action_ask_to_delete(rp_app *app, rp_demo_list *listing, size_t index,
                             void (*answered)(rp_screen *asker, bool yes));
void rp_action_delete(rp_app *app, rp_demo_list *listing, size_t index);

bool rp_is_being_recorded(const rp_app *app, const rp_listed_demo *item);
