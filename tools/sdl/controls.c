#include "sdl/controls.h"

#include <SDL.h>

enum { AXIS_COUNT = LINK_PADS * LINK_PAD_AXES };

typedef struct words {
    rp_word name, alias, bindings;
} words;

/* They last as long as the program, as a descriptor's must. */
static rp_control controls[RP_MAX_CONTROLS + 1], axes[AXIS_COUNT + 1];
static words control_words[RP_MAX_CONTROLS], axis_words[AXIS_COUNT];
static link_event meanings[RP_MAX_CONTROLS];
static uint32_t count;

static const rp_setting settings[] = {
    [SETTING_CONTROLLERS] = {"controllers", RP_SETTING_NUMBER, .max = LINK_PADS, .initial = 1},
    {0}};

static void add(words said, link_event meaning, bool is_rare) {
    assert(count < RP_MAX_CONTROLS);
    const words *kept = &control_words[count];
    control_words[count] = said;
    meanings[count] = meaning;
    controls[count++] = (rp_control){kept->name.text, kept->bindings.text, .is_rare = is_rare,
                                     .alias = said.alias.text[0] != '\0' ? kept->alias.text : NULL};
}

/* A log and settings.ini need plain names, so SDL's own spelling of such a key is its alias. */
static words words_of_key(const char *label) {
    static const char signs[] = "-=[]\\#;'`,./*+(){}^%<>&|:@!";
    static const char *const spelt[sizeof signs] = {
        "minus",     "equals",     "left_bracket", "right_bracket", "backslash",  "hash",
        "semicolon", "apostrophe", "grave",        "comma",         "period",     "slash",
        "star",      "plus",       "left_paren",   "right_paren",   "left_brace", "right_brace",
        "caret",     "percent",    "less",         "greater",       "ampersand",  "bar",
        "colon",     "at",         "exclamation"};
    words said = {{""}};
    for (const char *at = label; *at != '\0'; at++) {
        const char *sign = strchr(signs, *at);
        const rp_word letter = rp_word_format("%c", *at == ' ' ? '_' : SDL_tolower(*at));
        RP_APPEND(said.alias.text, "%s", letter.text);
        RP_APPEND(said.name.text, "%s", sign != NULL ? spelt[sign - signs] : letter.text);
    }
    if (strcmp(said.name.text, said.alias.text) == 0 || strchr(label, '#') != NULL) {
        said.alias.text[0] = '\0';
    }
    return said;
}

/* The window keeps F8 to F11, and has its own names for keys whose labels would part or end a list.
 * With a display, SDL calls the Application key "Menu".
 */
static rp_word binding_of(SDL_Scancode key, const char *label) {
    const char *word = key == SDL_SCANCODE_COMMA         ? "Comma"
                       : key == SDL_SCANCODE_KP_COMMA    ? "Keypad Comma"
                       : key == SDL_SCANCODE_SEMICOLON   ? "Semicolon"
                       : key == SDL_SCANCODE_NONUSHASH   ? "Hash"
                       : key == SDL_SCANCODE_APPLICATION ? "Menu"
                       : key == SDL_SCANCODE_MENU        ? ""
                       : key == SDL_SCANCODE_KP_HASH     ? "Keypad Hash"
                                                         : label;
    const bool is_taken = key >= SDL_SCANCODE_F8 && key <= SDL_SCANCODE_F11;
    return rp_word_format("%s", is_taken ? "" : word);
}

static bool is_common(SDL_Scancode key) {
    static const char *const names[] = {"Up",     "Down",   "Left", "Right",     "Space",
                                        "Return", "Escape", "W",    "A",         "S",
                                        "D",      "Z",      "X",    "Left Ctrl", NULL};
    return rp_names_find(names, SDL_GetScancodeName(key)) >= 0;
}

static void add_keys(void) {
    for (SDL_Scancode key = SDL_SCANCODE_A; key < SDL_NUM_SCANCODES; key++) {
        const char *label = SDL_GetScancodeName(key);
        if (label[0] != '\0' && SDL_GetScancodeFromName(label) == key) {
            words said = words_of_key(label);
            said.bindings = binding_of(key, label);
            add(said, (link_event){LINK_KEY, (int32_t)key}, !is_common(key));
        }
    }
}

static words words_of_pad(int32_t pad, const char *part) {
    const rp_word prefix = rp_word_format("pad%.0d", pad > 0 ? pad + 1 : 0);
    return (words){rp_word_format("%s_%s", prefix.text, part),
                   .bindings = rp_word_format("%s:%s", prefix.text, part)};
}

void controls_describe(rp_game *game) {
    static const words buttons[LINK_MOUSE_BUTTONS] = {{{"pointer"}, {"mouse_left"}, {"mouse:left"}},
                                                      {{"mouse_middle"}, {""}, {"mouse:middle"}},
                                                      {{"mouse_right"}, {""}, {"mouse:right"}},
                                                      {{"mouse_x1"}, {""}, {"mouse:x1"}},
                                                      {{"mouse_x2"}, {""}, {"mouse:x2"}}};
    add_keys();
    add((words){{"close_window"}}, (link_event){LINK_CLOSE}, true);
    for (int32_t i = 0; i < LINK_MOUSE_BUTTONS; i++) {
        add(buttons[i], (link_event){LINK_BUTTON, SDL_BUTTON_LEFT + i}, i > 0);
    }
    for (int32_t i = 0; i < LINK_PADS * LINK_PAD_BUTTONS; i++) {
        const char *button = SDL_GameControllerGetStringForButton(i % LINK_PAD_BUTTONS);
        add(words_of_pad(i / LINK_PAD_BUTTONS, button), (link_event){LINK_PAD_BUTTON, i}, true);
    }
    for (int32_t i = 0; i < AXIS_COUNT; i++) {
        axis_words[i] =
            words_of_pad(i / LINK_PAD_AXES, SDL_GameControllerGetStringForAxis(i % LINK_PAD_AXES));
        axes[i] =
            (rp_control){axis_words[i].name.text, axis_words[i].bindings.text, .is_rare = true};
    }
    game->controls = controls;
    game->axes = axes;
    game->settings = settings;
}

static link_event meaning_of(const rp_event *event) {
    const int32_t value = (int32_t)event->value;
    switch (event->kind) {
    case RP_EVENT_POINT:
    case RP_EVENT_MOVE:
        return (link_event){event->kind == RP_EVENT_POINT ? LINK_POINT : LINK_MOVE, 0, event->x,
                            event->y};
    case RP_EVENT_AXIS:
        return (link_event){LINK_PAD_AXIS, (int32_t)event->index, value};
    case RP_EVENT_SET:
        return (link_event){LINK_PAD_COUNT, value};
    case RP_EVENT_TEXT:
        return (link_event){LINK_TEXT, value};
    case RP_EVENT_WHEEL:
        return (link_event){LINK_WHEEL, .y = value};
    default:
        return (link_event){meanings[event->index].kind, meanings[event->index].code,
                            event->kind == RP_EVENT_PRESS};
    }
}

void controls_translate(const rp_input *input, rp_buffer *events) {
    for (uint32_t i = 0; i < input->event_count; i++) {
        const link_event event = meaning_of(&input->events[i]);
        rp_buffer_add(events, &event, sizeof event);
    }
}
