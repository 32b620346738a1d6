/* The three regulars, and the contract that each offers on a day. */
#pragma once

#include "contracts/journal.h"
#include "scene/scene.h"

extern const phrase regular_titles[REGULAR_COUNT];

/* A function of its arguments alone, which is never for the `barred` set of furniture. It needs 0
 * matches if no listed scene suits the regular. */
contract contract_offered(const scene *const *scenes, uint64_t luck, uint32_t date, regular who,
                          uint32_t barred);

/* What it asks for, in its scene's words: "Win five spins at roulette". */
line contract_wording(const contract *terms, const view *seen);

/* What is left of it: "Win three more spins at roulette". */
line contract_remainder(const contract *terms, const view *seen);

/* "2/5" */
line contract_progress(const contract *terms);
