#!/usr/bin/env bash
# Asking demos when a condition becomes true.
# shellcheck source=tests/fixtures/toy/toy.sh
source "$SOURCE/tests/fixtures/toy/toy.sh"

# Earning sets the glow to 10, and it fades by one a tick.
record_two() {
    record_lines 'demos/a b' '5 tap earn' '8 tap earn' '40 tap earn' '60 end'
    record_lines demos/c '0 tap earn' '20 end'
}

test_each_tick_on_which_it_becomes_true() {
    record_two
    exits 0 "$TOY" find demos --where 'glow > 0' --json found.json
    same "$(cat out)" $'demos/a b/0001 5\ndemos/a b/0001 40\ndemos/c/0001 0'
    same "$(cat err)" ''
    holds '.demos == [{path: "demos/a b/0001", ticks: [5, 40], warnings: []},
                      {path: "demos/c/0001", ticks: [0], warnings: []}]' found.json

    exits 0 "$TOY" pack demos/c -o c.zip
    REPRISE_WORKERS=spawned exits 0 "$TOY" find c.zip --where 'glow == 1 and shifts == 1' --json -
    holds '.demos[0] | .ticks == [9] and (.path | startswith("c.zip"))'
}

test_none_is_exit_1() {
    record_two
    exits 1 "$TOY" find demos --where 'player.bank > 150'
    same "$(cat all)" ''
}

test_the_last_tick_takes_in_the_ending() {
    printf '%s\n' '3 tap earn' '9 end' >lines.txt
    exits 0 as moments record lines.txt -o day
    local pair
    for pair in 'moment day.begun:0' 'moment wage.paid:3' 'moment day.ended == 1:9' \
        'stored.profile.bank == 50:9'; do
        exits 0 as moments find day --where "${pair%:*}"
        same "$(cat out)" "day/0001 ${pair#*:}"
    done
}

test_it_says_when_this_build_strays() {
    tell none plain
    exits 0 with rule find plain --where 'player.bank == 51'
    same "$(cat out)" 'plain/0001 700'
    says "plain/0001: from tick 700 this build's state is not the recorded one" err
    exits 1 with death find plain --where 'player.bank > 50'
    says "this build ends the demo on tick 700" err

    exits 0 as moments record story.txt -o paid
    TOY_VARIANT=moments exits 0 with moment find paid --where 'moment wage.paid'
    says "from tick 700 this build's moments are not the recorded ones" err
}

test_a_failure_is_not_taken_for_no_match() {
    record_two
    tell none demos/b
    exits 5 with crash find demos/b --where 'x > 0' --json found.json
    same "$(cat out)" 'demos/b/0001 10'
    says 'demos/b/0001: tick 700 (0:11.67): the game crashed' err
    holds '.demos[0].error | contains("crashed")' found.json

    flip demos/b/0001/hashes.bin 100
    exits 3 "$TOY" find demos --where 'shifts == 1'
    same "$(cat out)" $'demos/a b/0001 5\ndemos/c/0001 0'
    says demos/b/0001 err
    exits 3 "$TOY" find missing --where 'shifts == 1'
    exits 2 "$TOY" find demos --where 'shifts = 1'
    exits 2 "$TOY" find demos
}

run_tests "$@"
