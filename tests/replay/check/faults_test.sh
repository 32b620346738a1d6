#!/usr/bin/env bash
# Each planted fault is caught on its tick, with its field.
# shellcheck source=tests/fixtures/toy/toy.sh
source "$SOURCE/tests/fixtures/toy/toy.sh"

# verified FAULT CODE FILTER: a sound recording, verified by the faulty game.
verified() {
    [[ -d traced ]] || tell none traced --trace
    exits "$2" with "$1" verify traced --json - "${@:4}"
    holds ".demos | length == 1 and (.[0] | $3)"
}

# audited FAULT DISTURBANCE...: the faulty game's own recording fails under exactly these.
audited() {
    tell "$1" "$1"
    exits 1 with "$1" audit "$1"
    same "$(grep -o '\[[a-z-]*\]' out | tr -d '[]' | xargs)" "${*:2}"
    says "0 of 1 demos"
}

test_without_a_fault_everything_passes() {
    verified none 0 '.result == "ok" and .ticks == 1301 and .warnings == []'
    exits 0 "$TOY" audit traced
    says "1 of 1 demos came through"
    exits 0 "$TOY" fuzz -o fuzzed --seed 3 --ticks 3000
    exits 0 "$TOY" verify fuzzed
}

test_a_rule_off_by_one() {
    verified rule 1 '.result == "diverged" and .kind == "state" and .first_tick == 700 and
        .fields == [{path: "player.bank", expected: 50, actual: 51}]'
    says "tick 700 (0:11.67): player.bank expected 50, got 51"
    says "690 release left; 700 press earn; 700 release earn"
}

test_state_that_is_wrong_for_one_tick() {
    verified blip 1 '.first_tick == 700 and .fields == [{path: "luck", expected: 0, actual: 1}]'
}

test_one_wrong_pixel_for_one_tick() {
    verified pixel 1 '.kind == "frame" and .first_tick == 700 and .frames == [[700, 700]] and
        .fields == []'
    says "only pixels differ, from tick 700 (0:11.67), in 1 frame: 700"
}

test_a_palette_change() {
    verified palette 1 '.kind == "frame" and .first_tick == 700 and .frames == [[700, 709]]'
    says "in 10 frames: 700-709"
}

test_a_death_that_changes_no_field() {
    verified death 1 '.kind == "state" and .first_tick == 700 and
        .fields == [{path: "(outcome)", expected: "playing", actual: "died"}]'
}

test_a_wrong_save_after_right_ticks() {
    verified save 1 '.first_tick == 1300 and
        .fields == [{path: "stored.profile.bank", expected: 50, actual: 51}]'
}

test_effects_that_drift_unseen() {
    verified drift 1 '.kind == "frame" and .first_tick == 1200 and
        .fields == [{path: "effects.unseen", expected: 0, actual: 1}]'
    says "that frame itself matches"
}

test_a_crash() {
    verified crash 5 '.result == "crashed" and .first_tick == 700'
    says "tick 700 (0:11.67): the game crashed (Aborted)"
    verified draw-crash 5 '.result == "crashed" and .first_tick == 700'
    exits 5 with crash audit traced
    says "tick 700 (0:11.67): the game crashed"
}

test_a_game_that_exits_with_zero() {
    verified exit 5 '.result == "crashed" and .first_tick == 700'
}

test_a_hang() {
    verified hang 5 '.result == "crashed" and .first_tick == 700' --timeout 1
    says "tick 700 (0:11.67): the game hung"
}

test_a_clock_read() {
    verified clock 1 '.first_tick == 700 and [.fields[].path] == ["luck"]'
    audited clock replay repeat
    says "tick 700 (0:11.67): luck expected"
}

test_a_field_missing_from_its_table() {
    audited unlisted restore memory
    says "tick 709 (0:11.82): luck expected 1, got 0"
}

test_a_static_counter() {
    audited counter repeat
    says "tick 700 (0:11.67): luck expected 1, got 2"
}

test_a_static_that_every_session_of_a_process_agrees_on() {
    audited memo relay
    says "tick 709 (0:11.82): luck expected 1, got 0"
}

test_a_global_that_only_drawing_reads() {
    audited latch seeks
    # Seeking back to any tick before 700 shows it.
    (($(grep -oP 'only pixels differ, from tick \K[0-9]+' out) < 700)) || fail "$(cat out)"
}

test_a_read_past_the_end_of_a_list() {
    audited list-tail memory
    says "tick 700 (0:11.67): luck expected 0, got 165"
}

test_an_uninitialised_local() {
    tell stack stack
    # ASan may keep locals off the stack. Whether the plain replay differs too is down to chance.
    ASAN_OPTIONS=detect_stack_use_after_return=0 exits 1 with stack audit stack
    grep -A2 -F '[memory]' out >memory
    says "tick 700 (0:11.67): luck expected 0, got 165" memory
    says_not "[repeat]"
}

test_a_read_of_scratch_memory() {
    audited scratch memory
    says "from tick 700 (0:11.67)"
}

test_an_unpainted_pixel() {
    audited unpainted restore memory
    says "from tick 700 (0:11.67)"
    says "1 pixel changed, within 1x1 at 0,0"
}

test_a_draw_that_writes_state() {
    audited draw-state no-draw two-draws
    says "tick 700 (0:11.67): luck expected 1, got 0"
    says "tick 700 (0:11.67): luck expected 1, got 2"
}

test_a_draw_that_writes_effects() {
    audited draw-effects two-draws
    says "only pixels differ, from tick 700 (0:11.67)"
}

test_a_cosmetic_draw_that_leaks_into_the_rules() {
    audited cosmetic cosmetic
    says "tick 700 (0:11.67): luck expected"
}

test_a_value_out_of_range() {
    audited range invariants
    says "tick 700 (0:11.67): lives expected 0 to 3, got 4"
}

test_verify_checks_ranges_and_invariants_at_keyframes() {
    tell range range
    exits 1 with range verify range --json -
    holds '.demos[0] | .kind == "state" and .first_tick == 1200 and
        .fields == [{path: "lives", expected: "0 to 3", actual: "4"}]'
    tell invariant invariant
    exits 1 with invariant verify invariant --state-only
    says "every shift has one payslip"
}

test_an_uninitialised_block_from_the_heap() {
    # ASan has an allocator of its own, which fills each block alike.
    [[ ${SANITIZED:-0} == 0 ]] || return 0
    tell heap heap
    exits 1 with heap audit heap
    grep -A2 -F '[memory]' out >memory
    says "tick 700 (0:11.67): luck expected 0, got 165" memory
}

test_a_broken_invariant() {
    audited invariant invariants
    says "a check fails on tick 700 (0:11.67)"
    says "every shift has one payslip"
}

test_audit_finds_nothing_to_pass() {
    mkdir empty
    exits 3 "$TOY" audit empty
    mkdir new
    story >new/script.txt
    exits 3 "$TOY" audit new
    unfinished cut
    exits 4 "$TOY" audit cut
}

run_tests "$@"
