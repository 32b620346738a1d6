#!/usr/bin/env bash
# A game's own files: what a demo takes, and what a replay leaves alone.
# shellcheck source=tests/fixtures/moth/moth.sh
source "$SOURCE/tests/fixtures/moth/moth.sh"

SAVES=.local/share/moth

moth() {
    "$SDL" --watch runs --watch lamp_x "$@" -- "$MOTH" level.txt
}

test_a_profile_keeps_saves_and_each_demo_its_own_copy() {
    script '1 expect runs == 0'
    exits 0 moth record script.txt -o first --profile profile
    same "$(cat profile/files/home/$SAVES/runs)" 1
    script '1 expect runs == 1'
    exits 0 moth record script.txt -o second --profile profile
    echo 9 >profile/files/home/$SAVES/runs
    local before
    before=$(fingerprint profile)
    exits 0 moth verify first second
    same "$(fingerprint profile)" "$before"
    same "$(ls -A home)" ''

    exits 0 moth promote second/0001 -o case
    same "$(cat case/start/files/home/$SAVES/runs)" 1
    exits 0 moth verify case
    echo 2 >case/start/files/home/$SAVES/runs
    exits 3 moth verify case
    says 'start/'
}

test_damage_to_the_files_is_never_divergence() {
    mkdir -p start/files/home/$SAVES
    echo 4 >start/files/home/$SAVES/runs
    script '1 expect runs == 4'
    exits 0 moth record script.txt -o rec
    local files=rec/0001/files.bin size offset
    cp $files whole
    size=$(stat -c %s whole)
    for offset in 0 4 8 40 $((size / 2)) $((size - 1)); do
        cp whole $files && flip $files $offset
        exits 3 moth verify rec
        head -c $offset whole >$files
        exits 3 moth verify rec
    done
    rm $files
    exits 3 moth verify rec
    says files.bin
}

test_a_script_never_sees_the_players_home() {
    mkdir -p "$XDG_DATA_HOME/moth" home/$SAVES
    echo 5 | tee "$XDG_DATA_HOME/moth/runs" >home/$SAVES/runs
    script '1 expect runs == 0' '2 tap escape' '+0 until moment exit within 3'
    exits 0 moth record script.txt -o rec
    exits 0 moth verify rec
    same "$(cat "$XDG_DATA_HOME/moth/runs" home/$SAVES/runs | xargs)" '5 5'
}

test_data_is_named_by_hash() {
    echo '30 is where the lamp hangs' >level.txt
    script '1 expect lamp_x == 30'
    exits 0 moth record script.txt -o rec
    says_not 'lamp hangs' rec/0001/files.bin
    exits 0 moth verify rec
    says_not level.txt
    echo 31 >level.txt
    exits 1 moth verify rec --json result.json
    says 'level.txt was '
    says 'level.txt was ' result.json
    rm level.txt
    exits 1 moth verify rec
    says 'level.txt is missing'
}

test_a_save_beside_the_game_is_copied_once_it_is_written() {
    printf 'mine' >progress
    script '2 end'
    habit 0 replaces progress
    saw 2 '.text == "mine" and .b == 1'
    same "$(cat progress)" mine
    printf 'played on' >progress
    replay_habit 0 replaces progress
    rm progress
    replay_habit 0 replaces progress

    habit 0 replaces progress
    printf 'a later save' >progress
    replay_habit 0 replaces progress
}

test_two_paths_to_one_file_and_no_sign_of_where_the_game_is() {
    mkdir -p a much/longer
    cp "$HABITS" a/game && cp "$HABITS" much/longer/game
    echo older >a/progress
    script '2 expect seen.c == 0' '+0 expect seen.a == 5'
    (cd a && exits 0 "$SDL" --watch seen record ../script.txt -o ../rec -- ./game beside)
    (cd much/longer && exits 0 "$SDL" --watch seen verify ../../rec -- ./game beside)
    exits 0 "$SDL" --watch seen pack rec -o rec.zip -- a/game
    says 'it holds a copy of here/progress'
}

test_promote_keeps_what_was_only_measured() {
    mkdir -p profile/files/home/mods
    echo saved >profile/files/home/slot
    script '2 expect seen.a == 6' '+0 expect seen.b == 0'
    exits 0 "$SDL" --watch seen record script.txt -o rec --profile profile -- "$HABITS" looks
    exits 0 "$SDL" --watch seen promote rec/0001 -o case -- "$HABITS" looks
    exits 0 "$SDL" --watch seen state case/0001 --tick 2 -- "$HABITS" looks
    has_seen '.a == 6 and .b == 0'
    exits 0 "$SDL" --watch seen verify case -- "$HABITS" looks
}

test_folders_work_in_the_overlay() {
    script '2 end'
    exits 0 "$SDL" --watch seen record script.txt -o kept --profile profile -- "$HABITS" slots
    same "$(cd profile/files/home/.slots && echo *)" 'a more z'
    habit 0 slots
    saw 2 '. == {frames, a: 0, b: 3, c: 0, d: 12, text: "./../a,more/z,"}'

    script '2 expect seen.frames > 0'
    exits 0 "$SDL" --watch seen record script.txt -o listed --profile profile -- "$HABITS" lists \
        /home/player/.slots
    rm -r profile
    exits 0 "$SDL" --watch seen state listed/0001 --tick 2 -- "$HABITS" lists /home/player/.slots
    has_seen '.text == "./../a,more/z,"'
}

test_a_zipped_case_keeps_its_hidden_files() {
    mkdir -p case/start/files/home
    echo -n loud >case/start/files/home/.gamerc
    echo '2 expect seen.a == 4' >case/script.txt
    exits 0 "$SDL" --watch seen bless case -- "$HABITS" reads /home/player/.gamerc
    zip -qr case.zip case
    exits 0 "$SDL" --watch seen verify case.zip -- "$HABITS" reads /home/player/.gamerc
}

# A link to nowhere stands in for a full disk: no folder can be made in its place.
test_a_renamed_save_stays_while_its_new_name_cannot_be_written() {
    mkdir -p profile/files/home
    echo precious >profile/files/home/save
    ln -s nowhere profile/files/home/old
    script '200 end'
    exits 0 "$SDL" record script.txt -o rec --profile profile -- "$HABITS" archives
    same "$(cat profile/files/home/save)" precious
    same "$(grep -c 'was not saved' err)" 2 # the folder and the file, once each
}

test_a_save_that_failed_is_tried_again() {
    mkdir -p profile/files/home
    echo precious >profile/files/home/save
    ln -s nowhere profile/files/home/old
    script '20000000 end'
    "$SDL" record script.txt -o rec --profile profile -- "$HABITS" archives 2>err &
    eventually grep 'was not saved' err
    rm profile/files/home/old
    eventually test ! -e profile/files/home/save
    same "$(cat profile/files/home/old/save)" precious
}

test_a_replay_changes_no_file() {
    mkdir precious
    echo one >precious/kept
    echo two >precious/other
    local before
    before=$(ls -lR --time-style=full-iso precious && fingerprint precious)
    script '2 end'
    habit 0 meddles "$PWD/precious"
    saw 2 '.a == 0 and .b == 2 and .c == 3 and .d == 0'
    replay_habit 0 meddles "$PWD/precious"
    same "$(ls -lR --time-style=full-iso precious && fingerprint precious)" "$before"
}

test_a_demo_cannot_choose_what_is_run() {
    mkdir -p case/start/files/home
    echo '2 end' >case/script.txt
    cp "$MOTH" case/start/files/home/plugin.so
    exits 0 "$SDL" --watch seen record case/script.txt -o rec -- "$HABITS" reads /home/player/plugin.so
    exits 0 "$SDL" --watch seen state rec/0001 --tick 2 -- "$HABITS" reads /home/player/plugin.so
    holds '.seen.a == 0'

    echo "game=$MOTH" >case/start/files/home/.gamerc
    # shellcheck disable=SC2016
    printf '%s\n' '#!/bin/sh' '. ~/.gamerc' 'exec "$game"' >run.sh
    chmod +x run.sh
    exits 3 "$SDL" record case/script.txt -o chosen -- ./run.sh
    says 'starts a program after reading its settings'
}

run_tests "$@"
