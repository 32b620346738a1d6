#!/usr/bin/env bash
# reprise-libretro, on the small core in cores/swatch.c. It has three ticks a second, so a keyframe
# every 30, and repeats its frame on ticks 1, 4, 7 and so on: right after each keyframe.
# shellcheck source=tests/support/shell.sh
source "$SOURCE/tests/support/shell.sh"

program=$BUILD/bin/reprise-libretro
core=$BUILD/tests/swatch_libretro$MODULE

swatch() {
    "$program" --core "$core" "$@"
}

# record OPTION: makes run/0001.
record() {
    rm -rf run
    printf '5 tap a\n70 end\n' >script.txt
    exits 0 swatch --option "$1" record script.txt -o run
}

# shows OPTION TICK PIXELS
shows() {
    exits 0 "$BUILD/tests/seek-core" "$core" - "$1" run/0001 "$2"
    same "$(cat out)" "$3"
}

test_each_pixel_format_gives_its_colours() {
    local chart='ff0000 00ff00 0000ff ffffff 000000' row='ffffff 000000 000000 000000 000000 000000'
    for pair in 0RGB1555:080808 RGB565:080408 XRGB8888:010101; do
        record "format=${pair%:*}"
        shows "format=${pair%:*}" 0 "$chart ${pair#*:} $row"
        exits 0 swatch --option "format=${pair%:*}" audit run
    done
}

test_a_repeated_frame_is_the_one_before_even_after_a_seek() {
    record size=plain
    local chart='ff0000 00ff00 0000ff ffffff 000000 080808'
    # Ticks 0 to 30 draw 21 frames, so the last has its white pixel in column 20 % 6.
    shows size=plain 30 "$chart 000000 000000 ffffff 000000 000000 000000"
    shows size=plain 31 "$chart 000000 000000 ffffff 000000 000000 000000"
    shows size=plain 32 "$chart 000000 000000 000000 ffffff 000000 000000"
}

test_a_larger_frame_is_averaged() {
    record size=double
    shows size=double 0 \
        'ff0000 00ff00 0000ff ffffff 000000 080808 7f7f7f 000000 000000 000000 000000 000000'
}

test_a_larger_frame_is_checked_as_the_core_drew_it() {
    record size=double
    exits 0 swatch --option size=double audit run
    SWATCH=swaps exits 0 swatch --option size=double shot run --tick 9 -o swapped.png
    exits 0 swatch --option size=double shot run --tick 9 -o right.png
    cmp right.png swapped.png
    SWATCH=swaps exits 1 swatch --option size=double verify run --json -
    holds '.demos[0] | .kind == "frame" and .frames == [[0, 70]]'
}

test_a_core_that_runs_on_while_saving_repeats_by_every_way_in() {
    export SWATCH=runs-on
    record size=plain
    exits 0 swatch --option size=plain verify run
    exits 0 swatch --option size=plain audit run
    exits 0 "$BUILD/tests/seek-core" "$core" - size=plain run/0001 70 31 2 61
}

test_its_sound_is_checked() {
    record size=plain
    SWATCH=flat exits 1 swatch --option size=plain verify run --json -
    holds '.demos[0] | .kind == "sound" and .sounds == [[5, 70]]'
}

test_a_core_that_changes_the_folder_loses_no_path() {
    cp "$core" here.so
    mkdir golden
    echo '40 capture late' >golden/script.txt
    SWATCH=wanders exits 0 "$program" --core here.so bless golden
    SWATCH=wanders exits 0 "$program" --core here.so audit golden
}

# Bytes 2 and 3 of the RAM are the buttons as libretro.h numbers them, 4 the stick, 5 a count of A.
test_every_control_reaches_the_core() {
    local bit=0 name
    for name in b y select start up down left right a x l r l2 r2 l3; do
        echo "+1 tap $name"
        echo "+0 expect bytes[2] == $((1 << bit & 255))"
        echo "+0 expect bytes[3] == $((1 << bit >> 8))"
        bit=$((bit + 1))
    done >script.txt
    printf '%s\n' '+1 axis right-x -256' '+0 expect bytes[4] == 255' '+0 expect bytes[5] == 1' \
        '+1 tap r3' >>script.txt
    exits 0 swatch record script.txt -o run
    exits 0 swatch verify run
    holds '.ended == "quit" and .ended_by_game and .tick_rate == 3' run/0001/demo.json
}

test_a_core_without_ram_is_compared_by_its_picture() {
    record lacks=ram
    exits 0 swatch --option lacks=ram audit run
    exits 0 swatch --option lacks=ram state run/0001 --tick 0
    holds '.bytes | length == 6 * 2 * 4'
}

test_other_content_and_options_are_refused_and_another_core_warns() {
    echo one >one.rom
    echo two >two.rom
    echo '9 expect bytes[6] == 111' >script.txt
    exits 0 swatch --content one.rom record script.txt -o run
    cp one.rom renamed.rom
    exits 0 swatch --content=renamed.rom verify run
    says_not warning
    exits 3 swatch --content two.rom verify run
    says "the content 'one.rom'"
    says "this is 'two.rom'"
    exits 3 swatch verify run
    says 'recorded with'
    exits 3 swatch --content one.rom --option size=double verify run
    says "the options 'defaults'"
    cat "$core" one.rom >rebuilt.so
    exits 0 "$program" --core rebuilt.so --content one.rom verify run
    says "the core 'swatch_libretro.so'"
}

test_what_a_core_prints_stays_out_of_the_results() {
    record size=plain
    exits 0 swatch --option size=plain verify run --json -
    holds '.demos[0].result == "ok"'
    says 'Swatch is loading.' err
}

test_mistakes_are_named() {
    echo text >text.so
    touch empty.rom
    exits 2 "$program" verify .
    says '--core FILE'
    exits 2 "$program" --core
    says '--core needs a value'
    exits 3 "$program" --core missing.so describe
    says 'missing.so: cannot read'
    exits 3 "$program" --core text.so describe
    says 'text.so'
    exits 3 "$program" --core "$(ldd "$program" | awk '/libz\.so/ {print $3}')" describe
    says 'not a libretro core'
    exits 3 swatch --content empty.rom describe
    says 'empty.rom: cannot read: it is empty'
    exits 3 swatch --content . describe
    says 'not a file'
    exits 2 swatch --option colour=red describe
    says 'choose from format, size, lacks'
    exits 2 swatch --option size=doub describe
    says 'plain|double'
    exits 3 swatch --option lacks=saves describe
    says 'cannot save its state'
    exits 3 swatch --option lacks=software describe
    says 'GPU'
}

test_help_needs_no_core() {
    exits 0 "$program" --help
    says '--content FILE'
    says 'verify'
    same "$(grep ^usage: out | cut -d ' ' -f 3-4)" '--core FILE'
    same "$(head -n 1 out)" "$("$program" --version)"
    exits 0 "$program" verify --help
    says '--report'
    same "$(grep ^usage: out | cut -d ' ' -f 3-5)" '--core FILE verify'
}

test_the_version_is_the_cores_or_else_the_programs() {
    exits 0 "$program" --version
    same "$(cat out)" "reprise-libretro $("$HEADLESS" --version | cut -d ' ' -f 2)"
    exits 0 swatch --version
    says_not reprise-libretro
}

run_tests "$@"
