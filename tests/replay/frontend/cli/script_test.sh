#!/usr/bin/env bash
# The script language.
# shellcheck source=tests/support/shell.sh
source "$SOURCE/tests/support/shell.sh"

example() {
    cat <<'END'
# Straight up on 17.
seed 42
set scene roulette
set bank 5000
10   click 301 212
+20  tap confirm
+0   until table.roulette.phase == result within 300
+0   capture result
+0   expect wallet.rounds == 1
+30  end
END
}

# refused CODE LINE TEXT: the script on standard input fails like this.
refused() {
    cat >bad.txt
    rm -rf bad
    exits "$1" "$HEADLESS" record bad.txt -o bad
    says "bad.txt:$2: " err
    says "$3" err
    [[ $1 == 1 || ! -e bad ]] || fail 'a bad script left output'
}

test_the_example_runs_and_its_log_runs_again_to_the_same_bytes() {
    example >script.txt
    exits 0 "$HEADLESS" record script.txt -o one
    same "$(tail -n 1 one/0001/inputs.txt)" "$((30 + 252 + 30)) end"
    [[ -s one/captures/result.png ]] || fail 'no capture'
    exits 0 "$HEADLESS" record one/0001/inputs.txt -o two
    exits 0 "$HEADLESS" record one/0001 -o three
    same "$(fingerprint two/0001)" "$(fingerprint one/0001)"
    same "$(fingerprint three/0001)" "$(fingerprint one/0001)"
}

test_a_script_as_people_save_it_reads_the_same() {
    example >clean.txt
    exits 0 "$HEADLESS" record clean.txt -o clean
    example | sed 's/$/\r/' >1.txt
    example | tr '\n' '\r' >2.txt
    { printf '\xef\xbb\xbf' && example | tail -n +2 | head -c -1; } >3.txt
    example | sed 's/  */\t/g; s/^/  /; s/$/ # note\n/' >4.txt
    example | sed 's/seed/SEED/; s/set/Set/; s/click/Click/; s/tap confirm/TAP Confirm/; s/within/WITHIN/' >5.txt
    local file
    for file in [1-5].txt; do
        exits 0 "$HEADLESS" record "$file" -o "out-$file"
        same "$(fingerprint "out-$file")" "$(fingerprint clean)"
    done
}

test_a_mistake_names_its_line_its_cause_and_the_choices() {
    refused 3 2 'choose from up, down' <<<$'seed 1\n5 tap fire'
    refused 3 1 'choose from press, release, tap' <<<'5 hit up'
    refused 3 1 'choose from en, ru' <<<'set language de'
    refused 3 1 'YYYY-MM-DD' <<<'set date 2023-02-29'
    refused 3 1 'choose from bank, rounds' <<<'0 expect wallet.cash == 1'
    refused 3 1 'choose from ==, !=' <<<'0 expect wallet.bank = 1'
    refused 3 1 'TICK point X Y' <<<'0 point 1'
    refused 3 2 'before tick 9' <<<$'9 tap up\n8 tap up'
    refused 3 2 'already observed tick 9' <<<$'9 capture a\n+0 tap up'
    refused 3 2 "already a capture named 'A'" <<<$'9 capture a\n+0 capture A'
    refused 3 1 "a capture's name" <<<'0 capture ../escape'
    refused 3 2 "follow 'end'" <<<$'9 end\n10 tap up'
    refused 3 2 'needs a tick' <<<$'9 tap up\nseed 4'
    refused 3 1 'at the start' <<<'4 set bank 10'
    example | iconv -t UTF-16 | refused 3 1 'save it as UTF-8'
}

test_until_fails_like_expect_when_it_runs_out_of_ticks() {
    example | sed 's/within 300/within 252/' >just.txt
    exits 0 "$HEADLESS" record just.txt -o just
    example | sed 's/within 300/within 251/' | refused 1 7 'on tick 281 it is "spin"'
    exits 0 "$HEADLESS" verify bad/0001
}

test_a_field_in_an_idle_arm_satisfies_nothing() {
    refused 1 1 'not in use' <<<'0 expect table.roulette.chip == 0'
    refused 1 1 'not in use' <<<'0 expect table.roulette.chip != 0'
}

test_each_comparison_means_what_it_says() {
    local truth
    for truth in '== 5' '!= 6' '< 6' '<= 5' '> 4' '>= 5' '> -1'; do
        rm -rf good
        printf 'set bank 5\n0 expect wallet.bank %s\n' "$truth" >good.txt
        exits 0 "$HEADLESS" record good.txt -o good
    done
    for truth in '== 6' '!= 5' '< 5' '<= 4' '> 5' '>= 6'; do
        printf 'set bank 5\n0 expect wallet.bank %s\n' "$truth" | refused 1 2 'it is 5'
    done
}

test_an_empty_script_is_refused() {
    echo '# nothing yet' >script.txt
    exits 3 "$HEADLESS" record script.txt -o empty
    says 'script.txt: it is empty'
}

test_without_end_it_stops_on_its_last_line() {
    echo '7 tap up' >script.txt
    exits 0 "$HEADLESS" record script.txt -o short
    exits 0 "$HEADLESS" info short/0001 --json
    holds '.ticks == 8 and .ended == "quit"'
}

run_tests "$@"
