#!/usr/bin/env bash
# What each release stored still opens. Nothing under kept/ is ever blessed or edited, so only its
# state is compared: the art is free to change.
# shellcheck source=tests/support/shell.sh
source "$SOURCE/tests/support/shell.sh"

# each_release FUNCTION: runs it in a copy of each.
each_release() {
    local release
    for release in "$SOURCE"/tests/released/kept/*; do
        cp -r "$release" .
        (cd "${release##*/}" && "$1")
    done
}

files_are_as_released() {
    exits 0 sha256sum --check --strict SHA256SUMS
}

demos_verify_to_their_last_tick() {
    exits 4 "$HEADLESS" verify --state-only --json - profile/demos golden killed.zip
    same "$(jq -r '.demos[] | "\(.result) \(.ticks) \(.path)"' out)" "$(cat verified.txt)"
}

the_profile_plays_on() {
    local demos=(profile/demos/*)
    echo '30 end' >script.txt
    exits 0 "$HEADLESS" record script.txt -o next --profile profile
    same "$(jq .parent next/0001/demo.json)" "$(jq .digest "${demos[-1]}/demo.json")"
    exits 0 "$HEADLESS" state next/0001 --tick 0
    holds ".wallet.bank == $(jq .profile.bank saved.json)"
    exits 0 "$HEADLESS" verify --state-only "${demos[-1]}" next
}

a_lost_key_is_noticed() {
    echo '30 end' >script.txt
    rm profile/save/journal.npc
    exits 3 "$HEADLESS" record script.txt -o next --profile profile
    says 'journal.npc: it is missing'
}

bless_brings_a_golden_up_to_date() {
    exits 0 "$HEADLESS" bless golden
    exits 0 "$HEADLESS" verify golden --json -
    holds '[.demos[].channels] | unique == [["state", "moment", "frame", "sound"]]'
}

test_the_examples_first_golden_still_matches_in_state_and_frame() {
    exits 0 "$BUILD/bin/bricks-headless" verify "$SOURCE/tests/released/bricks-1.0.0" --json -
    holds '[.demos[].channels] == [["state", "frame"]]'
}

test_a_lost_key_is_noticed() { each_release a_lost_key_is_noticed; }
test_bless_brings_a_golden_up_to_date() { each_release bless_brings_a_golden_up_to_date; }
test_files_are_as_released() { each_release files_are_as_released; }
test_demos_verify_to_their_last_tick() { each_release demos_verify_to_their_last_tick; }
test_the_profile_plays_on() { each_release the_profile_plays_on; }

run_tests "$@"
