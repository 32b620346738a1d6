#include "rig/heists.h"

#include "library/home.h"

library *heist_enter(rig *bench, place where) {
    visit_arrive(&((home *)rig_scene(bench, "home"))->visit, (uint8_t)(MARK_FIRST_TUNNEL + where));
    rig_tap(bench, CONTROL_ACTION);
    for (int32_t tick = 0; bench->world->scene == SCENE_home; tick++) {
        assert_true(tick < TICKS_A_SECOND);
        rig_run(bench, 1);
    }
    return rig_scene(bench, "library");
}

rig *heist_open(heist_setup setup) {
    rig *bench = rig_open((rig_setup){"home", setup.seed, 0, setup.language});
    story *tale = &bench->world->story;
    tale->night = (uint8_t)(setup.for_ledger ? LAST_NIGHT : setup.alert + 1);
    for (size_t tool = 0; tool < TOOL_COUNT; tool++) {
        tale->owned[tool] = (setup.tools >> tool & 1) != 0;
    }
    const aim *aims = nights[tale->night].aims;
    for (size_t i = 0; setup.for_ledger && aims[i].deed != DEED_LEDGER; i++) {
        tale->done[i] = aims[i].needed;
    }
    heist_enter(bench, setup.library);
    return bench;
}

void heist_stand(rig *bench, place where, uint8_t on_mark) {
    library *job = rig_scene(bench, "library");
    job->visit.place = (uint8_t)where;
    job->owl_count = owls_roost(job->owls, where, job->kit.alert);
    visit_arrive(&job->visit, on_mark);
}
