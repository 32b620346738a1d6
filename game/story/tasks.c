#include "story/tasks.h"

#include <string.h>

static const phrase read_letter = {
    {"Read the letter on your desk at home", "Прочтите письмо: оно дома на столе"}};
static const phrase raise_sum = {{"Raise {} for the Stranger", "Соберите для Незнакомца {}"}};
static const phrase go_to_bed = {
    {"Go to bed: the Stranger will call for {}", "Ложитесь спать: Незнакомец придёт за {}"}};
static const phrase late_fee = {
    {"The Stranger has taken a late fee of {}", "Незнакомец взыскал пеню: {}"}};

task aim_task(size_t place, const view *seen) {
    const aim *goal = &nights[seen->story->night].aims[place];
    const uint8_t done = seen->story->done[place];
    const bool is_met = done == goal->needed;
    return (task){line_counted(say(seen, &goal->wording), goal->needed - (is_met ? 0U : done),
                               done > 0 && !is_met, seen->language),
                  done, goal->needed, is_met};
}

task instalment_task(const view *seen) {
    const int32_t due = nights[seen->story->night].due;
    const bool is_ready = story_is_due(seen->story) && seen->wallet->bank >= due;
    return (task){
        line_with_amount(say(seen, is_ready ? &go_to_bed : &raise_sum), due, seen->language)};
}

static bool is_done_in(const aim *goal, const scene *current) {
    const furniture table = current->station.furniture;
    if (goal->deed == DEED_WIN) {
        return table != FURNITURE_NONE && (goal->among >> table & 1) != 0;
    }
    return goal->deed <= DEED_LEDGER && strcmp(current->name, "library") == 0;
}

/* MOST_AIMS if none will do. */
static size_t aim_for(const story *tale, const scene *current) {
    size_t best = MOST_AIMS;
    for (size_t place = 0; place < MOST_AIMS; place++) {
        if (!story_aim_is_open(tale, place)) {
            continue;
        }
        if (is_done_in(&nights[tale->night].aims[place], current)) {
            return place;
        }
        best = best == MOST_AIMS && current->leaving == NULL ? place : best;
    }
    return best;
}

bool story_task(const scene *current, const view *seen, task *next) {
    const story *tale = seen->story;
    const size_t place =
        tale->news.kind == NEWS_AIM ? (size_t)tale->news.amount : aim_for(tale, current);
    if (tale->news.kind == NEWS_FEE) {
        *next = (task){line_with_amount(say(seen, &late_fee), tale->news.amount, seen->language)};
    } else if (place < MOST_AIMS) {
        *next = aim_task(place, seen);
    } else if (current->leaving != NULL || tale->night == NIGHT_FREE) {
        return false;
    } else {
        *next = story_begun(tale) ? instalment_task(seen)
                                  : (task){line_fill("{}", say(seen, &read_letter))};
    }
    return true;
}

line task_progress(const task *shown) {
    if (shown->needed <= 1) {
        return line_fill("{}", shown->is_met ? "✓" : "");
    }
    return line_fill(line_fill("{}/{}", line_number(shown->done).text).text,
                     line_number(shown->needed).text);
}
