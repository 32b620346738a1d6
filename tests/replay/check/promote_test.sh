#!/usr/bin/env bash
# promote, and the start/ of a case.
# shellcheck source=tests/fixtures/toy/toy.sh
source "$SOURCE/tests/fixtures/toy/toy.sh"

export TOY_VARIANT=moments

# The second demo of a profile, as a player would send it.
report() {
    printf '%s\n' '1 tap earn' '2 tap open' '3 tap save' '5 press right' '9 tap adopt' '12 tap earn' \
        '14 mark' '20 release right' '21 tap open' '22 mark' '30 end' >played.txt
    exits 0 "$TOY" record played.txt -o played --profile profile
    exits 0 "$TOY" pack played/0002 -o report.zip
}

test_a_report_becomes_a_case_that_plays_it_exactly() {
    report
    exits 0 "$TOY" promote report.zip -o case
    exits 0 "$TOY" verify case
    exits 0 "$TOY" diff played/0002 case/0001
    same "$(ls case/start)" $'chest.sav\nprofile.sav'
    says "until moment wage.paid" case/script.txt
    says "until player.species == cat" case/script.txt
    says "expect stored.profile.bank == 100" case/script.txt
    exits 0 "$TOY" shot report.zip --tick 10 -o first.png
    exits 0 "$TOY" shot report.zip --tick 18 -o second.png
    cmp first.png case/captures/mark-1.png
    cmp second.png case/captures/mark-2.png
    exits 0 "$TOY" record case/script.txt -o again
    exits 0 "$TOY" diff again case/0001
}

test_the_case_expects_the_outcome() {
    local fault
    report
    exits 0 "$TOY" promote report.zip -o case
    for fault in moment last-moment save; do
        exits 1 with $fault bless case
        says script.txt:
    done
}

test_a_demo_that_the_game_ended_and_one_that_crashed_it() {
    report
    exits 0 "$TOY" promote played/0001 -o saved
    exits 0 "$TOY" diff played/0001 saved/0001
    test ! -e saved/start -a ! -e saved/0002
    unfinished cut
    exits 5 with crash promote cut -o fixed
    test ! -e fixed
    exits 0 "$TOY" promote cut -o fixed
    exits 0 with rule promote played/0002 -o changed
    says "from tick 8 this build plays it otherwise"
}

test_nothing_is_overwritten() {
    report
    mkdir case
    echo '# mine' >case/script.txt
    exits 6 "$TOY" promote report.zip -o case
    same "$(ls case) $(cat case/script.txt)" "script.txt # mine"
    exits 6 "$TOY" promote report.zip -o played
}

test_start_may_be_a_copy_of_a_save_or_of_a_profile() {
    report
    mkdir save whole
    cp -r profile/save save/start
    cp -r profile whole/start
    golden save '0 expect player.bank == 100'
    golden whole '0 expect player.bank == 100'
    zip -qr both.zip save whole -x '*/demos/*'
    exits 0 "$TOY" verify save whole both.zip
}

test_a_changed_or_lost_start_is_noticed() {
    report
    exits 0 "$TOY" promote report.zip -o case
    sed -i '/expect/d' case/script.txt
    exits 0 "$TOY" bless case
    cp profile/save/chest.sav case/start
    exits 3 "$TOY" verify case
    says "it does not start from what the case has in start/"
    exits 0 "$TOY" bless case
    mv case/start/chest.sav case/start/Chest.sav
    exits 3 "$TOY" verify case
    says "Chest.sav: it is no part of a save; choose from profile.sav, chest.sav"
    rm -r case/start
    exits 3 "$TOY" verify case
    exits 3 "$TOY" bless case
    says "it starts from a save, which would be lost"
}

run_tests "$@"
