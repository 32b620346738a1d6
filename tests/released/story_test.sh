#!/usr/bin/env bash
# A profile from before there was a story joins it, and outlasts a New Game.
# shellcheck source=tests/support/shell.sh
source "$SOURCE/tests/support/shell.sh"

release=$SOURCE/tests/released/kept/1.0.0

# play NAME LINE...: on the profile.
play() {
    printf '%s\n' "${@:2}" >"$1.txt"
    exits 0 "$HEADLESS" record "$1.txt" -o "$1" --profile profile
}

test_it_joins_at_the_letter_with_its_bank_and_its_contract() {
    cp -r "$release/profile" .
    play joined '1 tap confirm' '+30 press left' '+0 until table.home.visit.thief.x <= 51900 within 100' \
        '+1 release left' '+8 tap action' '+0 expect moment story.night == 1 and wallet.bank == 1600' \
        '+1 tap cancel' '+1 press right' '+0 until table.home.visit.thief.x >= 56500 within 100' \
        '+1 release right' '+8 tap action' '+0 until scene == street within 100' \
        '+0 expect table.street.player.journal.accounts[0].latest.reward == 900'
}

test_new_game_keeps_it_and_its_demos() {
    cp -r "$release/profile" .
    play fresh '1 tap down' '2 tap confirm' '5 expect wallet.bank == 1000' '6 end'
    play back '1 tap down' '2 tap down' '3 tap confirm' '4 tap up' '5 tap confirm' '9 expect wallet.bank == 1600' \
        '+0 until table.home.visit.phase == roaming within 100' '+1 end'
    printf '%s\n' 'set scene library' '1 expect table.library.stock.gone[3] == true' >abbey.txt
    exits 0 "$HEADLESS" record abbey.txt -o abbey --profile profile
    exits 0 diff -r "$release/profile/demos" profile/demos
}

run_tests "$@"
