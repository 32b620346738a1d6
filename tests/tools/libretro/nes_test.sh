#!/usr/bin/env bash
# reprise-libretro on a core and a game that were written elsewhere: Debian's Nestopia, and Escape
# From Pong.
# Heavy: it needs an emulator and a display.
# shellcheck source=tests/support/blocks.sh
source "$SOURCE/tests/support/blocks.sh"

unpacked=$SOURCE/build/cores
[[ -d $unpacked ]] || fail "tools/test --all fetches the emulator that this needs"
core=$(echo "$unpacked"/usr/lib/*/libretro/nestopia_libretro.so)
content=$unpacked/usr/share/nes/efp.nes

# Nestopia leaks as it is unloaded. It is the only C++ in the process, so other leaks still count.
echo 'leak:operator new' >"$unpacked/leaks.txt"
export LSAN_OPTIONS=suppressions=$unpacked/leaks.txt:print_suppressions=0

nes() {
    "$BUILD/bin/reprise-libretro" --core "$core" --content "$content" "$@"
}

# script END: the ball, which starts to move on tick 71, is pushed about. A keyframe is due every
# 600 ticks.
script() {
    printf '%s\n' '72 press right' '78 release right' '80 tap down' '100 capture pushed' "$1 end"
}

test_a_run_verifies_and_seeks_exactly() {
    script 660 >script.txt
    exits 0 nes record script.txt -o run
    exits 0 nes verify run
    exits 0 "$BUILD/tests/seek-core" "$core" "$content" - run/0001 660 601 75 0 630 1 90
    exits 0 nes state run/0001 --tick 0
    holds '.bytes | length == 2048'
}

test_one_other_input_is_told_apart() {
    script 100 >script.txt
    sed 's/^80 tap down/80 tap up/' script.txt >other.txt
    exits 0 nes record script.txt -o run --trace
    exits 0 nes record script.txt -o again
    exits 0 nes record other.txt -o other --trace
    exits 0 nes diff run/0001 again/0001
    exits 1 nes diff run/0001 other/0001 --json -
    holds '.first_tick == 80 and (.fields[0].path | startswith("bytes["))'
    exits 1 cmp run/captures/pushed.png other/captures/pushed.png
}

test_a_golden_with_another_capture_gets_a_report() {
    mkdir golden
    script 100 >golden/script.txt
    exits 0 nes bless golden
    exits 0 nes shot golden/0001 --tick 20 -o early.png
    mv early.png golden/captures/pushed.png
    exits 1 nes verify golden --report report
    says 'pushed.png: it differs'
    test -s report/index.html || fail "there is no report"
}

test_other_content_is_refused_by_name() {
    script 100 >script.txt
    exits 0 nes record script.txt -o run
    content=${content/efp.nes/efpbw.nes} exits 3 nes verify run
    says "'efp.nes'"
    says "'efpbw.nes'"
    # Nestopia does not free its frame after a load that failed.
    ASAN_OPTIONS=detect_leaks=0 content=script.txt exits 3 nes verify run
    says 'script.txt: Nestopia'
}

test_it_comes_through_audit() {
    script "$([[ -v REPRISE_LONG ]] && echo 1900 || echo 100)" >script.txt
    exits 0 nes record script.txt -o run
    exits 0 nes audit run
}

test_fuzz_returns_to_its_states() {
    exits 0 nes fuzz -o found --ticks 2600
    exits 0 nes verify found
}

test_the_manual_page_runs() {
    mkdir here
    ln -s "$unpacked/usr" here/usr
    shown libretro.md 1
    says '1 ok'
}

test_live_play_is_recorded() {
    start_display
    "$BUILD/bin/reprise-libretro" --core "$core" --content "$content" play --profile mine 2>log &
    local player=$! window
    eventually xdotool search --name efp.nes
    window=$(xdotool search --name efp.nes)
    xdotool windowfocus --sync "$window"
    eventually bash -c 'xdotool key Right; grep -q "press right" mine/demos/*/inputs.txt'
    kill -TERM "$player"
    wait "$player" || fail "play ended badly: $(cat log)"
    exits 0 nes verify mine/demos
}

run_tests "$@"
