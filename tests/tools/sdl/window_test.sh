#!/usr/bin/env bash
# Live play, the viewer, video and OpenGL.
# Heavy: it needs a display, ffmpeg and Mesa.
# shellcheck source=tests/fixtures/moth/moth.sh
source "$SOURCE/tests/fixtures/moth/moth.sh"

moth() {
    "$SDL" --watch player --watch runs "$@" -- "$MOTH"
}

has_lit_a_lamp() {
    { moth find "$XDG_DATA_HOME"/reprise-sdl/moth/demos --where 'player.lamps == 1' || true; } | grep -q ' [0-9]'
}

test_live_play_uses_the_players_own_saves() {
    mkdir -p "$XDG_DATA_HOME/moth" home/.ssh
    echo 5 >"$XDG_DATA_HOME/moth/runs"
    echo 'an unrelated letter' >home/letter.txt
    start_display
    "$SDL" --watch player --watch runs play -- "$MOTH" >game.out &
    local game=$! window demo
    eventually grep -q recording game.out
    window=$(xdotool search --onlyvisible --pid "$game" | tail -n 1)
    xdotool windowfocus --sync "$window" keydown Right
    eventually has_lit_a_lamp
    xdotool keyup Right key F8
    eventually grep -q 'bug report' game.out
    xdotool key Escape
    wait "$game"
    same "$(cat "$XDG_DATA_HOME/moth/runs")" 6

    demo=$(echo "$XDG_DATA_HOME"/reprise-sdl/moth/demos/*)
    says_not letter "$demo/files.bin"
    says_not "$HOME" "$demo/files.bin"
    exits 0 moth verify "$demo"
    exits 0 moth state "$demo" --tick 1
    holds '.runs == 5'
    exits 4 moth verify "$XDG_DATA_HOME"/reprise-sdl/moth/reports/*.zip
    same "$(cat "$XDG_DATA_HOME/moth/runs")" 6
}

# The hum is a square wave from 0 to a quarter of full scale: -12 dB at its peak.
test_a_video_has_the_games_sound() {
    script '30 press right' '59 end'
    exits 0 moth record script.txt -o rec
    exits 0 moth export rec/0001 -o moth.mp4
    ffmpeg -nostats -t 0.4 -i moth.mp4 -af volumedetect -f null - 2>resting.txt
    ffmpeg -nostats -ss 0.6 -i moth.mp4 -af volumedetect -f null - 2>flying.txt
    grep -qE 'max_volume: -9[0-9]' resting.txt || fail "$(cat resting.txt)"
    grep -qE 'max_volume: -1[0-2]' flying.txt || fail "$(cat flying.txt)"
}

test_opengl() {
    script '3 capture drawn' '130 end'
    habit 0 opengl
    same "$(colour_at rec/captures/drawn.png 5 11) $(colour_at rec/captures/drawn.png 5 12)" \
        'FF0000 0000FF'
    exits 0 "$SDL" --watch seen audit rec -- "$HABITS" opengl
}

run_tests "$@"
