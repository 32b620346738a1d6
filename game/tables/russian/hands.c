/* The player's hands: one loads and spins the cylinder, the other lifts the revolver. */
#include "russian/picture.h"

enum {
    RISE_TICKS = 16,
    CHAMBER_CIRCLE = 29,
    CHAMBER_ANGLE = TURN / CHAMBERS,
    CYLINDER_FRAMES = 4, /* to turn by one chamber */
    DROP_TICKS = 10,
    BLUR_DELAY = 8,
    HAND_FRAMES = 4, /* from the hammer at rest to fully cocked */
    COCK_DELAY = 24,
    COCK_TICKS = 24,
    JOLT_TICKS = 4,
    LOWER_DELAY = 20,
};

static const point cylinder_shown = {320, 218}, cylinder_hidden = {290, 410};
static const point hand_hidden = {600, 540}, hand_ready = {578, 300}, hand_raised = {574, 216};

/* A cartridge comes in from above the viewer's shoulder, shrinking as it goes home. */
static void draw_cartridges(const picture *frame, point centre, int32_t angle) {
    const russian *table = frame->table;
    int32_t due = FIRST_CARTRIDGE_TICK;
    for (int32_t chamber = 0; chamber < CHAMBERS; chamber++) {
        if (!table->bout.cylinder.live[chamber]) {
            continue;
        }
        const int32_t away = UNIT - progress(table->phase_ticks - due + DROP_TICKS, DROP_TICKS);
        const point home = on_circle(centre, CHAMBER_CIRCLE, angle + chamber * CHAMBER_ANGLE);
        const sprite *brass = art_frame(frame, ART_CARTRIDGE, 0);
        const int32_t size = between(brass->width, 2 * brass->width, away);
        if (away < UNIT) {
            sprite_draw_styled(frame->screen, brass, home.x + scaled(60, away),
                               home.y - scaled(36, away),
                               (sprite_style){.width = size, .height = size});
        }
        due += CARTRIDGE_TICKS;
    }
}

/* It is still a blur when it drops out of sight, so the picture never tells where it stopped. */
void russian_draw_loading(const picture *frame) {
    const int32_t ticks = frame->table->phase_ticks;
    const int32_t shown =
        ease_out(progress(ticks, RISE_TICKS)) - ease_in(progress(ticks - SHUT_TICK, RISE_TICKS));
    const point centre = point_between(cylinder_hidden, cylinder_shown, shown);
    const int32_t spun = most(ticks - SPIN_TICK, 0);
    draw_art(frame, ART_PALM, spun > 0 && spun < 2 * BLUR_DELAY, centre);
    if (spun < BLUR_DELAY) {
        const int32_t step = spun * spun / 6;
        draw_art(frame, ART_CYLINDER, step, centre);
        draw_cartridges(frame, centre, step * CHAMBER_ANGLE / CYLINDER_FRAMES);
    } else {
        draw_art(frame, ART_CYLINDER_BLUR, spun / 2, centre);
    }
}

void russian_draw_hand(const picture *frame) {
    const int32_t ticks = frame->table->phase_ticks;
    point at = hand_raised;
    int32_t pose = 0;
    if (frame->table->phase == RUSSIAN_TURN) {
        at = point_between(hand_hidden, hand_ready, ease_out(progress(ticks, RISE_TICKS)));
        at.y += sway(frame, 128, 0, 3);
    } else if (frame->table->phase == RUSSIAN_AIM) {
        at = point_between(hand_ready, hand_raised, ease_in_out(progress(ticks, COCK_DELAY)));
        at.x += ticks > COCK_DELAY ? ticks / 2 % 2 : 0;
        pose = between(0, HAND_FRAMES - 1, progress(ticks - COCK_DELAY, COCK_TICKS));
    } else if (frame->table->phase == RUSSIAN_CLICK) {
        const int32_t lowered = progress(ticks - LOWER_DELAY, CLICK_TICKS - LOWER_DELAY);
        at = point_between(hand_raised, hand_hidden, ease_in(lowered));
        at.y += most(JOLT_TICKS - ticks, 0);
    }
    draw_art(frame, ART_HAND, pose, at);
}
