/* Any state that passes the field table and its invariant must be safe to play on and to draw. */
#include "rig/rig.h"
#include "salvo/presets.h"
#include "salvo/state.h"
#include "schema/value.h"

static void tamper(salvo *table, rp_random *dice) {
    uint8_t *const bytes[] = {
        &table->plan.width,
        &table->plan.height,
        &table->plan.counts[7],
        &table->phase,
        &table->phase,
        &table->fit,
        &table->focus,
        &table->held,
        &table->cursor.x,
        &table->scroll.y,
        &table->drag,
        &table->aimed.count,
        &table->rival,
        &table->own.ship_count,
        &table->own.latest.count,
        &table->plan.counts[0],
        &table->enemy.ship_count,
        &table->enemy.latest.count,
    };
    const salvo before = *table;
    uint8_t *chosen = bytes[rp_random_below(dice, COUNT(bytes))];
    const uint32_t bound = rp_random_below(dice, 4) == 0 ? LARGEST_SIDE + 1 : LONGEST_SHIP + 1;
    *chosen = (uint8_t)rp_random_below(dice, bound);
    rp_flaw flaw;
    if (!rp_value_check(&salvo_type, table, &flaw)) {
        *table = before;
    }
}

TEST(a_tampered_state_that_loads_stays_sound) {
    static const control controls[] = {CONTROL_ACTION, CONTROL_ACTION,  CONTROL_HINT,
                                       CONTROL_HINT,   CONTROL_CONFIRM, CONTROL_RIGHT,
                                       CONTROL_DOWN,   CONTROL_REMOVE};
    uint32_t phases = 0;
    for (uint64_t seed = 0; seed < short_or_long(14, 700); seed++) {
        rp_random dice = rp_random_seeded(seed, 0);
        rig *bench = rig_open((rig_setup){"salvo", seed, 0, seed % LANGUAGE_COUNT});
        salvo *table = rig_scene(bench, "salvo");
        table->plan = salvo_presets[seed % PRESET_COUNT].plan;
        for (int32_t tick = 0; tick < 400; tick++) {
            rig_tap(bench, controls[rp_random_below(&dice, COUNT(controls))]);
            tamper(table, &dice);
            rig_draw(bench);
            phases |= 1U << table->phase;
        }
        rig_next_demo(bench);
        rig_close(bench);
    }
    assert_int_equal(phases, (2 << SALVO_OVER) - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_tampered_state_that_loads_stays_sound)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
