#include "game/world.h"

#include "game/profile.h"

#include <string.h>

enum { REPEAT_DELAY = 18, REPEAT_PERIOD = 4 };

static const rp_field world_fields[] = {
    RP_FIELD(world, wallet, .type = &wallet_type),
    RP_FIELD(world, matches),
    RP_FIELD(world, luck),
    RP_FIELD(world, story, .type = &story_type),
    RP_FIELD(world, playthroughs, .type = &playthroughs_type, .hint = RP_HINT_NOISE),
    RP_FIELD(world, open_house),
    RP_ARRAY(world, contracts, .type = &contract_type),
    RP_FIELD(world, way_back, .type = &vantage_type),
    RP_FIELD(world, language, .names = language_names),
    RP_ARRAY(world, labels, .hint = RP_HINT_NOISE),
    RP_FIELD(world, pointer_x, .min = INT16_MIN, .max = INT16_MAX, .initial = -1),
    RP_FIELD(world, pointer_y, .min = INT16_MIN, .max = INT16_MAX, .initial = -1),
    RP_FIELD(world, arrow_ticks, .max = REPEAT_DELAY),
    RP_FIELD(world, chrome, .type = &chrome_type),
    RP_FIELD(world, streams, .type = &scene_streams_type),
    RP_FIELD(world, scene, .names = scene_names),
    RP_FIELD(world, door),
    RP_FIELD(world, has_art),
    RP_UNION(world, table, scene, .type = &state_room_type),
};
const rp_type world_type = RP_TYPE(world, world_fields);

static stage stage_for(world *now, const rp_input *input, rp_store *store, rp_cues *cues) {
    return (stage){.input = input,
                   .store = store,
                   .cues = cues,
                   .random = &now->streams.of[now->scene],
                   .wallet = &now->wallet,
                   .story = &now->story,
                   .playthroughs = &now->playthroughs,
                   .scenes = scenes,
                   .door = now->door,
                   .luck = now->luck,
                   .way_back = &now->way_back,
                   .first_own_moment = first_own_moment(now->scene)};
}

static void raise_result(scene_id table, stage *on) {
    const match *ended = &on->match;
    if ((ended->feats & FEAT_PLAYED) == 0) {
        stage_moment(on, MOMENT_FORFEIT, ended->stake);
    } else if ((ended->feats & FEAT_WON) != 0) {
        rp_moment_raise(on->store, moment_of_table(table, TABLE_WIN), ended->payout - ended->stake);
    } else if (ended->stake > 0 && ended->payout == ended->stake) {
        stage_moment(on, MOMENT_EVEN, ended->stake);
    } else {
        rp_moment_raise(on->store, moment_of_table(table, TABLE_LOSS),
                        ended->stake - ended->payout);
    }
    if ((ended->feats & FEAT_SPECIAL) != 0) {
        rp_moment_raise(on->store, moment_of_table(table, TABLE_FEAT), 0);
    }
}

/* The one place that hears of a bet or a finished match. */
static void count_match(world *now, stage *on) {
    if (on->bet > 0) {
        stage_moment(on, MOMENT_BET, on->bet);
    }
    if (on->match.finished) {
        now->matches++;
        journal_hear(on->store, scene_names[now->scene], on->match.feats);
        journal_copy_open(on->store, now->contracts);
    }
    if (on->match.finished && scene_is_table(now->scene)) {
        raise_result(now->scene, on);
        story_hear_match(on, scenes[now->scene]->station.furniture);
    }
    on->bet = 0;
    on->match = (match){0};
}

static void summarise(world *now) {
    now->playthroughs.all[now->playthroughs.current] = (summary){
        true, now->story.night, now->story.ending, now->wallet.bank, now->story.record.ticks};
}

static void enter(world *now, scene_id id, uint8_t door, stage *on) {
    now->scene = (uint8_t)id;
    now->door = on->door = door;
    now->has_art = scenes[id]->runs_without_art || rp_pack_loaded(on->input, id);
    now->chrome = (chrome){0};
    now->wallet.limit = now->open_house ? 0 : story_table_limit(&now->story);
    memset(&now->table, 0, sizeof now->table);
    on->random = &now->streams.of[id];
    on->first_own_moment = first_own_moment(id);
    rp_moment_raise(on->store, moment_of_arrival(id), 0);
    scenes[id]->enter(&now->table, on);
    count_match(now, on);
}

static void leave(world *now, stage *on) {
    if (scenes[now->scene]->leave != NULL) {
        scenes[now->scene]->leave(&now->table, on);
    }
    if (now->scene == SCENE_hall) {
        journal_copy_open(on->store, now->contracts);
    }
    stage_forfeit(on, &(ticket){now->wallet.last_serial});
    count_match(now, on);
}

static void change_scene(world *now, stage *on) {
    leave(now, on);
    summarise(now);
    /* A scene's own cues would mean something else to the next. */
    rp_cues *cues = on->cues;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < cues->count; i++) {
        cues->items[kept] = cues->items[i];
        kept += cues->items[i].kind < FIRST_SCENE_CUE && kept < RP_MAX_CUES - 1;
    }
    cues->count = kept;
    stage_cue(on, CUE_ARRIVE);
    on->came_from = scenes[now->scene];
    enter(now, scene_named(on->next), on->next_door, on);
}

static void seed_streams(world *now, uint64_t seed) {
    for (uint32_t id = 0; id < SCENE_COUNT; id++) {
        now->streams.of[id] = rp_random_named(seed, scene_names[id]);
    }
}

void world_start(void *state, uint64_t seed, const rp_input *input, rp_store *store) {
    world *now = state;
    profile saved;
    rp_store_read(store, &profile_key, &saved);
    const bool bank_given = rp_shortcut_given(input, SETTING_BANK);
    now->wallet =
        wallet_opened(bank_given ? input->settings[SETTING_BANK] : saved.bank, saved.rounds);
    now->luck = saved.luck != 0 ? saved.luck : rp_random_named(seed, "luck").state | 1;
    memcpy(now->contracts, saved.contracts, sizeof now->contracts);
    now->story = saved.story;
    now->playthroughs = saved.playthroughs;
    if (saved.luck != 0) {
        summarise(now);
    }
    now->open_house = input->shortcuts_given != 0 || input->format_1;
    now->language = (uint8_t)input->settings[SETTING_LANGUAGE];
    seed_streams(now, seed);

    rp_cues unheard = {0};
    stage on = stage_for(now, input, store, &unheard);
    if (rp_shortcut_given(input, SETTING_SCENE)) {
        enter(now, (scene_id)input->settings[SETTING_SCENE], 0, &on);
    } else if (saved.ending == RP_SAVED || saved.ending == RP_DIED) {
        on.resumed = saved.ending;
        enter(now, scene_named("home"), 0, &on);
    } else {
        enter(now, SCENE_title, 0, &on);
    }
}

static point repeating_arrows(world *now, const rp_input *input) {
    static const uint64_t arrows =
        1U << CONTROL_UP | 1U << CONTROL_DOWN | 1U << CONTROL_LEFT | 1U << CONTROL_RIGHT;
    uint64_t active = input->pressed & arrows;
    if (active != 0 || (input->held & arrows) == 0) {
        now->arrow_ticks = 0;
    } else if (++now->arrow_ticks >= REPEAT_DELAY) {
        now->arrow_ticks = REPEAT_DELAY - REPEAT_PERIOD;
        active = input->held;
    }
    const rp_input repeated = {.held = active};
    return (point){rp_held(&repeated, CONTROL_RIGHT) - rp_held(&repeated, CONTROL_LEFT),
                   rp_held(&repeated, CONTROL_DOWN) - rp_held(&repeated, CONTROL_UP)};
}

static void take_seeds_and_labels(world *now, const rp_input *input) {
    for (uint32_t i = 0; i < input->event_count; i++) {
        const rp_event *event = &input->events[i];
        if (event->kind == RP_EVENT_RESEED) {
            seed_streams(now, (uint64_t)event->value);
        } else if (event->kind == RP_EVENT_LABEL) {
            now->labels[event->index] = event->value;
        }
    }
}

rp_outcome world_tick(void *state, const rp_input *input, rp_store *store, rp_cues *cues) {
    world *now = state;
    const scene *current = scenes[now->scene];
    stage on = stage_for(now, input, store, cues);
    now->language = (uint8_t)input->settings[SETTING_LANGUAGE];
    take_seeds_and_labels(now, input);
    now->pointer_x = input->pointer_x;
    now->pointer_y = input->pointer_y;
    on.arrows = repeating_arrows(now, input);
    story_tick(&now->story);

    if (chrome_tick(&now->chrome, current, &now->table, now->has_art, &on)) {
        stage_go(&on, current->leaving != NULL ? "hall" : "title", 0);
    } else if (!now->chrome.frozen) {
        current->tick(&now->table, &on);
    }
    count_match(now, &on);
    chrome_hear(&now->chrome, &on);
    if (on.next != NULL && on.outcome == RP_PLAYING) {
        change_scene(now, &on);
    }
    return on.outcome;
}

/* The list itself stays behind, in the profile that is taken up. */
static void change_playthrough(const world *now, rp_store *store) {
    profile taken;
    exchange_playthroughs(store, &now->playthroughs);
    rp_store_read(store, &profile_key, &taken);
    taken.playthroughs = now->playthroughs;
    taken.playthroughs.current = now->playthroughs.next;
    taken.ending = RP_SAVED;
    rp_store_write(store, &profile_key, &taken);
}

void world_finish(void *state, rp_outcome ending, rp_store *store) {
    world *now = state;
    const rp_input nothing = {0};
    rp_cues unheard = {0};
    stage on = stage_for(now, &nothing, store, &unheard);
    on.outcome = ending;
    leave(now, &on);
    if (on.outcome == RP_DIED) {
        story_die(&on);
    }
    profile saved = {now->wallet.bank, now->wallet.rounds, (uint8_t)on.outcome,
                     now->luck,        now->story,         now->playthroughs};
    memcpy(saved.contracts, now->contracts, sizeof saved.contracts);
    rp_store_write(store, &profile_key, &saved);
    if (now->playthroughs.next != now->playthroughs.current) {
        change_playthrough(now, store);
    } else if (on.outcome == RP_DIED || on.outcome == RP_SAVED) {
        stage_moment(&on, on.outcome == RP_DIED ? MOMENT_DIED : MOMENT_SLEPT, 0);
    }
    stage_moment(&on, MOMENT_SAVED, saved.bank);
}
