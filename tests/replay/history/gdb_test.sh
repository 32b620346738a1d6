#!/usr/bin/env bash
# Naming lines: blame, debug, and the stack of a crash.
# shellcheck source=tests/fixtures/toy/toy.sh
source "$SOURCE/tests/fixtures/toy/toy.sh"

export ASAN_OPTIONS=${ASAN_OPTIONS:-}:detect_leaks=0 # that needs ptrace, which gdb has taken

# calls: the stack in the last command's output.
calls() {
    sed -n 's/^        //p' all
}

test_the_line_and_its_caller() {
    record_lines day '5 tap earn' '8 tap earn' '30 tap earn' '40 end'
    exits 0 "$TOY" blame day player.bank --tick 29
    says 'tick 8 (0:00.13): player.bank went from 50 to 100'
    same "$(calls)" "earn $(place game.c 'BANK += WAGE')"$'\n'"tick $(place game.c '   earn(now)')"
    same "$(ls tmp)" ''
}

test_the_advice_after_a_divergence_names_the_fault() {
    tell none 'a day' --trace
    exits 0 "$TOY" pack 'a day' -o "it's.zip"
    exits 1 with rule verify "it's.zip"
    TOY_FAULT=rule exits 0 sh -c "$(sed -n 's/^next: \(.* blame .*\)/\1/p' err)"
    says 'tick 700 (0:11.67): player.bank went from 0 to 51'
    same "$(calls | head -n 1)" "break_on_earning $(place faults.c 'BANK += is("rule")')"
    says 'that is the last of 2 writes'
    says "this build's state is not the recorded one"
    same "$(ls tmp)" ''
}

test_the_start_and_the_ending() {
    record_lines day '5 tap earn' '9 end'
    exits 0 "$TOY" blame day dice.state --tick 4
    says 'the start, before tick 0'
    says "start $(place game.c 'rp_random_named(seed')"
    exits 0 "$TOY" blame day stored.profile.bank --tick 9
    says "finish $(place game.c 'rp_store_write(store, &profile_key')"
    exits 1 "$TOY" blame day luck --tick 9
    says 'luck has been 0 from the start'
}

test_a_field_that_goes_out_of_use() {
    record_lines day '5 tap adopt' '8 tap adopt' '9 end'
    exits 0 "$TOY" blame day player.pet.cat.tricks --tick 7
    says 'went from nothing to 2'
    says "tick $(place game.c 'pet.cat.tricks =')"
    exits 0 "$TOY" blame day player.pet.cat.tricks --tick 8
    says 'went from 2 to nothing'
    says "tick $(place game.c 'species++')"
}

test_without_debug_registers() {
    record_lines day '5 tap earn' '9 end'
    mkdir bin
    cat >bin/gdb <<END
#!/bin/sh
grep -qs 'hw-watchpoints 1' "\$4" || exec $(command -v gdb) "\$@"
END
    chmod +x bin/gdb
    PATH=$PWD/bin:$PATH exits 0 "$TOY" blame day player.bank --tick 9
    says "earn $(place game.c 'BANK += WAGE')"
}

test_without_gdb() {
    record_lines day '5 tap earn' '9 end'
    exits 6 env PATH=/nowhere "$TOY" blame day player.bank --tick 9
    says 'this needs gdb'
    exits 6 env PATH=/nowhere "$TOY" debug day --tick 9
    exits 2 "$TOY" blame day player.bank --tick 10
    exits 2 "$TOY" debug day --tick 10
}

test_debug_goes_to_any_tick() {
    record_lines day '5 tap earn' '8 tap earn' '30 tap earn' '40 end'
    local bank=(-ex state -ex 'printf "bank %u\n", $->player.bank')
    SHELL=/bin/false exits 0 "$TOY" debug day --tick 9 -- -batch "${bank[@]}" -ex 'break earn' \
        -ex 'tick-by -1' "${bank[@]}" -ex 'tick 31' "${bank[@]}" -ex 'tick 0' "${bank[@]}" \
        -ex 'tick 41' -ex continue -ex tick -ex delete -ex 'break draw' -ex continue
    same "$(grep -oE '^(bank|tick) [0-9]+' out | xargs)" \
        'tick 9 bank 100 tick 8 bank 50 tick 31 bank 150 tick 0 bank 0 tick 5'
    says 'The demo has ticks 0 to 40.'
    says ', draw ('
}

test_debug_meets_a_crash_and_goes_back() {
    unfinished cut
    exits 0 with crash debug cut --tick 700 -- -batch -ex continue -ex backtrace -ex 'tick 650'
    says SIGABRT
    says break_on_earning
    says 'tick 650 of 0 to 700'
}

test_a_crash_in_verify_has_its_stack() {
    tell none plain
    local workers line
    line=$(place faults.c 'if (is("crash"))')
    line=${line%:*}:$((${line#*:} + 1))
    for workers in forked spawned; do
        REPRISE_WORKERS=$workers exits 5 with crash verify plain --json found.json
        says "break_on_earning $line"
        holds ".demos[0].stack[-1] == \"tick $(place game.c 'fault_tick(now')\"" found.json
    done
}

run_tests "$@"
