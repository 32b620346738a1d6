/* The croupier: a body, a face and a line to say. */
#include "roulette/picture.h"

#include "roulette/wording.h"

/* In the order of the sheet. */
typedef enum body { BODY_REST, BODY_LIFT, BODY_READY, BODY_THROW, BODY_PRESENT } body;
typedef enum face { FACE_CALM, FACE_BLINK, FACE_WATCH, FACE_SPEAK, FACE_GLAD, FACE_SORRY } face;

enum { SPEECH_TICKS = 36, SYLLABLE_TICKS = 6, CALL_TICKS = 120, BREATH_TICKS = 64 };

static const point waist = {312, 112};
static const point neck = {312, 64};
static const point bubble_tip = {296, 50};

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
    if (eyes_are_shut(now->shown->eyes)) {
        return FACE_BLINK;
    }
    return table->phase == ROULETTE_SPIN ? FACE_WATCH : FACE_CALM;
}

void roulette_draw_croupier(canvas *screen, const sight *now) {
    const roulette *table = now->table;
    const int32_t breath = now->shown->clock / BREATH_TICKS % 2;
    const bubble place = {camera_point(now->lens, bubble_tip), -1, SCREEN_WIDTH};
    camera_draw(screen, now->lens, &now->seen->art[ART_BODY], body_now(now), waist);
    camera_draw(screen, now->lens, &now->seen->art[ART_FACE], face_now(now),
                (point){neck.x, neck.y + breath});
    if (table->phase == ROULETTE_RESULT) {
        bubble_draw(screen, place, number_call(table->number, now->seen->language).text);
    } else if (table->phase == ROULETTE_SPIN && table->phase_ticks < CALL_TICKS) {
        bubble_draw(screen, place, say(now->seen, &last_call));
    } else if (table->phase == ROULETTE_DRAFT && now->shown->reach == 0) {
        bubble_draw(screen, place, say(now->seen, &invitation));
    }
}
