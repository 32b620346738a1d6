#include "story/spreads.h"

#include "story/endings.h"
#include "story/tasks.h"
#include "ui/paper.h"

enum { BOX = 9, INDENT = 16, COUNT_ROOM = 22, AIM_GAP = 8, ROW_HEIGHT = 19, GROUP_GAP = 10 };

const phrase story_tab = {{"Tonight", "Эта ночь"}};
const phrase record_tab = {{"Figures", "Итоги"}};

static const phrase night_label = {{"night {} of 5", "ночь {} из 5"}};
static const phrase aims_title = {{"To do", "Дела"}};
static const phrase hours = {{"{} h {} min", "{} ч {} мин"}};

line line_hours(uint32_t ticks, const view *seen) {
    const uint32_t minutes = ticks / TICKS_A_SECOND / 60;
    return line_fill(line_fill(say(seen, &hours), line_number(minutes / 60).text).text,
                     line_number(minutes % 60).text);
}

/* Gives the room that is left. */
static rect draw_task(canvas *screen, rect room, const task *shown, bool is_open) {
    const uint8_t ink = shown->is_met ? GREEN_INK : is_open ? QUILL_INK : FADED_INK;
    rect words = {room.x + INDENT, room.y, room.width - INDENT - COUNT_ROOM};
    words.height = text_height(shown->sentence.text, FONT_SMALL, words.width);
    const rect box = {room.x, room.y + 1, BOX, BOX};
    canvas_fill(screen, box, shown->is_met ? GREEN_INK : is_open ? PAPER + 15 : PAPER_COLOUR);
    canvas_outline(screen, box, is_open ? RED_INK : ink);
    text_draw(screen, words, shown->sentence.text, (pen){ink});
    text_draw(screen, (rect){room.x, room.y, room.width, SMALL_LINE}, task_progress(shown).text,
              (pen){ink, .align = ALIGN_RIGHT});
    return rect_moved(room, 0, words.height + AIM_GAP);
}

static void draw_aims(canvas *screen, const view *seen) {
    const story *tale = seen->story;
    const night_plan *tonight = &nights[tale->night];
    rect room = book_heading_draw(screen, LEAF_RIGHT, say(seen, &aims_title), "");
    for (size_t place = 0; place < MOST_AIMS && tonight->aims[place].needed > 0; place++) {
        const task shown = aim_task(place, seen);
        room = draw_task(screen, room, &shown, story_aim_is_open(tale, place));
    }
    if (tonight->due > 0) {
        const task shown = instalment_task(seen);
        rule_draw(screen, (point){room.x, room.y + 2}, room.width, FADED_INK);
        draw_task(screen, rect_moved(room, 0, 2 * AIM_GAP), &shown, story_is_due(tale));
    }
}

void story_spread_draw(canvas *screen, const view *seen) {
    const story *tale = seen->story;
    const night_plan *tonight = &nights[tale->night];
    const line number = line_fill(say(seen, &night_label), line_number(tale->night).text);
    const bool is_numbered = story_begun(tale) && tale->night <= LAST_NIGHT;
    text_draw(screen,
              book_heading_draw(screen, LEAF_LEFT, say(seen, &tonight->title),
                                is_numbered ? number.text : ""),
              say(seen, &tonight->note), (pen){QUILL_INK, .from_top = true});
    if (tale->ending != ENDING_NONE) {
        const epilogue *last = &epilogues[tale->ending];
        text_draw(screen, book_heading_draw(screen, LEAF_RIGHT, say(seen, &last->title), ""),
                  say(seen, &last->pages[EPILOGUE_PAGES - 1]), (pen){QUILL_INK, .from_top = true});
    } else if (story_begun(tale)) {
        draw_aims(screen, seen);
    }
}

typedef struct sheet_of_figures {
    canvas *screen;
    const view *seen;
    rect room;
} sheet_of_figures;

static void put_row(sheet_of_figures *on, const phrase *label, const char *value) {
    const rect row = {on->room.x, on->room.y, on->room.width, SMALL_LINE};
    const int32_t end = row.x + row.width - text_width(value, FONT_SMALL) - 3;
    for (int32_t x = row.x + text_width(say(on->seen, label), FONT_SMALL) + 3; x < end; x += 3) {
        canvas_plot(on->screen, x, row.y + 8, FADED_INK);
    }
    text_draw(on->screen, row, say(on->seen, label), (pen){QUILL_INK});
    text_draw(on->screen, row, value, (pen){RED_INK, .align = ALIGN_RIGHT});
    on->room.y += ROW_HEIGHT;
}

static void put_count(sheet_of_figures *on, const phrase *label, uint32_t count) {
    put_row(on, label, line_number(count).text);
}

static void put_sum(sheet_of_figures *on, const phrase *label, int64_t sum) {
    put_row(on, label, line_money(sum, on->seen->language).text);
}

static void draw_thieving(canvas *screen, const story_record *figures, const view *seen) {
    static const phrase title = {{"Thieving", "Кражи"}};
    static const phrase heists = {{"Heists", "Удачных дел"}};
    static const phrase clean = {{"With no owl's cry", "Без единого крика"}};
    static const phrase takings = {{"Books sold for", "Выручка за книги"}};
    static const phrase deaths = {{"Deaths", "Смертей"}};
    static const phrase collected = {{"Paid the Stranger", "Ушло Незнакомцу"}};
    static const phrase spent = {{"Purchases", "Покупки"}};
    static const phrase played = {{"Time played", "Время в игре"}};
    static const phrase quickest[STORY_LIBRARIES] = {
        {{"Quickest at the abbey", "Рекорд в аббатстве"}},
        {{"Quickest at the manor", "Рекорд в усадьбе"}},
        {{"Quickest at the tower", "Рекорд в башне"}}};
    sheet_of_figures on = {screen, seen,
                           book_heading_draw(screen, LEAF_LEFT, say(seen, &title), "")};
    put_count(&on, &heists, figures->heists);
    put_count(&on, &clean, figures->clean_heists);
    put_sum(&on, &takings, figures->takings);
    on.room.y += GROUP_GAP;
    for (size_t i = 0; i < STORY_LIBRARIES; i++) {
        put_row(&on, &quickest[i],
                figures->quickest[i] > 0 ? line_duration(figures->quickest[i]).text : "—");
    }
    on.room.y += GROUP_GAP;
    put_count(&on, &deaths, figures->deaths);
    put_sum(&on, &collected, figures->collected);
    put_sum(&on, &spent, figures->spent);
    put_row(&on, &played, line_hours(figures->ticks, seen).text);
}

static void draw_gambling(canvas *screen, const story_record *figures, const view *seen) {
    static const phrase title = {{"Gambling", "Игра"}};
    static const phrase rounds = {{"Rounds for money", "Раундов на деньги"}};
    static const phrase wins = {{"Of those, won", "Из них выиграно"}};
    static const phrase won = {{"Winnings", "Выигрыши"}};
    static const phrase lost = {{"Losses", "Проигрыши"}};
    static const phrase balance[] = {{{"Down by", "В минусе на"}}, {{"Up by", "В плюсе на"}}};
    static const phrase best = {{"Best win", "Лучший выигрыш"}};
    static const phrase worst = {{"Worst loss", "Худший проигрыш"}};
    static const phrase wages = {{"Contracts paid", "За контракты"}};
    static const phrase limit = {{"Table limit", "Предел ставки"}};
    sheet_of_figures on = {screen, seen,
                           book_heading_draw(screen, LEAF_RIGHT, say(seen, &title), "")};
    const int64_t gain = figures->won - figures->lost;
    const int64_t most_staked = story_table_limit(seen->story);
    put_count(&on, &rounds, figures->rounds);
    put_count(&on, &wins, figures->wins);
    put_row(&on, &limit, most_staked > 0 ? line_money(most_staked, seen->language).text : "—");
    on.room.y += GROUP_GAP;
    put_sum(&on, &won, figures->won);
    put_sum(&on, &lost, figures->lost);
    put_sum(&on, &balance[gain >= 0], gain >= 0 ? gain : -gain);
    on.room.y += GROUP_GAP;
    put_sum(&on, &best, figures->best_win);
    put_sum(&on, &worst, figures->worst_loss);
    put_sum(&on, &wages, figures->wages);
}

void record_spread_draw(canvas *screen, const view *seen) {
    draw_thieving(screen, &seen->story->record, seen);
    draw_gambling(screen, &seen->story->record, seen);
}
