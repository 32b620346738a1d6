#include "search/input_generator.h"

enum {
    LONGEST_MOOD = 600,
    KEPT_MOOD = 300,
    LONGEST_HOLD = 200,
    LARGEST_BURST = 12,
    STRAY = 8,
    RARELY = 40
};
enum { FAVOURITE_DOUBLINGS = 4, RARE_PICKS = 12, FEW_AXES = 8, LONGEST_TEXT = 24 };

_Static_assert(RP_MAX_AXES <= 32, "each axis has a bit in pushed_axes");
_Static_assert(RP_MAX_CONTROLS + RP_MAX_AXES + LARGEST_BURST * LONGEST_TEXT <=
                   RP_LIMIT_EVENTS_IN_TICK,
               "the busiest tick fits");

static bool set_has(const rp_control_set *set, uint32_t control) {
    return (set->words[control / 64] >> control % 64 & 1U) != 0;
}

static void set_add(rp_control_set *set, uint32_t control) {
    set->words[control / 64] |= UINT64_C(1) << control % 64;
}

static uint32_t count_rare(const rp_control *controls, uint32_t count) {
    uint32_t rare = 0;
    for (uint32_t i = 0; i < count; i++) {
        rare += controls[i].is_rare;
    }
    return rare;
}

rp_input_generator rp_input_generator_new(const rp_runtime *runtime, uint64_t seed,
                                          uint32_t fixed_settings) {
    return (rp_input_generator){runtime,
                                rp_random_named(seed, "monkey"),
                                fixed_settings,
                                .frame = {runtime->game.width, runtime->game.height},
                                .may_type = runtime->game.takes_text != NULL,
                                .has_many_axes =
                                    runtime->axis_count > FEW_AXES ||
                                    count_rare(runtime->game.axes, runtime->axis_count) > 0};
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

/* The rare ones share at most one pick in RARE_PICKS, however many they are. */
static uint32_t pick(rp_input_generator *generator, const rp_control *controls, uint32_t count) {
    const uint32_t rare = count_rare(controls, count);
    if (rare == 0 || rare == count) {
        return rp_random_below(&generator->dice, count);
    }
    const uint32_t chances = RARE_PICKS * count / rare;
    const bool wants_rare = one_in(generator, chances);
    uint32_t picked = rp_random_below(&generator->dice, count);
    while (controls[picked].is_rare != wants_rare) {
        picked = rp_random_below(&generator->dice, count);
    }
    return picked;
}

/* Or some of many sticks would always be pushed, and overrule the other controls. */
static void change_axes(rp_input_generator *generator, rp_events *events) {
    static const uint8_t axis_uses[] = {0, 0, 0, 0, 0, 1, 2, 3};
    const rp_runtime *runtime = generator->runtime;
    rp_mood *mood = &generator->mood;
    for (uint32_t axis = 0; axis < runtime->axis_count; axis++) {
        if ((generator->pushed_axes >> axis & 1U) != 0) {
            add(events, (rp_event){.kind = RP_EVENT_AXIS, .index = axis});
        }
    }
    generator->pushed_axes = 0;
    mood->axis_uses = runtime->control_count > 0
                          ? axis_uses[rp_random_below(&generator->dice, RP_COUNT(axis_uses))]
                          : 3;
    for (size_t i = 0; i < RP_COUNT(mood->axes); i++) {
        mood->axes[i] = pick(generator, runtime->game.axes, runtime->axis_count);
    }
}

static void change_mood(rp_input_generator *generator, rp_events *events) {
    static const uint8_t paces[] = {1, 3, 3, 3, 6, 6, 12, 40};
    static const uint8_t long_holds[] = {0, 1, 3, 4};
    static const uint8_t mouse_uses[] = {0, 0, 1, 3};
    static const uint8_t habit_uses[] = {0, 0, 0, 0, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4};
    static const uint8_t text_uses[] = {0, 0, 0, 1, 1, 3};
    const rp_runtime *runtime = generator->runtime;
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
        set_add(&mood->favourites, pick(generator, runtime->game.controls, runtime->control_count));
    }
    if (runtime->game.takes_text != NULL) {
        mood->text_uses = text_uses[rp_random_below(dice, RP_COUNT(text_uses))];
    }
    if (generator->has_many_axes) {
        change_axes(generator, events);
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
    while (!set_has(&generator->mood.favourites, control)) {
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
    if (game->takes_wheel && one_in(generator, 4)) {
        const int32_t notches =
            one_in(generator, 4) ? rp_random_between(&generator->dice, 2, STRAY) : 1;
        add(events,
            (rp_event){.kind = RP_EVENT_WHEEL, .value = one_in(generator, 2) ? notches : -notches});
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

/* Mostly letters; also what tends to trouble a text field, in each length that UTF-8 has. */
static uint32_t some_character(rp_input_generator *generator) {
    static const uint32_t awkward[] = {' ',  '%',   '/',    '"',    '\\',
                                       0xE9, 0x416, 0x20AC, 0x65E5, 0x1F600};
    if (in_four(generator, 2)) {
        return 'a' + rp_random_below(&generator->dice, 26);
    }
    return in_four(generator, 3) ? (uint32_t)rp_random_between(&generator->dice, ' ', '~')
                                 : awkward[rp_random_below(&generator->dice, RP_COUNT(awkward))];
}

static void type_text(rp_input_generator *generator, rp_events *events) {
    uint32_t left =
        one_in(generator, STRAY) ? 1 + rp_random_below(&generator->dice, LONGEST_TEXT) : 1;
    for (; left > 0; left--) {
        add(events, (rp_event){.kind = RP_EVENT_TEXT, .value = some_character(generator)});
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

static void use_favourite_axis(rp_input_generator *generator, rp_events *events) {
    const uint32_t axis =
        generator->mood.axes[rp_random_below(&generator->dice, RP_COUNT(generator->mood.axes))];
    const int32_t level = rp_random_between(&generator->dice, RP_COORDINATE_MIN, RP_COORDINATE_MAX);
    add(events, (rp_event){.kind = RP_EVENT_AXIS,
                           .index = axis,
                           .value = one_in(generator, 3) ? 0 : level});
    generator->pushed_axes |= 1U << axis;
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
        change_mood(generator, events);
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
        } else if (generator->may_type && in_four(generator, generator->mood.text_uses)) {
            type_text(generator, events);
        } else if (generator->has_many_axes && in_four(generator, generator->mood.axis_uses)) {
            use_favourite_axis(generator, events);
        } else if (!generator->has_many_axes &&
                   one_in(generator, actions_to_an_axis(generator->runtime))) {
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
    generator->held_before = (rp_control_set){{0}};
    for (uint32_t axis = 0; axis < generator->runtime->axis_count; axis++) {
        generator->pushed_axes |= input->axes[axis] != 0 ? 1U << axis : 0;
    }
    for (uint32_t control = 0; control < generator->runtime->control_count; control++) {
        const uint32_t longest = one_in(generator, 2) ? LONGEST_HOLD : STRAY;
        const uint32_t ticks = 1 + rp_random_below(&generator->dice, longest);
        generator->hold_ticks[control] = (uint16_t)(rp_held(input, control) ? ticks : 0);
        if (rp_held(input, control)) {
            set_add(&generator->held_before, control);
        }
    }
}

void rp_input_generator_hand_back(rp_input_generator *generator, rp_events *events) {
    events->count = 0;
    for (uint32_t control = 0; control < generator->runtime->control_count; control++) {
        const bool was_held = set_has(&generator->held_before, control);
        if (was_held != (generator->hold_ticks[control] > 0)) {
            add_edge(events, was_held ? RP_EVENT_PRESS : RP_EVENT_RELEASE, control);
        }
        generator->hold_ticks[control] = 0;
    }
}
