#include "check/monkey.h"

#include "core/memory.h"

enum { LONGEST_MOOD = 600, LONGEST_HOLD = 90, LARGEST_BURST = 12, STRAY = 8, RARELY = 40 };

rp_monkey rp_monkey_new(const rp_runtime *runtime, uint64_t seed, uint32_t fixed_settings) {
    return (rp_monkey){runtime, rp_random_named(seed, "monkey"), fixed_settings};
}

static bool one_in(rp_monkey *monkey, uint32_t chances) {
    return rp_random_below(&monkey->dice, chances) == 0;
}

static void add(rp_events *events, rp_event event) {
    events->items[events->count++] = event;
}

static void add_edge(rp_events *events, rp_event_kind kind, uint32_t control) {
    add(events, (rp_event){.kind = kind, .index = control});
}

static void change_mood(rp_monkey *monkey) {
    static const uint8_t paces[] = {1, 3, 6, 6, 12, 12, 25, 120};
    monkey->mood_ticks = 1 + rp_random_below(&monkey->dice, LONGEST_MOOD);
    monkey->pace = paces[rp_random_below(&monkey->dice, RP_COUNT(paces))];
    monkey->favourites = 0;
    for (uint32_t control = 0; control < monkey->runtime->control_count; control++) {
        monkey->favourites |= (uint64_t)one_in(monkey, 3) << control;
    }
}

static void use_control(rp_monkey *monkey, rp_events *events) {
    const uint32_t count = monkey->runtime->control_count;
    uint32_t control = rp_random_below(&monkey->dice, count);
    for (uint32_t tries = 0; tries < count && (monkey->favourites >> control & 1U) == 0; tries++) {
        control = rp_random_below(&monkey->dice, count);
    }
    if (count == 0 || monkey->hold_ticks[control] > 0) {
        return;
    }
    add_edge(events, RP_EVENT_PRESS, control);
    const uint32_t longest = one_in(monkey, 3) ? LONGEST_HOLD : STRAY;
    monkey->hold_ticks[control] = (uint16_t)rp_random_below(&monkey->dice, longest);
    if (monkey->hold_ticks[control] == 0) {
        add_edge(events, RP_EVENT_RELEASE, control);
    }
}

static void use_mouse(rp_monkey *monkey, rp_events *events) {
    const rp_game *game = &monkey->runtime->game;
    const int32_t button = rp_names_find(monkey->runtime->control_names, "pointer");
    if (game->captures_mouse != NULL && one_in(monkey, 4)) {
        const int32_t turn = rp_random_between(&monkey->dice, -game->width / 4, game->width / 4);
        add(events, (rp_event){.kind = RP_EVENT_MOVE, .x = turn, .y = turn / STRAY});
    }
    if (button < 0) {
        return;
    }
    if (!one_in(monkey, 4)) {
        monkey->x = rp_random_between(&monkey->dice, -STRAY, game->width + STRAY);
        monkey->y = rp_random_between(&monkey->dice, -STRAY, game->height + STRAY);
        add(events, (rp_event){.kind = RP_EVENT_POINT, .x = monkey->x, .y = monkey->y});
    }
    if (!one_in(monkey, 4) && monkey->hold_ticks[button] == 0) {
        add_edge(events, RP_EVENT_PRESS, (uint32_t)button);
        add_edge(events, RP_EVENT_RELEASE, (uint32_t)button);
    }
}

static void use_axis(rp_monkey *monkey, rp_events *events) {
    const uint32_t axis = rp_random_below(&monkey->dice, monkey->runtime->axis_count);
    const int32_t level = rp_random_between(&monkey->dice, RP_COORDINATE_MIN, RP_COORDINATE_MAX);
    if (monkey->runtime->axis_count > 0) {
        add(events,
            (rp_event){.kind = RP_EVENT_AXIS, .index = axis, .value = level % 3 == 0 ? level : 0});
    }
}

static void change_setting(rp_monkey *monkey, rp_events *events) {
    const uint32_t index = rp_random_below(&monkey->dice, monkey->runtime->setting_count);
    if (monkey->runtime->setting_count == 0 || (monkey->fixed_settings >> index & 1U) != 0) {
        return;
    }
    const rp_setting *setting = &monkey->runtime->game.settings[index];
    int64_t value = one_in(monkey, 2) ? setting->min : setting->max;
    if (setting->kind == RP_SETTING_CHOICE) {
        value = rp_random_below(&monkey->dice, rp_names_count(setting->choices));
    } else if (setting->kind == RP_SETTING_DATE) {
        value = rp_random_between(&monkey->dice, 20000101, 20000128);
    }
    if (!setting->shortcut) {
        add(events, (rp_event){.kind = RP_EVENT_SET, .index = index, .value = value});
    }
}

void rp_monkey_play(rp_monkey *monkey, rp_events *events) {
    events->count = 0;
    if (monkey->mood_ticks == 0) {
        change_mood(monkey);
    }
    monkey->mood_ticks--;
    for (uint32_t control = 0; control < monkey->runtime->control_count; control++) {
        if (monkey->hold_ticks[control] > 0 && --monkey->hold_ticks[control] == 0) {
            add_edge(events, RP_EVENT_RELEASE, control);
        }
    }
    uint32_t actions = one_in(monkey, monkey->pace);
    if (actions > 0 && one_in(monkey, RARELY)) {
        actions += rp_random_below(&monkey->dice, LARGEST_BURST);
    }
    for (; actions > 0; actions--) {
        if (one_in(monkey, RARELY)) {
            change_setting(monkey, events);
        } else if (one_in(monkey, RARELY / 2)) {
            use_axis(monkey, events);
        } else if (one_in(monkey, 3)) {
            use_mouse(monkey, events);
        } else {
            use_control(monkey, events);
        }
    }
}
