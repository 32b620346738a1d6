#include "search/episode.h"

#include "search/input_generator.h"
#include "search/seen.h"
#include "search/snapshot.h"
#include "search/watcher.h"

/* Each is a number of ticks. */
enum {
    SNAPSHOT_GAP = 100,
    KEPT_GAP = 60,
    DRAWING_GAP = 250,
    CLOCK_GAP = 64,
    LONGEST_STREAK = 4000
};

typedef struct explorer {
    const rp_episodes *job;
    const rp_runtime *runtime;
    const rp_probes *probes;
    rp_episodes_result *result;
    const rp_condition *until;
    rp_view *view;
    rp_watcher *watcher;
    rp_seen known, shown; /* before this job, and by it */
    rp_showing *showings;
    uint32_t showing_count, episodes;
    uint64_t last_drawn;
    bool has_stopped;
    rp_events events;

    /* Of the episode in hand. */
    rp_saves saves;
    rp_start_params params;
    rp_session *session;
    rp_input_generator generator;
    rp_features news;
    uint32_t arrived, last_cell, last_snapshot, last_new;
} explorer;

static void add_discovery(explorer *exploring, rp_span snapshot, rp_span next_opening) {
    rp_episodes_result *result = exploring->result;
    rp_buffer bytes = {0};
    rp_buffer_add(&bytes, &result->pending, sizeof result->pending);
    rp_buffer_add_piece(&bytes, (rp_span){(const uint8_t *)result->events,
                                          result->event_count * sizeof(rp_tick_event)});
    rp_buffer_add_piece(&bytes, (rp_span){(const uint8_t *)exploring->news.items,
                                          exploring->news.count * sizeof(rp_feature)});
    rp_buffer_add_piece(&bytes, snapshot);
    rp_buffer_add_piece(&bytes, next_opening);
    if (bytes.size > RP_EPISODES_ROOM - result->discoveries_size) {
        exploring->has_stopped = true;
    } else {
        memcpy(result->bytes + result->discoveries_size, bytes.bytes, bytes.size);
        result->discoveries_size += bytes.size;
        result->pending.follows = true;
        result->event_count = 0;
    }
    exploring->news.count = 0;
    exploring->last_cell = exploring->session->ticks;
    rp_buffer_free(&bytes);
}

static void add_cell(explorer *exploring) {
    rp_buffer snapshot = {0};
    if (exploring->session->ticks >= exploring->last_snapshot + SNAPSHOT_GAP) {
        rp_snapshot_take(exploring->view, exploring->session, &snapshot);
        exploring->last_snapshot = exploring->session->ticks;
    }
    add_discovery(exploring, rp_span_of(&snapshot), (rp_span){0});
    rp_buffer_free(&snapshot);
}

/* `is_first` is set if this episode has not shown it before. */
static rp_news show(explorer *exploring, rp_feature feature, bool *is_first) {
    const uint32_t ticks = exploring->session->ticks;
    uint32_t *note = NULL;
    const rp_news here = rp_seen_add(&exploring->shown, feature.key, ticks, &note);
    if (here == RP_NEW) {
        *note = exploring->showing_count;
        RP_PUSH(exploring->showings, exploring->showing_count)->key = feature.key;
    }
    rp_showing *showing = &exploring->showings[*note];
    *is_first = showing->last_episode != exploring->episodes;
    showing->episodes += *is_first;
    showing->last_episode = exploring->episodes;
    const rp_news before =
        here != RP_KNOWN ? rp_seen_judge(&exploring->known, feature.key, ticks) : RP_KNOWN;
    const bool is_full = exploring->job->is_full && !feature.is_major;
    return before == RP_NEW && is_full ? RP_KNOWN : before < here ? before : here;
}

/* Notes what is new. Such a state is worth drawing too, as `draw` has not met it either. */
static void look(explorer *exploring) {
    const uint32_t ticks = exploring->session->ticks;
    const rp_features *features = rp_watcher_look(exploring->watcher, exploring->session);
    bool draws = false;
    bool has_event = false;
    bool has_moved_on = false;
    for (size_t i = 0; i < features->count; i++) {
        const rp_feature feature = features->items[i];
        bool is_first = false;
        const rp_news news = show(exploring, feature, &is_first);
        if (news != RP_KNOWN) {
            rp_features_add(&exploring->news, feature);
            exploring->last_new = ticks;
        }
        draws = draws ||
                (news == RP_NEW && (feature.is_major || exploring->result->ticks >=
                                                            exploring->last_drawn + DRAWING_GAP));
        has_event = has_event || rp_feature_is_event(exploring->probes, feature);
        has_moved_on = has_moved_on || (is_first && !feature.is_pair);
    }

    /* The middle of a long match shows nothing new, but its end may. */
    if (has_event && has_moved_on && ticks < exploring->arrived + LONGEST_STREAK) {
        exploring->last_new = ticks;
        rp_input_generator_keep_on(&exploring->generator);
    }
    if (draws) {
        exploring->last_drawn = exploring->result->ticks;
        rp_session_draw(exploring->session);
    }
}

/* Returns whether the job goes on, which it does not after a failure or at the goal. */
static bool check(explorer *exploring) {
    rp_trial_result *stop = &exploring->result->stop;
    stop->flawed = !rp_session_check(exploring->session, &stop->flaw);
    stop->reached = !stop->flawed && exploring->until != NULL &&
                    rp_condition_holds(exploring->until, exploring->session);
    return !stop->flawed && !stop->reached;
}

/* Any episode may end as a player's quitting would, so each tries `finish`. */
static bool finish(explorer *exploring) {
    rp_session *session = exploring->session;
    rp_error *error = &exploring->result->stop.error;
    if (!rp_session_finish(session, error) || !check(exploring)) {
        return false;
    }
    if (session->store.moments.count > session->tick_moments) {
        look(exploring);
    }
    if (exploring->news.count == 0 && !exploring->result->pending.is_kept) {
        return true;
    }
    rp_buffer saves = {0};
    rp_buffer opening = {0};
    const bool saved = rp_store_commit(&session->store, &exploring->saves, error);
    rp_start_params_follow(&exploring->params, exploring->runtime, &session->input);
    rp_saves_encode(&exploring->saves, &saves);
    rp_opening_encode(&exploring->params, rp_span_of(&saves), &opening);
    add_discovery(exploring, (rp_span){0}, rp_span_of(&opening));
    rp_buffer_free(&opening);
    rp_buffer_free(&saves);
    return saved;
}

/* Plays the gathered events. */
static bool step(explorer *exploring) {
    rp_episodes_result *result = exploring->result;
    rp_session *session = exploring->session;
    const rp_events *events = &exploring->events;
    for (uint32_t i = 0; i < events->count; i++) {
        result->events[result->event_count++] = (rp_tick_event){events->items[i], session->ticks};
    }
    result->stop.tick = session->ticks;
    result->pending.ticks = session->ticks + 1;
    result->ticks++;
    if (!rp_session_step(session, events->items, events->count, &result->stop.error) ||
        !check(exploring)) {
        return false;
    }
    if (session->cues.count > 0) {
        rp_session_listen(session);
    }
    look(exploring);
    if (session->outcome == RP_PLAYING &&
        (exploring->news.count > 0 ||
         result->event_count > RP_PENDING_EVENTS - RP_LIMIT_EVENTS_IN_TICK ||
         (result->pending.is_kept && session->ticks >= exploring->last_cell + KEPT_GAP))) {
        add_cell(exploring);
    }
    return true;
}

static bool has_time(explorer *exploring) {
    const rp_episodes *job = exploring->job;
    const uint64_t ticks = exploring->result->ticks;
    exploring->has_stopped = exploring->has_stopped || (job->ticks > 0 && ticks >= job->ticks) ||
                             (job->deadline > 0 && ticks % CLOCK_GAP == CLOCK_GAP - 1 &&
                              rp_microseconds() > job->deadline);
    return !exploring->has_stopped;
}

static void take_script(explorer *exploring, rp_span *script, uint32_t tick) {
    rp_take_events(script, tick, &exploring->events);
    rp_input_generator_learn(&exploring->generator, &exploring->events);
}

/* Gathers the next tick's events. Returns false if the episode is over. */
static bool choose_input(explorer *exploring, const rp_episode *episode, rp_span *script) {
    const uint32_t tick = exploring->session->ticks;
    const uint32_t delay = episode->overlays ? 0 : episode->detour;
    const uint32_t rejoined = episode->fork + episode->detour;
    const uint32_t end =
        episode->script_end + delay > rejoined ? episode->script_end + delay : rejoined;
    if (tick < episode->fork || (tick >= rejoined && tick < end)) {
        take_script(exploring, script, tick < episode->fork ? tick : tick - delay);
        return true;
    }
    while (tick == end && episode->recalls && script->size > 0) {
        rp_tick_event next;
        memcpy(&next, script->bytes, sizeof next);
        take_script(exploring, script, next.tick);
    }
    if (tick == episode->fork || tick == end) {
        rp_input_generator_take_over(&exploring->generator, &exploring->session->input);
    }
    if (tick + 1 == rejoined) {
        rp_input_generator_hand_back(&exploring->generator, &exploring->events);
    } else {
        exploring->generator.may_type = rp_session_takes_text(exploring->session);
        rp_input_generator_play(&exploring->generator, &exploring->events);
    }
    return tick < (exploring->last_new > end ? exploring->last_new : end) + episode->patience;
}

/* An opaque game's instance may take a save only once it has been started. */
static bool prepare_instance(explorer *exploring, rp_error *error) {
    if (exploring->runtime->game.opaque == NULL || exploring->episodes > 1) {
        return true;
    }
    rp_session *first = rp_session_new(exploring->runtime, &exploring->params,
                                       (rp_store_source){&exploring->saves});
    const bool started = rp_session_start(first, exploring->params.seed, error);
    rp_session_free(first);
    return started;
}

/* Brings a new session to the episode's cell. */
static bool arrive(explorer *exploring, const rp_episode *episode, rp_span snapshot,
                   rp_span *script) {
    rp_session *session = exploring->session;
    rp_error *error = &exploring->result->stop.error;
    if (snapshot.size == 0 ? !rp_session_start(session, episode->seed, error)
                           : !prepare_instance(exploring, error) ||
                                 !rp_snapshot_restore(exploring->view, snapshot, session, error)) {
        return false;
    }
    while (episode->restored > 0 &&
           (take_script(exploring, script, episode->restored - 1), exploring->events.count > 0)) {
    }
    while (session->ticks < episode->arrived) {
        take_script(exploring, script, session->ticks);
        if (!rp_session_step(session, exploring->events.items, exploring->events.count, error)) {
            return false;
        }
    }
    rp_watcher_begin(exploring->watcher, episode->arrived > 0 ? session : NULL);
    return true;
}

static bool play(explorer *exploring, const rp_episode *episode, rp_span snapshot, rp_span script) {
    if (!arrive(exploring, episode, snapshot, &script)) {
        return false;
    }
    const rp_session *session = exploring->session;
    do {
        if (!choose_input(exploring, episode, &script)) {
            break;
        }
        if (!step(exploring)) {
            return false;
        }
    } while (session->outcome == RP_PLAYING && session->ticks < RP_LIMIT_TICKS &&
             has_time(exploring));
    return session->ticks == 0 || finish(exploring);
}

/* Takes one episode off the input. */
static bool run_episode(explorer *exploring, rp_span *input) {
    rp_episode episode;
    RP_TAKE_INTO(input, episode);
    rp_span saves;
    exploring->params = rp_opening_decode(rp_span_take_piece(input), episode.seed, &saves);
    rp_saves_decode(saves, &exploring->saves);
    const rp_span snapshot = rp_span_take_piece(input);
    exploring->result->pending = (rp_discovery){
        episode.seed, episode.cell, .is_kept = episode.keeps_all, .ticks = episode.arrived};
    exploring->result->event_count = 0;
    exploring->generator =
        rp_input_generator_new(exploring->runtime, exploring->job->dice + ++exploring->episodes,
                               exploring->job->fixed_settings);
    exploring->arrived = exploring->last_cell = exploring->last_new = episode.arrived;
    exploring->last_snapshot = episode.restored;
    exploring->session = rp_session_new(exploring->runtime, &exploring->params,
                                        (rp_store_source){&exploring->saves});
    const bool goes_on = play(exploring, &episode, snapshot, rp_span_take_piece(input));
    rp_session_free(exploring->session);
    return goes_on && has_time(exploring);
}

static void hand_in(explorer *exploring) {
    rp_episodes_result *result = exploring->result;
    const size_t size = exploring->showing_count * sizeof(rp_showing);
    if (size > 0 && size <= RP_EPISODES_ROOM - result->discoveries_size) {
        memcpy(result->bytes + result->discoveries_size, exploring->showings, size);
        result->showings_size = size;
    }
    free(exploring->showings);
    free(exploring->news.items);
    rp_saves_free(&exploring->saves);
    rp_seen_free(&exploring->shown);
    rp_watcher_free(exploring->watcher);
    rp_view_free(exploring->view);
    free(exploring);
}

static void run_job(const rp_workers *workers, rp_span input, void *outcome) {
    const rp_episodes *job = RP_JOB_TAKE(&input, rp_episodes);
    rp_episodes_result *result = outcome;
    rp_condition goal;
    const rp_condition *until = job->until.text[0] != '\0' ? &goal : NULL;
    if (until != NULL && !rp_condition_parse_option(workers->runtime, "--until", job->until.text,
                                                    &goal, &result->stop.error)) {
        return;
    }
    rp_probes *probes = rp_probes_new(workers->runtime, until);
    explorer *exploring = rp_allocate(1, sizeof *exploring);
    *exploring = (explorer){job,
                            workers->runtime,
                            probes,
                            result,
                            until,
                            rp_view_current(workers->runtime),
                            rp_watcher_new(probes, until),
                            rp_seen_of_slots(rp_span_take(&input, job->seen_size)),
                            rp_seen_new()};
    for (rp_span left = input;
         run_episode(exploring, &left) && (left.size > 0 || job->ticks > 0);) {
        left = left.size > 0 ? left : input;
    }
    hand_in(exploring);
    rp_probes_free(probes);
}

static size_t result_used(const void *outcome) {
    const rp_episodes_result *result = outcome;
    return offsetof(rp_episodes_result, bytes) + result->discoveries_size + result->showings_size;
}

const rp_job_type rp_episodes_job = {"episodes", sizeof(rp_episodes_result), run_job,
                                     .result_used = result_used};
