#!/usr/bin/env bash
# Demos of a build whose controls, settings, tick rate or frame have changed since.
# shellcheck source=tests/fixtures/toy/toy.sh
source "$SOURCE/tests/fixtures/toy/toy.sh"

named_case() {
    TOY_VARIANT=named golden case 'set level hard' 'set pace 7' '3 axis wind 9' '5 tap earn' \
        '6 set level easy' '7 set level hard' '8 expect player.bank == 50' '9 capture paid'
    cp -r case/0001 plain
}

# is_incomparable VARIANT WORDS
is_incomparable() {
    local path before
    for path in plain case; do
        exits 3 as "$1" verify $path --json -
        holds '[.demos[] | [.result, .ticks]] == [["incomparable", 10]]'
        says "$2"
    done
    exits 3 as "$1" audit plain
    says_not diverged
    exits 0 as "$1" info plain
    says "$2" err
    exits 0 as "$1" pack plain -o "$1.zip"
    exits 0 as named verify "$1.zip"
    before=$(fingerprint plain)
    exits 3 as "$1" bless plain
    same "$(fingerprint plain)" "$before"
}

test_aliases_keep_demos_and_scripts_verifying() {
    named_case
    exits 0 as aliased verify case plain
    says_not warning
    TOY_FAULT=rule exits 1 as aliased verify plain
    says '5 press work'
    exits 0 as aliased record plain -o again
    says '7 set mode tough' again/0001/inputs.txt
    sed -i 's/press earn/press work/' plain/inputs.txt
    exits 3 as aliased verify plain
    says 'does not match its digest'
}

test_a_script_may_expect_a_field_by_its_alias() {
    golden case '5 tap earn' '5 expect player.bank == 50'
    exits 0 "$TOYS/toy_renamed" verify case
}

test_a_lost_name_is_incomparable_and_named() {
    named_case
    is_incomparable new-control "control 'earn'"
    is_incomparable new-axis "axis 'wind'"
    is_incomparable new-setting "setting 'level'"
    is_incomparable no-setting "setting 'pace'"
    is_incomparable new-choice "value 'hard' of the setting 'level'"
    is_incomparable narrow "value '7' of the setting 'pace'"
}

test_a_mistyped_name_is_still_damage() {
    named_case
    sed -i 's/press earn/press eran/' plain/inputs.txt
    exits 3 as named verify plain --json -
    holds '.demos[0].result == "damaged"'
    says "line 6 has the unknown control 'eran'"
}

test_another_tick_rate() {
    golden case '5 tap earn' '9 end'
    cp -r case/0001 plain
    exits 3 as slower verify plain case --json -
    holds '[.demos[].result] == ["incomparable", "incomparable"]'
    says 'it has the tick rate 60, and this build has 30'
    exits 0 as slower info plain
    says '0:00.17'
    exits 0 as slower pack plain -o plain.zip
    exits 0 as slower bless case
    exits 0 as slower verify case
}

test_another_frame_size_gives_both_sizes_and_pictures() {
    golden case '5 capture small' '9 end'
    exits 1 as taller verify case --report report --json -
    holds '.demos[0] | .kind == "frame" and (.message | test("was 64x36 .* now 64x72"))'
    says_not 'only pixels'
    same "$(identify -format '%wx%h ' report/001-{expected,actual}.png)" '64x36 64x72 '
    # These frames have the very same bytes.
    exits 1 as turned verify case/0001
    says 'now 36x64'
}

test_fields_newer_than_the_recording_are_named() {
    tell none old
    exits 0 "$TOYS/toy_added" verify old --json - --junit junit.xml
    holds '.demos[0].unchecked == ["player.rank", "player.pet.owl", "stored.profile.rank",
        "stored.profile.pet.owl", "stored.diary"]'
    says 'unchecked until it is blessed: player.rank, ' err
    says 'player.rank' junit.xml
    exits 0 "$TOY" verify old --json -
    holds '.demos[0].unchecked == []'
}

test_audit_compares_fields_newer_than_the_recording() {
    tell none old
    TOY_FAULT=pid exits 0 "$TOYS/toy_added" verify old
    TOY_FAULT=pid exits 1 "$TOYS/toy_added" audit old
    says 'tick 700 (0:11.67): player.rank expected'
}

test_conflict_markers_and_lfs_pointers_are_named() {
    local file
    golden whole '5 tap open' '5 capture paid' '9 end'
    for file in script.txt 0001/demo.json 0001/inputs.txt; do
        cp -r whole case
        sed -i '2i <<<<<<< HEAD\n=======\n>>>>>>> theirs' "case/$file"
        exits 3 "$TOY" verify case
        says "case/$file"
        says 'merge conflict markers'
        rm -r case
    done
    exits 0 "$TOY" pack whole -o whole/report.zip
    for file in captures/paid.png 0001/{hashes.bin,keyframes.bin,trace.bin,snapshots/chest} report.zip; do
        cp -r whole case
        printf 'version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n' >"case/$file"
        exits 3 "$TOY" verify case
        says "case/$file: it is a Git LFS pointer"
        rm -r case
    done
}

test_a_capture_that_windows_cannot_check_out_is_refused() {
    local name
    mkdir case
    for name in aux NUL Com1 lpt9 $'won\n6 capture Won'; do
        echo "5 capture $name" >case/script.txt
        exits 3 "$TOY" bless case
        says Windows
        exits 3 "$TOY" record case/script.txt -o run
    done
    golden case '5 capture auxiliary' '6 capture com'
}

run_tests "$@"
