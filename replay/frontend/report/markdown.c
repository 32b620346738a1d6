/* The summary for a pull request. Names go in <code>, where they mention nobody and link nowhere.
 */
#include "check/telling.h"
#include "report/markup.h"
#include "report/output.h"

enum { MOST_ROWS = 50, MOST_DEMOS_NAMED = 3, LARGEST_SUMMARY = 1 << 20 };

static void add_change(rp_markup *out, const rp_review_change *change) {
    rp_mark_up(out, "| `%s` | %s | <code>%s</code> | %u | ", change->id.text,
               rp_channel_names[change->example->group.kind], rp_change_tell(change).text,
               (uint32_t)change->ticks);
    uint32_t named = 0;
    for (size_t i = 0; i < change->sighting_count && named < MOST_DEMOS_NAMED; i++) {
        if (rp_change_meets_demo(change, i)) {
            rp_mark_up(out, "%s<code>%s</code>", named++ > 0 ? ", " : "",
                       change->sightings[i]->finding->path);
        }
    }
    if (change->demos > named) {
        rp_mark_up(out, " and %u more", (uint32_t)change->demos - named);
    }
    rp_mark_up(out, " |\n");
}

static void add_changes(rp_markup *out, const rp_report *report) {
    const rp_review *review = report->review;
    rp_mark_up(
        out,
        "\n%s, rarest first.\n\n| Id | Kind | Change | Ticks | Demos |\n|---|---|---|--:|---|\n",
        rp_review_tally(review).text);
    for (size_t i = 0; i < review->count && i < MOST_ROWS; i++) {
        add_change(out, &review->changes[i]);
    }
    if (review->count > MOST_ROWS) {
        rp_mark_up(out, "\nAnd %u more.\n", (uint32_t)review->count - MOST_ROWS);
    }
    if (report->batch->options.reference.text[0] != '\0') {
        rp_mark_up(out, "\nTo accept those that are meant: <code>");
        rp_mark_up_bless_only(out, report);
        rp_mark_up(out, "ID,ID");
        rp_mark_up_after_command(out, report);
        rp_mark_up(out, "</code>\n");
    }
}

static void add_other_results(rp_markup *out, const rp_batch *batch) {
    uint32_t count = 0;
    for (const rp_finding *finding = batch->findings; finding < batch->findings + batch->count;
         finding++) {
        const rp_verdict *verdict = &finding->verdict;
        if (verdict->result == RP_RESULT_OK || verdict->result == RP_RESULT_DIVERGED ||
            count++ >= MOST_ROWS) {
            continue;
        }
        if (count == 1) {
            rp_mark_up(out, "\n| Result | Demo | Cause |\n|---|---|---|\n");
        }
        rp_mark_up(out, "| **%s** | <code>%s</code> | <code>%s</code> |\n",
                   rp_result_names[verdict->result], finding->path, verdict->message);
    }
    if (count > MOST_ROWS) {
        rp_mark_up(out, "\nAnd %u more.\n", count - MOST_ROWS);
    }
}

bool rp_write_markdown(const rp_report *report, const char *path, rp_error *error) {
    const rp_batch *batch = report->batch;
    rp_markup out = {batch->corpus, &batch->workers.runtime->game, .is_markdown = true};
    if (rp_is_step_summary(path) && rp_exists(path) &&
        !rp_file_load(path, RP_LINKS_FOLLOWED, LARGEST_SUMMARY, "summary size", &out.bytes,
                      error)) {
        return false;
    }
    if (out.bytes.size > 0) {
        rp_mark_up(&out, "\n");
    }
    rp_mark_up(&out, RP_MARKDOWN_HEAD " %s\n", rp_batch_tally(batch).text);
    if (report->review->count > 0) {
        add_changes(&out, report);
    }
    add_other_results(&out, batch);
    const bool written = rp_deliver(path, rp_span_of(&out.bytes), error);
    rp_buffer_free(&out.bytes);
    return written;
}
