#!/usr/bin/env bash
# A game whose frame changes size, under the commands that check it.
# shellcheck source=tests/fixtures/canvas/canvas.sh
source "$SOURCE/tests/fixtures/canvas/canvas.sh"

test_shots_and_captures_have_the_size_of_their_tick() {
    mkdir case
    printf '%s\n' '1 capture dark' '2 tap small' '3 capture small' '4 tap large' '4 capture large' \
        '5 tap tall' '6 end' >case/script.txt
    exits 0 canvas plain bless case
    exits 0 canvas plain verify case
    same "$(for name in dark small large; do size_of "case/captures/$name.png"; done | xargs)" \
        "640x480 320x200 1920x1080"
    exits 0 canvas plain shot case/0001 --tick 5 -o tall.png
    same "$(size_of tall.png) $(colour_at tall.png 199 319) $(colour_at tall.png 140 260)" \
        "200x320 ffffff 20c040"

    exits 1 canvas wider verify case --report report
    says "pixels differ, from tick 2"
    same "$(size_of report/001-expected.png) $(size_of report/001-actual.png)" "320x200 336x200"
}

test_the_same_bytes_in_another_shape_differ() {
    record_canvas blank '2 tap small' '4 tap large' '4 end'
    exits 1 canvas blank+turned verify rec --json -
    holds '.demos[0] | .first_tick == 2 and .kind == "frame"'
    says "in 2 frames"
    exits 0 canvas blank+turned record script.txt -o turned
    exits 1 canvas blank diff rec/0001 turned/0001
}

test_an_impossible_size_is_a_crash_on_its_tick() {
    local control
    for control in none:320x0 huge:8193x200; do
        record_canvas safe "3 tap ${control%:*}" '3 end'
        exits 5 canvas plain verify rec --json -
        holds '.demos[0].first_tick == 3'
        says ".frame_size gave ${control#*:}; a side must be from 1 to 8192"
        exits 5 canvas plain shot rec --tick 3 -o shot.png
        [[ ! -e shot.png ]] || fail 'a picture was written'
        rm -r rec
    done
}

test_a_reference_with_another_size_is_a_change_of_its_own() {
    record_canvas plain '2 tap tall' '4 tap small' '7 tap tall' '9 end'
    exits 1 canvas 'wider yellow' verify rec --reference plain --json - --report report \
        --markdown summary.md
    holds '.changes | map([.ticks, .pixels]) == [[3, null], [5, 32 * 32]]'
    says "the frame was 320x200, and is now 336x200"
    same "$(size_of report/001-expected.png) $(size_of report/001-actual.png)" "320x200 336x200"
    says "canvas --adapter bless rec --reference plain --only ID,ID -- 'wider yellow'" summary.md
    says "canvas --adapter watch rec/0001 -- &#39;wider yellow&#39;" report/index.html
}

# The square is largest in the large frame, in a place that the others do not have.
test_a_change_is_filmed_in_the_frames_of_one_size() {
    record_canvas plain '1 tap small' '3 tap large' '4 point 1700 860' '5 tap tall' '7 end'
    exits 1 canvas yellow verify rec --reference plain --json - --report report
    holds '.changes | map([.ticks, .pixels]) == [[7, 108 * 108]]'
    same "$(size_of report/001-difference.png)" 1920x1080
    same "$(colour_at report/001-expected.png 1750 900) $(colour_at report/001-actual.png 1750 900)" \
        "20c040 e0c020"
    says 'data-steps="3:0 4:1"' report/index.html
}

test_audit_finds_what_a_new_size_might_hide() {
    record_canvas plain '2 tap small' '4 tap tall' '5 end'
    exits 0 canvas plain audit rec
    rm -r rec
    record_canvas gappy '2 tap small' '5 end'
    exits 1 canvas gappy audit rec
    says "1 pixel changed, within 1x1 at 0,0"
    exits 1 canvas shifty audit rec
    says "the frame of 640x480 became one of 640x481"
}

test_fuzz_points_all_over_the_frame() {
    record_canvas blank+safe '0 tap large' '0 end'
    exits 0 canvas blank+safe fuzz -o found --from rec --seed 1 --ticks 20000 --jobs 1 \
        --until 'x > 1500 and y > 800'
}

run_tests "$@"
