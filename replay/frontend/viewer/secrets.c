#include "viewer/secrets.h"

#include "format/layout.h"
#include "format/profile.h"

#include "sim/save.h"

enum { SEARCH_STRIDE = 128 };

static uint64_t secret_of_slot(const rp_session *session, uint32_t key) {
    const rp_key *known = session->runtime->game.keys[key];
    const rp_slot *slot = &session->store.slots[key];
    return known->secret != NULL && slot->written ? known->secret(slot->value) : 0;
}

static void add_saved(const rp_runtime *runtime, const char *folder, rp_secrets *secrets) {
    rp_profile *profile = rp_profile_peek(runtime, folder, RP_UNTOLD);
    for (uint32_t key = 0; profile != NULL && key < runtime->key_count; key++) {
        const rp_key *known = runtime->game.keys[key];
        void *value = rp_allocate(1, known->type->size);
        bool present = false;
        if (known->secret != NULL &&
            rp_save_load(rp_span_of(&profile->saves.files[key]), known->type, RP_UNKNOWN_DROP,
                         value, &present, RP_UNTOLD) &&
            present) {
            secrets->of_keys[key] = known->secret(value);
        }
        free(value);
    }
    rp_profile_close(profile);
}

typedef struct last_tick {
    const rp_demo *demo;
    rp_playback *playback;
    rp_secrets *secrets;
} last_tick;

static bool add_last_tick(void *context, rp_error *error) {
    last_tick *asked = context;
    asked->playback = rp_playback_new(asked->demo, NULL, error);
    if (asked->playback == NULL ||
        !rp_playback_seek(asked->playback, asked->demo->hashed - 1, error)) {
        return false;
    }
    const rp_session *session = asked->playback->session;
    asked->secrets->of_state = rp_session_secret(session);
    for (uint32_t key = 0; key < session->runtime->key_count; key++) {
        if (session->store.slots[key].written) {
            asked->secrets->of_keys[key] = secret_of_slot(session, key);
        }
    }
    return true;
}

static rp_demo *open_newest(const rp_runtime *runtime, const char *profile) {
    const rp_path folder = rp_path_join(profile, RP_DEMOS_FOLDER);
    rp_strings names;
    rp_folder_list(folder.text, &names, RP_UNTOLD);
    size_t left = names.count;
    while (left > 0 && rp_profile_demo_number(names.items[left - 1]) == 0) {
        left--;
    }
    rp_demo *demo =
        left > 0 ? rp_demo_open(runtime, rp_path_join(folder.text, names.items[left - 1]).text,
                                RP_UNTOLD)
                 : NULL;
    rp_strings_free(&names);
    return demo;
}

rp_secrets rp_secrets_of_profile(rp_guard guard, const char *profile) {
    rp_secrets secrets = {0};
    bool has_any = guard.runtime->game.secret != NULL || guard.runtime->game.takes_reseed;
    for (uint32_t key = 0; key < guard.runtime->key_count; key++) {
        has_any = has_any || guard.runtime->game.keys[key]->secret != NULL;
    }
    if (!has_any) {
        return secrets;
    }
    add_saved(guard.runtime, profile, &secrets);
    rp_demo *demo = open_newest(guard.runtime, profile);
    last_tick asked = {demo, NULL, &secrets};
    if (demo != NULL && !rp_demo_is_finished(demo) && demo->hashed > 0) {
        secrets.is_playing = true;
        secrets.seed = demo->head.params.seed;
        rp_guard_run(guard, add_last_tick, &asked, RP_UNTOLD);
    }
    rp_playback_free(asked.playback);
    rp_demo_close(demo);
    return secrets;
}

static bool any_exist(const rp_secrets *secrets) {
    static const rp_secrets none;
    return secrets->of_state != 0 ||
           memcmp(secrets->of_keys, none.of_keys, sizeof none.of_keys) != 0;
}

bool rp_secrets_may_follow_from(const rp_secrets *secrets, const rp_demo *demo) {
    return any_exist(secrets) || (secrets->is_playing && secrets->seed == demo->head.params.seed);
}

static bool is_among(const rp_secrets *secrets, uint64_t secret) {
    bool found = secret == secrets->of_state;
    for (uint32_t key = 0; secret != 0 && key < RP_MAX_KEYS; key++) {
        found = found || secret == secrets->of_keys[key];
    }
    return found && secret != 0;
}

bool rp_secrets_are_in(const rp_secrets *secrets, const rp_session *session) {
    bool found = is_among(secrets, rp_session_secret(session));
    for (uint32_t key = 0; key < session->runtime->key_count; key++) {
        found = found || is_among(secrets, secret_of_slot(session, key));
    }
    return found;
}

/* Fails at a secret, and also where the demo ends. */
static bool search_some(void *context, rp_error *error) {
    rp_secret_search *search = context;
    if (search->playback == NULL) {
        search->playback = rp_playback_new(search->demo, NULL, error);
    }
    for (uint32_t i = 0; i < SEARCH_STRIDE; i++, search->ticks++) {
        if (search->playback == NULL ||
            !rp_playback_advance(search->playback, search->ticks, error)) {
            return false;
        }
        if (rp_secrets_are_in(&search->secrets, search->playback->session)) {
            return RP_FAIL(
                error, RP_USAGE,
                "this demo has a deal that your own game is still playing; finish that first");
        }
    }
    return true;
}

rp_progress rp_secret_search_on(rp_secret_search *search, rp_error *error) {
    if (!any_exist(&search->secrets)) {
        return RP_ENDED;
    }
    if (rp_guard_run(search->guard, search_some, search, error)) {
        return RP_GOT;
    }
    return error->status == RP_USAGE ? RP_FAILED : RP_ENDED;
}
