#!/usr/bin/env bash
# What is a hang, and what is only a slow machine.
# shellcheck source=tests/fixtures/toy/toy.sh
source "$SOURCE/tests/fixtures/toy/toy.sh"

one_core() {
    taskset -c "$(taskset -cp $$ | grep -oP ': \K[0-9]+')" "$@"
}

test_a_hang_in_any_callback_ends_at_the_timeout() {
    local callback
    record_lines plain '9 end'
    for callback in load check shown invariant; do
        (
            mkdir $callback && cd $callback
            TOY_VARIANT=lazy TOY_FAULT=hang-$callback \
                exits 5 timeout 60 "$TOY" verify ../plain --timeout 1 --json -
            holds '[.demos[].result] == ["crashed"]'
            says 'the game hung (no answer in 1 s)'
        ) &
    done
    TOY_FAULT=hang-load exits 5 timeout 60 "$TOY" shot plain --tick 1 -o shot.png --timeout 1
    says "the asset pack 'ink': the game hung"
    for callback in load check shown invariant; do
        wait -n
    done
}

test_a_game_that_exits_while_loading_a_pack_does_not_pass() {
    record_lines plain '9 end'
    exits 5 with exit-load verify plain
    exits 5 with exit-load bless plain
    TOY_LOOP=verify exits 5 with exit-load plain
}

test_a_busy_machine_is_no_hang() {
    local demo
    for demo in 1 2 3 4 5 6; do
        record_lines "demos/$demo" '3 tap earn'
    done
    TOY_FAULT=slow exits 0 one_core "$TOY" verify demos --jobs 6 --timeout 1
}

test_a_paused_worker_is_no_hang() {
    record_lines plain '0 tap earn'
    TOY_TALLY=1 with slow verify plain --timeout 1 >out 2>err &
    eventually grep -q '^run by' err
    local worker
    worker=$(grep -oP -m1 '^run by \K[0-9]+' err)
    kill -STOP "$worker" || true
    sleep 1.5
    kill -CONT "$worker" || true
    wait $! || fail "$(cat out err)"
}

test_the_default_is_a_worker_for_each_core_that_may_be_used() {
    record_lines long '7200 end'
    TOY_VARIANT=proven TOY_TALLY=1 exits 0 one_core "$TOY" verify long
    same "$(grep '^drawn by' err | sort -u | wc -l)" 1
}

run_tests "$@"
