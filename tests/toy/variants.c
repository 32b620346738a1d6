/* Other descriptors for the same rules. Those from "named" on are a build with an axis and two
 * settings, and later ones in which a name has changed. */
#include "toy.h"

#include <string.h>

enum { HUM = 1000 };

/* Twice as many samples as the mixer plays: a hum on the left while the glow lasts. */
static uint32_t hum(const rp_samples *out, const void *state, const void *effects,
                    const void *const *packs) {
    (void)effects, (void)packs;
    const toy *now = state;
    for (uint32_t i = 0; now->glow > 0 && i < 2 * out->count; i++) {
        out->items[i][0] = fault_sample(now, HUM);
    }
    return 2 * out->count;
}

static bool check_pack(uint32_t pack, const uint8_t *bytes, size_t size,
                       char *why, // NOLINT(readability-non-const-parameter): the callback's type
                       size_t why_size) {
    (void)pack, (void)bytes, (void)why, (void)why_size;
    fault_call("check");
    return size == 1;
}

static uint64_t packs_shown(const void *state) {
    (void)state;
    fault_call("shown");
    return 1;
}

static bool rename_something(const char *name, rp_game *game) {
    static rp_control controls[BLUE + 2];
    static rp_control axes[] = {{"wind"}, {0}};
    static const char *levels[] = {"easy", "hard", NULL};
    static rp_setting settings[] = {{"level", RP_SETTING_CHOICE, levels}, {"pace", .max = 9}, {0}};
    static const rp_alias level_aliases[] = {{"tough", "hard"}, {0}};
    const bool aliased = strcmp(name, "aliased") == 0;
    bool known = aliased || strcmp(name, "named") == 0;
    game->controls = memcpy(controls, game->controls, sizeof controls);
    game->axes = axes;
    game->settings = settings;
    const struct {
        const char *variant, **place, *word, **alias;
    } changes[] = {{"new-control", &controls[EARN].name, "work", &controls[EARN].alias},
                   {"new-axis", &axes[0].name, "gust", &axes[0].alias},
                   {"new-setting", &settings[0].name, "mode", &settings[0].alias},
                   {"new-choice", &levels[1], "tough", NULL}};
    for (size_t i = 0; i < sizeof changes / sizeof changes[0]; i++) {
        if (aliased && changes[i].alias != NULL) {
            *changes[i].alias = *changes[i].place;
        }
        if (aliased || strcmp(name, changes[i].variant) == 0) {
            *changes[i].place = changes[i].word;
            known = true;
        }
    }
    settings[0].choice_aliases = aliased ? level_aliases : NULL;
    if (strcmp(name, "no-setting") == 0 || strcmp(name, "narrow") == 0) {
        settings[1] =
            strcmp(name, "narrow") == 0 ? (rp_setting){"pace", .max = 5} : (rp_setting){0};
        known = true;
    }
    return known;
}

bool variant_apply(const char *name, rp_game *game) {
    if (strcmp(name, "proven") == 0) {
        game->no_globals = true;
    } else if (strcmp(name, "music") == 0) {
        game->samples = hum;
    } else if (strcmp(name, "lazy") == 0) {
        game->check_pack = check_pack;
        game->packs_shown = packs_shown;
    } else if (strcmp(name, "slower") == 0) {
        game->tick_rate = 30;
    } else if (strcmp(name, "taller") == 0) {
        game->height = 2 * HEIGHT;
    } else if (strcmp(name, "turned") == 0) {
        game->width = HEIGHT;
        game->height = WIDTH;
    } else {
        return rename_something(name, game);
    }
    return true;
}
