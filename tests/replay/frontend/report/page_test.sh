#!/usr/bin/env bash
# The HTML report, as a browser has it.
# Heavy: it needs a browser.
# shellcheck source=tests/fixtures/toy/toy.sh
source "$SOURCE/tests/fixtures/toy/toy.sh"

# Opens a copy of the page, away from the PNGs, and leaves what probe.js saw in `out`.
browse() {
    local flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-sync
        --disable-background-networking --disable-component-update "--user-data-dir=$PWD/browser")
    ((EUID != 0)) || flags+=(--no-sandbox)
    {
        cat report/index.html
        echo "<script>$(cat "$SOURCE/tests/replay/frontend/report/probe.js")</script>"
    } >page.html
    exits 0 chromium "${flags[@]}" --window-size=1240,900 --virtual-time-budget=9000 --dump-dom \
        "file://$PWD/page.html"
    grep -o '<body>SEEN[^<]*' all | cut -c11- | base64 -d >out
}

test_reviewing_in_a_browser() {
    local hostile=$'all-of/c <img src=x onerror="document.write(1)"> it\'s $(touch pwned)'
    reference
    record_lines all-of/a '9 end'
    golden all-of/both '3 tap earn' '5 tap adopt' '19 end'
    golden "$hostile" '5 tap earn' '9 end'
    exits 1 with pixel+bar verify all-of/* --reference ./old --report report --json results.json
    browse
    holds '.totals == "2 changes in 2 of 3 demos, rarest first."'
    holds '.headings == ["40 pixels within 40x1 at 4,24", "1 pixel within 1x1 at 20,15"]'
    same "$(jq -r '.demos[2]' out)" "$hostile/0001"
    # Colour N is N, N / 2, 64. The sky is 1, the bar 2 and the wrong pixel 255.
    holds '.bar == ["1,0,64", "2,1,64", "255,43,214"] and .flipped == ["2,1,64", "1,0,64", "255,43,214"]'
    # The bar is 40 long, less the glow, which is 10 on tick 3.
    holds '.stepped == [["tick 5", 32], ["tick 6", 33], ["tick 5", 32]]'
    holds '.played > 5 and .paused'
    holds '.whole == [64, 36] and .pointed == "20,15: expected #010040, actual #ff7f40"'
    holds '.filtered == [1, "1 of 2 changes", 1] and .typed == 0'
    holds '.hidden_at_first and .coverage == "Covers 1 of 2 cases" and .opened'
    holds '.selected == .command and .copied == .command'

    TOY_FAULT=pixel+bar exits 1 eval "$(jq -r .command out)"
    same "$(grep -c ^refused out)" 1
    exits 0 with pixel+bar verify "$hostile"
    test ! -e pwned
}

test_where_the_expected_frame_comes_from() {
    tell none plain
    tell none traced --trace
    exits 1 with rule verify traced --report report
    says "redrawn, and has the recorded hash" report/index.html
    says 'data-box="50,2,1,1"' report/index.html
    says "<tr><td>player.bank<td>50<td>51" report/index.html
    same "$(ls report)" "$(printf '%s\n' 001-{actual,difference,expected}.png index.html)"
    exits 0 "$TOY" shot traced --tick 700 -o right.png
    cmp right.png report/001-expected.png

    exits 1 with pixel verify plain --report report
    says "give --reference" report/index.html
    same "$(ls report)" "$(printf '%s\n' 001-actual.png index.html)"

    reference
    exits 1 with pixel verify plain --report report --reference ./old
    says "comes from the reference build" report/index.html
    cmp right.png report/001-expected.png
}

test_a_crash_shows_the_frame_before() {
    tell none plain
    exits 5 with crash verify plain --report report
    says "toy shrink plain/0001" report/index.html
    says_not "toy bless" report/index.html
    exits 0 "$TOY" shot plain --tick 699 -o before.png
    cmp before.png report/001-actual.png
}

test_a_report_that_cannot_be_written() {
    tell none plain
    exits 6 "$TOY" verify plain --report story.txt
}

run_tests "$@"
