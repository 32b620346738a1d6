#!/usr/bin/env bash
# The usual commands, on an SDL game that knows nothing of them.
# shellcheck source=tests/fixtures/moth/moth.sh
source "$SOURCE/tests/fixtures/moth/moth.sh"

# The moth starts at 10 and flies a pixel a tick, so it is at the lamp, 60, on tick 59.
bless_flight() {
    mkdir -p goldens/flight
    printf '%s\n' 'seed 3' '10 press right' '40 expect mode == FLYING' '40 expect player.x == 41' \
        '+0 until player.lamps == 1 within 30' '+0 capture lamp' '300 end' >goldens/flight/script.txt
    exits 0 moth bless goldens
}

moth() {
    "$SDL" --watch player --watch mode "$@" -- "${GAME:-$MOTH}"
}

test_a_planted_bug_is_named_by_tick_and_variable() {
    bless_flight
    same "$(colour_at goldens/flight/captures/lamp.png 60 50)" FFFFFF
    same "$(colour_at goldens/flight/captures/lamp.png 59 50)" 000028
    exits 0 moth verify goldens
    GAME=$MOTH-unoptimised exits 0 moth verify goldens
    says "it was recorded with the program 'moth'"
    GAME=$MOTH-with-bug exits 1 moth verify goldens --json result.json
    says 'tick 59'
    says 'player.x'
    says 'expected 60, got 61'

    GAME=$MOTH-with-bug exits 1 moth verify goldens --reference "$MOTH" --report report
    says "reprise-sdl --watch player --watch mode" report/index.html
}

test_a_demo_replays_anywhere_and_follows_its_input() {
    bless_flight
    mkdir -p 'far/another folder'
    cp "$MOTH" 'far/another folder/moth'
    (cd far && HOME=/nonexistent USER=someone GAME='another folder/moth' exits 0 moth verify ../goldens)
    REPRISE_WORKERS=spawned exits 0 moth verify goldens
    exits 0 moth pack goldens -o flight.zip
    exits 0 moth verify flight.zip

    script 'seed 3' '11 press right' '300 end'
    exits 0 moth record script.txt -o later
    exits 1 moth diff goldens/flight/0001 later/0001
}

test_history_and_search_work_on_watched_variables() {
    bless_flight
    exits 0 moth find goldens --where 'player.lamps == 1'
    says '0001 59'
    exits 0 moth blame goldens/flight/0001 player.lamps --tick 200
    says 'tick 59'
    exits 0 moth fuzz -o found --seed 1 --ticks 20000 --until 'player.lamps == 1'
    exits 0 moth find found --where 'player.lamps == 1'
    exits 0 moth verify found
}

# Its diary is open all along, and would be too long if two copies wrote to one file.
test_seeks_land_on_the_recorded_state() {
    script '10 press right' '100 release right' '500 press left' '900 expect diary_size == 901'
    exits 0 "$SDL" --watch diary_size --watch beats record script.txt -o rec -- "$MOTH"
    exits 0 "$SDL" --watch diary_size --watch beats audit rec -- "$MOTH"
}

test_the_seed_and_the_timers() {
    local seed
    for seed in 1 2; do
        script "seed $seed" '62 expect beats == 10'
        exits 0 "$SDL" --watch luck --watch beats record script.txt -o $seed -- "$MOTH"
    done
    exits 1 "$SDL" --watch luck --watch beats diff 1/0001 2/0001 -- "$MOTH"
    says luck
}

test_an_exit_ends_the_demo() {
    script '5 tap escape' '+0 until moment exit within 3'
    exits 0 moth record script.txt -o rec
    exits 0 moth verify rec
    script '5 tap escape' '20 tap a'
    exits 1 moth record script.txt -o longer
    says 'the game quit on tick'
}

test_a_script_may_start_the_game() {
    cp "$MOTH" moth
    # shellcheck disable=SC2016
    printf '%s\n' '#!/bin/sh' 'cd "$(dirname "$0")" && exec ./moth' >run.sh
    chmod +x run.sh
    script '10 press right' '30 capture moved'
    exits 0 "$SDL" record script.txt -o rec -- "$PWD/run.sh"
    same "$(colour_at rec/captures/moved.png 31 50)" FFFFFF
    exits 0 "$SDL" verify rec -- "$PWD/run.sh"
    cp "$MOTH-unoptimised" moth
    exits 0 "$SDL" verify rec -- "$PWD/run.sh"
    says '/moth was ' 
}

test_the_guides_three_commands() {
    # shellcheck disable=SC2016
    sed -n '/^```bash$/,/^```$/{/```/!p}' "$SOURCE/docs/adopting.md" >guide.sh
    GAME=$MOTH PATH=$BUILD/bin:$PATH exits 0 bash -e guide.sh
    says 'goldens/start/0001 (301 ticks)'
}

test_usage() {
    exits 0 "$SDL" --help
    says '--watch VARIABLE'
    same "$(grep -c '^usage: .* -- PROGRAM' out)" "$(grep -c '^usage: ' out)"
    exits 0 "$SDL" verify --help
    says 'example: reprise-sdl verify goldens --report report -- PROGRAM'
    same "$("$SDL" --version | cut -d ' ' -f 2)" "$("$HEADLESS" --version | cut -d ' ' -f 2)"
    exits 2 "$SDL" verify goldens
    exits 2 "$SDL" verify --watch x goldens -- "$MOTH"
    exits 2 "$SDL" verify goldens --state-only -- "$MOTH"
    exits 2 "$SDL" verify goldens --state -- "$MOTH"
    exits 2 "$SDL" --watch playr describe -- "$MOTH"
    says player
    exits 6 "$SDL" describe -- no-such-game
    exits 0 "$SDL" describe -- "$MOTH"
    holds '.controls | contains(["a", "space", "return", "right_ctrl", "pointer", "pad4_start"])'
}

run_tests "$@"
