#!/usr/bin/env bash
# What a long demo costs in memory and on disk. It prints the figures that docs/limits.md quotes.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

# The short form plays a second for each hour.
if [[ -n ${REPRISE_LONG:-} ]]; then hour=216000; else hour=60; fi

# restless_mouse TICKS: sweeps to and fro with a shaky hand, on every tick.
restless_mouse() {
    awk -v ticks="$1" -v clicks="${2:-0}" '
        function roll(n) { dice = dice * 16807 % 2147483647; return dice % n }
        BEGIN {
            for (dice = 1; tick < ticks; tick++) {
                if (tick % 30 == 0) { goal_x = 130 + roll(400); goal_y = 140 + roll(160) }
                x += (goal_x - x) / 6; y += (goal_y - y) / 6
                printf "%d point %d %d\n", tick, x + roll(3), y + roll(3)
                if (clicks && tick % 30 == 25) print tick + 0, "press pointer"
                if (clicks && tick % 30 == 29) print tick + 0, "release pointer"
                if (clicks && tick % 600 == 599) print tick + 0, "tap confirm"
            }
        }'
}

# verified_within_64_mib HOURS
verified_within_64_mib() {
    local seconds system kib
    restless_mouse $(($1 * hour)) >script.txt
    exits 0 "$HEADLESS" record script.txt -o "$1"
    exits 0 env time -o cost -f '%U %S %M' "$HEADLESS" verify "$1/0001"
    says "($(($1 * hour)) ticks)"
    read -r seconds system kib <cost
    echo "$(($1 * hour)) ticks verify in $seconds s user, $system s system, $kib KiB"
    # ASan's own memory is many times the program's.
    grep -q REPRISE_SANITIZE:BOOL=ON "$BUILD/CMakeCache.txt" || ((kib <= 64 * 1024)) || fail "$kib KiB"
}

test_a_day_verifies_within_64_mib() {
    verified_within_64_mib 1
    verified_within_64_mib 24
}

test_a_busy_hour_packs_into_6_mb() {
    printf 'set scene roulette\nset bank 10000000\n' >script.txt
    restless_mouse $hour 1 >>script.txt
    echo "+0 expect wallet.rounds >= $((hour / 1200))" >>script.txt
    exits 0 "$HEADLESS" record script.txt -o hour
    exits 0 "$HEADLESS" pack hour -o hour.zip
    unzip -v hour.zip | awk '/0001/ { print $3, $8 }'
    echo "$hour ticks pack into $(stat -c %s hour.zip) bytes"
    (($(stat -c %s hour.zip) <= 6000000)) || fail "the zip is too large"
}

run_tests "$@"
