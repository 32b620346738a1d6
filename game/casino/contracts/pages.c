#include "contracts/pages.h"

#include "ui/paper.h"

enum { ACCOUNT_HEIGHT = 82, DEALING_HEIGHT = 56, CAMEO_BORDER = 2, CAMEO_ROOM = 62 };
enum { MOUNT = 6, MOST_TALLY = 999, RULED = PAPER + 10 };

const phrase regulars_tab = {{"Regulars", "Завсегдатаи"}};

static const phrase contracts_title = {{"Contracts", "Контракты"}};
static const phrase dealings_title = {{"Past dealings", "Прошлые дела"}};
static const phrase no_dealings = {
    {"Nothing is written here yet.", "Здесь пока ничего не записано."}};
static const phrase fulfilled_label = {{"fulfilled: {}", "выполнено: {}"}};
static const phrase given_up = {{"given up", "отказ"}};
static const phrase standings[] = {
    [STANDING_OFFER] = {{"Waits in the casino. Ask for today's work.",
                         "Ждёт в казино. Спросите о сегодняшнем деле."}},
    [STANDING_WORKING] = {{"Reward: {}", "Награда: {}"}},
    [STANDING_OWED] = {{"Done. Collect {}", "Готово. Заберите {}"}},
    [STANDING_CLOSED] = {{"Nothing more today.", "На сегодня дел больше нет."}},
};

int32_t journal_pages(const journal *book) {
    return most(1, (book->dealing_count + DEALINGS_A_PAGE - 1) / DEALINGS_A_PAGE);
}

void progress_draw(canvas *screen, rect area, const contract *terms, uint8_t empty) {
    rect bar = rect_inset(area, 1);
    const uint8_t colour = terms->done == terms->needed ? FELT + 11 : AMBER + 10;
    canvas_fill(screen, area, WOOD + 1);
    canvas_fill(screen, bar, empty);
    bar.width = bar.width * terms->done / most(terms->needed, 1);
    canvas_fill(screen, bar, colour);
    canvas_fill(screen, (rect){bar.x, bar.y, bar.width, 1}, shaded(colour, 3));
}

static line line_date(uint32_t date) {
    line written = {"0000-00-00"};
    for (size_t at = sizeof "0000-00-00" - 1; at-- > 0;) {
        if (written.text[at] != '-') {
            written.text[at] = (char)('0' + date % 10);
            date /= 10;
        }
    }
    return written;
}

static rect rows_of(rect room, int32_t top, int32_t rows) {
    return (rect){room.x, room.y + top, room.width, rows * SMALL_LINE};
}

static void draw_ruling(canvas *screen, rect room, int32_t top) {
    for (int32_t x = room.x; x < room.x + room.width; x += 2) {
        canvas_plot(screen, x, room.y + top, RULED - 1);
    }
}

/* A photograph, held in by its corners. */
static void draw_cameo(canvas *screen, point at, const sprite *face) {
    const rect print = {at.x, at.y, face->width + 2 * CAMEO_BORDER,
                        face->height + 2 * CAMEO_BORDER};
    canvas_shade(screen, rect_moved(print, 1, 2), -3);
    canvas_fill(screen, print, PAPER + 15);
    sprite_draw(screen, face, at.x + CAMEO_BORDER, at.y + CAMEO_BORDER);
    for (int32_t i = 0; i < 4 * MOUNT; i++) {
        const int32_t row = i / 4;
        const int32_t width = MOUNT - row;
        canvas_fill(screen,
                    (rect){i % 2 == 0 ? print.x - 1 : print.x + print.width + 1 - width,
                           i % 4 < 2 ? print.y - 1 + row : print.y + print.height - row, width, 1},
                    WOOD + 4);
    }
}

static void draw_account(canvas *screen, rect room, const journal *book, regular who,
                         uint32_t today, const view *seen) {
    const account *with = &book->accounts[who];
    const standing now = journal_standing(book, who, today);
    const line status =
        line_fill(say(seen, &standings[now]), line_money(with->latest.reward, seen->language).text);
    const line tally = line_number(with->fulfilled < MOST_TALLY ? with->fulfilled : MOST_TALLY);
    text_draw(screen, rows_of(room, 0, 1), say(seen, &regular_titles[who]), (pen){RED_INK});
    text_draw(screen, rows_of(room, 0, 1), line_fill(say(seen, &fulfilled_label), tally.text).text,
              (pen){FADED_INK, .align = ALIGN_RIGHT});
    text_draw(screen, rows_of(room, 14, 3),
              with->open ? contract_wording(&with->latest, seen).text : status.text,
              (pen){with->open ? QUILL_INK : FADED_INK, .from_top = true});
    if (with->open) {
        progress_draw(screen, (rect){room.x, room.y + 51, room.width, 7}, &with->latest,
                      PAPER + 14);
        text_draw(screen, rows_of(room, 60, 1), status.text,
                  (pen){now == STANDING_OWED ? GREEN_INK : QUILL_INK});
        text_draw(screen, rows_of(room, 60, 1), contract_progress(&with->latest).text,
                  (pen){QUILL_INK, .align = ALIGN_RIGHT});
    }
}

/* It is rubber-stamped with how it ended. */
static void draw_dealing(canvas *screen, rect room, const dealing *past, const view *seen) {
    const line paid = line_fill("✓ {}", line_money(past->terms.reward, seen->language).text);
    const char *outcome = past->paid ? paid.text : say(seen, &given_up);
    const uint8_t ink = past->paid ? GREEN_INK : RED + 7;
    const int32_t width = text_width(outcome, FONT_SMALL) + 10;
    const rect stamp = {room.x + room.width - width, room.y, width, SMALL_LINE + 4};
    text_draw(screen, rows_of(room, 2, 1), say(seen, &regular_titles[past->regular]),
              (pen){RED_INK});
    canvas_outline(screen, stamp, ink);
    canvas_outline(screen, rect_inset(stamp, 1), shaded(ink, 6));
    text_draw(screen, stamp, outcome, (pen){ink, .align = ALIGN_CENTRE});
    text_draw(screen, rows_of(room, 17, 2), contract_wording(&past->terms, seen).text,
              (pen){QUILL_INK, .from_top = true});
    text_draw(screen, rows_of(room, 40, 1), line_date(past->date).text,
              (pen){FADED_INK, .align = ALIGN_RIGHT});
}

static void draw_bookplate(canvas *screen, rect room, const view *seen) {
    const point middle = rect_centre(room);
    const rect plate = {middle.x - 40, middle.y - 64, 80, 72};
    canvas_fill(screen, plate, PAPER + 13);
    canvas_outline(screen, plate, FADED_INK);
    corners_draw(screen, rect_inset(plate, 3), TAN + 11);
    owl_emblem_draw(screen, rect_centre(plate), TAN + 12);
    text_draw(screen, (rect){room.x, middle.y + 18, room.width, SMALL_LINE},
              say(seen, &no_dealings), (pen){FADED_INK, .align = ALIGN_CENTRE});
}

static void draw_dealings(canvas *screen, const journal *book, uint8_t page, const view *seen) {
    const rect room = book_heading_draw(screen, LEAF_RIGHT, say(seen, &dealings_title), "");
    if (book->dealing_count == 0) {
        draw_bookplate(screen, room, seen);
        return;
    }
    for (int32_t i = 0; i < DEALINGS_A_PAGE; i++) {
        const int32_t index = page * DEALINGS_A_PAGE + i;
        const rect entry = rect_moved(room, 0, i * DEALING_HEIGHT);
        draw_ruling(screen, entry, DEALING_HEIGHT - 4);
        if (index < book->dealing_count) {
            draw_dealing(screen, entry, &book->dealings[index], seen);
        }
    }
    if (journal_pages(book) > 1) {
        const line place =
            line_fill(line_fill("[left] {}/{} [right]", line_number(page + 1).text).text,
                      line_number(journal_pages(book)).text);
        line folio;
        keys_fill(seen, place.text, folio.text, sizeof folio.text);
        text_draw(screen, rows_of(room, DEALINGS_A_PAGE * DEALING_HEIGHT + 6, 1), folio.text,
                  (pen){QUILL_INK, .align = ALIGN_CENTRE});
    }
}

void journal_draw(canvas *screen, const journal *book, uint32_t today, uint8_t page,
                  const animation *cameos, const view *seen) {

    const rect room =
        book_heading_draw(screen, LEAF_LEFT, say(seen, &contracts_title), line_date(today).text);
    for (uint32_t who = 0; who < REGULAR_COUNT; who++) {
        const rect entry = rect_moved(room, 0, (int32_t)who * ACCOUNT_HEIGHT);
        draw_cameo(screen, (point){entry.x, entry.y + 4}, animation_frame(cameos, who));
        draw_account(screen, (rect){entry.x + CAMEO_ROOM, entry.y, entry.width - CAMEO_ROOM}, book,
                     (regular)who, today, seen);
        if (who > 0) {
            draw_ruling(screen, entry, -5);
        }
    }
    draw_dealings(screen, book, page, seen);
}
