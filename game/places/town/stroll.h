/* What the street and the hall share: the player on foot, and the sheets that they can call up. */
#pragma once

#include "contracts/journal.h"
#include "raycast/render.h"
#include "scene/scene.h"
#include "town/walk.h"

typedef enum sheet { SHEET_NONE, SHEET_MAP, SHEET_JOURNAL } sheet;
typedef enum journal_section {
    SECTION_STORY,
    SECTION_REGULARS,
    SECTION_RECORD,
    JOURNAL_SECTIONS
} journal_section;

/* The street's doors, as other scenes pass them to stage_go. */
enum { DOOR_HOME, DOOR_FIRST_LIBRARY, DOOR_CASINO = DOOR_FIRST_LIBRARY + 3, DOORS };

enum { CUE_PAGE = FIRST_SCENE_CUE };

/* The length of two paces. */
enum { STRIDE = 2 * CENTIMETRES(115) };

typedef struct stroll {
    vantage vantage;
    uint16_t stride; /* how far through two paces */
    uint8_t target;  /* the mark of what the prompt names, or 0 */
    uint8_t sheet;
    uint8_t section, page; /* of the journal, and of its past dealings */
    uint32_t today;
    journal journal; /* a copy of the stored one, which drawing cannot reach */
} stroll;

typedef struct stroll_effects {
    uint32_t clock;
    lightmap light;
} stroll_effects;

extern const rp_type stroll_type, stroll_effects_type;
extern const rp_field stroll_effects_fields[2];
extern const phrase stroll_help;

/* Whether the mouse and keys steer, as they do under the map. */
static inline bool stroll_on_foot(const stroll *player) {
    return player->sheet == SHEET_NONE || player->sheet == SHEET_MAP;
}

void stroll_begin(stroll *player, vantage start, const plan *place, stage *on);

/* Notes the date, and runs the sheets. Returns whether they leave this tick's input to the place.
 */
bool stroll_attend(stroll *player, stage *on);

/* Walks. Gives the mark of what the player used, or 0. */
uint8_t stroll_walk(stroll *player, const plan *place, const people *others, stage *on);

/* The player's steps, and those of whoever is within earshot, from where they are. */
void stroll_listen(const stroll *player, const people *others, soundscape *heard);

void stroll_animate(stroll_effects *effects, const plan *place, const scenery *around);

/* The view from the player's eyes. */
void stroll_draw(canvas *screen, const stroll *player, const stroll_effects *effects, outlook shot);
