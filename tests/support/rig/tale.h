/* Puts a bench at some point of the story. */
#pragma once

#include "rig/rig.h"

/* At home with that bank and no shortcut, on that night, with all aims before `place` done and
 * whatever they and the earlier nights had him buy. */
static inline rig *rig_open_night(uint8_t tonight, size_t place, int64_t bank) {
    rig *bench = rig_open((rig_setup){NULL, 1});
    story *tale = &bench->world->story;
    bench->world->wallet = wallet_opened(bank, 0);
    tale->night = tonight;
    tale->ending = tonight == NIGHT_FREE ? ENDING_PAID : ENDING_NONE;
    for (uint8_t each = 1; each <= tonight; each++) {
        for (size_t i = 0; i < (each < tonight ? MOST_AIMS : place); i++) {
            const aim *goal = &nights[each].aims[i];
            tale->done[i] = each == tonight ? goal->needed : 0;
            if (goal->deed == DEED_PURCHASE) {
                tale->owned[__builtin_ctz(goal->among)] = true;
            }
        }
    }
    rig_tap(bench, CONTROL_CONFIRM);
    rig_until(bench, "table.home.visit.phase == roaming");
    return bench;
}
