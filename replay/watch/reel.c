#include "watch/reel.h"

#include "core/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { SCOUT_STRIDE = 128 };

/* One that cannot be opened lasts a second, to have room for its reason. */
static void measure(rp_part *part, const rp_runtime *runtime) {
    rp_error ignored;
    rp_manifest manifest;
    if (rp_manifest_load(runtime, part->path, &manifest, &ignored)) {
        part->ticks = manifest.ticks;
        part->ended = manifest.ended;
        rp_manifest_free(&manifest);
    }
    if (part->ticks == 0) {
        rp_demo *demo = rp_demo_open(runtime, part->path, &ignored);
        part->ticks = demo != NULL && demo->ticks > 0 ? demo->ticks : runtime->game.tick_rate;
        rp_demo_close(demo);
    }
}

rp_reel *rp_reel_new(rp_guard guard, const rp_strings *paths) {
    const rp_game *game = &guard.runtime->game;
    rp_reel *reel = rp_allocate(1, sizeof *reel);
    reel->guard = guard;
    reel->parts = rp_allocate(paths->count, sizeof *reel->parts);
    reel->part_count = paths->count;
    reel->picture = rp_image_new((uint32_t)game->width, (uint32_t)game->height,
                                 game->pixel_format == RP_INDEXED8);
    for (size_t i = 0; i < paths->count; i++) {
        rp_part *part = &reel->parts[i];
        *part = (rp_part){rp_duplicate(paths->items[i]), reel->length};
        for (rp_channel channel = 0; channel < RP_CHANNEL_COUNT; channel++) {
            part->parts_at[channel] = RP_NO_TICK;
        }
        measure(part, guard.runtime);
        reel->length += part->ticks;
    }
    return reel;
}

static void unload(rp_deck *deck) {
    rp_playback_free(deck->playback);
    rp_demo_close(deck->demo);
    *deck = (rp_deck){0};
}

void rp_reel_free(rp_reel *reel) {
    if (reel == NULL) {
        return;
    }
    unload(&reel->deck);
    unload(&reel->scout);
    for (rp_part *part = reel->parts; part < reel->parts + reel->part_count; part++) {
        free(part->path);
        free(part->marks);
        free(part->gap);
    }
    rp_image_free(&reel->picture);
    rp_buffer_free(&reel->before);
    free(reel->parts);
    free(reel);
}

static void open_gap(rp_part *part, uint32_t from, uint32_t until, const rp_error *why) {
    part->gap = part->gap != NULL ? part->gap : rp_allocate(1, sizeof *part->gap);
    *part->gap = (rp_gap){from, until, *why};
    if (why->status == RP_CRASHED) {
        rp_error_place(&part->gap->why, "%s", part->path);
    }
}

static bool is_in_gap(const rp_part *part, uint32_t tick) {
    return part->gap != NULL && tick >= part->gap->from && tick < part->gap->until;
}

const rp_gap *rp_reel_gap(const rp_reel *reel) {
    return is_in_gap(reel->deck.part, rp_reel_tick(reel)) ? reel->deck.part->gap : NULL;
}

static bool start_game(void *context, rp_error *error) {
    rp_deck *deck = context;
    deck->playback = rp_playback_new(deck->demo, NULL, error);
    return deck->playback != NULL;
}

static void load(const rp_reel *reel, rp_deck *deck, rp_part *part) {
    rp_error error;
    unload(deck);
    deck->part = part;
    deck->demo = rp_demo_open(reel->guard.runtime, part->path, &error);
    if (deck->demo == NULL || !rp_guard_run(reel->guard, start_game, deck, &error)) {
        open_gap(part, 0, part->ticks, &error);
        part->scouted = true;
        return;
    }
    free(part->marks);
    part->mark_count = deck->demo->mark_count;
    part->marks = rp_allocate(part->mark_count, sizeof *part->marks);
    for (uint32_t i = 0; i < part->mark_count; i++) {
        part->marks[i] = deck->demo->marks[i];
    }
}

static void lower(uint32_t *first, uint32_t tick) {
    *first = tick < *first ? tick : *first;
}

static bool compare(const rp_deck *deck, rp_channels channels, rp_error *error) {
    rp_mismatch found;
    if (!rp_compare_tick(deck->playback, channels, RP_CHECK_KEYFRAMES, &found, error)) {
        return false;
    }
    for (rp_channel channel = 0; channel < RP_CHANNEL_COUNT; channel++) {
        if (rp_channels_have(found.differing, channel)) {
            lower(&deck->part->parts_at[channel], found.tick);
        }
    }
    return true;
}

rp_channels rp_part_parted(const rp_part *part, uint32_t tick) {
    rp_channels parted = 0;
    for (rp_channel channel = 0; channel < RP_CHANNEL_COUNT; channel++) {
        parted |= (rp_channels)(part->parts_at[channel] <= tick) << channel;
    }
    return parted;
}

uint32_t rp_part_divergence(const rp_part *part) {
    uint32_t first = RP_NO_TICK;
    for (rp_channel channel = 0; channel < RP_CHANNEL_COUNT; channel++) {
        lower(&first, part->parts_at[channel]);
    }
    return first;
}

/* The demo's keyframes are a short cut only while this build would have made the same ones. */
static bool stop_trusting_keyframes(const rp_deck *deck) {
    rp_playback *playback = deck->playback;
    const bool doubtful = deck->part->parts_at[RP_CHANNEL_STATE] != RP_NO_TICK ||
                          strcmp(deck->demo->version.text, deck->demo->runtime->game.version) != 0;
    if (!doubtful || playback->own_keyframes) {
        return false;
    }
    playback->own_keyframes = playback->spoiled = true;
    return true;
}

typedef struct showing {
    rp_reel *reel;
    uint32_t tick;
    rp_mixer *mixer;
} showing;

static bool run_and_draw(void *context, rp_error *error) {
    const showing *asked = context;
    rp_reel *reel = asked->reel;
    rp_playback *playback = reel->deck.playback;
    playback->reanchored = reel->reanchored;
    stop_trusting_keyframes(&reel->deck);
    do {
        if (!rp_playback_seek_before(playback, asked->tick, error)) {
            return false;
        }
        rp_view_hash(playback->view, playback->session);
        const rp_span before = rp_view_snapshot(playback->view);
        rp_buffer_assign(&reel->before, before.bytes, before.size);
        if (!rp_playback_advance(playback, asked->tick, error) ||
            !compare(&reel->deck, RP_ALL_CHANNELS, error)) {
            return false;
        }
    } while (stop_trusting_keyframes(&reel->deck));
    if (asked->mixer != NULL) {
        rp_mixer_hear(asked->mixer, &playback->session->sound);
    }
    const rp_image *frame = &playback->session->frame;
    memcpy(reel->picture.pixels, frame->pixels, rp_image_bytes(frame));
    memcpy(reel->picture.palette, frame->palette, sizeof frame->palette);
    reel->session = playback->session;
    return true;
}

static void note_early_end(const rp_deck *deck, const rp_error *error) {
    if (error->status == RP_DIVERGED && deck->playback->session->ticks > 0) {
        lower(&deck->part->parts_at[RP_CHANNEL_STATE], deck->playback->session->ticks - 1);
    }
}

/* The gap runs from the tick that failed to wherever the run next stands on its own feet. */
static void note_failure(const rp_reel *reel, uint32_t wanted, const rp_error *error) {
    const rp_deck *deck = &reel->deck;
    const size_t next = rp_demo_anchor_from(deck->demo, wanted);
    const bool by_anchors = reel->reanchored || !deck->playback->own_keyframes;
    const uint32_t earliest = by_anchors && next > 0 ? deck->demo->anchors[next - 1].tick + 1 : 0;
    const uint32_t ran = deck->playback->session->ticks;
    const uint32_t from = ran > wanted ? wanted : ran < earliest ? earliest : ran;
    const bool resumes = reel->reanchored && next < deck->demo->anchor_count;
    note_early_end(deck, error);
    open_gap(deck->part, from, resumes ? deck->demo->anchors[next].tick + 1 : deck->part->ticks,
             error);
    deck->playback->spoiled = true;
}

static bool show(rp_reel *reel, uint32_t tick, rp_mixer *mixer) {
    rp_error error;
    reel->session = NULL;
    reel->showings++;
    const bool shown =
        rp_guard_run(reel->guard, run_and_draw, &(showing){reel, tick, mixer}, &error);
    if (!shown) {
        note_failure(reel, tick, &error);
    }
    return shown;
}

static rp_part *part_at(const rp_reel *reel, uint64_t position) {
    assert(reel->parts != NULL && reel->part_count > 0);
    size_t low = 0;
    for (size_t high = reel->part_count - 1; low < high;) {
        const size_t middle = (low + high + 1) / 2;
        if (reel->parts[middle].start <= position) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return &reel->parts[low];
}

void rp_reel_go(rp_reel *reel, uint64_t position, rp_mixer *mixer) {
    const rp_gap *last_gap = reel->deck.part != NULL ? rp_reel_gap(reel) : NULL;
    reel->position = position < reel->length ? position : reel->length - 1;
    rp_part *part = part_at(reel, reel->position);
    if (part != reel->deck.part) {
        reel->session = NULL;
        reel->showings++;
        load(reel, &reel->deck, part);
    }
    assert(reel->deck.part != NULL);
    const uint32_t tick = rp_reel_tick(reel);
    if (reel->deck.playback == NULL) {
        memset(reel->picture.pixels, 0, rp_image_bytes(&reel->picture));
        return;
    }
    const bool was_there = last_gap != NULL && last_gap == rp_reel_gap(reel);
    if (!was_there && (is_in_gap(part, tick) || !show(reel, tick, mixer)) && part->gap->from > 0) {
        show(reel, part->gap->from - 1, NULL);
    }
}

void rp_reel_set_reanchored(rp_reel *reel, bool reanchored) {
    reel->reanchored = reanchored;
    for (rp_part *part = reel->parts; part < reel->parts + reel->part_count; part++) {
        if (part != reel->deck.part || reel->deck.playback != NULL) {
            free(part->gap);
            part->gap = NULL;
        }
    }
    if (reel->deck.playback != NULL) {
        reel->deck.playback->spoiled = true;
    }
    rp_reel_go(reel, reel->position, NULL);
}

static bool scout_on(void *context, rp_error *error) {
    const rp_deck *deck = context;
    rp_part *part = deck->part;
    for (uint32_t i = 0; i < SCOUT_STRIDE && !part->scouted; i++) {
        const uint32_t tick = deck->playback->session->ticks;
        if (!rp_playback_advance(deck->playback, tick, error) ||
            !compare(deck, RP_STATE_BIT | RP_SOUND_BIT, error)) {
            return false;
        }
        part->scouted = tick + 1 >= part->ticks || tick >= part->parts_at[RP_CHANNEL_STATE] ||
                        is_in_gap(part, tick + 1);
    }
    return true;
}

static rp_part *next_to_scout(const rp_reel *reel) {
    const size_t first = reel->deck.part != NULL ? (size_t)(reel->deck.part - reel->parts) : 0;
    for (size_t i = 0; i < reel->part_count; i++) {
        rp_part *part = &reel->parts[(first + i) % reel->part_count];
        if (!part->scouted) {
            return part;
        }
    }
    return NULL;
}

bool rp_reel_scout(rp_reel *reel) {
    rp_deck *scout = &reel->scout;
    if (scout->part == NULL || scout->part->scouted) {
        unload(scout);
        rp_part *part = next_to_scout(reel);
        if (part != NULL) {
            load(reel, scout, part);
        }
        return part != NULL;
    }
    rp_error error;
    if (!rp_guard_run(reel->guard, scout_on, scout, &error)) {
        note_early_end(scout, &error);
        scout->part->scouted = true;
        if (!reel->reanchored) {
            open_gap(scout->part, scout->playback->session->ticks, scout->part->ticks, &error);
        }
    }
    if (scout->part == reel->deck.part && reel->deck.playback != NULL &&
        stop_trusting_keyframes(&reel->deck)) {
        rp_reel_go(reel, reel->position, NULL);
    }
    return true;
}

void rp_reel_visit_marks(const rp_reel *reel, rp_mark_visitor *visit, void *context) {
    for (const rp_part *part = reel->parts; part < reel->parts + reel->part_count; part++) {
        if (part->ended == RP_SAVED || part->ended == RP_DIED) {
            visit(context, part->ended == RP_SAVED ? RP_MARK_SAVE : RP_MARK_DEATH,
                  part->start + part->ticks - 1);
        }
        for (uint32_t i = 0; i < part->mark_count; i++) {
            visit(context, RP_MARK_REPORTED, part->start + part->marks[i]);
        }
        if (rp_part_divergence(part) != RP_NO_TICK) {
            visit(context, RP_MARK_DIVERGENCE, part->start + rp_part_divergence(part));
        }
        if (part->gap != NULL) {
            visit(context, RP_MARK_GAP, part->start + part->gap->from);
        }
    }
}
