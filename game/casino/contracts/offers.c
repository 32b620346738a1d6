#include "contracts/offers.h"

#include <string.h>

enum { TASTES = 4 };

const phrase regular_titles[REGULAR_COUNT] = {
    [REGULAR_VESPER] = {{"Madame Vesper", "Мадам Веспер"}},
    [REGULAR_BRANDT] = {{"Colonel Brandt", "Полковник Брандт"}},
    [REGULAR_QUILL] = {{"Professor Quill", "Профессор Квилл"}},
};

/* A taste is a set of furniture. Books come from scenes with none. */
#define AT(kind) (1U << FURNITURE_##kind)
enum {
    CARD_GAMES = AT(CARD_TABLE) | AT(POKER_TABLE),
    GUN_GAMES = AT(ROUND_TABLE) | AT(SHOTGUN_TABLE),

};

/* Luck, nerve and learning. */
static const uint32_t tastes[REGULAR_COUNT][TASTES] = {
    [REGULAR_VESPER] = {AT(WHEEL_TABLE), AT(RED_CABINET), AT(GREEN_CABINET), AT(PODIUM)},
    [REGULAR_BRANDT] = {CARD_GAMES, GUN_GAMES, CARD_GAMES, AT(WHEEL_TABLE)},
    [REGULAR_QUILL] = {AT(NONE), PARLOUR_TABLES, AT(NONE), PARLOUR_TABLES},
};

static const phrase forgotten = {
    {"See an old errand through", "Доведите до конца старое поручение"}};

/* Each candidate draws its own lot, so a new scene changes only the offers that it wins. */
static const scene *draw_scene(const scene *const *scenes, uint32_t taste, uint64_t seed) {
    const scene *best = NULL;
    uint32_t best_lot = 0;
    for (; *scenes != NULL; scenes++) {
        rp_random own = rp_random_named(seed, (*scenes)->name);
        const uint32_t lot = rp_random_next(&own);
        const bool suits =
            (*scenes)->errand_count > 0 && (taste >> (*scenes)->station.furniture & 1) != 0;
        if (suits && (best == NULL || lot > best_lot)) {
            best = *scenes;
            best_lot = lot;
        }
    }
    return best;
}

contract contract_offered(const scene *const *scenes, uint64_t luck, uint32_t date, regular who,
                          uint32_t barred) {
    rp_random dice =
        rp_random_named(luck ^ date * UINT64_C(0x9E3779B97F4A7C15), regular_names[who]);
    const uint32_t mood = rp_random_below(&dice, TASTES);
    const uint32_t seed = rp_random_next(&dice);
    const scene *place = NULL;
    for (uint32_t i = 0; i < TASTES && place == NULL; i++) {
        place = draw_scene(scenes, tastes[who][(mood + i) % TASTES] & ~barred, seed);
    }
    contract offer = {.date = date};
    if (place != NULL) {
        offer.errand = (uint8_t)rp_random_below(&dice, (uint32_t)place->errand_count);
        const errand *task = &place->errands[offer.errand];
        offer.needed = (uint8_t)rp_random_between(&dice, task->fewest, task->most);
        offer.feats = task->feats;
        offer.reward = offer.needed * (uint32_t)task->reward_each;
        memcpy(offer.scene, place->name,
               (size_t)least((int32_t)strlen(place->name), SCENE_NAME_ROOM - 1));
    }
    return offer;
}

static const char *pattern_of(const contract *terms, const view *seen) {
    const phrase *wording = &forgotten;
    for (const scene *const *at = seen->scenes; *at != NULL; at++) {
        if (strcmp((*at)->name, terms->scene) == 0 && terms->errand < (*at)->errand_count) {
            wording = &(*at)->errands[terms->errand].wording;
        }
    }
    return say(seen, wording);
}

line contract_wording(const contract *terms, const view *seen) {
    return line_counted(pattern_of(terms, seen), terms->needed, false, seen->language);
}

line contract_remainder(const contract *terms, const view *seen) {
    return line_counted(pattern_of(terms, seen), (uint32_t)(terms->needed - terms->done),
                        terms->done > 0, seen->language);
}

line contract_progress(const contract *terms) {
    return line_fill(line_fill("{}/{}", line_number(terms->done).text).text,
                     line_number(terms->needed).text);
}
