#include "record/perform.h"

typedef struct performer {
    rp_run *run;
    rp_script *script;
    rp_performance *performance;
    rp_error *error;
} performer;

static bool run_ticks(performer *acting, uint32_t total) {
    while (acting->run->ticks < total) {
        if (rp_run_has_quit(acting->run)) {
            rp_error_set(acting->error, RP_DIVERGED, "the game quit on tick %u, before this line",
                         acting->run->ticks - 1);
            return rp_lines_blame(&acting->script->lines, acting->error);
        }
        if (!rp_run_step(acting->run, &acting->run->next, acting->error)) {
            return false;
        }
        acting->run->next.count = 0;
    }
    return true;
}

static bool report_unmet(performer *acting, const rp_script_line *line) {
    const rp_clause *clause = rp_condition_unmet(&line->condition, acting->run->session);
    rp_changes *unmet = &acting->performance->unmet;
    rp_changes_add(unmet, clause->subject.text, json_string(clause->wanted.text),
                   rp_clause_actual(clause, acting->run->session));
    const char *actual = unmet->items[0].actual.text;
    const char *absence = clause->moment >= 0 ? "not raised" : "not in use";
    const rp_word wait = rp_word_format(" within %u ticks", line->within);
    rp_error_set(acting->error, RP_DIVERGED, "expected %s %s%s, but on tick %u it is %s",
                 clause->subject.text, clause->wanted.text,
                 line->kind == RP_LINE_UNTIL ? wait.text : "", acting->run->ticks - 1,
                 strcmp(actual, "null") == 0 ? absence : actual);
    return rp_lines_blame(&acting->script->lines, acting->error);
}

static bool await(performer *acting, const rp_script_line *line) {
    rp_script *script = acting->script;
    while (!rp_condition_holds(&line->condition, acting->run->session)) {
        if (script->tick - line->tick == line->within || rp_run_has_quit(acting->run)) {
            return report_unmet(acting, line);
        }
        if (!run_ticks(acting, ++script->tick + 1)) {
            return false;
        }
    }
    return true;
}

static bool obey(performer *acting, const rp_script_line *line) {
    if (!run_ticks(acting, line->tick + (line->kind != RP_LINE_INPUT))) {
        return false;
    }
    for (uint32_t i = 0; i < line->event_count; i++) {
        if (!rp_events_add(&acting->run->next, rp_script_line_event(line, i), acting->error)) {
            return rp_lines_blame(&acting->script->lines, acting->error);
        }
    }
    if (line->kind == RP_LINE_END) {
        return rp_run_quit(acting->run, acting->error);
    }
    if (line->kind == RP_LINE_CAPTURE) {
        return acting->performance->capture(acting->performance->context, line->name.text,
                                            acting->run, acting->error);
    }
    return (line->kind != RP_LINE_EXPECT && line->kind != RP_LINE_UNTIL) || await(acting, line);
}

bool rp_perform_script(rp_run *run, rp_script *script, rp_performance *performance,
                       rp_error *error) {
    performer acting = {run, script, performance, .error = error};
    rp_script_line line;
    rp_progress progress = RP_GOT;
    while ((progress = rp_script_next(script, &line, error)) == RP_GOT) {
        if (!obey(&acting, &line)) {
            return false;
        }
    }
    return progress == RP_ENDED && run_ticks(&acting, script->tick + 1) && rp_run_quit(run, error);
}

rp_run_plan rp_plan_from_demo(const rp_demo *demo) {
    return (rp_run_plan){
        .params = demo->head.params, .saves = &demo->saves, .parent = demo->manifest.parent};
}

bool rp_perform_demo(rp_run *run, const rp_demo *demo, uint32_t ticks, rp_error *error) {
    rp_log log;
    bool going = rp_demo_has_its_packs(demo, error) && rp_log_open(&log, &demo->head, error);
    for (uint32_t tick = 0; going && tick < ticks && !rp_run_has_quit(run); tick++) {
        going = rp_log_read(&log, tick, &run->next, error) && rp_run_step(run, &run->next, error);
    }
    return going;
}
