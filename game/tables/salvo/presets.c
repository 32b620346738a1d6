#include "salvo/presets.h"

#include <string.h>

const preset salvo_presets[PRESET_COUNT] = {
    {{{"Skirmish", "Стычка"}}, {6, 6, {0, 2, 1}}},
    [CLASSIC_PRESET] = {{{"Classic", "Классика"}}, {10, 10, {0, 1, 2, 1, 1}}},
    {{{"Flotilla", "Флотилия"}}, {10, 10, {4, 3, 2, 1}}},
    {{{"Squadron", "Эскадра"}}, {16, 16, {0, 2, 3, 2, 2, 1}}},
    {{{"Strait", "Пролив"}}, {30, 8, {0, 2, 3, 2, 1, 1}}},
    {{{"Armada", "Армада"}}, {32, 32, {0, 0, 5, 6, 5, 4, 2, 2}}},
    {{{"Ocean", "Океан"}}, {64, 64, {0, 0, 0, 12, 16, 16, 10, 10}}},
};

int32_t salvo_preset_of(const scenario *plan) {
    for (int32_t i = 0; i < PRESET_COUNT; i++) {
        if (memcmp(plan, &salvo_presets[i].plan, sizeof *plan) == 0) {
            return i;
        }
    }
    return NO_PRESET;
}
