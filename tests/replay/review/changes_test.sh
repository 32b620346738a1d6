#!/usr/bin/env bash
# Changes: how verify groups differences, and what bless --only accepts.
# shellcheck source=tests/fixtures/toy/toy.sh
source "$SOURCE/tests/fixtures/toy/toy.sh"

# `pixel` and `note` show on earning, and `bar` once there is a pet.
corpus() {
    reference
    golden all-of/earns '3 tap earn' '20 tap earn' '29 end'
    golden all-of/both '3 tap earn' '5 tap adopt' '19 end'
    golden all-of/idle '9 end'
    record_lines all-of/plain '7 tap earn' '9 end'
}

id_of() {
    jq -r ".changes[] | select($1) | .id" results.json
}

test_every_frame_is_compared_and_the_rarest_change_is_first() {
    corpus
    exits 1 with pixel+bar verify all-of --reference ./old --json -
    holds '.changes | map([.kind, .demos, .ticks, .pixels]) == [
        ["frame", ["all-of/both/0001"], 15, 40],
        ["frame", ["all-of/both/0001", "all-of/earns/0001", "all-of/plain/0001"], 4, 1]]'
    says "2 changes in 3 of 4 demos"
    mv out results.json
    REPRISE_WORKERS=spawned exits 1 with pixel+bar verify all-of --reference ./old --json - --jobs 1
    cmp out results.json
    exits 1 with pixel+bar verify all-of/earns --reference ./old --json -
    holds ".changes | map(.id) == [\"$(id_of '.pixels == 1')\"]"
    exits 0 "$TOY" verify all-of --reference ./old --json -
    holds '.changes == []'
}

test_only_blesses_the_cases_that_have_no_other_change() {
    local before
    corpus
    exits 1 with pixel+bar verify all-of --reference ./old --json results.json
    before=$(fingerprint all-of/both)
    exits 1 with pixel+bar bless all-of --reference ./old --only "$(id_of '.pixels == 1'),00000000"
    says "refused      all-of/both"
    says "it has changes that --only does not name: $(id_of '.pixels == 40')"
    says "no change here has the id 00000000"
    same "$(fingerprint all-of/both)" "$before"
    exits 1 with pixel+bar verify all-of --json -
    holds '[.demos[] | select(.result != "ok") | .path] == ["all-of/both/0001"]'
    exits 0 with pixel+bar bless all-of --reference ./old --only "$(id_of true | paste -sd,)"
    exits 0 with pixel+bar verify all-of
}

test_only_refuses_what_is_no_change() {
    corpus
    exits 1 with pixel verify all-of --reference ./old --json results.json
    rm all-of/earns/0001/hashes.bin
    mkdir all-of/new && echo '9 end' >all-of/new/script.txt
    exits 1 with pixel bless all-of --reference ./old --only "$(id_of true)"
    same "$(grep ^refused out)" "$(printf 'refused      all-of/%s\n' earns new)"
    exits 2 "$TOY" bless all-of --only "$(id_of true)"
    exits 2 "$TOY" bless all-of --reference ./old --only 12
}

test_an_edited_script_does_not_pass_with_a_change_of_pixels() {
    local edit
    reference
    golden blessed '3 tap earn' '5 expect player.bank == 50' '9 end'
    exits 1 with pixel verify blessed --reference ./old --json results.json
    for edit in /expect/d 's/^3 tap/4 tap/'; do
        rm -rf case && cp -r blessed case
        sed -i "$edit" case/script.txt
        exits 1 with pixel verify case
        says 'if that is meant, run bless'
        exits 1 with pixel bless case --reference ./old --only "$(id_of true)"
        says 'the reference does not pass it either'
    done
    exits 0 with pixel bless blessed --reference ./old --only "$(id_of true)"
}

test_an_edited_script_does_not_pass_with_a_change_of_state() {
    local edit before
    reference
    golden blessed '3 tap earn' '5 expect player.bank == 50' '9 end'
    exits 1 with blip verify blessed --reference ./old --json results.json
    holds '.changes | map(.kind) == ["state"]' results.json
    for edit in /expect/d 's/^3 tap/4 tap/' '1i seed 7'; do
        rm -rf case && cp -r blessed case
        sed -i "$edit" case/script.txt
        before=$(fingerprint case)
        exits 1 with blip bless case --reference ./old --only "$(id_of true)"
        says 'the reference does not pass it either'
        same "$(fingerprint case)" "$before"
    done
    exits 0 with blip bless blessed --reference ./old --only "$(id_of true)"
}

test_a_lost_field_does_not_pass_with_a_change_of_pixels() {
    reference
    golden case '3 tap earn' '9 end'
    export TOY_FAULT=pixel
    exits 1 "$TOYS/toy_no_field" verify case --reference ./old --json results.json
    exits 1 "$TOYS/toy_no_field" bless case --reference ./old --only "$(id_of true)"
    says 'it is incomparable, which is no change'
}

test_a_change_of_sound_does_not_pass_with_one_of_pixels() {
    corpus
    exits 1 with pixel+note verify all-of --reference ./old --json results.json
    holds '.changes | map([.kind, .ticks]) | sort == [["frame", 4], ["sound", 4]]' results.json
    says "sine 660 Hz 200 ms at 40% +50 ms became sine 659 Hz"
    exits 1 with pixel+note bless all-of --reference ./old --only "$(id_of '.kind == "frame"')"
    same "$(grep -c ^refused out)" 3
}

test_state_is_grouped_by_its_fields_and_by_what_comes_of_them() {
    corpus
    exits 1 with blip verify all-of --reference ./old --json -
    holds '.changes | map([.kind, .message, (.demos | length), .ticks]) == [["state", "luck", 3, 4]]'
    # Where the same field parts and pixels differ too, that is another change.
    exits 1 with blip+bar verify all-of --reference ./old --json -
    holds '.changes | map([.kind, (.demos | length)]) == [["state", 1], ["state", 2]]'
    TOY_VARIANT=moments tell none raised
    TOY_VARIANT=moments exits 1 with blip+moment verify raised --reference ./old --json -
    holds '.changes[0].message == "luck; then wage.paid 50 became wage.paid 51"'
}

test_frames_that_the_reference_does_not_reproduce_are_grouped_with_nothing() {
    corpus
    sed -i s/=none/=palette/ old
    exits 1 with pixel verify all-of --reference ./old --json -
    holds '.changes | length == 3 and all(.pixels == null and (.demos | length) == 1)'
    says "does not give as they were recorded"
    exits 1 with pixel verify all-of --json -
    holds '.changes | length == 3'
}

test_a_palette_or_a_size_is_one_change() {
    corpus
    exits 1 with palette verify all-of --reference ./old --json -
    holds '.changes | length == 1 and (.[0].message | startswith("the palette"))'
    sed -i 's/ exec/ TOY_VARIANT=proven exec/' old
    exits 1 as taller verify all-of --reference ./old --json -
    holds '.changes | map(.message) == ["the frame was 64x36, and is now 64x72"]'
}

test_a_reference_that_breaks_off_or_talks_nonsense() {
    local filter
    corpus
    for filter in 'head -c 300' "tr '\\1' '\\377'"; do
        # shellcheck disable=SC2016 # for the script to expand
        printf '#!/bin/sh\n[ "$1" = frames ] || exec ./old "$@"\n./old "$@" | %s\n' "$filter" >odd
        chmod +x odd
        exits 1 with pixel verify all-of/earns --reference ./odd --json - --report report
        holds '.changes | map(.pixels) == [null]'
        test -f report/001-expected.png
    done
}

test_markdown() {
    corpus
    # shellcheck disable=SC2016 # it is meant as text
    golden 'all-of/a|b `c` *d* <e> [f](g)' '3 tap earn'
    rm all-of/idle/0001/hashes.bin
    exits 1 with pixel+bar verify all-of --reference ./old --markdown - --json results.json
    says "### Replay report: 4 diverged, 1 damaged" out
    says "| \`$(id_of '.pixels == 40')\` | frame | <code>40 pixels within 40x1 at 4,24</code> | 15 | <code>all-of/both/0001</code> |" out
    says 'a&#124;b &#96;c&#96; &#42;d&#42; &#60;e&#62; &#91;f&#93;(g)' out
    says "| **damaged** | <code>all-of/idle/0001</code>" out
    says "bless all-of --reference ./old --only ID" out
    echo mine | tee notes.md >step.md
    exits 6 "$TOY" verify all-of/earns --markdown notes.md
    GITHUB_STEP_SUMMARY=step.md exits 0 "$TOY" verify all-of/earns --markdown step.md
    same "$(cat step.md)" $'mine\n\n### Replay report: 1 ok'
    exits 2 "$TOY" verify all-of --markdown - --json -
}

run_tests "$@"
