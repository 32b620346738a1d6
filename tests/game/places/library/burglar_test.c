/* Every heist can be done at every alert, by input alone and with the owls awake. */
#include "rig/burglar.h"
#include "rig/heists.h"

static const uint32_t vault_tools[LIBRARY_COUNT] = {PICKLOCK, GRAPPLE, LANTERN};

/* Gives the ticks, having checked that the game agrees about what was done. */
static uint32_t steal(heist_setup setup, int32_t book, bool clean) {
    rig *bench = heist_open(setup);
    library *job = rig_scene(bench, "library");
    job->stock.wanted = (int8_t)(book % BOOK_COUNT);
    const prize wanted = stock_prize(&job->stock, book);
    const uint64_t before = bench->session->ticks;
    const uint32_t ticks = burglar_steal(bench, wanted, clean);
    const story_record *figures = &bench->world->story.record;
    assert_int_equal(bench->session->ticks - before, ticks);
    assert_int_equal(bench->world->scene, ticks > 0 ? SCENE_home : SCENE_library);
    assert_int_equal(bench->session->input.held, 0);
    assert_int_equal(figures->heists, ticks > 0);
    assert_true(!clean || figures->clean_heists == figures->heists);
    assert_true(ticks == 0 || figures->takings >= story_book_price((uint8_t)setup.library, wanted));
    rig_close(bench);
    return ticks;
}

static void must_steal(heist_setup setup, int32_t book, bool clean) {
    if (steal(setup, book, clean) == 0) {
        fail_msg("%s: no %sway to book %c at alert %d", place_names[setup.library],
                 clean ? "clean " : "", MARK_FIRST_BOOK + book, setup.alert);
    }
}

enum { ALERTS = MOST_ALERT + 1 };

TEST(every_wanted_book_can_be_had_at_every_alert_with_no_tools_or_all) {
    const int32_t stride = (int32_t)short_or_long(67, 1);
    for (int32_t i = 0; i < 2 * LIBRARY_COUNT * ALERTS * BOOK_COUNT; i += stride) {
        const int32_t round = i / BOOK_COUNT;
        const heist_setup setup = {(place)(round / ALERTS % LIBRARY_COUNT), round % ALERTS,
                                   round < LIBRARY_COUNT * ALERTS ? 0 : ALL_TOOLS};
        must_steal(setup, i % BOOK_COUNT, false);
    }
}

TEST(every_rare_book_can_be_had_at_every_alert_with_its_one_tool_and_cleanly_with_all) {
    for (int32_t i = 0; i < LIBRARY_COUNT * ALERTS; i += (int32_t)short_or_long(6, 1)) {
        const place where = (place)(i / ALERTS);
        must_steal((heist_setup){where, i % ALERTS, vault_tools[where]}, RARE_BOOK, false);
        if (short_or_long(false, true)) {
            must_steal((heist_setup){where, i % ALERTS, ALL_TOOLS}, RARE_BOOK, true);
        }
    }
}

TEST(the_ledger_can_be_had_but_never_cleanly) {
    const heist_setup setup = {PLACE_TOWER, MOST_ALERT, ALL_TOOLS, .for_ledger = true};
    must_steal(setup, LEDGER, false);
    assert_int_equal(steal(setup, LEDGER, true), 0);
}

TEST(the_first_books_of_each_library_can_be_had_cleanly_at_every_alert) {
    for (int32_t i = 0; i < LIBRARY_COUNT * ALERTS; i++) {
        if (short_or_long(i % ALERTS == MOST_ALERT, true)) {
            must_steal((heist_setup){(place)(i / ALERTS), i % ALERTS}, i % 2, true);
        }
    }
}

TEST(he_plays_nothing_when_he_lacks_the_tool) {
    assert_int_equal(steal((heist_setup){PLACE_ABBEY, 0, GRAPPLE | LANTERN}, RARE_BOOK, false), 0);
}

/* Each heist finds the ladders where the last one left them, and every other starts at the door. */
TEST(he_can_empty_a_library_book_by_book) {
    const int32_t heists = (int32_t)short_or_long(1, BOOK_COUNT + 1);
    for (place where = 0; where < LIBRARY_COUNT; where++) {
        rig *bench = heist_open((heist_setup){where, 2, .seed = where});
        for (int32_t done = 0; done < heists; done++) {
            if (done % 2 == 0) {
                heist_stand(bench, where, MARK_STREET_DOOR);
            }
            assert_true(burglar_steal(bench, PRIZE_WANTED_BOOK, false) > 0);
            heist_enter(bench, where);
        }
        assert_int_equal(bench->world->story.record.heists, heists);
        rig_close(bench);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_wanted_book_can_be_had_at_every_alert_with_no_tools_or_all),
        cmocka_unit_test(
            every_rare_book_can_be_had_at_every_alert_with_its_one_tool_and_cleanly_with_all),
        cmocka_unit_test(the_ledger_can_be_had_but_never_cleanly),
        cmocka_unit_test(the_first_books_of_each_library_can_be_had_cleanly_at_every_alert),
        cmocka_unit_test(he_plays_nothing_when_he_lacks_the_tool),
        cmocka_unit_test(he_can_empty_a_library_book_by_book),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
