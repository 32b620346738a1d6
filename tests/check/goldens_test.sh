#!/usr/bin/env bash
# Night Owl's goldens and scenes. None is named here, so a new one is covered as it is added.
# shellcheck source=tests/support/shell.sh
source "$SOURCE/tests/support/shell.sh"

GOLDENS=${GOLDENS:-$SOURCE/goldens}

test_every_golden_verifies() {
    exits 0 "$HEADLESS" verify "$GOLDENS" --json -
    holds 'all(.demos[]; .channels == ["state", "frame", "sound"] and .unchecked == [])'
    local script
    for script in "$GOLDENS"/*/script.txt; do
        says "${script%script.txt}0001" out
    done
}

# The short run under the sanitizers takes every fourth case, as they make it five times slower.
test_every_golden_passes_audit() {
    local cases=("$GOLDENS")
    if [[ ${SANITIZED:-0} == 1 && -z ${REPRISE_LONG:-} ]]; then
        mapfile -t cases < <(printf '%s\n' "$GOLDENS"/*/ | sed -n '1~4p')
    fi
    exits 0 "$HEADLESS" audit "${cases[@]}"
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
