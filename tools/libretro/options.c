#include "libretro/options.h"

#include <stdlib.h>
#include <string.h>

static void *must(void *memory) {
    if (memory == NULL) {
        abort();
    }
    return memory;
}

static size_t key_length(const char *choice) {
    return strcspn(choice, "=");
}

static bool has_key(const char *choice, const char *key) {
    return key_length(choice) == key_length(key) && strncmp(choice, key, key_length(key)) == 0;
}

static const core_option *find(const options *all, const char *key) {
    for (size_t i = 0; i < all->declared_count; i++) {
        if (has_key(all->declared[i].key, key)) {
            return &all->declared[i];
        }
    }
    return NULL;
}

bool options_choose(options *all, const char *choice, rp_error *error) {
    if (strchr(choice, '=') == NULL) {
        return FAIL(error, RP_USAGE, "--option takes KEY=VALUE, not '%s'", choice);
    }
    if (all->choice_count == MOST_CHOICES) {
        return FAIL(error, RP_USAGE, "--option is past its limit of %d", MOST_CHOICES);
    }
    for (size_t i = 0; i < all->choice_count; i++) {
        if (has_key(all->choices[i], choice)) {
            return FAIL(error, RP_USAGE, "--option %s sets a key for the second time", choice);
        }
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
        if (values == NULL || find(all, variables->key) != NULL) {
            continue;
        }
        values += strlen("; ");
        all->declared =
            must(realloc(all->declared, (all->declared_count + 1) * sizeof(core_option)));
        all->declared[all->declared_count++] =
            (core_option){must(strdup(variables->key)), must(strdup(values)),
                          must(strndup(values, strcspn(values, "|")))};
    }
}

const char *options_value(const options *all, const char *key) {
    for (size_t i = 0; i < all->choice_count; i++) {
        if (has_key(all->choices[i], key)) {
            return all->choices[i] + key_length(key) + 1;
        }
    }
    const core_option *declared = find(all, key);
    return declared != NULL ? declared->initial : NULL;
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

static bool offer_keys(const options *all, rp_error *error) {
    for (size_t i = 0; i < all->declared_count; i++) {
        const size_t used = strlen(error->message);
        snprintf(error->message + used, sizeof error->message - used, "%s %s",
                 i > 0 ? "," : "; choose from", all->declared[i].key);
    }
    return false;
}

bool options_check(const options *all, rp_error *error) {
    for (size_t i = 0; i < all->choice_count; i++) {
        const char *choice = all->choices[i];
        const core_option *declared = find(all, choice);
        if (declared == NULL) {
            return FAIL(error, RP_USAGE, "--option %s: the core has no such key", choice) ||
                   offer_keys(all, error);
        }
        if (!is_among(choice + key_length(choice) + 1, declared->values)) {
            return FAIL(error, RP_USAGE, "--option %s: choose from %s", choice, declared->values);
        }
    }
    return true;
}

char *options_text(const options *all) {
    char *text = NULL;
    size_t size = 0;
    FILE *line = must(open_memstream(&text, &size));
    for (size_t i = 0; i < all->choice_count; i++) {
        fprintf(line, "%s%s", i > 0 ? " " : "", all->choices[i]);
    }
    fputs(all->choice_count == 0 ? "defaults" : "", line);
    fclose(line);
    return must(text);
}

void options_free(options *all) {
    for (size_t i = 0; i < all->declared_count; i++) {
        free(all->declared[i].key);
        free(all->declared[i].values);
        free(all->declared[i].initial);
    }
    free(all->declared);
}
