#!/usr/bin/env bash
# Moments: how they are recorded, verified, waited for and summarised.
# shellcheck source=tests/fixtures/toy/toy.sh
source "$SOURCE/tests/fixtures/toy/toy.sh"

export TOY_VARIANT=moments

test_they_are_recorded_from_start_to_finish() {
    record_lines out-of '3 tap earn' '7 tap earn' '9 end'
    exits 0 "$TOY" info out-of --json
    holds '.moments == [{tick: 0, name: "day.begun", amount: 0}, {tick: 3, name: "wage.paid", amount: 50},
        {tick: 7, name: "wage.paid", amount: 50}, {tick: 9, name: "day.ended", amount: 2}]'
    exits 0 "$TOY" describe
    holds '.moments == ["day.begun", "wage.paid", "day.ended"]'
    exits 0 "$TOY" pack out-of -o a.zip
    exits 0 "$TOY" verify a.zip --json -
    holds '.demos[0].channels == ["state", "moment", "frame", "sound"]'
}

test_frames_that_were_not_drawn_are_not_said_to_match() {
    record_lines old '3 tap earn' '9 end'
    exits 3 "$TOYS/toy_no_field" verify old --state-only
    says 'Its moments match'
}

test_a_changed_moment_fails_by_every_way_in() {
    local call
    tell none plain
    exits 1 with moment verify plain --json -
    holds '.demos[0] | .kind == "moment" and .first_tick == 700
        and .fields == [{path: "(moment)", expected: "wage.paid 50", actual: "wage.paid 51"}]'
    holds '.changes | map([.kind, .ticks]) == [["moment", 1]]'
    exits 1 with last-moment verify plain --state-only --json -
    holds '.demos[0] | .kind == "moment" and .first_tick == 1300'
    for call in replay verify; do
        TOY_LOOP=$call exits 1 with moment plain
        TOY_LOOP=$call exits 1 with last-moment plain
    done
    tell moment other
    exits 1 "$TOY" diff plain other --json -
    holds '.kind == "moment" and .first_tick == 700'
    tell last-moment last
    exits 1 "$TOY" diff plain last --json -
    holds '.kind == "moment" and .first_tick == 1300'
}

test_state_comes_before_a_moment_and_that_before_a_frame() {
    tell none plain
    exits 1 with moment+pixel verify plain --json -
    holds '.demos[0] | .kind == "moment" and .frames == [[700, 700]]'
    exits 1 with moment+rule verify plain --json -
    holds '.demos[0].kind == "state"'
}

test_audit_finds_a_moment_that_reads_a_global() {
    tell counted-moment plain
    exits 0 with counted-moment verify plain
    exits 1 with counted-moment audit plain
    says "the moments differ from tick 700"
}

test_older_demos_verify_in_a_build_with_more_moments() {
    TOY_VARIANT=proven golden without '3 tap earn'
    golden first '3 tap earn' '3 expect moment wage.paid'
    exits 0 as later-moments verify without first --json -
    holds '[.demos[].unchecked_moments] == [4, 1] and (.demos[0].channels | index("moment") == null)'
    says "unchecked until it is blessed: 1 kind of moment"
    TOY_VARIANT=later-moments exits 1 with moment verify first
    says "expected pay.day 50, got pay.day 51"
    # A build that has lost them no longer raises them.
    exits 1 as proven verify first/0001
    exits 0 as later-moments bless first
    says shift.ended first/moments.txt
}

test_a_lost_or_swapped_file_is_damage() {
    tell none plain
    tell moment other
    cp other/0001/moments.bin plain/0001
    exits 3 with moment verify plain
    rm plain/0001/moments.bin
    exits 3 "$TOY" verify plain
    says moments.bin
}

test_the_summary_changes_with_the_meaning_alone() {
    golden case '3 tap earn' '4 tap earn' '5 tap save' '9 end'
    same "$(tail -n +2 case/moments.txt)" "$(printf '%s\n' '' day.begun 'wage.paid 50 (2 times)' \
        'day.ended 2' 'ended: saved' '' day.begun day.ended 'ended: quit')"
    cp case/moments.txt before.txt
    printf '%s\n' '13 tap earn' '24 tap earn' '35 tap save' '49 end' >case/script.txt
    exits 0 with pixel bless case
    cmp before.txt case/moments.txt
    exits 0 with moment bless case
    says "moments changed from tick 13"
    says "wage.paid 51 (2 times)" case/moments.txt
}

test_a_summary_that_lies_is_damage_and_one_of_your_own_is_kept() {
    local case
    golden scripted '3 tap earn'
    record_lines plain '3 tap earn'
    exits 0 "$TOY" bless plain
    for case in scripted plain/0001; do
        sed -i 's/$/\r/' $case/moments.txt
        exits 0 "$TOY" verify $case
        sed -i s/50/60/ $case/moments.txt
        exits 3 "$TOY" verify $case
        says "moments.txt: it does not say what the recording holds"
        exits 0 "$TOY" bless $case
        exits 0 "$TOY" verify $case
        echo mine >$case/moments.txt
        exits 3 with pixel bless $case
        same "$(cat $case/moments.txt)" mine
    done
}

test_bless_refuses_a_plain_demo_whose_outcome_changed() {
    local fault before
    tell none plain
    before=$(fingerprint plain)
    for fault in moment last-moment save; do
        exits 1 with $fault bless plain
        says "its outcome has changed"
    done
    says "it saved bank as 50, and now saves 51"
    same "$(fingerprint plain)" "$before"
    exits 0 with blip bless plain # the state differs for a tick, and nothing comes of it
    exits 0 with moment bless plain --force
    says "where it had 'wage.paid 50', it now has 'wage.paid 51'"
    exits 0 with moment verify plain
}

test_without_moments_it_refuses_one_whose_state_changed() {
    unset TOY_VARIANT
    tell none plain
    exits 1 with blip bless plain
    TOY_VARIANT=moments exits 1 with blip bless plain # the recording still has none
    exits 0 with pixel bless plain
    exits 0 with blip bless plain --force
}

test_conditions() {
    record_lines held '2 tap earn' '2 expect moment wage.paid and lives == 3 AND rolls[*] >= 1' \
        '+0 expect moment wage.paid >= 50' '+1 until glow == 4 and shifts == 1 within 9' \
        '+1 tap earn' '+0 until moment wage.paid within 0' '+1 end' '+0 expect moment day.ended == 2' \
        '+0 expect stored.profile.bank == 100'
    exits 0 "$TOY" info held --json
    holds '.ticks == 11'

    fails() {
        printf '%s\n' '2 tap earn' '3 tap earn' "${@:3}" >lines.txt
        rm -rf failed
        exits "$1" "$TOY" record lines.txt -o failed
        says "$2"
    }
    fails 1 "expected moment wage.paid, but on tick 4 it is not raised" '4 expect moment wage.paid'
    fails 1 "expected moment wage.paid > 50, but on tick 3 it is 50" '3 expect moment wage.paid > 50'
    fails 1 "expected lives == 2" '3 expect shifts == 2 and lives == 2'
    fails 1 "expected rolls[*] == 0, but on tick 3 it is [" '3 expect rolls[*] == 0'
    fails 3 "'wage' is not a moment; choose from day.begun" '3 expect moment wage'
    fails 3 "write a condition as" '3 expect lives == 3 and'
    fails 3 "limit of 8 clauses" "3 expect $(printf 'lives == 3 and %.0s' {1..40}) lives == 3"
    fails 3 "nothing can follow 'end' but '+0 expect'" '3 end' '+1 expect lives == 3'
    exits 0 "$TOY" shrink held -o small --until 'moment wage.paid and shifts == 2'
}

run_tests "$@"
