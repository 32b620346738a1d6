/* The thief, and what he stirs up. */
#include "library/painter.h"

enum { JUMP_RISING, JUMP_APEX, JUMP_FALLING };
enum { APEX_SPEED = 140, RUN_FRAMES = 8, CLIMB_FRAMES = 4, CLIMB_PIXELS = 7, PUFF_FRAMES = 6 };

static bool uses_both_hands(const body *figure) {
    return figure->stance == STANCE_CLIMBING || body_is_roped(figure);
}

const sprite *body_pose(const painter *with, const body *figure) {
    if (uses_both_hands(figure)) {
        return art_frame(with, ART_CLIMB, figure->y / FINE / CLIMB_PIXELS % CLIMB_FRAMES);
    }
    if (figure->stance == STANCE_AIR) {
        return art_frame(with, ART_JUMP,
                         figure->speed_y < -APEX_SPEED  ? JUMP_RISING
                         : figure->speed_y < APEX_SPEED ? JUMP_APEX
                                                        : JUMP_FALLING);
    }
    return figure->speed_x != 0 ? art_frame(with, ART_RUN, figure->stride * RUN_FRAMES / STRIDE)
                                : art_looped(with, ART_IDLE, 0);
}

const sprite *thief_pose(const painter *with) {
    const body *thief = &with->here->thief;
    if (with->here->phase == PHASE_PICKING ||
        (with->shown->reaching > 0 && !uses_both_hands(thief))) {
        return art_frame(with, ART_REACH, 0);
    }
    if (with->shown->crouching > 0 && thief->stance == STANCE_GROUND) {
        return art_frame(with, ART_CROUCH, 0);
    }
    return body_pose(with, thief);
}

/* He is drawn after the light, whose full strength would wash him out. */
void paint_thief(const painter *with, const sprite *pose) {
    const body *thief = &with->here->thief;
    paint_styled(
        with, pose, in_pixels((point){thief->x, thief->y}),
        (sprite_style){.mirrored = thief->faces_left,
                       .shade = is_lit(&with->here->traces, with->plan, body_cell(thief))});
}

void paint_motes(const painter *with) {
    for (uint8_t i = 0; i < with->shown->mote_count; i++) {
        const mote *speck = &with->shown->motes[i];
        const int32_t frame = speck->kind * PUFF_FRAMES + speck->age * PUFF_FRAMES / MOTE_TICKS;
        const int32_t faded = most(speck->age - MOTE_TICKS / 2, 0) * SHADES / (MOTE_TICKS / 2);
        paint_styled(with, art_frame(with, ART_PUFF, frame), in_pixels((point){speck->x, speck->y}),
                     (sprite_style){.mirrored = speck->speed_x < 0, .faded = faded});
    }
}
