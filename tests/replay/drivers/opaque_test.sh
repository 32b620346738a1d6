#!/usr/bin/env bash
# The commands, on a game with opaque state, 32-bit frames, axes, and its own size and tick rate.
# shellcheck source=tests/support/shell.sh
source "$SOURCE/tests/support/shell.sh"

kite=$BUILD/tests/kite

# The kite starts at x = seed, y = 30, and moves a pixel a tick for each 8192 on an axis.
# A keyframe is due every 240 ticks.
make_golden() {
    mkdir golden
    cat >golden/script.txt <<END
seed 5
10  axis wind 16384
19  expect bytes[0] == 25
20  axis wind 0
20  axis lift -8192
24  expect bytes[1] == 25
25  axis lift 0
30  tap tie
40  tap tie
40  expect bytes.length == 6
40  expect bytes[5] == 40
41  capture two-bows
200 axis wind -32768
500 tap tie
600 tap land
601 expect bytes[3] == 1
610 end
END
    exits 0 "$kite" bless golden
}

test_it_records_verifies_and_audits() {
    for KITE in plain noisy; do
        export KITE
        make_golden
        exits 0 "$kite" verify golden
        says '2 ok'
        exits 0 "$kite" audit golden
        exits 0 "$kite" state golden/0001 --tick 40
        holds '.bytes == [25, 25, 41, 0, 30, 40]'
        exits 0 "$kite" fuzz -o "fuzzed-$KITE" --ticks 1000
        exits 0 "$kite" verify "fuzzed-$KITE"
        rm -r golden
    done
}

test_the_search_is_guided_by_bytes() {
    exits 0 "$kite" fuzz -o found --ticks 200000 --until 'bytes[0] == 77 and bytes[1] == 5'
    exits 0 "$kite" state found --tick "$("$kite" info found --json | jq '.ticks - 1')"
    holds '.bytes[:2] == [77, 5]'
}

test_blame_gives_the_tick_and_no_line() {
    make_golden
    exits 0 "$kite" blame golden/0001 'bytes[1]' --tick 29
    says 'tick 24 (0:01.00): bytes[1] went from 26 to 25'
    says 'these bytes are a copy'
}

test_the_frame_has_its_own_size() {
    make_golden
    same "$(od -An -tu1 -j16 -N8 golden/captures/two-bows.png | xargs)" '0 0 0 101 0 0 0 75'
}

test_a_change_is_named_by_its_offset_and_timed_at_its_own_rate() {
    for kind in plain noisy; do
        KITE=$kind make_golden
        KITE="$kind heavy" exits 1 "$kite" verify golden/0001 --json found.json --report report
        says 'tick 100 (0:04.1'
        holds '.demos[0] | .first_tick == 100 and .kind == "state" and
               .fields == [{path: "bytes[1]", expected: 25, actual: 26}]' found.json
        rm -r golden report
    done
}

test_saves_that_differ_do_not_reach_the_hashes() {
    export KITE=noisy
    make_golden
    exits 0 "$kite" record golden/script.txt -o again
    exits 1 cmp golden/0001/keyframes.bin again/0001/keyframes.bin
    exits 0 cmp golden/0001/hashes.bin again/0001/hashes.bin
    exits 0 "$kite" diff golden/0001 again/0001
}

test_audit_finds_what_a_save_leaves_out() {
    export KITE=forgetful
    printf '30 tap tie\n40 end\n' >script.txt
    exits 0 "$kite" record script.txt -o run
    exits 0 "$kite" verify run
    exits 1 "$kite" audit run
    says 'bytes[4]'
}

test_audit_finds_what_a_save_leaves_out_if_only_drawing_reads_it() {
    export KITE=shady
    echo '40 end' >script.txt
    exits 0 "$kite" record script.txt -o run
    exits 0 "$kite" verify run
    exits 1 "$kite" audit run
    says '[relay]'
    says 'pixels differ, from tick 1 '
}

test_a_load_that_loses_something_is_refused() {
    for kind in plain noisy; do
        KITE=$kind make_golden
        KITE="$kind lossy" exits 1 "$kite" audit golden/0001
        says 'bytes[4]'
        rm -r golden
    done
}

test_a_save_that_outgrows_its_room_stops_the_game() {
    printf '1 tap tie\n2 tap tie\n9 end\n' >script.txt
    KITE=cramped exits 5 "$kite" record script.txt -o run
    says '.save needs 6 bytes, and its .save_room is 5'
}

test_another_source_is_refused_by_name() {
    echo '9 end' >script.txt
    MOD=storms exits 0 "$kite" record script.txt -o modded
    exits 0 "$kite" record script.txt -o bare
    MOD=storms exits 0 "$kite" verify modded
    MOD=calm exits 3 "$kite" verify modded
    says "recorded with the mod 'storms'"
    says "this is 'calm'"
    exits 3 "$kite" verify modded
    says "'storms', and there is none here"
    MOD=calm exits 3 "$kite" verify bare
    says "recorded with no mod"
}

run_tests "$@"
