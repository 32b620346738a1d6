#include "check/verdict.h"

#include <string.h>

const char *const rp_result_names[] = {"crashed", "ok",           "diverged",
                                       "damaged", "incomparable", "unfinished"};

rp_status rp_result_status(rp_result result) {
    static const rp_status statuses[] = {
        [RP_RESULT_CRASHED] = RP_CRASHED,        [RP_RESULT_OK] = RP_OK,
        [RP_RESULT_DIVERGED] = RP_DIVERGED,      [RP_RESULT_DAMAGED] = RP_BAD_INPUT,
        [RP_RESULT_INCOMPARABLE] = RP_BAD_INPUT, [RP_RESULT_UNFINISHED] = RP_UNFINISHED,
    };
    return statuses[result];
}

void rp_verdict_fail(rp_verdict *verdict, const rp_error *error) {
    verdict->result = error->status == RP_DIVERGED  ? RP_RESULT_DIVERGED
                      : error->status == RP_CRASHED ? RP_RESULT_CRASHED
                                                    : RP_RESULT_DAMAGED;
    memcpy(verdict->message, error->message, sizeof verdict->message);
}

void rp_verdict_settle(rp_verdict *verdict, const rp_fate *fate, uint32_t tick_rate) {
    if (fate->kind == RP_FATE_DONE) {
        return;
    }
    if (verdict->result == RP_RESULT_DIVERGED) {
        rp_warn(&verdict->warnings, "it had already diverged, on tick %u", verdict->first_tick);
    }
    rp_error error;
    rp_fate_report(fate, tick_rate, &error);
    rp_verdict_fail(verdict, &error);
    verdict->first_tick = fate->tick;
}

void rp_verdict_state_differs(rp_verdict *verdict, uint32_t tick) {
    verdict->result = RP_RESULT_DIVERGED;
    verdict->state_differs = true;
    verdict->first_tick = verdict->fields_tick = tick;
    verdict->fields.count = verdict->fields.total = 0;
    verdict->message[0] = '\0';
}

void rp_verdict_frame_differs(rp_verdict *verdict, uint32_t tick) {
    if (verdict->result != RP_RESULT_DIVERGED) {
        verdict->result = RP_RESULT_DIVERGED;
        verdict->first_tick = tick;
    }
    verdict->frames_differing++;
    const uint32_t count = verdict->stretch_count;
    if (count == 0 ||
        (verdict->stretches[count - 1].last + 1 != tick && count < RP_MAX_STRETCHES)) {
        verdict->stretches[verdict->stretch_count++].first = tick;
    }
    verdict->stretches[verdict->stretch_count - 1].last = tick;
}

void rp_verdict_compare(rp_verdict *verdict, uint32_t tick, json_t *expected, json_t *actual) {
    verdict->fields.count = verdict->fields.total = 0;
    verdict->fields_tick = tick;
    if (expected != NULL && actual != NULL) {
        rp_changes_find(&verdict->fields, "", expected, actual);
    }
    json_decref(expected);
    json_decref(actual);
}

void rp_verdict_compare_outcomes(rp_verdict *verdict, rp_outcome expected, rp_outcome actual) {
    static const char *const names[] = {"playing", "saved", "died", "quit"};
    if (expected != actual) {
        rp_changes_add(&verdict->fields, "(outcome)", json_string(names[expected]),
                       json_string(names[actual]));
    }
}

static void remember(rp_verdict *verdict, rp_log_line line, bool replaces_last) {
    verdict->input_count -= replaces_last;
    if (verdict->input_count == RP_RECENT_INPUTS) {
        memmove(verdict->inputs, verdict->inputs + 1, --verdict->input_count * sizeof line);
    }
    line.text[strcspn(line.text, "\n")] = '\0';
    verdict->inputs[verdict->input_count++] = line;
}

void rp_verdict_recall_input(rp_verdict *verdict, const rp_demo *demo) {
    rp_log log;
    rp_events events;
    rp_error ignored; /* opening the demo read all of this */
    bool was_motion = false;
    bool going = rp_log_open(&log, &demo->head, &ignored);
    while (going && rp_log_has_input(&log) && log.ahead.tick <= verdict->first_tick) {
        const uint32_t tick = log.ahead.tick;
        going = rp_log_read(&log, tick, &events, &ignored);
        for (uint32_t i = 0; i < events.count; i++) {
            const rp_event *event = &events.items[i];
            const bool is_motion = event->kind == RP_EVENT_POINT || event->kind == RP_EVENT_MOVE;
            remember(verdict, rp_event_line(demo->runtime, tick, event), is_motion && was_motion);
            was_motion = is_motion;
        }
    }
}
