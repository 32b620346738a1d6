#include "search/input_generator.h"

enum {
    LONGEST_MOOD = 600,
    KEPT_MOOD = 300,
    LONGEST_HOLD = 200,
    LARGEST_BURST = 12,
    STRAY = 8,
    RARELY = 40
};
enum { FAVOURITE_DOUBLINGS = 4 };

rp_input_generator rp_input_generator_new(const rp_runtime *runtime, uint64_t seed,
                                          uint32_t fixed_settings) {
    return (rp_input_generator){runtime,
                                rp_random_named(seed, "monkey"),
                                fixed_settings,
                                {runtime->game.width, runtime->game.height}};
}

static bool one_in(rp_input_generator *generator, uint32_t chances) {
    return rp_random_below(&generator->dice, chances) == 0;
}

static bool in_four(rp_input_generator *generator, uint32_t chances) {
    return rp_random_below(&generator->dice, 4) < chances;
}

static void add(rp_events *events, rp_event event) {
    events->items[events->count++] = event;
}

static void add_edge(rp_events *events, rp_event_kind kind, uint32_t control) {
    add(events, (rp_event){.kind = kind, .index = control});
}

static void change_mood(rp_input_generator *generator) {
    static const uint8_t paces[] = {1, 3, 3, 3, 6, 6, 12, 40};
    static const uint8_t long_holds[] = {0, 1, 3, 4};
    static const uint8_t mouse_uses[] = {0, 0, 1, 3};
    static const uint8_t habit_uses[] = {0, 0, 0, 0, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4};
    rp_random *dice = &generator->dice;
    rp_mood *mood = &generator->mood;
    *mood = (rp_mood){1 + rp_random_below(dice, LONGEST_MOOD)};
    mood->pace = paces[rp_random_below(dice, RP_COUNT(paces))];
    mood->long_holds = long_holds[rp_random_below(dice, RP_COUNT(long_holds))];
    mood->mouse_uses = mouse_uses[rp_random_below(dice, RP_COUNT(mouse_uses))];
    mood->habit_uses =
        generator->habit_count > 0 ? habit_uses[rp_random_below(dice, RP_COUNT(habit_uses))] : 0;
    mood->keeps_order = one_in(generator, 2);
    for (uint32_t left = 1U << rp_random_below(dice, FAVOURITE_DOUBLINGS); left > 0; left--) {
        mood->favourites |= UINT64_C(1) << rp_random_below(dice, generator->runtime->control_count);
    }
}

static void press(rp_input_generator *generator, uint32_t control, rp_events *events) {
    if (generator->hold_ticks[control] > 0) {
        return;
    }
    add_edge(events, RP_EVENT_PRESS, control);
    const uint32_t longest = in_four(generator, generator->mood.long_holds) ? LONGEST_HOLD : STRAY;
    generator->hold_ticks[control] = (uint16_t)rp_random_below(&generator->dice, longest);
    if (generator->hold_ticks[control] == 0) {
        add_edge(events, RP_EVENT_RELEASE, control);
    }
}

static void use_control(rp_input_generator *generator, rp_events *events) {
    const uint32_t count = generator->runtime->control_count;
    uint32_t control = rp_random_below(&generator->dice, count);
    while ((generator->mood.favourites >> control & 1U) == 0) {
        control = rp_random_below(&generator->dice, count);
    }
    if (count > 0) {
        press(generator, control, events);
    }
}

static void use_habit(rp_input_generator *generator, rp_events *events) {
    const uint32_t count = generator->habit_count < RP_HABITS ? generator->habit_count : RP_HABITS;
    const uint32_t which = generator->mood.keeps_order
                               ? generator->habit_count + generator->habits_used++
                               : rp_random_below(&generator->dice, count);
    const rp_event *habit = &generator->habits[which % count];
    if (habit->kind == RP_EVENT_POINT) {
        add(events, (rp_event){.kind = RP_EVENT_POINT, .x = habit->x, .y = habit->y});
    }
    press(generator, habit->index, events);
}

static void use_mouse(rp_input_generator *generator, rp_events *events) {
    const rp_game *game = &generator->runtime->game;
    const rp_size frame = generator->frame;
    const int32_t button = rp_names_find(generator->runtime->control_names, "pointer");
    if (game->captures_mouse != NULL && one_in(generator, 4)) {
        const int32_t turn = rp_random_between(&generator->dice, -frame.width / 4, frame.width / 4);
        add(events, (rp_event){.kind = RP_EVENT_MOVE, .x = turn, .y = turn / STRAY});
    }
    if (button < 0) {
        return;
    }
    if (!one_in(generator, 4)) {
        const int32_t x = rp_random_between(&generator->dice, -STRAY, frame.width + STRAY);
        const int32_t y = rp_random_between(&generator->dice, -STRAY, frame.height + STRAY);
        add(events, (rp_event){.kind = RP_EVENT_POINT, .x = x, .y = y});
    }
    if (!one_in(generator, 4) && generator->hold_ticks[button] == 0) {
        add_edge(events, RP_EVENT_PRESS, (uint32_t)button);
        add_edge(events, RP_EVENT_RELEASE, (uint32_t)button);
    }
}

/* The fewer controls a game has beside its axes, the more it is played by those. */
static uint32_t actions_to_an_axis(const rp_runtime *runtime) {
    const uint32_t share =
        runtime->axis_count > 0 ? 1 + runtime->control_count / runtime->axis_count : RARELY;
    return share < RARELY / 2 ? share : RARELY / 2;
}

static void use_axis(rp_input_generator *generator, rp_events *events) {
    const uint32_t axis = rp_random_below(&generator->dice, generator->runtime->axis_count);
    const int32_t level = rp_random_between(&generator->dice, RP_COORDINATE_MIN, RP_COORDINATE_MAX);
    if (generator->runtime->axis_count > 0) {
        add(events,
            (rp_event){.kind = RP_EVENT_AXIS, .index = axis, .value = level % 3 == 0 ? level : 0});
    }
}

static void change_setting(rp_input_generator *generator, rp_events *events) {
    const uint32_t index = rp_random_below(&generator->dice, generator->runtime->setting_count);
    if (generator->runtime->setting_count == 0 || (generator->fixed_settings >> index & 1U) != 0) {
        return;
    }
    const rp_setting *setting = &generator->runtime->game.settings[index];
    int64_t value = one_in(generator, 2) ? setting->min : setting->max;
    if (setting->kind == RP_SETTING_CHOICE) {
        value = rp_random_below(&generator->dice, rp_names_count(setting->choices));
    } else if (setting->kind == RP_SETTING_DATE) {
        value = rp_random_between(&generator->dice, 20000101, 20000128);
    }
    if (!setting->shortcut) {
        add(events, (rp_event){.kind = RP_EVENT_SET, .index = index, .value = value});
    }
}

void rp_input_generator_play(rp_input_generator *generator, rp_events *events) {
    events->count = 0;
    if (generator->mood.ticks == 0) {
        change_mood(generator);
    }
    generator->mood.ticks--;
    for (uint32_t control = 0; control < generator->runtime->control_count; control++) {
        if (generator->hold_ticks[control] > 0 && --generator->hold_ticks[control] == 0) {
            add_edge(events, RP_EVENT_RELEASE, control);
        }
    }
    uint32_t actions = one_in(generator, generator->mood.pace);
    if (actions > 0 && one_in(generator, RARELY)) {
        actions += rp_random_below(&generator->dice, LARGEST_BURST);
    }
    for (; actions > 0; actions--) {
        if (in_four(generator, generator->mood.habit_uses)) {
            use_habit(generator, events);
        } else if (one_in(generator, RARELY)) {
            change_setting(generator, events);
        } else if (one_in(generator, actions_to_an_axis(generator->runtime))) {
            use_axis(generator, events);
        } else if (in_four(generator, generator->mood.mouse_uses)) {
            use_mouse(generator, events);
        } else {
            use_control(generator, events);
        }
    }
}

void rp_input_generator_keep_on(rp_input_generator *generator) {
    rp_mood *mood = &generator->mood;
    mood->ticks = mood->pace > 0 && mood->ticks < KEPT_MOOD ? KEPT_MOOD : mood->ticks;
}

void rp_input_generator_learn(rp_input_generator *generator, const rp_events *events) {
    for (uint32_t i = 0; i < events->count; i++) {
        const rp_event *event = &events->items[i];
        generator->pointer = event->kind == RP_EVENT_POINT ? *event : generator->pointer;
        if (event->kind == RP_EVENT_PRESS) {
            const bool is_click =
                strcmp(generator->runtime->control_names[event->index], "pointer") == 0;
            rp_event *habit = &generator->habits[generator->habit_count++ % RP_HABITS];
            *habit = is_click ? generator->pointer : *event;
            habit->index = event->index;
        }
    }
}

void rp_input_generator_take_over(rp_input_generator *generator, const rp_input *input) {
    generator->held_before = input->held;
    for (uint32_t control = 0; control < generator->runtime->control_count; control++) {
        const uint32_t longest = one_in(generator, 2) ? LONGEST_HOLD : STRAY;
        const uint32_t ticks = 1 + rp_random_below(&generator->dice, longest);
        generator->hold_ticks[control] = (uint16_t)(rp_held(input, control) ? ticks : 0);
    }
}

void rp_input_generator_hand_back(rp_input_generator *generator, rp_events *events) {
    events->count = 0;
    for (uint32_t control = 0; control < generator->runtime->control_count; control++) {
        const bool was_held = (generator->held_before >> control & 1U) != 0;
        if (was_held != (generator->hold_ticks[control] > 0)) {
            add_edge(events, was_held ? RP_EVENT_PRESS : RP_EVENT_RELEASE, control);
        }
        generator->hold_ticks[control] = 0;
    }
}
