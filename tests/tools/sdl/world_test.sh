#!/usr/bin/env bash
# Input, time, chance, threads, frames and sound, as an SDL program sees them.
# shellcheck source=tests/fixtures/moth/moth.sh
source "$SOURCE/tests/fixtures/moth/moth.sh"

# SDL's scancodes are 4 for A, 225 for the left Shift and 45 for '-'.
test_events() {
    script 'set controllers 2' '2 press left_shift' '3 tap a' '4 release left_shift' '6 tap -' '8 text "é# ß"' \
        '10 click 7 9' '12 tap mouse_x2' '14 wheel -3' '16 tap pad2_y' '30 end'
    habit 0 events
    saw 30 '.text == "k225/1 k4/1 Ak45/0 -Ã©# Ã\u009fb1@7,9 b5@7,9 w-3 p1:3 "'
    replay_habit 0 events
    exits 0 "$SDL" --watch seen pack rec -o rec.zip -- "$HABITS"
    says 'typed text'
}

test_a_game_that_polls_slowly_sees_each_tap_once() {
    script '8 tap space' '20 tap space' '32 point 500 5' '32 tap mouse_right' \
        '40 axis pad4_leftx -20000' '60 end'
    habit 0 polls
    saw 60 '.a == 2 and .b == 1 and .c == 63 and .d == -20000'
}

test_keys_change_only_when_the_game_looks() {
    script '10 tap space' '20 press space' '30 release space' '40 tap pad_a' '41 tap pad_a' \
        '50 tap close_window' '60 end'
    habit 0 edges
    saw 60 '.a == 2 and .b == 1 and .text == "k44/0  k44/0  p0:0 p0:0 "'
}

test_every_kind_of_loop_keeps_its_pace() {
    script '119 end'
    habit 0 spins
    saw 119 '.frames == 99 or .frames == 100' # 20 ms each, for two seconds
    habit 0 rushes
    saw 119 '.frames >= 120 and .frames <= 123'
    habit 0 rushes 1
    saw 119 '.frames >= 120 and .frames <= 123'
    habit 0 rushes 10
    saw 119 '.frames == 200'
    habit 0 hints
    saw 119 '.frames == 120 and .a == 60'
}

test_the_seed_decides_all_that_is_random() {
    script 'seed 1' '2 end'
    MOTH_SECRET=1 habit 0 lots
    saw 2 '.text == "player none 4242"'
    mv out first.json
    replay_habit 0 lots
    script 'seed 2' '2 end'
    habit 0 lots
    saw 2 "$(jq -c .seen first.json) as \$old | .a != \$old.a and .b != \$old.b and .c != \$old.c and .d != \$old.d"
}

# One sleeps five times 100 ms and is waited for. The other then works ten times a second.
test_threads_that_wait_take_turns() {
    script '92 end'
    habit 0 workers
    saw 28 '.b == 4 and .c == 0'
    saw 92 '.b == 5 and .c == 7 and .a == 11'
    exits 0 "$SDL" --watch seen audit rec -- "$HABITS" workers
}

test_the_frame_may_change_size() {
    script '2 capture before' '20 capture after' '20 expect sdl.width == 100'
    habit 0 grows
    same "$(identify -format '%wx%h ' rec/captures/{before,after}.png)" '64x48 100x30 '
    same "$(colour_at rec/captures/after.png 99 29)" 123456
    replay_habit 0 grows
}

# The queue holds half a second, at 735 samples of 8 bytes a tick.
test_sound_is_played_on_the_games_clock_and_hashed() {
    script '40 end'
    habit 0 queues
    saw 10 '.b == (22050 - 10 * 735) * 8'
    saw 40 '.b == 0'
    exits 1 "$SDL" --watch seen verify rec --json result.json -- "$HABITS" queues 0.26
    holds '.demos[0].kind == "sound"' result.json
}

test_a_device_that_is_locked_at_each_present_still_plays() {
    script '60 end'
    habit 0 locks
    saw 60 '.a >= 59 and .a <= 61'
}

run_tests "$@"
