#include "report/page.h"

enum { MOST_DEMOS_SHOWN = 6 };

static void add_demos(rp_page *page, const rp_review_change *change) {
    const rp_batch *batch = page->report->batch;
    rp_markup *out = &page->out;
    rp_mark_up(out, "<details%s><summary>%u demo%s, %u tick%s</summary><ul>\n",
               change->demos <= MOST_DEMOS_SHOWN ? " open" : "", (uint32_t)change->demos,
               rp_plural(change->demos), (uint32_t)change->ticks, rp_plural(change->ticks));
    for (size_t i = 0; i < change->sighting_count; i++) {
        const rp_finding *finding = change->sightings[i]->finding;
        const rp_group *group = &change->sightings[i]->group;
        rp_mark_up(out,
                   "<li data-case=\"%u\"><a href=\"#demo-%u\">%s</a> <span class=\"dim\">%u tick%s "
                   "from tick %u</span>\n",
                   (uint32_t)(finding->owner - batch->corpus->cases),
                   (uint32_t)(finding - batch->findings), finding->path, group->ticks,
                   rp_plural(group->ticks), group->first_tick);
    }
    rp_mark_up(out, "</ul></details>\n");
}

static void add_change(rp_page *page, const rp_review_change *change, bool can_bless) {
    const rp_sighting *example = change->example;
    const rp_verdict *verdict = &example->finding->verdict;
    const char *kind = rp_channel_names[example->group.kind];
    rp_markup *out = &page->out;
    rp_mark_up(
        out,
        "<section class=\"change\" id=\"change-%s\" data-id=\"%s\" tabindex=\"-1\">\n<header>"
        "<span class=\"badge %s\">%s</span><h2>%s</h2><code>%s</code>",
        change->id.text, change->id.text, kind, kind, rp_change_tell(change).text, change->id.text);
    if (can_bless) {
        rp_mark_up(out, "<label><input type=\"checkbox\" autocomplete=\"off\"> Meant</label>");
    }
    rp_mark_up(out, "</header>\n");
    rp_page_add_media(page, example->finding, &example->group);
    if (example->group.kind == RP_CHANNEL_STATE && verdict->fields.count > 0) {
        rp_page_add_fields(page, verdict);
    }
    add_demos(page, change);
    rp_mark_up(out, "</section>\n");
}

void rp_page_add_changes(rp_page *page) {
    const rp_review *review = page->report->review;
    const bool can_bless = review->batch->options.reference.text[0] != '\0';
    rp_markup *out = &page->out;
    for (size_t i = 0; i < review->count; i++) {
        add_change(page, &review->changes[i], can_bless);
    }
    if (review->count > 0 && can_bless) {
        rp_mark_up(out, "<footer id=\"bless\"><span id=\"coverage\"></span><code id=\"command\">");
        rp_mark_up_bless_only(out, page->report);
        rp_mark_up(out, "<b id=\"ids\"></b>");
        rp_mark_up_after_command(out, page->report);
        rp_mark_up(out, "</code><button id=\"copy\">Copy</button></footer>\n");
    }
}
