#include "sdl/bindings.h"

/* A stick must pass PUSHED to press and fall back by SLACK to release, so it cannot chatter. An
 * axis is logged in steps, so that a trembling thumb does not fill the log. */
enum { PUSHED = 16000, SLACK = 4000, AXIS_STEP = 1024, MOST_NOTCHES = 16 };

static const char *const pad_prefixes[1 + RP_MAX_PADS] = {
    "pad:", "pad1:", "pad2:", "pad3:", "pad4:"};

/* In the order of SDL's numbers. */
static const char *const mouse_buttons[] = {"mouse:left", "mouse:middle", "mouse:right",
                                            "mouse:x1",   "mouse:x2",     NULL};

enum { WHEEL_UP, WHEEL_DOWN };
static const char *const wheel_ways[] = {"mouse:wheelup", "mouse:wheeldown", NULL};

/* SDL's names for the preferred ones would read as a separator or a comment in settings.ini, or as
 * another key. */
static const struct {
    const char *name;
    SDL_Scancode key;
    bool is_preferred;
} aliases[] = {
    {"Comma", SDL_SCANCODE_COMMA, true},
    {"Keypad Comma", SDL_SCANCODE_KP_COMMA, true},
    {"Semicolon", SDL_SCANCODE_SEMICOLON, true},
    {"Hash", SDL_SCANCODE_NONUSHASH, true},
    {"Keypad Hash", SDL_SCANCODE_KP_HASH, true},
    {"Return2", SDL_SCANCODE_RETURN2, true},
    {"Enter", SDL_SCANCODE_RETURN},
    {"Esc", SDL_SCANCODE_ESCAPE},
};

static bool parse_pad(const char *name, bool for_axis, rp_binding *binding) {
    binding->direction = rp_text_ends(name, "+") - rp_text_ends(name, "-");
    if (for_axis || binding->direction != 0) {
        const rp_word axis =
            rp_word_format("%.*s", (int)strlen(name) - (binding->direction != 0), name);
        binding->device = RP_PAD_AXIS;
        binding->code = SDL_GameControllerGetAxisFromString(axis.text);
        return binding->code != SDL_CONTROLLER_AXIS_INVALID &&
               for_axis == (binding->direction == 0);
    }
    binding->device = RP_PAD_BUTTON;
    binding->code = SDL_GameControllerGetButtonFromString(name);
    return binding->code != SDL_CONTROLLER_BUTTON_INVALID;
}

/* Its place in `pad_prefixes`, or -1. */
static int32_t find_pad_prefix(const char *name) {
    for (int32_t i = 0; i <= RP_MAX_PADS; i++) {
        if (SDL_strncasecmp(name, pad_prefixes[i], strlen(pad_prefixes[i])) == 0) {
            return i;
        }
    }
    return -1;
}

bool rp_binding_is_on_pad(const char *name) {
    return find_pad_prefix(name) >= 0;
}

uint32_t rp_binding_player(const char *name) {
    return rp_binding_is_on_pad(name) ? (uint32_t)find_pad_prefix(name) : 0;
}

static SDL_Scancode key_named(const char *name) {
    for (size_t i = 0; i < RP_COUNT(aliases); i++) {
        if (rp_text_alike(name, aliases[i].name)) {
            return aliases[i].key;
        }
    }
    return SDL_GetScancodeFromName(name);
}

static bool parse_name(const char *name, bool for_axis, rp_binding *binding) {
    if (rp_binding_is_on_pad(name)) {
        binding->player = rp_binding_player(name);
        return parse_pad(strchr(name, ':') + 1, for_axis, binding);
    }
    const int32_t way = rp_names_find_alike(wheel_ways, name);
    if (way >= 0) {
        binding->device = RP_WHEEL;
        binding->code = way;
        return !for_axis;
    }
    const int32_t button = rp_names_find_alike(mouse_buttons, name);
    binding->device = button >= 0 ? RP_MOUSE_BUTTON : RP_KEY;
    binding->code = button >= 0 ? SDL_BUTTON_LEFT + button : (int32_t)key_named(name);
    return !for_axis && binding->code != SDL_SCANCODE_UNKNOWN;
}

static bool parse(const char *name, bool for_axis, rp_binding *binding, rp_error *error) {
    if (!parse_name(name, for_axis, binding)) {
        return RP_FAIL(error, RP_BAD_INPUT, "'%s' is not %s", name,
                       for_axis
                           ? "a controller's axis, such as pad:rightx"
                           : "a key or button, such as Space, mouse:left, pad:a or pad:leftx-");
    }
    if (binding->device == RP_KEY && binding->code >= RP_MARK_KEY &&
        binding->code <= SDL_SCANCODE_F11) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s is one of the window's own keys, F8 to F11", name);
    }
    return true;
}

bool rp_bindings_next_name(const char **list, rp_word *name) {
    *list += strspn(*list, " \t,");
    const size_t length = strcspn(*list, ",");
    size_t kept = length;
    while (kept > 0 && strchr(" \t", (*list)[kept - 1]) != NULL) {
        kept--;
    }
    *name = rp_word_format("%.*s", (int)kept, *list);
    *list += length;
    return length > 0;
}

bool rp_bindings_valid(const char *list, bool for_axis, rp_error *error) {
    if (list[0] == ',') {
        return RP_FAIL(error, RP_BAD_INPUT, "a comma parts two bindings; that key is named Comma");
    }
    for (rp_word name; rp_bindings_next_name(&list, &name);) {
        if (!parse(name.text, for_axis, &(rp_binding){0}, error)) {
            return false;
        }
    }
    return true;
}

static const char *key_name(SDL_Scancode key) {
    for (size_t i = 0; i < RP_COUNT(aliases); i++) {
        if (aliases[i].key == key && aliases[i].is_preferred) {
            return aliases[i].name;
        }
    }
    return SDL_GetScancodeName(key);
}

static const char *pad_prefix(const rp_pads *pads, SDL_JoystickID which) {
    const uint32_t player = pads != NULL ? rp_pads_player(pads, which) : 0;
    return pad_prefixes[player > 1 ? player : 0];
}

bool rp_binding_name(const SDL_Event *event, const rp_pads *pads, bool for_axis, rp_word *name) {
    *name = (rp_word){""};
    if (event->type == SDL_KEYDOWN && !event->key.repeat) {
        *name = rp_word_format("%s", key_name(event->key.keysym.scancode));
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button <= SDL_BUTTON_X2) {
        *name = rp_word_format("%s", mouse_buttons[event->button.button - SDL_BUTTON_LEFT]);
    } else if (event->type == SDL_MOUSEWHEEL && event->wheel.y != 0) {
        *name = rp_word_format("%s", wheel_ways[event->wheel.y > 0 ? WHEEL_UP : WHEEL_DOWN]);
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN) {
        *name = rp_word_format("%s%s", pad_prefix(pads, event->cbutton.which),
                               SDL_GameControllerGetStringForButton(event->cbutton.button));
    } else if (event->type == SDL_CONTROLLERAXISMOTION && abs(event->caxis.value) > PUSHED) {
        *name = rp_word_format("%s%s%s", pad_prefix(pads, event->caxis.which),
                               SDL_GameControllerGetStringForAxis(event->caxis.axis),
                               for_axis                 ? ""
                               : event->caxis.value > 0 ? "+"
                                                        : "-");
    }
    return name->text[0] != '\0';
}

bool rp_bindings_have(const char *list, bool for_axis, const char *name) {
    rp_binding wanted = {0};
    const bool is_known = parse_name(name, false, &wanted);
    for (rp_word listed; is_known && rp_bindings_next_name(&list, &listed);) {
        rp_binding found = {0};
        if (parse_name(listed.text, for_axis, &found) && found.device == wanted.device &&
            found.code == wanted.code && (for_axis || found.direction == wanted.direction) &&
            SDL_max(found.player, 1) == SDL_max(wanted.player, 1)) {
            return true;
        }
    }
    return false;
}

/* A default may have a name that settings.ini cannot hold. */
static rp_word fit_for_file(const char *name) {
    return rp_word_format("%s", strpbrk(name, ";#") != NULL ? key_name(key_named(name)) : name);
}

bool rp_bindings_change(rp_word *list, const char *name, bool for_axis, bool adding,
                        rp_error *error) {
    rp_path changed = rp_path_of("");
    const char *rest = list->text;
    for (rp_word old; rp_bindings_next_name(&rest, &old);) {
        old = fit_for_file(old.text);
        if (!rp_text_alike(old.text, name) &&
            (adding || rp_binding_is_on_pad(old.text) != rp_binding_is_on_pad(name))) {
            RP_APPEND(changed.text, "%s,", old.text);
        }
    }
    RP_APPEND(changed.text, "%s", name);
    if (strlen(changed.text) >= sizeof list->text) {
        return RP_FAIL(error, RP_BAD_INPUT, "this control has no room for another binding");
    }
    if (!rp_bindings_valid(name, for_axis, error)) {
        return false;
    }
    *list = rp_word_format("%s", changed.text);
    return true;
}

static bool add_all(rp_bindings *bindings, const char *const *names, const rp_word *lists,
                    bool for_axis, rp_error *error) {
    for (uint32_t target = 0; names[target] != NULL; target++) {
        const char *list = lists[target].text;
        for (rp_word name; rp_bindings_next_name(&list, &name);) {
            rp_binding *binding = RP_PUSH(bindings->items, bindings->count);
            binding->target = target;
            if (!parse(name.text, for_axis, binding, error)) {
                return RP_FAIL_AT(error, "the bindings of %s", names[target]);
            }
        }
    }
    return true;
}

static bool has_later_player(const char *list) {
    for (rp_word name; list != NULL && rp_bindings_next_name(&list, &name);) {
        if (rp_binding_player(name.text) > 1) {
            return true;
        }
    }
    return false;
}

static bool any_has_later_player(const rp_control *controls, const rp_word *lists) {
    for (uint32_t i = 0; controls != NULL && controls[i].name != NULL; i++) {
        if (has_later_player(controls[i].bindings) || has_later_player(lists[i].text)) {
            return true;
        }
    }
    return false;
}

bool rp_bindings_part_players(const rp_runtime *runtime, const rp_options *options) {
    return any_has_later_player(runtime->game.controls, options->controls) ||
           any_has_later_player(runtime->game.axes, options->axes);
}

bool rp_bindings_load(rp_bindings *bindings, const rp_runtime *runtime, const rp_options *options,
                      rp_error *error) {
    *bindings =
        (rp_bindings){.pointer = {-1, -1},
                      .dead_zone = (int32_t)options->dead_zone * -INT16_MIN / RP_FULL_DEAD_ZONE,
                      .parts_players = rp_bindings_part_players(runtime, options)};
    return add_all(bindings, runtime->control_names, options->controls, false, error) &&
           add_all(bindings, runtime->axis_names, options->axes, true, error);
}

void rp_bindings_free(rp_bindings *bindings) {
    free(bindings->items);
}

typedef struct translator {
    rp_bindings *bindings;
    rp_pacer *pacer;
    uint64_t time;
} translator;

static bool is_analogue(const rp_binding *binding) {
    return binding->device == RP_PAD_AXIS && binding->direction == 0;
}

static bool is_held(const rp_bindings *bindings, uint32_t control) {
    for (size_t i = 0; i < bindings->count; i++) {
        if (bindings->items[i].down && bindings->items[i].target == control) {
            return true;
        }
    }
    return false;
}

static void set_axis(const translator *to, uint32_t axis, int32_t level) {
    level = abs(level) <= to->bindings->dead_zone ? 0
            : level == INT16_MAX                  ? level
                                                  : level / AXIS_STEP * AXIS_STEP;
    if (level != to->bindings->axes[axis]) {
        to->bindings->axes[axis] = level;
        rp_pacer_queue(to->pacer, (rp_event){.kind = RP_EVENT_AXIS, .index = axis, .value = level},
                       to->time);
    }
}

/* A control is held while any of its bindings is. */
static void set_level(const translator *to, rp_binding *binding, int32_t level) {
    if (is_analogue(binding)) {
        set_axis(to, binding->target, level);
        return;
    }
    const bool was_held = is_held(to->bindings, binding->target);
    const int32_t pushed = SDL_max(PUSHED, to->bindings->dead_zone);
    binding->down = binding->device != RP_PAD_AXIS
                        ? level != 0
                        : level * binding->direction > (binding->down ? pushed - SLACK : pushed);
    if (is_held(to->bindings, binding->target) != was_held) {
        rp_pacer_queue(to->pacer,
                       (rp_event){.kind = was_held ? RP_EVENT_RELEASE : RP_EVENT_PRESS,
                                  .index = binding->target},
                       to->time);
    }
}

static void change(const translator *to, rp_device device, int32_t code, int32_t level) {
    for (size_t i = 0; i < to->bindings->count; i++) {
        if (to->bindings->items[i].device == device && to->bindings->items[i].code == code) {
            set_level(to, &to->bindings->items[i], level);
        }
    }
}

static void change_on_pad(const translator *to, const rp_pads *pads, SDL_JoystickID which,
                          rp_device device, int32_t code, int32_t level) {
    const uint32_t player = rp_pads_player(pads, which);
    for (size_t i = 0; i < to->bindings->count; i++) {
        rp_binding *binding = &to->bindings->items[i];
        const bool is_theirs = binding->player != 0 ? binding->player == player
                                                    : !to->bindings->parts_players || player == 1;
        if (binding->device == device && binding->code == code && is_theirs) {
            binding->moved_by = which;
            set_level(to, binding, level);
        }
    }
}

static void unplug(const translator *to, SDL_JoystickID which) {
    for (size_t i = 0; i < to->bindings->count; i++) {
        rp_binding *binding = &to->bindings->items[i];
        if (binding->device >= RP_PAD_BUTTON && binding->moved_by == which) {
            set_level(to, binding, 0);
        }
    }
}

/* To a control, each notch is a tap. */
static void turn_wheel(const translator *to, const rp_game *game, int32_t notches) {
    notches = SDL_clamp(notches, INT16_MIN, INT16_MAX);
    if (game->takes_wheel && notches != 0) {
        rp_pacer_queue(to->pacer, (rp_event){.kind = RP_EVENT_WHEEL, .value = notches}, to->time);
    }
    for (int32_t i = 0; i < abs(notches) && i < MOST_NOTCHES; i++) {
        change(to, RP_WHEEL, notches > 0 ? WHEEL_UP : WHEEL_DOWN, 1);
        change(to, RP_WHEEL, notches > 0 ? WHEEL_UP : WHEEL_DOWN, 0);
    }
}

static void type_text(const translator *to, const char *text) {
    while (*text != '\0') {
        const uint32_t character = rp_text_take_character(&text);
        if (rp_is_typable(character)) {
            rp_pacer_queue(to->pacer, (rp_event){.kind = RP_EVENT_TEXT, .value = character},
                           to->time);
        }
    }
}

static void point(const translator *to, const rp_window *window, SDL_Point place) {
    const SDL_Point pixel =
        rp_window_locate(window, place, window->game->width, window->game->height);
    if (!SDL_GetRelativeMouseMode() &&
        (pixel.x != to->bindings->pointer.x || pixel.y != to->bindings->pointer.y)) {
        to->bindings->pointer = pixel;
        rp_pacer_queue(to->pacer, (rp_event){.kind = RP_EVENT_POINT, .x = pixel.x, .y = pixel.y},
                       to->time);
    }
}

void rp_bindings_release_all(rp_bindings *bindings, rp_pacer *pacer, uint64_t time) {
    for (size_t i = 0; i < bindings->count; i++) {
        set_level(&(translator){bindings, pacer, time}, &bindings->items[i], 0);
    }
}

void rp_bindings_translate(rp_bindings *bindings, const rp_window *window, const SDL_Event *event,
                           rp_pacer *pacer, uint64_t time) {
    const translator to = {bindings, pacer, time};
    const uint32_t type = event->type;
    if ((type == SDL_KEYDOWN && !event->key.repeat) || type == SDL_KEYUP) {
        change(&to, RP_KEY, (int32_t)event->key.keysym.scancode, type == SDL_KEYDOWN);
    } else if (type == SDL_MOUSEBUTTONDOWN || type == SDL_MOUSEBUTTONUP) {
        point(&to, window, (SDL_Point){event->button.x, event->button.y});
        change(&to, RP_MOUSE_BUTTON, event->button.button, type == SDL_MOUSEBUTTONDOWN);
    } else if (type == SDL_MOUSEMOTION && SDL_GetRelativeMouseMode()) {
        rp_pacer_queue(pacer,
                       (rp_event){.kind = RP_EVENT_MOVE,
                                  .x = SDL_clamp(event->motion.xrel, INT16_MIN, INT16_MAX),
                                  .y = SDL_clamp(event->motion.yrel, INT16_MIN, INT16_MAX)},
                       time);
    } else if (type == SDL_MOUSEMOTION) {
        point(&to, window, (SDL_Point){event->motion.x, event->motion.y});
    } else if (type == SDL_MOUSEWHEEL) {
        turn_wheel(&to, window->game, event->wheel.y);
    } else if (type == SDL_TEXTINPUT && bindings->takes_text) {
        type_text(&to, event->text.text);
    } else if (type == SDL_CONTROLLERBUTTONDOWN || type == SDL_CONTROLLERBUTTONUP) {
        change_on_pad(&to, &window->pads, event->cbutton.which, RP_PAD_BUTTON,
                      event->cbutton.button, type == SDL_CONTROLLERBUTTONDOWN);
    } else if (type == SDL_CONTROLLERAXISMOTION) {
        change_on_pad(&to, &window->pads, event->caxis.which, RP_PAD_AXIS, event->caxis.axis,
                      event->caxis.value);
    } else if (type == SDL_CONTROLLERDEVICEREMOVED) {
        unplug(&to, event->cdevice.which);
    } else if (type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        rp_bindings_release_all(bindings, pacer, time);
    }
}

void rp_bindings_take_text(rp_bindings *bindings, bool wanted) {
    if (wanted != bindings->takes_text) {
        (wanted ? SDL_StartTextInput : SDL_StopTextInput)();
    }
    bindings->takes_text = wanted;
}
