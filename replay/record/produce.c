#include "record/produce.h"

#include "format/pictures.h"

static bool save_capture(void *produced, const char *name, const rp_run *run, rp_error *error) {
    const rp_path path = rp_capture_path(run->plan.folder, name);
    if (rp_exists(path.text) && !rp_is_picture(path.text)) {
        return RP_FAIL(error, RP_ENVIRONMENT, "%s: it is not a PNG, so it is not replaced",
                       path.text);
    }
    rp_strings_add(&((rp_produced *)produced)->paths, path.text);
    return rp_folder_make(rp_path_parent(path.text).text, error) &&
           rp_picture_save(path.text, &run->session->frame, error);
}

static void wind_up(rp_run *run, rp_produced *produced) {
    produced->demos = run->demos;
    produced->ticks = run->ticks;
    for (uint32_t number = 1; number <= run->demos - run->unplaced; number++) {
        rp_strings_add(&produced->paths, rp_run_demo_path(run->plan.folder, number).text);
    }
    rp_run_free(run);
}

bool rp_produce_from_script(rp_script *script, rp_run_plan plan, rp_produced *produced,
                            rp_error *error) {
    plan.params = script->params;
    rp_run *run = rp_run_new(script->runtime, &plan);
    rp_performance performance = {save_capture, produced};
    const bool done = rp_perform_script(run, script, &performance, error);
    rp_error later;
    if (!done && error->status == RP_DIVERGED && !rp_run_quit(run, &later)) {
        *error = later;
    }
    wind_up(run, produced);
    return done;
}

bool rp_produce_from_demo(const rp_demo *demo, uint32_t ticks, rp_run_plan plan,
                          rp_produced *produced, rp_error *error) {
    rp_run *run = rp_run_new(demo->runtime, &plan);
    const bool done = rp_perform_demo(run, demo, ticks, error) && rp_run_quit(run, error);
    wind_up(run, produced);
    return done;
}
