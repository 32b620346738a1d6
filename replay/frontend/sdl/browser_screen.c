#include "sdl/bindings.h"
#include "sdl/demo_actions.h"
#include "sdl/screens.h"
#include "sdl/widgets.h"

enum {
    UP,
    DOWN,
    PAGE_UP,
    PAGE_DOWN,
    NEWEST,
    OLDEST,
    WATCH,
    WATCH_ALL,
    KEEP,
    PACK,
    EXPORT,
    DELETE,
    OPTIONS,
    LEAVE,
    SCROLL_BAR,
    FIRST_ROW,
};

enum {
    ROWS = 7,
    ROW_PITCH = 44,
    ROW_WIDTH = 392,
    SMALL_WIDTH = 72,
    SMALL_HEIGHT = 40,
    SIDE = RP_OVERLAY_WIDTH - RP_PAGE_MARGIN - RP_THUMBNAIL_WIDTH,
    BUTTON_PITCH = 20,
};

static const rp_box scroll_bar = {RP_PAGE_MARGIN + ROW_WIDTH + 4, RP_PAGE_TOP + 2, 5,
                                  (ROWS * ROW_PITCH) - 2};

static const rp_shortcut shortcuts[] = {
    {UP, SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP, true},
    {DOWN, SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN, true},
    {PAGE_UP, SDL_SCANCODE_PAGEUP, SDL_CONTROLLER_BUTTON_DPAD_LEFT, true},
    {PAGE_DOWN, SDL_SCANCODE_PAGEDOWN, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true},
    {NEWEST, SDL_SCANCODE_HOME, RP_PAD_LEFT_TRIGGER},
    {OLDEST, SDL_SCANCODE_END, RP_PAD_RIGHT_TRIGGER},
    {WATCH, SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A},
    {WATCH, SDL_SCANCODE_SPACE, RP_PAD_NONE},
    {WATCH_ALL, SDL_SCANCODE_A, SDL_CONTROLLER_BUTTON_X},
    {KEEP, SDL_SCANCODE_K, SDL_CONTROLLER_BUTTON_Y},
    {PACK, SDL_SCANCODE_P, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {EXPORT, SDL_SCANCODE_E, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {DELETE, SDL_SCANCODE_DELETE, SDL_CONTROLLER_BUTTON_BACK},
    {OPTIONS, RP_OPTIONS_KEY, SDL_CONTROLLER_BUTTON_START},
    {LEAVE, SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_B},
    {LEAVE, RP_REPLAYS_KEY, RP_PAD_NONE},
};

typedef struct browser {
    rp_screen screen;
    rp_demo_list *listing;
    rp_list list;
} browser;

static void draw_thumbnail(rp_overlay *overlay, rp_box area, const rp_listed_demo *item) {
    rp_overlay_fill(overlay, area, RP_WELL);
    if (item->thumbnail.pixels != NULL) {
        rp_image fitted =
            rp_thumbnail(&item->thumbnail, (uint32_t)area.width, (uint32_t)area.height);
        rp_overlay_image(overlay, area, &fitted);
        rp_image_free(&fitted);
    } else if (item->pictured) {
        rp_overlay_label(overlay, area.x + (area.width - RP_GLYPH_WIDTH) / 2,
                         area.y + (area.height - RP_LINE_HEIGHT) / 2, "×", RP_INK_FAINT);
    }
}

static void draw_ending(const browser *browsing, const rp_listed_demo *item, int32_t right,
                        int32_t y) {
    static const uint32_t inks[] = {[RP_PLAYING] = RP_INK_ACCENT,
                                    [RP_SAVED] = RP_INK_GOOD,
                                    [RP_DIED] = RP_INK_BAD,
                                    [RP_QUIT] = RP_INK_DIM};
    const char *const endings[] = {[RP_PLAYING] = rp_tr("cut short"),
                                   [RP_SAVED] = rp_tr("saved"),
                                   [RP_DIED] = rp_tr("died"),
                                   [RP_QUIT] = rp_tr("quit")};
    const bool is_live =
        item->ended == RP_PLAYING && rp_is_being_recorded(browsing->screen.app, item);
    const char *word = item->fault != NULL ? rp_tr("cannot be played")
                       : is_live           ? rp_tr("recording")
                                           : endings[item->ended];
    rp_overlay_label(&browsing->screen.app->window->overlay, right - rp_label_width(word), y, word,
                     item->fault != NULL ? RP_INK_BAD : inks[item->ended]);
}

static rp_word length_of(const browser *browsing, const rp_listed_demo *item) {
    const uint32_t rate = browsing->screen.app->window->game->tick_rate;
    return item->ticks > 0 ? rp_word_duration(SDL_max(item->ticks - 1, rate), rate) : (rp_word){""};
}

static void draw_row(browser *browsing, int32_t index) {
    rp_overlay *overlay = &browsing->screen.app->window->overlay;
    const rp_listed_demo *item = rp_demo_list_read(browsing->listing, (size_t)index);
    const int32_t place = index - browsing->list.top;
    const rp_box row = {RP_PAGE_MARGIN, RP_PAGE_TOP + 1 + place * ROW_PITCH, ROW_WIDTH, ROW_PITCH};
    const bool is_chosen = index == browsing->list.chosen;
    if (rp_screen_spot(&browsing->screen, row, FIRST_ROW + place) || is_chosen) {
        rp_overlay_rounded(overlay, row, is_chosen ? RP_SURFACE_LIT : RP_SURFACE);
    }
    if (is_chosen) {
        rp_overlay_fill(overlay, (rp_box){row.x, row.y + 1, 2, row.height - 2}, RP_INK_ACCENT);
    }
    draw_thumbnail(overlay, (rp_box){row.x + 5, row.y + 2, SMALL_WIDTH, SMALL_HEIGHT}, item);

    const int32_t left = row.x + SMALL_WIDTH + 14;
    const int32_t right = row.x + row.width - RP_PAGE_MARGIN;
    const int32_t upper = row.y + 10;
    const int32_t lower = upper + RP_LINE_HEIGHT + 3;
    const rp_word date = rp_demo_list_date(browsing->listing, (size_t)index);
    const rp_word name =
        rp_label_fit(rp_demo_list_name(browsing->listing, (size_t)index).text,
                     right - left - RP_GLYPH_WIDTH - rp_label_width(rp_tr("cannot be played")));
    const bool by_date = browsing->listing->corpus == NULL && date.text[0] != '\0';
    int32_t x = rp_overlay_label(overlay, left, upper, by_date ? date.text : name.text, RP_INK);
    x = rp_overlay_label(overlay, x, upper, item->kept ? " ★" : "", RP_INK_ACCENT);
    rp_overlay_label(overlay, x, upper, item->mark_count > 0 ? " ♦" : "", RP_INK_MARK);
    rp_overlay_label(overlay, left, lower, by_date ? name.text : date.text,
                     is_chosen ? RP_INK_DIM : RP_INK_FAINT);
    const rp_word length = length_of(browsing, item);
    rp_overlay_label(overlay, right - rp_label_width(length.text), upper, length.text, RP_INK);
    draw_ending(browsing, item, right, lower);
}

static void draw_facts(const browser *browsing, const rp_listed_demo *item, rp_box area) {
    rp_overlay *overlay = &browsing->screen.app->window->overlay;
    if (item->fault != NULL) {
        const rp_path fault = rp_corpus_shown(&browsing->screen.app->cli->corpus, item->fault);
        const int32_t room = area.width * (area.height / RP_LINE_HEIGHT - 1);
        rp_overlay_text(overlay, area, rp_label_fit(fault.text, room).text, RP_INK_BAD);
        return;
    }
    const rp_word length = rp_word_format(rp_tr("Ticks: %u"), item->ticks);
    area.y += rp_overlay_text(overlay, area, item->ticks > 0 ? length.text : "", RP_INK) + 1;
    area.y += rp_overlay_text(overlay, area,
                              item->parent == 0 ? rp_tr("Begins a playthrough")
                                                : rp_tr("Goes on from a save"),
                              RP_INK_DIM) +
              1;
    if (item->mark_count > 0) {
        const rp_word marks = rp_word_format(rp_tr("♦ Bug marks: %u"), item->mark_count);
        area.y += rp_overlay_text(overlay, area, marks.text, RP_INK_MARK) + 1;
    }
    if (item->other_version) {
        rp_overlay_text(overlay, area, rp_tr("From another version"), RP_INK_ACCENT);
    }
}

static void draw_side(browser *browsing) {
    const rp_listed_demo *item =
        rp_demo_list_read(browsing->listing, (size_t)browsing->list.chosen);
    const bool is_own = browsing->listing->corpus == NULL;
    const rp_hint buttons[] = {
        {"Enter", "A", rp_tr("Watch"), WATCH},
        {"A", "X", rp_tr("Watch the playthrough"), WATCH_ALL},
        {"K", "Y",
         !is_own      ? rp_tr("Keep a copy")
         : item->kept ? rp_tr("Stop keeping")
                      : rp_tr("Keep"),
         KEEP},
        {"P", "LB", rp_tr("Pack into a zip"), PACK},
        {"E", "RB", rp_tr("Export a video"), EXPORT},
        {"Del", "Back", rp_tr("Delete"), DELETE},
    };
    const rp_box preview = {SIDE, RP_PAGE_TOP + 3, RP_THUMBNAIL_WIDTH, RP_THUMBNAIL_HEIGHT};
    const int32_t facts_top = preview.y + preview.height + 7;
    int32_t y = RP_PAGE_BOTTOM - 4 - (int32_t)RP_COUNT(buttons) * BUTTON_PITCH;
    draw_thumbnail(&browsing->screen.app->window->overlay, preview, item);
    draw_facts(browsing, item, (rp_box){SIDE, facts_top, preview.width, y - facts_top});
    for (const rp_hint *button = buttons; button < buttons + RP_COUNT(buttons); button++) {
        const bool barred = button->action == DELETE && (!is_own || item->kept);
        rp_screen_button(&browsing->screen, (rp_box){SIDE, y, preview.width, BUTTON_PITCH - 2},
                         browsing->screen.app->window->uses_pad ? button->button : button->key,
                         button->meaning, button->action, barred ? RP_INK_FAINT : RP_INK);
        y += BUTTON_PITCH;
    }
}

static const rp_image *draw(rp_screen *screen) {
    browser *browsing = (browser *)screen;
    rp_overlay *overlay = &browsing->screen.app->window->overlay;
    const rp_list *list = &browsing->list;
    const rp_hint hints[] = {
        {"↑↓", "↑↓", rp_tr("choose"), RP_NO_ACTION},
        {"PgUp PgDn", "←→", rp_tr("page"), RP_NO_ACTION},
        {"F10", "Start", rp_tr("options"), OPTIONS},
        {"Esc", "B", rp_tr("back"), LEAVE},
        {rp_tr("Drop"), NULL, rp_tr("a folder or zip here to open it"), RP_NO_ACTION},
    };
    const rp_word place = rp_word_format(rp_tr("  ·  %d of %d"), list->chosen + 1, list->count);
    rp_screen_page(
        &browsing->screen, rp_tr("Replays"),
        rp_path_format("%s%s", browsing->listing->path.text, list->count > 0 ? place.text : "")
            .text);
    rp_screen_hints(&browsing->screen, hints, RP_COUNT(hints));
    screen->title =
        rp_word_format(rp_tr("Replays, %d of %d"), list->chosen + (list->count > 0), list->count);
    if (list->count == 0) {
        const char *empty =
            rp_tr("No replays yet. Every game that you play is recorded, and shows here.");
        rp_overlay_label(overlay, (RP_OVERLAY_WIDTH - rp_label_width(empty)) / 2,
                         RP_OVERLAY_HEIGHT / 2, empty, RP_INK_DIM);
        return NULL;
    }
    for (int32_t index = list->top; index < list->count && index < list->top + ROWS; index++) {
        draw_row(browsing, index);
    }
    rp_screen_spot(&browsing->screen, rp_box_grown(scroll_bar, 3), SCROLL_BAR);
    rp_list_draw_bar(list, overlay, scroll_bar);
    draw_side(browsing);
    return NULL;
}

/* One at a time, the chosen first, so that keys are answered in between. */
static uint64_t make_a_thumbnail(rp_screen *screen) {
    const browser *browsing = (const browser *)screen;
    const rp_list *list = &browsing->list;
    for (int32_t place = -1; !screen->stale && place < ROWS; place++) {
        const int32_t index = place < 0 ? list->chosen : list->top + place;
        if (index < list->count && !browsing->listing->items[index].pictured) {
            rp_demo_list_picture(browsing->listing, (size_t)index);
            screen->stale = true;
        }
    }
    return screen->stale ? 0 : RP_IDLE;
}

static void watch(const browser *browsing, bool whole_playthrough) {
    const size_t index = (size_t)browsing->list.chosen;
    rp_strings paths = {0};
    if (whole_playthrough) {
        rp_demo_list_playthrough(browsing->listing, index, &paths);
    } else {
        rp_strings_add(&paths, browsing->listing->items[index].path);
    }
    rp_show_viewer(browsing->screen.app, &paths);
    rp_strings_free(&paths);
}

static void delete_if_confirmed(rp_screen *screen, bool yes) {
    browser *browsing = (browser *)screen;
    if (yes) {
        rp_action_delete(screen->app, browsing->listing, (size_t)browsing->list.chosen);
        browsing->list.count = (int32_t)browsing->listing->count;
        rp_list_choose(&browsing->list, browsing->list.chosen);
    }
}

static void act_on_demo(browser *browsing, int32_t action) {
    const size_t index = (size_t)browsing->list.chosen;
    if (action == WATCH || action == WATCH_ALL) {
        watch(browsing, action == WATCH_ALL);
        return;
    }
    if (action == KEEP) {
        rp_action_keep(browsing->screen.app, browsing->listing, index);
    } else if (action == PACK) {
        rp_action_pack(browsing->screen.app, browsing->listing, index);
    } else if (action == EXPORT) {
        rp_action_export(browsing->screen.app,
                         (rp_clip){browsing->listing->items[index].path, 0, RP_NO_TICK});
    } else {
        rp_action_ask_to_delete(browsing->screen.app, browsing->listing, index,
                                delete_if_confirmed);
    }
}

static void act(browser *browsing, rp_gesture gesture) {
    rp_list *list = &browsing->list;
    const int32_t strides[] = {[UP] = -1,
                               [DOWN] = 1,
                               [PAGE_UP] = -ROWS,
                               [PAGE_DOWN] = ROWS,
                               [NEWEST] = -list->count,
                               [OLDEST] = list->count};
    if (gesture.action <= OLDEST) {
        rp_list_choose(list, list->chosen + strides[gesture.action]);
    } else if (gesture.action >= FIRST_ROW) {
        const int32_t index = list->top + gesture.action - FIRST_ROW;
        const bool again = index == list->chosen && gesture.amount > 1;
        rp_list_choose(list, index);
        if (again && list->count > 0) {
            watch(browsing, false);
        }
    } else if (gesture.action == OPTIONS) {
        rp_show_options(browsing->screen.app);
    } else if (gesture.action == LEAVE) {
        browsing->screen.closing = true;
    } else if (list->count > 0) {
        act_on_demo(browsing, gesture.action);
    }
}

static void take_gesture(rp_screen *screen, rp_gesture gesture) {
    browser *browsing = (browser *)screen;
    if (gesture.kind == RP_GESTURE_WHEEL) {
        rp_list_scroll(&browsing->list, browsing->list.top + gesture.amount);
    } else if (gesture.action == SCROLL_BAR) {
        rp_list_drag_bar(&browsing->list, scroll_bar, screen->input.pointer.y);
    } else if (gesture.kind == RP_GESTURE_ACTION) {
        act(browsing, gesture);
    }
}

static void close_browser(rp_screen *screen) {
    rp_demo_list_free(((browser *)screen)->listing);
}

void rp_show_demo_list(rp_app *app, rp_demo_list *listing) {
    static const rp_screen_type type = {sizeof(browser),
                                        shortcuts,
                                        RP_COUNT(shortcuts),
                                        .gesture = take_gesture,
                                        .update = make_a_thumbnail,
                                        .draw = draw,
                                        .close = close_browser};
    browser *browsing = rp_screen_push(app, &type);
    browsing->listing = listing;
    browsing->list = (rp_list){(int32_t)listing->count, ROWS};
}

void rp_show_browser(rp_app *app) {
    rp_show_demo_list(app, rp_demo_list_of_profile(app->guard, app->profile.text));
}

void rp_show_dropped(rp_app *app, const char *path) {
    rp_error error;
    rp_demo_list *listing = rp_demo_list_of_path(app->guard, &app->cli->corpus, path, &error);
    if (listing == NULL) {
        rp_app_pass_on(app, &error);
        return;
    }
    rp_show_demo_list(app, listing);
    if (listing->count == 1) {
        rp_show_viewer(app, &(rp_strings){&listing->items[0].path, 1});
    }
}
