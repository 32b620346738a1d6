#!/usr/bin/env bash
# Measures the library alone on large frames, large states and many demos, and prints rows of a
# Markdown table. Contestants take turns, and a figure is the median of the rounds.
set -euo pipefail
shopt -s inherit_errexit
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tools/setup.sh
source "$root/tools/setup.sh"
export LC_ALL=C

need_packages time
build default bulk
bulk=$root/build/default/bin/bulk
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# record FOLDER TICKS [OPTION]...
record() {
    echo "$(($2 - 1)) end" >script.txt
    rm -rf "$1"
    "$bulk" record script.txt -o "$1" "${@:3}" >/dev/null
}

# timed NAME COMMAND...: adds its processor time, with that of its workers, to the file NAME.times.
timed() {
    local TIMEFORMAT='%3U %3S'
    { time "${@:2}" >/dev/null 2>&3; } 3>&2 2>>"$1.times"
}

# In milliseconds.
median() {
    awk '{ print 1000 * ($1 + $2) }' "$1.times" | sort -n |
        awk '{ all[NR] = $1 } END { print all[int((NR + 1) / 2)] }'
}

# row WORK FORMAT MEASURED BASELINE WORDS: the two numbers may be sums for awk.
row() {
    awk -v work="$1" -v words="$5" "BEGIN {
        printf \"| %s | $2 | %.2fx %s |\\n\", work, $3, ($3) / ($4), words
    }"
}

large_frames() {
    local frames=600
    export BULK_WIDE=1
    record wide $frames
    for _ in {1..7}; do
        timed floor "$bulk" floor $frames
        timed wide "$bulk" verify --jobs 1 wide
    done
    row "A 1920x1080 32-bit game that only clears its frame" "%.2f ms a tick" \
        "$(median wide) / $frames" "$(median floor) / $frames" "that \`memset\` and one hash"
}

many_demos() {
    record one 10
    mkdir -p many/0
    for copy in {1..500}; do
        cp -rl one/0001 "many/0/$copy"
    done
    for copy in {1..9}; do
        cp -rl many/0 "many/$copy"
    done
    for _ in {1..3}; do
        timed few "$bulk" verify --jobs 1 many/0
        timed many "$bulk" verify --jobs 1 many
    done
    row "5,000 small demos" "%.2f s" "$(median many) / 1000" "$(median few) / 1000" "500 of them"
}

large_traces() {
    for _ in {1..11}; do
        BULK_BYTES=500000 timed smaller record traced 60 --trace
        BULK_BYTES=530000 timed larger record traced 60 --trace
    done
    row "One second of trace with 530,000 bytes of state" "%.0f ms" \
        "$(median larger)" "$(median smaller)" "with 500,000"
}

# peak STATUS: of verifying the demo, which must end so, in MB.
peak() {
    local status=0
    /usr/bin/time -q -f %M -o memory.txt "$bulk" verify --jobs 1 state &>told.txt || status=$?
    ((status == $1)) || { cat told.txt >&2 && return 1; }
    echo "$(<memory.txt) * 1024 / 1e6"
}

# divergence SHAPE
divergence() {
    local matching diverging
    export BULK_BYTES=$((1 << 20))
    record state 60 --trace
    matching=$(peak 0)
    diverging=$(BULK_STRAYS=1 peak 1)
    grep -q 'bytes\[0\]' told.txt
    row "Explaining a divergence in 1 MiB of $1" "%.0f MB" "$diverging" "$matching" \
        "a \`verify\` that matches"
}

(large_frames)
many_demos
large_traces
(divergence bytes)
(BULK_STRUCTS=1 divergence structs)
