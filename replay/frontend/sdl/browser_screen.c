#include "sdl/browser.h"

#include "sdl/bindings.h"
#include "sdl/demo_actions.h"
#include "sdl/screens.h"
#include "viewer/keeping.h"

enum {
    FIRST_READ = 24,        /* demos, before the first frame */
    READ_SHARE = 10000,     /* microseconds of a frame */
    ARRANGE_EVERY = 100000, /* while reading goes on */
};

static const rp_shortcut shortcuts[] = {
    {RP_BROWSE_UP, SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP, true},
    {RP_BROWSE_DOWN, SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN, true},
    {RP_BROWSE_PAGE_UP, SDL_SCANCODE_PAGEUP, SDL_CONTROLLER_BUTTON_DPAD_LEFT, true},
    {RP_BROWSE_PAGE_DOWN, SDL_SCANCODE_PAGEDOWN, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true},
    {RP_BROWSE_FIRST, SDL_SCANCODE_HOME, RP_PAD_LEFT_TRIGGER},
    {RP_BROWSE_LAST, SDL_SCANCODE_END, RP_PAD_RIGHT_TRIGGER},
    {RP_BROWSE_SEARCH, SDL_SCANCODE_F, RP_PAD_NONE},
    {RP_BROWSE_SEARCH, SDL_SCANCODE_SLASH, RP_PAD_NONE},
    {RP_BROWSE_SORT, SDL_SCANCODE_S, RP_PAD_NONE},
    {RP_BROWSE_QUIET, SDL_SCANCODE_Q, RP_PAD_NONE},
    {RP_BROWSE_TIDY, SDL_SCANCODE_T, RP_PAD_NONE},
    {RP_BROWSE_FOLDER, SDL_SCANCODE_O, RP_PAD_NONE},
    {RP_BROWSE_STOP_CHORE, SDL_SCANCODE_X, RP_PAD_NONE},
    {RP_BROWSE_MENU, SDL_SCANCODE_TAB, SDL_CONTROLLER_BUTTON_LEFTSTICK},
    {RP_BROWSE_OPTIONS, RP_OPTIONS_KEY, SDL_CONTROLLER_BUTTON_START},
    {RP_BROWSE_LEAVE, SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_B},
    {RP_BROWSE_LEAVE, RP_REPLAYS_KEY, RP_PAD_NONE},
    {RP_BROWSE_WATCH, SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A},
    {RP_BROWSE_WATCH, SDL_SCANCODE_SPACE, RP_PAD_NONE},
    {RP_BROWSE_MOMENT, SDL_SCANCODE_B, RP_PAD_NONE},
    {RP_BROWSE_PLAYTHROUGH, SDL_SCANCODE_A, SDL_CONTROLLER_BUTTON_X},
    {RP_BROWSE_HIGHLIGHTS, SDL_SCANCODE_H, SDL_CONTROLLER_BUTTON_RIGHTSTICK},
    {RP_BROWSE_NAME, SDL_SCANCODE_N, RP_PAD_NONE},
    {RP_BROWSE_NOTE, SDL_SCANCODE_C, RP_PAD_NONE},
    {RP_BROWSE_KEEP, SDL_SCANCODE_K, SDL_CONTROLLER_BUTTON_Y},
    {RP_BROWSE_PACK, SDL_SCANCODE_P, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {RP_BROWSE_VIDEO, SDL_SCANCODE_E, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {RP_BROWSE_GIF, SDL_SCANCODE_G, RP_PAD_NONE},
    {RP_BROWSE_PAGE, SDL_SCANCODE_W, RP_PAD_NONE},
    {RP_BROWSE_DELETE, SDL_SCANCODE_DELETE, SDL_CONTROLLER_BUTTON_BACK},
};

/* The choice stays on its demo if that is still listed, or else in its place. */
static void arrange(rp_browser *browser) {
    rp_list *list = &browser->list;
    const size_t item = list->count > 0 ? rp_browser_chosen(browser) : RP_NO_ITEM;
    int32_t place = list->chosen;
    browser->arranged.language = rp_app_language(browser->screen.app);
    rp_arrange(&browser->arranged, browser->listing);
    list->count = (int32_t)browser->arranged.count;
    for (int32_t row = 0; row < list->count; row++) {
        place = browser->arranged.rows[row].item == item ? row : place;
    }
    rp_list_choose(list, place);
    browser->arranged_at = rp_microseconds();
    browser->screen.stale = true;
}

static void arrange_from_the_top(rp_browser *browser) {
    browser->list = (rp_list){.rows = browser->list.rows};
    arrange(browser);
}

/* One at a time, the chosen first, so that keys are answered in between. */
static bool make_a_thumbnail(const rp_browser *browser) {
    const rp_list *list = &browser->list;
    for (int32_t place = -1; place < list->rows; place++) {
        const int32_t row = place < 0 ? list->chosen : list->top + place;
        if (row < list->count &&
            !browser->listing->items[browser->arranged.rows[row].item].pictured) {
            rp_demo_list_picture(browser->listing, browser->arranged.rows[row].item);
            return true;
        }
    }
    return false;
}

static uint64_t update(rp_screen *screen) {
    rp_browser *browser = (rp_browser *)screen;
    rp_demo_list *listing = browser->listing;
    if (browser->is_outdated) {
        browser->is_outdated = false;
        rp_demo_list_refresh(listing);
        arrange(browser);
    }
    screen->stale = screen->stale || make_a_thumbnail(browser);
    if (listing->read_count == listing->count) {
        return screen->stale ? 0 : RP_IDLE;
    }
    const uint64_t until = rp_microseconds() + READ_SHARE;
    while (rp_demo_list_read_on(listing) && rp_microseconds() < until) {
    }
    if (listing->read_count == listing->count || until > browser->arranged_at + ARRANGE_EVERY) {
        arrange(browser);
    }
    return 0;
}

static void watch(const rp_browser *browser, int32_t action) {
    rp_demo_list *listing = browser->listing;
    const size_t index = rp_browser_chosen(browser);
    if (action == RP_BROWSE_WATCH || action == RP_BROWSE_MOMENT) {
        const rp_raised *moment = action == RP_BROWSE_MOMENT
                                      ? rp_arranged_moment(&browser->arranged, listing, index)
                                      : NULL;
        rp_show_viewer(browser->screen.app, &(rp_strings){&listing->items[index].path, 1},
                       moment != NULL ? RP_ON_A_TICK : RP_FROM_THE_START,
                       moment != NULL ? moment->tick : 0);
        return;
    }
    const bool is_reel = action == RP_BROWSE_HIGHLIGHTS;
    size_t count = 0;
    size_t *demos = rp_demo_list_playthrough(listing, index, &count);
    rp_strings paths = {0};
    for (size_t i = 0; i < count; i++) {
        if (!is_reel || listing->items[demos[i]].outline.moments.count > 0) {
            rp_strings_add(&paths, listing->items[demos[i]].path);
        }
    }
    if (paths.count > 0) {
        rp_show_viewer(browser->screen.app, &paths, is_reel ? RP_AS_A_REEL : RP_FROM_THE_START, 0);
    } else {
        rp_app_tell(browser->screen.app, "%s",
                    rp_tr("Nothing has happened in this playthrough yet."));
    }
    rp_strings_free(&paths);
    free(demos);
}

static void write_on_demo(rp_screen *screen, const char *name, const char *note) {
    rp_browser *browser = (rp_browser *)screen;
    rp_notes notes = rp_demo_list_reread(browser->listing, rp_browser_chosen(browser))->notes;
    rp_error error;
    notes.name = name != NULL ? rp_word_format("%s", name) : notes.name;
    if (note != NULL) {
        SDL_strlcpy(notes.note, note, sizeof notes.note);
    }
    if (!rp_demo_list_set_notes(browser->listing, rp_browser_chosen(browser), &notes, &error)) {
        rp_app_pass_on(screen->app, &error);
    }
    arrange(browser);
}

static void take_name(rp_screen *screen, const char *words) {
    write_on_demo(screen, words, NULL);
}

static void take_note(rp_screen *screen, const char *words) {
    write_on_demo(screen, NULL, words);
}

static void ask_for_words(const rp_browser *browser, bool is_name) {
    const rp_notes *notes = &browser->listing->items[rp_browser_chosen(browser)].notes;
    if (browser->listing->corpus != NULL) {
        rp_app_tell(browser->screen.app, "%s",
                    rp_tr("This demo is not in your profile. Keep a copy, and write on that."));
        return;
    }
    rp_dialog_ask(browser->screen.app,
                  (rp_question){is_name ? rp_tr("Name this demo") : rp_tr("Write a note"),
                                rp_tr("A search will find it, and tidying will leave it alone."),
                                rp_tr("Save"), rp_tr("Cancel"),
                                .words = is_name ? notes->name.text : notes->note,
                                .words_size = is_name ? sizeof notes->name : sizeof notes->note,
                                .typed = is_name ? take_name : take_note});
}

static void delete_if_confirmed(rp_screen *screen, bool yes) {
    rp_browser *browser = (rp_browser *)screen;
    if (yes) {
        rp_action_delete(screen->app, browser->listing, rp_browser_chosen(browser));
        arrange(browser);
    }
}

static void act_on_demo(rp_browser *browser, int32_t action) {
    rp_app *app = browser->screen.app;
    const size_t index = rp_browser_chosen(browser);
    const char *path = browser->listing->items[index].path;
    if (action <= RP_BROWSE_HIGHLIGHTS) {
        watch(browser, action);
    } else if (action == RP_BROWSE_NAME || action == RP_BROWSE_NOTE) {
        ask_for_words(browser, action == RP_BROWSE_NAME);
    } else if (action == RP_BROWSE_KEEP) {
        rp_action_keep(app, browser->listing, index);
    } else if (action == RP_BROWSE_PACK) {
        rp_action_pack(app, path, "");
    } else if (action == RP_BROWSE_DELETE) {
        rp_action_ask_to_delete(app, browser->listing, index, delete_if_confirmed);
    } else {
        rp_action_export(app, (rp_clip){path, 0, RP_NO_TICK},
                         action == RP_BROWSE_VIDEO ? ".mp4"
                         : action == RP_BROWSE_GIF ? ".gif"
                                                   : ".html");
    }
}

static void show_menu(const rp_browser *browser) {
    const rp_hint general[] = {
        {"F", "", rp_tr("Search"), RP_BROWSE_SEARCH},
        {"S", "", rp_tr("Sort another way"), RP_BROWSE_SORT},
        {"Q", "", rp_tr("Show or hide quiet sessions"), RP_BROWSE_QUIET},
        {"T", "", rp_tr("Tidy"), RP_BROWSE_TIDY},
        {"O", "", rp_tr("Open the folder"), RP_BROWSE_FOLDER},
        {"X", "", rp_tr("Stop the export"), RP_BROWSE_STOP_CHORE},
    };
    rp_hint entries[RP_DEMO_ACTION_COUNT + RP_COUNT(general)];
    const size_t first = browser->list.count > 0 ? RP_DEMO_ACTION_COUNT : 0;
    if (first > 0) {
        rp_browser_demo_actions(browser, entries);
    }
    memcpy(entries + first, general, sizeof general);
    rp_dialog_menu(browser->screen.app, entries,
                   first + RP_COUNT(general) -
                       (rp_chores_shown(&browser->screen.app->chores) == NULL));
}

static void stop_typing(rp_browser *browser) {
    if (browser->typing) {
        browser->typing = false;
        rp_text_field_end();
    }
}

static void back_out(rp_browser *browser, bool was_typing) {
    browser->screen.closing = !was_typing && browser->arranged.search.text[0] == '\0';
    browser->arranged.search = (rp_word){""};
    arrange(browser);
}

static void act_on_list(rp_browser *browser, int32_t action) {
    rp_app *app = browser->screen.app;
    rp_arrangement *arranged = &browser->arranged;
    if (action == RP_BROWSE_SEARCH) {
        browser->typing = true;
        browser->search = rp_text_field_begin(arranged->search.text, sizeof arranged->search);
    } else if (action == RP_BROWSE_SORT) {
        arranged->order = (arranged->order + 1) % RP_ORDER_COUNT;
        arrange_from_the_top(browser);
    } else if (action == RP_BROWSE_QUIET) {
        arranged->shows_quiet = !arranged->shows_quiet;
        arrange(browser);
    } else if (action == RP_BROWSE_TIDY && browser->listing->corpus == NULL) {
        rp_action_tidy(app, browser->listing);
    } else if (action == RP_BROWSE_FOLDER) {
        rp_action_open_folder(app);
    } else if (action == RP_BROWSE_STOP_CHORE) {
        rp_chores_stop_shown(&app->chores);
    } else if (action == RP_BROWSE_MENU) {
        show_menu(browser);
    } else if (action == RP_BROWSE_OPTIONS) {
        rp_show_options(app);
    }
}

static void act(rp_browser *browser, rp_gesture gesture) {
    rp_list *list = &browser->list;
    const int32_t strides[] = {[RP_BROWSE_UP] = -1,
                               [RP_BROWSE_DOWN] = 1,
                               [RP_BROWSE_PAGE_UP] = -list->rows,
                               [RP_BROWSE_PAGE_DOWN] = list->rows,
                               [RP_BROWSE_FIRST] = -list->count,
                               [RP_BROWSE_LAST] = list->count};
    const bool was_typing = browser->typing;
    stop_typing(browser);
    if (gesture.action <= RP_BROWSE_LAST) {
        rp_list_choose(list, list->chosen + strides[gesture.action]);
    } else if (gesture.action >= RP_BROWSE_ROW) {
        const int32_t row = list->top + gesture.action - RP_BROWSE_ROW;
        const bool again = row == list->chosen && gesture.amount > 1;
        rp_list_choose(list, row);
        if (again && list->count > 0) {
            watch(browser, RP_BROWSE_WATCH);
        }
    } else if (gesture.action == RP_BROWSE_LEAVE) {
        back_out(browser, was_typing);
    } else if (gesture.action < RP_BROWSE_WATCH) {
        act_on_list(browser, gesture.action);
    } else if (list->count > 0 &&
               !(was_typing && gesture.amount == 0)) { /* Enter only ends typing */
        act_on_demo(browser, gesture.action);
    }
}

static void take_gesture(rp_screen *screen, rp_gesture gesture) {
    rp_browser *browser = (rp_browser *)screen;
    if (gesture.kind == RP_GESTURE_WHEEL) {
        rp_list_scroll(&browser->list, browser->list.top + gesture.amount);
    } else if (gesture.action == RP_BROWSE_SCROLL_BAR) {
        rp_list_drag_bar(&browser->list, browser->scroll_bar, screen->input.pointer.y);
    } else if (gesture.kind == RP_GESTURE_ACTION) {
        act(browser, gesture);
    }
}

static bool take_typing(rp_screen *screen, const SDL_Event *event) {
    rp_browser *browser = (rp_browser *)screen;
    if (!browser->typing || !rp_text_field_take(&browser->search, event)) {
        return false;
    }
    if (strcmp(browser->arranged.search.text, browser->search.text) != 0) {
        browser->arranged.search = rp_word_format("%s", browser->search.text);
        arrange_from_the_top(browser);
    }
    return true;
}

static const rp_image *draw(rp_screen *screen) {
    rp_browser_draw((rp_browser *)screen);
    return NULL;
}

static void cover(rp_screen *screen) {
    stop_typing((rp_browser *)screen);
}

/* The screens above may have made a branch, deleted demos or changed the language. The rows stay
 * until the next update, so that a dialog's answer finds the choice where the player left it. */
static void uncover(rp_screen *screen) {
    ((rp_browser *)screen)->is_outdated = true;
    screen->last_drawn = 0;
}

static void close_browser(rp_screen *screen) {
    rp_browser *browser = (rp_browser *)screen;
    stop_typing(browser);
    rp_arrangement_free(&browser->arranged);
    rp_demo_list_free(browser->listing);
}

void rp_show_demo_list(rp_app *app, rp_demo_list *listing) {
    static const rp_screen_type type = {sizeof(rp_browser),
                                        shortcuts,
                                        RP_COUNT(shortcuts),
                                        .event = take_typing,
                                        .gesture = take_gesture,
                                        .update = update,
                                        .draw = draw,
                                        .cover = cover,
                                        .uncover = uncover,
                                        .close = close_browser,
                                        .opens_folders = true};
    rp_browser *browser = rp_screen_push(app, &type);
    browser->listing = listing;
    listing->in_use = &app->demos_in_use;
    browser->list.rows = 1; /* until it is drawn */
    while (listing->read_count < FIRST_READ && rp_demo_list_read_on(listing)) {
    }
    arrange(browser);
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
        rp_show_viewer(app, &(rp_strings){&listing->items[0].path, 1}, RP_FROM_THE_START, 0);
    }
}
