#include "sim/session.h"

#include "capture/hash.h"
#include "capture/processor.h"

const char *const rp_outcome_names[] = {"unfinished", "saved", "died", "quit", NULL};

void rp_cue_raise(rp_cues *cues, rp_cue cue) {
    if (cues->count < RP_MAX_CUES) {
        cues->items[cues->count++] = cue;
    }
}

/* Called on either side of the game's code. */
static void beat(const rp_session *session, uint32_t tick) {
    if (session->runtime->heartbeat != NULL) {
        session->runtime->heartbeat->tick = tick;
    }
    rp_runtime_beat(session->runtime);
}

static uint32_t last_tick(const rp_session *session) {
    return session->ticks > 0 ? session->ticks - 1 : 0;
}

static bool begin_outputs(const rp_session *session, const void **shown) {
    beat(session, last_tick(session));
    const bool begun = session->runtime->driver->begin_outputs(session->state, shown);
    if (!begun) {
        beat(session, last_tick(session));
    }
    return begun;
}

static void end_outputs(const rp_session *session) {
    session->runtime->driver->end_outputs(session->state);
    beat(session, last_tick(session));
}

/* The game cannot handle a failure of its store or of its driver, so the session does. */
static bool held(const rp_session *session, rp_error *error) {
    const rp_driver *driver = session->runtime->driver;
    if (session->store.failed) {
        *error = session->store.error;
    }
    return !session->store.failed &&
           (driver->is_ok == NULL || driver->is_ok(session->state, error));
}

/* Holds the packs that the state shows and no other, so that no frame depends on what came before.
 */
static bool hold_packs(rp_session *session, rp_error *error) {
    const rp_runtime *runtime = session->runtime;
    const rp_game *game = &runtime->game;
    beat(session, last_tick(session));
    const uint64_t shown =
        game->packs_shown != NULL ? game->packs_shown(session->state) : UINT64_MAX;
    beat(session, last_tick(session));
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

rp_session *rp_session_new(const rp_runtime *runtime, const rp_start_params *params,
                           rp_store_source source) {
    const rp_game *game = &runtime->game;
    rp_session *session = rp_allocate(1, sizeof *session);
    session->runtime = runtime;
    session->state = runtime->driver->new_state(game, runtime->driver_context);
    session->effects = rp_value_new(game->effects);
    session->cosmetic.stream = rp_random_named(params->cosmetic_seed, "cosmetic");
    session->input = rp_input_at_start(runtime, params);
    session->input.missing_packs |= runtime->missing_packs;
    session->frame = rp_image_new((uint32_t)game->width, (uint32_t)game->height,
                                  game->pixel_format == RP_INDEXED8);
    session->scratch = rp_allocate(1, game->scratch_size + RP_SCRATCH_ALIGNMENT);
    session->format_1 = params->format_1;
    rp_store_open(&session->store, runtime, source);
    return session;
}

void rp_session_free(rp_session *session) {
    if (session != NULL) {
        rp_store_close(&session->store);
        rp_image_free(&session->frame);
        rp_tick_sound_free(&session->sound);
        free(session->scratch);
        free(session->effects);
        session->runtime->driver->free_state(session->state);
        free(session);
    }
}

bool rp_session_start(rp_session *session, uint64_t seed, rp_error *error) {
    beat(session, 0);
    session->runtime->driver->start(&session->runtime->game, session->state, seed, &session->input,
                                    &session->store);
    beat(session, 0);
    return held(session, error);
}

bool rp_session_has_seek_saves(const rp_session *session) {
    const rp_opaque *opaque = session->runtime->game.opaque;
    return opaque != NULL && opaque->hashed != NULL;
}

/* Saving moves some emulators on. With one save between any two ticks, whoever needs it, every way
 * of running a demo moves them alike. */
static bool save_is_due(const rp_session *session) {
    return rp_session_has_seek_saves(session) &&
           (!session->format_1 || (session->ticks > 0 && rp_session_keyframe_is_due(session)));
}

static bool is_wanted(const rp_game *game, rp_event_kind kind) {
    return kind == RP_EVENT_LABEL ? game->takes_labels
                                  : kind != RP_EVENT_RESEED || game->takes_reseed;
}

static void take_events(rp_session *session, const rp_event *events, uint32_t count) {
    assert(count <= RP_LIMIT_EVENTS_IN_TICK);
    rp_input *input = &session->input;
    rp_input_begin_tick(input);
    input->events = session->seen.items;
    for (uint32_t i = 0; i < count; i++) {
        rp_event *event = &session->seen.items[input->event_count];
        *event = events[i];
        input->event_count +=
            rp_input_apply(input, event) && is_wanted(&session->runtime->game, event->kind);
    }
}

bool rp_session_skip(rp_session *session, const rp_event *events, uint32_t count, rp_error *error) {
    if (!rp_runtime_is_process(session->runtime)) {
        return rp_session_step(session, events, count, error);
    }
    take_events(session, events, count);
    session->runtime->driver->skip(session->state, &session->input);
    session->ticks++;
    return true;
}

bool rp_session_step(rp_session *session, const rp_event *events, uint32_t count, rp_error *error) {
    const rp_game *game = &session->runtime->game;
    const rp_driver *driver = session->runtime->driver;
    take_events(session, events, count);

    session->cues.count = 0;
    if (session->ticks > 0) {
        session->store.moments.count = 0;
    }
    if (save_is_due(session)) {
        rp_session_save_opaque(session);
    }

    beat(session, session->ticks);
    session->outcome =
        driver->step(game, session->state, &session->input, &session->store, &session->cues);
    const void *shown = NULL;
    if (game->animate != NULL && driver->begin_outputs(session->state, &shown)) {
        game->animate(session->effects, shown, &session->cues, &session->cosmetic);
        driver->end_outputs(session->state);
    }
    beat(session, session->ticks);
    session->ticks++;
    session->tick_moments = session->store.moments.count;
    return held(session, error) && hold_packs(session, error);
}

bool rp_session_finish(rp_session *session, rp_error *error) {
    const rp_game *game = &session->runtime->game;
    session->outcome = session->outcome == RP_PLAYING ? RP_QUIT : session->outcome;
    if (game->finish != NULL || rp_runtime_is_process(session->runtime)) {
        beat(session, last_tick(session));
        session->runtime->driver->finish(game, session->state, session->outcome, &session->store);
        beat(session, last_tick(session));
    }
    return held(session, error);
}

rp_moments rp_session_moments(const rp_session *session, bool of_finish) {
    const rp_moments *all = &session->store.moments;
    const size_t first = of_finish ? session->tick_moments : 0;
    const size_t count = of_finish ? all->count - first : session->tick_moments;
    return (rp_moments){count > 0 ? all->items + first : NULL, count};
}

static rp_frame frame_of(const rp_session *session, rp_image *image) {
    return (rp_frame){(int32_t)image->width,
                      (int32_t)image->height,
                      image->pixels,
                      image->palette,
                      rp_has_avx2(),
                      session->scratch + (0 - (uintptr_t)session->scratch) % RP_SCRATCH_ALIGNMENT};
}

const rp_image *rp_session_draw(rp_session *session) {
    const rp_game *game = &session->runtime->game;
    rp_error next_step_tells;
    hold_packs(session,
               &next_step_tells); /* the state may have been restored since the last step */
    const void *shown = NULL;
    if (!begin_outputs(session, &shown)) {
        return &session->frame;
    }
    const rp_size size =
        game->frame_size != NULL ? game->frame_size(shown) : (rp_size){game->width, game->height};
    if (!rp_image_size_is_possible((uint32_t)size.width, (uint32_t)size.height)) {
        /* It is the game's fault, and as a crash every command finds it on its own tick. */
        fprintf(stderr, "%s: tick %u: .frame_size gave %dx%d; a side must be from 1 to %d\n",
                game->id, last_tick(session), size.width, size.height, RP_IMAGE_MAX_SIDE);
        abort();
    }
    rp_image_resize(&session->frame, (uint32_t)size.width, (uint32_t)size.height);
    const rp_frame frame = frame_of(session, &session->frame);
    game->draw(&frame, shown, session->effects, session->packs);
    end_outputs(session);
    return &session->frame;
}

void rp_session_spectate(const rp_session *session, rp_image *copy) {
    const rp_game *game = &session->runtime->game;
    const void *shown = NULL;
    if (game->spectate != NULL && begin_outputs(session, &shown)) {
        const rp_frame frame = frame_of(session, copy);
        game->spectate(&frame, shown, session->effects, session->packs);
        end_outputs(session);
    }
}

uint64_t rp_session_secret(const rp_session *session) {
    const rp_game *game = &session->runtime->game;
    const void *shown = NULL;
    if (game->secret == NULL || !begin_outputs(session, &shown)) {
        return 0;
    }
    const uint64_t secret = game->secret(shown);
    end_outputs(session);
    return secret;
}

uint64_t rp_session_frame_hash(const rp_session *session) {
    const rp_game *game = &session->runtime->game;
    uint64_t drawn = rp_image_hash(&session->frame);
    if (game->frame_size != NULL) { /* the same bytes can make frames of two shapes */
        uint8_t sides[2][sizeof(uint32_t)];
        rp_put_number(sides[0], session->frame.width, sizeof sides[0]);
        rp_put_number(sides[1], session->frame.height, sizeof sides[1]);
        drawn = rp_hash(sides, sizeof sides, drawn);
    }
    const void *shown = NULL;
    if (game->unscaled_hash == NULL || session->format_1 || !begin_outputs(session, &shown)) {
        return drawn;
    }
    uint8_t unscaled[sizeof(uint64_t)];
    rp_put_number(unscaled, game->unscaled_hash(shown), sizeof unscaled);
    end_outputs(session);
    return rp_hash(unscaled, sizeof unscaled, drawn);
}

static void gather_notes(rp_session *session, const void *shown) {
    const rp_sound *sounds[RP_MAX_CUES];
    for (uint32_t i = 0; i < session->cues.count; i++) {
        const rp_cue *cue = &session->cues.items[i];
        sounds[i] = cue->kind < RP_CUE_REPLAYS ? session->runtime->game.sound(shown, cue) : NULL;
        uint32_t first = 0;
        while (sounds[first] != sounds[i]) {
            first++;
        }
        if (first == i && sounds[i] != NULL) {
            rp_buffer_add(&session->sound.notes, sounds[i]->notes,
                          sounds[i]->note_count * sizeof(rp_note));
        }
    }
}

static void gather_samples(rp_session *session, const void *shown) {
    enum { MOST_SAMPLE_RATE = 8 * RP_BEST_SAMPLE_RATE, LARGEST_BURST = 4096 };
    const rp_game *game = &session->runtime->game;
    rp_samples *samples = &session->sound.samples;
    if (samples->items == NULL) {
        samples->room = MOST_SAMPLE_RATE / game->tick_rate + LARGEST_BURST;
        samples->items = rp_allocate(samples->room, sizeof *samples->items);
    }
    memset(samples->items, 0, samples->room * sizeof *samples->items);
    samples->count = rp_tick_samples(game->tick_rate);
    samples->wide_vectors = rp_has_avx2();
    const uint32_t written = game->samples(samples, shown, session->effects, session->packs);
    assert(written <= samples->room);
    samples->count = written;
}

const rp_tick_sound *rp_session_listen(rp_session *session) {
    const rp_game *game = &session->runtime->game;
    session->sound.notes.size = 0;
    const void *shown = NULL;
    if ((game->samples != NULL || (game->sound != NULL && session->cues.count > 0)) &&
        begin_outputs(session, &shown)) {
        if (game->sound != NULL) {
            gather_notes(session, shown);
        }
        if (game->samples != NULL) {
            gather_samples(session, shown);
        }
        end_outputs(session);
    }
    rp_tick_sound_encode(&session->sound);
    return &session->sound;
}

bool rp_session_sound_is_exact(const rp_session *session) {
    return !rp_session_has_seek_saves(session) || session->runtime->game.samples == NULL ||
           !session->runtime->driver->was_loaded(session->state);
}

static bool ask(const rp_session *session, bool (*question)(const void *state)) {
    const void *shown = NULL;
    if (question == NULL || !begin_outputs(session, &shown)) {
        return false;
    }
    const bool answer = question(shown);
    end_outputs(session);
    return answer;
}

bool rp_session_captures_mouse(const rp_session *session) {
    return ask(session, session->runtime->game.captures_mouse);
}

bool rp_session_takes_text(const rp_session *session) {
    return ask(session, session->runtime->game.takes_text);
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
    beat(session, last_tick(session));
    bool ok =
        rp_value_check(game->state, session->state, flaw) &&
        (game->effects == NULL || check_under("effects", game->effects, session->effects, flaw));
    for (uint32_t key = 0; ok && key < session->runtime->key_count; key++) {
        const rp_slot *slot = &session->store.slots[key];
        ok = !slot->written ||
             check_under(rp_word_format(RP_STORED ".%s", game->keys[key]->name).text,
                         game->keys[key]->type, slot->value, flaw);
    }
    beat(session, last_tick(session));
    return ok;
}

rp_span rp_session_save_opaque(const rp_session *session) {
    beat(session, last_tick(session));
    const rp_span saved = session->runtime->driver->save(session->state);
    beat(session, last_tick(session));
    return saved;
}

bool rp_session_load_opaque(rp_session *session, const rp_span *saved, rp_error *error) {
    beat(session, last_tick(session));
    const bool loaded = session->runtime->driver->load(session->state, saved, error);
    beat(session, last_tick(session));
    return loaded;
}
