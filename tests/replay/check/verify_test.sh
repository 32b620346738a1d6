#!/usr/bin/env bash
# What verify says, and how it runs a corpus.
# shellcheck source=tests/fixtures/toy/toy.sh
source "$SOURCE/tests/fixtures/toy/toy.sh"

HOSTILE=$'<img src=x onerror=alert(1)>&"\'%s\e[31m\n\xff$(touch x)'

# A program that is the game with this fault, whatever its caller has.
build_with() {
    printf '#!/bin/sh\nTOY_FAULT=%s exec "%s" "$@"\n' "$1" "$TOY" >"$2"
    chmod +x "$2"
}

# on_terminal COMMAND: its output is in `out`.
on_terminal() {
    script -qec "$1" /dev/null </dev/null >out || true
    cp out all
}

test_without_a_trace_the_fields_are_the_next_keyframes() {
    tell none plain
    exits 1 with rule verify plain --json -
    holds '.demos[0] | .first_tick == 700 and .fields_tick == 1200 and
        .fields == [{path: "player.bank", expected: 50, actual: 51}]'
    says "no trace, so the fields are those of the next keyframe, at tick 1200"
    exits 1 with blip verify plain --json -
    holds '.demos[0] | .first_tick == 700 and .fields == []'
    says "all agree again by the next keyframe"
}

test_each_kind_of_failure_is_followed_by_what_to_do_once() {
    tell none corpus/a
    tell none corpus/b
    exits 0 "$TOY" verify corpus
    says_not next:
    exits 1 with rule verify corpus
    same "$(grep -c next: err)" 2
    says "blame corpus/a/0001 player.bank --tick 1200" err
    says "run 'bless PATH'; if nothing was changed, run 'audit PATH'" err
    exits 5 with crash verify corpus
    says "'shrink DEMO -o DIR'" err
    flip corpus/a/0001/hashes.bin 100
    exits 3 "$TOY" verify corpus
    says 'next: get a damaged demo again' err
    exits 3 "$TOY" verify nowhere
    says_not next:
}

test_an_early_end_is_not_blamed_on_the_first_tick() {
    tell none plain
    exits 1 with rule-death verify plain --json -
    holds '.demos[0] | .first_tick == 700 and .fields == []'
    says "ends the demo early, on tick 709 (died)"
    says "no keyframe was reached"
}

test_a_reference_gives_the_exact_tick() {
    tell none plain
    build_with none old
    exits 1 with blip verify plain --reference ./old --json -
    holds '.demos[0] | .fields_tick == 700 and .fields == [{path: "luck", expected: 0, actual: 1}]'
    says_not "no trace"
}

test_a_reference_that_differs_too_is_not_believed() {
    tell none plain
    build_with clock old
    exits 1 with rule verify plain --reference ./old --json -
    holds '.demos[0] | .fields_tick == 1200 and [.fields[].path] == ["player.bank"]'
    says "the reference does not reproduce tick 700 either"
    exits 6 "$TOY" verify plain --reference ./missing
    exits 6 "$TOY" verify plain --reference true
    says "it is not a build of toy"
}

test_changed_assets_and_versions_are_mentioned() {
    tell none plain
    mkdir -p bin share/toy
    cp "$TOY" bin/toy
    printf 8 >share/toy/ink
    echo 0.9 >plain/0001/version.txt
    exits 1 bin/toy verify plain --json -
    holds '.demos[0] | .kind == "frame" and .frames == [[700, 1300]] and (.warnings | length) == 2'
    says "asset packs have changed since it was recorded: ink"
    says "recorded with version 0.9, and this is version 1"
    exits 0 "$TOY" verify plain
    rm share/toy/ink
    exits 3 bin/toy verify plain
}

test_state_only_draws_nothing() {
    golden case '5 tap earn' '5 capture paid' '9 end'
    exits 0 with pixel verify case --state-only
    exits 0 with draw-crash verify case --state-only
    exits 1 with rule verify case --state-only
}

test_order_is_stable_and_a_crash_stops_only_its_own_demo() {
    record_lines all-of/a '20000 end'
    record_lines all-of/b '3 tap earn' '9 end'
    record_lines all-of/c '2 end'
    record_lines all-of/d '900 tap earn'
    record_lines all-of/e '0 end'
    exits 5 with crash verify all-of --jobs 1 --json one.json
    cp out one.txt
    exits 5 with crash verify all-of --jobs 5 --json five.json
    cmp one.txt out
    cmp one.json five.json
    holds '[.demos[] | [.path[7:8], .result, .first_tick]] == [["a", "ok", null],
        ["b", "crashed", 3], ["c", "ok", null], ["d", "crashed", 900], ["e", "ok", null]]' five.json
    says "2 crashed, 3 ok"
}

test_progress_and_colour_are_for_terminals() {
    tell none plain
    exits 5 with hang verify plain --timeout 1
    says_not verifying
    says_not $'\e'
    says_not $'\r'
    NO_COLOR='' on_terminal "TOY_FAULT=hang '$TOY' verify plain --timeout 1"
    says "verifying: 53% of 1301 ticks"
    says $'\e[31mcrashed'
    NO_COLOR=1 on_terminal "'$TOY' verify plain"
    says "1 ok"
    says_not $'\e'
}

test_junit() {
    record_lines all-of/a '9 end'
    record_lines all-of/b '3 tap earn'
    record_lines all-of/c '9 end'
    flip all-of/c/0001/hashes.bin 30
    exits 1 with rule verify all-of --junit -
    xpath() { xmllint --xpath "$1" out; }
    same "$(xpath 'concat(//testsuite/@tests, //testsuite/@failures, //testsuite/@errors)')" 311
    same "$(xpath 'string(//testcase[not(*)]/@name)')" all-of/a/0001
    same "$(xpath 'string(//testcase[error/@type="damaged"]/@name)')" all-of/c/0001
    xpath 'string(//testcase[@name="all-of/b/0001"]/failure)' >failure
    says "player.bank expected 50, got 51" failure
    exits 2 "$TOY" verify all-of --junit - --json -
}

test_shards_are_balanced_and_cover_each_case_once() {
    local ticks shard
    for ticks in 900 500 400 300 200 100; do
        record_lines "all-of/$ticks" "$((ticks - 1)) end"
    done
    golden all-of/saves '99 tap save' '199 tap save' '299 end'
    for shard in 1 2 3; do
        exits 0 "$TOY" verify all-of --shard $shard/3 --json $shard.json
        holds '[.demos[].ticks] | add == 900' $shard.json
        holds '[.demos[].path | select(test("saves"))] | length % 3 == 0' $shard.json
    done
    exits 0 "$TOY" verify all-of --json -
    same "$(jq -r '.demos[].path' [123].json | sort)" "$(jq -r '.demos[].path' out | sort)"
}

test_an_empty_shard_passes_but_an_empty_corpus_does_not() {
    record_lines one '9 end'
    exits 0 "$TOY" verify one --shard 2/2 --json - --junit junit.xml --report report
    holds '.demos == []'
    xmllint --noout junit.xml
    mkdir empty
    exits 3 "$TOY" verify empty --shard 2/2
    exits 3 "$TOY" verify one misspelt --shard 1/9
    exits 3 "$TOY" verify one misspelt --shard 9/9
    exits 2 "$TOY" verify one --shard 0/2
    exits 2 "$TOY" verify one --shard 3/2
}

test_the_worst_result_decides_the_exit_code() {
    record_lines good '9 end'
    printf '3 tap earn\n' >early.txt
    exits 5 with crash record early.txt -o cut
    record_lines damaged '9 end'
    flip damaged/0001/hashes.bin 30
    printf '9 end\n' >idle.txt
    exits 0 with save record idle.txt -o diverged
    exits 4 "$TOY" verify good cut
    exits 3 "$TOY" verify good damaged cut
    exits 1 "$TOY" verify good damaged diverged cut
    exits 5 with crash verify good cut damaged diverged
    exits 6 with crash verify good cut damaged diverged --json idle.txt/out.json
    exits 2 with crash verify good cut --json idle.txt/out.json --jobs 0
}

test_a_golden_must_be_what_its_script_makes() {
    local lines=('5 tap earn' '5 capture paid' '5 expect player.bank == 50' '7 tap save' '9 end')
    edited() {
        printf '%s\n' "${lines[@]}" | sed "$2" >case/script.txt
        exits "$1" "$TOY" verify case
    }
    golden case "${lines[@]}"
    edited 0 '1i # a remark'
    edited 1 's/== 50/== 49/'
    says "script.txt:3: expected player.bank == 49, but on tick 5 it is 50"
    edited 3 's/5 tap earn/4 tap earn/'
    edited 3 's/9 end/10 end/'
    edited 3 '1i seed 77'
    edited 3 '1i cosmetic-seed 77'
    edited 3 '/9 end/d'
    edited 3 's/9 end/9 tap save\n11 end/'
    edited 3 '/capture/d'
    edited 3 's/capture paid/capture other/'
    edited 1 '/capture/d; s/7 tap/6 capture paid\n&/'
    says "paid.png: it differs from the frame in 2 pixels"
    edited 0 ''
    rm -r case/0002
    exits 3 "$TOY" verify case
}

test_a_change_of_pixels_does_not_hide_a_failed_expect() {
    golden case '5 tap earn' '9 end'
    printf '%s\n' '5 tap earn' '5 expect luck == 1' '9 end' >case/script.txt
    exits 1 with pixel verify case
    says "bless would refuse it: case/script.txt:2: expected luck == 1"
}

test_hostile_names_stay_text() {
    record_lines "all-of/$HOSTILE" '3 tap earn'
    exits 1 with rule verify all-of --json out.json --junit out.xml --report report
    says '<img src=x onerror=alert(1)>&"'
    says_not $'\e'
    same "$(grep -c '' out)" 5
    same "$(jq -r '.demos[0].path' out.json)" "all-of/${HOSTILE/$'\xff'/$'\xef\xbf\xbd'}/0001"
    xmllint --xpath 'string(//testcase/@name)' out.xml >name
    says "all-of/<img src=x onerror=alert(1)>&\"'%s" name
    says_not '<img src=x' report/index.html
    says '&#60;img src=x' report/index.html
    for command in audit 'bless --dry-run' 'diff all-of'; do
        # shellcheck disable=SC2086
        with rule $command all-of >all 2>&1 || true
        says '<img src=x'
        says_not $'\e'
    done
}

run_tests "$@"
