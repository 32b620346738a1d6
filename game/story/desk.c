#include "story/desk.h"

#include "story/spreads.h"
#include "ui/paper.h"
#include "ui/widgets.h"

enum { SECTIONS = DESK_RECORD, MOST_ROWS = WARE_COUNT - FIRST_FURNITURE, ROW_HEIGHT = 28 };
enum { PICTURE_SIDE = 128, PADDING = 6 };

static const rect first_row = {66, 62, 240, ROW_HEIGHT - 2};
static const rect order_button = {384, 284, 140, BUTTON_HEIGHT};

static const phrase trade_tab = {{"The trade", "Для дела"}};
static const phrase furniture_tab = {{"The home", "Для дома"}};
static const phrase catalogue_title = {{"Catalogue", "Каталог"}};
static const phrase order_label = {{"ORDER · [confirm]", "ЗАКАЗАТЬ · [confirm]"}};
static const phrase owned_label = {{"yours", "уже есть"}};
static const phrase from_night = {{"from night {}", "с ночи {}"}};
static const phrase after_story = {{"some day", "когда-нибудь"}};
static const phrase short_label = {{"{} short", "не хватает {}"}};
static const phrase hint = {
    {"[left] [right] section · [cancel] close", "[left] [right] раздел · [cancel] закрыть"}};

static const char *const section_names[] = {"shut", "story", "trade", "furniture", "record", NULL};

static ware first_ware(const desk *book) {
    return book->section == DESK_FURNITURE ? FIRST_FURNITURE : WARE_PICKLOCK;
}

static int32_t row_count(const desk *book) {
    return book->section == DESK_FURNITURE ? MOST_ROWS
           : book->section == DESK_TRADE   ? FIRST_FURNITURE
                                           : 0;
}

static const char *desk_check(const void *value) {
    const desk *book = value;
    return book->row < most(row_count(book), 1) ? NULL : "the row must be on the page";
}

static const rp_field desk_fields[] = {
    RP_FIELD(desk, section, .names = section_names),
    RP_FIELD(desk, row, .max = MOST_ROWS - 1),
};
const rp_type desk_type = RP_TYPE(desk, desk_fields, .check = desk_check);

static rect row_box(int32_t row) {
    return rect_moved(first_row, 0, row * ROW_HEIGHT);
}

/* It opens at the tool that the night wants. A card is wanted before the night's note is read. */
void desk_open(desk *book, stage *on) {
    *book = (desk){DESK_STORY};
    for (uint32_t item = 0; item < FIRST_CARD; item++) {
        if (story_awaits(on->story, DEED_PURCHASE, item) &&
            on->wallet->bank >= listings[item].price) {
            *book = (desk){DESK_TRADE, (uint8_t)item};
        }
    }
    story_begin(on);
    on->story->note_unread = false;
    stage_cue(on, CUE_PRESS);
}

static void tick_catalogue(desk *book, stage *on) {
    const int32_t step =
        on->arrows.y + rp_pressed(on->input, CONTROL_BACK) - rp_pressed(on->input, CONTROL_FORWARD);
    int32_t row = wrap(book->row + step, row_count(book));
    for (int32_t each = 0; each < row_count(book); each++) {
        row = clicked(on->input, row_box(each)) ? each : row;
    }
    if (row != book->row) {
        book->row = (uint8_t)row;
        stage_cue(on, CUE_MOVE);
    } else if (accepted(on->input) || clicked(on->input, order_button)) {
        story_buy(on, first_ware(book) + book->row);
    }
}

void desk_tick(desk *book, stage *on) {
    const int32_t open = book->section - DESK_STORY;
    const int32_t wanted = book_section_wanted(on, open, SECTIONS, on->arrows.x);
    const bool pressed = rp_pressed(on->input, CONTROL_POINTER);
    if (wanted != open) {
        *book = (desk){(uint8_t)(DESK_STORY + wanted)};
        stage_cue(on, CUE_MOVE);
    } else if (rp_pressed(on->input, CONTROL_CANCEL) || rp_pressed(on->input, CONTROL_JOURNAL) ||
               (pressed && !clicked(on->input, book_cover) &&
                !clicked(on->input, book_tab(open))) ||
               (row_count(book) == 0 && accepted(on->input))) {
        *book = (desk){DESK_SHUT};
        stage_cue(on, CUE_PRESS);
    } else if (row_count(book) > 0) {
        tick_catalogue(book, on);
    }
}

static bool is_on_sale(const story *tale, ware item) {
    return !tale->owned[item] && tale->night >= listings[item].first_night;
}

static line price_of(ware item, const view *seen) {
    const listing *terms = &listings[item];
    if (is_on_sale(seen->story, item)) {
        return line_money(terms->price, seen->language);
    }
    if (seen->story->owned[item] || terms->first_night == NIGHT_FREE) {
        return line_fill("{}", say(seen, seen->story->owned[item] ? &owned_label : &after_story));
    }
    return line_fill(say(seen, &from_night), line_number(terms->first_night).text);
}

static void draw_row(canvas *screen, const desk *book, int32_t row, const view *seen) {
    const ware item = first_ware(book) + (uint32_t)row;
    const rect box = row_box(row);
    const rect words = {box.x + PADDING, box.y, box.width - 2 * PADDING, box.height};
    const uint8_t ink = seen->story->owned[item]        ? GREEN_INK
                        : is_on_sale(seen->story, item) ? QUILL_INK
                                                        : FADED_INK;
    if (row == book->row) {
        canvas_fill(screen, box, PAPER + 15);
        canvas_outline(screen, box, RED_INK);
    } else {
        canvas_shade(screen, box, rect_holds(box, seen->pointer) ? 1 : -(row % 2));
    }
    text_draw(screen, words, say(seen, &listings[item].name), (pen){ink});
    text_draw(screen, words, price_of(item, seen).text, (pen){ink, .align = ALIGN_RIGHT});
}

static void draw_ware(canvas *screen, ware item, const animation *pictures, const view *seen) {
    const listing *terms = &listings[item];
    const rect room = book_heading_draw(screen, LEAF_RIGHT, say(seen, &terms->name), "");
    const rect plate = {rect_centre(room).x - PICTURE_SIDE / 2, room.y + 6, PICTURE_SIDE,
                        PICTURE_SIDE};
    canvas_fill(screen, rect_inset(plate, -PADDING), PAPER + 14);
    canvas_outline(screen, rect_inset(plate, -PADDING), FADED_INK);
    sprite_draw_styled(screen, animation_frame(pictures, item), plate.x, plate.y,
                       (sprite_style){.width = PICTURE_SIDE, .height = PICTURE_SIDE});
    text_draw(screen, (rect){room.x, plate.y + PICTURE_SIDE + 16, room.width, 5 * SMALL_LINE},
              say(seen, &terms->blurb), (pen){QUILL_INK, .align = ALIGN_CENTRE, .from_top = true});
    const int64_t lacking = terms->price - seen->wallet->bank;
    if (is_on_sale(seen->story, item) && lacking <= 0) {
        button_draw(screen, seen, order_button, say_keys(seen, &order_label).text, BUTTON_PRIMARY);
        return;
    }
    const line why = is_on_sale(seen->story, item)
                         ? line_with_amount(say(seen, &short_label), lacking, seen->language)
                         : price_of(item, seen);
    const uint8_t ink = seen->story->owned[item] ? GREEN_INK : RED_INK;
    canvas_outline(screen, order_button, ink);
    text_draw(screen, order_button, why.text, (pen){ink, .align = ALIGN_CENTRE});
}

static void draw_catalogue(canvas *screen, const desk *book, const animation *pictures,
                           const view *seen) {
    book_heading_draw(screen, LEAF_LEFT, say(seen, &catalogue_title),
                      line_money(seen->wallet->bank, seen->language).text);
    for (int32_t row = 0; row < row_count(book); row++) {
        draw_row(screen, book, row, seen);
    }
    draw_ware(screen, first_ware(book) + book->row, pictures, seen);
}

void desk_book_draw(canvas *screen, const desk *book, const animation *pictures, const view *seen) {
    const phrase *const tabs[SECTIONS] = {&story_tab, &trade_tab, &furniture_tab, &record_tab};

    canvas_shade(screen, WHOLE_SCREEN, -3);
    book_draw(screen, seen, tabs, SECTIONS, book->section - DESK_STORY);
    if (book->section == DESK_STORY) {
        story_spread_draw(screen, seen);
    } else if (book->section == DESK_RECORD) {
        record_spread_draw(screen, seen);
    } else {
        draw_catalogue(screen, book, pictures, seen);
    }
    hint_draw(screen, say_keys(seen, &hint).text);
}
