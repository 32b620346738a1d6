#include "library/draw.h"
#include "library/home.h"
#include "library/painter.h"
#include "library/texts.h"

enum {
    ART_BED = FIRST_OWN_ART,
    ART_ASLEEP,
    ART_HEARTH,
    ART_FIRE,
    ART_HEARTH_GLOW,
    ART_DESK,
    ART_LETTER,
    ART_WARES,
    ART_FURNITURE
};

const char *const home_art[] = {SHARED_ART_NAMES, "bed",   "asleep",     "hearth", "fire",
                                "hearth_glow",    "desk",  "letter",     "wares",  "rug",
                                "armchair",       "cat",   "gramophone", "safe",   "painting",
                                "chandelier",     "piano", NULL};

enum { BED_AT_REST, BED_PRESSED, BED_SPRUNG, SPRING_FRAME_TICKS = 3 };

static const phrase hint = {{"[left] [right] run · [jump] jump · [up] [down] climb",
                             "[left] [right] бег · [jump] — прыжок · [up] [down] лезть"}};

static point foot_of_first(const map *plan, uint8_t wanted) {
    cell found = {0};
    map_find(plan, wanted, &found, 1);
    return foot_of(found.column, found.row);
}

static bool is_in_bed(const visit *here) {
    return here->phase == PHASE_SLEEPING || here->phase == PHASE_WAKING ||
           here->phase == PHASE_COMING_ROUND;
}

static void paint_bed(const painter *with) {
    const point bed = foot_of_first(with->plan, MARK_BED);
    const int32_t springing = with->shown->springing;
    const int32_t frame = springing == 0                            ? BED_AT_REST
                          : springing / SPRING_FRAME_TICKS % 2 == 1 ? BED_PRESSED
                                                                    : BED_SPRUNG;
    paint(with, art_frame(with, ART_BED, frame), bed);
    if (is_in_bed(with->here)) {
        paint(with, art_looped(with, ART_ASLEEP, 0), bed);
    }
}

/* Each piece is anchored so as to stand in its place. */
static void paint_furniture(const painter *with) {
    const story *tale = with->seen->story;
    for (int32_t item = FIRST_FURNITURE; item < WARE_COUNT; item++) {
        if (tale->owned[item]) {
            paint(with, art_looped(with, ART_FURNITURE + item - FIRST_FURNITURE, 0), (point){0, 0});
        }
    }
    const point foot = foot_of_first(with->plan, MARK_DESK);
    paint(with, art_frame(with, ART_DESK, 0), foot);
    if (!story_begun(tale)) {
        paint(with, art_looped(with, ART_LETTER, 0), foot);
    }
}

void home_draw(canvas *screen, const void *state, const void *effects, const view *seen) {
    const home *house = state;
    const visit *here = &house->visit;
    const painter with = painter_for(screen, here, effects, seen);
    const point hearth = foot_of_first(with.plan, MARK_HEARTH);
    paint_backdrop(&with);
    paint_furniture(&with);
    paint(&with, art_frame(&with, ART_HEARTH, 0), hearth);
    paint_structure(&with);
    paint_bed(&with);
    paint_fire_light(&with, ART_HEARTH_GLOW, HEARTH, hearth);
    paint_candlelight(&with);
    if (here->traces.lit[HEARTH]) {
        paint(&with, art_looped(&with, ART_FIRE, 0), hearth);
    }
    if (!is_in_bed(here)) {
        paint_thief(&with, thief_pose(&with));
    }
    paint_motes(&with);
    if (house->desk.section != DESK_SHUT) {
        screen->clip = WHOLE_SCREEN;
        canvas_fill(screen, (rect){0, 0, SCREEN_WIDTH, HUD_HEIGHT}, CRIMSON + 3);
        desk_book_draw(screen, &house->desk, &seen->art[ART_WARES], seen);
        return;
    }
    const use offered = visit_use(here);
    paint_prompt(&with, offered, say_keys(seen, use_label(here, offered)).text);
    paint_transition(&with);
    paint_hud(&with, say_keys(seen, &hint).text);
}
