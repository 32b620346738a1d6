/* One look for panels, buttons and menus. */
#pragma once

#include "scene/scene.h"

enum { BUTTON_HEIGHT = 20 };

enum { INK = PAPER + 13, INK_DIM = PAPER + 8, INK_GOLD = GOLD + 13, INK_BAD = RED + 12 };

/* A dark plate in a gold frame, with a shadow. */
void panel_draw(canvas *screen, rect area);

/* A sunken strip with a dim label on the left and a value on the right. */
void readout_draw(canvas *screen, rect area, const char *label, const char *value);

/* A thin frame for one line of text over the picture. */
void tag_draw(canvas *screen, rect area);

/* A line about the keys, in the bottom right corner. */
void hint_draw(canvas *screen, const char *text);

/* What the action key would do. `top` is the middle of its upper edge, as far as it fits. */
void prompt_draw(canvas *screen, const view *seen, point top, const char *label);

/* What only a spectator sees is set apart by this colour. */
enum { INK_REVEALED = TEAL + 13 };

/* A plate for such things, with a heading. Gives the room below that. */
rect reveal_plate_draw(canvas *screen, rect area, const char *heading);

/* A panel as wide as its text, centred on a point. Pass "" for no second line. */
void banner_draw(canvas *screen, point centre, const char *headline, const char *detail,
                 uint8_t colour);

typedef enum button_look {
    BUTTON_PLAIN,
    BUTTON_PRIMARY, /* the one that confirming presses */
    BUTTON_FOCUSED,
    BUTTON_DISABLED,
} button_look;

/* It brightens under the pointer. */
void button_draw(canvas *screen, const view *seen, rect area, const char *label, button_look look);

/* Whether it was clicked, or its control pressed. Makes the sound. */
bool button_pressed(stage *on, rect area, control shortcut);

enum { NO_CHOICE = -1 };

/* Moves `focus` among buttons by arrows or pointer. Gives the one chosen, or NO_CHOICE. */
int32_t menu_tick(stage *on, const rect *buttons, uint8_t count, uint8_t *focus);
void menu_draw(canvas *screen, const view *seen, const rect *buttons, const phrase *labels,
               uint8_t count, uint8_t focus);
