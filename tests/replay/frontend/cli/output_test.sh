#!/usr/bin/env bash
# What commands leave behind when they crash, cannot write, or meet each other.
# shellcheck source=tests/fixtures/burrow/demos.sh
source "$SOURCE/tests/fixtures/burrow/demos.sh"

# with_room KIB COMMAND...: no file can grow past that.
with_room() {
    (ulimit -f "$1" && "${@:2}" 2>&1) | cat >&2
}

test_a_crash_is_in_its_demo_and_its_zip() {
    printf '1 tap dig\n42 tap collapse\n50 end\n' >script.txt
    exits 5 burrow record script.txt -o demos
    same "$(tail -n 1 demos/0001/inputs.txt)" '42 release collapse'
    exits 0 burrow pack demos -o report.zip
    exits 5 burrow verify report.zip
    says 'tick 42'
    sed -i /collapse/d demos/0001/inputs.txt
    exits 4 burrow verify demos
    says '42 ticks'
}

test_a_recording_that_fills_the_disk_leaves_nothing() {
    printf '0 capture first\n3 tap sleep\n999 end\n' >script.txt
    exits 6 with_room 2 burrow record script.txt -o new/folders
    says 'new/folders/0002'
    [[ ! -e new/folders ]] || fail "it left $(find new)"
    exits 6 with_room 0 burrow record script.txt -o none
    [[ ! -e none ]] || fail "it left $(find none)"
    left_no_litter
}

test_on_a_profile_only_what_was_saved_is_kept() {
    printf '1 tap dig\n3 tap sleep\n5 tap dig\n999 end\n' >script.txt
    exits 6 with_room 2 burrow record script.txt -o demos --profile profile
    same "$(ls demos)" 0001
    exits 0 burrow verify demos
    cmp demos/0001/profile-after profile/save/profile.sav
    left_no_litter
}

test_a_zip_that_does_not_fit_leaves_nothing() {
    seq 1 7 3000 | sed 's/$/ tap dig/' >script.txt
    exits 0 burrow record script.txt -o demos
    exits 0 burrow pack demos -o whole.zip
    local size room
    size=$(stat -c %s whole.zip)
    for room in 0 1 $((size / 2048)) $(((size - 1) / 1024)); do
        exits 6 with_room "$room" burrow pack demos -o report.zip
        says 'report.zip: cannot write: File too large'
        [[ ! -e report.zip ]] || fail "it left half a zip"
    done
    exits 6 with_room 1 burrow verify whole.zip
    left_no_litter
}

test_a_file_that_cannot_be_replaced_stays_as_it_was() {
    record_demos
    echo old | tee shot.png >result.json
    exits 6 with_room 0 burrow shot one/0001 --tick 1 -o shot.png
    exits 6 with_room 0 burrow verify one --json result.json
    same "$(cat shot.png result.json)" $'old\nold'
    left_no_litter
}

test_no_demo_is_overwritten() {
    record_demos
    exits 0 burrow pack one -o one/report.zip
    local before folder
    before=$(fingerprint one)
    for folder in one one/0001; do
        exits 6 burrow record two.txt -o $folder
        exits 6 burrow fuzz --ticks 1 -o $folder
        exits 6 burrow shrink two/0001 --until 'coins == 1' -o $folder
    done
    exits 6 burrow pack two -o one/report.zip
    same "$(fingerprint one)" "$before"
}

test_of_recordings_into_one_folder_one_wins_whole() {
    local seed winners=()
    local -A recorders
    for seed in 1 2 3 4 5 6 7 8; do
        printf 'seed %s\n0 capture a\n3 tap sleep\n99 end\n' $seed >$seed.txt
    done
    for seed in 1 2 3 4 5 6 7 8; do
        burrow record $seed.txt -o shared >/dev/null 2>&1 &
        recorders[$seed]=$!
    done
    for seed in "${!recorders[@]}"; do
        if wait "${recorders[$seed]}"; then winners+=("$seed"); else same $? 6; fi
    done
    same ${#winners[@]} 1
    exits 0 burrow record "${winners[0]}.txt" -o alone
    same "$(fingerprint shared)" "$(fingerprint alone)"
}

run_tests "$@"
