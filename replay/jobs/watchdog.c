#include "jobs/watchdog.h"

bool rp_watchdog_finds_hang(rp_watchdog *watchdog, const rp_heartbeat *heartbeat, rp_usage usage) {
    const uint32_t calls = heartbeat->calls;
    const uint64_t ran = usage.processor_time - watchdog->processor_time;
    if (calls != watchdog->calls || calls % 2 == 0) {
        watchdog->stalled = 0;
    } else {
        watchdog->stalled += usage.asleep || ran > RP_WATCHDOG_PERIOD ? RP_WATCHDOG_PERIOD : ran;
    }
    watchdog->calls = calls;
    watchdog->processor_time = usage.processor_time;
    return watchdog->stalled >= watchdog->timeout;
}

rp_worker_exit rp_worker_failure(const rp_runtime *runtime, const rp_heartbeat *heartbeat,
                                 rp_word cause, uint32_t timeout) {
    const uint32_t pack = heartbeat->pack;
    const bool hung = cause.text[0] == '\0';
    rp_worker_exit end = {hung ? RP_WORKER_HUNG : RP_WORKER_CRASHED, cause, heartbeat->tick,
                          pack > 0 && pack <= runtime->pack_count};
    const rp_word place = end.in_pack
                              ? rp_word_format("the asset pack '%s'", runtime->pack_names[pack - 1])
                              : rp_word_tick(end.tick, runtime->game.tick_rate);
    rp_error_set(&end.error, RP_CRASHED, "%s: the %s %s (%s)", place.text,
                 heartbeat->calls % 2 == 1 ? "game" : "run", hung ? "hung" : "crashed",
                 hung ? rp_word_format("no answer in %u s", timeout).text : cause.text);
    return end;
}
