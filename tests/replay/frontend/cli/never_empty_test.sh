#!/usr/bin/env bash
# The ways in which a check could pass without checking. Each must fail, and for the right reason.
# shellcheck source=tests/support/shell.sh
source "$SOURCE/tests/support/shell.sh"

copy_golden() {
    cp -r "$SOURCE/goldens/roulette-spin" case
    exits 0 "$HEADLESS" verify case
}

# is RESULT CODE TEXT
is() {
    exits "$2" "$HEADLESS" verify case --json -
    holds "[.demos[].result] == [\"$1\"]"
    says "$3"
}

test_a_flipped_hash_is_damage_and_names_its_tick() {
    local last tick
    last=$("$HEADLESS" info "$SOURCE/goldens/roulette-spin" --json | jq '.ticks - 1')
    for tick in 0 200 "$last"; do
        copy_golden
        flip case/0001/hashes.bin $((8 + 26 * tick + tick % 24))
        is damaged 3 "hashes.bin: it is damaged at tick $tick"
        rm -r case
    done
}

test_an_edited_input_is_damage() {
    copy_golden
    sed -i 's/^10 point 301 212/10 point 302 212/' case/0001/inputs.txt
    is damaged 3 inputs.txt
}

test_a_cut_or_missing_file_is_damage() {
    local file
    for file in demo.json inputs.txt hashes.bin keyframes.bin trace.bin profile-before profile-after; do
        copy_golden
        truncate -s -26 "case/0001/$file"
        is damaged 3 "$file"
        rm "case/0001/$file"
        is damaged 3 "$file"
        rm -r case
    done
}

test_a_missing_or_left_over_capture_fails() {
    copy_golden
    cp case/captures/fast.png case/captures/extra.png
    is damaged 3 extra.png
    rm case/captures/extra.png case/captures/slow.png
    is damaged 3 slow.png
}

test_what_lies_within_a_scripts_demo_is_not_passed_over() {
    copy_golden
    echo '5 expect wallet.bank == 1' >case/0001/script.txt
    exits 3 "$HEADLESS" verify case
    says 'case/0001/script.txt: it lies within a demo'
    rm case/0001/script.txt
    cp -r "$SOURCE/goldens/roulette-spin/0001" case/0001/report
    flip case/0001/report/hashes.bin 8
    exits 3 "$HEADLESS" verify case --json -
    holds '[.demos[].result] == ["ok", "damaged"]'
}

test_an_edited_script_fails() {
    copy_golden
    sed -i 's/^+10  end/+11 end/' case/script.txt
    is damaged 3 'not what script.txt gives'
}

test_a_left_over_demo_fails() {
    copy_golden
    cp -r case/0001 case/0002
    exits 3 "$HEADLESS" verify case
    says 'it has 2 demos'
}

test_a_false_expect_fails() {
    copy_golden
    sed -i 's/wallet.bank == 6650/wallet.bank == 6651/' case/script.txt
    is diverged 1 'expected wallet.bank == 6651, but on tick 312 it is 6650'
}

test_a_script_with_no_demo_fails() {
    copy_golden
    rm -r case/0001
    is damaged 3 'no demo'
}

test_a_folder_with_no_demo_fails() {
    mkdir -p case/empty
    is damaged 3 'no demo'
    exits 3 "$HEADLESS" verify "$SOURCE/goldens/roulette-spin" case
    exits 3 "$HEADLESS" verify nowhere
}

test_a_capture_saved_another_way_passes_and_one_changed_pixel_fails() {
    copy_golden
    convert case/captures/fast.png -quality 10 -interlace PNG PNG24:case/captures/fast.png
    ! cmp -s case/captures/fast.png "$SOURCE/goldens/roulette-spin/captures/fast.png" || fail 'same bytes'
    exits 0 "$HEADLESS" verify case
    convert case/captures/fast.png -fill '#010203' -draw 'point 639,359' PNG24:case/captures/fast.png
    is diverged 1 'in 1 pixel, within 1x1 at 639,359'
}

test_another_version_warns_and_is_still_checked() {
    copy_golden
    echo 0.0.1-old >case/0001/version.txt
    exits 0 "$HEADLESS" verify case
    says 0.0.1-old err
    says "$("$HEADLESS" describe | jq -r .version)" err
    flip case/0001/hashes.bin 100
    exits 3 "$HEADLESS" verify case
}

run_tests "$@"
