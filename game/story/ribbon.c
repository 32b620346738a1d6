#include "story/ribbon.h"

#include "story/tasks.h"
#include "ui/widgets.h"

#include <string.h>

enum { TURN_TICKS = 256, PADDING = 5, NOTCH_HEIGHT = 2, NOTCH_GAP = 2 };

/* Where it hides nothing: in place of a table's title, or else on the floor. */
static const rect in_the_bar = {2, 0, 321, BAR_HEIGHT};
static const rect on_the_floor = {2, SCREEN_HEIGHT - 18, 0, 17};

static const phrase done = {{"Done! {} owes you {}.", "Готово! {} заплатит вам {}."}};

/* One for each match that is needed. */
static void draw_notches(canvas *screen, rect row, const task *shown, uint8_t lit) {
    const int32_t span = row.width + NOTCH_GAP;
    for (int32_t i = 0; i < shown->needed; i++) {
        const int32_t left = span * i / shown->needed;
        const int32_t width = most(span * (i + 1) / shown->needed - left - NOTCH_GAP, 1);
        canvas_fill(screen, (rect){row.x + left, row.y, width, row.height},
                    i < shown->done ? lit : CRIMSON + 6);
    }
}

static task contract_task(regular who, const contract *terms, const view *seen) {
    const bool is_met = terms->done == terms->needed;
    const line owed = line_fill(say(seen, &done), say(seen, &regular_titles[who]));
    return (task){is_met ? line_with_amount(owed.text, terms->reward, seen->language)
                         : contract_remainder(terms, seen),
                  terms->done, terms->needed, is_met};
}

static void draw_task(canvas *screen, const task *shown, bool at_table) {
    const line count = task_progress(shown);
    const uint8_t lit = shown->is_met ? FELT + 14 : AMBER + 13;
    rect area = at_table ? in_the_bar : on_the_floor;
    if (!at_table) {
        area.width = text_width(shown->sentence.text, FONT_SMALL) +
                     text_width(count.text, FONT_SMALL) + (count.text[0] != '\0' ? 4 : 2) * PADDING;
    }
    const rect notches = {area.x + PADDING, area.y + area.height - NOTCH_HEIGHT - 2,
                          area.width - 2 * PADDING, NOTCH_HEIGHT};
    const bool is_notched = shown->needed > 1;
    const rect row = {notches.x, area.y + 1, notches.width,
                      is_notched ? notches.y - area.y - 1 : area.height - 1};
    tag_draw(screen, area);
    text_draw(screen, row, shown->sentence.text, (pen){shown->is_met ? lit : INK});
    text_draw(screen, row, count.text, (pen){lit, .align = ALIGN_RIGHT});
    if (is_notched) {
        draw_notches(screen, notches, shown, lit);
    }
}

void ribbon_draw(canvas *screen, const scene *current, const contract open[REGULAR_COUNT],
                 uint32_t clock, const view *seen) {
    const bool at_table = current->leaving != NULL;
    task here[REGULAR_COUNT + 1];
    uint32_t count = 0;
    for (regular who = 0; who < REGULAR_COUNT; who++) {
        if (strcmp(open[who].scene, current->name) == 0) {
            here[count++] = contract_task(who, &open[who], seen);
        }
    }
    count += (at_table || current->shows_aim) && story_task(current, seen, &here[count]);
    if (count > 0) {
        const bool is_news = seen->story->news.kind != NEWS_NONE;
        draw_task(screen, &here[is_news ? count - 1 : clock / TURN_TICKS % count], at_table);
    }
}
