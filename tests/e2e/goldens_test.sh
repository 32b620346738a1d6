#!/usr/bin/env bash
# Night Owl's goldens and scenes. None is named here, so a new one is covered as it is added.
# shellcheck source=tests/support/shell.sh
source "$SOURCE/tests/support/shell.sh"

GOLDENS=${GOLDENS:-$SOURCE/goldens}

test_every_golden_verifies() {
    exits 0 "$HEADLESS" verify "$GOLDENS" --json -
    holds 'all(.demos[]; .channels == ["state", "moment", "frame", "sound"] and .unchecked == []
        and .unchecked_moments == 0)'
    local script
    for script in "$GOLDENS"/*/script.txt; do
        says "${script%script.txt}0001" out
    done
}

# It is slow, so the short run takes a share of the cases, and each commit takes another. The story is too long.
test_every_golden_passes_audit() {
    local cases=("$GOLDENS") turn
    if [[ -z ${REPRISE_LONG:-} ]]; then
        turn=$(git -C "$SOURCE" rev-list --count HEAD 2>/dev/null || echo 0)
        mapfile -t cases < <(printf '%s\n' "$GOLDENS"/*/ | grep -v /story/ | sed -n "$((turn % 8 + 1))~8p")
    fi
    exits 0 "$HEADLESS" audit "${cases[@]}"
}

# The sanitizers' frames are far larger.
test_nothing_needs_more_than_128_kb_of_stack() {
    local deep cases=(deep.zip)
    deep=$(printf 'd/%.0s' {1..28})
    mkdir -p "$deep" && cp -r "$GOLDENS"/slots-win "$deep"
    zip -qr deep.zip d
    if [[ $SANITIZED != 1 ]]; then
        ulimit -s 128
        cases+=("$GOLDENS")
    fi
    exits 0 "$HEADLESS" verify "${cases[@]}" --report report --junit junit.xml --json -
    exits 0 "$HEADLESS" audit d
    exits 0 "$HEADLESS" bless d
    exits 0 "$HEADLESS" shrink d -o small --until 'wallet.rounds == 1'
    exits 0 "$HEADLESS" export d -o sound.wav
}

test_every_scene_survives_fuzzing() {
    local scenes scene ticks=1200
    [[ -z ${REPRISE_LONG:-} ]] || ticks=100000
    exits 0 "$HEADLESS" describe
    mapfile -t scenes < <(jq -r '.settings.scene.values[]' out)
    ((${#scenes[@]} > 0))
    for scene in "${scenes[@]}"; do
        exits 0 "$HEADLESS" fuzz -o "fuzzed/$scene" --seed 1 --ticks $ticks --set "scene=$scene"
    done
    exits 0 "$HEADLESS" verify fuzzed
}

run_tests "$@"
