#include "sim/descriptor.h"

#include "capture/image.h"
#include "schema/value.h"
#include "sim/moments.h"
#include "sim/settings.h"

/* The names in one list of the descriptor, with their aliases. */
typedef struct name_list {
    const char *what;
    uint32_t most, count;
    const char *names[2 * RP_MAX_CONTROLS + 1];
} name_list;

static bool add_spelling(name_list *list, const char *name, rp_error *error) {
    if (name == NULL) {
        return RP_FAIL(error, RP_BAD_INPUT, "one of its %s has no name", list->what);
    }
    if (!rp_text_is_name(name) || rp_names_find_alike(list->names, name) >= 0) {
        return RP_FAIL(error, RP_BAD_INPUT, "'%s' among its %s is repeated, or is no plain name",
                       name, list->what);
    }
    list->names[rp_names_count(list->names)] = name;
    return true;
}

static bool add_name(name_list *list, const char *name, const char *alias, rp_error *error) {
    if (list->count++ == list->most) {
        return RP_FAIL(error, RP_BAD_INPUT, "it has more than %u %s", list->most, list->what);
    }
    return add_spelling(list, name, error) && (alias == NULL || add_spelling(list, alias, error));
}

/* Whether it is still the same one word when a log is read again. */
static bool is_word(const char *text) {
    for (const char *at = text; *at != '\0'; at++) {
        if ((uint8_t)*at <= ' ' || *at == '#' || rp_text_starts(at, "\xC2\xA0")) {
            return false;
        }
    }
    return text[0] != '\0' && strlen(text) <= RP_LIMIT_NAME_LENGTH && rp_text_is_utf8(text);
}

/* Unlike a name, it never becomes a key of settings.ini or a part of a path. */
static bool add_control_alias(name_list *list, const char *alias, rp_error *error) {
    if (!is_word(alias) || rp_names_find_alike(list->names, alias) >= 0) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "'%s' among its %s is repeated, or is not one word without '#'", alias,
                       list->what);
    }
    list->names[rp_names_count(list->names)] = alias;
    return true;
}

static bool check_controls(name_list list, const rp_control *controls, rp_error *error) {
    for (; controls != NULL && controls->name != NULL; controls++) {
        if (!add_name(&list, controls->name, NULL, error) ||
            (controls->alias != NULL && !add_control_alias(&list, controls->alias, error))) {
            return false;
        }
    }
    return true;
}

static bool check_choice_aliases(const rp_setting *setting, rp_error *error) {
    for (const rp_alias *at = setting->choice_aliases; at != NULL && at->name != NULL; at++) {
        const char *spelling = NULL;
        if (rp_names_find(setting->choices, at->name) < 0) {
            return RP_FAIL(error, RP_BAD_INPUT, "'%s' has an alias, and is no choice", at->name);
        }
        if (at->alias == NULL || !is_word(at->alias) ||
            rp_choice_find(setting, at->alias, &spelling) < 0 || spelling != at->alias ||
            rp_names_find_alike(setting->choices, at->alias) >= 0) {
            return RP_FAIL(error, RP_BAD_INPUT, "the alias of '%s' is repeated, or is not one word",
                           at->name);
        }
    }
    return true;
}

static bool check_choices(const rp_setting *setting, rp_error *error) {
    const int32_t count = (int32_t)rp_names_count(setting->choices);
    if (count == 0) {
        return RP_FAIL(error, RP_BAD_INPUT, "it needs .choices");
    }
    for (int32_t i = 0; i < count; i++) {
        const char *choice = setting->choices[i];
        if (!is_word(choice)) {
            return RP_FAIL(error, RP_BAD_INPUT,
                           "the choice '%s' must be one word of up to %d bytes, without '#'",
                           choice, RP_LIMIT_NAME_LENGTH);
        }
        if (rp_names_find_alike(setting->choices, choice) != i) {
            return RP_FAIL(error, RP_BAD_INPUT, "the choice '%s' is repeated", choice);
        }
    }
    if (setting->initial < 0 || setting->initial >= count) {
        return RP_FAIL(error, RP_BAD_INPUT, "its .initial of %" PRId64 " is none of its %d choices",
                       setting->initial, count);
    }
    return check_choice_aliases(setting, error);
}

static bool check_values(const rp_setting *setting, rp_error *error) {
    if (setting->is_time_of_day &&
        (setting->kind != RP_SETTING_NUMBER || setting->min != 0 || setting->max != 86399)) {
        return RP_FAIL(error, RP_BAD_INPUT, "a time of day must be a number from 0 to 86399");
    }
    switch (setting->kind) {
    case RP_SETTING_CHOICE:
        return check_choices(setting, error);
    case RP_SETTING_DATE:
        if (setting->initial != 0 && !rp_setting_allows(setting, setting->initial)) {
            return RP_FAIL(error, RP_BAD_INPUT, "its .initial of %" PRId64 " is no day as YYYYMMDD",
                           setting->initial);
        }
        return true;
    case RP_SETTING_NUMBER:
        if (setting->min > setting->max) {
            return RP_FAIL(error, RP_BAD_INPUT, "its .min is above its .max");
        }
        /* No log has a shortcut's default, so that may stand for "not given". */
        if (!setting->shortcut && !rp_setting_allows(setting, setting->initial)) {
            return RP_FAIL(error, RP_BAD_INPUT,
                           "its .initial of %" PRId64 " is outside its range of %" PRId64
                           " to %" PRId64,
                           setting->initial, setting->min, setting->max);
        }
        return true;
    }
    return RP_FAIL(error, RP_BAD_INPUT, "its .kind is unknown");
}

static bool check_settings(const rp_setting *setting, rp_error *error) {
    name_list list = {"settings", RP_MAX_SETTINGS};
    for (; setting != NULL && setting->name != NULL; setting++) {
        if (!add_name(&list, setting->name, setting->alias, error)) {
            return false;
        }
        if (!check_values(setting, error)) {
            return RP_FAIL_AT(error, "the setting '%s'", setting->name);
        }
    }
    return true;
}

static bool check_keys(const rp_key *const *keys, rp_error *error) {
    name_list list = {"keys", RP_MAX_KEYS};
    for (; keys != NULL && *keys != NULL; keys++) {
        const rp_key *key = *keys;
        if (!add_name(&list, key->name, NULL, error)) {
            return false;
        }
        if (key->type == NULL) {
            return RP_FAIL(error, RP_BAD_INPUT, "the key '%s' needs a .type", key->name);
        }
        if (key->extension != NULL &&
            (!is_word(key->extension) || strpbrk(key->extension, "/\\") != NULL)) {
            return RP_FAIL(error, RP_BAD_INPUT,
                           "the .extension of the key '%s' cannot end a file name", key->name);
        }
    }
    return true;
}

static bool check_packs_and_sources(const rp_game *game, rp_error *error) {
    name_list list = {"packs", RP_MAX_PACKS};
    for (const char *const *pack = game->packs; pack != NULL && *pack != NULL; pack++) {
        if (!add_name(&list, *pack, NULL, error)) {
            return false;
        }
    }
    list = (name_list){"sources", RP_MAX_SOURCES};
    for (const rp_source *source = game->sources; source != NULL && source->role != NULL;
         source++) {
        if (!add_name(&list, source->role, NULL, error)) {
            return false;
        }
        if (source->bytes == NULL && source->size > 0) {
            return RP_FAIL(error, RP_BAD_INPUT, "the source '%s' has a .size and no .bytes",
                           source->role);
        }
    }
    return true;
}

static bool add_moment_name(rp_strings *names, const char *name, rp_error *error) {
    bool is_good = rp_moment_is_name(name);
    for (size_t i = 0; i < names->count; i++) {
        is_good = is_good && !rp_text_alike(names->items[i], name);
    }
    if (!is_good) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "'%s' among its moments is repeated, or is not up to %d letters, digits, "
                       "'.', '_' or '-'",
                       name, RP_LIMIT_MOMENT_NAME_LENGTH);
    }
    rp_strings_add(names, name);
    return true;
}

static bool check_moments(const rp_moment_kind *kinds, rp_error *error) {
    rp_strings names = {0};
    bool ok = true;
    for (size_t i = 0; ok && kinds != NULL && kinds[i].name != NULL; i++) {
        ok = add_moment_name(&names, kinds[i].name, error) &&
             (kinds[i].alias == NULL || add_moment_name(&names, kinds[i].alias, error));
        if (ok && i == RP_MAX_MOMENT_KINDS) {
            ok = RP_FAIL(error, RP_BAD_INPUT, "it has more than %d moments", RP_MAX_MOMENT_KINDS);
        }
    }
    rp_strings_free(&names);
    return ok;
}

static const char *opaque_mistake(const rp_game *game) {
    const rp_opaque *opaque = game->opaque;
    if (opaque->save == NULL || opaque->load == NULL || opaque->save_room == 0) {
        return "its .opaque needs .save, .load and .save_room";
    }
    if ((opaque->hashed == NULL) != (opaque->hashed_room == 0)) {
        return "its .opaque needs .hashed and .hashed_room together";
    }
    if ((opaque->new_instance == NULL) != (opaque->free_instance == NULL)) {
        return "its .opaque needs .new_instance and .free_instance together";
    }
    if (opaque->save_room > RP_LIMIT_STATE_SIZE || opaque->hashed_room > RP_LIMIT_STATE_SIZE) {
        return "its state is past the snapshot size limit of 16 MiB";
    }
    return game->no_globals ? "with .opaque it cannot have .no_globals" : NULL;
}

static const char *member_mistake(const rp_game *game) {
    if (game->id == NULL || !rp_text_is_name(game->id)) {
        return "its .id must be a plain name";
    }
    if (game->version != NULL && strpbrk(game->version, "\r\n") != NULL) {
        return "its .version must be one line";
    }
    if (game->width < 1 || game->width > RP_IMAGE_MAX_SIDE || game->height < 1 ||
        game->height > RP_IMAGE_MAX_SIDE) {
        return "its .width and .height must be from 1 to 8192";
    }
    if (game->pixel_format != RP_INDEXED8 && game->pixel_format != RP_XRGB8888) {
        return "its .pixel_format is unknown";
    }
    if (game->tick_rate > RP_LIMIT_TICK_RATE) {
        return "its .tick_rate must be at most 1000";
    }
    if (game->exact_rate != 0 &&
        (game->tick_rate == 0 ||
         ((uint64_t)game->exact_rate + RP_RATE_UNIT / 2) / RP_RATE_UNIT != game->tick_rate)) {
        return "its .exact_rate must round to its .tick_rate";
    }
    if (game->driver != NULL) {
        return NULL;
    }
    if (game->start == NULL || game->tick == NULL || game->draw == NULL) {
        return "it needs .start, .tick and .draw";
    }
    if ((game->state == NULL) == (game->opaque == NULL)) {
        return "it needs either .state or .opaque";
    }
    if (game->packs != NULL && (game->load_pack == NULL || game->free_pack == NULL)) {
        return "with .packs it needs .load_pack and .free_pack";
    }
    if ((game->check_pack == NULL) != (game->packs_shown == NULL) ||
        (game->packs_shown != NULL && game->state == NULL)) {
        return "its .check_pack and .packs_shown need each other, and .state";
    }
    return game->opaque != NULL ? opaque_mistake(game) : NULL;
}

bool rp_descriptor_check(const rp_game *game, rp_error *error) {
    const char *mistake = member_mistake(game);
    if (mistake != NULL) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s", mistake);
    }
    return check_controls((name_list){"controls", RP_MAX_CONTROLS}, game->controls, error) &&
           check_controls((name_list){"axes", RP_MAX_AXES}, game->axes, error) &&
           check_settings(game->settings, error) && check_keys(game->keys, error) &&
           check_packs_and_sources(game, error) && check_moments(game->moments, error);
}
