#!/usr/bin/env bash
# Demos that carry their own world, and the profile that they leave behind.
# shellcheck source=tests/support/shell.sh
source "$SOURCE/tests/support/shell.sh"

history=$SOURCE/goldens/thief-history

test_a_history_verifies_under_any_profile_and_touches_none() {
    local profile=$XDG_DATA_HOME/nightowl before
    mkdir -p "$profile"
    exits 0 "$NIGHTOWL" verify "$history"
    same "$(find "$HOME" -type f)" ''

    exits 0 "$HEADLESS" record "$SOURCE/goldens/library-three-books/script.txt" -o other --profile "$profile"
    before=$(fingerprint "$HOME")
    exits 0 "$NIGHTOWL" verify "$history"
    same "$(fingerprint "$HOME")" "$before"
}

test_each_demo_ends_at_a_save_a_death_or_a_quit_and_names_its_parent() {
    local demo
    for demo in "$history"/000*; do "$HEADLESS" info "$demo" --json; done | jq -s . >infos
    holds 'map(.ended) == ["saved", "died", "quit"]' infos
    holds 'map(.parent) == [null, .[0].digest, .[1].digest]' infos
    cmp "$history/0001/profile-after" "$history/0002/profile-before"
    exits 0 "$HEADLESS" verify "$history/0002"
}

test_a_library_is_snapshotted_only_when_entered() {
    same "$(cd "$history/0001/snapshots" && echo abbey* manor* tower*)" 'abbey manor tower*'
    same "$(cd "$history/0002/snapshots" && echo abbey* manor* tower*)" 'abbey manor* tower*'
}

test_state_before_the_ladder_moved_shows_it_unmoved() {
    exits 0 "$HEADLESS" state "$history/0001" --tick 354
    holds '.table.library.stock.ladders[0].column == 13'
    exits 0 "$HEADLESS" state "$history/0001" --tick 355
    holds '.table.library.stock.ladders[0].column == 19'
}

test_a_missing_snapshot_is_an_error_even_with_that_library_on_disk() {
    exits 0 "$HEADLESS" record "$history/script.txt" -o made --profile "$XDG_DATA_HOME/nightowl"
    rm made/0001/snapshots/manor
    exits 3 "$NIGHTOWL" verify made/0001
    says snapshots/manor
}

test_a_profile_is_a_save_and_a_file_a_library_and_the_next_run_goes_on_from_it() {
    exits 0 "$HEADLESS" record "$history/script.txt" -o first --profile profile
    [[ -f profile/save/profile.sav && -f profile/save/abbey.sav && ! -e profile/save/tower.sav ]] ||
        fail "the save has: $(ls profile/save)"
    printf 'set scene library\n0 expect table.library.stock.ladders[0].column == 19\n' >back.txt
    exits 0 "$HEADLESS" record back.txt -o second --profile profile
    exits 0 "$HEADLESS" info second --json
    holds ".parent == $("$HEADLESS" info first/0003 --json | jq .digest)"
    exits 0 "$HEADLESS" verify first second
    exits 1 "$HEADLESS" record back.txt -o fresh
}

test_a_damaged_library_is_refused_and_never_overwritten() {
    exits 0 "$HEADLESS" record "$history/script.txt" -o first --profile profile
    truncate -s -1 profile/save/abbey.sav
    local before
    before=$(fingerprint profile)
    echo '0 end' >quit.txt
    exits 3 "$HEADLESS" record quit.txt -o second --profile profile
    says 'abbey.sav: it is cut short'
    says 'previous save is good'
    same "$(fingerprint profile)" "$before"
    mv profile/save elsewhere
    exits 0 "$HEADLESS" record quit.txt -o second --profile profile
    cmp first/0002/profile-after second/0001/profile-before
}

run_tests "$@"
