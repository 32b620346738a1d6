#include "viewer/takeover.h"

#include "platform/platform.h"
#include "sim/save.h"

rp_takeover *rp_takeover_new(rp_guard guard, const rp_demo *demo, const char *folder,
                             rp_error *error) {
    rp_takeover *takeover = rp_allocate(1, sizeof *takeover);
    takeover->guard = guard;
    if (rp_log_open(&takeover->log, &demo->head, error) && rp_folder_make_private(folder, error)) {
        takeover->profile = rp_profile_open(guard.runtime, folder, error);
    }
    rp_profile *profile = takeover->profile;
    if (profile == NULL) {
        free(takeover);
        return NULL;
    }
    rp_saves_copy(&profile->saves, &demo->saves);
    for (uint32_t key = 0; key < guard.runtime->key_count; key++) {
        if (profile->saves.files[key].size == 0) {
            rp_save_encode_absent(&profile->saves.files[key]);
        }
    }
    profile->head = demo->manifest.parent;
    takeover->live = rp_live_new(profile, &demo->head.params);
    return takeover;
}

void rp_takeover_free(rp_takeover *takeover) {
    if (takeover != NULL) {
        rp_live_free(takeover->live);
        rp_profile_close(takeover->profile);
        free(takeover);
    }
}

/* It steps the run and not the live play, in which each of the reporter's marks would make a zip.
 */
static bool run_to_goal(void *context, rp_error *error) {
    rp_takeover *takeover = context;
    rp_run *run = takeover->live->run;
    while (run->ticks < takeover->goal) {
        if (run->session != NULL && run->session->outcome != RP_PLAYING) {
            return RP_FAIL(error, RP_DIVERGED,
                           "the game now ends this demo on tick %u; take over before that",
                           run->ticks - 1);
        }
        if (!rp_log_read(&takeover->log, run->ticks, &takeover->events, error) ||
            !rp_run_step(run, &takeover->events, error)) {
            return false;
        }
    }
    return true;
}

bool rp_takeover_advance(rp_takeover *takeover, uint32_t ticks, rp_error *error) {
    takeover->goal = ticks;
    return rp_guard_run(takeover->guard, run_to_goal, takeover, error);
}
