#include "core/session.h"

#include "capture/processor.h"
#include "core/memory.h"
#include "core/opaque.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

const char *const rp_outcome_names[] = {"unfinished", "saved", "died", "quit", NULL};

void rp_cue_raise(rp_cues *cues, rp_cue cue) {
    if (cues->count < RP_MAX_CUES) {
        cues->items[cues->count++] = cue;
    }
}

/* Called on either side of the game's code. */
static void beat(const rp_session *session, uint32_t tick) {
    rp_pulse *pulse = session->runtime->pulse;
    if (pulse != NULL) {
        pulse->tick = tick;
        pulse->calls = pulse->calls + 1;
    }
}

static uint32_t last_tick(const rp_session *session) {
    return session->ticks > 0 ? session->ticks - 1 : 0;
}

/* The game cannot handle a failure of its store or of its opaque state, so the session does. */
static bool held(const rp_session *session, rp_error *error) {
    if (session->store.failed) {
        *error = session->store.error;
    }
    return !session->store.failed &&
           (session->runtime->host == NULL || rp_guest_is_sound(session->state, error));
}

/* Holds the packs that the state shows and no other, so that no frame depends on what came before.
 */
static bool hold_packs(rp_session *session, rp_error *error) {
    const rp_runtime *runtime = session->runtime;
    const rp_game *game = &runtime->game;
    const uint64_t shown =
        game->packs_shown != NULL ? game->packs_shown(session->state) : UINT64_MAX;
    const uint64_t wanted = shown & rp_runtime_every_pack(runtime) & ~session->input.missing_packs;
    if (wanted == session->packs_held) {
        return true;
    }
    session->packs_held = 0;
    for (uint32_t pack = 0; pack < runtime->pack_count; pack++) {
        const uint64_t bit = UINT64_C(1) << pack;
        session->packs[pack] = (wanted & bit) != 0 ? rp_runtime_pack(runtime, pack, error) : NULL;
        session->packs_held |= session->packs[pack] != NULL ? bit : 0;
    }
    return session->packs_held == wanted;
}

static void *new_value(const rp_type *type) {
    if (type == NULL) {
        return NULL;
    }
    void *value = rp_allocate(1, type->size);
    rp_value_reset(type, value);
    return value;
}

rp_session *rp_session_new(const rp_runtime *runtime, const rp_opening *opening,
                           rp_store_source source) {
    const rp_game *game = &runtime->game;
    rp_session *session = rp_allocate(1, sizeof *session);
    session->runtime = runtime;
    session->state = runtime->host != NULL ? rp_guest_new(runtime->host) : new_value(game->state);
    session->effects = new_value(game->effects);
    session->cosmetic.stream = rp_random_named(opening->cosmetic_seed, "cosmetic");
    session->input = rp_input_opening(runtime, opening);
    session->input.missing_packs |= runtime->missing_packs;
    session->frame = rp_image_new((uint32_t)game->width, (uint32_t)game->height,
                                  game->pixel_format == RP_INDEXED8);
    rp_store_open(&session->store, runtime, source);
    return session;
}

void rp_session_free(rp_session *session) {
    if (session != NULL) {
        rp_store_close(&session->store);
        rp_image_free(&session->frame);
        free(session->effects);
        (session->runtime->host != NULL ? rp_guest_free : free)(session->state);
        free(session);
    }
}

bool rp_session_start(rp_session *session, uint64_t seed, rp_error *error) {
    beat(session, 0);
    session->runtime->game.start(session->state, seed, &session->input, &session->store);
    beat(session, 0);
    return held(session, error);
}

bool rp_session_step(rp_session *session, const rp_event *events, uint32_t count, rp_error *error) {
    assert(count <= RP_LIMIT_EVENTS_IN_TICK);
    const rp_game *game = &session->runtime->game;
    rp_input *input = &session->input;
    rp_input_begin_tick(input);
    input->events = session->seen.items;
    for (uint32_t i = 0; i < count; i++) {
        rp_event *event = &session->seen.items[input->event_count];
        *event = events[i];
        input->event_count += rp_input_apply(input, event);
    }
    session->cues.count = 0;

    beat(session, session->ticks);
    session->outcome = game->tick(session->state, input, &session->store, &session->cues);
    if (game->animate != NULL) {
        game->animate(session->effects, session->state, &session->cues, &session->cosmetic);
    }
    beat(session, session->ticks);
    session->ticks++;
    return held(session, error) && hold_packs(session, error);
}

bool rp_session_finish(rp_session *session, rp_error *error) {
    const rp_game *game = &session->runtime->game;
    session->outcome = session->outcome == RP_PLAYING ? RP_QUIT : session->outcome;
    if (game->finish != NULL) {
        /* Opaque state cannot be copied, and is put back instead. */
        const size_t size = game->state->size;
        void *copy = session->runtime->host == NULL
                         ? memcpy(rp_allocate(1, size), session->state, size)
                         : NULL;
        beat(session, last_tick(session));
        game->finish(copy != NULL ? copy : session->state, session->outcome, &session->store);
        beat(session, last_tick(session));
        free(copy);
    }
    return held(session, error);
}

const rp_image *rp_session_draw(rp_session *session) {
    const rp_game *game = &session->runtime->game;
    const rp_frame frame = {game->width, game->height, session->frame.pixels,
                            session->frame.palette, rp_has_wide_vectors()};
    rp_error next_step_tells;
    hold_packs(session,
               &next_step_tells); /* the state may have been restored since the last step */
    beat(session, last_tick(session));
    game->draw(&frame, session->state, session->effects, session->packs);
    beat(session, last_tick(session));
    return &session->frame;
}

const rp_sound *rp_session_sound(const rp_session *session, const rp_cue *cue) {
    const rp_game *game = &session->runtime->game;
    if (game->sound == NULL || cue->kind >= RP_CUE_REPLAYS) {
        return NULL;
    }
    beat(session, last_tick(session));
    const rp_sound *sound = game->sound(session->state, cue);
    beat(session, last_tick(session));
    return sound;
}

static bool check_under(const char *root, const rp_type *type, const void *value, rp_flaw *flaw) {
    if (rp_value_check(type, value, flaw)) {
        return true;
    }
    const char *dot = flaw->path.text[0] != '\0' ? "." : "";
    flaw->path = rp_word_format("%s%s%s", root, dot, flaw->path.text);
    return false;
}

bool rp_session_check(const rp_session *session, rp_flaw *flaw) {
    const rp_game *game = &session->runtime->game;
    bool sound =
        rp_value_check(game->state, session->state, flaw) &&
        (game->effects == NULL || check_under("effects", game->effects, session->effects, flaw));
    for (uint32_t key = 0; sound && key < session->runtime->key_count; key++) {
        const rp_slot *slot = &session->store.slots[key];
        sound = !slot->written ||
                check_under(rp_word_format(RP_STORED ".%s", game->keys[key]->name).text,
                            game->keys[key]->type, slot->value, flaw);
    }
    return sound;
}

rp_span rp_session_save_opaque(const rp_session *session) {
    beat(session, last_tick(session));
    const rp_span saved = rp_guest_save(session->state);
    beat(session, last_tick(session));
    return saved;
}

bool rp_session_load_opaque(rp_session *session, const rp_span *saved, rp_error *error) {
    beat(session, last_tick(session));
    const bool loaded = rp_guest_load(session->state, saved, error);
    beat(session, last_tick(session));
    return loaded;
}
