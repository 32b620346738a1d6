# Turns the samples of tools/bench into its table.

!($1 in count) { names[++name_count] = $1 }
{ samples[$1, ++count[$1]] = $2 + 0 }

function median(name,    n, i, j, sorted) {
    n = count[name]
    if (n == 0) {
        print "nothing was measured for " name > "/dev/stderr"
        exit 1
    }
    for (i = 1; i <= n; i++) {
        for (j = i; j > 1 && sorted[j - 1] > samples[name, i]; j--) sorted[j] = sorted[j - 1]
        sorted[j] = samples[name, i]
    }
    return (sorted[int((n + 1) / 2)] + sorted[int(n / 2) + 1]) / 2
}

function row(work, measured, ratio, target, is_met) {
    printf "| %s | %s | %s | %s | %s |\n", work, measured, ratio, target, is_met ? "met" : "**missed**"
}

function at_most(work, measured, ratio, of, limit) {
    row(work, measured, sprintf("%.2fx %s", ratio, of), "at most " limit "x", ratio <= limit)
}

function at_least(work, measured, ratio, of, limit) {
    row(work, measured, sprintf("%.2fx %s", ratio, of), "at least " limit "x", ratio >= limit)
}

function under(work, measured, time, percent) {
    row(work, measured, sprintf("%.2f%% of a frame", 100 * time / frame), "under " percent "%",
        100 * time / frame < percent)
}

function micro(time) { return sprintf("%.1f µs", time) }
function milli(time) { return sprintf("%.2f ms", time / 1000) }
function rate(time) { return sprintf("%.0f,000 ticks/s", 1000 / time) }
function mebi(size) { return sprintf("%.1f MiB", size / 1024) }

function walk_row(work, name,    pixel) {
    pixel = median(name) * 1000 / (640 * 360)
    at_most(work, sprintf("%s a tick, %.2f ns a pixel", micro(median(name)), pixel),
            pixel / peer_pixel, "the peer", 0.4)
}

function floor_row(work, name, limit) {
    at_most(work, micro(median(name)) " a tick", median("floors." name), "the floor", limit)
}

function start_row(work, name) {
    at_most(work, milli(median(name)), median(name) / median("peer.start"), "the peer", 0.5)
}

END {
    frame = 1000000 / 60
    floor = median("floor")
    peer_pixel = median("peer.drawn") * 1000 / (640 * 400)
    printf "- The floor: %s a frame.\n", micro(floor)
    printf "- The peer, which is another game and hashes nothing: %.2f ns a pixel; undrawn, %s,\n",
           peer_pixel, rate(median("peer.undrawn"))
    printf "  %s to start and %s at its peak.\n\n", milli(median("peer.start")),
           mebi(median("peer.memory"))

    print "| Work | Measured | Ratio | Target | Result |\n|---|---|---|---|---|"
    walk_row("Hall, camera moving", "walk.hall")
    walk_row("Street, camera moving", "walk.street")
    for (i = 1; i <= name_count; i++) {
        if (names[i] ~ /^scene\./) floor_row("Scene `" substr(names[i], 7) "`", names[i], 5)
    }
    floor_row("A game that only clears its frame", "blank", 1.5)
    at_least("`--state-only`, in the hall", rate(median("state")),
             median("peer.undrawn") / median("state"), "the peer", 10)
    at_least("Five minutes of the hall, `--jobs 2`",
             sprintf("%.2f s, against %.2f s", median("jobs.2") / 1e6, median("jobs.1") / 1e6),
             median("jobs.1") / median("jobs.2"), "as fast", 1.8)
    seek = median("seek.hours")
    at_most("A seek in ten hours", milli(seek), seek / median("seek.minutes"), "ten minutes", 1.2)
    under("The same seek", milli(seek), seek, 25)
    under("Recording", micro(median("recording")) " a tick", median("recording"), 1)
    slowest = median("slowest") > median("walk.slowest") ? median("slowest") : median("walk.slowest")
    under("The slowest tick of any scene", milli(slowest), slowest, 100)
    start_row("Headless start-up, to the title", "start")
    start_row("Headless start-up, into the hall", "start.hall")
    at_most("Peak memory", mebi(median("memory")), median("memory") / median("peer.memory"),
            "the peer", 0.5)
}
