#include "loop/loop.h"

#include "core/memory.h"
#include "core/table.h"
#include "demo/corpus.h"
#include "demo/live.h"
#include "demo/packs.h"
#include "demo/playback.h"

#include <stdlib.h>
#include <string.h>

struct rp_loop {
    rp_runtime *runtime;
    rp_moment now;
    rp_error news;
    rp_error failed_write; /* the first */
    rp_error breakdown;    /* of the game's tick, after which its demo must stay unfinished */

    /* Of a recording. */
    rp_profile *profile;
    rp_live *live;
    rp_events events;

    /* Of a replay. */
    rp_corpus corpus;
    rp_demo *demo;
    rp_playback *playback;
};

rp_runtime *rp_loop_runtime(const rp_game *game, rp_error *news, rp_error *error) {
    rp_runtime *runtime = rp_runtime_new(game, error);
    for (uint32_t pack = 0; runtime != NULL && pack < runtime->pack_count; pack++) {
        if (!rp_pack_load_installed(runtime, pack, RP_LOAD_AT_ONCE, news)) {
            rp_error_place(news, "an asset pack did not load");
        }
    }
    return runtime;
}

static void free_loop(rp_loop *loop) {
    rp_live_free(loop->live);
    rp_profile_close(loop->profile);
    rp_playback_free(loop->playback);
    rp_demo_close(loop->demo);
    rp_remove(loop->corpus.scratch.text);
    rp_corpus_free(&loop->corpus);
    rp_runtime_free(loop->runtime);
    free(loop);
}

static rp_loop *new_loop(const rp_game *game, rp_error *error) {
    rp_loop *loop = rp_allocate(1, sizeof *loop);
    loop->corpus.scratch = rp_folder_temporary_name();
    loop->runtime = rp_loop_runtime(game, &loop->news, error);
    if (loop->runtime == NULL) {
        free(loop);
        return NULL;
    }
    loop->now = (rp_moment){.demo = "",
                            .news = loop->news.status != RP_OK ? loop->news.message : NULL,
                            .frame = {game->width, game->height}};
    return loop;
}

static bool read_options(const rp_runtime *runtime, const rp_loop_options *options,
                         rp_opening *opening, rp_error *error) {
    if (RP_USES_RESERVED(options)) {
        return RP_FAIL(error, RP_USAGE, "rp_loop_options: " RP_TOO_NEW);
    }
    if (options->profile == NULL || options->profile[0] == '\0') {
        return RP_FAIL(error, RP_USAGE, "rp_loop_options: it needs a .profile");
    }
    *opening = rp_opening_new(runtime, options->seed);
    for (const char *const *pair = options->settings; pair != NULL && *pair != NULL; pair++) {
        const char *equals = strchr(*pair, '=');
        if (equals == NULL) {
            return RP_FAIL(error, RP_USAGE, "a setting is KEY=VALUE, not '%s'", *pair);
        }
        const rp_word name = rp_word_format("%.*s", (int)(equals - *pair), *pair);
        if (!rp_opening_set(opening, runtime, name.text, equals + 1, error)) {
            error->status = RP_USAGE;
            return false;
        }
    }
    return true;
}

rp_loop *rp_loop_record(const rp_game *game, const rp_loop_options *options, rp_error *error) {
    rp_loop *loop = new_loop(game, error);
    if (loop == NULL) {
        return NULL;
    }
    rp_opening opening;
    if (read_options(loop->runtime, options, &opening, error)) {
        loop->profile = rp_profile_open(loop->runtime, options->profile, error);
    }
    if (loop->profile == NULL || !rp_profile_load(loop->profile, error)) {
        free_loop(loop);
        return NULL;
    }
    loop->live = rp_live_new(loop->profile, &opening);
    return loop;
}

rp_loop *rp_loop_replay(const rp_game *game, const char *demo, rp_error *error) {
    rp_loop *loop = new_loop(game, error);
    if (loop == NULL) {
        return NULL;
    }
    const char *path = rp_corpus_add_one(&loop->corpus, demo, error);
    loop->demo = path != NULL ? rp_demo_open(loop->runtime, path, error) : NULL;
    loop->playback = loop->demo != NULL ? rp_playback_new(loop->demo, NULL, error) : NULL;
    if (loop->playback == NULL) {
        free_loop(loop);
        return NULL;
    }
    loop->now.demo = loop->demo->path.text;
    loop->now.over = loop->demo->hashed == 0;
    return loop;
}

static void stand_at(rp_loop *loop, rp_session *session) {
    const rp_opaque *opaque = loop->runtime->game.opaque;
    rp_moment *now = &loop->now;
    now->ticks = session->ticks;
    now->outcome = session->outcome;
    now->state = opaque != NULL ? opaque->instance : session->state;
    now->cues = &session->cues;
    now->frame.pixels = session->frame.pixels;
    now->frame.palette = session->frame.palette;
}

static bool take_news(rp_loop *loop) {
    const bool taken = rp_live_take_news(loop->live, &loop->news);
    if (taken && loop->failed_write.status == RP_OK) {
        loop->failed_write = loop->news;
    }
    return taken;
}

static bool record_tick(rp_loop *loop, const rp_event *events, uint32_t count, rp_error *error) {
    if (!rp_loop_take_events(loop->runtime, events, count, &loop->events, error)) {
        return false;
    }
    const rp_run *run = loop->live->run;
    const bool stepped = rp_live_step(loop->live, &loop->events, error);
    if (!stepped) {
        loop->breakdown = *error;
    }
    stand_at(loop, run->session);
    loop->now.demo = run->path.text;
    loop->now.over = !stepped || rp_run_has_quit(run);
    loop->now.news = take_news(loop) ? loop->news.message : NULL;
    return stepped;
}

static bool is_as_recorded(const rp_demo *demo, rp_session *session, rp_error *error) {
    const uint32_t tick = session->ticks - 1;
    rp_hashes recorded;
    if (!rp_hashes_read(demo->hashes, tick, &recorded, error)) {
        return false;
    }
    const bool same_frame = rp_image_hash(rp_session_draw(session)) == recorded.frame;
    const bool same_state =
        rp_view_lost(demo->view) != NULL || rp_view_hash(demo->view, session) == recorded.state;
    return (same_state && same_frame) ||
           RP_FAIL(error, RP_DIVERGED, "%s: the %s of tick %u is not the recorded one",
                   demo->path.text, same_state ? "frame" : "state", tick);
}

/* A seek that fails may still have replaced the session. */
static bool arrive(rp_loop *loop, bool moved, rp_error *error) {
    rp_session *session = loop->playback->session;
    stand_at(loop, session);
    loop->now.over =
        !moved || !rp_playback_has_more(loop->playback) || session->ticks >= loop->demo->hashed;
    loop->now.news = NULL;
    return moved && is_as_recorded(loop->demo, session, error);
}

bool rp_loop_step(rp_loop *loop, const rp_event *events, uint32_t count, rp_error *error) {
    if (loop->now.over) {
        return RP_FAIL(error, RP_USAGE, "the loop is over, and has no more ticks");
    }
    if (loop->live != NULL) {
        return record_tick(loop, events, count, error);
    }
    return (count == 0 || RP_FAIL(error, RP_USAGE, "a replay takes no events")) &&
           arrive(loop, rp_playback_step(loop->playback, error), error);
}

bool rp_loop_seek(rp_loop *loop, uint32_t tick, rp_error *error) {
    if (loop->playback == NULL) {
        return RP_FAIL(error, RP_USAGE, "only a replay can seek");
    }
    if (tick >= loop->demo->hashed) {
        return RP_FAIL(error, RP_USAGE, "%s has no tick %u; it is %u ticks long",
                       loop->demo->path.text, tick, loop->demo->hashed);
    }
    return arrive(loop, rp_playback_seek(loop->playback, tick, error), error);
}

const rp_moment *rp_loop_now(const rp_loop *loop) {
    return &loop->now;
}

static bool end_recording(rp_loop *loop, rp_error *error) {
    if (loop->breakdown.status != RP_OK) {
        *error = loop->breakdown;
        return false;
    }
    if (!rp_live_quit(loop->live, error)) {
        return false;
    }
    while (take_news(loop)) {
    }
    if (loop->failed_write.status != RP_OK) {
        *error = loop->failed_write;
    }
    return loop->failed_write.status == RP_OK;
}

bool rp_loop_close(rp_loop *loop, rp_error *error) {
    if (loop == NULL) {
        return true;
    }
    const bool ended = loop->live == NULL || end_recording(loop, error);
    free_loop(loop);
    return ended;
}
