/* The parts of index.html. script.js brings them to life. */
#pragma once

#include "report/markup.h"
#include "report/media.h"

typedef struct rp_page {
    const rp_report *report;
    const rp_media *media;
    rp_markup out;
} rp_page;

void rp_page_add_changes(rp_page *page);

/* The demos that did not pass, the gravest first, and then those that did. */
void rp_page_add_demos(rp_page *page);

void rp_page_add_fields(rp_page *page, const rp_verdict *verdict);

/* Embeds whatever pictures or clips there are. `group` is NULL for a crash. */
void rp_page_add_media(rp_page *page, const rp_finding *finding, const rp_group *group);
