#!/usr/bin/env bash
# The commands and scripts that the manual shows work as they are shown.
# Heavy: it needs a display and ffmpeg.
# shellcheck source=tests/support/blocks.sh
source "$SOURCE/tests/support/blocks.sh"

# shellcheck disable=SC2317 # the blocks call these
{
    # A command that opens a window is closed again as soon as it has one.
    nightowl() {
        [[ $1 == watch || $1 == --* ]] || { "$NIGHTOWL" "$@"; return; }
        "$NIGHTOWL" "$@" &
        eventually xdotool search --onlyvisible --pid $!
        kill -TERM $!
        wait $!
    }
    tools/run() { nightowl "$@"; }
}

some_goldens() {
    mkdir -p here/goldens
    cp -r "$SOURCE"/goldens/slots-* here/goldens
}

# A report of a game that was cut short, in which the bank falls to nothing.
a_report() {
    mkdir -p here
    printf '%s\n' 'seed 42' 'set scene roulette' 'set bank 100' '10 click 301 212' \
        '30 tap confirm' '60 end' >played.txt
    exits 0 "$HEADLESS" record played.txt -o played
    exits 0 "$HEADLESS" pack played -o here/report.zip
}

# An edition of the toy game that crashes stands in for Night Owl, which should not.
a_crash_report() {
    mkdir -p here
    printf '%s\n' '3 tap left' '5 tap earn' >crash.txt
    export TOY_FAULT=crash NIGHTOWL=$BUILD/tests/fixtures/toy/bin/toy_first
    ulimit -c 0
    exits 5 "$NIGHTOWL" record crash.txt -o crashed
    exits 0 "$NIGHTOWL" pack crashed -o here/report.zip
}

test_scripts() {
    mkdir here
    block scripts.md text >here/script.txt
    shown scripts.md 1
    says '"phase": "result"'
}

test_playing() {
    start_display
    shown playing.md 1
}

test_watching() {
    start_display
    a_report
    cp -r played here/out
    shown watching.md 1
    test -s here/run.mp4
}

test_reporting() {
    a_crash_report
    # shellcheck disable=SC2317 # the toy game has no window
    nightowl() { [[ $1 == watch ]] || "$NIGHTOWL" "$@"; }
    shown reporting.md 1 5
    says 'tap earn' <(sed 's/press/tap/' here/least/0001/inputs.txt)
    says_not left here/least/0001/inputs.txt
}

test_debugging() {
    a_report
    mkdir -p old/build
    ln -s "$BUILD/bin" old/build/bin
    shown debugging.md 1
    test -s here/report/index.html
    mkdir here/goldens
    cp -r "$SOURCE"/goldens/{blackjack-win,whole-night} here/goldens
    shown debugging.md 2
    says 'wallet_earn game/engine/scene/wallet.c:'
    says 'settle game/tables/blackjack/scene.c:'
    shown debugging.md 3
    says 'goldens/blackjack-win/0001 611'
    cmp here/night.svg "$SOURCE/docs/images/plot.svg"
    mkdir here/build
    ln -s "$BUILD" here/build/default
    shown debugging.md 4 1
    test -s here/least/0001/inputs.txt
}

test_searching() {
    a_report
    shown searching.md 1
    test -s here/out/0001/inputs.txt
    shown searching.md 2
    says coin.win here/goldens/coin-found/moments.txt
    shown searching.md 3
    test -s here/small/0001/inputs.txt
}

test_goldens() {
    some_goldens
    shown goldens.md 1
    says 'unchanged    goldens/slots-win'
    shown goldens.md 2
    holds '.demos | map(.result) == ["ok", "ok", "ok"]' here/all.json
}

run_tests "$@"
