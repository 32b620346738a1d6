#include "report/page.h"

#include "report/output.h"

static const char *const style[] = {
#include "style.inc"
};

static const char *const script[] = {
#include "script.inc"
};

static void add_lines(rp_markup *out, const char *const *lines, size_t count) {
    for (size_t i = 0; i < count; i++) {
        rp_buffer_add_text(&out->bytes, "%s\n", lines[i]);
    }
}

static void add_head(rp_markup *out) {
    rp_mark_up(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                    "img-src data:; media-src data:; style-src 'unsafe-inline'; "
                    "script-src 'unsafe-inline'\">\n<title>Replay report</title>\n<style>\n");
    add_lines(out, style, RP_COUNT(style));
    rp_mark_up(out, "</style>\n");
}

static void add_totals(rp_page *page) {
    const rp_review *review = page->report->review;
    const rp_batch *batch = review->batch;
    rp_markup *out = &page->out;
    uint32_t others = 0;
    for (size_t i = 0; i < batch->count; i++) {
        const rp_result result = batch->findings[i].verdict.result;
        others += result != RP_RESULT_OK && result != RP_RESULT_DIVERGED;
    }
    rp_mark_up(out, "<h1>%s %s: %s</h1>\n", out->game->title, out->game->version,
               rp_batch_tally(batch).text);
    if (review->count > 0) {
        rp_mark_up(out, "<p id=\"totals\">%s, rarest first.</p>\n", rp_review_tally(review).text);
    }
    if (review->count > 0 && others > 0) {
        rp_mark_up(out,
                   "<p class=\"warning\"><a href=\"#demos\">%u more</a> did not pass for another "
                   "cause.</p>\n",
                   others);
    }
    if (page->media->is_partial) {
        rp_mark_up(out,
                   "<p class=\"dim\">Only the first %u have pictures, and the first %u sounds "
                   "can be heard.</p>\n",
                   RP_MOST_PICTURED, RP_MOST_HEARD);
    }
    rp_mark_up(out, "<nav><input id=\"filter\" type=\"search\" autocomplete=\"off\" "
                    "aria-label=\"Filter\" placeholder=\"Filter by demo, kind, field or id\">"
                    "<span id=\"shown\" role=\"status\"></span>");
    if (review->count > 0) {
        rp_mark_up(out, "<span class=\"keys\"><kbd>j</kbd><kbd>k</kbd> move <kbd>x</kbd> tick "
                        "<kbd>f</kbd> flip <kbd>p</kbd> play <kbd>,</kbd><kbd>.</kbd> step "
                        "<kbd>w</kbd> whole frame <kbd>c</kbd> copy <kbd>/</kbd> filter</span>");
    }
    rp_mark_up(out, "</nav>\n");
}

rp_path rp_report_page(const char *folder) {
    return rp_path_join(folder, "index.html");
}

bool rp_report_check_folder(const rp_strings *inputs, const char *folder, rp_error *error) {
    return rp_output_check(inputs, rp_report_page(folder).text, RP_OUTPUT_REPORT, error) &&
           rp_media_check_folder(inputs, folder, error);
}

bool rp_write_report(const rp_report *report, const char *folder, rp_error *error) {
    rp_media *media =
        rp_folder_make(folder, error) ? rp_media_make(report->review, folder, error) : NULL;
    if (media == NULL) {
        return false;
    }
    rp_page page = {report, media, {report->batch->corpus, &report->batch->workers.runtime->game}};
    add_head(&page.out);
    rp_mark_up(&page.out, "<main>\n");
    add_totals(&page);
    rp_page_add_changes(&page);
    rp_page_add_demos(&page);
    rp_mark_up(&page.out, "</main>\n<script>\n");
    add_lines(&page.out, script, RP_COUNT(script));
    rp_mark_up(&page.out, "</script>\n</html>\n");
    const bool written =
        rp_deliver(rp_report_page(folder).text, rp_span_of(&page.out.bytes), error);
    rp_buffer_free(&page.out.bytes);
    free(media);
    return written;
}
