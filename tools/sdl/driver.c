#include "sdl/driver.h"

#include "capture/hash.h"
#include "files/keep.h"
#include "process/calls.h"
#include "sdl/adapter.h"
#include "sdl/controls.h"
#include "sim/driver.h"

#include "capture/image.h"
#include <SDL.h>

_Static_assert((int)LINK_MOST_SIDE == (int)RP_IMAGE_MAX_SIDE, "the link has room for any frame");

enum { MOMENT_EXIT };
enum { FIRST_WIDTH = 640, FIRST_HEIGHT = 480 };
enum { MOST_SECONDS_UNSEEN = 30, TICKS_TO_QUIT = 3 * LINK_TICK_RATE };

typedef struct slot {
    adapter *shared;
    process_start start;
    process *game; /* NULL before the first step */

    /* The input that has come and not been run: a piece a tick, from `first_waiting` on. */
    rp_buffer waiting;
    uint32_t first_waiting, ticks;

    /* Of the start and all input: now, and after each CHECKPOINT_GAP ticks. */
    uint64_t digest, *digests;
    size_t digest_count;

    rp_error failure;
    max_align_t state[];
} slot;

static slot *slot_of(const void *state) {
    return (slot *)((const uint8_t *)state - offsetof(slot, state));
}

/* The runtime has a copy of the descriptor, but the state's type is the adapter's own. */
static void *open_game(rp_game *game) {
    adapter **context = rp_allocate(1, sizeof(adapter *));
    *context = (adapter *)((const uint8_t *)game->state - offsetof(adapter, state));
    return context;
}

static void *new_state(const rp_game *game, void *context) {
    slot *own = rp_allocate(1, sizeof *own + game->state->size);
    own->shared = *(adapter **)context;
    return own->state;
}

static void free_state(void *state) {
    slot *own = slot_of(state);
    process_free(own->game);
    rp_buffer_free(&own->waiting);
    free(own->digests);
    free(own);
}

static void start(const rp_game *game, void *state, uint64_t seed, const rp_input *input,
                  rp_store *store) {
    (void)game;
    slot *own = slot_of(state);
    const rp_buffer *files = &store->source.saves->opened;
    own->start = (process_start){seed, (uint32_t)input->settings[SETTING_CONTROLLERS]};
    own->digest = rp_hash(files->bytes, files->size, rp_hash_pair(seed, own->start.pads));
}

static void take_input(slot *own, const rp_input *input) {
    rp_buffer events = {0};
    controls_translate(input, &events);
    rp_buffer_add_piece(&own->waiting, rp_span_of(&events));
    own->digest = rp_hash(events.bytes, events.size, own->digest);
    if (++own->ticks % CHECKPOINT_GAP == 0) {
        *RP_PUSH(own->digests, own->digest_count) = own->digest;
    }
    rp_buffer_free(&events);
}

static void skip(void *state, const rp_input *input) {
    slot_of(state)->shared->seeks = true;
    take_input(slot_of(state), input);
}

/* A recording must see each file's first touch, so it has a process of its own from the start. */
static bool uses_checkpoints(const slot *own, const rp_store *store) {
    return store->source.opened == NULL && (own->shared->seeks || SDL_WasInit(SDL_INIT_VIDEO) != 0);
}

/* The last tick is always run, as it may be the one on which the game exits. */
static void choose_process(slot *own, rp_store *store) {
    const size_t passed = own->game != NULL ? own->game->ticks / CHECKPOINT_GAP : 0;
    for (size_t i = (own->ticks - 1) / CHECKPOINT_GAP; i > passed && uses_checkpoints(own, store);
         i--) {
        process *resumed = checkpoints_resume(&own->shared->kept, own->digests[i - 1]);
        if (resumed != NULL) {
            process_free(own->game);
            own->game = resumed;
            return;
        }
    }
    if (own->game == NULL) {
        own->game = process_new(&own->shared->ran, own->start, store);
    }
}

static void refuse_unseen(slot *own) {
    rp_error_set(
        &own->failure, RP_BAD_INPUT,
        "%s cannot be replayed: it drew no frame in %u ticks, so nothing would be checked%s",
        own->shared->ran.path.text, own->game->ticks, process_output(own->game).text);
}

static tick_end catch_up(slot *own, rp_store *store, int32_t *exit_code) {
    process *game = own->game;
    rp_span left = rp_span_of(&own->waiting);
    tick_end end = TICK_DONE;
    for (; own->first_waiting < own->ticks && end == TICK_DONE; own->first_waiting++) {
        const rp_span events = rp_span_take_piece(&left);
        if (own->first_waiting < game->ticks) {
            continue;
        }
        end = process_tick(game, events, store, exit_code, &own->failure);
        if (game->memory->width == 0 && game->ticks == MOST_SECONDS_UNSEEN * LINK_TICK_RATE) {
            refuse_unseen(own);
            end = TICK_REFUSED;
        }
        if (end == TICK_DONE && game->ticks % CHECKPOINT_GAP == 0 && uses_checkpoints(own, store)) {
            checkpoints_add(&own->shared->kept, game,
                            own->digests[game->ticks / CHECKPOINT_GAP - 1]);
        }
        rp_runtime_beat(store->runtime); /* each tick has the whole timeout */
        rp_runtime_beat(store->runtime);
    }
    own->waiting.size = 0;
    own->first_waiting = own->ticks;
    return end;
}

static rp_size presented(const slot *own) {
    const link_memory *memory = own->game != NULL ? own->game->memory : NULL;
    const rp_size size = memory != NULL ? (rp_size){memory->width, memory->height} : (rp_size){0};
    return rp_image_size_is_possible((uint32_t)size.width, (uint32_t)size.height) ? size
                                                                                  : (rp_size){0};
}

static bool read_game(void *context, uint64_t address, void *bytes, size_t size) {
    return memory_read(((const link_memory *)context)->process, address, bytes, size);
}

/* Once the game has exited, its variables stay as they last were. */
static rp_outcome step(const rp_game *game, void *state, const rp_input *input, rp_store *store,
                       rp_cues *cues) {
    (void)game, (void)cues;
    slot *own = slot_of(state);
    if (own->failure.status != RP_OK || (own->game != NULL && own->game->id == 0)) {
        return RP_QUIT;
    }
    take_input(own, input);
    choose_process(own, store);
    int32_t exit_code = 0;
    if (catch_up(own, store, &exit_code) != TICK_DONE) {
        own->game->memory->sample_count = 0;
        rp_moment_raise(store, MOMENT_EXIT, exit_code);
        return RP_QUIT;
    }
    link_memory *memory = own->game->memory;
    watch_read(own->shared->watched, &(watch_memory){read_game, memory, memory->bias}, state);
    const rp_size shown = presented(own);
    const window_state window = {shown.width, shown.height};
    memcpy((uint8_t *)state + own->shared->window_offset, &window, sizeof window);
    return RP_PLAYING;
}

/* Live play closes the game's window, so that it saves what it saves on the way out. */
static void finish(const rp_game *game, void *state, rp_outcome ending, rp_store *store) {
    (void)game, (void)ending;
    slot *own = slot_of(state);
    if (own->game == NULL || own->game->id == 0 || store->source.opened == NULL) {
        return;
    }
    if (own->game->memory->width == 0) {
        refuse_unseen(own);
    }
    if (store->source.live.profile == NULL) {
        return;
    }
    const link_event close = {LINK_CLOSE, .x = 1};
    rp_span events = {(const uint8_t *)&close, sizeof close};
    own->game->is_closing = true;
    for (uint32_t i = 0; i < TICKS_TO_QUIT; i++, events.size = 0) {
        if (process_tick(own->game, events, store, &(int32_t){0}, RP_UNTOLD) != TICK_DONE) {
            return;
        }
    }
    keep_changes(own->game->files);
    if (store->source.live.uses_home) {
        fprintf(stderr,
                "warning: %s did not quit when its window was closed, so it may not have "
                "saved; quit by its own menu\n",
                own->shared->ran.path.text);
    }
}

static bool begin_outputs(void *state, const void **shown) {
    *shown = slot_of(state);
    return true;
}

static void end_outputs(void *state) {
    (void)state;
}

static bool is_ok(const void *state, rp_error *error) {
    const rp_error *failure = &slot_of(state)->failure;
    if (failure->status != RP_OK) {
        *error = *failure;
    }
    return failure->status == RP_OK;
}

static bool load(void *state, const rp_span *saved, rp_error *error) {
    (void)state, (void)saved;
    return RP_FAIL(error, RP_BAD_INPUT, "a program cannot go on from a keyframe");
}

static void command_words(const void *context, const char *reference, rp_strings *before,
                          rp_strings *after) {
    const adapter *shared = *(adapter *const *)context;
    rp_strings_add(before, reference != NULL ? rp_path_of_program().text : shared->invoked);
    for (size_t i = 0; i < shared->variables->count; i++) {
        rp_strings_add(before, "--watch");
        rp_strings_add(before, shared->variables->items[i]);
    }
    rp_strings_add(after, "--");
    for (char **word = shared->ran.arguments; *word != NULL; word++) {
        rp_strings_add(after,
                       reference != NULL && word == shared->ran.arguments ? reference : *word);
    }
}

static rp_size frame_size(const void *shown) {
    const rp_size size = presented(shown);
    return size.width > 0 ? size : (rp_size){FIRST_WIDTH, FIRST_HEIGHT};
}

static void draw(const rp_frame *frame, const void *shown, const void *effects,
                 const void *const *packs) {
    (void)effects, (void)packs;
    const slot *own = shown;
    uint32_t *pixels = frame->pixels;
    const size_t count = (size_t)frame->width * (size_t)frame->height;
    if (presented(own).width == 0) {
        memset(pixels, 0, count * sizeof *pixels);
        return;
    }
    memcpy(pixels, own->game->memory->pixels, count * sizeof *pixels);
}

static uint32_t samples(const rp_samples *out, const void *shown, const void *effects,
                        const void *const *packs) {
    (void)effects, (void)packs;
    const process *game = ((const slot *)shown)->game;
    if (game == NULL || game->memory->sample_count == 0) {
        return 0;
    }
    memcpy(out->items, game->memory->samples, sizeof game->memory->samples);
    return LINK_TICK_SAMPLES;
}

static bool captures_mouse(const void *shown) {
    const process *game = ((const slot *)shown)->game;
    return game != NULL && game->memory->captures_mouse != 0;
}

static bool takes_text(const void *shown) {
    const process *game = ((const slot *)shown)->game;
    return game != NULL && game->memory->takes_text != 0;
}

static const rp_driver driver = {.open = open_game,
                                 .new_state = new_state,
                                 .free_state = free_state,
                                 .start = start,
                                 .step = step,
                                 .finish = finish,
                                 .begin_outputs = begin_outputs,
                                 .end_outputs = end_outputs,
                                 .is_ok = is_ok,
                                 .load = load,
                                 .command_words = command_words,
                                 .skip = skip};

const rp_game driver_outline = {
    .id = "reprise-sdl",
    .width = FIRST_WIDTH,
    .height = FIRST_HEIGHT,
    .pixel_format = RP_XRGB8888,
    .tick_rate = LINK_TICK_RATE,
    .draw = draw,
    .captures_mouse = captures_mouse,
    .samples = samples,
    .moments = (const rp_moment_kind[]){[MOMENT_EXIT] = {"exit"}, {0}},
    .frame_size = frame_size,
    .takes_text = takes_text,
    .takes_wheel = true,
    .driver = &driver,
};
