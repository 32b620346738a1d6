#include "report/reports.h"

#include "check/batch.h"
#include "check/telling.h"
#include "report/markup.h"
#include "report/output.h"

static void add_case(rp_markup *out, const rp_finding *finding) {
    const rp_verdict *verdict = &finding->verdict;
    rp_mark_up(out, "    <testcase classname=\"%s\" name=\"%s\">\n", out->game->id, finding->path);
    rp_strings lines = {0};
    rp_tell(out->game, verdict, true, &lines);
    if (verdict->result != RP_RESULT_OK) {
        const char *element = verdict->result == RP_RESULT_DIVERGED ? "failure" : "error";
        rp_mark_up(out, "      <%s type=\"%s\" message=\"%s\">", element,
                   rp_result_names[verdict->result], lines.count > 0 ? lines.items[0] : "");
        for (size_t i = 0; i < lines.count; i++) {
            rp_mark_up(out, "%s\n", lines.items[i]);
        }
        rp_mark_up(out, "</%s>\n", element);
    }
    const rp_path unchecked = rp_tell_unchecked(verdict);
    if (unchecked.text[0] != '\0') {
        rp_mark_up(out, "      <system-out>%s</system-out>\n", unchecked.text);
    }
    for (uint32_t i = 0; i < verdict->warnings.count; i++) {
        rp_mark_up(out, i == 0 ? "      <system-err>%s\n" : "%s\n", verdict->warnings.items[i]);
    }
    if (verdict->warnings.count > 0) {
        rp_mark_up(out, "</system-err>\n");
    }
    rp_mark_up(out, "    </testcase>\n");
    rp_strings_free(&lines);
}

bool rp_write_junit(const rp_report *report, const char *path, rp_error *error) {
    const rp_batch *batch = report->batch;
    uint32_t failures = 0;
    uint32_t errors = 0;
    for (size_t i = 0; i < batch->count; i++) {
        const rp_result result = batch->findings[i].verdict.result;
        failures += result == RP_RESULT_DIVERGED;
        errors += result != RP_RESULT_DIVERGED && result != RP_RESULT_OK;
    }
    rp_markup out = {batch->corpus, &batch->workers.runtime->game};
    rp_mark_up(&out,
               "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
               "  <testsuite name=\"%s\" tests=\"%u\" failures=\"%u\" errors=\"%u\">\n",
               out.game->id, (uint32_t)batch->count, failures, errors);
    for (size_t i = 0; i < batch->count; i++) {
        add_case(&out, &batch->findings[i]);
    }
    rp_mark_up(&out, "  </testsuite>\n</testsuites>\n");
    const bool written = rp_deliver(path, rp_span_of(&out.bytes), error);
    rp_buffer_free(&out.bytes);
    return written;
}
