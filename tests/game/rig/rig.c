#include "rig/rig.h"

#include "core/memory.h"
#include "demo/pictures.h"
#include "game/game.h"
#include "game/picture.h"
#include "os/file.h"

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

static void start(rig *bench) {
    rp_error error;
    bench->session =
        rp_session_new(rig_runtime(), &bench->opening, (rp_store_source){&bench->saves});
    bench->world = bench->session->state;
    must(rp_session_start(bench->session, bench->opening.seed, &error), &error);
}

rig *rig_open(rig_setup setup) {
    rig *bench = rp_allocate(1, sizeof *bench);
    rp_saves_clear(&bench->saves, rig_runtime());
    bench->opening = rp_opening_new(rig_runtime(), setup.seed);
    bench->opening.settings[SETTING_LANGUAGE] = setup.language;
    bench->opening.missing_packs = setup.without_art ? UINT64_MAX : 0;
    if (setup.scene != NULL) {
        rp_error error;
        must(rp_opening_set(&bench->opening, rig_runtime(), "scene", setup.scene, &error) &&
                 rp_opening_set(&bench->opening, rig_runtime(), "bank",
                                line_number(setup.bank).text, &error),
             &error);
    }
    start(bench);
    return bench;
}

void rig_close(rig *bench) {
    rp_session_free(bench->session);
    rp_saves_free(&bench->saves);
    free(bench);
}

void *rig_scene(const rig *bench, const char *name) {
    assert_string_equal(scene_names[bench->world->scene], name);
    return &bench->world->table;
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
        must(rp_session_step(session, bench->events.items, bench->events.count, &error) &&
                 (rp_session_check(session, &flaw) || rp_flaw_report(&flaw, RP_DIVERGED, &error)),
             &error);
        bench->events.count = 0;
    }
    return session->outcome;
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
    must(rp_session_finish(bench->session, &error) &&
             rp_store_commit(&bench->session->store, &bench->saves, &error),
         &error);
    rp_input_restate(&bench->session->input, &bench->events);
    memcpy(bench->opening.settings, bench->session->input.settings, sizeof bench->opening.settings);
    bench->opening.given = 0;
    rp_opening_reseed(&bench->opening, rp_seed_derive(bench->opening.seed, "next"));
    rp_session_free(bench->session);
    start(bench);
}

const rp_image *rig_draw(rig *bench) {
    rp_session *session = bench->session;
    assert_true(session->ticks > 0); /* there is no frame before the first tick */
    canvas screen = {.pixels = session->frame.pixels, .clip = WHOLE_SCREEN};
    memcpy(session->frame.palette, palette_colours, sizeof palette_colours);
    world_paint(&screen, bench->world, session->effects, session->packs);
    if (screen.misfit != NULL) {
        rig_shot(bench, "misfit.png");
        fail_msg("%s in %s (%s), at tick %u: see misfit.png", screen.misfit,
                 scene_names[bench->world->scene], language_names[bench->world->language],
                 session->ticks - 1);
    }
    return &session->frame;
}

void rig_shot(rig *bench, const char *path) {
    rp_error error;
    must(rp_picture_save(path, rp_session_draw(bench->session), &error), &error);
}
