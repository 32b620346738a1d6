#!/usr/bin/env bash
# What bless changes, says and refuses, and diff.
# shellcheck source=tests/fixtures/toy/toy.sh
source "$SOURCE/tests/fixtures/toy/toy.sh"

paid_case() {
    golden case '5 tap earn' '5 capture paid' '5 expect player.bank >= 50' '7 tap save' '9 end'
}

# Names, contents, inodes and times.
identity() {
    fingerprint "$1"
    find "$1" -type f -printf '%p %i %T@\n' | sort
}

test_a_new_case_and_then_an_unchanged_one() {
    paid_case
    says "blessed      case: it is new"
    same "$(cd case && echo ./* captures/*)" "./0001 ./0002 ./blessed.txt ./captures ./moments.txt ./script.txt captures/paid.png"
    test -f case/0001/trace.bin
    local before
    before=$(identity case)
    exits 0 "$TOY" bless case
    says "unchanged    case: nothing changed"
    same "$(identity case)" "$before"
}

test_it_tells_pixels_from_state() {
    paid_case
    exits 0 with pixel bless case
    says "case: pixels changed from tick 5 (0:00.08) of 0001"
    exits 0 with pixel verify case
    exits 1 "$TOY" verify case
    exits 0 with rule bless case
    says "case: state changed from tick 5 (0:00.08) of 0001"
    says "player.bank expected 50, got 51"
    exits 0 with rule verify case
}

test_a_dry_run_changes_nothing() {
    paid_case
    local before
    before=$(identity case)
    exits 0 with rule bless case --dry-run
    says "would bless  case: state changed from tick 5"
    same "$(identity case)" "$before"
}

test_a_failed_expect_or_a_crash_is_refused_and_the_rest_go_on() {
    golden all-of/a '5 tap earn' '5 expect player.bank == 50'
    golden all-of/b '5 tap earn'
    local before
    before=$(identity all-of/a)
    exits 1 with rule bless all-of
    says "refused      all-of/a"
    says "script.txt:2: expected player.bank == 50, but on tick 5 it is 51"
    says "next: if the game is right, correct script.txt" err
    says "blessed      all-of/b"
    exits 1 with rule bless all-of --dry-run
    exits 5 with crash bless all-of/a
    says "tick 5 (0:00.08): the game crashed"
    exits 3 with rule bless all-of/a/0001
    says "bless that folder"
    same "$(identity all-of/a)" "$before"
    same "$(ls -A all-of/a)" $'0001\nblessed.txt\nmoments.txt\nscript.txt'
}

test_what_a_script_no_longer_makes_is_removed() {
    paid_case
    echo "a note" >case/notes.txt
    golden case '3 end'
    same "$(cd case && find . -name '*.png' -o -name '000?' -o -name notes.txt | sort | xargs)" \
        "./0001 ./notes.txt"
    exits 0 "$TOY" verify case
}

test_a_damaged_golden_is_made_anew() {
    paid_case
    local before
    before=$(fingerprint case)
    flip case/0002/hashes.bin 20
    exits 0 "$TOY" bless case
    says "it was damaged"
    same "$(fingerprint case)" "$before"
}

test_a_plain_demo_keeps_its_input() {
    tell none plain
    cp plain/0001/inputs.txt inputs.txt
    echo "a note" >plain/0001/notes.txt
    exits 0 with rule bless plain --force
    says "state changed from tick 700"
    cmp inputs.txt plain/0001/inputs.txt
    test -f plain/0001/notes.txt
    exits 0 with rule verify plain
    exits 1 with death bless plain --force
    says "input would be lost"
    flip plain/0001/hashes.bin 30
    exits 3 "$TOY" bless plain
}

test_an_unfinished_demo_gets_an_ending() {
    unfinished cut
    exits 5 with crash bless cut
    exits 0 "$TOY" bless cut
    says "it was unfinished"
    exits 0 "$TOY" info cut --json
    holds '.ended == "quit" and .ticks == 701'
    exits 0 "$TOY" verify cut
    exits 5 with crash verify cut
}

test_a_case_that_would_not_verify_is_not_blessed() {
    mkdir case
    printf '%s\n' '5 tap earn' '6 expect luck == 1' >case/script.txt
    exits 1 with draw-state bless case
    says "expected luck == 1"
    same "$(ls -A case)" script.txt
}

test_diff_of_equal_recordings() {
    tell none a
    tell none b --trace
    exits 0 "$TOY" diff a b --json -
    holds '.result == "ok" and .first_tick == null and .fields == []'
}

test_diff_names_the_tick_and_fields() {
    tell none a --trace
    tell rule b --trace
    exits 1 "$TOY" diff a b --json -
    holds '.first_tick == 700 and .fields_tick == 700 and .kind == "state" and
        .fields == [{path: "player.bank", expected: 50, actual: 51}]'
    tell rule untraced
    exits 1 "$TOY" diff a untraced --json -
    holds '.first_tick == 700 and .fields_tick == 1200 and .fields[0].actual == 51'
    exits 1 with rule diff a untraced --json -
    holds '.fields_tick == 700'
}

test_diff_of_pixels_saves_and_lengths() {
    tell none a
    tell palette b
    exits 1 "$TOY" diff a b --json -
    holds '.kind == "frame" and .frames == [[700, 709]]'
    tell save c
    exits 1 "$TOY" diff a c --json -
    holds '.first_tick == 1300 and [.fields[].path] == ["stored.profile.bank"]'
    story | sed s/1300/800/ >short.txt
    exits 0 "$TOY" record short.txt -o short
    exits 1 "$TOY" diff a short --json -
    holds '.first_tick == 801 and .fields == [{path: "(ticks)", expected: 1301, actual: 801}]'
    unfinished cut
    exits 4 "$TOY" diff a cut
    exits 3 "$TOY" diff a missing
}

run_tests "$@"
