/* How the heist is going, in the upper corners, and how it went. */
#include "library/library_picture.h"
#include "ui/widgets.h"

enum { TALLY_WIDTH = 100, ROW_HEIGHT = 14, EYE_PITCH = 11, TICKS_A_TENTH = TICKS_A_SECOND / 10 };

static const rect alert_box = {2, HUD_HEIGHT + 2, TALLY_WIDTH, ROW_HEIGHT};
static const rect clock_box = {SCREEN_WIDTH - 2 - TALLY_WIDTH, HUD_HEIGHT + 2, TALLY_WIDTH,
                               ROW_HEIGHT};
static const point banner_place = {SCREEN_WIDTH / 2, 110};

static line time_of(uint32_t ticks) {
    return line_fill(line_fill("{}.{}", line_duration(ticks).text).text,
                     line_number(ticks % TICKS_A_SECOND / TICKS_A_TENTH).text);
}

static void paint_alert(const painter *with, const library *job) {
    static const phrase alert = {{"ALERT", "ТРЕВОГА"}};
    static const phrase clean = {{"A clean heist", "Чистое дело"}};
    static const phrase spoilt = {{"An owl has cried", "Сова ухнула"}};
    const rect below = rect_moved(alert_box, 0, ROW_HEIGHT);
    readout_draw(with->screen, alert_box, say(with->seen, &alert), "");
    for (int32_t i = 0; i < MOST_ALERT; i++) {
        sprite_draw(with->screen, art_frame(with, ART_EYE, i < job->kit.alert),
                    alert_box.x + TALLY_WIDTH + 3 - (MOST_ALERT - i) * EYE_PITCH,
                    rect_centre(alert_box).y);
    }
    readout_draw(with->screen, below, "", "");
    text_draw(with->screen, below, say(with->seen, job->cried ? &spoilt : &clean),
              (pen){job->cried ? INK_BAD : FELT + 14, .align = ALIGN_CENTRE});
}

void paint_tallies(const painter *with, const library *job) {
    static const phrase time = {{"TIME", "ВРЕМЯ"}};
    static const phrase best = {{"BEST", "РЕКОРД"}};
    const race *timed = &job->race;
    if (!job->kit.in_story) {
        return;
    }
    paint_alert(with, job);
    readout_draw(with->screen, clock_box, say(with->seen, &time), time_of(timed->run.ticks).text);
    readout_draw(with->screen, rect_moved(clock_box, 0, ROW_HEIGHT), say(with->seen, &best),
                 timed->best > 0 ? time_of(timed->best).text : "-");
}

static void paint_sale(const painter *with, const library *job) {
    static const phrase sold = {{"Sold for {}", "Продано за {}"}};
    static const phrase kept = {{"The ledger is yours", "Гроссбух у вас"}};
    static const phrase clean = {
        {"That includes {} for a clean heist.", "Из них {} — за чистую работу."}};
    static const phrase comments[] = {
        [PRIZE_ANY_BOOK] = {{"Nobody asked for this one.", "Эту книгу никто не заказывал."}},
        [PRIZE_WANTED_BOOK] = {{"The very book that was wanted.", "Та самая книга."}},
        [PRIZE_RARE_BOOK] = {{"The buyer's hands are shaking.", "У покупателя дрожат руки."}},
        [PRIZE_LEDGER] = {
            {"He will be waiting at the round table.", "Он будет ждать за круглым столом."}}};
    const view *seen = with->seen;
    const uint8_t where = (uint8_t)library_of(job->visit.place);
    const prize taken = stock_prize(&job->stock, job->book);
    const int32_t bonus = job->cried ? 0 : story_clean_bonus(seen->story, where, taken);
    banner_draw(
        with->screen, banner_place,
        line_with_amount(say(seen, taken == PRIZE_LEDGER ? &kept : &sold),
                         story_book_price(where, taken) + bonus, seen->language)
            .text,
        line_with_amount(say(seen, bonus > 0 ? &clean : &comments[taken]), bonus, seen->language)
            .text,
        INK_GOLD);
}

static void paint_record(const painter *with, const race *timed) {
    static const phrase record = {{"A new record: {}", "Новый рекорд: {}"}};
    static const phrase beaten = {{"The best was {}.", "Прежний — {}."}};
    static const phrase first = {
        {"Next time, its ghost will race you.", "В следующий раз с вами побежит его призрак."}};
    const view *seen = with->seen;
    banner_draw(with->screen, banner_place,
                line_fill(say(seen, &record), time_of(timed->run.ticks).text).text,
                timed->best > 0 ? line_fill(say(seen, &beaten), time_of(timed->best).text).text
                                : say(seen, &first),
                INK_GOLD);
}

void paint_verdict(const painter *with, const library *job) {
    static const phrase caught = {{"Caught!", "Попался!"}};
    if (job->visit.phase == PHASE_SELLING) {
        paint_sale(with, job);
    } else if (job->visit.phase == PHASE_RECORD) {
        paint_record(with, &job->race);
    } else if (job->visit.phase == PHASE_CAUGHT && visit_progress(&job->visit) < UNIT) {
        banner_draw(with->screen, banner_place, say(with->seen, &caught), "", INK_BAD);
    }
}
