/* The player's elimination: glitch, darkness, the stranger and the way back. */
#include "russian/picture.h"

#include "russian/script.h"
#include "ui/widgets.h"

#include <string.h>

typedef enum stranger_face { OWL_STILL, OWL_SPEAKING, OWL_BLINK, OWL_TILTED } stranger_face;

enum {
    FLASH_TICKS = 10,
    TEARS = 14,
    COLLAPSE_TICKS = 14,
    EYES_TICK = 44,
    APPEAR_TICKS = 32,
    SPEAKING_TICKS = 80,
    CHAIN_LENGTH = 58,
    RINGS = 14,
    RING_TICKS = 44,
    WIDEST_RING = 520,
    WAKING_TICK = RING_TICKS + RINGS,
};

static const point stranger = {320, 360}, head = {320, 112}, fingers = {408, 172};
static const rect caption = {100, 300, 440, 54};

static const phrase stranger_name = {{"THE STRANGER", "НЕЗНАКОМЕЦ"}};
static const phrase waking = {{"You wake at home.", "Вы приходите в себя дома."}};
static const phrase loss = {{"The stake is gone. The rest was surely a dream.",
                             "Ставка пропала. Остальное, должно быть, приснилось."}};

/* Slides a band sideways, and moves its colours to another ramp. */
static void tear(canvas *screen, rect band, int32_t shift, uint8_t ramp) {
    band = rect_overlap(band, screen->clip);
    const size_t cut = (size_t)wrap(shift, SCREEN_WIDTH);
    for (int32_t y = band.y; y < band.y + band.height; y++) {
        uint8_t *row = canvas_at(screen, 0, y);
        uint8_t before[SCREEN_WIDTH];
        memcpy(before, row, sizeof before);
        memcpy(row, before + cut, sizeof before - cut);
        memcpy(row + sizeof before - cut, before, cut);
        for (int32_t x = 0; ramp != GREY && x < SCREEN_WIDTH; x++) {
            row[x] = (uint8_t)(ramp + row[x] % SHADES);
        }
    }
}

void russian_draw_glitch(const picture *frame) {
    static const uint8_t ramps[] = {GREY, GREY, GREY, TEAL, VIOLET, NIGHT};
    canvas *screen = frame->screen;
    const int32_t ticks = frame->table->phase_ticks;
    rp_random pattern = rp_random_seeded(frame->effects->noise, 0);
    for (int32_t i = 0; i < between(3, TEARS, progress(ticks, GLITCH_TICKS)); i++) {
        const int32_t top = rp_random_between(&pattern, 0, SCREEN_HEIGHT);
        const int32_t height = rp_random_between(&pattern, 2, 12 + ticks / 2);
        const int32_t shift = rp_random_between(&pattern, -8 - 2 * ticks, 8 + 2 * ticks);
        const uint8_t ramp = ramps[rp_random_below(&pattern, COUNT(ramps))];
        tear(screen, (rect){0, top, SCREEN_WIDTH, height}, shift, ramp);
    }
    if (ticks < FLASH_TICKS) {
        canvas_shade(screen, WHOLE_SCREEN, FLASH_TICKS - ticks);
    }
    /* The picture folds to a line, as an old television's does. */
    const int32_t folded = progress(ticks - GLITCH_TICKS + COLLAPSE_TICKS, COLLAPSE_TICKS);
    const int32_t lid = scaled(SCREEN_HEIGHT / 2, ease_out(folded));
    canvas_fill(screen, (rect){0, 0, SCREEN_WIDTH, lid}, BLACK);
    canvas_fill(screen, (rect){0, SCREEN_HEIGHT - lid, SCREEN_WIDTH, lid}, BLACK);
}

static void draw_darkness(const picture *frame) {
    const int32_t ticks = frame->table->phase_ticks;
    const int32_t glow = scaled(SCREEN_WIDTH / 2, UNIT - ease_out(progress(ticks, COLLAPSE_TICKS)));
    canvas_fill(frame->screen, (rect){SCREEN_WIDTH / 2 - glow, SCREEN_HEIGHT / 2, 2 * glow, 1},
                WHITE);
    draw_faded(frame, ART_STRANGER_EYES, 0, head, SHADES - (ticks - EYES_TICK) / 2);
}

static stranger_face face_of(const picture *frame) {
    const russian *table = frame->table;
    if (table->phase == RUSSIAN_RETURN || table->phase_ticks >= SPEAKING_TICKS) {
        if (table->sentence == 1) {
            return OWL_TILTED;
        }
        return eyes_are_shut(frame->effects->eyes[SEAT_PLAYER]) ? OWL_BLINK : OWL_STILL;
    }
    return table->phase_ticks / 8 % 2 == 0 ? OWL_STILL : OWL_SPEAKING;
}

static point watch_place(const picture *frame) {
    return on_circle(fingers, CHAIN_LENGTH, TURN / 2 + sway(frame, 128, 0, TURN / 14));
}

static void draw_stranger(const picture *frame, int32_t faded) {
    enum { LINKS = 16 };
    const point watch = watch_place(frame);
    draw_faded(frame, ART_STRANGER, 0, stranger, faded);
    draw_art(frame, ART_STRANGER_EYES, 0, head);
    draw_faded(frame, ART_STRANGER_FACE, (int32_t)face_of(frame), head, faded);
    for (int32_t link = 0; link < LINKS - faded; link++) {
        const point at = point_between(fingers, watch, progress(link, LINKS));
        canvas_fill(frame->screen, (rect){at.x, at.y, 2, 3}, link % 2 == 0 ? GOLD + 12 : GOLD + 8);
    }
    draw_faded(frame, ART_WATCH, frame->effects->clock / 16, watch, faded);
}

static void draw_visit(const picture *frame) {
    const russian *table = frame->table;
    const view *seen = frame->seen;
    const rect text = rect_inset(caption, 8);
    const int32_t appeared =
        table->sentence > 0 ? UNIT : progress(table->phase_ticks, APPEAR_TICKS);
    draw_stranger(frame, between(SHADES, 0, appeared));
    panel_draw(frame->screen, caption);
    text_draw(frame->screen, text, say(seen, &stranger_name),
              (pen){INK_GOLD, .align = ALIGN_CENTRE, .from_top = true});
    text_draw(frame->screen,
              (rect){text.x, text.y + SMALL_LINE, text.width, text.height - SMALL_LINE},
              say(seen, &russian_visits[frame->effects->visit][table->sentence]),
              (pen){INK, .align = ALIGN_CENTRE});
}

/* Rings of dawn spread from the watch, and the last of them is dark again. */
static void draw_return(const picture *frame) {
    static const uint8_t colours[RINGS] = {
        GOLD + 15,   AMBER + 14,  AMBER + 13,  AMBER + 11,  AMBER + 9,   AMBER + 7,  RED + 6,
        CRIMSON + 7, CRIMSON + 6, CRIMSON + 5, CRIMSON + 4, CRIMSON + 3, VIOLET + 1, NIGHT + 1};
    const int32_t ticks = frame->table->phase_ticks;
    draw_stranger(frame, 0);
    for (int32_t ring = 0; ring < RINGS; ring++) {
        const int32_t radius = scaled(WIDEST_RING, ease_in(progress(ticks - ring, RING_TICKS)));
        if (radius > 0) {
            canvas_fill_ellipse(frame->screen, watch_place(frame), (point){radius, radius},
                                colours[ring]);
        }
    }
    if (ticks >= WAKING_TICK) {
        banner_draw(frame->screen, rect_centre(WHOLE_SCREEN), say(frame->seen, &waking),
                    say(frame->seen, &loss), INK_GOLD);
    }
}

void russian_draw_beyond(const picture *frame) {
    canvas_fill(frame->screen, WHOLE_SCREEN, BLACK);
    if (frame->table->phase == RUSSIAN_DARKNESS) {
        draw_darkness(frame);
    } else if (frame->table->phase == RUSSIAN_STRANGER) {
        draw_visit(frame);
    } else {
        draw_return(frame);
    }
}
