#include "sdl/wording.h"

typedef struct language {
    const char *code, *name;
    const rp_translation *translations, *messages;
} language;

static const language languages[] = {{"en", "English"},
                                     {"ru", "Русский", rp_russian, rp_russian_messages}};

static const rp_translation *chosen, *chosen_messages;

static language language_of(const char *code) {
    for (size_t i = 0; i < RP_COUNT(languages); i++) {
        if (strcmp(languages[i].code, code) == 0) {
            return languages[i];
        }
    }
    return (language){code, code};
}

void rp_wording_choose(const char *code) {
    chosen = language_of(code).translations;
    chosen_messages = language_of(code).messages;
}

const char *rp_language_name(const char *code) {
    return language_of(code).name;
}

const char *rp_tr(const char *english) {
    for (const rp_translation *entry = chosen; entry != NULL && entry->english != NULL; entry++) {
        if (strcmp(entry->english, english) == 0) {
            return entry->translated;
        }
    }
    return english;
}

rp_path rp_tr_message(const char *message) {
    if (chosen == NULL || rp_tr(message) != message) {
        return rp_path_format("%s", rp_tr(message));
    }
    return rp_translate((rp_dictionary){chosen_messages, chosen}, message);
}
