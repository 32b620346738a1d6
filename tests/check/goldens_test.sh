#!/usr/bin/env bash
# Night Owl's goldens and scenes. None is named here, so a new one is covered as it is added.
# shellcheck source=tests/support/shell.sh
source "$SOURCE/tests/support/shell.sh"

GOLDENS=${GOLDENS:-$SOURCE/goldens}

test_every_golden_verifies() {
    exits 0 "$HEADLESS" verify "$GOLDENS" --json -
    local script
    for script in "$GOLDENS"/*/script.txt; do
        says "${script%script.txt}0001" out
    done
}

test_every_golden_passes_audit() {
    exits 0 "$HEADLESS" audit "$GOLDENS"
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
