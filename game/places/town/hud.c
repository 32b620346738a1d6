#include "town/hud.h"

#include "contracts/pages.h"
#include "story/spreads.h"
#include "story/tasks.h"
#include "ui/widgets.h"

enum { MARGIN = 6, PADDING = 5, PLATE_HEIGHT = 16, SHEET_SHADE = -3 };

static const point prompt_place = {SCREEN_WIDTH / 2, 304};

static const phrase bank_label = {{"BANK", "БАНК"}};
static const phrase hints[] = {
    [SHEET_NONE] = {{"<[forward] [back] or >[up] [down] walk · [step_left] [step_right] step · "
                     "[map] map · [journal] journal · [help] help · [cancel] menu",
                     "<[forward] [back] или >[up] [down] идти · [step_left] [step_right] вбок · "
                     "[map] карта · [journal] журнал · [help] справка · [cancel] меню"}},
    [SHEET_MAP] = {{"You can walk with the map open · [map] closes it",
                    "С открытой картой можно идти · [map] закрыть"}},
    [SHEET_JOURNAL] = {{"[step_left] [step_right] section · [journal] close",
                        "[step_left] [step_right] раздел · [journal] закрыть"}},
};

/* A dark strip in the top left corner, as wide as its label and value. */
static void draw_plate(canvas *screen, int32_t row, const char *label, const char *value,
                       uint8_t colour) {
    const int32_t width =
        text_width(label, FONT_SMALL) + text_width(value, FONT_SMALL) + 2 * PADDING;
    const rect plate = {MARGIN, MARGIN + row * (PLATE_HEIGHT + 2), width + 2 * PADDING,
                        PLATE_HEIGHT};
    const rect inner = {plate.x + PADDING + 1, plate.y, width, plate.height};
    canvas_fill(screen, plate, CRIMSON + 1);
    canvas_fill(screen, (rect){plate.x, plate.y, 2, plate.height}, shaded(colour, -3));
    text_draw(screen, inner, label, (pen){PAPER + 11});
    text_draw(screen, inner, value, (pen){colour, .align = ALIGN_RIGHT});
}

static void draw_purse(canvas *screen, const journal *book, const scene *place, const view *seen) {
    int32_t row = 0;
    draw_plate(screen, row++, say(seen, &bank_label),
               line_money(seen->wallet->bank, seen->language).text, INK_GOLD);
    task next;
    if (story_task(place, seen, &next)) {
        draw_plate(screen, row++, next.sentence.text, task_progress(&next).text,
                   next.is_met ? FELT + 14 : VIOLET + 14);
    }
    for (size_t who = 0; who < REGULAR_COUNT; who++) {
        const contract *terms = &book->accounts[who].latest;
        if (book->accounts[who].open && terms->done < terms->needed) {
            draw_plate(screen, row++, contract_remainder(terms, seen).text,
                       contract_progress(terms).text, AMBER + 13);
        } else if (book->accounts[who].open) {
            draw_plate(screen, row++, say(seen, &regular_titles[who]),
                       line_fill("✓ {}", line_money(terms->reward, seen->language).text).text,
                       FELT + 14);
        }
    }
}

static void draw_journal(canvas *screen, const stroll *player, const guide *names,
                         const view *seen) {
    const phrase *const tabs[JOURNAL_SECTIONS] = {&story_tab, &regulars_tab, &record_tab};
    book_draw(screen, seen, tabs, JOURNAL_SECTIONS, player->section);
    if (player->section == SECTION_STORY) {
        story_spread_draw(screen, seen);
    } else if (player->section == SECTION_REGULARS) {
        journal_draw(screen, &player->journal, player->today, player->page, names->cameos, seen);
    } else {
        record_spread_draw(screen, seen);
    }
}

void hud_draw(canvas *screen, const stroll *player, const outlook *shot, const guide *names,
              const view *seen) {
    if (player->sheet == SHEET_NONE) {
        draw_purse(screen, &player->journal, names->place, seen);
        for (size_t i = 0; i < names->count; i++) {
            const landmark *ahead = &names->landmarks[i];
            if (ahead->mark == player->target) {
                prompt_draw(screen, seen, prompt_place,
                            line_fill(say(seen, ahead->verb), say(seen, ahead->name)).text);
            }
        }
    } else {
        canvas_shade(screen, WHOLE_SCREEN, SHEET_SHADE);
    }
    if (player->sheet == SHEET_MAP) {
        chart_draw(screen, player->vantage, shot, names, seen);
    } else if (player->sheet == SHEET_JOURNAL) {
        draw_journal(screen, player, names, seen);
    }
    hint_draw(screen, say_keys(seen, &hints[player->sheet]).text);
}
