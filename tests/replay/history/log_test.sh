#!/usr/bin/env bash
# Fields over time, as CSV and as a plot.
# shellcheck source=tests/fixtures/toy/toy.sh
source "$SOURCE/tests/fixtures/toy/toy.sh"

record_day() {
    record_lines '<day>' '5 tap earn' '7 tap adopt' '8 tap earn' '12 tap adopt' '19 end'
}

test_a_row_for_the_first_tick_and_each_change() {
    record_day
    exits 0 "$TOY" log '<day>' player.bank player.species player.pet.cat.tricks rolls.length \
        stored.profile.bank
    same "$(cat all)" 'tick,player.bank,player.species,player.pet.cat.tricks,rolls.length,stored.profile.bank
0,0,none,,0,
5,50,none,,1,
7,50,cat,2,1,
8,100,cat,2,2,
12,100,dog,,2,
19,100,dog,,2,100'
    exits 0 "$TOY" log '<day>' shifts --from 6 --to 8
    same "$(cat all)" $'tick,shifts\n6,1\n8,2'
}

test_it_says_when_this_build_strays() {
    tell none plain
    exits 0 with rule log plain player.bank
    same "$(cat out)" $'tick,player.bank\n0,0\n700,51'
    says "from tick 700 this build's state is not the recorded one" err
}

test_the_rows_before_a_crash_are_kept() {
    tell none plain
    exits 5 with crash log plain x
    same "$(tail -n 1 out)" 39,30
}

test_a_name_stays_text() {
    printf '%s\n' '3 tap earn' '5 end' >lines.txt
    exits 0 as odd-names record lines.txt -o day
    exits 0 as odd-names log day shifts
    same "$(tail -n 2 out)" $'0,"\'=1+1"\n3,"a ""long"", hard one"'
}

# texts CLASS: the labels of that class in plot.svg.
texts() {
    xmllint --xpath "//*[@class='$1']/text()" plot.svg | xargs
}

test_the_plot() {
    record_day
    exits 0 "$TOY" log '<day>' player.bank player.species player.pet.cat.tricks --plot plot.svg
    same "$(texts name)" '&lt;day&gt;/0001 player.bank player.species player.pet.cat.tricks'
    same "$(texts value)" '0 50 100 none cat dog 2 3'

    # Twenty ticks share 800 pixels from x = 120, and the first panel goes from y = 190 up to 70.
    xmllint --xpath "//*[@class='line']/@d" plot.svg >lines
    says 'd="M120 190H' lines
    says 'H320V130H' lines
    says 'H440V70H' lines
    same "$(tail -n 1 lines | grep -o '[MH][0-9]*' | sed -n '1p;$p' | xargs)" 'M400 H600'
}

test_a_plot_replaces_only_a_plot() {
    record_day
    exits 0 "$TOY" log '<day>' x --plot plot.svg
    exits 0 "$TOY" log '<day>' glow --plot plot.svg
    says glow plot.svg
    echo '<svg/>' >art.svg
    exits 6 "$TOY" log '<day>' x --plot art.svg
    same "$(cat art.svg)" '<svg/>'
    exits 2 "$TOY" log '<day>' x --plot plot.png
}

test_wrong_fields() {
    record_day
    exits 2 "$TOY" log '<day>'
    exits 2 "$TOY" log '<day>' x player.bnak
    says "choose from bank, steps"
    same "$(cat out)" ''
    exits 2 "$TOY" log '<day>' 'rolls[*]'
    says "give an index"
}

run_tests "$@"
