#include "format/log.h"

static bool read_ahead(rp_log *log, rp_error *error) {
    rp_script *script = &log->script;
    log->place = (rp_log_place){script->lines.offset, script->lines.number, script->tick};
    log->progress = rp_script_next(script, &log->ahead, error);
    if (log->progress != RP_GOT || log->ahead.kind == RP_LINE_INPUT) {
        return log->progress != RP_FAILED;
    }
    if (log->ahead.kind != RP_LINE_END) {
        rp_error_set(error, RP_BAD_INPUT,
                     "a demo's log holds only input; this belongs in a script");
        return rp_lines_blame(&script->lines, error);
    }
    rp_script_line beyond;
    return rp_script_next(script, &beyond, error) == RP_ENDED;
}

bool rp_log_open(rp_log *log, const rp_script *head, rp_error *error) {
    log->script = *head;
    log->digest = NULL;
    return read_ahead(log, error);
}

bool rp_log_seek(rp_log *log, rp_log_place place, rp_error *error) {
    log->script.lines.offset = place.offset;
    log->script.lines.number = place.line;
    log->script.tick = place.tick;
    log->script.observed = log->script.ended = false;
    return read_ahead(log, error);
}

bool rp_log_read(rp_log *log, uint32_t tick, rp_events *events, rp_error *error) {
    events->count = 0;
    while (rp_log_has_input(log) && log->ahead.tick == tick) {
        for (uint32_t i = 0; i < log->ahead.event_count; i++) {
            if (log->digest != NULL) {
                const rp_log_line line = rp_script_line_text(&log->ahead, i);
                *log->digest = rp_line_digest(*log->digest, &line);
            }
            if (log->ahead.unknown == NULL &&
                !rp_events_add(events, rp_script_line_event(&log->ahead, i), error)) {
                return rp_lines_blame(&log->script.lines, error);
            }
        }
        if (!read_ahead(log, error)) {
            return false;
        }
    }
    return true;
}
