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

function row(work, measured, ratio, of) {
    printf "| %s | %s | %.2fx %s |\n", work, measured, ratio, of
}

function frame_row(work, measured, time) {
    printf "| %s | %s | %.2f%% of a frame |\n", work, measured, 100 * time / frame
}

function micro(time) { return sprintf("%.1f µs", time) }
function milli(time) { return sprintf("%.2f ms", time / 1000) }
function rate(time) { return sprintf("%.0f,000 ticks/s", 1000 / time) }
function mebi(size) { return sprintf("%.1f MiB", size / 1024) }

function walk_row(work, name,    pixel) {
    pixel = median(name) * 1000 / (640 * 360)
    row(work, sprintf("%s a tick, %.2f ns a pixel", micro(median(name)), pixel),
        pixel / peer_pixel, "the peer")
}

function floor_row(work, name) {
    row(work, micro(median(name)) " a tick", median("floors." name), "the floor")
}

function start_row(work, name) {
    row(work, milli(median(name)), median(name) / median("peer.start"), "the peer")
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

    print "| Work | Measured | Ratio |\n|---|---|---|"
    walk_row("Hall, camera moving", "walk.hall")
    walk_row("Street, camera moving", "walk.street")
    row("Hall, as WebAssembly in Node.js", micro(median("webassembly")) " a tick",
        median("webassembly") / median("native"), "native")
    for (i = 1; i <= name_count; i++) {
        if (names[i] ~ /^scene\./) floor_row("Scene `" substr(names[i], 7) "`, busy", names[i])
    }
    floor_row("A game that only clears its frame", "blank")
    row("`--state-only`, in the hall", rate(median("state")),
        median("peer.undrawn") / median("state"), "the peer")
    row("Five minutes of the hall, `--jobs 2`",
        sprintf("%.2f s, against %.2f s", median("jobs.2") / 1e6, median("jobs.1") / 1e6),
        median("jobs.1") / median("jobs.2"), "as fast")
    seek = median("seek.hours")
    row("A seek in ten hours", milli(seek), seek / median("seek.minutes"), "ten minutes")
    frame_row("The same seek", milli(seek), seek)
    frame_row("Recording", micro(median("recording")) " a tick", median("recording"))
    slowest = median("slowest") > median("walk.slowest") ? median("slowest") : median("walk.slowest")
    frame_row("The slowest tick of any scene", milli(slowest), slowest)
    start_row("Headless start-up, to the title", "start")
    start_row("Headless start-up, into the hall", "start.hall")
    row("Peak memory", mebi(median("memory")), median("memory") / median("peer.memory"), "the peer")
}
