#include "report/reports.h"

#include "check/batch.h"
#include "check/telling.h"
#include "report/media.h"
#include "report/output.h"

static const char *const page[] = {
#include "page.inc"
};

typedef struct reporter {
    const rp_batch *batch;
    rp_media *media;
    rp_markup out;
} reporter;

static void add_span(rp_markup *out, const char *kind, rp_stretch stretch) {
    rp_mark_up(out,
               "<rect class=\"%s\" x=\"%u\" width=\"%u\" height=\"1\"><title>%s: ticks %u to "
               "%u</title></rect>",
               kind, stretch.first, stretch.last - stretch.first + 1, kind, stretch.first,
               stretch.last);
}

static void add_timeline(rp_markup *out, const rp_verdict *verdict) {
    const uint32_t last =
        verdict->ticks > verdict->first_tick ? verdict->ticks - 1 : verdict->first_tick;
    rp_mark_up(out, "<svg class=\"timeline\" viewBox=\"0 0 %u 1\" preserveAspectRatio=\"none\">",
               last + 1);
    if (verdict->state_differs) {
        add_span(out, "unchecked", (rp_stretch){verdict->first_tick, last});
    }
    for (uint32_t i = 0; i < verdict->frames.count; i++) {
        add_span(out, "pixels", verdict->frames.items[i]);
    }
    for (uint32_t i = 0; i < verdict->sounds.count; i++) {
        add_span(out, "sound", verdict->sounds.items[i]);
    }
    if (verdict->state_differs) {
        add_span(out, "state", (rp_stretch){verdict->first_tick, verdict->first_tick});
    }
    rp_mark_up(out,
               "</svg>\n<div class=\"scale\"><span>tick 0</span><span><i></i>matches <i "
               "class=\"pixels\"></i>"
               "pixels differ <i class=\"sound\"></i>sound differs <i class=\"state\"></i>state "
               "parts <i class=\"unchecked\"></i>after "
               "that</span>"
               "<span>%s</span></div>\n",
               rp_word_tick(last, out->game->tick_rate).text);
}

static void add_fields(rp_markup *out, const rp_verdict *verdict) {
    const rp_changes *fields = &verdict->fields;
    rp_mark_up(out, "<h3>Fields at %s</h3>\n<table><tr><th>Field<th>Expected<th>Actual\n",
               rp_word_tick(verdict->fields_tick, out->game->tick_rate).text);
    for (const rp_change *change = fields->items; change < fields->items + fields->count;
         change++) {
        rp_mark_up(out, "<tr><td>%s<td>%s<td>%s\n", change->path.text,
                   rp_tell_value(&change->expected).text, rp_tell_value(&change->actual).text);
    }
    if (fields->total > fields->count) {
        rp_mark_up(out, "<tr><td colspan=\"3\">and %u more\n", fields->total - fields->count);
    }
    rp_mark_up(out, "</table>\n");
}

static void add_commands(rp_markup *out, const rp_finding *finding) {
    const rp_corpus *corpus = out->corpus;
    const char *game = out->game->id;
    rp_mark_up(out, "<h3>Next</h3>\n<pre>%s watch %s\n", game,
               rp_quoted(rp_corpus_shown(corpus, finding->path).text).text);
    if (finding->verdict.result == RP_RESULT_CRASHED) {
        rp_mark_up(out, "%s shrink %s -o small", game,
                   rp_quoted(rp_corpus_shown(corpus, finding->path).text).text);
    } else if (!rp_corpus_is_extracted(corpus, finding->path)) {
        rp_mark_up(out, "%s bless %s   <span class=\"dim\"># if the change is meant</span>", game,
                   rp_quoted(finding->owner->path).text);
    }
    rp_mark_up(out, "</pre>\n");
}

static void add_warnings(rp_markup *out, const rp_verdict *verdict) {
    const rp_warnings *warnings = &verdict->warnings;
    const rp_path unchecked = rp_tell_unchecked(verdict);
    if (unchecked.text[0] != '\0') {
        rp_mark_up(out, "<p class=\"warning\">%s</p>\n", unchecked.text);
    }
    for (uint32_t i = 0; i < warnings->count; i++) {
        rp_mark_up(out, "<p class=\"warning\">%s</p>\n", warnings->items[i]);
    }
}

static void add_failure(reporter *reporting, const rp_finding *finding) {
    rp_markup *out = &reporting->out;
    const rp_verdict *verdict = &finding->verdict;
    const char *result = rp_result_names[verdict->result];
    rp_mark_up(out, "<section id=\"demo-%u\">\n<h2><span class=\"badge %s\">%s</span> %s</h2>\n",
               (uint32_t)(finding - reporting->batch->findings), result, result, finding->path);
    rp_strings lines = {0};
    rp_tell(out->game, verdict, false, &lines);
    for (size_t i = 0; i < lines.count; i++) {
        rp_mark_up(out, "<p class=\"told\">%s</p>\n", lines.items[i]);
    }
    rp_strings_free(&lines);
    add_warnings(out, verdict);
    if (verdict->result == RP_RESULT_DIVERGED) {
        add_timeline(out, verdict);
    }
    if (verdict->result == RP_RESULT_DIVERGED && verdict->fields.count > 0) {
        add_fields(out, verdict);
    }
    rp_media_show(reporting->media, finding, out);
    if (verdict->result != RP_RESULT_DAMAGED) {
        add_commands(out, finding);
    }
    rp_mark_up(out, "</section>\n");
}

/* One line a failure, unless there is only one. */
static void add_contents(reporter *reporting) {
    const rp_batch *batch = reporting->batch;
    rp_markup *out = &reporting->out;
    size_t failures = 0;
    for (size_t i = 0; i < batch->count; i++) {
        failures += batch->findings[i].verdict.result != RP_RESULT_OK;
    }
    if (failures < 2) {
        return;
    }
    rp_mark_up(out, "<nav>\n");
    for (uint32_t i = 0; i < batch->count; i++) {
        const rp_finding *finding = &batch->findings[i];
        const char *result = rp_result_names[finding->verdict.result];
        rp_strings lines = {0};
        rp_tell(out->game, &finding->verdict, false, &lines);
        if (lines.count > 0) {
            rp_mark_up(out,
                       "<span class=\"badge %s\">%s</span><a href=\"#demo-%u\">%s</a>"
                       "<span class=\"dim\">%s</span>\n",
                       result, result, i, finding->path, lines.items[0]);
        }
        rp_strings_free(&lines);
    }
    rp_mark_up(out, "</nav>\n");
    rp_media_tell_limits(reporting->media, out);
}

static void add_body(reporter *reporting) {
    const rp_batch *batch = reporting->batch;
    const rp_finding *end = batch->findings + batch->count;
    rp_markup *out = &reporting->out;
    rp_mark_up(out, "<h1>%s %s: %s</h1>\n", batch->workers.runtime->game.title,
               batch->workers.runtime->game.version, rp_batch_tally(batch).text);
    add_contents(reporting);
    bool any_passed = false;
    for (const rp_finding *finding = batch->findings; finding < end; finding++) {
        if (finding->verdict.result != RP_RESULT_OK) {
            add_failure(reporting, finding);
        }
    }
    for (const rp_finding *finding = batch->findings; finding < end; finding++) {
        if (finding->verdict.result == RP_RESULT_OK) {
            if (!any_passed) {
                rp_mark_up(out, "<section class=\"passed\">\n");
            }
            any_passed = true;
            rp_mark_up(out,
                       "<p><span class=\"badge ok\">ok</span> %s <span class=\"dim\">%u "
                       "ticks</span></p>\n",
                       finding->path, finding->verdict.ticks);
            add_warnings(out, &finding->verdict);
        }
    }
    if (any_passed) {
        rp_mark_up(out, "</section>\n");
    }
}

rp_path rp_report_page(const char *folder) {
    return rp_path_join(folder, "index.html");
}

bool rp_report_check_folder(const rp_strings *inputs, const char *folder, rp_error *error) {
    return rp_output_check(inputs, rp_report_page(folder).text, RP_OUTPUT_REPORT, error) &&
           rp_media_check_folder(inputs, folder, error);
}

bool rp_write_report(const rp_batch *batch, const char *folder, rp_error *error) {
    reporter reporting = {batch,
                          rp_folder_make(folder, error) ? rp_media_make(batch, folder, error)
                                                        : NULL,
                          {batch->corpus, &batch->workers.runtime->game}};
    if (reporting.media == NULL) {
        return false;
    }
    for (size_t i = 0; i < RP_COUNT(page); i++) {
        rp_buffer_add(&reporting.out.bytes, page[i], strlen(page[i]));
        rp_buffer_add(&reporting.out.bytes, "\n", 1);
        if (strcmp(page[i], "<main>") == 0) {
            add_body(&reporting);
        }
    }
    const bool written =
        rp_deliver(rp_report_page(folder).text, rp_span_of(&reporting.out.bytes), error);
    rp_buffer_free(&reporting.out.bytes);
    rp_media_free(reporting.media);
    return written;
}
