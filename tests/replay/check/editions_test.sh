#!/usr/bin/env bash
# Saves and demos of one release, opened by another.
# shellcheck source=tests/fixtures/toy/toy.sh
source "$SOURCE/tests/fixtures/toy/toy.sh"

# Leaves a profile with $50, 30 steps, a dog that knows 4 tricks and a gem, and its demo in `old`.
first_release() {
    printf '%s\n' '1 tap adopt' '2 tap adopt' '3 tap open' '10 press right' '40 release right' \
        '50 tap earn' '60 end' >first.txt
    exits 0 "$TOY" record first.txt -o old --profile profile --trace
}

# opened_by EDITION: plays on the profile, and prints the state that it then has.
opened_by() {
    echo '0 tap open' >open.txt
    rm -rf opened
    exits 0 "$TOYS/toy_$1" record open.txt -o opened --profile profile
    exits 0 "$TOYS/toy_$1" state opened --tick 0
}

# refused_by EDITION CAUSE
refused_by() {
    local before
    before=$(fingerprint profile)
    echo '0 tap open' >open.txt
    exits 3 "$TOYS/toy_$1" record open.txt -o refused --profile profile
    says "a newer build wrote it"
    says "$2"
    same "$(fingerprint profile)" "$before"
}

# is_incomparable EDITION NAME
is_incomparable() {
    local toy=$TOYS/toy_$1
    exits 3 "$toy" verify old --json -
    holds '.demos[0] | .result == "incomparable" and .ticks == 61'
    says "'$2'. Its frames match"
    exits 0 "$toy" shot old --tick 60 -o last.png
    TOY_FAULT=pixel exits 1 "$toy" verify old --json -
    holds '.demos[0] | .kind == "frame" and .first_tick == 50'
    says_not "only pixels"
    exits 3 "$toy" verify old --state-only
    says "Nothing was checked"
    exits 3 "$toy" audit old
    says_not diverged
    exits 0 "$toy" bless old
    exits 0 "$toy" verify old
}

test_an_added_field_arm_and_key() {
    first_release
    exits 0 "$TOYS/toy_added" verify old
    exits 0 "$TOYS/toy_added" audit old
    TOY_FAULT=rule exits 1 "$TOYS/toy_added" verify old
    says "tick 50 (0:00.83): player.bank expected 50, got 51"
    opened_by added
    holds '.player == {rank: 7, bank: 50, steps: 30, species: "dog", pet: {dog: {tricks: 4}}} and
        .stored == {chest: {gems: 2}, diary: {gems: 1}}'
    refused_by first rank
}

test_an_old_demo_that_reaches_a_new_arm_diverges() {
    printf '%s\n' '1 tap adopt' '2 tap adopt' '3 tap adopt' '9 end' >pets.txt
    exits 0 "$TOY" record pets.txt -o old --trace
    exits 1 "$TOYS/toy_added" verify old --json -
    holds '.demos[0] | .first_tick == 3 and
        .fields[0] == {path: "player.species", expected: "dog", actual: "owl"}'
}

test_a_renamed_field_and_arm() {
    first_release
    exits 0 "$TOYS/toy_renamed" verify old
    TOY_FAULT=rule exits 1 "$TOYS/toy_renamed" verify old
    opened_by renamed
    holds '.player == {purse: 50, steps: 30, species: "hound", pet: {hound: {tricks: 4}}}'
    refused_by first purse
}

test_a_removed_field() {
    first_release
    is_incomparable no_field player.steps
    opened_by no_field
    holds '.player == {bank: 50, species: "dog", pet: {dog: {tricks: 4}}}'
}

test_a_removed_arm() {
    first_release
    is_incomparable no_arm player.pet.dog
    opened_by no_arm
    holds '.player | .bank == 50 and .steps == 30 and .species == "none"'
}

test_a_removed_key() {
    first_release
    is_incomparable no_key stored.chest
    opened_by no_key
    holds '.player.bank == 50'
    opened_by first
    holds '.stored.chest.gems == 2'
}

test_numbered_migrations_run_in_order_and_once() {
    first_release
    is_incomparable migrated "player at revision 0"
    opened_by migrated
    holds '.player.bank == 5001'
    opened_by migrated
    holds '.player.bank == 5001'
    refused_by first "revision 2"
}

test_a_golden_outlives_an_addition_and_bless_brings_it_up_to_date() {
    golden case '3 tap open' '5 tap earn' '5 capture paid' '7 tap save' '9 tap open'
    exits 0 "$TOYS/toy_added" verify case
    exits 3 "$TOYS/toy_no_field" verify case
    says "2 incomparable"
    cp -r case before
    exits 0 "$TOYS/toy_added" bless case
    says "nothing changed but its schema or version"
    exits 3 "$TOY" diff before/0001 case/0001
    says "different schemas"
    exits 3 "$TOY" verify case
}

test_a_child_must_start_where_its_parent_ended() {
    first_release
    echo '0 tap earn' >more.txt
    cp -r profile honest
    exits 0 "$TOY" record more.txt -o child --profile honest
    exits 0 "$TOY" verify old child
    # A richer save, whose head is forged to name the first demo.
    local parent own
    read -r parent _ <profile/save/head
    read -r _ own <honest/save/head
    echo "$parent $own" >honest/save/head
    exits 0 "$TOY" record more.txt -o cheat --profile honest
    exits 0 "$TOY" verify cheat
    exits 3 "$TOY" verify cheat old
    says "cheat/0001/profile-before: it is not the profile-after of its parent, old/0001"
    exits 3 "$TOY" verify cheat old --shard 2/2
    exits 5 with crash verify cheat old --shard 2/2
    says "it is not the profile-after"
}

test_a_missing_snapshot_is_an_error() {
    first_release
    rm old/0001/snapshots/chest
    exits 3 "$TOY" verify old
    says snapshots/chest
    printf '%s\n' '3 tap open' '1900 tap earn' >cut.txt
    exits 5 with crash record cut.txt -o cut
    exits 4 "$TOY" verify cut
    rm cut/0001/snapshots/chest
    exits 3 "$TOY" verify cut
    says "tick 3: snapshots/chest is missing, and the game needs it"
}

test_a_snapshot_that_a_power_cut_may_have_taken_ends_the_demo_there() {
    printf '%s\n' '3 tap open' '5 tap earn' >cut.txt
    exits 5 with crash record cut.txt -o cut
    rm cut/0001/snapshots/chest
    exits 4 "$TOY" verify cut
    says '(3 ticks)'
    says 'snapshots/chest is missing, and the game needs it'
}

run_tests "$@"
