#include "casino/cabinet.h"

#include "casino/chips.h"
#include "casino/reels.h"

enum { HURRIED_PACE = 4, RATCHET_TICKS = 6, LARGEST_STAKE = 1000000, ROW = 336 };

static const point picker_place = {10, ROW};
static const rect hint_box = {154, ROW, 216, BUTTON_HEIGHT};
static const rect won_box = {374, ROW, 158, BUTTON_HEIGHT};
static const rect big_button = {538, ROW, 92, BUTTON_HEIGHT};

static const phrase won_label = {{"WIN", "ВЫИГРЫШ"}};
static const phrase idle_hint = {
    {"[left] [right] stake · [confirm] spins", "[left] [right] ставка · [confirm] — пуск"}};
static const phrase spin_hint = {{"[confirm] hurries the reels", "[confirm] — ускорить барабаны"}};
static const phrase tally_hint = {{"[confirm] skips to the total", "[confirm] — сразу к итогу"}};
static const phrase spin_label = {{"SPIN", "ПУСК"}};
static const phrase hurry_label = {{"FASTER", "БЫСТРЕЕ"}};
static const phrase skip_label = {{"SKIP", "К ИТОГУ"}};
static const phrase won_verdict = {{"Win {}", "Выигрыш {}"}};
static const phrase even_verdict = {{"Stake returned", "Ставка возвращена"}};
static const phrase lost_verdict = {{"No win", "Без выигрыша"}};

static const char *const phase_names[] = {"ready", "spin", "tally", "result", NULL};

static const char *cabinet_check(const void *value) {
    const cabinet *play = value;
    const bool spinning = play->phase == CABINET_SPIN;
    if (spinning != (play->ticket.serial != 0)) {
        return "a ticket is held during a spin, and only then";
    }
    return spinning || play->ticks == CABINET_AT_REST ? NULL : "the reels move only in a spin";
}

static const rp_field cabinet_fields[] = {
    RP_FIELD(cabinet, phase, .names = phase_names),
    RP_FIELD(cabinet, ticks, .max = CABINET_AT_REST, .initial = CABINET_AT_REST),
    RP_FIELD(cabinet, hurried),
    RP_FIELD(cabinet, chip, .max = CHIP_LEVELS - 1),
    RP_FIELD(cabinet, ticket, .type = &ticket_type),
    RP_FIELD(cabinet, stake, .max = LARGEST_STAKE),
    RP_FIELD(cabinet, payout, .max = MOST_MONEY),
};
const rp_type cabinet_type = RP_TYPE(cabinet, cabinet_fields, .check = cabinet_check);

bool cabinet_pressed(stage *on, rect handle) {
    return accepted(on->input) || clicked(on->input, big_button) || clicked(on->input, handle);
}

static void choose_stake(cabinet *play, stage *on) {
    picker_tick(on, picker_place, &play->chip);
    if (picker_step(on, &play->chip, on->arrows.x)) {
        stage_cue(on, CUE_CHIP);
    }
}

bool cabinet_start(cabinet *play, stage *on, rect handle) {
    choose_stake(play, on);
    const int32_t stake = chip_values[play->chip];
    ticket issued;
    if (!cabinet_pressed(on, handle) || !stage_stake(on, stake, &issued)) {
        return false;
    }
    *play = (cabinet){.phase = CABINET_SPIN, .chip = play->chip, .ticket = issued, .stake = stake};
    stage_cue(on, CABINET_CUE_START);
    return true;
}

bool cabinet_turn(cabinet *play, stage *on, rect handle, const int32_t *stop_ticks, size_t reels) {
    play->hurried = play->hurried || cabinet_pressed(on, handle);
    const int32_t before = play->ticks;
    const int32_t now = least(before + (play->hurried ? HURRIED_PACE : 1), CABINET_AT_REST);
    play->ticks = (uint16_t)now;
    for (size_t i = 0; i < reels; i++) {
        if (before < stop_ticks[i] && stop_ticks[i] <= now) {
            rp_cue_raise(on->cues, (rp_cue){.kind = CABINET_CUE_STOP, .amount = (int32_t)i});
        }
    }
    const int32_t last_stop = stop_ticks[reels - 1];
    if (now < last_stop && now / RATCHET_TICKS != before / RATCHET_TICKS) {
        stage_cue(on, CABINET_CUE_RATCHET);
    }
    return now >= last_stop + REEL_SETTLE_TICKS;
}

void cabinet_pay(cabinet *play, stage *on, int32_t stakes, uint8_t feats) {
    play->payout = (int64_t)play->stake * stakes;
    stage_settle(on, &play->ticket, play->payout, feats);
    play->phase = CABINET_RESULT;
    play->ticks = CABINET_AT_REST;
}

leaving cabinet_way_out(const cabinet *play) {
    return play->phase == CABINET_SPIN ? LEAVING_FORFEITS : LEAVING_IS_FREE;
}

bool cabinet_is_cut_off(const cabinet *play, const stage *on) {
    return play->phase == CABINET_SPIN && on->outcome != RP_PLAYING;
}

line cabinet_verdict(const cabinet *play, const view *seen) {
    const phrase *verdict = play->payout > play->stake ? &won_verdict
                            : play->payout > 0         ? &even_verdict
                                                       : &lost_verdict;
    return line_fill(say(seen, verdict), line_money(play->payout, seen->language).text);
}

void cabinet_display(canvas *screen, rect area, const char *text, uint8_t colour) {
    const font_size size = text_width(text, FONT_LARGE) <= area.width ? FONT_LARGE : FONT_SMALL;
    text_draw(screen, area, text, (pen){colour, size, ALIGN_CENTRE, true});
}

void cabinet_draw(canvas *screen, const cabinet *play, int64_t won, const view *seen) {
    static const struct {
        const phrase *hint, *label;
        bool idle;
    } by_phase[] = {
        [CABINET_READY] = {&idle_hint, &spin_label, true},
        [CABINET_SPIN] = {&spin_hint, &hurry_label, false},
        [CABINET_TALLY] = {&tally_hint, &skip_label, false},
        [CABINET_RESULT] = {&idle_hint, &spin_label, true},
    };
    const bool idle = by_phase[play->phase].idle;
    picker_draw(screen, seen, picker_place, play->chip, idle);
    text_draw(screen, hint_box, say_keys(seen, by_phase[play->phase].hint).text,
              (pen){PAPER + 10, .align = ALIGN_CENTRE, .shadow = true});
    readout_draw(screen, won_box, say(seen, &won_label), line_money(won, seen->language).text);
    button_draw(screen, seen, big_button, say(seen, by_phase[play->phase].label),
                idle ? BUTTON_PRIMARY : BUTTON_PLAIN);
}
