#include "cli/reports.h"

#include "capture/difference.h"
#include "check/exhibit.h"
#include "cli/console.h"
#include "cli/markup.h"
#include "cli/telling.h"
#include "core/memory.h"
#include "demo/pictures.h"
#include "os/system.h"

#include <string.h>

enum { MOST_EXHIBITS = 100, EXPECTED = 0, ACTUAL, DIFFERENCE, PICTURES };

static const char *const picture_names[PICTURES] = {"expected", "actual", "difference"};

static const char *const page[] = {
#include "report_page.inc"
};

typedef struct shown_exhibit {
    bool made;
    uint32_t tick;
    rp_provenance provenance;
    rp_difference difference;
    rp_error error;
} shown_exhibit;

typedef struct reporter {
    const rp_survey *survey;
    const char *folder;
    const rp_finding *pictured[MOST_EXHIBITS];
    shown_exhibit exhibits[MOST_EXHIBITS];
    size_t count;
    rp_markup out;
} reporter;

static rp_word picture_name(size_t exhibit, size_t picture) {
    return rp_word_format("%03zu-%s.png", exhibit + 1, picture_names[picture]);
}

static bool save(const reporter *reporting, size_t exhibit, size_t picture, const rp_image *image,
                 rp_error *error) {
    return rp_picture_save(
        rp_path_join(reporting->folder, picture_name(exhibit, picture).text).text, image, error);
}

static void make_exhibit(void *context, size_t job, void *result) {
    const reporter *reporting = context;
    shown_exhibit *shown = result;
    rp_exhibit exhibit;
    rp_error unexplained; /* the verdict stands without a picture */
    shown->made = rp_exhibit_make(reporting->survey->runtime, reporting->pictured[job],
                                  reporting->survey->options.reference, &exhibit, &unexplained) &&
                  save(reporting, job, ACTUAL, &exhibit.actual, &shown->error);
    shown->tick = exhibit.tick;
    if (shown->made && exhibit.expected.width == exhibit.actual.width &&
        exhibit.expected.height == exhibit.actual.height) {
        rp_image difference = rp_difference_draw(&exhibit.expected, &exhibit.actual);
        shown->provenance = exhibit.provenance;
        shown->difference = rp_difference_measure(&exhibit.expected, &exhibit.actual);
        shown->made = save(reporting, job, EXPECTED, &exhibit.expected, &shown->error) &&
                      save(reporting, job, DIFFERENCE, &difference, &shown->error);
        rp_image_free(&difference);
    }
    rp_image_free(&exhibit.expected);
    rp_image_free(&exhibit.actual);
}

static void keep_exhibit(void *context, size_t job, const rp_fate *fate, void *result) {
    if (fate->kind == RP_FATE_DONE) {
        ((reporter *)context)->exhibits[job] = *(const shown_exhibit *)result;
    }
}

static void add_picture(reporter *reporting, size_t exhibit, size_t picture) {
    const rp_word name = picture_name(exhibit, picture);
    rp_buffer file = {0};
    rp_error ignored; /* a worker has just written it */
    rp_file_load(rp_path_join(reporting->folder, name.text).text, RP_LINKS_FOLLOWED,
                 RP_LIMIT_PICTURE_SIZE, "picture size", &file, &ignored);
    rp_mark_up(&reporting->out,
               "<figure><img class=\"%s\" alt=\"%s frame\" src=\"data:image/png;base64,",
               picture_names[picture], picture_names[picture]);
    rp_base64(rp_span_of(&file), &reporting->out.bytes);
    rp_mark_up(&reporting->out, "\"><figcaption>%s <a href=\"%s\">%s</a></figcaption></figure>\n",
               picture_names[picture], name.text, name.text);
    rp_buffer_free(&file);
}

static void add_exhibit(reporter *reporting, size_t index) {
    static const char *const sources[] = {
        [RP_FROM_NOWHERE] = "For the expected frame, give --reference the build that recorded it.",
        [RP_FROM_REFERENCE] = "The expected frame comes from the reference build.",
        [RP_FROM_STATE] = "The expected frame was redrawn, and has the recorded hash.",
        [RP_FROM_CAPTURE] = "The expected frame is the golden's capture.",
    };
    const shown_exhibit *shown = &reporting->exhibits[index];
    const rp_difference *changed = &shown->difference;
    const bool paired = shown->provenance != RP_FROM_NOWHERE;
    rp_markup *out = &reporting->out;
    rp_mark_up(out, "<h3>The frame at %s</h3>\n<p>", rp_tell_tick(out->cli, shown->tick).text);
    if (paired && changed->pixels > 0) {
        rp_mark_up(out, "<b class=\"pixels\">%u pixel%s</b> changed, within %u&times;%u at %u,%u. ",
                   changed->pixels, changed->pixels == 1 ? "" : "s", changed->width,
                   changed->height, changed->x, changed->y);
    } else if (paired) {
        rp_mark_up(out, "No pixel of it changed colour. ");
    }
    const bool crashed = reporting->pictured[index]->verdict.result == RP_RESULT_CRASHED;
    rp_mark_up(out, "%s</p>\n<div class=\"pictures\" data-area=\"%u,%u,%u,%u\">\n",
               crashed ? "It is the last that the game drew." : sources[shown->provenance],
               changed->x, changed->y, changed->width, changed->height);
    for (size_t picture = 0; picture < PICTURES; picture++) {
        if (paired || picture == ACTUAL) {
            add_picture(reporting, index, picture);
        }
    }
    rp_mark_up(out, "</div>\n");
}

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
    for (uint32_t i = 0; i < verdict->stretch_count; i++) {
        add_span(out, "pixels", verdict->stretches[i]);
    }
    if (verdict->state_differs) {
        add_span(out, "state", (rp_stretch){verdict->first_tick, verdict->first_tick});
    }
    rp_mark_up(out,
               "</svg>\n<div class=\"scale\"><span>tick 0</span><span><i></i>matches <i "
               "class=\"pixels\"></i>"
               "pixels differ <i class=\"state\"></i>state parts <i class=\"unchecked\"></i>after "
               "that</span>"
               "<span>%s</span></div>\n",
               rp_tell_tick(out->cli, last).text);
}

static void add_fields(rp_markup *out, const rp_verdict *verdict) {
    const rp_changes *fields = &verdict->fields;
    rp_mark_up(out, "<h3>Fields at %s</h3>\n<table><tr><th>Field<th>Expected<th>Actual\n",
               rp_tell_tick(out->cli, verdict->fields_tick).text);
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
    const rp_corpus *corpus = &out->cli->corpus;
    const char *game = out->cli->runtime->game.id;
    rp_mark_up(out, "<h3>Next</h3>\n<pre>%s watch %s\n", game,
               rp_quoted(rp_corpus_shown(corpus, finding->path).text).text);
    if (finding->verdict.result == RP_RESULT_CRASHED) {
        rp_mark_up(out, "%s shrink %s -o small", game,
                   rp_quoted(rp_corpus_shown(corpus, finding->path).text).text);
    } else if (!rp_corpus_is_unpacked(corpus, finding->path)) {
        rp_mark_up(out, "%s bless %s   <span class=\"dim\"># if the change is meant</span>", game,
                   rp_quoted(finding->owner->path).text);
    }
    rp_mark_up(out, "</pre>\n");
}

static void add_warnings(rp_markup *out, const rp_warnings *warnings) {
    for (uint32_t i = 0; i < warnings->count; i++) {
        rp_mark_up(out, "<p class=\"warning\">%s</p>\n", warnings->items[i]);
    }
}

static void add_failure(reporter *reporting, const rp_finding *finding) {
    rp_markup *out = &reporting->out;
    const rp_verdict *verdict = &finding->verdict;
    const char *result = rp_result_names[verdict->result];
    rp_mark_up(out, "<section id=\"demo-%u\">\n<h2><span class=\"badge %s\">%s</span> %s</h2>\n",
               (uint32_t)(finding - reporting->survey->findings), result, result, finding->path);
    rp_strings lines = {0};
    rp_tell(out->cli, verdict, false, &lines);
    for (size_t i = 0; i < lines.count; i++) {
        rp_mark_up(out, "<p class=\"told\">%s</p>\n", lines.items[i]);
    }
    rp_strings_free(&lines);
    add_warnings(out, &verdict->warnings);
    if (verdict->result == RP_RESULT_DIVERGED) {
        add_timeline(out, verdict);
    }
    if (verdict->result == RP_RESULT_DIVERGED && verdict->fields.count > 0) {
        add_fields(out, verdict);
    }
    for (size_t i = 0; i < reporting->count; i++) {
        if (reporting->pictured[i] == finding && reporting->exhibits[i].made) {
            add_exhibit(reporting, i);
        }
    }
    if (verdict->result != RP_RESULT_DAMAGED) {
        add_commands(out, finding);
    }
    rp_mark_up(out, "</section>\n");
}

/* One line a failure, unless there is only one. */
static void add_contents(reporter *reporting) {
    const rp_survey *survey = reporting->survey;
    rp_markup *out = &reporting->out;
    size_t failures = 0;
    for (size_t i = 0; i < survey->count; i++) {
        failures += survey->findings[i].verdict.result != RP_RESULT_OK;
    }
    if (failures < 2) {
        return;
    }
    rp_mark_up(out, "<nav>\n");
    for (uint32_t i = 0; i < survey->count; i++) {
        const rp_finding *finding = &survey->findings[i];
        const char *result = rp_result_names[finding->verdict.result];
        rp_strings lines = {0};
        rp_tell(out->cli, &finding->verdict, false, &lines);
        if (lines.count > 0) {
            rp_mark_up(out,
                       "<span class=\"badge %s\">%s</span><a href=\"#demo-%u\">%s</a>"
                       "<span class=\"dim\">%s</span>\n",
                       result, result, i, finding->path, lines.items[0]);
        }
        rp_strings_free(&lines);
    }
    rp_mark_up(out, "</nav>\n");
    if (reporting->count == MOST_EXHIBITS) {
        rp_mark_up(out, "<p class=\"dim\">Only the first %u have pictures.</p>\n", MOST_EXHIBITS);
    }
}

static void add_body(reporter *reporting) {
    const rp_survey *survey = reporting->survey;
    const rp_finding *end = survey->findings + survey->count;
    rp_markup *out = &reporting->out;
    rp_mark_up(out, "<h1>%s %s: %s</h1>\n", survey->runtime->game.title,
               survey->runtime->game.version, rp_tally(survey).text);
    add_contents(reporting);
    bool any_passed = false;
    for (const rp_finding *finding = survey->findings; finding < end; finding++) {
        if (finding->verdict.result != RP_RESULT_OK) {
            add_failure(reporting, finding);
        }
    }
    for (const rp_finding *finding = survey->findings; finding < end; finding++) {
        if (finding->verdict.result == RP_RESULT_OK) {
            if (!any_passed) {
                rp_mark_up(out, "<section class=\"passed\">\n");
            }
            any_passed = true;
            rp_mark_up(out,
                       "<p><span class=\"badge ok\">ok</span> %s <span class=\"dim\">%u "
                       "ticks</span></p>\n",
                       finding->path, finding->verdict.ticks);
            add_warnings(out, &finding->verdict.warnings);
        }
    }
    if (any_passed) {
        rp_mark_up(out, "</section>\n");
    }
}

static bool make_exhibits(reporter *reporting, rp_error *error) {
    const rp_survey *survey = reporting->survey;
    for (size_t i = 0; i < (size_t)MOST_EXHIBITS * PICTURES; i++) {
        rp_remove(
            rp_path_join(reporting->folder, picture_name(i / PICTURES, i % PICTURES).text).text);
    }
    for (size_t i = 0; i < survey->count && reporting->count < MOST_EXHIBITS; i++) {
        if (rp_exhibit_is_possible(&survey->findings[i].verdict)) {
            reporting->pictured[reporting->count++] = &survey->findings[i];
        }
    }
    const rp_pool pool = {reporting->count, survey->workers, survey->patience,      reporting,
                          survey->runtime,  make_exhibit,    sizeof(shown_exhibit), keep_exhibit};
    bool made = rp_pool_run(&pool, error);
    for (size_t i = 0; made && i < reporting->count; i++) {
        made = reporting->exhibits[i].error.status == RP_OK;
        *error = reporting->exhibits[i].error;
    }
    return made;
}

bool rp_write_report(const rp_cli *cli, const rp_survey *survey, const char *folder,
                     rp_error *error) {
    reporter reporting = {survey, folder, .out = {cli}};
    if (!rp_folder_make(folder, error) || !make_exhibits(&reporting, error)) {
        return false;
    }
    for (size_t i = 0; i < RP_COUNT(page); i++) {
        rp_buffer_add(&reporting.out.bytes, page[i], strlen(page[i]));
        rp_buffer_add(&reporting.out.bytes, "\n", 1);
        if (strcmp(page[i], "<main>") == 0) {
            add_body(&reporting);
        }
    }
    const bool written = rp_deliver(rp_path_join(folder, "index.html").text,
                                    rp_span_of(&reporting.out.bytes), error);
    rp_buffer_free(&reporting.out.bytes);
    return written;
}
