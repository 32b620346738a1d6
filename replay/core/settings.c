#include "core/settings.h"

#include "core/random.h"

#include <inttypes.h>
#include <string.h>

enum { DEFAULT_DATE = 20000101 };

rp_opening rp_opening_new(const rp_runtime *runtime, uint64_t seed) {
    rp_opening opening = {0};
    rp_opening_reseed(&opening, seed);
    for (uint32_t i = 0; i < runtime->setting_count; i++) {
        const rp_setting *setting = &runtime->game.settings[i];
        const bool undated = setting->kind == RP_SETTING_DATE && setting->initial == 0;
        opening.settings[i] = undated ? DEFAULT_DATE : setting->initial;
    }
    return opening;
}

void rp_opening_reseed(rp_opening *opening, uint64_t seed) {
    opening->seed = seed;
    opening->cosmetic_seed = rp_seed_derive(seed, "cosmetic");
}

static bool parse_date(const char *text, int64_t *date) {
    static const char shape[] = "0000-00-00";
    static const uint8_t month_days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    *date = 0;
    for (size_t i = 0; i < sizeof shape; i++) {
        if (shape[i] == '0' && text[i] >= '0' && text[i] <= '9') {
            *date = *date * 10 + (text[i] - '0');
        } else if (shape[i] != text[i]) {
            return false;
        }
    }
    const int64_t year = *date / 10000;
    const int64_t month = *date / 100 % 100;
    const int64_t day = *date % 100;
    const bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return year >= 1 && month >= 1 && month <= 12 && day >= 1 &&
           day <= month_days[month - 1] + (month == 2 && leap);
}

static bool parse_value(const rp_setting *setting, const char *text, int64_t *value,
                        rp_error *error) {
    if (setting->kind == RP_SETTING_DATE) {
        return parse_date(text, value) ||
               RP_FAIL(error, RP_BAD_INPUT, "%s must be a real day written YYYY-MM-DD, not '%s'",
                       setting->name, text);
    }
    if (setting->kind == RP_SETTING_CHOICE) {
        *value = rp_names_find_alike(setting->choices, text);
        return *value >= 0 ||
               RP_FAIL(error, RP_BAD_INPUT, "'%s' is not a value of %s", text, setting->name) ||
               RP_OFFER(error, setting->choices);
    }
    return (rp_text_to_signed(text, value) && *value >= setting->min && *value <= setting->max) ||
           RP_FAIL(error, RP_BAD_INPUT,
                   "%s must be a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
                   setting->name, setting->min, setting->max, text);
}

bool rp_setting_parse(const rp_runtime *runtime, const char *name, const char *value,
                      rp_event *event, rp_error *error) {
    const int32_t index = rp_names_find_alike(runtime->setting_names, name);
    if (index < 0) {
        rp_error_set(error, RP_BAD_INPUT, "'%s' is not a setting", name);
        return RP_OFFER(error, runtime->setting_names);
    }
    *event = (rp_event){.kind = RP_EVENT_SET, .index = (uint32_t)index};
    return parse_value(&runtime->game.settings[index], value, &event->value, error);
}

static bool set_pack(rp_opening *opening, const rp_runtime *runtime, const char *name,
                     const char *value, rp_error *error) {
    const int32_t pack = rp_names_find_alike(runtime->pack_names, name);
    if (pack < 0) {
        rp_error_set(error, RP_BAD_INPUT, "'%s' is not an asset pack", name);
        return RP_OFFER(error, runtime->pack_names);
    }
    opening->missing_packs |= UINT64_C(1) << pack;
    return rp_text_alike(value, "missing") ||
           RP_FAIL(error, RP_BAD_INPUT, "a pack can only be set to 'missing', not '%s'", value);
}

bool rp_opening_set(rp_opening *opening, const rp_runtime *runtime, const char *name,
                    const char *value, rp_error *error) {
    const int prefix = (int)strlen(RP_PACK_PREFIX);
    if (rp_text_alike(rp_word_format("%.*s", prefix, name).text, RP_PACK_PREFIX)) {
        return set_pack(opening, runtime, name + prefix, value, error);
    }
    rp_event event;
    if (!rp_setting_parse(runtime, name, value, &event, error)) {
        return false;
    }
    const uint32_t bit = 1U << event.index;
    if ((opening->given & bit) != 0 && opening->settings[event.index] != event.value) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s was already set to another value", name);
    }
    opening->given |= bit;
    opening->settings[event.index] = event.value;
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
