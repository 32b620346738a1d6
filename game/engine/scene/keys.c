/* The player's own keys, put into what the game says. */
#include "scene/scene.h"

#include <string.h>

#define UNBOUND "—"

/* First bindings that a keyboard labels otherwise. */
static const struct {
    char binding[12], label[RP_LABEL_SIZE];
} short_forms[] = {
    {"Up", "↑"},       {"Down", "↓"},     {"Left", "←"},         {"Right", "→"},
    {"Escape", "Esc"}, {"Delete", "Del"}, {"Backspace", "Bksp"}, {"mouse:left", "Click"},
};

/* Other labels are the same in every language, as they are on the keys. */
static const phrase worded_labels[] = {
    {{"Space", "Пробел"}}, {{"Click", "Щелчок"}},   {{"RClick", "ПКМ"}},
    {{"MClick", "СКМ"}},   {{"Wheel↑", "Колесо↑"}}, {{"Wheel↓", "Колесо↓"}},
};

static line default_label(control which) {
    const char *bindings = game_controls[which].bindings;
    line first;
    size_t length = 0;
    for (; bindings[length] != ',' && bindings[length] != '\0'; length++) {
        first.text[length] = bindings[length];
    }
    first.text[length] = '\0';
    for (size_t i = 0; i < COUNT(short_forms); i++) {
        if (strcmp(first.text, short_forms[i].binding) == 0) {
            return line_fill("{}", short_forms[i].label);
        }
    }
    return first;
}

/* A keyframe may hold any bytes. These could end a line, or join the character before them. */
static bool is_one_word(const char *label) {
    for (const char *at = label; *at != '\0'; at++) {
        if ((uint8_t)*at <= ' ') {
            return false;
        }
    }
    return !continues_character(label[0]);
}

line key_label(const view *seen, control which) {
    const rp_label given = rp_label_of(seen->labels != NULL ? seen->labels[which] : 0);
    const line label = given.text[0] == '\0'
                           ? default_label(which)
                           : line_fill("{}", is_one_word(given.text) ? given.text : "?");
    for (size_t i = 0; i < COUNT(worded_labels); i++) {
        if (strcmp(label.text, worded_labels[i].in[ENGLISH]) == 0) {
            return line_fill("{}", say(seen, &worded_labels[i]));
        }
    }
    return label;
}

/* The control whose "[name]" the text starts with, or CONTROL_COUNT. */
static control control_at(const char *text) {
    for (control which = 0; *text == '[' && which < CONTROL_COUNT; which++) {
        const char *name = game_controls[which].name;
        size_t same = 0;
        while (name[same] != '\0' && name[same] == text[1 + same]) {
            same++;
        }
        if (name[same] == '\0' && text[1 + same] == ']') {
            return which;
        }
    }
    return CONTROL_COUNT;
}

typedef struct option {
    const char *end; /* its '>', or NULL if this is no optional part */
    bool bound;
} option;

static option option_at(const view *seen, const char *text) {
    bool names_control = false;
    bool bound = true;
    for (; *text != '>' && *text != '\0'; text++) {
        const control which = control_at(text);
        if (which != CONTROL_COUNT) {
            names_control = true;
            bound = bound && strcmp(key_label(seen, which).text, UNBOUND) != 0;
        }
    }
    return (option){*text == '>' && names_control ? text : NULL, bound};
}

/* Adds all of a piece or none of it. */
static bool put(char *filled, size_t size, size_t *length, const char *piece, size_t count) {
    if (*length + count >= size) {
        return false;
    }
    filled[*length] = piece[0];
    if (count > 1) { /* most are one letter */
        memcpy(filled + *length, piece, count);
    }
    *length += count;
    return true;
}

void keys_fill(const view *seen, const char *text, char *filled, size_t size) {
    size_t length = 0;
    const char *option_end = NULL;
    for (bool fits = true; fits && *text != '\0';) {
        const control which = control_at(text);
        const option part = *text == '<' ? option_at(seen, text) : (option){NULL};
        size_t taken = 1;
        if (which != CONTROL_COUNT) {
            const line label = key_label(seen, which);
            fits = put(filled, size, &length, label.text, strlen(label.text));
            taken = strlen(game_controls[which].name) + 2;
        } else if (part.end != NULL) {
            option_end = part.end;
            taken = part.bound ? 1 : (size_t)(part.end - text);
        } else if (text != option_end) {
            while (continues_character(text[taken])) {
                taken++;
            }
            fits = put(filled, size, &length, text, taken);
        }
        text += taken;
    }
    filled[length] = '\0';
}

line say_keys(const view *seen, const phrase *what) {
    line said;
    keys_fill(seen, say(seen, what), said.text, sizeof said.text);
    return said;
}
