#include "rig/rig.h"

#include "base/memory.h"
#include "drivers/drivers.h"
#include "format/pictures.h"
#include "format/script_line.h"
#include "game/game.h"
#include "platform/platform.h"
#include "sim/condition.h"

#include <string.h>

static void must(bool done, const rp_error *error) {
    if (!done) {
        fail_msg("%s", error->message);
    }
}

const rp_runtime *rig_runtime(void) {
    static rp_runtime *runtime;
    if (runtime != NULL) {
        return runtime;
    }
    rp_error error;
    runtime = rp_runtime_new(&night_owl, &error);
    must(runtime != NULL, &error);
    rp_buffer file = {0};
    for (uint32_t pack = 0; pack < SCENE_COUNT; pack++) {
        const rp_path path = rp_path_join(BUILD_FOLDER "/share/nightowl", scene_names[pack]);
        must(
            rp_file_load(path.text, RP_LINKS_FOLLOWED, RP_LIMIT_PACK_SIZE, "pack", &file, &error) &&
                rp_runtime_load_pack(runtime, pack, rp_span_of(&file), &error),
            &error);
    }
    rp_buffer_free(&file);
    return runtime;
}

static void begin_demo(rig *bench) {
    rp_error error;
    must(rp_run_begin(bench->run, &error), &error);
    bench->session = bench->run->session;
    bench->world = bench->session->state;
}

static void start(rig *bench, rp_start_params params, const char *scene_name,
                  const rp_saves *saves) {
    rp_error error;
    must(scene_name == NULL ||
             rp_start_params_set(&params, rig_runtime(), "scene", scene_name, &error),
         &error);
    bench->run = rp_run_new(rig_runtime(), &(rp_run_plan){params, saves, .undrawn = true});
    begin_demo(bench);
}

rig *rig_open(rig_setup setup) {
    rp_error error;
    rig *bench = rp_allocate(1, sizeof *bench);
    rp_start_params params = rp_start_params_new(rig_runtime(), setup.seed);
    params.settings[SETTING_LANGUAGE] = setup.language;
    params.missing_packs = setup.without_art ? UINT64_MAX : 0;
    must(setup.scene == NULL || rp_start_params_set(&params, rig_runtime(), "bank",
                                                    line_number(setup.bank).text, &error),
         &error);
    start(bench, params, setup.scene, NULL);
    return bench;
}

void rig_close(rig *bench) {
    rp_run_free(bench->run);
    free(bench);
}

void *rig_scene(const rig *bench, const char *name) {
    assert_string_equal(scene_names[bench->world->scene], name);
    return &bench->world->table;
}

int64_t rig_label(const char *text) {
    int64_t value = 0;
    assert_true(rp_label_parse(text, &value));
    return value;
}

void rig_event(rig *bench, rp_event event) {
    rp_error error;
    must(rp_events_add(&bench->events, event, &error), &error);
}

void rig_press(rig *bench, control pressed) {
    rig_event(bench, (rp_event){.kind = RP_EVENT_PRESS, .index = pressed});
}

void rig_release(rig *bench, control released) {
    rig_event(bench, (rp_event){.kind = RP_EVENT_RELEASE, .index = released});
}

void rig_tap(rig *bench, control tapped) {
    rig_press(bench, tapped);
    rig_release(bench, tapped);
    rig_run(bench, 1);
}

void rig_click(rig *bench, point at) {
    rig_event(bench, (rp_event){.kind = RP_EVENT_POINT, .x = at.x, .y = at.y});
    rig_tap(bench, CONTROL_POINTER);
}

rp_outcome rig_run(rig *bench, uint32_t ticks) {
    rp_session *session = bench->session;
    for (; ticks > 0 && session->outcome == RP_PLAYING; ticks--) {
        rp_error error;
        rp_flaw flaw;
        for (uint32_t i = 0; bench->script != NULL && i < bench->events.count; i++) {
            fputs(rp_event_line(rig_runtime(), bench->run->ticks, &bench->events.items[i]).text,
                  bench->script);
        }
        must(rp_run_step(bench->run, &bench->events, &error) &&
                 (rp_session_check(session, &flaw) || rp_flaw_report(&flaw, RP_DIVERGED, &error)),
             &error);
        bench->events.count = 0;
    }
    return session->outcome;
}

bool rig_holds(const rig *bench, const char *condition) {
    static rp_condition parsed;
    rp_error error;
    rp_path text = rp_path_format("%s", condition);
    char *words[RP_MOST_CONDITION_WORDS];
    uint32_t count = 0;
    for (char *word = strtok(text.text, " "); word != NULL; word = strtok(NULL, " ")) {
        words[count++] = word;
    }
    must(rp_condition_parse(rig_runtime(), words, count, &parsed, &error), &error);
    return rp_condition_holds(&parsed, bench->session);
}

void rig_until(rig *bench, const char *condition) {
    for (uint32_t tick = 0; !rig_holds(bench, condition); tick++) {
        if (tick == 60 * TICKS_A_SECOND || rig_run(bench, 1) != RP_PLAYING) {
            fail_msg("\"%s\" did not come true, in %s", condition,
                     scene_names[bench->world->scene]);
        }
    }
}

void rig_script_line(const rig *bench, const char *words) {
    if (bench->script != NULL) {
        fprintf(bench->script, "%u %s\n", bench->run->ticks - 1, words);
    }
}

void rig_play_at_random(rig *bench, rp_random *dice) {
    const uint32_t roll = rp_random_below(dice, 24);
    const control chosen = (control)rp_random_below(dice, roll % 2 == 0 ? CONTROL_COUNT : 8);
    const int32_t x = rp_random_between(dice, 0, SCREEN_WIDTH - 1);
    const int32_t y = rp_random_between(dice, BAR_HEIGHT, SCREEN_HEIGHT - 1);
    if (roll == 0) {
        rig_click(bench, (point){x, y});
    } else if (roll < 3 && chosen != CONTROL_CANCEL) {
        rig_press(bench, chosen);
    } else if (roll < 12) {
        rig_release(bench, chosen);
    }
    rig_run(bench, 1);
}

void rig_next_demo(rig *bench) {
    rp_error error;
    must(rp_run_quit(bench->run, &error), &error);
    begin_demo(bench);
}

void rig_next_demo_in(rig *bench, const char *scene_name) {
    rig_next_demo(bench);
    rp_run *last = bench->run;
    start(bench, last->plan.params, scene_name, &last->saves);
    rp_run_free(last);
}

const rp_image *rig_spectate(rp_session *session) {
    static _Alignas(RP_SCRATCH_ALIGNMENT) uint8_t scratch[SCRATCH_SIZE];
    const rp_image *picture = rp_session_draw(session);
    const rp_frame frame = {SCREEN_WIDTH, SCREEN_HEIGHT, session->frame.pixels,
                            session->frame.palette, .scratch = scratch};
    night_owl.spectate(&frame, session->state, session->effects, session->packs);
    return picture;
}

void rig_shot(rig *bench, const char *path) {
    rp_error error;
    must(rp_picture_save(path, rp_session_draw(bench->session), &error), &error);
}
