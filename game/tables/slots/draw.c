#include "slots/draw.h"

#include "casino/chips.h"
#include "casino/figures.h"
#include "casino/reels.h"
#include "casino/shower.h"
#include "slots/layout.h"
#include "slots/scene.h"

enum { MOOD_TICKS = 150, JOLT_TICKS = 4, FLASH_TICKS = 10 };
enum { PULL_TICKS = 10, RETURN_TICKS = 26, LEVER_LENGTH = 108, LEVER_SWING = TURN * 3 / 8 };
enum { BULBS = 19, ROW_HEIGHT = 24, ICON_WIDTH = 23, COINS_A_HEAP = 6, DIMMED = -4 };

typedef enum owl_pose { OWL_IDLE, OWL_BLINK, OWL_WATCH, OWL_STARE, OWL_SULK, OWL_FLAP } owl_pose;

const char *const slots_art[] = {
    [SLOTS_ROOM] = "room",
    [SLOTS_FACES] = "faces",
    [SLOTS_BLURS] = "blurs",
    [SLOTS_ICONS] = "icons",
    [SLOTS_OWL] = "owl",
    [SLOTS_KNOB] = "knob",
    [SLOTS_BULB] = "bulb",
    [SLOTS_COIN] = "coin",
    [SLOTS_TRAY] = "tray",
    [SLOTS_SIGN] = "sign",
    NULL,
};

static const point arch_centre = {326, 112}, arch_radius = {104, 76};
static const point sign_place = {326, 82}, tray_place = {326, 326}, perch = {566, 226};
static const point pivot = {470, 216};
static const rect display = {234, 253, 184, 22};
static const rect board_title = {24, 48, 152, LARGE_LINE};
static const rect first_row = {24, 76, 152, ROW_HEIGHT};
static const spout chute = {.mouth = {326, 290}, .spread = 26, .lift = 16, .floor = 311};
static const spout geyser = {.mouth = {326, 290}, .spread = 44, .lift = 130, .floor = 320};

static const phrase board_heading = {{"PRIZES", "ПРИЗЫ"}};
static const phrase invitation = {{"Pull the lever", "Дёрните рычаг"}};
static const phrase good_luck = {{"Good luck!", "Удачи!"}};
static const phrase one_more = {{"One more…", "Ещё чуть-чуть…"}};
static const phrase jackpot = {{"JACKPOT!", "ДЖЕКПОТ!"}};

typedef struct slots_effects {
    uint16_t clock;
    eyes eyes;
    uint8_t mood; /* ticks for which the owl still minds the last result */
    uint8_t jolt;
    uint8_t heap; /* coins paid into the tray by this spin */
    shower coins;
} slots_effects;

static const rp_field effects_fields[] = {
    RP_FIELD(slots_effects, clock),
    RP_FIELD(slots_effects, eyes, .type = &eyes_type),
    RP_FIELD(slots_effects, mood, .max = MOOD_TICKS),
    RP_FIELD(slots_effects, jolt, .max = JOLT_TICKS),
    RP_FIELD(slots_effects, heap),
    RP_FIELD(slots_effects, coins, .type = &shower_type),
};
const rp_type slots_effects_type = RP_TYPE(slots_effects, effects_fields);

static slots_prize prize_on_show(const slots *machine) {
    return machine->play.phase == CABINET_RESULT ? slots_prize_for(machine->stops) : NO_PRIZE;
}

void slots_animate(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic) {
    slots_effects *shown = effects;
    const slots *machine = state;
    const bool spinning = machine->play.phase == CABINET_SPIN;
    shown->clock++;
    count_down(&shown->jolt);
    shown->mood = (uint8_t)(spinning ? MOOD_TICKS : most(shown->mood - 1, 0));
    eyes_animate(&shown->eyes, cosmetic);
    for (uint32_t i = 0; i < cues->count; i++) {
        const rp_cue *cue = &cues->items[i];
        if (cue->kind == CABINET_CUE_STOP) {
            shown->jolt = JOLT_TICKS;
        } else if (cue->kind == SLOTS_CUE_COINS || cue->kind == SLOTS_CUE_JACKPOT) {
            shower_pour(&shown->coins, cue->amount);
        }
    }
    const int32_t waiting = shown->coins.waiting;
    shower_animate(&shown->coins, prize_on_show(machine) <= THREE_BARS ? &geyser : &chute,
                   cosmetic);
    shown->heap = (uint8_t)(shown->heap + waiting - shown->coins.waiting);
    if (spinning) {
        shown->heap = shown->coins.waiting = 0;
    }
}

static bool flashing(const slots_effects *shown) {
    return shown->clock / FLASH_TICKS % 2 == 0;
}

static bool celebrating(const slots *machine, const slots_effects *shown) {
    return machine->play.payout > machine->play.stake &&
           (shown->mood > 0 || shown->coins.waiting > 0);
}

/* A symbol is ringed if it earned the prize, and a reel while everything hangs on it. */
static void light_reel(canvas *screen, const slots *machine, size_t index, bool bright) {
    const slots_award award = slots_awards[prize_on_show(machine)];
    const bool earned = award.stakes > 0 && slots_shown(machine->stops, index) == award.symbol;
    rect ring = slots_window(index);
    if (award.stakes > 0) {
        const int32_t margin = (ring.height - SLOTS_PITCH) / 2;
        const rect above = {ring.x, ring.y, ring.width, margin};
        canvas_shade(screen, above, DIMMED);
        canvas_shade(screen, rect_moved(above, 0, margin + SLOTS_PITCH), DIMMED);
        ring = (rect){ring.x, ring.y + margin, ring.width, SLOTS_PITCH};
    }
    if (earned || (index == SLOTS_REELS - 1 && slots_in_suspense(machine))) {
        canvas_outline(screen, ring, bright ? GOLD + 13 : RED + 10);
        canvas_outline(screen, rect_inset(ring, -1), bright ? AMBER + 11 : RED + 8);
        canvas_outline(screen, rect_inset(ring, -2), bright ? AMBER + 9 : RED + 8);
        canvas_outline(screen, rect_inset(ring, -3), RED + 3);
    }
}

static void draw_reels(canvas *screen, const slots *machine, const slots_effects *shown,
                       const view *seen) {
    for (size_t i = 0; i < SLOTS_REELS; i++) {
        const reel_run run = {.window = slots_window(i),
                              .pitch = SLOTS_PITCH,
                              .curved = true,
                              .strip = slots_strips[i],
                              .strip_length = SLOTS_STOPS,
                              .from = machine->last_stops[i],
                              .to = machine->stops[i],
                              .stop_tick = slots_stop_tick(machine, i),
                              .sharp = &seen->art[SLOTS_FACES],
                              .blurred = &seen->art[SLOTS_BLURS]};
        const int32_t middle = rect_centre(run.window).y;
        canvas_fill(screen, (rect){run.window.x, middle - 1, run.window.width, 2}, RED + 10);
        reel_draw(screen, &run, machine->play.ticks);
        light_reel(screen, machine, i, flashing(shown));
    }
}

/* The bulbs amble, race during a spin, and flash by halves for a win. */
static void draw_marquee(canvas *screen, const slots *machine, const slots_effects *shown,
                         const view *seen) {
    const bool cheering = celebrating(machine, shown);
    const int32_t step = shown->clock / (machine->play.phase == CABINET_SPIN ? 3 : 16);
    for (int32_t i = 0; i < BULBS; i++) {
        const int32_t angle = (2 * i + 1) * TURN / (4 * BULBS);
        const int32_t glow =
            cheering ? 2 * ((i % 2 == 0) == flashing(shown)) : most(2 - wrap(step - i, 4), 0);
        sprite_draw(screen, animation_frame(&seen->art[SLOTS_BULB], (uint32_t)glow),
                    arch_centre.x - scaled(arch_radius.x, cosine(angle)),
                    arch_centre.y - scaled(arch_radius.y, sine(angle)));
    }
    sprite_draw(screen, animation_frame(&seen->art[SLOTS_SIGN], cheering && flashing(shown)),
                sign_place.x, sign_place.y);
}

/* It swings towards the player, so the rod shortens and the knob grows. */
static void draw_lever(canvas *screen, const cabinet *play, const view *seen) {
    static const uint8_t chrome_bands[] = {GREY + 2, GREY + 11, WHITE,
                                           GREY + 9, GREY + 6,  GREY + 2};
    const int32_t pulled = ease_out(progress(play->ticks, PULL_TICKS)) -
                           ease_in_out(progress(play->ticks - PULL_TICKS, RETURN_TICKS));
    const int32_t angle = scaled(LEVER_SWING, pulled);
    const int32_t top = pivot.y - scaled(LEVER_LENGTH, cosine(angle));
    for (size_t i = 0; i < COUNT(chrome_bands); i++) {
        const int32_t x = pivot.x + (int32_t)i - (int32_t)COUNT(chrome_bands) / 2;
        canvas_fill(screen, (rect){x, least(top, pivot.y), 1, magnitude(top - pivot.y)},
                    chrome_bands[i]);
    }
    const sprite *knob = animation_frame(&seen->art[SLOTS_KNOB], 0);
    const int32_t size = knob->width + scaled(knob->width / 3, sine(angle));
    const bool hovered = rect_holds(slots_lever(), seen->pointer);
    sprite_draw_styled(screen, knob, pivot.x, top,
                       (sprite_style){.shade = hovered, .width = size, .height = size});
}

static owl_pose pose_of(const slots *machine, const slots_effects *shown) {
    if (machine->play.phase == CABINET_SPIN) {
        return slots_in_suspense(machine) ? OWL_STARE : OWL_WATCH;
    }
    if (celebrating(machine, shown)) {
        return (owl_pose)(OWL_FLAP + flashing(shown));
    }
    if (shown->mood > MOOD_TICKS / 2 && machine->play.payout == 0) {
        return OWL_SULK;
    }
    return eyes_are_shut(shown->eyes) ? OWL_BLINK : OWL_IDLE;
}

/* The prizes are in money, at the chosen stake. */
static void draw_board(canvas *screen, const slots *machine, const slots_effects *shown,
                       const view *seen) {
    text_draw(screen, board_title, say(seen, &board_heading),
              (pen){INK_GOLD, FONT_LARGE, ALIGN_CENTRE, true});
    const int64_t stake = chip_values[machine->play.chip];
    for (slots_prize prize = THREE_SEVENS; prize < NO_PRIZE; prize++) {
        const slots_award award = slots_awards[prize];
        const rect row = rect_moved(first_row, 0, (int32_t)prize * ROW_HEIGHT);
        const bool won = prize == prize_on_show(machine) && stake == machine->play.stake;
        if (won) {
            canvas_fill(screen, row, flashing(shown) ? RED + 6 : RED + 5);
            canvas_outline(screen, row, GOLD + 11);
        }
        for (int32_t i = 0; i < SLOTS_REELS; i++) {
            const slots_symbol icon = i < award.needed ? award.symbol : SLOTS_SYMBOLS;
            sprite_draw(screen, animation_frame(&seen->art[SLOTS_ICONS], icon),
                        row.x + 2 + i * ICON_WIDTH, row.y);
        }
        const int32_t icons = SLOTS_REELS * ICON_WIDTH + 2;
        text_draw(screen, (rect){row.x + icons, row.y, row.width - icons - 4, row.height},
                  line_money(stake * award.stakes, seen->language).text,
                  (pen){won || prize == THREE_SEVENS ? GOLD + 14 : PAPER + 11, .align = ALIGN_RIGHT,
                        .shadow = true});
    }
}

static line message_of(const slots *machine, const slots_effects *shown, const view *seen) {
    if (machine->play.phase == CABINET_SPIN) {
        return line_fill(say(seen, slots_in_suspense(machine) ? &one_more : &good_luck), "");
    }
    if (prize_on_show(machine) == THREE_SEVENS && shown->clock / TICKS_A_SECOND % 2 == 0) {
        return line_fill(say(seen, &jackpot), "");
    }
    return machine->play.phase == CABINET_RESULT ? cabinet_verdict(&machine->play, seen)
                                                 : line_fill(say(seen, &invitation), "");
}

void slots_draw(canvas *screen, const void *state, const void *effects, const view *seen) {
    const slots *machine = state;
    const slots_effects *shown = effects;
    sprite_draw(screen, animation_frame(&seen->art[SLOTS_ROOM], 0), 0, 0);
    draw_board(screen, machine, shown, seen);
    draw_marquee(screen, machine, shown, seen);
    draw_reels(screen, machine, shown, seen);
    cabinet_display(screen, display, message_of(machine, shown, seen).text, AMBER + 12);
    draw_lever(screen, &machine->play, seen);
    sprite_draw(screen, animation_frame(&seen->art[SLOTS_OWL], pose_of(machine, shown)), perch.x,
                perch.y - shown->jolt / 2);
    shower_draw(screen, &shown->coins, &seen->art[SLOTS_COIN]);
    const uint32_t heap = (shown->heap + COINS_A_HEAP - 1U) / COINS_A_HEAP;
    sprite_draw(screen, animation_once(&seen->art[SLOTS_TRAY], heap), tray_place.x, tray_place.y);
    cabinet_draw(screen, &machine->play, machine->play.payout, seen);
}
