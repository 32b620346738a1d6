/* The title screen: the owl, the logo and the menu. */
#include "title/chooser.h"
#include "ui/widgets.h"

typedef enum entry {
    ENTRY_PLAY,
    ENTRY_NEW_GAME,
    ENTRY_PLAYTHROUGHS,
    ENTRY_REPLAYS,
    ENTRY_OPTIONS,
    ENTRY_QUIT,
    ENTRIES
} entry;

enum { LIST_TOP = 176 };
enum { LIST_CENTRE = 180, BLINK_TICKS = 4, SHORTEST_STARE = 70, LONGEST_STARE = 200 };

enum { ART_SKY, ART_EYES, ART_LOGO };
typedef enum gaze { GAZE_AHEAD, GAZE_LEFT, GAZE_RIGHT, GAZE_DROWSY, GAZE_SHUT } gaze;

#define BUTTON(place)                                                                              \
    { 110, LIST_TOP + 27 * (place), 140, 22 }

static const rect buttons[ENTRIES] = {BUTTON(0), BUTTON(1), BUTTON(2),
                                      BUTTON(3), BUTTON(4), BUTTON(5)};
static const point logo_place = {LIST_CENTRE, 18};
static const point eyes_place = {486, 113};

typedef struct title {
    uint8_t focus;
    chooser chooser;
    playthroughs kept; /* a copy, to draw */
} title;

typedef struct title_effects {
    uint8_t gaze;
    uint8_t stare; /* ticks until the owl's eyes move */
} title_effects;

static const char *const entry_names[] = {"play", "new_game", "playthroughs", "replays", "options",
                                          "quit", NULL};

static const rp_field title_fields[] = {RP_FIELD(title, focus, .names = entry_names),
                                        RP_FIELD(title, chooser, .type = &chooser_type),
                                        RP_FIELD(title, kept, .type = &playthroughs_type)};
const rp_type title_type = RP_TYPE(title, title_fields);

static const rp_field effects_fields[] = {
    RP_FIELD(title_effects, gaze, .max = GAZE_SHUT),
    RP_FIELD(title_effects, stare, .max = LONGEST_STARE),
};
const rp_type title_effects_type = RP_TYPE(title_effects, effects_fields);

static const char *const art_names[] = {"sky", "eyes", "logo", NULL};

static const phrase labels[ENTRIES] = {
    [ENTRY_PLAY] = {{"PLAY", "ИГРАТЬ"}},
    [ENTRY_NEW_GAME] = {{"NEW GAME", "НОВАЯ ИГРА"}},
    [ENTRY_PLAYTHROUGHS] = {{"PLAYTHROUGHS", "ПРОХОЖДЕНИЯ"}},
    [ENTRY_REPLAYS] = {{"REPLAYS", "ПОВТОРЫ"}},
    [ENTRY_OPTIONS] = {{"OPTIONS", "НАСТРОЙКИ"}},
    [ENTRY_QUIT] = {{"QUIT", "ВЫЙТИ"}},
};

typedef struct menu {
    entry entries[ENTRIES];
    phrase labels[ENTRIES];
    uint8_t count, focus;
} menu;

/* New Game waits until there is a playthrough, and the list until there are two. */
static menu menu_of(const title *front) {
    int32_t used = 0;
    for (size_t place = 0; place < PLAYTHROUGHS; place++) {
        used += front->kept.all[place].used;
    }
    menu shown = {0};
    for (entry each = 0; each < ENTRIES; each++) {
        if (used >= (each == ENTRY_NEW_GAME ? 1 : each == ENTRY_PLAYTHROUGHS ? 2 : 0)) {
            shown.focus = each == front->focus ? shown.count : shown.focus;
            shown.labels[shown.count] = labels[each];
            shown.entries[shown.count++] = each;
        }
    }
    return shown;
}

/* The first release's demos find an entry by its place. */
static void enter(void *state, stage *on) {
    if (!on->input->format_1) {
        ((title *)state)->kept = *on->playthroughs;
    }
}

static void tick(void *state, stage *on) {
    title *front = state;
    if (front->chooser.mode != CHOOSER_SHUT) {
        chooser_tick(&front->chooser, on);
        return;
    }
    menu shown = menu_of(front);
    const bool chose = menu_tick(on, buttons, shown.count, &shown.focus) != NO_CHOICE;
    front->focus = (uint8_t)shown.entries[shown.focus];
    const entry choice = chose ? front->focus : ENTRIES;
    if (choice == ENTRY_PLAY) {
        stage_go(on, "home", 0);
    } else if (choice == ENTRY_NEW_GAME) {
        chooser_new_game(&front->chooser, on);
    } else if (choice == ENTRY_PLAYTHROUGHS) {
        front->chooser = (chooser){CHOOSER_RESUMING, front->kept.current};
    } else if (choice == ENTRY_REPLAYS) {
        stage_cue(on, RP_CUE_REPLAYS);
    } else if (choice == ENTRY_OPTIONS) {
        stage_cue(on, RP_CUE_OPTIONS);
    } else if (choice == ENTRY_QUIT) {
        on->outcome = RP_QUIT;
    }
}

/* The owl stares, blinks, and opens its eyes on something else. */
static void animate(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic) {
    (void)state;
    (void)cues;
    title_effects *owl = effects;
    if (owl->stare > 0) {
        owl->stare--;
    } else if (owl->gaze == GAZE_SHUT) {
        owl->gaze = (uint8_t)rp_cosmetic_between(cosmetic, GAZE_AHEAD, GAZE_RIGHT);
        owl->stare = (uint8_t)rp_cosmetic_between(cosmetic, SHORTEST_STARE, LONGEST_STARE);
    } else {
        owl->gaze = owl->gaze == GAZE_DROWSY ? GAZE_SHUT : GAZE_DROWSY;
        owl->stare = BLINK_TICKS;
    }
}

static void draw_backdrop(canvas *screen, const title_effects *owl, const view *seen) {
    if (seen->art == NULL) {
        canvas_fill(screen, WHOLE_SCREEN, NIGHT + 1);
        text_draw(screen, (rect){0, 0, 2 * LIST_CENTRE, LIST_TOP},
                  say(seen, &seen->scenes[0]->title),
                  (pen){INK_GOLD, FONT_LARGE, ALIGN_CENTRE, true});
        return;
    }
    sprite_draw(screen, animation_frame(&seen->art[ART_SKY], 0), 0, 0);
    sprite_draw(screen, animation_frame(&seen->art[ART_EYES], owl->gaze), eyes_place.x,
                eyes_place.y);
    sprite_draw(screen, animation_frame(&seen->art[ART_LOGO], seen->language), logo_place.x,
                logo_place.y);
}

static void draw(canvas *screen, const void *state, const void *effects, const view *seen) {
    draw_backdrop(screen, effects, seen);
    const title *front = state;
    if (front->chooser.mode != CHOOSER_SHUT) {
        chooser_draw(screen, &front->chooser, &front->kept, seen);
    } else {
        const menu shown = menu_of(front);
        menu_draw(screen, seen, buttons, shown.labels, shown.count, shown.focus);
    }
}

const scene title_scene = {
    .name = "title",
    .title = {{"Night Owl", "Ночная сова"}},
    .art = art_names,
    .runs_without_art = true,
    .music = PIECE_TITLE,
    .enter = enter,
    .tick = tick,
    .animate = animate,
    .draw = draw,
};
