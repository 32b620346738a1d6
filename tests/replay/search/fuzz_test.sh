#!/usr/bin/env bash
# The guided search: what it finds, what it keeps, and that a seed decides both.
# shellcheck source=tests/fixtures/toy/toy.sh
source "$SOURCE/tests/fixtures/toy/toy.sh"

last_demo() {
    printf '%s\n' "$1"/0* | tail -n "${2:-1}"
}

test_a_failure_is_shrunk_and_comes_last() {
    exits 1 with invariant fuzz -o found --seed 1 --ticks 3000
    says "every shift has one payslip"
    says "failed       $(last_demo found) (1 event in 1 tick)"
    same "$(events "$(last_demo found)")" "press earn"
    exits 1 with invariant audit "$(last_demo found)"
}

# A fuse of five ticks follows red, green and blue, and drawing crashes on earning.
test_each_distinct_failure_is_given_once_with_its_stack() {
    exits 5 with lock+draw-crash fuzz -o found --seed 1 --ticks 20000
    says "2 failures in"
    same "$(grep -c '^crashed' out)" 2
    says "turn_lock tests/fixtures/toy/faults.c:"
    says "fault_draw tests/fixtures/toy/faults.c:"

    local demo
    for demo in $(last_demo found 2); do
        exits 5 with lock+draw-crash verify "$demo"
        events "$demo" >>all-events
    done
    same "$(sort all-events)" $'press earn\npress red press green press blue mark'
    for demo in $(printf '%s\n' found/0* | head -n -2); do
        exits 0 with lock+draw-crash verify "$demo"
    done
}

test_a_hang_is_a_failure_too() {
    exits 5 with hang fuzz -o found --seed 1 --ticks 2000 --timeout 1
    says "the game hung"
    same "$(events "$(last_demo found)")" "press earn"
}

test_one_seed_gives_the_same_demos_with_any_workers() {
    exits 5 with lock fuzz -o one --seed 9 --ticks 20000 --jobs 1
    exits 5 with lock fuzz -o many --seed 9 --ticks 20000 --jobs 7
    REPRISE_WORKERS=spawned exits 5 with lock fuzz -o spawned --seed 9 --ticks 20000 --jobs 3
    exits 5 with lock fuzz -o other --seed 10 --ticks 20000
    same "$(fingerprint many)" "$(fingerprint one)"
    same "$(fingerprint spawned)" "$(fingerprint one)"
    [[ $(fingerprint other) != "$(fingerprint one)" ]]
}

test_until_gives_a_demo_to_promote() {
    exits 0 "$TOY" fuzz -o found --seed 1 --ticks 200000 --until 'player.bank == 1000'
    same "$(ls found)" 0001
    exits 0 "$TOY" find found --where 'player.bank == 1000'
    exits 0 "$TOY" promote found/0001 -o golden
    exits 0 "$TOY" verify golden
}

test_a_goal_out_of_reach() {
    exits 1 "$TOY" fuzz -o found --ticks 2000 --until 'player.bank == 7'
    says "'player.bank == 7' was not reached"
    exits 2 "$TOY" fuzz -o other --until 'player.bnak == 7'
    says "'bnak' in player.bnak is not a field"
    test ! -e other
}

test_from_goes_on_from_a_demo() {
    awk 'BEGIN { print "seed 77"; for (tick = 0; tick < 1100; tick++) print tick, "tap earn" }' >rich.txt
    exits 0 "$TOY" record rich.txt -o rich
    exits 0 "$TOY" pack rich -o rich.zip
    exits 0 "$TOY" fuzz -o found --from rich.zip --ticks 2000000 \
        --until 'shifts >= 1000 and player.species == dog'
    exits 0 "$TOY" verify found
    exits 0 "$TOY" find found --where 'player.bank >= 50000 and player.species == dog'
    exits 0 "$TOY" info found --json
    holds '.seed == "77"'

    exits 3 "$TOY" fuzz -o other --from missing
    says missing
}

test_it_lists_what_it_never_reached() {
    exits 0 as moments fuzz -o short --ticks 1 --seed 2
    says "player.species: cat, dog"
    says "moments: wage.paid"
    exits 0 as moments fuzz -o long --ticks 5000 --seed 2
    says "every enum value and moment was reached"
    exits 0 as moments find long --where 'player.species == dog'
}

test_noise_is_never_new() {
    exits 0 as noisy fuzz -o found --ticks 3000
    says_not "of what was new"
    test ! -e found
}

run_tests "$@"
