#!/usr/bin/env bash
# The command and the session calls give one verdict.
# shellcheck source=tests/fixtures/toy/toy.sh
source "$SOURCE/tests/fixtures/toy/toy.sh"

# all_say CODE FAULT DEMO [WORDS OF THE REPLAY]
all_say() {
    exits "$1" with "$2" verify "$3"
    TOY_LOOP=verify exits "$1" with "$2" "$3"
    TOY_LOOP=replay exits "$1" with "$2" "$3"
    [[ -z ${4:-} ]] || says "$4"
}

test_each_kind_of_divergence() {
    tell none traced --trace
    all_say 0 none traced
    all_say 1 rule traced 'player.bank expected 50, got 51'
    all_say 1 pixel traced 'pixels differ, from tick 700'
    all_say 1 note traced 'the sound differs, from tick 700'
    all_say 1 drift traced 'effects.unseen'
    all_say 1 save traced 'what the demo saves at its end'
}

test_a_game_that_dies_early_or_where_it_had_saved() {
    record_lines early '49 tap earn' '200 end'
    all_say 1 death early 'tick 49 (0:00.82): (outcome) expected playing, got died'
    printf '9 tap earn\n' >dies.txt
    exits 0 with death record dies.txt -o died
    all_say 1 none died '(outcome) expected died, got playing'
}

test_a_broken_range() {
    tell range broken
    all_say 1 range broken 'lives is 4, outside its range'
}

test_what_cannot_be_compared() {
    tell none plain
    TOY=$TOYS/toy_no_field all_say 3 none plain "this build has no 'player.steps'"
    TOY_VARIANT=new-control all_say 3 none plain "control 'earn'"
    unfinished cut
    all_say 4 none cut 'cut short'
}

run_tests "$@"
