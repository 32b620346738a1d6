#!/usr/bin/env bash
# One long demo, split at its keyframes across workers, against the same under a single worker.
# shellcheck source=tests/fixtures/toy/toy.sh
source "$SOURCE/tests/fixtures/toy/toy.sh"

# 7,201 ticks have a keyframe on every 600th. Two workers each draw six of the twelve stretches,
# with the keyframes at both ends, and one of them the last keyframe too.
parts='3606 3607'
export TOY_VARIANT=proven

# long FAULT FOLDER TICK: records them, with `earn`, where a fault shows, on TICK. A control
# is held across each cut.
long() {
    printf '%s\n' 'seed 5' '10 press right' '20 tap open' "$3 tap earn" '7200 end' >long.txt
    with "$1" record long.txt -o "$2" >/dev/null 2>&1
}

# agree CODE FAULT DEMO: one worker and two both exit with CODE, and say just the same.
agree() {
    exits "$1" with "$2" verify "$3" --jobs 1 --json -
    mv out single.json
    TOY_TALLY=1 exits "$1" with "$2" verify "$3" --jobs 2 --json -
    same "$(cat out)" "$(cat single.json)"
}

# How many frames each worker of the last command drew, fewest first.
tally() {
    grep '^drawn by' err | sort | uniq -c | awk '{ print $1 }' | sort -n | xargs
}

left_to_one_worker() {
    same "$(tally | awk '{ print $NF }')" 7201
}

test_the_parts_of_a_matching_demo_draw_each_frame_between_them() {
    long none demo 4000
    agree 0 none demo
    holds '.demos[0] | .result == "ok" and .ticks == 7201'
    same "$(tally)" "$parts"
}

test_a_short_demo_and_one_among_many_are_not_split() {
    tell none short
    agree 0 none short
    same "$(tally)" 1301
    long none many/first 4000
    long none many/second 4000
    agree 0 none many
    same "$(tally)" '7201 7201'
}

test_one_wrong_frame_is_found_on_either_side_of_a_cut() {
    local tick
    for tick in 21 1799 1801 3600 5401 7199; do
        long none "demo$tick" $tick
        agree 1 pixel "demo$tick"
        holds ".demos[0] | .kind == \"frame\" and .first_tick == $tick"
    done
}

test_a_wrong_state_is_told_from_its_first_tick_even_if_it_heals() {
    local fault tick
    for tick in 1801 7200; do
        long none "demo$tick" $tick
        for fault in rule blip death; do
            agree 1 $fault "demo$tick"
            holds ".demos[0] | .kind == \"state\" and .first_tick == $tick"
        done
    done
}

test_what_a_restore_would_forget_is_still_found() {
    long none demo 1795
    agree 1 memo demo
    holds '.demos[0].first_tick == 1804'
    agree 1 unlisted demo
    holds '.demos[0].first_tick == 1804'
}

test_a_wrong_save_at_the_end_is_found() {
    long none demo 4000
    agree 1 save demo
    holds '.demos[0].first_tick == 7200'
}

test_a_crash_is_told_as_a_single_worker_tells_it() {
    local fault
    long none demo 4000
    for fault in crash exit draw-crash; do
        agree 5 $fault demo
        says 'tick 4000'
    done
}

test_an_unfinished_demo_is_split_and_stays_unfinished() {
    long crash demo 7200 || true
    agree 4 none demo
    holds '.demos[0] | .result == "unfinished" and .ticks == 7200'
    # Both draw the last tick, which has no hashes.
    same "$(tally)" '3606 3607'
    agree 5 draw-crash demo
    says 'tick 7200'
}

test_a_global_that_shows_only_in_the_pixels_of_another_stretch_is_found() {
    long none demo 1795
    agree 1 late-pixel demo
    holds '.demos[0] | .kind == "frame" and .frames == [[1804, 1804]]'
    left_to_one_worker
}

test_a_game_that_may_have_globals_is_not_split() {
    unset TOY_VARIANT
    record_lines demo '300 tap earn' '668 press right' '701 release right' \
        '900 press left' '910 release left' '4000 end'
    agree 0 none demo
    same "$(tally)" 4001
    agree 1 draw-memo demo
    holds '.demos[0] | .kind == "frame" and .first_tick == 700'
}

test_a_tampered_keyframe_with_a_valid_checksum_heals_nothing() {
    # These two differ only in the effects that their keyframes hold.
    long none plain 3000
    long drift tampered 3000
    cmp plain/0001/hashes.bin tampered/0001/hashes.bin
    agree 1 none tampered
    holds '.demos[0].first_tick == 3000'

    # An unfinished demo has no digest of the whole file to betray another's state.
    long crash unfinished 7200 || true
    cp plain/0001/keyframes.bin unfinished/0001
    agree 3 none unfinished
    says 'is not the state in hashes.bin'
}

test_a_demo_with_an_older_schema_is_split_too() {
    long none demo 4000
    TOY=$TOYS/toy_added agree 0 none demo
    same "$(tally)" "$parts"
}

test_five_workers_share_four_hands() {
    long none demo 4000
    TOY_TALLY=1 exits 0 "$TOY" verify demo --jobs 5
    same "$(tally)" '1803 1803 1803 1804'
}

run_tests "$@"
