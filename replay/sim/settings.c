#include "sim/settings.h"

#include "sim/random.h"

enum { DEFAULT_DATE = 20000101 };

rp_start_params rp_start_params_new(const rp_runtime *runtime, uint64_t seed) {
    rp_start_params params = {0};
    rp_start_params_reseed(&params, seed);
    for (uint32_t i = 0; i < runtime->setting_count; i++) {
        const rp_setting *setting = &runtime->game.settings[i];
        const bool undated = setting->kind == RP_SETTING_DATE && setting->initial == 0;
        params.settings[i] = undated ? DEFAULT_DATE : setting->initial;
    }
    return params;
}

void rp_start_params_reseed(rp_start_params *params, uint64_t seed) {
    params->seed = seed;
    params->cosmetic_seed = rp_seed_derive(seed, "cosmetic");
}

static bool is_day(int64_t date) {
    static const uint8_t month_days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const int64_t year = date / 10000;
    const int64_t month = date / 100 % 100;
    const int64_t day = date % 100;
    const bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return year >= 1 && year <= 9999 && month >= 1 && month <= 12 && day >= 1 &&
           day <= month_days[month - 1] + (month == 2 && leap);
}

bool rp_setting_allows(const rp_setting *setting, int64_t value) {
    if (setting->kind == RP_SETTING_CHOICE) {
        return value >= 0 && value < rp_names_count(setting->choices);
    }
    return setting->kind == RP_SETTING_DATE ? is_day(value)
                                            : value >= setting->min && value <= setting->max;
}

static bool is_called(const char *word, const char *name, const char *alias,
                      const char **spelling) {
    *spelling = alias != NULL && rp_text_alike(word, alias) ? alias : name;
    return rp_text_alike(word, *spelling);
}

int32_t rp_control_find(const rp_control *controls, const char *word, const char **spelling) {
    for (int32_t i = 0; controls != NULL && controls[i].name != NULL; i++) {
        if (is_called(word, controls[i].name, controls[i].alias, spelling)) {
            return i;
        }
    }
    *spelling = word;
    return -1;
}

int32_t rp_setting_find(const rp_setting *settings, const char *word, const char **spelling) {
    for (int32_t i = 0; settings != NULL && settings[i].name != NULL; i++) {
        if (is_called(word, settings[i].name, settings[i].alias, spelling)) {
            return i;
        }
    }
    *spelling = word;
    return -1;
}

int32_t rp_choice_find(const rp_setting *setting, const char *word, const char **spelling) {
    for (const rp_alias *at = setting->choice_aliases; at != NULL && at->name != NULL; at++) {
        if (is_called(word, at->name, at->alias, spelling)) {
            return rp_names_find(setting->choices, at->name);
        }
    }
    const int32_t found = rp_names_find_alike(setting->choices, word);
    *spelling = found >= 0 ? setting->choices[found] : word;
    return found;
}

static bool parse_date(const char *text, int64_t *date) {
    static const char shape[] = "0000-00-00";
    *date = 0;
    for (size_t i = 0; i < sizeof shape; i++) {
        if (shape[i] == '0' && text[i] >= '0' && text[i] <= '9') {
            *date = *date * 10 + (text[i] - '0');
        } else if (shape[i] != text[i]) {
            return false;
        }
    }
    return is_day(*date);
}

static bool parse_value(const rp_setting *setting, const char *text, int64_t *value,
                        rp_error *error) {
    if (setting->kind == RP_SETTING_DATE) {
        if (!parse_date(text, value)) {
            return RP_FAIL(error, RP_BAD_INPUT,
                           "%s must be a real day written YYYY-MM-DD, not '%s'", setting->name,
                           text);
        }
        return true;
    }
    if (setting->kind == RP_SETTING_CHOICE) {
        *value = rp_choice_find(setting, text, &(const char *){NULL});
        if (*value < 0) {
            rp_error_set(error, RP_BAD_INPUT, "'%s' is not a value of %s", text, setting->name);
            return RP_OFFER(error, setting->choices);
        }
        return true;
    }
    if (!rp_text_to_signed(text, value) || !rp_setting_allows(setting, *value)) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "%s must be a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
                       setting->name, setting->min, setting->max, text);
    }
    return true;
}

bool rp_setting_parse(const rp_runtime *runtime, const char *name, const char *value,
                      rp_event *event, rp_error *error) {
    const int32_t index = rp_setting_find(runtime->game.settings, name, &(const char *){NULL});
    if (index < 0) {
        rp_error_set(error, RP_BAD_INPUT, "'%s' is not a setting", name);
        return RP_OFFER(error, runtime->setting_names);
    }
    *event = (rp_event){.kind = RP_EVENT_SET, .index = (uint32_t)index};
    return parse_value(&runtime->game.settings[index], value, &event->value, error);
}

rp_word rp_setting_spelling(const rp_runtime *runtime, const char *name, const char *value) {
    const int32_t index = rp_setting_find(runtime->game.settings, name, &name);
    const rp_setting *setting = index >= 0 ? &runtime->game.settings[index] : NULL;
    int64_t number = 0;
    if (setting != NULL && setting->kind == RP_SETTING_CHOICE) {
        rp_choice_find(setting, value, &value);
    } else if (setting != NULL && rp_text_to_signed(value, &number)) {
        return rp_word_format("%s %" PRId64, name, number);
    }
    return rp_word_format("%s %s", name, value);
}

static bool set_pack(rp_start_params *params, const rp_runtime *runtime, const char *name,
                     const char *value, rp_error *error) {
    const int32_t pack = rp_names_find_alike(runtime->pack_names, name);
    if (pack < 0) {
        rp_error_set(error, RP_BAD_INPUT, "'%s' is not an asset pack", name);
        return RP_OFFER(error, runtime->pack_names);
    }
    params->missing_packs |= UINT64_C(1) << pack;
    if (!rp_text_alike(value, "missing")) {
        return RP_FAIL(error, RP_BAD_INPUT, "a pack can only be set to 'missing', not '%s'", value);
    }
    return true;
}

bool rp_start_params_set(rp_start_params *params, const rp_runtime *runtime, const char *name,
                         const char *value, rp_error *error) {
    const int prefix = (int)strlen(RP_PACK_PREFIX);
    if (rp_text_alike(rp_word_format("%.*s", prefix, name).text, RP_PACK_PREFIX)) {
        return set_pack(params, runtime, name + prefix, value, error);
    }
    rp_event event;
    if (!rp_setting_parse(runtime, name, value, &event, error)) {
        return false;
    }
    const uint32_t bit = 1U << event.index;
    if ((params->given & bit) != 0 && params->settings[event.index] != event.value) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s was already set to another value", name);
    }
    params->given |= bit;
    params->settings[event.index] = event.value;
    return true;
}

rp_word rp_setting_word(const rp_setting *setting, int64_t value) {
    if (setting->kind == RP_SETTING_DATE) {
        return rp_word_format("%04" PRId64 "-%02" PRId64 "-%02" PRId64, value / 10000,
                              value / 100 % 100, value % 100);
    }
    if (setting->kind == RP_SETTING_CHOICE) {
        return rp_word_format("%s", setting->choices[value]);
    }
    return rp_word_format("%" PRId64, value);
}

rp_word rp_setting_pair(const rp_runtime *runtime, uint32_t setting, int64_t value) {
    return rp_word_format("%s %s", runtime->setting_names[setting],
                          rp_setting_word(&runtime->game.settings[setting], value).text);
}

bool rp_start_params_set_pair(rp_start_params *params, const rp_runtime *runtime, const char *pair,
                              rp_error *error) {
    rp_word key;
    const char *value = rp_text_split_pair(pair, &key);
    if (value == NULL) {
        return RP_FAIL(error, RP_USAGE, "a setting is KEY=VALUE, not '%s'", pair);
    }
    if (rp_start_params_set(params, runtime, key.text, value, error)) {
        return true;
    }
    error->status = RP_USAGE;
    return false;
}

void rp_start_params_for_recording(rp_start_params *params, const rp_runtime *runtime) {
    /* A log names every lasting setting, so that it means the same after a default has changed. */
    for (uint32_t i = 0; i < runtime->setting_count; i++) {
        params->given |= runtime->game.settings[i].shortcut ? 0 : 1U << i;
    }
    params->missing_packs |= runtime->missing_packs;
    params->format_1 = false;
}

void rp_start_params_follow(rp_start_params *params, const rp_runtime *runtime,
                            const rp_input *input) {
    params->seed = rp_seed_derive(params->seed, "next");
    params->cosmetic_seed = rp_seed_derive(params->cosmetic_seed, "next");
    for (uint32_t i = 0; i < runtime->setting_count; i++) {
        const rp_setting *setting = &runtime->game.settings[i];
        params->settings[i] = setting->shortcut ? setting->initial : input->settings[i];
        params->given &= setting->shortcut ? ~(1U << i) : UINT32_MAX;
    }
}
