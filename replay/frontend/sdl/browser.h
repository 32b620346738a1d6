/* The browser's state, shared by the file that changes it and the one that draws it. */
#pragma once

#include "sdl/text_field.h"
#include "sdl/widgets.h"
#include "viewer/arrangement.h"

enum {
    RP_BROWSE_UP,
    RP_BROWSE_DOWN,
    RP_BROWSE_PAGE_UP,
    RP_BROWSE_PAGE_DOWN,
    RP_BROWSE_FIRST,
    RP_BROWSE_LAST,

    RP_BROWSE_SEARCH,
    RP_BROWSE_SORT,
    RP_BROWSE_QUIET,
    RP_BROWSE_TIDY,
    RP_BROWSE_FOLDER,
    RP_BROWSE_STOP_CHORE,
    RP_BROWSE_MENU,
    RP_BROWSE_OPTIONS,
    RP_BROWSE_LEAVE,
    RP_BROWSE_SCROLL_BAR,

    /* These are for the chosen demo. */
    RP_BROWSE_WATCH,
    RP_BROWSE_MOMENT,
    RP_BROWSE_PLAYTHROUGH,
    RP_BROWSE_HIGHLIGHTS,
    RP_BROWSE_NAME,
    RP_BROWSE_NOTE,
    RP_BROWSE_KEEP,
    RP_BROWSE_PACK,
    RP_BROWSE_VIDEO,
    RP_BROWSE_GIF,
    RP_BROWSE_PAGE,
    RP_BROWSE_DELETE,

    RP_BROWSE_ROW, /* and one more for each row in sight */
};

enum { RP_DEMO_ACTION_COUNT = RP_BROWSE_ROW - RP_BROWSE_WATCH };

typedef struct rp_browser {
    rp_screen screen;
    rp_demo_list *listing;
    rp_arrangement arranged;
    rp_list list; /* of its rows */
    rp_box scroll_bar;
    bool typing;
    rp_text_field search;
    uint64_t arranged_at;
    bool is_outdated; /* by a screen that has been over it */
} rp_browser;

/* The item in the chosen row, of a list that has rows. */
static inline size_t rp_browser_chosen(const rp_browser *browser) {
    return browser->arranged.rows[browser->list.chosen].item;
}

/* Fills in RP_DEMO_ACTION_COUNT of them. */
void rp_browser_demo_actions(const rp_browser *browser, rp_hint *actions);

void rp_browser_draw(rp_browser *browser);
