#!/usr/bin/env bash
# Cutting a demo down with shrink.
# shellcheck source=tests/fixtures/toy/toy.sh
source "$SOURCE/tests/fixtures/toy/toy.sh"

test_three_inputs_among_ten_thousand() {
    awk 'BEGIN {
        split("left right earn adopt open", noise)
        for (tick = 0; tick < 5000; tick++) {
            dice = (dice * 75 + 74) % 65537
            print tick, "tap", tick == 1234 ? "red" : tick == 3001 ? "green" : \
                tick == 4994 ? "blue" : noise[dice % 5 + 1]
        }
    }' >long.txt
    exits 5 with lock record long.txt -o long
    exits 0 with lock shrink long -o small
    says "3 of 10000 events, in 8 ticks"
    same "$(events small/0001)" "press red press green press blue mark"
    exits 5 with lock verify small
    exits 5 with lock record small/0001/inputs.txt -o again
    says "tick 7 (0:00.12): the game crashed"
}

test_a_crash_in_drawing() {
    tell none plain
    exits 0 with draw-crash shrink plain -o small
    same "$(events small/0001)" "press earn"
    exits 5 with draw-crash verify small
}

test_a_hang() {
    record_lines plain '0 press earn' '0 press left'
    exits 0 with hang shrink plain -o small --timeout 1
    says "tick 0 (0:00.00): the game hung"
    same "$(events small/0001)" "press earn"
}

test_a_broken_invariant() {
    tell none plain
    exits 0 with invariant shrink plain -o small
    says "tick 0 (0:00.00): the value breaks its invariant: every shift has one payslip"
    same "$(events small/0001)" "press earn"
    exits 1 with invariant audit small
}

test_until() {
    record_lines plain '5 tap earn' '9 tap left' '50 tap earn' '60 tap open' '70 tap earn' '99 end'
    exits 0 "$TOY" shrink plain -o small --until 'player.bank >= 100'
    same "$(events small/0001)" "press earn release earn press earn"
    exits 0 "$TOY" verify small
    exits 0 "$TOY" state small --tick "$(("$("$TOY" info small --json | jq .ticks)" - 1))"
    holds '.player.bank == 100'
}

test_there_must_be_something_to_keep() {
    tell none plain
    exits 3 "$TOY" shrink plain -o small
    says "name a goal with --until"
    exits 3 "$TOY" shrink plain -o small --until 'player.bank > 50'
    exits 2 "$TOY" shrink plain -o small --until 'player.bnak > 50'
    test ! -e small
}

run_tests "$@"
