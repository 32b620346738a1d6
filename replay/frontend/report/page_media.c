#include "report/page.h"

static void add_file(rp_page *page, const rp_media_item *item, rp_medium kind) {
    static const char *const names[RP_MEDIUM_COUNT] = {
        "expected", "actual", "difference", "expected-ticks", "actual-ticks", "expected", "actual"};
    rp_markup *out = &page->out;
    if (!item->files.has[kind]) {
        return;
    }
    const rp_word name = rp_media_name((size_t)(item - page->media->items), kind);
    rp_buffer file = {0};
    rp_file_load(rp_path_join(page->media->folder, name.text).text, RP_LINKS_FOLLOWED,
                 RP_LIMIT_PICTURE_SIZE, "picture size", &file, RP_UNTOLD);
    if (kind < RP_EXPECTED_CLIP) {
        rp_mark_up(out, "<img class=\"%s\" alt=\"%s frame\" src=\"data:image/png;base64,",
                   names[kind], names[kind]);
    } else {
        rp_mark_up(out,
                   "<figure><figcaption>%s</figcaption><audio controls aria-label=\"%s sound\" "
                   "src=\"data:audio/wav;base64,",
                   names[kind], names[kind]);
    }
    rp_base64(rp_span_of(&file), &out->bytes);
    rp_mark_up(out, kind < RP_EXPECTED_CLIP ? "\">\n" : "\"></audio></figure>\n");
    rp_buffer_free(&file);
}

static void add_box(rp_markup *out, const char *name, rp_bounds box) {
    rp_mark_up(out, " data-%s=\"%u,%u,%u,%u\"", name, (uint32_t)box.left, (uint32_t)box.top,
               (uint32_t)(box.right - box.left + 1), (uint32_t)(box.bottom - box.top + 1));
}

static void add_caption(rp_page *page, const rp_media_item *item, const char *source) {
    rp_markup *out = &page->out;
    rp_mark_up(out, "<p class=\"dim\">From %s at %s. %s", item->finding->path,
               rp_word_tick(item->files.tick, out->game->tick_rate).text, source);
    for (rp_medium kind = 0; kind < RP_MEDIUM_COUNT; kind++) {
        const rp_word name = rp_media_name((size_t)(item - page->media->items), kind);
        if (item->files.has[kind] && kind != RP_EXPECTED_STRIP && kind != RP_ACTUAL_STRIP) {
            rp_mark_up(out, " <a href=\"%s\">%s</a>", name.text, name.text);
        }
    }
    rp_mark_up(out, "</p>\n");
}

static void add_pictures(rp_page *page, const rp_media_item *item) {
    static const char *const sources[] = {
        [RP_FROM_NOWHERE] = "For the expected frame, give --reference the build that recorded it.",
        [RP_FROM_REFERENCE] = "The expected frame comes from the reference build.",
        [RP_FROM_STATE] = "The expected frame was redrawn, and has the recorded hash.",
        [RP_FROM_CAPTURE] = "The expected frame is the golden's capture.",
    };
    const rp_media_files *files = &item->files;
    rp_markup *out = &page->out;
    rp_mark_up(out, "<div class=\"viewer\" data-tick=\"%u\" data-rate=\"%u\"", files->tick,
               out->game->tick_rate);
    add_box(out, "box", files->box);
    add_box(out, "crop", files->plan.crop);
    rp_mark_up(out, " data-steps=\"");
    for (uint32_t i = 0; files->has[RP_ACTUAL_STRIP] && i < files->plan.step_count; i++) {
        rp_mark_up(out, "%s%u:%u", i > 0 ? " " : "", files->plan.steps[i].tick,
                   files->plan.steps[i].cell);
    }
    rp_mark_up(out, "\">\n");
    for (rp_medium kind = RP_EXPECTED_FRAME; kind <= RP_ACTUAL_STRIP; kind++) {
        if (kind != RP_DIFFERENCE) { /* the script draws that itself */
            add_file(page, item, kind);
        }
    }
    rp_mark_up(out, "</div>\n");
    if (files->has[RP_DIFFERENCE] && files->pixels == 0) {
        rp_mark_up(out, "<p>No pixel of this frame changed colour%s.</p>\n",
                   out->game->unscaled_hash != NULL ? " once it was scaled to fit" : "");
    }
    add_caption(page, item,
                item->group == NULL ? "It is the last frame that the game drew."
                                    : sources[files->provenance]);
}

void rp_page_add_media(rp_page *page, const rp_finding *finding, const rp_group *group) {
    const rp_media_item *item = rp_media_find(page->media, finding, group);
    if (item != NULL && item->files.has[RP_ACTUAL_FRAME]) {
        add_pictures(page, item);
    }
    if (item != NULL && item->files.has[RP_ACTUAL_CLIP]) {
        rp_mark_up(&page->out, "<div class=\"clips\">\n");
        add_file(page, item, RP_EXPECTED_CLIP);
        add_file(page, item, RP_ACTUAL_CLIP);
        rp_mark_up(&page->out, "</div>\n");
        add_caption(page, item,
                    item->files.has[RP_EXPECTED_CLIP]
                        ? ""
                        : "For the expected sound, give --reference the build that recorded it.");
    }
}
