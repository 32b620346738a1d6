#!/usr/bin/env bash
# As WebAssembly, the games give the native hashes, and the library the native verdicts.
# Heavy: it needs the WebAssembly modules and Node.js.
# shellcheck source=tests/support/shell.sh
source "$SOURCE/tests/support/shell.sh"

BRITTLE=$BUILD/tests/brittle
ulimit -c 0

verdicts() {
    exits 0 node "$SOURCE/tests/replay/frontend/web/verdicts.mjs" "$@"
}

# agrees ZIP RESULT...: the page's verdicts on the zip are these, and are those of `verify`.
agrees() {
    "$BRITTLE" verify "$1" --json native.json >/dev/null 2>&1 || true
    verdicts page.html "$1"
    same "$(jq -r '.[].result' out | xargs)" "${*:2}"
    same "$(jq -c 'map([.result, .firstTick])' out)" \
        "$(jq -c '.demos | map([.result, .first_tick // 0])' native.json)"
}

# zipped NAME LINE...: records a script as NAME/, and packs that as NAME.zip.
zipped() {
    printf '%s\n' "${@:2}" >lines.txt
    "$BRITTLE" record lines.txt -o "$1" >/dev/null 2>&1 || true
    exits 0 "$BRITTLE" pack "$1" -o "$1.zip"
}

test_every_golden_verifies() {
    exits 0 "$HEADLESS" export "$SOURCE/goldens" -o page.html
    verdicts page.html
    holds 'all(.result == "ok" and .channels == ["state", "moment", "frame", "sound"])'
    same "$(jq -c 'map(.ticks) | sort' out)" \
        "$(find "$SOURCE/goldens" -name demo.json -exec jq -sc 'map(.ticks) | sort' {} +)"
}

test_an_adopters_game_verifies() {
    exits 0 "$BUILD/bin/bricks-headless" export "$SOURCE/tools/example/goldens" -o page.html
    verdicts page.html
    holds 'length == 1 and .[0].result == "ok" and .[0].ticks > 0'
}

test_a_page_reads_back_any_bytes() {
    exits 0 node "$SOURCE/tests/replay/frontend/web/payload.mjs" "$BRITTLE.wasm"
}

test_each_verdict_is_the_native_one() {
    zipped fine '5 tap score' '20 tap save' '150 end'
    exits 0 "$BRITTLE" export fine -o page.html
    agrees fine.zip ok ok
    BRITTLE_STRAYS=state zipped state '150 end'
    agrees state.zip diverged
    says 'score expected 51, got 0'
    BRITTLE_STRAYS=frame zipped frame '150 end'
    agrees frame.zip diverged
    says 'only pixels differ'
    zipped aborts '30 tap abort' '40 end'
    agrees aborts.zip crashed
    BRITTLE_STRAYS=frame zipped both '120 tap abort' '130 end'
    agrees both.zip crashed
    holds '.[0].divergence == 100'
    zipped null '31 tap null' '40 end'
    agrees null.zip crashed

    sed -i /abort/d aborts/0001/inputs.txt
    zip -qr cut.zip aborts
    agrees cut.zip unfinished
    flip fine/0002/hashes.bin 100
    zip -qr flipped.zip fine
    agrees flipped.zip ok damaged
    exits 0 "$HEADLESS" pack "$SOURCE/goldens/coin-win" -o other.zip
    agrees other.zip damaged
}

test_what_a_page_cannot_check_is_not_ok() {
    mkdir golden
    echo '9 expect score == 0' >golden/script.txt
    exits 0 "$BRITTLE" bless golden
    exits 0 "$BRITTLE" export golden -o page.html
    zip -qr golden.zip golden
    verdicts page.html golden.zip
    holds 'map(.result) == ["ok", "incomparable"]'
    mv golden/script.txt golden/Script.txt
    zip -qr misnamed.zip golden
    verdicts page.html misnamed.zip
    holds 'map(.result) == ["ok", "damaged"]'
}

run_tests "$@"
