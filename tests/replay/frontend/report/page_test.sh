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
    exits 0 chromium "${flags[@]}" --window-size=1240,900 --dump-dom "file://$PWD/page.html"
    grep -o '<body>SEEN[^<]*' all | cut -c11- | base64 -d >out
}

test_the_page_in_a_browser() {
    local hostile=$'all-of/c <img src=x onerror="document.write(1)"> it\'s $(touch pwned)'
    record_lines all-of/a '9 end'
    golden all-of/b '0 press right' '5 tap earn' '5 capture paid' '29 release right' '29 end'
    golden "$hostile" '9 end'
    echo '3 tap left' >left.txt
    exits 0 with save record left.txt -o all-of/d
    printf '%s\n' '5 expect lives == 2' '9 end' >"$hostile/script.txt"
    exits 1 with pixel verify all-of --report report
    browse
    holds '.headings | length == 3 and .[0] == "diverged all-of/b/0001"'
    same "$(jq -r '.headings[1]' out)" "diverged $hostile/0001"
    holds '.links == .headings'
    holds '.images[0:3] == ["expected frame 64x36", "actual frame 64x36", "difference frame 64x36"]
        and (.images | length) == 9'
    holds '.spans[0] == "pixels: ticks 5 to 5"'
    holds '.rows[-1] == ["stored.profile.bank", "1", "0"]'
    # Colour N is N, N / 2, 64. The sky is 1, the wrong pixel 255, and the dot 200.
    holds '.readout == "20,15 at 8×: expected #010040, actual #ff7f40"'
    holds '.wiped == ["255,127,64", "1,0,64"] and .zoomed == [4, 16]'
    holds '.pointed == "30,30 at 16×: expected #010040, actual #010040"'

    # shellcheck disable=SC2317 # the page's commands call it
    toy() { printf '%s\n' "$@" >>ran; }
    eval "$(jq -r '.commands[1]' out)"
    same "$(cat ran)" "$(printf '%s\n' watch "$hostile/0001" bless "$hostile")"
    test ! -e pwned
}

test_where_the_expected_frame_comes_from() {
    tell none plain
    tell none traced --trace
    exits 1 with rule verify traced --report report
    says "redrawn, and has the recorded hash" report/index.html
    says "1 pixel</b> changed, within 1&times;1 at 50,2" report/index.html
    same "$(ls report)" "$(printf '%s\n' 001-{actual,difference,expected}.png index.html)"
    exits 0 "$TOY" shot traced --tick 700 -o right.png
    cmp right.png report/001-expected.png

    exits 1 with pixel verify plain --report report
    says "give --reference" report/index.html
    same "$(ls report)" "$(printf '%s\n' 001-actual.png index.html)"

    printf '#!/bin/sh\nTOY_FAULT=none exec "%s" "$@"\n' "$TOY" >old
    chmod +x old
    exits 1 with pixel verify plain --report report --reference ./old
    says "comes from the reference build" report/index.html
    says "1 pixel</b> changed, within 1&times;1 at 20,15" report/index.html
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
