/* Short cuts for the tests of home and the libraries. */
#pragma once

#include "library/home.h"
#include "library/scene.h"
#include "rig/rig.h"

#include <string.h>

enum { TIMEOUT = 600 };

static inline bool is_in(const rig *bench, const char *name) {
    return strcmp(scene_names[bench->world->scene], name) == 0;
}

static inline visit *visit_of(const rig *bench) {
    return is_in(bench, "home") ? &((home *)rig_scene(bench, "home"))->visit
                                : &((library *)rig_scene(bench, "library"))->visit;
}

static inline void wait_until_roaming(rig *bench) {
    for (int32_t tick = 0; visit_of(bench)->phase != PHASE_ROAMING; tick++) {
        assert_true(tick < TIMEOUT);
        rig_run(bench, 1);
    }
}

/* Puts the thief on a mark, and presses the action key. */
static inline void use_mark(rig *bench, int32_t wanted) {
    visit_arrive(visit_of(bench), (uint8_t)wanted);
    rig_tap(bench, CONTROL_ACTION);
}

/* From home to a library, or back. */
static inline void take_tunnel(rig *bench, place where) {
    use_mark(bench, MARK_FIRST_TUNNEL + (int32_t)where);
    wait_until_roaming(bench);
}

static inline rig *break_into(place where, uint64_t seed, int64_t bank) {
    rig *bench = rig_open((rig_setup){"home", seed, bank});
    take_tunnel(bench, where);
    return bench;
}

static inline bool has_touched(const rig *bench, place where) {
    size_t key = 0;
    while (stored_keys[key] != library_keys[where]) {
        key++;
    }
    return bench->session->store.slots[key].touched;
}
