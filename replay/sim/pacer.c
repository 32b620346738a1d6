#include "sim/pacer.h"

enum {
    SECOND = 1000000,
    STALL = 300000, /* a host at four frames a second still keeps time */
    /* The rest of a tick's room is for restating held controls when a demo begins. */
    MOST_EVENTS = RP_LIMIT_EVENTS_IN_TICK / 2,
};

_Static_assert(MOST_EVENTS + 1 + RP_MAX_AXES + RP_MAX_CONTROLS <= RP_LIMIT_EVENTS_IN_TICK,
               "a demo's first tick has room for all that is held");

rp_pacer rp_pacer_for(const rp_game *game, uint64_t now) {
    return (rp_pacer){.exact_rate = rp_exact_rate(game), .origin = now};
}

/* In two parts, as the one product would overflow within days. */
static uint64_t length_of(const rp_pacer *pacer, uint64_t ticks) {
    const uint64_t unit = (uint64_t)SECOND * RP_RATE_UNIT;
    return ticks * (unit / pacer->exact_rate) +
           ticks * (unit % pacer->exact_rate) / pacer->exact_rate;
}

void rp_pacer_free(rp_pacer *pacer) {
    free(pacer->waiting);
}

uint64_t rp_pacer_next_due(const rp_pacer *pacer) {
    return pacer->origin + length_of(pacer, pacer->ticks);
}

void rp_pacer_queue(rp_pacer *pacer, rp_event event, uint64_t time) {
    *RP_PUSH(pacer->waiting, pacer->waiting_count) = (rp_timed_event){event, time};
}

/* A fast mouse reports many times a tick. Only where it stood at each other event matters. */
static void add_merged(rp_events *events, rp_event event) {
    rp_event *last = events->count > 0 ? &events->items[events->count - 1] : NULL;
    if (last != NULL && last->kind == RP_EVENT_MOVE && event.kind == RP_EVENT_MOVE &&
        abs(last->x + event.x) <= RP_COORDINATE_MAX &&
        abs(last->y + event.y) <= RP_COORDINATE_MAX) {
        last->x += event.x;
        last->y += event.y;
        return;
    }
    events->count -= last != NULL && last->kind == RP_EVENT_POINT && event.kind == RP_EVENT_POINT;
    events->items[events->count++] = event;
}

bool rp_pacer_take(rp_pacer *pacer, uint64_t now, rp_events *events) {
    uint64_t due = rp_pacer_next_due(pacer);
    if (now < due) {
        return false;
    }
    if (now - due > STALL) {
        pacer->origin += now - due;
        due = now;
    }
    pacer->ticks++;
    events->count = 0;
    size_t taken = 0;
    while (taken < pacer->waiting_count && pacer->waiting[taken].time <= due &&
           events->count < MOST_EVENTS) {
        add_merged(events, pacer->waiting[taken++].event);
    }
    if (taken > 0) {
        pacer->waiting_count -= taken;
        memmove(pacer->waiting, pacer->waiting + taken,
                pacer->waiting_count * sizeof *pacer->waiting);
    }
    return true;
}

void rp_pacer_ran(rp_pacer *pacer, uint64_t duration) {
    const uint64_t period = length_of(pacer, 1);
    if (duration > period) {
        pacer->origin += duration - period;
    }
}

void rp_pacer_take_now(rp_pacer *pacer, uint64_t now, rp_events *events) {
    pacer->origin = now;
    pacer->ticks = 0;
    rp_pacer_take(pacer, now, events);
}
