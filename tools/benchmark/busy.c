/* Busy random play: the input generator of `fuzz`, never at rest, in each 2D scene in turn. */
#include "benchmark/probes.h"
#include "game/world.h"
#include "record/run.h"
#include "search/input_generator.h"

enum { TICKS_A_SCENE = 3600, LONGEST_VISIT = 900, MOST_VISITS = 24 };
enum { TICKS_AN_ACTION = 3, BANK = 100000 };

/* Plays until the scene is left, and adds to `ticks`. */
static bool visit(const rp_runtime *runtime, uint8_t which, uint32_t seed, const char *folder,
                  uint32_t *ticks, rp_error *error) {
    rp_run_plan plan = {rp_start_params_new(runtime, seed), .folder = folder};
    plan.params.settings[SETTING_SCENE] = which;
    plan.params.settings[SETTING_BANK] = BANK;
    plan.params.given = 1U << SETTING_SCENE | 1U << SETTING_BANK;
    rp_run *run = rp_run_new(runtime, &plan);
    rp_input_generator player = rp_input_generator_new(runtime, seed, 0);
    bool recorded = rp_folder_make(folder, error);
    for (bool stays = true; recorded && stays;) {
        player.mood.pace = TICKS_AN_ACTION;
        rp_input_generator_play(&player, &run->next);
        recorded = rp_run_step(run, &run->next, error);
        stays = recorded && run->ticks < LONGEST_VISIT && run->session->outcome == RP_PLAYING &&
                ((const world *)run->session->state)->scene == which;
    }
    *ticks += run->ticks;
    recorded = recorded && rp_run_quit(run, error);
    rp_run_free(run);
    return recorded;
}

bool record_busy(rp_runtime *runtime, char *const *operands, rp_error *error) {
    for (uint8_t which = 0; scene_names[which] != NULL; which++) {
        const bool is_flat = which != SCENE_street && which != SCENE_hall;
        for (uint32_t seed = 1, ticks = 0; is_flat && ticks < TICKS_A_SCENE && seed <= MOST_VISITS;
             seed++) {
            const rp_path folder =
                rp_path_format("%s/%s-%u", operands[0], scene_names[which], seed);
            if (!visit(runtime, which, seed, folder.text, &ticks, error)) {
                return false;
            }
        }
    }
    return true;
}
