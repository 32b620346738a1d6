/* The croupier: a body, a face and a line to say. */
#include "roulette/draw.h"

#include "roulette/wording.h"

/* In the order of the sheet. */
typedef enum body { BODY_REST, BODY_LIFT, BODY_READY, BODY_THROW, BODY_PRESENT } body;
typedef enum face { FACE_CALM, FACE_BLINK, FACE_WATCH, FACE_SPEAK, FACE_GLAD, FACE_SORRY } face;

enum { SPEECH_TICKS = 36, SYLLABLE_TICKS = 6, CALL_TICKS = 120, BREATH_TICKS = 64 };
enum { BUBBLE_HEIGHT = 18, BUBBLE_PADDING = 7, TAIL = 5 };

static const point waist = {312, 112};
static const point neck = {312, 64};
static const point bubble_tip = {290, 36};

static const phrase invitation = {{"Place your bets", "Делайте ставки"}};
static const phrase last_call = {{"No more bets", "Ставок больше нет"}};

static body body_now(const sight *now) {
    if (now->table->phase == ROULETTE_RESULT) {
        return now->table->phase_ticks < SYLLABLE_TICKS ? BODY_LIFT : BODY_PRESENT;
    }
    if (now->shown->reach == REACH_TICKS) {
        return now->table->phase == ROULETTE_SPIN ? BODY_THROW : BODY_READY;
    }
    return now->shown->reach > 0 ? BODY_LIFT : BODY_REST;
}

static face face_now(const sight *now) {
    const roulette *table = now->table;
    if (table->phase_ticks < SPEECH_TICKS) {
        return table->phase_ticks / SYLLABLE_TICKS % 2 == 0 ? FACE_SPEAK : FACE_CALM;
    }
    if (table->phase == ROULETTE_RESULT && table->payout != stakes_total(table->stakes)) {
        return table->payout > stakes_total(table->stakes) ? FACE_GLAD : FACE_SORRY;
    }
    if (now->shown->until_open < BLINK_TICKS) {
        return FACE_BLINK;
    }
    return table->phase == ROULETTE_SPIN ? FACE_WATCH : FACE_CALM;
}

static void draw_bubble(canvas *screen, point tip, const char *text) {
    const int32_t width = text_width(text, FONT_SMALL) + 2 * BUBBLE_PADDING;
    const rect box = {tip.x - TAIL - width, tip.y - BUBBLE_HEIGHT / 2, width, BUBBLE_HEIGHT};
    canvas_fill(screen, (rect){box.x + 1, box.y + 1, width - 1, box.height + 1}, CRIMSON + 1);
    canvas_fill(screen, (rect){box.x + 1, box.y, width - 2, box.height}, PAPER + 10);
    canvas_fill(screen, (rect){box.x + 1, box.y, width - 2, box.height - 1}, PAPER + 13);
    canvas_fill(screen, (rect){box.x, box.y + 1, width, box.height - 2}, PAPER + 13);
    for (int32_t i = 1; i <= TAIL; i++) {
        canvas_fill(screen, (rect){tip.x - i, tip.y + TAIL - i, 1, i}, PAPER + 13);
    }
    text_draw(screen, box, text, (pen){CRIMSON + 3, .align = ALIGN_CENTRE});
}

void roulette_draw_croupier(canvas *screen, const sight *now) {
    const roulette *table = now->table;
    const int32_t breath = now->shown->clock / BREATH_TICKS % 2;
    const point tip = camera_point(now->lens, bubble_tip);
    camera_draw(screen, now->lens, &now->seen->art[ART_BODY], body_now(now), waist);
    camera_draw(screen, now->lens, &now->seen->art[ART_FACE], face_now(now),
                (point){neck.x, neck.y + breath});
    if (table->phase == ROULETTE_RESULT) {
        draw_bubble(screen, tip, number_call(table->number, now->seen->language).text);
    } else if (table->phase == ROULETTE_SPIN && table->phase_ticks < CALL_TICKS) {
        draw_bubble(screen, tip, say(now->seen, &last_call));
    } else if (table->phase == ROULETTE_DRAFT && now->shown->reach == 0) {
        draw_bubble(screen, tip, say(now->seen, &invitation));
    }
}
