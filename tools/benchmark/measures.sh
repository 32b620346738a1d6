# shellcheck shell=bash disable=SC2154
# For tools/bench, which sets $root, $headless and $probe, and runs these in a scratch folder.
# A measure prints lines of "NAME NUMBER". Times are in microseconds, and memory in KiB.
# A name that starts with "floors." has that time as a multiple of the floor.

minute=3600
wad=/usr/share/games/doom/freedoom2.wad

# walk SCENE TICKS: a script that walks in, and then round and round with the mouse on the move.
walk() {
    printf '%s\n' "seed 1" "set scene $1" "0 press forward"
    awk -v ticks="$2" 'BEGIN {
        for (tick = 200; tick < ticks; tick++) print tick, "move", 6 + tick % 5, 0
        print ticks - 1, "end"
    }'
}

record_demos() {
    walk title 1 >title.txt
    walk hall 1 >moment.txt
    walk hall $((minute / 2)) >hall.txt
    walk street $((minute / 2)) >street.txt
    walk hall $((5 * minute)) >long.txt
    walk hall $((10 * minute)) >minutes.txt
    walk hall $((600 * minute)) >hours.txt
    local name
    for name in title moment hall street long; do
        "$headless" record $name.txt -o $name >/dev/null
    done
    for name in minutes hours; do
        "$probe" undrawn $name.txt $name
    done
    "$probe" busy busy
    for name in hall long; do
        "$headless" export $name -o $name.html >/dev/null
    done
}

# The little-endian 32-bit number at an offset in the WAD.
wad_number() {
    od -An --endian=little -t u4 -j "$1" -N 4 "$wad" | tr -d ' '
}

# DEMO2, and the same cut off after its first tic, which is all start-up.
extract_peer_demos() {
    local directory name_at
    directory=$(wad_number 8)
    name_at=$(tail -c +$((directory + 1)) "$wad" | grep -abo DEMO2 | cut -d : -f 1)
    dd if="$wad" of=whole.lmp iflag=skip_bytes,count_bytes status=none \
        skip="$(wad_number $((directory + name_at - 8)))" \
        count="$(wad_number $((directory + name_at - 4)))"
    { head -c $((13 + 4)) whole.lmp && printf '\x80'; } >moment.lmp
}

# peer DEMO OPTIONS WRAPPER...: plays a demo. It sleeps on SDL's dummy driver, so it gets Xvfb.
peer() {
    local demo=$1 options
    read -ra options <<<"$2"
    shift 2
    # Its exit status is no guide: a timed demo ends through its error path.
    HOME=$PWD XDG_DATA_HOME=$PWD xvfb-run -a -s '-screen 0 1024x768x24' "$@" \
        /usr/games/dsda-doom -iwad "$wad" -nosound -timedemo "$demo" -no_message_box -vidmode sw \
        -geom 640x400w "${options[@]}" >peer.log 2>&1 || true
    grep -q 'Timed [0-9]* gametics' peer.log || { cat peer.log >&2 && return 1; }
}

# peer_own_time DEMO OPTIONS: leaves out the kernel, X and the libraries that show its frames.
peer_own_time() {
    peer "$1" "$2" perf record -q -e cpu-clock -F 2000 -o perf.data
    perf report -i perf.data --stdio --sort dso --fields period,dso 2>/dev/null |
        awk '$2 == "dsda-doom" { own = $1 } END { printf "%.0f\n", own / 1000 }'
}

# peer_tick NAME OPTIONS
peer_tick() {
    local start_up whole tics
    start_up=$(peer_own_time moment.lmp "$2")
    whole=$(peer_own_time whole.lmp "$2")
    tics=$(grep -o 'Timed [0-9]*' peer.log | cut -d ' ' -f 2)
    awk -v name="$1" "BEGIN { print name, ($whole - $start_up) / ($tics - 1) }"
}

# These two go before a command, and `took` and `peak` then read what they found.
timed=(perf stat -x ' ' -e task-clock -o time.txt)
weighed=(/usr/bin/time -q -f %M -o memory.txt)

took() {
    awk -v name="$1" -v ticks="${2:-1}" '/task-clock/ { print name, $1 * 1000 / ticks }' time.txt
}

peak() {
    echo "$1 $(<memory.txt)"
}

measure_peer() {
    peer_tick peer.drawn ""
    peer_tick peer.undrawn -nodraw
    peer moment.lmp -nodraw "${timed[@]}"
    took peer.start
    peer whole.lmp -nodraw "${weighed[@]}"
    peak peer.memory
}

measure_scenes() {
    "$probe" floor
    "$probe" scenes busy/*/0001 | grep -Ev 'scene\.(hall|street) '
    "$probe" floor
    "$probe" scenes hall/0001 street/0001 | sed 's/^scene/walk/; s/^slowest/walk.slowest/'
    rm -rf blank && mkdir blank
    "$probe" blank blank
    "$probe" floor
}

measure_commands() {
    "${timed[@]}" "$headless" verify title >/dev/null
    took start
    "${timed[@]}" "$headless" verify moment >/dev/null
    took start.hall
    "${timed[@]}" "$headless" verify --jobs 1 --state-only hours >/dev/null
    took state $((600 * minute))
    local jobs began
    for jobs in 2 1; do
        began=${EPOCHREALTIME/./}
        "${weighed[@]}" "$headless" verify --jobs $jobs long >/dev/null
        echo "jobs.$jobs $((${EPOCHREALTIME/./} - began))"
    done
    peak memory
}

# took_more NAME SUFFIX COMMAND...: the time a tick that the command takes for `long` beyond `hall`.
# That leaves out start-up, which for a page is compiling the module and unpacking the art.
took_more() {
    local demo times=()
    for demo in hall long; do
        "${timed[@]}" "${@:3}" "$demo$2" >verdict.txt
        grep -qw ok verdict.txt || { cat verdict.txt >&2 && return 1; }
        times+=("$(took "")")
    done
    awk -v name="$1" "BEGIN { print name, (${times[1]} - ${times[0]}) / ($minute * 4.5) }"
}

measure_webassembly() {
    took_more native "" "$headless" verify --jobs 1
    took_more webassembly .html node "$root/tests/replay/frontend/web/verdicts.mjs"
}

measure_demos() {
    "$probe" seek seek.minutes minutes/0001
    "$probe" seek seek.hours hours/0001
    rm -rf profile
    "$probe" recording minutes/0001 profile
}
