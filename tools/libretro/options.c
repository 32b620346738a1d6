#include "libretro/options.h"

static const char *chosen_value(const options *all, const char *key) {
    for (size_t i = 0; i < all->choice_count; i++) {
        rp_word chosen;
        const char *value = rp_text_split_pair(all->choices[i], &chosen);
        if (strcmp(chosen.text, key) == 0) {
            return value;
        }
    }
    return NULL;
}

static size_t place_of(const options *all, const char *key) {
    size_t place = 0;
    while (place < all->keys.count && strcmp(all->keys.items[place], key) != 0) {
        place++;
    }
    return place;
}

bool options_choose(options *all, const char *choice, rp_error *error) {
    rp_word key;
    if (rp_text_split_pair(choice, &key) == NULL) {
        return RP_FAIL(error, RP_USAGE, "--option takes KEY=VALUE, not '%s'", choice);
    }
    if (all->choice_count == MOST_CHOICES) {
        return RP_FAIL(error, RP_USAGE, "--option is past its limit of %d", MOST_CHOICES);
    }
    if (chosen_value(all, key.text) != NULL) {
        return RP_FAIL(error, RP_USAGE, "--option %s sets a key for the second time", choice);
    }
    size_t at = all->choice_count++;
    for (; at > 0 && strcmp(all->choices[at - 1], choice) > 0; at--) {
        all->choices[at] = all->choices[at - 1];
    }
    all->choices[at] = choice;
    return true;
}

void options_declare(options *all, const struct retro_variable *variables) {
    for (; variables != NULL && variables->key != NULL; variables++) {
        const char *values = variables->value != NULL ? strstr(variables->value, "; ") : NULL;
        if (values != NULL && !rp_strings_have(&all->keys, variables->key)) {
            values += strlen("; ");
            rp_strings_add(&all->keys, variables->key);
            rp_strings_add(&all->values, values);
            rp_strings_add(&all->defaults,
                           rp_path_format("%.*s", (int)strcspn(values, "|"), values).text);
        }
    }
}

const char *options_value(const options *all, const char *key) {
    const char *chosen = chosen_value(all, key);
    const size_t place = place_of(all, key);
    return chosen == NULL && place < all->keys.count ? all->defaults.items[place] : chosen;
}

static bool is_among(const char *value, const char *values) {
    for (;; values++) {
        const size_t length = strcspn(values, "|");
        if (length == strlen(value) && strncmp(values, value, length) == 0) {
            return true;
        }
        values += length;
        if (*values == '\0') {
            return false;
        }
    }
}

bool options_check(const options *all, rp_error *error) {
    for (size_t i = 0; i < all->choice_count; i++) {
        const char *choice = all->choices[i];
        rp_word key;
        const char *value = rp_text_split_pair(choice, &key);
        const size_t place = place_of(all, key.text);
        if (place == all->keys.count) {
            rp_error_set(error, RP_USAGE, "--option %s: the core has no such key", choice);
            for (size_t at = 0; at < all->keys.count; at++) {
                RP_APPEND(error->message, "%s %s", at > 0 ? "," : "; choose from",
                          all->keys.items[at]);
            }
            return false;
        }
        if (!is_among(value, all->values.items[place])) {
            return RP_FAIL(error, RP_USAGE, "--option %s: choose from %s", choice,
                           all->values.items[place]);
        }
    }
    return true;
}

void options_text(const options *all, rp_buffer *text) {
    for (size_t i = 0; i < all->choice_count; i++) {
        rp_buffer_add_text(text, "%s%s", i > 0 ? " " : "", all->choices[i]);
    }
    rp_buffer_add_text(text, "%s%c", all->choice_count == 0 ? "defaults" : "", '\0');
}

void options_free(options *all) {
    rp_strings_free(&all->keys);
    rp_strings_free(&all->values);
    rp_strings_free(&all->defaults);
}
