#!/usr/bin/env bash
# A spawned worker inherits no memory, so the same results from it show that jobs are plain data.
# shellcheck source=tests/fixtures/toy/toy.sh
source "$SOURCE/tests/fixtures/toy/toy.sh"

# alike CODE COMMAND...: each of $backends prints the same, and leaves the same in made/.
alike() {
    local backend first=
    for backend in ${backends:-forked spawned inline}; do
        rm -rf made && mkdir made
        REPRISE_WORKERS=$backend exits "$@"
        same "$(cat all && fingerprint made)" "${first:=$(cat all && fingerprint made)}"
    done
}

test_every_back_end_gives_the_same_results() {
    REPRISE_WORKERS=spawned golden case '5 tap left' '9 tap earn' '12 capture rich' '20 end'
    alike 0 "$TOY" verify case --json made/result.json
    alike 0 "$TOY" audit case
    alike 1 with pixel verify case --report made/report
    alike 0 with rule bless case --dry-run
    alike 0 "$TOY" shrink case -o made/small --until 'player.bank > 0'
    REPRISE_WORKERS=threads exits 2 "$TOY" verify case
    says 'choose from forked, spawned, inline'
}

test_a_spawned_worker_that_crashes_or_hangs_is_told_alike() {
    golden case '9 tap earn' '20 end'
    backends='forked spawned' alike 5 with crash verify case
    backends='forked spawned' alike 5 with hang verify case --timeout 1
}

test_an_inline_audit_still_finds_a_global() {
    golden case '9 tap earn' '20 end'
    REPRISE_WORKERS=inline exits 1 with memo audit case
}

run_tests "$@"
