/* The title screen: a list of the scenes. */
#include "common/widgets.h"

enum { MOST_ENTRIES = 16, ROWS = 8, ENTRY_WIDTH = 170, ENTRY_PITCH = 24, LIST_TOP = 140 };

typedef struct title {
    uint8_t focus;
} title;

typedef struct title_effects {
    uint32_t clock;
} title_effects;

static const rp_field title_fields[] = {RP_FIELD(title, focus, .max = MOST_ENTRIES - 1)};
const rp_type title_type = RP_TYPE(title, title_fields);

static const rp_field effects_fields[] = {RP_FIELD(title_effects, clock)};
const rp_type title_effects_type = RP_TYPE(title_effects, effects_fields);

static const char *const art_names[] = {"sky", NULL};
static const phrase quit_label = {{"Quit", "Выйти"}};

/* Every scene after the title, and then Quit. */
static uint8_t lay_out(const scene *const *scenes, rect *entries) {
    uint8_t count = 1;
    while (scenes[count] != NULL && count < MOST_ENTRIES) {
        count++;
    }
    const int32_t left = (SCREEN_WIDTH - (count + ROWS - 1) / ROWS * (ENTRY_WIDTH + 4)) / 2;
    for (int32_t i = 0; i < count; i++) {
        entries[i] = (rect){left + i / ROWS * (ENTRY_WIDTH + 4), LIST_TOP + i % ROWS * ENTRY_PITCH,
                            ENTRY_WIDTH, BUTTON_HEIGHT};
    }
    return count;
}

static void enter(void *state, stage *on) {
    (void)on;
    *(title *)state = (title){0};
}

static void tick(void *state, stage *on) {
    rect entries[MOST_ENTRIES];
    const uint8_t count = lay_out(on->scenes, entries);
    const int32_t choice = menu_tick(on, entries, count, &((title *)state)->focus);
    if (choice == count - 1) {
        on->outcome = RP_QUIT;
    } else if (choice != NO_CHOICE) {
        stage_go(on, on->scenes[choice + 1]->name, 0);
    }
}

static void draw(canvas *screen, const void *state, const void *effects, const view *seen) {
    (void)effects;
    canvas_fill(screen, WHOLE_SCREEN, NIGHT + 1);
    if (seen->art != NULL) {
        sprite_draw(screen, animation_frame(&seen->art[0], 0), 0, 0);
    }
    text_draw(screen, (rect){0, 70, SCREEN_WIDTH, LARGE_LINE}, say(seen, &seen->scenes[0]->title),
              (pen){INK_GOLD, FONT_LARGE, ALIGN_CENTRE, true});
    rect entries[MOST_ENTRIES];
    const uint8_t count = lay_out(seen->scenes, entries);
    for (uint8_t i = 0; i < count; i++) {
        const phrase *label = i + 1 < count ? &seen->scenes[i + 1]->title : &quit_label;
        button_draw(screen, seen, entries[i], say(seen, label),
                    i == ((const title *)state)->focus ? BUTTON_FOCUSED : BUTTON_PLAIN);
    }
}

const scene title_scene = {
    .name = "title",
    .title = {{"Night Owl", "Ночная сова"}},
    .art = art_names,
    .runs_without_art = true,
    .enter = enter,
    .tick = tick,
    .draw = draw,
};
