#include "game/picture.h"

#include "game/listening.h"
#include "story/ribbon.h"

#include <string.h>

enum { FADE_TICKS = 12 };

static const rp_field effects_fields[] = {
    RP_FIELD(world_effects, dark, .max = FADE_TICKS),
    RP_FIELD(world_effects, clock),
    RP_FIELD(world_effects, scene, .names = scene_names),
    RP_FIELD(world_effects, music, .type = &music_type),
    RP_UNION(world_effects, table, scene, .type = &effects_room_type),
};
const rp_type world_effects_type = RP_TYPE(world_effects, effects_fields);

void world_animate(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic) {
    world_effects *shown = effects;
    const world *now = state;
    bool arrived = false;
    for (uint32_t i = 0; i < cues->count; i++) {
        arrived = arrived || cues->items[i].kind == CUE_ARRIVE;
    }
    shown->dark = (uint8_t)(arrived ? FADE_TICKS : most(shown->dark - 1, 0));
    shown->clock = (uint16_t)(arrived ? 0 : shown->clock + 1);
    if (arrived || shown->scene != now->scene) {
        shown->scene = now->scene;
        memset(&shown->table, 0, sizeof shown->table);
    }
    if (!now->chrome.frozen && scenes[now->scene]->animate != NULL) {
        scenes[now->scene]->animate(&shown->table, &now->table, cues, cosmetic);
    }
    const soundscape heard = world_listen(now);
    music_follow(&shown->music, &heard);
}

static view view_of(const world *now, const void *const *packs) {
    return (view){.art = packs[now->scene],
                  .language = now->language,
                  .wallet = &now->wallet,
                  .story = &now->story,
                  .pointer = {now->pointer_x, now->pointer_y},
                  .scenes = scenes,
                  .labels = now->labels};
}

/* A snapshot from a stranger may claim art that is not here, or another scene's effects. */
static bool is_drawable(const world *now, const world_effects *effects, const view *seen) {
    return (seen->art != NULL || scenes[now->scene]->runs_without_art) &&
           effects->scene == now->scene;
}

void world_paint(canvas *screen, const world *now, const world_effects *effects,
                 const void *const *packs) {
    const scene *current = scenes[now->scene];
    const view seen = view_of(now, packs);
    const bool drawable = is_drawable(now, effects, &seen);
    if (drawable) {
        view covered = seen;
        covered.pointer = now->chrome.overlay == OVERLAY_NONE ? seen.pointer : (point){-1, -1};
        current->draw(screen, &now->table, &effects->table, &covered);
        screen->clip = WHOLE_SCREEN;
    }
    chrome_draw(screen, &now->chrome, current, &now->table, drawable, &seen);
    if (drawable && now->chrome.overlay == OVERLAY_NONE && now->chrome.notice == NOTICE_NONE) {
        ribbon_draw(screen, current, now->contracts, effects->clock, &seen);
    }
    if (effects->dark > 0) {
        canvas_shade(screen, WHOLE_SCREEN, -effects->dark);
    }
}

void world_reveal(canvas *screen, const world *now, const world_effects *effects,
                  const void *const *packs) {
    const scene *current = scenes[now->scene];
    const view seen = view_of(now, packs);
    if (current->reveal != NULL && is_drawable(now, effects, &seen) &&
        now->chrome.overlay == OVERLAY_NONE) {
        current->reveal(screen, &now->table, &effects->table, &seen);
    }
}
