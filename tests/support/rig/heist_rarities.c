#include "rig/heist_rarities.h"

#include "rig/heists.h"

static void look_from(rig *bench, place where, uint8_t on_mark, void (*look)(rig *bench)) {
    library *job = rig_scene(bench, "library");
    heist_stand(bench, where, on_mark);
    job->owl_count = 0;
    if (on_mark == MARK_RING || on_mark == MARK_ATTIC_RING) {
        job->visit.thief.y += 2 * FINE_TILE;
    }
    look(bench);
}

/* Each is used, and looked at before and after. */
static void visit_routes(rig *bench, void (*look)(rig *bench)) {
    const library *job = rig_scene(bench, "library");
    const place entered = job->visit.place;
    const uint8_t marks[] = {MARK_RING, MARK_SHORT_CUT,
                             entered == PLACE_MANOR ? MARK_ATTIC_RING : MARK_VAULT_DOOR};
    for (size_t i = 0; i < COUNT(marks); i++) {
        for (int32_t pass = 0; pass < 2; pass++) {
            look_from(bench, entered, marks[i], look);
            do {
                rig_tap(bench, CONTROL_ACTION);
                rig_run(bench, TICKS_A_SECOND);
                look(bench);
            } while (library_use(job).kind == USE_INNER_DOOR &&
                     library_use(job).which == MARK_ATTIC_RING);
        }
    }
}

static void visit_sale(rig *bench, place where, int32_t book, void (*look)(rig *bench)) {
    look_from(bench, where, (uint8_t)(MARK_FIRST_BOOK + book), look);
    rig_tap(bench, CONTROL_ACTION);
    look(bench);
    heist_stand(bench, library_of(where), (uint8_t)(MARK_FIRST_TUNNEL + library_of(where)));
    rig_tap(bench, CONTROL_ACTION);
    while (bench->world->scene == SCENE_library) {
        look(bench);
    }
    bench->world->story.deliveries++;
    heist_enter(bench, library_of(where));
}

void heist_rarities_visit(void (*look)(rig *bench)) {
    for (uint32_t i = 0; i < 2 * LIBRARY_COUNT; i++) {
        rig *bench = heist_open((heist_setup){i / 2, (int32_t)i % MOST_ALERT, i % 2 * ALL_TOOLS});
        visit_routes(bench, look);
        rig_close(bench);
    }
    rig *bench = heist_open((heist_setup){PLACE_TOWER, .tools = ALL_TOOLS, .for_ledger = true});
    look_from(bench, PLACE_HIDDEN_ROOM, MARK_STACKS_DOOR, look);
    visit_sale(bench, PLACE_STACKS, LEDGER, look);
    look_from(bench, PLACE_HIDDEN_ROOM, MARK_STACKS_DOOR, look);
    look_from(bench, PLACE_STACKS, MARK_STACKS_DOOR, look);
    look_from(bench, PLACE_STACKS, MARK_STACKS_GATE, look);
    look_from(bench, PLACE_STACKS, MARK_FIRST_BOOK + LEDGER, look);
    heist_stand(bench, PLACE_STACKS, MARK_STACKS_DOOR);
    ((library *)rig_scene(bench, "library"))->visit.thief.x += ROOM_WIDTH * FINE;
    look(bench);
    visit_sale(bench, PLACE_HIDDEN_ROOM, RARE_BOOK, look);
    ((library *)rig_scene(bench, "library"))->cried = true;
    visit_sale(bench, PLACE_HIDDEN_ROOM, RARE_BOOK, look);
    rig_close(bench);
    bench = heist_open((heist_setup){PLACE_ABBEY, .tools = LANTERN});
    const library *job = rig_scene(bench, "library");
    visit_sale(bench, PLACE_ABBEY, (job->stock.wanted + 1) % BOOK_COUNT, look);
    rig_close(bench);
    for (place where = PLACE_CRYPT; where < PLACE_STACKS; where++) {
        bench = heist_open((heist_setup){library_of(where)});
        look_from(bench, where, MARK_VAULT_DOOR, look);
        look_from(bench, where, MARK_FIRST_BOOK + RARE_BOOK, look);
        heist_stand(bench, where, MARK_NOISE);
        look(bench);
        rig_close(bench);
    }
}
